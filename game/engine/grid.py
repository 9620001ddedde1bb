"""Geometry of a square grid. x grows to the east and y to the south."""

from collections import deque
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
SLANTS = (0, 1) * 4  # A 1 marks each of those that is diagonal.
DIRECTIONS: dict[Cell, Direction] = {offset: name for name, offset in OFFSETS.items()}


def shifted(cell: Cell, direction: Direction) -> Cell:
    dx, dy = OFFSETS[direction]
    return cell[0] + dx, cell[1] + dy


def direction_to(cell: Cell, neighbour: Cell) -> Direction:
    return DIRECTIONS[neighbour[0] - cell[0], neighbour[1] - cell[1]]


@lru_cache(maxsize=1 << 15)
def around(cell: Cell) -> tuple[Cell, ...]:
    """List the eight neighbours, clockwise from north."""
    x, y = cell
    return tuple([(x + dx, y + dy) for dx, dy in OFFSETS.values()])


def beside(cell: Cell) -> tuple[Cell, ...]:
    """List the four neighbours that share an edge, clockwise from north."""
    return around(cell)[::2]


def square(centre: Cell, radius: int) -> list[Cell]:
    """List the cells within a number of steps in reading order, the centre included."""
    span = range(-radius, radius + 1)
    return [(centre[0] + dx, centre[1] + dy) for dy in span for dx in span]


@lru_cache(maxsize=1 << 12)
def footprint(corner: Cell, side: int) -> tuple[Cell, ...]:
    """List the cells of a square, from its top left corner."""
    return tuple([(corner[0] + dx, corner[1] + dy) for dy in range(side) for dx in range(side)])


def moved(cell: Cell, start: Cell, end: Cell) -> Cell:
    """Move a cell by as much as lies from `start` to `end`."""
    return cell[0] + end[0] - start[0], cell[1] + end[1] - start[1]


def ray(origin: Cell, through: Cell, length: int) -> list[Cell]:
    """List the cells after `origin` on the straight line through another cell."""
    dx, dy = through[0] - origin[0], through[1] - origin[1]
    steps = max(abs(dx), abs(dy))

    def along(offset: int, step: int) -> int:
        rounded = (2 * abs(offset) * step + steps) // (2 * steps)
        return rounded if offset > 0 else -rounded

    return [(origin[0] + along(dx, n), origin[1] + along(dy, n)) for n in range(1, length + 1)]


def between(one: Cell, other: Cell) -> list[Cell]:
    """List the cells on the straight line between two. They are the same from either end."""
    cells = ray(min(one, other), max(one, other), steps_between(one, other) - 1)
    return cells if one < other else cells[::-1]


@lru_cache(maxsize=1 << 12)
def sign_toward(origin: Cell, target: Cell) -> Cell:
    """Return the offset of the first step on the straight line to another cell."""
    x, y = ray(origin, target, 1)[0]
    return x - origin[0], y - origin[1]


def flood(start: Cell, passable: Callable[[Cell], bool]) -> dict[Cell, int]:
    """Count the steps to every cell that can be reached, nearest first."""
    steps, queue = {start: 0}, deque([start])
    while queue:
        cell = queue.popleft()
        for other in around(cell):
            if other not in steps and passable(other):
                steps[other] = steps[cell] + 1
                queue.append(other)
    return steps


def steps_between(a: Cell, b: Cell) -> int:
    across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
    return across if across > down else down  # This is asked too often to call `max`.


def squared_distance(a: Cell, b: Cell) -> int:
    """This orders cells as the straight line does, without a square root."""
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


def nearest(origin: Cell, cells: Iterable[Cell]) -> Cell | None:
    """Find the nearest cell in a straight line. Ties go clockwise from north."""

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
    """Search by A* for the cells after `start`, up to the first whose `estimate` is 0.

    `exits` gives a cell's neighbours, each with the cost of entering it. The search gives up
    after `patience` cells, so that a hopeless one on a huge map ends soon.
    """
    came_from: dict[Cell, Cell] = {}
    spent = {start: 0}
    frontier = [(estimate(start), estimate(start), start)]
    while frontier and patience:
        total, left, cell = heappop(frontier)
        so_far = spent[cell]
        if total - left > so_far:
            continue  # It has been reached more cheaply since it was queued.
        if left == 0:
            path = []
            while cell != start:
                path.append(cell)
                cell = came_from[cell]
            return path[::-1]
        patience -= 1
        for neighbour, cost in exits(cell):
            cost += so_far
            if neighbour not in spent or cost < spent[neighbour]:
                spent[neighbour], came_from[neighbour] = cost, cell
                left = estimate(neighbour)
                heappush(frontier, (cost + left, left, neighbour))
    return None
