"""Finds the cells whose centres a rectangle, a polygon, an ellipse or a capsule covers."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from game.maps.tiled.model import Box, MapObject, Point, Size, cos_sin

Span = tuple[int, float, float]  # It gives a row of cells, and the pixels that are covered in it.


def covered_rows(shape: MapObject, tile_size: Size, clip: Box) -> Iterator[Box]:
    """Yield the covered cells as boxes that are one row high, however the shape is rotated.

    A centre on the shape's left or top edge is inside, and one on its right or bottom edge is not.
    """
    for y, west, east in _spans(shape, _Rows(tile_size[1], clip)):
        left, right = (math.ceil(x / tile_size[0] - 0.5) for x in (west, east))
        yield Box(max(left, clip.left), y, min(right, clip.right), y + 1)


def count_rows(shape: MapObject, tile_size: Size, clip: Box) -> int:
    """Estimate how many boxes `covered_rows` would yield, without making them."""
    rows = _Rows(tile_size[1], clip)
    return sum(len(rows.between(start[1], end[1])) for start, end in _edges(shape.corners)) // 2


class _Rows(NamedTuple):
    height: int
    clip: Box

    def between(self, one: float, other: float) -> range:
        """Return the rows whose centres lie between two heights in pixels."""
        top, bottom = sorted(math.ceil(y / self.height - 0.5) for y in (one, other))
        return range(max(top, self.clip.top), min(bottom, self.clip.bottom))

    def centre(self, row: int) -> float:
        return (row + 0.5) * self.height


def _spans(shape: MapObject, rows: _Rows) -> Iterator[Span]:
    left, top, right, bottom = shape.extent
    radius_x, radius_y = abs(right - left) / 2, abs(bottom - top) / 2
    if shape.shape == "ellipse":
        yield from _ellipse(shape.centre, (radius_x, radius_y), shape.rotation, rows)
    elif shape.shape == "capsule":  # It is a rectangle with a circle at each end.
        radius, x, y = min(radius_x, radius_y), (left + right) / 2, (top + bottom) / 2
        dx, dy = radius_x - radius, radius_y - radius
        for end in ((x - dx, y - dy), (x + dx, y + dy)):
            yield from _ellipse(shape.in_layer(end), (radius, radius), 0, rows)
        dx, dy = (dx, radius) if radius_x > radius_y else (radius, dy)
        middle = ((x - dx, y - dy), (x + dx, y - dy), (x + dx, y + dy), (x - dx, y + dy))
        yield from _polygon([shape.in_layer(corner) for corner in middle], rows)
    else:
        yield from _polygon(shape.corners, rows)


def _edges(corners: list[Point]) -> Iterator[tuple[Point, Point]]:
    return pairwise([*corners, corners[0]])


def _polygon(corners: list[Point], rows: _Rows) -> Iterator[Span]:
    """Follow each row, which goes in where it crosses one edge and comes out at the next."""
    crossings: dict[int, list[float]] = defaultdict(list)
    for (x1, y1), (x2, y2) in _edges(corners):
        for row in rows.between(y1, y2):
            crossings[row].append(x1 + (x2 - x1) * (rows.centre(row) - y1) / (y2 - y1))
    for row, xs in crossings.items():
        xs.sort()
        yield from ((row, west, east) for west, east in zip(xs[::2], xs[1::2], strict=True))


def _ellipse(centre: Point, radii: Point, rotation: float, rows: _Rows) -> Iterator[Span]:
    """Treat a rotated ellipse as an upright one of the same area, whose rows slide sideways."""
    (x, y), (radius_x, radius_y), (cos, sin) = centre, radii, cos_sin(rotation)
    half_height = math.hypot(radius_x * sin, radius_y * cos)
    for row in rows.between(y - half_height, y + half_height):
        fraction = (rows.centre(row) - y) / half_height
        middle = x + fraction * cos * sin * (radius_x**2 - radius_y**2) / half_height
        half_width = radius_x * radius_y / half_height * math.sqrt(max(1 - fraction**2, 0))
        yield row, middle - half_width, middle + half_width
