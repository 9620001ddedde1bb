"""Everything about an overworld game that changes, and what it begins from."""

from msgspec import field

from game.engine.overworld.region import Placed, Region
from game.engine.overworld.rules import Rules
from game.engine.records import Amount, Cell, Mutable, Record

HERO_ID = 0
FULL_STRIDE = 100


class ClassicSetup(Record, frozen=True, tag="classic"):
    rules: Rules
    region: Region
    hero_class: str
    runes: Amount = 0


class Hero(Mutable):
    cell: Cell
    hp: int
    max_hp: int
    runes: int
    flasks: int
    weapons: list[str]
    home: Cell  # where the hero returns after death
    focus: int = 0
    max_focus: int = 0
    takes: int = 100  # the percentage of any damage that gets through
    speed: int = 0  # added to the stride at each step
    stride: int = 0
    poison: int = 0  # turns left, as are the next two
    ward: int = 0
    keen: int = 0
    supplies: dict[str, int] = field(default_factory=dict)

    @property
    def has_free_step(self) -> bool:
        """Whether the next step takes no turn."""
        return self.stride >= FULL_STRIDE


class Windup(Record, frozen=True):
    """A heavy attack that has been announced (J3)."""

    heavy: str
    cells: tuple[Cell, ...]
    target: Cell  # where the hero stood
    left: int  # the hero's actions until it falls


class Creature(Mutable):
    """Any actor but the hero: piles of bones and merchants too."""

    id: int
    kind: str
    cell: Cell
    hp: int
    following: bool = False
    was: str | None = None  # of a pile: the kind that fell
    fell_on: int | None = None  # of a pile: the turn
    home: Cell | None = None
    patch: int | None = None  # the patch of ground that bred it
    lurking: bool = False
    unseen: int = 0  # turns for which it has been losing interest
    place: int = 0  # in its pattern
    windup: Windup | None = None
    rest: int = 0  # turns that it will lose, to a daze or to its own heavy attack
    enraged: bool = False  # in its second phase
    poison: int = 0  # turns left, as is the next
    exposed: int = 0
    stung: int = 0  # turns for which a blow has shown it where the hero hides
    age: int = 0  # turns spent growing
    loot: int = 0  # stolen runes
    grudge: int | None = None  # the id of a rival that has struck it
    order: tuple[int, ...] = ()  # of its pattern, as last drawn
    loosed: tuple[Windup, ...] = ()  # attacks that have left it, and fall whatever it does
    bared: int = 0  # the hero's actions for which its armour stands open
    rallies_at: int = 0  # the health at which a crash's daze ends early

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
    ground: str
    until: int  # the last turn


class LostRunes(Record, frozen=True):
    cell: Cell
    value: int


class Death(Record, frozen=True, tag="death"):
    """How the hero died. It is an event, and stays in the state until the player goes on."""

    killer: str
    weapon: str
    skill: str | None
    damage: int
    hp_before: int
    cell: Cell
    left: LostRunes
    forfeited: int  # the value of an earlier, unrecovered heap


class WorldState(Mutable, tag="classic"):
    hero: Hero
    turn: int = 0
    last_id: int = HERO_ID
    creatures: dict[int, Creature] = field(default_factory=dict)  # in order of arrival
    loose_weapons: list[Placed] = field(default_factory=list)
    lost_runes: LostRunes | None = None
    death: Death | None = None
    deaths: int = 0
    kills: int = 0
    spills: list[Spill] = field(default_factory=list)
