"""The places in a region where something can be done: graces, people, treasure and ways on."""

from typing import Annotated

from msgspec import field

from game.engine.campaign.rules import DeedId, GoodsId, KeepsakeId
from game.engine.effects.areas import Reach
from game.engine.effects.triggers import CreatureId
from game.engine.grid import Direction
from game.engine.overworld.map import Map
from game.engine.overworld.state import ChampionId
from game.engine.records import (
    Amount,
    Cell,
    Few,
    Id,
    Positive,
    PositiveFactor,
    Record,
    Table,
    refers_to,
)

WareId = Annotated[str, refers_to("wares")]
RoadId = Annotated[str, refers_to("roads")]
GraceId = Annotated[str, refers_to("graces")]
CatacombId = Annotated[str, refers_to("catacombs")]
TowerDoorId = Annotated[str, refers_to("tower doors")]


class BaseSite(Record, frozen=True, kw_only=True):
    id: Id
    cell: Cell
    needs: Few[DeedId] = ()  # These bosses must be beaten, and these seals held.
    guarded: bool = False  # It stays shut while a creature that lives by it hunts the hero.


class Grace(BaseSite, frozen=True, tag="grace"):
    pass


class Shop(BaseSite, frozen=True, tag="shop"):
    stock: Few[WareId]
    # It sells one of each, at these prices.
    keepsakes: dict[KeepsakeId, Positive] = field(default_factory=dict)


class Find(BaseSite, frozen=True, tag="find"):
    """A chest, or someone or something with words to give. Its gifts are given once."""

    runes: Amount = 0
    goods: Few[GoodsId] = ()
    reward: bool = False  # It also offers a choice of three pieces.


class Camp(BaseSite, frozen=True, tag="camp"):
    """A fight with a reward. What stands on its cell must outlive it, if that is a ward."""

    radius: Reach = 5  # The creatures whose homes are this near belong to it.
    champions: dict[CreatureId, ChampionId] = field(default_factory=dict)
    reward: bool = True  # Winning it offers a choice of three pieces.


class Fog(BaseSite, frozen=True, tag="fog"):
    boss: DeedId


class Road(BaseSite, frozen=True, tag="road"):
    to: RoadId  # This is the road at the other end.


class CatacombDoor(BaseSite, frozen=True, tag="catacomb"):
    pass


class TowerDoor(BaseSite, frozen=True, tag="tower"):
    pass


class Barrier(BaseSite, frozen=True, tag="barrier"):
    """A shortcut or a secret way. Once open, it stays so."""

    opens_from: Direction | None = None


Site = Grace | Shop | Find | Camp | Fog | Road | CatacombDoor | TowerDoor | Barrier


class Region(Record, frozen=True):
    """A region of a campaign: its map, and the meaning of what stands on it."""

    id: Id
    map: Map
    sites: Table[Site]
    harder_after: DeedId | None = None  # This lets two regions suit either order.
    harder_percent: PositiveFactor = 100
    later_percent: PositiveFactor = 100  # This applies in every cycle but the first.
    # Creatures from earlier regions are made stronger here, by these percentages.
    veterans: dict[CreatureId, PositiveFactor] = field(default_factory=dict)

    def site_at(self, cell: Cell) -> Site | None:
        return next((site for site in self.sites.values() if site.cell == cell), None)
