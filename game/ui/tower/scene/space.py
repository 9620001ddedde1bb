"""The drawn world: x east, y south and z up, and the eye that looks at it."""

from math import cos, hypot, radians, sin, tan

from game.engine.records import Cell
from game.engine.tower.geometry import CELL, Point

Vec = tuple[float, float, float]
Spot = tuple[float, float]  # on the floor

SIDE = 2  # of a cell
UNIT = CELL / SIDE  # in the rules' lengths
EYE_HEIGHT = 0.64
WIDESCREEN = 16 / 9


def spot_of(point: Point) -> Spot:
    return point[0] / UNIT, point[1] / UNIT


def point_of(spot: Spot | Vec) -> Point:
    return int(spot[0] * UNIT), int(spot[1] * UNIT)


def cell_at(spot: Spot | Vec) -> Cell:
    return int(spot[0] // SIDE), int(spot[1] // SIDE)


def centre_of(cell: Cell) -> Spot:
    return (cell[0] + 0.5) * SIDE, (cell[1] + 0.5) * SIDE


def moved(start: Vec, way: Vec, times: float = 1) -> Vec:
    return start[0] + way[0] * times, start[1] + way[1] * times, start[2] + way[2] * times


def scaled(way: Vec, times: float) -> Vec:
    return way[0] * times, way[1] * times, way[2] * times


def scatter(*numbers: int) -> float:
    """From 0 up to 1, patternless, and always the same for the same numbers."""
    mixed = 0x9E3779B9
    for number in numbers:
        mixed = (mixed ^ number) * 0x85EBCA6B & 0xFFFFFFFF
        mixed ^= mixed >> 15
    return (mixed * 0xC2B2AE35 >> 8 & 0xFFFF) / 0x10000


class Eye:
    """Angles are degrees. The field of view is across a 16:9 picture; a wider one shows more."""

    def __init__(
        self, at: Vec, yaw: float, pitch: float, roll: float, field: float, aspect: float
    ) -> None:
        self.at, self.yaw, self.aspect = at, yaw, aspect
        east, south = sin(radians(yaw)), -cos(radians(yaw))
        rise, level = sin(radians(pitch)), cos(radians(pitch))
        right, up = (-south, east, 0.0), (-east * rise, -south * rise, level)
        self.ahead: Vec = east * level, south * level, rise
        self.right = moved(scaled(right, cos(radians(roll))), up, -sin(radians(roll)))
        self.up = moved(scaled(up, cos(radians(roll))), right, sin(radians(roll)))
        upright = min(WIDESCREEN, aspect * 4 / 3) / tan(radians(field / 2))
        self.lens = upright / aspect, upright

    def project(self, point: Vec) -> tuple[float, float] | None:
        """Where a point is in the picture, from (0, 0) at its top left to (1, 1), unless behind."""
        x, y, z = moved(point, self.at, -1)
        aside, above, depth = (
            x * way[0] + y * way[1] + z * way[2] for way in (self.right, self.up, self.ahead)
        )
        if depth < 0.1:
            return None
        return 0.5 + aside * self.lens[0] / depth / 2, 0.5 - above * self.lens[1] / depth / 2

    def distance(self, spot: Spot | Vec) -> float:
        return hypot(spot[0] - self.at[0], spot[1] - self.at[1])

    def faces(self, spot: Spot | Vec, margin: float = SIDE) -> bool:
        """False for what is well behind."""
        ahead = (spot[0] - self.at[0]) * self.ahead[0] + (spot[1] - self.at[1]) * self.ahead[1]
        return ahead > -margin

    def nearer(self, point: Vec, by: float) -> tuple[Vec, float]:
        """A point brought toward the eye, and the scale at which a thing there looks unchanged.

        That keeps a flat picture from sinking into the wall that it stands by.
        """
        share = max(1 - by / max(self.distance(point), 0.01), 0.4)
        return moved(self.at, moved(point, self.at, -1), share), share
