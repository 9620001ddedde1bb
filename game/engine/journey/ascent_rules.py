"""The tower's figures in the Journey, as read from resources/data/journey/tower.toml."""

from msgspec import field

from game.engine.journey.rules import Difficulty
from game.engine.records import Amount, Cell, Positive, Record
from game.engine.tower.floor import Weight
from game.engine.tower.rules import Bruiser, Edge, Pace, Stakes


class Arm(Record, frozen=True):
    """How a weapon is swung in real time. The units are those of a tower `Move`."""

    id: str
    damage: Positive
    windup: Positive
    strike: Positive
    recover: Positive
    reach: Positive
    arc: Positive
    knock: Amount
    drain: Amount
    edge: Edge | None = None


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
    speed_a_point: Positive
    speed_an_agility: Positive
    most_speed: Positive


class Mercy(Record, frozen=True):
    """The time that a difficulty gives, against Tower mode's."""

    windup_percent: Positive
    ceiling_percent: Positive


class Refit(Record, frozen=True):
    """How one floor differs from Tower mode's. Cells are (column, row), from 0."""

    start: Cell | None = None  # later along the first corridor, which is walled up behind it
    pace: Pace | None = None
    weights: tuple[Weight, ...] = ()  # besides its own
    carried: Amount | None = None  # in place of the tower's


class AscentFigures(Record, frozen=True):
    rank_percent: Amount
    trap_percent: Positive
    drinking: Positive  # ticks
    growth: Growth
    mercy: dict[Difficulty, Mercy]
    foes: dict[str, Foe]
    stakes: Stakes | None = None
    stone: Bruiser | None = None  # in place of Tower mode's, and before `trap_percent`
    swing: Bruiser | None = None  # likewise
    rubble_percent: Positive | None = None  # as in `Traps`
    carried: Amount | None = None  # the most of each item that goes up a stair
    boss_ends_peril: bool = False  # as in `Hunt`
    parry_within: Amount = 0  # as in `Guard`, where it is longer than that
    refits: dict[str, Refit] = field(default_factory=dict)  # by floor
