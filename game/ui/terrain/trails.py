"""Footpaths between a map's ruins. They are only for looks, and for finding one's way."""

from collections.abc import Callable, Iterator

from game.engine.grid import beside, cheapest_path, squared_distance
from game.engine.records import Cell
from game.ui.graphics.geometry import cell_hash
from game.ui.terrain.ground_looks import GroundLook

REACH = 48  # Ruins within this many cells of the start are joined, whatever the map's size.
SPACING = 10  # Paving that is nearer than this to a ruin is part of it.


def lay_trails(start: Cell, look_at: Callable[[Cell], GroundLook]) -> set[Cell]:
    ruins = [start]
    span = range(-REACH, REACH)
    nearby = ((start[0] + dx, start[1] + dy) for dy in span for dx in span)
    paved = [cell for cell in nearby if look_at(cell).paved]
    trails: set[Cell] = set()
    for cell in sorted(paved, key=lambda cell: squared_distance(cell, start)):
        neighbour = min(ruins, key=lambda ruin: squared_distance(ruin, cell))
        if squared_distance(neighbour, cell) > SPACING**2:
            ruins.append(cell)
            trails.update(_trail(neighbour, cell, look_at))
    return {cell for cell in trails if look_at(cell).is_grass}


def _trail(start: Cell, end: Cell, look_at: Callable[[Cell], GroundLook]) -> list[Cell]:
    def exits(cell: Cell) -> Iterator[tuple[Cell, int]]:
        for x, y in beside(cell):
            if cost := look_at((x, y)).trail_cost:
                # Broad patches of higher cost make the path curve instead of zigzag.
                yield (x, y), cost + cell_hash(x // 3, y // 2, 4) % 4

    def estimate(cell: Cell) -> int:
        return 4 * (abs(cell[0] - end[0]) + abs(cell[1] - end[1]))

    return cheapest_path(start, exits, estimate, patience=800) or []
