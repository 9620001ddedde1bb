"""Moves round bodies among thin walls, which they slide along and never cross (rule P3)."""

from collections.abc import Iterable

from game.engine.records import Cell
from game.engine.tower.geometry import CELL, Point, cell_of, length, resized, towards
from game.engine.tower.state import Fighter
from game.engine.tower.world import TowerWorld


def slide(world: TowerWorld, fighter: Fighter, by: Point) -> None:
    """Move as far as walls allow, in pieces too short to carry a body's middle across one."""
    radius = world.radius(fighter)
    pieces = 2 * (abs(by[0]) + abs(by[1])) // radius + 1
    for piece in range(pieces):
        x = fighter.at[0] + by[0] * (piece + 1) // pieces - by[0] * piece // pieces
        y = fighter.at[1] + by[1] * (piece + 1) // pieces - by[1] * piece // pieces
        fighter.at = _clear_of_walls(world, (x, y), radius)


def walk(world: TowerWorld, fighter: Fighter, by: Point, others: Iterable[Fighter]) -> None:
    """Take one step, and go round any other fighter who is in the way."""
    before = fighter.at
    slide(world, fighter, by)
    for other in others:
        away = towards(other.at, fighter.at)
        if other is fighter or abs(away[0]) + abs(away[1]) > 2 * CELL:
            continue
        overlap = world.radius(fighter) + world.radius(other) - length(away)
        if overlap > 0 and world.sees(fighter.at, other.at):
            slide(world, fighter, resized(away, min(overlap, length(by))))
    fighter.walked += length(towards(before, fighter.at))


def _clear_of_walls(world: TowerWorld, point: Point, radius: int) -> Point:
    """Push a body out of the two sides of its cell that it is nearest, and out of their corner."""
    cell = column, row = cell_of(point)
    x, y = point
    dx = 1 if x % CELL >= CELL // 2 else -1
    dy = 1 if y % CELL >= CELL // 2 else -1
    corner = max(column, column + dx) * CELL, max(row, row + dy) * CELL
    near_x, near_y = abs(corner[0] - x) < radius, abs(corner[1] - y) < radius
    if near_x and not world.is_open(cell, (column + dx, row)):
        x, near_x = corner[0] - dx * radius, False
    if near_y and not world.is_open(cell, (column, row + dy)):
        y, near_y = corner[1] - dy * radius, False
    if near_x and near_y and _wall_ends_at(world, cell, dx, dy):
        away = towards(corner, (x, y))
        if length(away) < radius:
            x, y = resized(away, radius)
            return corner[0] + x, corner[1] + y
    return x, y


def _wall_ends_at(world: TowerWorld, cell: Cell, dx: int, dy: int) -> bool:
    x, y = cell
    across = x + dx, y + dy
    return not (world.is_open((x + dx, y), across) and world.is_open((x, y + dy), across))
