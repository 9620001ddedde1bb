"""The tower's figures in the Journey, as read from resources/data/journey/tower.toml."""

from typing import Annotated

from msgspec import Meta, field

from game.engine.campaign.rules import Difficulty
from game.engine.records import (
    Amount,
    Cell,
    Factor,
    Few,
    Id,
    Positive,
    PositiveFactor,
    Record,
    Table,
    refers_to,
)
from game.engine.tower.floor import Weight
from game.engine.tower.rules import (
    Bruiser,
    Length,
    Pace,
    PositiveSpeed,
    Speed,
    Stakes,
    WeaponEffects,
)

FloorId = Annotated[str, refers_to("floors")]


class Arm(Record, frozen=True):
    """How a weapon is swung in real time. The units are those of a tower `Move`."""

    id: Id
    damage: PositiveFactor
    windup: Positive
    strike: Positive
    recover: Positive
    reach: Length
    arc: Annotated[int, Meta(ge=1, le=180)]
    knock: Speed
    drain: Amount
    effects: WeaponEffects | None = None


class Foe(Record, frozen=True):
    """What takes the place of a monster's figures in Tower mode."""

    health: Positive
    strength: Positive
    exp: Positive
    runes: Amount
    shuffles: bool = False


class Growth(Record, frozen=True):
    """Health and strength are as in the overworld."""

    defence: Positive
    defence_a_point: Positive
    meter_a_level: Amount
    speed_a_point: PositiveSpeed
    speed_an_agility: PositiveSpeed
    most_speed: PositiveSpeed


class Mercy(Record, frozen=True):
    """The time that a difficulty gives, against Tower mode's."""

    windup_percent: PositiveFactor
    ceiling_percent: PositiveFactor


class Refit(Record, frozen=True):
    """How one floor differs from Tower mode's. Cells are (column, row), from 0."""

    start: Cell | None = None  # later along the first corridor, which is walled up behind it
    pace: Pace | None = None
    weights: Few[Weight] = ()  # besides its own
    carried: Amount | None = None  # in place of the tower's


class TowerTuning(Record, frozen=True):
    rank_percent: Factor
    trap_percent: PositiveFactor
    drinking: Positive  # ticks
    growth: Growth
    mercy: dict[Difficulty, Mercy]
    foes: Table[Foe]
    stakes: Stakes | None = None
    stone: Bruiser | None = None  # in place of Tower mode's, and before `trap_percent`
    swing: Bruiser | None = None  # likewise
    rubble_percent: Annotated[int, Meta(ge=1, le=100)] | None = None  # as in `Traps`
    carried: Amount | None = None  # the most of each item that goes up a stair
    boss_ends_peril: bool = False  # as in `Hunt`
    parry_within: Amount = 0  # as in `Guard`, where it is longer than that
    refits: dict[FloorId, Refit] = field(default_factory=dict)  # by floor
