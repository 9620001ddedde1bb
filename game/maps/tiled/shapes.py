"""Finds the cells whose centres a rectangle, polygon, ellipse or capsule covers."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from game.maps.tiled.model import Box, MapObject, Point, cos_sin

Chord = tuple[int, float, float]  # a row of cells, and the pixels between which it is crossed


def covered_rows(shape: MapObject, tile_size: tuple[int, int], clip: Box) -> Iterator[Box]:
    """Runs of covered cells, however the shape is turned.

    A centre on its left or top edge is inside, and one on its right or bottom edge is not.
    """
    for y, west, east in _chords(shape, _Rows(tile_size[1], clip)):
        left, right = (math.ceil(x / tile_size[0] - 0.5) for x in (west, east))
        yield Box(max(left, clip.left), y, min(right, clip.right), y + 1)


def count_rows(shape: MapObject, tile_size: tuple[int, int], clip: Box) -> int:
    """About how many runs `covered_rows` gives, found without making them."""
    rows = _Rows(tile_size[1], clip)
    return sum(len(rows.between(start[1], end[1])) for start, end in _edges(shape.corners)) // 2


class _Rows:
    def __init__(self, height: int, clip: Box) -> None:
        self._height, self._clip = height, clip

    def between(self, one: float, other: float) -> range:
        """The rows whose centres lie between two heights in pixels."""
        top, bottom = sorted(math.ceil(y / self._height - 0.5) for y in (one, other))
        return range(max(top, self._clip.top), min(bottom, self._clip.bottom))

    def centre(self, row: int) -> float:
        return (row + 0.5) * self._height


def _chords(shape: MapObject, rows: _Rows) -> Iterator[Chord]:
    left, top, right, bottom = shape.extent
    across, down = abs(right - left) / 2, abs(bottom - top) / 2
    if shape.shape == "ellipse":
        yield from _ellipse(shape.centre, (across, down), shape.rotation, rows)
    elif shape.shape == "capsule":  # a rectangle, with a circle at each of its two ends
        radius, x, y = min(across, down), (left + right) / 2, (top + bottom) / 2
        dx, dy = across - radius, down - radius
        for end in (shape.turned(x - dx, y - dy), shape.turned(x + dx, y + dy)):
            yield from _ellipse(end, (radius, radius), 0, rows)
        dx, dy = (dx, radius) if across > down else (radius, dy)
        middle = ((x - dx, y - dy), (x + dx, y - dy), (x + dx, y + dy), (x - dx, y + dy))
        yield from _polygon([shape.turned(*corner) for corner in middle], rows)
    else:
        yield from _polygon(shape.corners, rows)


def _edges(corners: list[Point]) -> Iterator[tuple[Point, Point]]:
    return pairwise([*corners, corners[0]])


def _polygon(corners: list[Point], rows: _Rows) -> Iterator[Chord]:
    """A row goes in at one crossing of an edge, and comes out at the next."""
    crossings: dict[int, list[float]] = defaultdict(list)
    for (x1, y1), (x2, y2) in _edges(corners):
        for row in rows.between(y1, y2):
            crossings[row].append(x1 + (x2 - x1) * (rows.centre(row) - y1) / (y2 - y1))
    for row, xs in crossings.items():
        xs.sort()
        yield from ((row, west, east) for west, east in zip(xs[::2], xs[1::2], strict=True))


def _ellipse(centre: Point, radii: Point, rotation: float, rows: _Rows) -> Iterator[Chord]:
    """A turned ellipse is an upright one of the same area, with its rows slid sideways."""
    (x, y), (across, down), (cos, sin) = centre, radii, cos_sin(rotation)
    reach = math.hypot(across * sin, down * cos)  # from the centre to the topmost point
    for row in rows.between(y - reach, y + reach):
        part = (rows.centre(row) - y) / reach
        middle = x + part * cos * sin * (across**2 - down**2) / reach
        half = across * down / reach * math.sqrt(max(1 - part**2, 0))
        yield row, middle - half, middle + half
