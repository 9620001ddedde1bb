"""Tower mode's floors, as the Journey refits them."""

from msgspec.structs import replace

from game.engine.campaign.tower_rules import Refit, TowerTuning
from game.engine.records import Cell
from game.engine.tower.floor import EAST_WALL, NORTH_WALL, Floor
from game.engine.tower.layout import walk


def refitted(floor: Floor, own: TowerTuning) -> Floor:
    refit = own.refits.get(floor.name, Refit())
    floor = replace(floor, pace=refit.pace or floor.pace, weights=floor.weights + refit.weights)
    return _begun_at(floor, refit.start) if refit.start else floor


def most_carried(floor: Floor, own: TowerTuning) -> int | None:
    """Of each item, onto this floor."""
    carried = own.refits.get(floor.name, Refit()).carried
    return own.carried if carried is None else carried


def can_begin_at(floor: Floor, start: Cell) -> bool:
    """J9: whether the wall behind it would leave the stair within reach."""
    if start not in walk(floor.start, floor.ways_from) or len(floor.ways_from(start)) != 2:
        return False
    return floor.exit in walk(start, _begun_at(floor, start).ways_from)


def _begun_at(floor: Floor, start: Cell) -> Floor:
    """Items that lay behind the new start lie a step ahead of it."""
    steps = walk(floor.start, floor.ways_from)
    behind, ahead = sorted(floor.ways_from(start), key=steps.__getitem__)
    floor = replace(floor, start=start, walls=_walled(floor.walls, start, behind))
    kept = walk(start, floor.ways_from)
    pickups = (one if one.cell in kept else replace(one, cell=ahead) for one in floor.pickups)
    weights = (one for one in floor.weights if one.cell in kept)
    return replace(floor, pickups=tuple(pickups), weights=tuple(weights))


def _walled(walls: tuple[str, ...], one: Cell, other: Cell) -> tuple[str, ...]:
    """A wall belongs to the cell that is west or south of it."""
    x, y = min(one[0], other[0]), max(one[1], other[1])
    row, wall = walls[y], EAST_WALL if one[1] == other[1] else NORTH_WALL
    return *walls[:y], f"{row[:x]}{int(row[x]) | wall}{row[x + 1 :]}", *walls[y + 1 :]
