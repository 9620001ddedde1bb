"""Everything about an overworld game that changes, and what the game begins from."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, field

from game.engine.effects.conditions import GroundId, StatusId
from game.engine.effects.pieces import PieceId
from game.engine.effects.statuses import DAZED
from game.engine.effects.triggers import CreatureId
from game.engine.grid import footprint
from game.engine.overworld.attacks import CarriedId, SupplyId, TelegraphedId, WeaponId
from game.engine.overworld.map import Map, Placed
from game.engine.overworld.rules import Rules
from game.engine.records import (
    Cell,
    Count,
    Factor,
    Few,
    Id,
    Mutable,
    PositiveCount,
    PositiveSmall,
    Record,
    Small,
    refers_to,
)

HERO_ID = 0
FULL_STRIDE = 100

ChampionId = Annotated[str, refers_to("champions")]
Statuses = dict[StatusId, PositiveSmall]  # Each has its number of turns left.


class OverworldSetup(Record, frozen=True, tag="classic"):
    rules: Rules
    map: Map
    hero_class: Id
    runes: Count = 0


class OwnBlow(Record, frozen=True):
    """A blow that the hero has announced. It falls before the creatures act."""

    source: Id  # This is the weapon itself, or the piece that announced it.
    weapon: WeaponId
    percent: Factor
    cells: tuple[Cell, ...]
    left: Annotated[int, Meta(ge=0, le=100)]  # The hero has this many actions until it falls.
    follows: bool = False


class Hero(Mutable):
    """The player's character."""

    id: ClassVar[int] = HERO_ID

    cell: Cell
    hp: Count
    max_hp: PositiveCount
    runes: Count
    flasks: Small
    weapons: list[CarriedId]
    home: Cell  # The hero returns here after death.
    focus: Small = 0
    max_focus: Small = 0
    damage_taken: Count = 100  # This percentage of all damage gets through.
    speed: Count = 0  # Each step adds this to the stride, and a full stride is a free step.
    stride: Count = 0
    statuses: Statuses = field(default_factory=dict)
    supplies: dict[SupplyId, PositiveCount] = field(default_factory=dict)
    pieces: Few[PieceId] = ()  # These are the talismans and spells that are worn, in slot order.
    arts: Few[tuple[WeaponId, PieceId]] = ()  # Each replaces that weapon's own skill.
    windups: Few[OwnBlow] = ()
    trail: Few[Cell] = ()  # The hero has just left these, the latest last. Pieces ask for it.

    @property
    def cells(self) -> tuple[Cell, ...]:
        return (self.cell,)

    def face(self, _towards: Cell) -> Cell:
        return self.cell

    @property
    def has_free_step(self) -> bool:
        """Whether the next step takes no turn."""
        return self.stride >= FULL_STRIDE


class Windup(Record, frozen=True):
    """An attack that has been announced and has not yet fallen (rule J3)."""

    attack: TelegraphedId
    cells: tuple[Cell, ...]
    target: Cell  # The hero stood here when it was announced.
    left: Annotated[int, Meta(ge=1, le=100)]  # The hero has this many actions until it falls.
    altered: bool = False  # An effect has delayed or repeated it.


