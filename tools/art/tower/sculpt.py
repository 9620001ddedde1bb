"""Each pixel of this canvas is a ramp and a tone. Shapes on it are lit from the upper left."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import hypot

import numpy as np
from PIL import Image, ImageDraw

from tools.art.pixels import Mask, grow, to_image
from tools.art.tower.ramps import RAMPS

Point = tuple[float, float]
SUN = np.array([-0.55, -0.65, 0.52])


def towards(start: Point, end: Point, along: float, aside: float = 0) -> Point:
    """Return the point `along` pixels from `start` towards `end`, stepped `aside` to the right."""
    length = hypot(end[0] - start[0], end[1] - start[1])
    dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    return start[0] + dx * along - dy * aside, start[1] + dy * along + dx * aside


class Canvas:
    """Tone 0 is a ramp's darkest colour; tones past either end are clamped."""

    def __init__(self, width: int, height: int | None = None, wrap: bool = False) -> None:
        self.width, self.height, self.wrap = width, height or width, wrap
        self.pixels: dict[tuple[int, int], tuple[str, int]] = {}
        self.ys, self.xs = np.mgrid[: self.height, : self.width]

    def dot(self, x: float, y: float, ramp: str, tone: int) -> None:
        self.pixels[self._at(x, y)] = ramp, max(0, min(tone, len(RAMPS[ramp]) - 1))

    def shift(self, x: float, y: float, by: int) -> None:
        """Lighten or darken a pixel along its own ramp."""
        if old := self.pixels.get(self._at(x, y)):
            self.dot(x, y, old[0], old[1] + by)

    def oval(self, x: float, y: float, rx: float, ry: float | None = None) -> Mask:
        mask: Mask = ((self.xs - x) / rx) ** 2 + ((self.ys - y) / (ry or rx)) ** 2 < 0.995
        return mask

    def box(self, left: float, top: float, right: float, bottom: float) -> Mask:
        mask: Mask = (self.xs >= left) & (self.xs <= right) & (self.ys >= top) & (self.ys <= bottom)
        return mask

    def poly(self, *points: Point) -> Mask:
        image = Image.new("1", (self.width, self.height))
        ImageDraw.Draw(image).polygon([(round(x), round(y)) for x, y in points], 1)
        return np.array(image)

    def limb(self, points: Sequence[Point], first: float, last: float | None = None) -> Mask:
        """Return a tube through `points` whose radius runs from `first` to `last`."""
        mask = np.zeros(self.xs.shape, bool)
        radii = np.linspace(first, last or first, len(points))
        for i, ((ax, ay), (bx, by)) in enumerate(pairwise(points)):
            dx, dy = bx - ax, by - ay
            t = np.clip(((self.xs - ax) * dx + (self.ys - ay) * dy) / (dx * dx + dy * dy), 0, 1)
            radius = radii[i] + (radii[i + 1] - radii[i]) * t
            mask |= np.hypot(self.xs - ax - t * dx, self.ys - ay - t * dy) <= radius
        return mask

    def fill(self, mask: Mask, ramp: str, tone: int) -> None:
        for y, x in np.argwhere(mask):
            self.dot(x, y, ramp, tone)

    def tint(self, mask: Mask, by: int) -> None:
        for y, x in np.argwhere(mask):
            self.shift(x, y, by)

    def erase(self, mask: Mask) -> None:
        for y, x in np.argwhere(mask):
            self.pixels.pop((int(x), int(y)), None)

    def solid(self, mask: Mask, ramp: str, tone: float, soft: int = 2, edge: int = 2) -> None:
        """Paint a rounded form around `tone`; what it overlaps darkens by `edge` at its border."""
        height = np.pad(mask, 8).astype(float)
        for _ in range(soft):
            for axis in (0, 1):
                height = (np.roll(height, 1, axis) + height + np.roll(height, -1, axis)) / 3
        gy, gx = (g[8:-8, 8:-8] * -(1.6 + soft * 1.3) for g in np.gradient(height))
        light = (gx * SUN[0] + gy * SUN[1] + SUN[2]) / np.sqrt(gx**2 + gy**2 + 1)
        self.tint(self._rim(mask), -edge)
        tones = np.round(tone + np.clip((light - SUN[2]) * 2.3, -1.6, 1.4))
        for y, x in np.argwhere(mask):
            self.dot(x, y, ramp, int(tones[y, x]))

    def trace(self, points: Sequence[Point]) -> Iterable[tuple[int, int]]:
        """Return each pixel on a one-pixel path once."""
        path: dict[tuple[int, int], None] = {}
        for (ax, ay), (bx, by) in pairwise((round(x), round(y)) for x, y in points):
            steps = max(abs(bx - ax), abs(by - ay), 1)
            for i in range(steps + 1):
                path[round(ax + (bx - ax) * i / steps), round(ay + (by - ay) * i / steps)] = None
        return path

    def line(self, points: Sequence[Point], ramp: str, tone: int) -> None:
        for x, y in self.trace(points):
            self.dot(x, y, ramp, tone)

    def score(self, points: Sequence[Point], by: int) -> None:
        """Lighten or darken what lies along a path: a fold, scratch or highlight."""
        for x, y in self.trace(points):
            self.shift(x, y, by)

    def stamp(self, grid: str, x: float, y: float, ramp: str, **others: tuple[str, int]) -> None:
        """Paint rows split by spaces: digits are tones, # is ink, letters name `others`."""
        for j, row in enumerate(grid.split()):
            for i, char in enumerate(row):
                if char.isdigit():
                    self.dot(round(x) + i, round(y) + j, ramp, int(char))
                elif char != ".":
                    paint = ("ink", 0) if char == "#" else others[char]
                    self.dot(round(x) + i, round(y) + j, *paint)

    def outlined(self) -> "Canvas":
        mask = np.zeros(self.xs.shape, bool)
        for x, y in self.pixels:
            if 0 <= x < self.width and 0 <= y < self.height:
                mask[y, x] = True
        self.fill(self._rim(mask), "ink", 0)
        return self

    def image(self) -> Image.Image:
        keys = np.zeros(self.xs.shape, np.uint8)
        for (x, y), (ramp, tone) in self.pixels.items():
            if 0 <= x < self.width and 0 <= y < self.height:
                keys[y, x] = ord(RAMPS[ramp][tone])
        return to_image(keys)

    def _at(self, x: float, y: float) -> tuple[int, int]:
        if self.wrap:
            return round(x) % self.width, round(y) % self.height
        return round(x), round(y)

    @staticmethod
    def _rim(mask: Mask) -> Mask:
        return grow(mask) & ~mask
