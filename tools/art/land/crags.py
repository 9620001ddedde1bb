"""Draw heaps of angular rock in three sizes, in the grass's keys."""

from math import cos, pi, sin
from random import Random
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from tools.art import pixels
from tools.art.pixels import Keys
from tools.art.textures import noise

SIZES = ((44, 42), (50, 58), (70, 78))
SQUASH = 0.62  # A circle on the ground looks this many times as high as it is wide.


class StoneStyle(NamedTuple):
    girth: float  # This is a stone's radius, as a share of the heap's width.
    taper: float  # This is the width of a stone's top, as a share of its foot.
    tilt: float
    cap: str  # These are the shaded and the lit colour of what lies on top of a stone.
    capped: float  # That cover lies wherever the noise is above this level.


STONE_STYLES = {
    "limgrave": StoneStyle(0.3, 0.62, 0.3, "ij", 1.9),
    "sallowmere": StoneStyle(0.31, 0.66, 0.2, "PQ", 0.2),
    "cinderfell": StoneStyle(0.2, 0.98, 0.06, "de", 0.3),
    "pale_reach": StoneStyle(0.29, 0.48, 0.45, "tu", -1.3),
}


def crag(biome: str, size: int, variant: int) -> Image.Image:
    (wide, high), style, chance = SIZES[size], STONE_STYLES[biome], Random(size * 10 + variant)
    keys = np.zeros((high, wide), np.uint8)
    rows = round(0.62 / style.girth)
    for row in range(rows):
        near, count = row / (rows - 1), 1 if row == 0 and rows == 2 else rows - (row + 1) % 2
        for index in range(count):
            radius = (
                wide
                * style.girth
                * chance.uniform(0.85, 1.05)
                * (1.35 - 0.5 * near if rows == 2 else 1)
            )
            place = (index + 0.5) / count + chance.uniform(-0.08, 0.08)
            x = min(max(wide * place, radius + 2), wide - radius - 2)
            y = high - 2 - radius * SQUASH - (1 - near) * wide * (0.12 if rows == 2 else 0.3)
            room = y - radius * SQUASH * style.taper - 4
            tall = room * (1 - 0.58 * near) * chance.uniform(0.55 if count > 1 else 0.9, 1)
            stone = _stone((wide, high), (x, y), radius, tall, style, chance)
            keys[pixels.grow(stone > 0) & (keys > 0)] = ord("a")
            keys = np.where(stone > 0, stone, keys)
    return pixels.to_image(np.where(pixels.grow(keys > 0) & (keys == 0), ord("1"), keys))


def _stone(
    size: tuple[int, int],
    foot: tuple[float, float],
    radius: float,
    tall: float,
    style: StoneStyle,
    chance: Random,
) -> Keys:
    """Draw three rings of corners, and join them by flat faces that are lit from the left."""
    start, tilt = chance.uniform(0, pi), chance.uniform(-1, 1) * style.tilt
    angles = [
        start + (corner + chance.uniform(-0.6, 0.6) * style.tilt) * pi / 3 for corner in range(6)
    ]

    def ring(share: float, rise: float) -> list[tuple[float, float]]:
        r = radius * share
        slack = 9 * style.tilt if 0 < rise < 1 else 0
        return [
            (
                foot[0] + r * cos(angle) + tilt * rise * 7,
                foot[1]
                + r * (sin(angle) * SQUASH + cos(angle) * tilt * rise)
                - tall * rise
                + chance.uniform(-slack, slack),
            )
            for angle in angles
        ]

    base, waist, top = ring(1, 0), ring(0.66 + style.taper / 3, 0.55), ring(style.taper, 1)
    image = Image.new("L", size)
    pen = ImageDraw.Draw(image)
    for a in sorted(range(6), key=lambda corner: sin(angles[corner] + pi / 6)):
        b, light = (a + 1) % 6, 1.5 - 1.45 * cos(angles[a] + pi / 6)
        for low, high, lift in ((base, waist, 0), (waist, top, 2 * (1 - style.taper))):
            pen.polygon((low[a], low[b], high[b], high[a]), ord("bcdde"[min(int(light + lift), 4)]))
    pen.polygon(top, ord("e"))
    pen.line([corner for corner in sorted(top) if corner[1] >= foot[1] - tall - 1][:3], ord("f"))
    keys = np.array(image)
    patch = np.s_[chance.randrange(150) :, chance.randrange(150) :]
    grain, drift = (
        noise(*figures)[patch][: size[1], : size[0]] for figures in ((9, 1.6, 0.6), (10, 2))
    )
    capped = (keys >= ord("e")) & (drift > style.capped)
    keys[(keys > 0) & (grain > 1.45)] -= 1
    keys[np.roll(capped, 2, 0) & (keys > 0)] = ord(style.cap[0])
    keys[capped] = ord(style.cap[1])
    return keys
