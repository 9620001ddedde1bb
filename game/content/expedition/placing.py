"""Says where things may stand on a land's map, for all the code that puts them there."""

from collections.abc import Iterable

from game.engine.overworld.map import Placed
from game.engine.overworld.terrain import Terrain
from game.engine.records import Cell

CLEAR_OF_FOES = 7  # No foe lives nearer than this to a grace.


def is_plain(terrain: Terrain, cell: Cell) -> bool:
    """Whether anyone may stand on a cell, and its ground does nothing to them."""
    ground = terrain.ground_at(cell)
    return ground is not None and ground.open_to == "anyone" and not ground.triggers


def in_reading_order(things: Iterable[Placed]) -> tuple[Placed, ...]:
    """Sort things row by row, which is the order that a map read from a file has."""
    return tuple(sorted(things, key=lambda thing: thing.cell[::-1]))
