"""The catacomb's figures, as read from resources/data/catacomb."""

from typing import Annotated

from msgspec import Meta, field

from game.engine.catacomb.enemy_kinds import Keeper, Nature, Tell
from game.engine.records import (
    Amount,
    Cell,
    Change,
    Id,
    OneOrMore,
    Percent,
    Positive,
    PositiveSmall,
    Record,
    Small,
    Table,
)

Share = Annotated[int, Meta(ge=1, le=100)]  # a percentage that cannot be nothing
Side = Annotated[int, Meta(ge=2, le=12)]
StaminaSpan = tuple[PositiveSmall, PositiveSmall]  # each point of it is one more choice in a duel
Span = tuple[Amount, Amount]  # least and most, both included
PositiveSpan = tuple[Positive, Positive]


class Board(Record, frozen=True):
    width: Side
    height: Side
    start: Cell
    door: bool = False  # the start is a way out, and only leaving or death ends the run

    def __post_init__(self) -> None:
        if not self.holds(self.start):
            raise ValueError("the start is off the board")

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    @property
    def lair(self) -> Cell:
        """The room across the board from the start."""
        return self.width - 1 - self.start[0], self.height - 1 - self.start[1]

    @property
    def size(self) -> int:
        return self.width * self.height

    def rooms(self) -> list[Cell]:
        """In reading order."""
        return [(x, y) for y in range(self.height) for x in range(self.width)]


class Guard(Record, frozen=True):
    """What it does to defend."""

    regains: Percent
    takes: Percent


class HeroFigures(Record, frozen=True):
    health: PositiveSpan
    stamina: StaminaSpan
    agility: PositiveSmall
    potions: Small  # also the most that can be held
    potion_heals: Percent
    bonus: Amount = 0  # the weapon's damage, added to every blow that lands
    guard: Guard | None = None  # in place of the one that enemies have
    second_wind: Percent = 0  # of maximum stamina, regained by winning a duel

    def __post_init__(self) -> None:
        _check_order(health=self.health, stamina=self.stamina)


class EnemyFigures(Record, frozen=True):
    count: Span
    health: PositiveSpan
    stamina: StaminaSpan
    kinds: OneOrMore[Id]  # looks and names, unless they have natures
    posted: bool = False  # one guards each chest, one the keeper, and the rest hunt

    def __post_init__(self) -> None:
        _check_order(count=self.count, health=self.health, stamina=self.stamina)


class Temperament(Record, frozen=True):
    """D2: how an enemy chooses, in percentages of its own maximum."""

    defends_under: Percent
    rests_under: Share
    least_attack: Share

    def __post_init__(self) -> None:
        if self.least_attack > self.rests_under:
            raise ValueError("least_attack is more than an enemy that does not rest may have")


class ChestFigures(Record, frozen=True):
    count: Amount
    gold: Span
    potion_chance: Percent

    def __post_init__(self) -> None:
        _check_order(gold=self.gold)


class Tuning(Record, frozen=True):
    board: Board
    hero: HeroFigures
    enemies: EnemyFigures
    temperament: Temperament
    defend: Guard
    chests: ChestFigures
    natures: Table[Nature] = field(default_factory=dict)  # by kind
    tells: Table[Tell] = field(default_factory=dict)
    keeper: Keeper | None = None

    def __post_init__(self) -> None:
        things = 1 + self.enemies.count[1] + self.chests.count + bool(self.keeper)
        if things > self.board.size:
            raise ValueError("the board has too few rooms for the hero, the enemies and the chests")

    @property
    def hero_guard(self) -> Guard:
        return self.hero.guard or self.defend

    def pace_of(self, kind: str) -> int:
        return self.natures[kind].pace if kind in self.natures else 0

    def is_keeper(self, kind: str) -> bool:
        return self.keeper is not None and self.keeper.kind == kind


class Gear(Record, frozen=True):
    id: Id
    value: Change = 0
    health: Change = 0
    stamina: Change = 0
    agility: Change = 0


class Rules(Record, frozen=True):
    tuning: Tuning
    gear: Table[Gear]

    def __post_init__(self) -> None:
        if len(self.gear) < self.tuning.chests.count:
            raise ValueError("there are fewer pieces of gear than chests")


def part_of(amount: int, percent: int) -> int:
    """Amounts round down."""
    return amount * percent // 100


def _check_order(**spans: tuple[int, int]) -> None:
    for name, (least, most) in spans.items():
        if least > most:
            raise ValueError(f"{name} must be [least, most]")
