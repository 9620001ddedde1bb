"""Geometry of a square grid. x grows to the east and y to the south."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from heapq import heappop, heappush
from typing import Literal

from game.engine.records import Cell

Direction = Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"]

# Clockwise from north, the order in which the rules break ties.
OFFSETS: dict[Direction, Cell] = {
    "n": (0, -1),
    "ne": (1, -1),
    "e": (1, 0),
    "se": (1, 1),
    "s": (0, 1),
    "sw": (-1, 1),
    "w": (-1, 0),
    "nw": (-1, -1),
}
DIRECTIONS: dict[Cell, Direction] = {offset: name for name, offset in OFFSETS.items()}


def shifted(cell: Cell, direction: Direction) -> Cell:
    dx, dy = OFFSETS[direction]
    return cell[0] + dx, cell[1] + dy


def direction_to(cell: Cell, neighbour: Cell) -> Direction:
    return DIRECTIONS[neighbour[0] - cell[0], neighbour[1] - cell[1]]


@lru_cache(maxsize=1 << 15)
def around(cell: Cell) -> tuple[Cell, ...]:
    """The eight neighbours, clockwise from north."""
    x, y = cell
    return tuple([(x + dx, y + dy) for dx, dy in OFFSETS.values()])


def beside(cell: Cell) -> tuple[Cell, ...]:
    """The four neighbours that share an edge, clockwise from north."""
    return around(cell)[::2]


def steps_between(a: Cell, b: Cell) -> int:
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def squared_distance(a: Cell, b: Cell) -> int:
    """Orders cells as the straight line does, without a square root."""
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


def nearest(origin: Cell, cells: Iterable[Cell]) -> Cell | None:
    """The cell nearest by straight line; a tie goes to the first clockwise from north."""

    def rank(cell: Cell) -> tuple[int, bool, int]:
        dx, dy = cell[0] - origin[0], cell[1] - origin[1]
        # On one circle, clockwise is southward down the east side and northward up the west.
        return dx * dx + dy * dy, dx < 0, -dy if dx < 0 else dy

    return min(cells, key=rank, default=None)


def cheapest_path(
    start: Cell,
    exits: Callable[[Cell], Iterable[tuple[Cell, int]]],
    estimate: Callable[[Cell], int],
    patience: int,
) -> list[Cell] | None:
    """A* search: the cells after `start`, up to the first whose `estimate` is 0.

    `exits` gives a cell's neighbours, each with the cost of entering it. The search gives up
    after `patience` cells, so that a hopeless one on a huge map ends soon.
    """
    came_from: dict[Cell, Cell] = {}
    spent = {start: 0}
    frontier = [(estimate(start), estimate(start), start)]
    while frontier and patience:
        total, left, cell = heappop(frontier)
        if total - left > spent[cell]:
            continue  # reached more cheaply since it was queued
        if left == 0:
            path = []
            while cell != start:
                path.append(cell)
                cell = came_from[cell]
            return path[::-1]
        patience -= 1
        for neighbour, cost in exits(cell):
            cost += spent[cell]
            if neighbour not in spent or cost < spent[neighbour]:
                spent[neighbour], came_from[neighbour] = cost, cell
                left = estimate(neighbour)
                heappush(frontier, (cost + left, left, neighbour))
    return None
