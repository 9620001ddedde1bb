"""The catacomb's rules as data. Catacomb mode reads them from resources/data/catacomb."""

from collections.abc import Collection
from typing import Annotated, Literal

from msgspec import Meta, field

from game.engine.grid import beside
from game.engine.records import (
    Amount,
    Cell,
    Change,
    Factor,
    Few,
    Id,
    OneOrMore,
    Percent,
    Positive,
    PositiveFactor,
    PositiveSmall,
    Record,
    Small,
    Table,
)

PositivePercent = Annotated[int, Meta(ge=1, le=100)]
PartialPercent = Annotated[int, Meta(ge=0, le=99)]
Side = Annotated[int, Meta(ge=2, le=12)]
Span = tuple[Amount, Amount]  # A span is the least and the most, and it includes both.
PositiveSpan = tuple[Positive, Positive]
StaminaSpan = tuple[PositiveSmall, PositiveSmall]  # It is small, since each point is a command.

Action = Literal["attack", "defend", "rest", "potion"]
# An enemy can react to the hero's last action, or to stamina that is nearly spent or just refilled.
ReactionCause = Literal[Action, "spent", "refilled"]
# An attack that slips lands even against a larger one. One that crushes ignores Defend.
# An enemy that parries turns the hero's attack back on the hero, unless the attack is light.
TellEffect = Literal["plain", "slips", "crushes", "parries"]
PatternStep = OneOrMore[Id]  # The dice pick one of these tells.

Wall = tuple[Cell, Cell]  # It parts two rooms, which are given in sorted order.

WINDED = "winded"  # Every enemy shows this tell when it must rest.


def percent_of(amount: int, percent: int) -> int:
    return amount * percent // 100


def _check_order(**spans: tuple[int, int]) -> None:
    for name, (least, most) in spans.items():
        if least > most:
            raise ValueError(f"{name} must be [least, most]")


class Board(Record, frozen=True):
    """The grid of rooms. With a door, the start is a way out, and clearing the board is no win."""

    width: Side
    height: Side
    start: Cell
    door: bool = False
    walls: tuple[Wall, ...] = ()

    def __post_init__(self) -> None:
        if not self.contains(self.start):
            raise ValueError("the start is off the board")

    @property
    def keeper_room(self) -> Cell:
        return self.width - 1 - self.start[0], self.height - 1 - self.start[1]

    @property
    def size(self) -> int:
        return self.width * self.height

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def rooms(self) -> list[Cell]:
        return [(x, y) for y in range(self.height) for x in range(self.width)]

    def neighbours(self, room: Cell) -> list[Cell]:
        near = (other for other in beside(room) if self.contains(other))
        return [other for other in near if wall_between(room, other) not in self.walls]

    def is_connected(self, without: Collection[Cell]) -> bool:
        """Say whether the hero could reach every room, if some could not be entered."""
        return len(self.reached(without)) + len(without) == self.size

    def reached(self, without: Collection[Cell]) -> set[Cell]:
        """Find the rooms that can be reached from the door, if some could not be entered."""
        reached = [self.start]
        for room in reached:
            reached += [one for one in self.neighbours(room) if one not in (*reached, *without)]
        return set(reached)


def wall_between(one: Cell, other: Cell) -> Wall:
    return min(one, other), max(one, other)


class DefendTuning(Record, frozen=True):
    """A fighter who defends regains a share of maximum stamina, and takes a share of the damage."""

    regains: Percent
    takes: Percent


class DuelMove(Record, frozen=True):
    """A weapon's own move (rule J17). `spends` and `force` are shares of maximum stamina."""

    id: Id
    spends: Percent
    force: PositivePercent  # It counts as an attack of this size.
    rounds: PositiveSmall = 3  # The hero must then do other things for this many rounds.
    damage_percent: Factor = 100
    resting_percent: PositiveFactor = 100  # This applies to a foe that rests.
    wounded_percent: PositiveFactor = 100  # This applies to a foe at half health or less.
    takes_percent: Percent = 100  # The hero takes this share of the round's damage.
    drains_percent: Percent = 0  # If it lands, the foe loses this share of its maximum stamina.
    heals_percent: Percent = 0  # This is a share of the damage dealt.
    slips: bool = False
    crushes: bool = False
    feints: bool = False  # No parry catches it.


class HeroTuning(Record, frozen=True):
    """The hero's numbers. Health and stamina are rolled from their spans."""

    health: PositiveSpan
    stamina: StaminaSpan
    agility: PositiveSmall
    potions: Small  # The hero starts with this many, and can hold no more.
    potion_heals: Percent
    weapon_bonus: Amount = 0  # This is added to the damage of every attack that lands.
    defend: DefendTuning | None = None  # Without it, the hero defends as enemies do.
    stamina_after_win: Percent = 0  # Winning a duel gives back this share of maximum stamina.
    move: DuelMove | None = None

    def __post_init__(self) -> None:
        _check_order(health=self.health, stamina=self.stamina)


class EnemyTuning(Record, frozen=True):
    """How many enemies a board has, and the spans from which each is rolled."""

    count: Span
    health: PositiveSpan
    stamina: StaminaSpan
    kinds: OneOrMore[Id]  # A kind without a species is only a look and a name.
    guard_and_hunt: bool = False  # Each chest and the keeper has a guard, and the others hunt.

    def __post_init__(self) -> None:
        _check_order(count=self.count, health=self.health, stamina=self.stamina)


