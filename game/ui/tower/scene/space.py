"""Points in the drawn world, and the camera that looks at it. x is east, y south and z up."""

from math import cos, hypot, radians, sin, tan

from game.engine.records import Cell
from game.engine.tower.geometry import CELL, Point

Vec = tuple[float, float, float]
Spot = tuple[float, float]  # A spot is a point on the floor.
Side = tuple[int, int]  # A side is the direction from the middle of a cell to one of its edges.

SIDES: tuple[Side, ...] = ((0, -1), (1, 0), (0, 1), (-1, 0))
CELL_SIZE = 2
UNIT = CELL / CELL_SIZE  # One drawn unit is this many of the engine's units.
EYE_HEIGHT = 0.64
DRAW_DISTANCE = 7  # Nothing is drawn more than this many cells away.


def spot_of(point: Point) -> Spot:
    return point[0] / UNIT, point[1] / UNIT


def point_of(spot: Spot | Vec) -> Point:
    return int(spot[0] * UNIT), int(spot[1] * UNIT)


def cell_at(spot: Spot | Vec) -> Cell:
    return int(spot[0] // CELL_SIZE), int(spot[1] // CELL_SIZE)


def centre_of(cell: Cell) -> Spot:
    return (cell[0] + 0.5) * CELL_SIZE, (cell[1] + 0.5) * CELL_SIZE


def beyond(cell: Cell, side: Side) -> Cell:
    return cell[0] + side[0], cell[1] + side[1]


def by_wall(cell: Cell, side: Side, gap: float, z: float) -> Vec:
    """Return the point that is `gap` in front of the middle of a wall."""
    x, y = centre_of(cell)
    return x + side[0] * (1 - gap), y + side[1] * (1 - gap), z


def moved(start: Vec, by: Vec, times: float = 1) -> Vec:
    return start[0] + by[0] * times, start[1] + by[1] * times, start[2] + by[2] * times


def scaled(vector: Vec, times: float) -> Vec:
    return vector[0] * times, vector[1] * times, vector[2] * times


def noise(*numbers: int) -> float:
    """Return a number from 0 up to 1 that looks random, but depends only on the arguments."""
    mixed = 0x9E3779B9
    for number in numbers:
        mixed = (mixed ^ number) * 0x85EBCA6B & 0xFFFFFFFF
        mixed ^= mixed >> 15
    return (mixed * 0xC2B2AE35 >> 8 & 0xFFFF) / 0x10000


class Camera:
    """A point of view. Angles are in degrees, and `fov` is measured across a 16:9 picture."""

    def __init__(self, at: Vec, yaw: float, pitch: float, roll: float, fov: float, aspect: float):
        self.at, self.yaw, self.aspect = at, yaw, aspect
        east, south = sin(radians(yaw)), -cos(radians(yaw))
        rise, level = sin(radians(pitch)), cos(radians(pitch))
        right, up = (-south, east, 0.0), (-east * rise, -south * rise, level)
        self.ahead: Vec = east * level, south * level, rise
        self.right = moved(scaled(right, cos(radians(roll))), up, -sin(radians(roll)))
        self.up = moved(scaled(up, cos(radians(roll))), right, sin(radians(roll)))
        vertical_zoom = min(16 / 9, aspect * 4 / 3) / tan(radians(fov / 2))
        self.lens = vertical_zoom / aspect, vertical_zoom

    def project(self, point: Vec) -> tuple[float, float] | None:
        """Place a point in the picture, from (0, 0) at the top left to (1, 1), unless behind."""
        x, y, z = moved(point, self.at, -1)
        axes = self.right, self.up, self.ahead
        aside, above, depth = (x * axis[0] + y * axis[1] + z * axis[2] for axis in axes)
        if depth < 0.1:
            return None
        return 0.5 + aside * self.lens[0] / depth / 2, 0.5 - above * self.lens[1] / depth / 2

    def distance(self, spot: Spot | Vec) -> float:
        return hypot(spot[0] - self.at[0], spot[1] - self.at[1])

    def faces(self, spot: Spot | Vec, margin: float = CELL_SIZE) -> bool:
        """Say whether a spot is in front of the camera, or less than `margin` behind it."""
        ahead = (spot[0] - self.at[0]) * self.ahead[0] + (spot[1] - self.at[1]) * self.ahead[1]
        return ahead > -margin

    def nearer(self, point: Vec, by: float) -> tuple[Vec, float]:
        """Move a point toward the camera, and give the scale at which a thing there looks the same.

        This keeps a flat picture from sinking into the wall next to it.
        """
        share = max(1 - by / max(self.distance(point), 0.01), 0.4)
        return moved(self.at, moved(point, self.at, -1), share), share
