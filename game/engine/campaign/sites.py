"""The places in a region where something can be done: graces, people, treasure and ways on."""

from typing import Annotated, Literal

from msgspec import field

from game.engine.campaign.conversations import ConversationId
from game.engine.campaign.rules import DeedId, Gift, GoodsId, KeepsakeId, MarkId, SiteId, Strength
from game.engine.effects.areas import Reach
from game.engine.effects.conditions import StatusId
from game.engine.effects.pieces import PieceId
from game.engine.effects.triggers import CreatureId
from game.engine.grid import Direction
from game.engine.overworld.map import Map, Placed
from game.engine.overworld.state import ChampionId
from game.engine.records import (
    Amount,
    Cell,
    Few,
    Id,
    OneOrMore,
    Positive,
    PositiveFactor,
    PositiveSmall,
    Record,
    Table,
    refers_to,
)

WareId = Annotated[str, refers_to("wares")]
RoadId = Annotated[str, refers_to("roads and graces")]
GraceId = Annotated[str, refers_to("graces")]
CatacombId = Annotated[str, refers_to("catacombs")]
TowerDoorId = Annotated[str, refers_to("tower doors")]


class BaseSite(Record, frozen=True, kw_only=True):
    """What every site has. Its id is also the mark that says that the hero has used it."""

    id: Id
    cell: Cell
    needs: Few[MarkId] = ()  # These must be held, as a beaten boss or a seal is.
    guarded: bool = False  # It stays shut while a creature that lives by it hunts the hero.
    comes_after: Few[MarkId] = ()  # Its fixture is not there until one of these is held.
    leaves_after: Few[MarkId] = ()  # Its fixture is gone once one of these is held.


class Grace(BaseSite, frozen=True, tag="grace"):
    """A place to rest, to which the hero can travel, and returns after a death."""


class Shop(BaseSite, frozen=True, tag="shop"):
    """A merchant, who buys weapons and sells these wares."""

    stock: Few[WareId]
    # It sells one of each, at these prices.
    keepsakes: dict[KeepsakeId, Positive] = field(default_factory=dict)
    smith: bool = True  # It also upgrades weapons.


class Find(BaseSite, frozen=True, tag="find"):
    """A chest, or someone or something with words to give. Its gifts are given once."""

    runes: Amount = 0
    goods: Few[GoodsId] = ()
    reward: bool = False  # It also offers a choice of three pieces.
    offers: Few[PieceId] = ()  # It offers a choice of these pieces first.


class Talk(BaseSite, frozen=True, tag="talk"):
    """Someone or something that the hero can answer."""

    conversation: ConversationId
    calls_at: Reach | None = None  # It stops a hero who would pass at this many steps (rule J14).


class Thief(Record, frozen=True):
    """A creature that runs off with a camp's reward as soon as it notices the hero."""

    home: Cell
    runes: Positive
    turns: PositiveSmall  # It is gone for good after this many turns on the run.


class Camp(BaseSite, frozen=True, tag="camp"):
    """A fight with a reward. What stands on its cell must outlive it, if that is a ward."""

    radius: Reach = 5  # The creatures whose homes are this near belong to it.
    champions: dict[CreatureId, ChampionId] = field(default_factory=dict)
    reward: bool = True  # Winning it offers a choice of three pieces.
    gift: Gift | None = None
    waves: Few[Few[Placed]] = ()  # Each comes when at most one foe is left.
    thief: Thief | None = None  # Killing it is enough to win the camp.


class Allies(Record, frozen=True):
    """Foes that join a boss one by one, so that a slow fight grows more dangerous."""

    kinds: OneOrMore[CreatureId]  # Dice choose among these.
    every: PositiveSmall  # One comes after this many turns.
    most: Reach  # None comes while this many others are fighting the hero.


class Choking(Record, frozen=True):
    """The fog fills the arena unless the boss is laid open, so that no fight drags on."""

    after: PositiveSmall  # It comes this many turns after the boss woke or last lay open.
    status: StatusId  # The hero has this for as long as it stays.


class Fog(BaseSite, frozen=True, tag="fog"):
    """The gate of a boss's arena. Passing it wakes the boss."""

    boss: DeedId
    champion: ChampionId | None = None
    allies: Allies | None = None
    choking: Choking | None = None


class Road(BaseSite, frozen=True, tag="road"):
    """A way into another region."""

    to: RoadId  # This is the road at the other end. A road that leads to a grace has no way back.


class CatacombDoor(BaseSite, frozen=True, tag="catacomb"):
    """The way into the catacomb that has the same id."""


class TowerDoor(BaseSite, frozen=True, tag="tower"):
    """The way into the tower."""

    reward: bool = False  # The top offers a choice of three pieces, and does not end the game.
    conversation: ConversationId | None = None  # The tower's boss speaks before it fights.

    @property
    def top(self) -> str:
        """This marks that the hero has won that reward."""
        return f"{self.id}.top"


class Barrier(BaseSite, frozen=True, tag="barrier"):
    """A shortcut or a secret way. Once open, it stays so."""

    opens_from: Direction | None = None


class Hunt(BaseSite, frozen=True, tag="hunt"):
    """Foes for a goal to point at, wherever they are. It is done when none of them is left."""

    boss: DeedId | None = None  # Without one, it is all the foes of the region.


Site = Grace | Shop | Find | Talk | Camp | Fog | Road | CatacombDoor | TowerDoor | Barrier | Hunt
Purpose = Literal[
    "camp", "rescue", "thief", "stand", "hoard", "shrine",
    "merchant", "smith", "meeting", "catacomb", "tower",
]  # fmt: skip
Prize = Literal["piece", "weapon", "flask_seed", "runes", "wares", "smithing", "bargain"]


class Landmark(Record, frozen=True):
    """What a region's map tells of a place before the hero has been there (rule N2)."""

    id: Id
    site: SiteId
    purpose: Purpose
    foes: Few[CreatureId]
    hazard: Id  # This is a ground or a thing.
    prizes: Few[Prize]


class Region(Record, frozen=True):
    """A region of a campaign: its map, and the meaning of what stands on it."""

    id: Id
    map: Map
    sites: Table[Site]
    harder_after: DeedId | None = None  # This lets two regions suit either order.
    harder_percent: PositiveFactor = 100
    later_percent: PositiveFactor = 100  # This applies in every cycle but the first.
    # These creatures have another strength here. One number is for health, damage and reward.
    veterans: dict[CreatureId, PositiveFactor | Strength] = field(default_factory=dict)
    landmarks: Table[Landmark] = field(default_factory=dict)
    looks_like: Id = ""  # It has the look and the music of this other region.

    @property
    def biome(self) -> str:
        return self.looks_like or self.id

    def site_at(self, cell: Cell) -> Site | None:
        return next((site for site in self.sites.values() if site.cell == cell), None)

    @property
    def fogs(self) -> list[Fog]:
        return [site for site in self.sites.values() if isinstance(site, Fog)]

    @property
    def graces(self) -> list[Grace]:
        return [site for site in self.sites.values() if isinstance(site, Grace)]

    @property
    def shops(self) -> list[Shop]:
        return [site for site in self.sites.values() if isinstance(site, Shop)]

    @property
    def camps(self) -> list[Camp]:
        return [site for site in self.sites.values() if isinstance(site, Camp)]

    @property
    def boss(self) -> str:
        """This is the boss behind its first fog, or "" if it has no fog."""
        return next((fog.boss for fog in self.fogs), "")