class Thresholds(Record, frozen=True):
    """The shares of its own maximum at which an enemy changes what it does (rule D2)."""

    defends_under: Percent
    rests_under: PositivePercent
    least_attack: PositivePercent

    def __post_init__(self) -> None:
        if self.least_attack > self.rests_under:
            raise ValueError("least_attack is more than an enemy that does not rest may have")


class ChestTuning(Record, frozen=True):
    count: Amount
    gold: Span
    potion_chance: Percent

    def __post_init__(self) -> None:
        _check_order(gold=self.gold)


class Tell(Record, frozen=True):
    """A sign that an enemy shows before a round, and what it then does (rule J7)."""

    action: Literal["attack", "defend", "rest"] = "attack"
    spends: Few[tuple[Percent, Percent]] = ()  # These are spans of its maximum stamina.
    echo_percent: Percent = 0  # It adds this share of the hero's last attack to its own.
    effect: TellEffect = "plain"
    misses_up_to: Percent = 0  # A parry misses attacks of up to this share of its maximum stamina.

    def __post_init__(self) -> None:
        if bool(self.spends) != (self.action == "attack"):
            raise ValueError("an attack needs `spends`, and no other action may have it")
        if self.effect == "parries" and self.action != "defend":
            raise ValueError("only an enemy that defends can parry")
        for span in self.spends:
            _check_order(spends=span)


class Species(Record, frozen=True):
    """A kind of enemy that shows tells. Its health, stamina and EXP are percentages of a base."""

    temperament: Id  # This names its way of fighting for the player. No rule reads it.
    health: PositiveFactor
    stamina: PositiveFactor
    exp: Factor
    pattern: OneOrMore[PatternStep]  # It repeats these steps in order.
    second_pattern: Few[PatternStep] = ()  # At half health it is roused, and repeats these instead.
    reactions: dict[ReactionCause, Id] = field(default_factory=dict)
    pace: Small = 0  # It hunts this many rooms in a turn. With a pace of 0 it stands guard.

    def tells(self) -> list[str]:
        steps = (*self.pattern, *self.second_pattern, self.reactions.values())
        return list(dict.fromkeys(tell for step in steps for tell in step))


class Keeper(Record, frozen=True):
    """The boss of a catacomb. It holds a seal, and stays in the room opposite the door."""

    kind: Id
    seal: Id
    weakens: PartialPercent  # It loses this share of its health when any other enemy is felled.


class Shrine(Record, frozen=True):
    """A bargain that can be made once (rule J18). Its gifts last until the hero leaves."""

    id: Id
    wounds: PartialPercent = 0  # It asks this share of maximum health.
    potions: Small = 0  # It asks this many.
    keeper_percent: PositiveFactor = 100  # The keeper's health becomes this share of itself.
    heals: Percent = 0
    stamina_percent: Percent = 0  # Maximum stamina grows by this share.
    agility: Small = 0
    reveals: bool = False  # It turns every room face up.


class Feature(Record, frozen=True):
    """What sets one catacomb apart. features.py says what each kind does."""

    kind: Literal["candles", "tide", "vents"]
    rooms: Small = 0
    hero_percent: Percent = 0  # These two are shares of maximum health.
    enemy_percent: Percent = 0


class Tuning(Record, frozen=True):
    """Every number of one catacomb. Only a campaign gives it species, tells and a keeper."""

    board: Board
    hero: HeroTuning
    enemies: EnemyTuning
    thresholds: Thresholds
    defend: DefendTuning
    chests: ChestTuning
    species: Table[Species] = field(default_factory=dict)
    tells: Table[Tell] = field(default_factory=dict)
    keeper: Keeper | None = None
    shows_two_tells: bool = False
    face_down: bool = False  # A room is unknown until the hero has been next to it.
    shrines: Table[Shrine] = field(default_factory=dict)
    shrine_count: Small = 0
    feature: Feature | None = None

    def __post_init__(self) -> None:
        keepers = 1 if self.keeper else 0
        if 1 + self.enemies.count[1] + self.chests.count + keepers > self.board.size:
            raise ValueError("the board has too few rooms for the hero, the enemies and the chests")

    @property
    def hero_defend(self) -> DefendTuning:
        return self.hero.defend or self.defend

    def pace_of(self, kind: str) -> int:
        return self.species[kind].pace if kind in self.species else 0

    def is_keeper(self, kind: str) -> bool:
        return self.keeper is not None and self.keeper.kind == kind


class Gear(Record, frozen=True):
    """A piece of gear from a chest. Its value adds to the score, and the rest adds to the hero."""

    id: Id
    value: Change = 0
    health: Change = 0
    stamina: Change = 0
    agility: Change = 0


class Rules(Record, frozen=True):
    """All the data that one catacomb is played by."""

    tuning: Tuning
    gear: Table[Gear]

    def __post_init__(self) -> None:
        if len(self.gear) < self.tuning.chests.count:
            raise ValueError("there are fewer pieces of gear than chests")
