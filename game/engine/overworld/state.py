"""Everything about an overworld game that changes, and what it begins from."""

from typing import Annotated

from msgspec import Meta, field

from game.engine.overworld.attacks import (
    ArmId,
    CreatureId,
    GroundId,
    Pause,
    SupplyId,
    TelegraphedId,
)
from game.engine.overworld.map import Map, Placed
from game.engine.overworld.rules import Rules
from game.engine.records import (
    Cell,
    Count,
    Few,
    Id,
    Mutable,
    PositiveCount,
    Record,
    Small,
)

HERO_ID = 0
FULL_STRIDE = 100


class OverworldSetup(Record, frozen=True, tag="classic"):
    rules: Rules
    map: Map
    hero_class: Id
    runes: Count = 0


class Hero(Mutable):
    cell: Cell
    hp: Count
    max_hp: PositiveCount
    runes: Count
    flasks: Small
    weapons: list[ArmId]
    home: Cell  # where the hero returns after death
    focus: Small = 0
    max_focus: Small = 0
    takes: Count = 100  # the percentage of any damage that gets through
    speed: Count = 0  # added to the stride at each step
    stride: Count = 0
    poison: Small = 0  # turns left, as are the next two
    ward: Small = 0
    keen: Small = 0
    supplies: dict[SupplyId, PositiveCount] = field(default_factory=dict)

    @property
    def has_free_step(self) -> bool:
        """Whether the next step takes no turn."""
        return self.stride >= FULL_STRIDE


class Windup(Record, frozen=True):
    """A heavy attack that has been announced (J3)."""

    attack: TelegraphedId
    cells: tuple[Cell, ...]
    target: Cell  # where the hero stood
    left: Annotated[int, Meta(ge=1, le=100)]  # the hero's actions until it falls


class Creature(Mutable):
    """Any actor but the hero: piles of bones and merchants too."""

    id: PositiveCount
    kind: CreatureId
    cell: Cell
    hp: Count
    following: bool = False
    was: CreatureId | None = None  # of a pile: the kind that fell
    fell_on: Count | None = None  # of a pile: the turn
    home: Cell | None = None
    patch: Count | None = None  # the patch of ground that bred it
    lurking: bool = False
    unseen: Count = 0  # turns for which it has been losing interest
    place: Small = 0  # in its pattern
    windup: Windup | None = None
    rest: Pause = 0  # turns that it will lose, to a daze or to its own heavy attack
    enraged: bool = False  # in its second phase
    poison: Small = 0  # turns left, as is the next
    exposed: Small = 0
    stung: Small = 0  # turns for which a blow has shown it where the hero hides
    age: Count = 0  # turns spent growing
    loot: Count = 0  # stolen runes
    grudge: Count | None = None  # the id of a rival that has struck it
    order: Few[Small] = ()  # of its pattern, as last drawn
    delayed: Annotated[
        tuple[Windup, ...], Meta(max_length=1000)
    ] = ()  # attacks that have left it, and fall whatever it does
    bared: Small = 0  # the hero's actions for which its armour stands open
    rallies_at: Count = 0  # the health at which a crash's daze ends early

    @property
    def is_summoned(self) -> bool:
        """Or split off from another. Such a one is born after the hero, and has no home."""
        return self.following and self.home is None

    @property
    def is_open(self) -> bool:
        return self.rest > 0 or self.windup is not None


class Spill(Record, frozen=True):
    """Fire or mire that an attack has left."""

    cell: Cell
    ground: GroundId
    until: Count  # the last turn


class LostRunes(Record, frozen=True):
    cell: Cell
    value: Count


class Death(Record, frozen=True, tag="death"):
    """How the hero died. It is an event, and stays in the state until the player goes on."""

    killer: Id
    weapon: Id
    skill: Id | None
    damage: Count
    hp_before: Count
    cell: Cell
    left: LostRunes
    forfeited: Count  # the value of an earlier, unrecovered heap


class WorldState(Mutable, tag="classic"):
    hero: Hero
    turn: Count = 0
    last_id: Count = HERO_ID
    creatures: dict[int, Creature] = field(default_factory=dict)  # in order of arrival
    loose_weapons: list[Placed] = field(default_factory=list)
    lost_runes: LostRunes | None = None
    death: Death | None = None
    deaths: Count = 0
    kills: Count = 0
    spills: list[Spill] = field(default_factory=list)
