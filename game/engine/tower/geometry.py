"""The tower's units, and plane geometry in whole numbers. x grows east and y south."""

from functools import lru_cache
from math import isqrt

from game.engine.records import Cell

SECOND = 60  # A second has this many ticks.
CELL = 10_000  # A cell is this many units wide.
DEGREE = 100  # A degree has this many units. Angles run clockwise from north.
CIRCLE = 360 * DEGREE
QUARTER = CIRCLE // 4

Point = tuple[int, int]

# `sine` works with twelve decimal places.
_ONE = 10**12
_HALF_PI = 1_570_796_326_795


@lru_cache(maxsize=1 << 12)
def sine(angle: int) -> int:
    """Return the sine times CELL. It sums a Taylor series, since math.sin differs by platform."""
    half, angle = divmod(angle % CIRCLE, 2 * QUARTER)
    x = min(angle, 2 * QUARTER - angle) * _HALF_PI // QUARTER
    series = _ONE
    for n in (10, 8, 6, 4, 2):
        series = _ONE - series * x * x // (n * (n + 1) * _ONE * _ONE)
    size = (series * x * CELL + _ONE * _ONE // 2) // (_ONE * _ONE)
    return -size if half else size


def heading(angle: int) -> Point:
    """Return the vector, one cell long, that points along an angle."""
    return sine(angle), -sine(angle + QUARTER)


def angle_of(vector: Point) -> int:
    """Find the angle of a vector by binary search. This is the inverse of `heading`."""
    x, y = vector
    if x < 0:
        return -angle_of((-x, y)) % CIRCLE
    if x == 0:
        return 2 * QUARTER if y > 0 else 0
    low, high = 0, 2 * QUARTER
    while high - low > 1:
        middle = (low + high) // 2
        along_x, along_y = heading(middle)
        low, high = (middle, high) if along_x * y - along_y * x >= 0 else (low, middle)
    return low


def towards(start: Point, end: Point) -> Point:
    return end[0] - start[0], end[1] - start[1]


def length(vector: Point) -> int:
    return isqrt(vector[0] * vector[0] + vector[1] * vector[1])


def distance(a: Point, b: Point) -> int:
    return isqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2)


def resized(vector: Point, size: int) -> Point:
    """Return the vector with another length. It is rounded alike whichever way it points."""
    old = length(vector)
    if old == 0:
        return 0, 0
    return _rounded_quotient(vector[0] * size, old), _rounded_quotient(vector[1] * size, old)


def within_arc(aim: Point, vector: Point, half_angle: int) -> bool:
    """Say whether `vector` lies within an angle to either side of `aim`."""
    along = aim[0] * vector[0] + aim[1] * vector[1]
    return half_angle >= 2 * QUARTER or (
        along * CELL >= sine(half_angle + QUARTER) * length(aim) * length(vector)
    )


def cell_of(point: Point) -> Cell:
    return point[0] // CELL, point[1] // CELL


def middle_of(cell: Cell) -> Point:
    return cell[0] * CELL + CELL // 2, cell[1] * CELL + CELL // 2


def _rounded_quotient(amount: int, parts: int) -> int:
    size = (2 * abs(amount) + parts) // (2 * parts)
    return size if amount > 0 else -size