class Creature(Mutable):
    """Any actor but the hero. Its `Species` says what kind of thing it is."""

    id: PositiveCount
    kind: CreatureId
    cell: Cell
    hp: Count
    following: bool = False  # It has noticed the hero.
    statuses: Statuses = field(default_factory=dict)
    remains_of: CreatureId | None = None  # A pile rises as this kind.
    fell_on: Count | None = None  # This is the turn in which it became a pile.
    home: Cell | None = None
    patch: Count | None = None  # This patch of ground spawned it.
    lurking: bool = False
    unseen: Count = 0  # It has been losing interest for this many turns.
    alerted: Small = 0  # A blow has shown it where the hero hides, for this many more turns.
    pattern_index: Small = 0
    pattern_order: Few[Small] = ()  # This is empty unless it has shuffled its pattern.
    windup: Windup | None = None
    delayed: Annotated[tuple[Windup, ...], Meta(max_length=1000)] = ()  # It has launched these.
    enraged: bool = False  # It has changed to its second pattern.
    rallies_at: Count = 0  # Open armour closes early at this health.
    age: Count = 0  # It has been growing for this many turns.
    loot: Count = 0  # It has stolen these runes.
    grudge: Count | None = None  # The rival with this id has struck it.
    size: Literal[1, 2] = 1  # `cell` is the top left one of those that it stands on.
    champion: ChampionId | None = None
    poise_lost: Small = 0
    steady_until: Count = 0  # It cannot be dazed again before this turn.

    @property
    def cells(self) -> tuple[Cell, ...]:
        return (self.cell,) if self.size == 1 else footprint(self.cell, self.size)

    def face(self, towards: Cell) -> Cell:
        """Return the cell of its body that is nearest to another cell."""
        if self.size == 1:
            return self.cell
        (x, y), last = self.cell, self.size - 1
        return min(max(towards[0], x), x + last), min(max(towards[1], y), y + last)

    def steps_to(self, cell: Cell) -> int:
        x, y = self.cell if self.size == 1 else self.face(cell)
        across, down = abs(x - cell[0]), abs(y - cell[1])
        return across if across > down else down  # This is asked too often to call `max`.

    @property
    def is_summoned(self) -> bool:
        """Whether it was summoned or split off during a fight, and so has no home."""
        return self.following and self.home is None

    @property
    def dazed_for(self) -> int:
        return self.statuses.get(DAZED, 0)

    @property
    def is_open(self) -> bool:
        """Whether it is winding up or dazed, which some weapons punish."""
        return self.windup is not None or DAZED in self.statuses


Actor = Hero | Creature


class Spill(Record, frozen=True):
    """A ground, such as fire, that lies on a cell for a few turns."""

    cell: Cell
    ground: GroundId
    until: Count  # This is its last turn.


class ChangedGround(Record, frozen=True):
    """A cell whose ground differs from the map's, until the next reset."""

    cell: Cell
    ground: GroundId


class PendingReaction(Record, frozen=True):
    """A reaction of the ground that will happen at the end of the coming turn."""

    cell: Cell
    reaction: Annotated[str, refers_to("reactions")]


class LostRunes(Record, frozen=True):
    cell: Cell
    value: Count


class Death(Record, frozen=True, tag="death"):
    """How the hero died. It is an event, and it stays in the state until the player goes on."""

    killer: Id
    weapon: Id
    skill: Id | None
    damage: Count
    hp_before: Count
    cell: Cell
    left: LostRunes
    forfeited: Count  # This is the value of an earlier heap that was never recovered.


class WorldState(Mutable, tag="classic"):
    """All that a save must hold of the overworld, besides its setup."""

    hero: Hero
    turn: Count = 0
    last_id: Count = HERO_ID
    creatures: dict[int, Creature] = field(default_factory=dict)  # They are in order of arrival.
    loose_weapons: tuple[Placed, ...] = ()
    lost_runes: LostRunes | None = None
    death: Death | None = None
    deaths: Count = 0
    kills: Count = 0
    spills: tuple[Spill, ...] = ()
    changed_grounds: tuple[ChangedGround, ...] = ()
    reactions: tuple[PendingReaction, ...] = ()
    clock: Annotated[int, Meta(ge=-(10**6), le=10**18)] = 0  # The collapse counts turns by this.
    fallen_bands: Small = 0
    # This has a byte for each cell, which is 1 once it has been seen. If empty, the map is known.
    seen: bytes = b""

    def has_seen(self, cell: Cell, map_width: int) -> bool:
        return not self.seen or self.seen[cell[1] * map_width + cell[0]] == 1
