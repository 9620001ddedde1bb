"""How a campaign's tower differs from Tower mode: its data, and its changes to the floors.

The file resources/data/journey/tower.toml explains each field.
"""

from typing import Annotated

from msgspec import Meta, field
from msgspec.structs import replace

from game.engine.campaign.rules import Difficulty
from game.engine.records import (
    Amount,
    Cell,
    Factor,
    Few,
    Id,
    Positive,
    PositiveFactor,
    PositiveSmall,
    Record,
    Table,
    refers_to,
)
from game.engine.tower import rules as tower
from game.engine.tower.floor import EAST_WALL, NORTH_WALL, Floor, Weight, steps_from

FloorId = Annotated[str, refers_to("floors")]


class TowerWeapon(Record, frozen=True):
    """How a weapon is swung in real time. The fields mean what they do in an `AttackMove`."""

    id: Id
    damage: PositiveFactor
    windup: Positive
    strike: Positive
    recover: Positive
    reach: tower.Length
    arc: Annotated[int, Meta(ge=1, le=180)]
    knock: tower.Speed
    drain: Amount
    effects: tower.WeaponEffects | None = None


class TowerArt(Record, frozen=True):
    """What an art or a weapon's skill does in real time. Percentages are of the weapon's swing."""

    id: Id
    seconds: PositiveSmall  # It recharges for this long.
    damage_percent: PositiveFactor = 100
    reach_percent: PositiveFactor = 100
    windup_percent: PositiveFactor = 100
    arc: Annotated[int, Meta(ge=1, le=180)] | None = None
    knock: tower.Speed | None = None
    lunge: tower.Speed = 0
    springs_back: bool = False
    shields: bool = False
    effects: tower.WeaponEffects | None = None  # These take the place of the weapon's own.


class MonsterStats(Record, frozen=True):
    """The numbers that a kind of monster has in place of those of Tower mode."""

    health: Positive
    strength: Positive
    exp: Positive
    runes: Amount
    shuffles: bool = False


class HeroGrowth(Record, frozen=True):
    """How the hero's traits become defence and speed. Health and strength are as outside."""

    defence: Positive
    defence_per_point: Positive
    meter_per_level: Amount
    speed_per_point: tower.PositiveSpeed
    speed_per_agility: tower.PositiveSpeed
    most_speed: tower.PositiveSpeed


class Timing(Record, frozen=True):
    """How long wind-ups and the collapse take on one difficulty, compared with Tower mode."""

    windup_percent: PositiveFactor
    ceiling_percent: PositiveFactor


class FloorChanges(Record, frozen=True):
    """How one floor differs from the same floor in Tower mode."""

    start: Cell | None = None
    pace: tower.Pace | None = None
    weights: Few[Weight] = ()
    most_items: Amount | None = None


class TowerTuning(Record, frozen=True):
    """All the data of a campaign's tower, apart from its weapons."""

    rank_percent: Factor
    trap_percent: PositiveFactor
    drinking: Positive
    growth: HeroGrowth
    timings: dict[Difficulty, Timing]
    monsters: Table[MonsterStats]
    parry_and_dodge: tower.ParryAndDodge | None = None
    stone: tower.HeavyTrap | None = None
    swing: tower.HeavyTrap | None = None
    rubble_percent: Annotated[int, Meta(ge=1, le=100)] | None = None
    most_items: Amount | None = None
    boss_death_ends_collapse: bool = False
    parry_within: Amount = 0
    floor_changes: dict[FloorId, FloorChanges] = field(default_factory=dict)

    def most_items_on(self, floor: Floor) -> int | None:
        """Return how many of each item the hero may bring onto a floor, or None for any number."""
        most = self.floor_changes.get(floor.name, FloorChanges()).most_items
        return self.most_items if most is None else most


def changed_floor(floor: Floor, tuning: TowerTuning) -> Floor:
    changes = tuning.floor_changes.get(floor.name, FloorChanges())
    floor = replace(floor, pace=changes.pace or floor.pace, weights=floor.weights + changes.weights)
    return _with_start(floor, changes.start) if changes.start else floor


def can_begin_at(floor: Floor, start: Cell) -> bool:
    """A new start must be in a corridor, and the wall behind it must not cut off the exit."""
    if start not in steps_from(floor.start, floor.neighbours) or len(floor.neighbours(start)) != 2:
        return False
    return floor.exit in steps_from(start, _with_start(floor, start).neighbours)


def _with_start(floor: Floor, start: Cell) -> Floor:
    """Build a wall behind the new start, and move the items from behind it to one step ahead."""
    steps = steps_from(floor.start, floor.neighbours)
    behind, ahead = sorted(floor.neighbours(start), key=steps.__getitem__)
    floor = replace(floor, start=start, walls=_with_wall_between(floor.walls, start, behind))
    kept = steps_from(start, floor.neighbours)
    pickups = (one if one.cell in kept else replace(one, cell=ahead) for one in floor.pickups)
    weights = (one for one in floor.weights if one.cell in kept)
    return replace(floor, pickups=tuple(pickups), weights=tuple(weights))


def _with_wall_between(walls: tuple[str, ...], one: Cell, other: Cell) -> tuple[str, ...]:
    """A wall belongs to the cell that is west or south of it."""
    x, y = min(one[0], other[0]), max(one[1], other[1])
    row, wall = walls[y], EAST_WALL if one[1] == other[1] else NORTH_WALL
    return *walls[:y], f"{row[:x]}{int(row[x]) | wall}{row[x + 1 :]}", *walls[y + 1 :]
