"""Draw the things that move on the ground, each in a loop of four frames."""

from math import pi, sin

import numpy as np
from PIL import Image

from tools.art import pixels
from tools.art.pixels import Keys

# A tongue of flame has the x and y of its foot, half its width, and its height.
Tongue = tuple[float, float, float, float]
POOL = 44  # A spill of mire is this many pixels wide and high.


def blaze(frame: int) -> Image.Image:
    tongues = (
        (12, 24, 4.5, 19),
        (24, 25, 4.5, 16),
        (18, 33, 7, 27),
        (7, 36, 4, 13),
        (29, 37, 4, 15),
    )
    return pixels.to_image(_flames((36, 42), tongues, frame))


def spill_fire(frame: int) -> Image.Image:
    tongues = (
        (10, 14, 3.5, 12),
        (23, 15, 3.5, 11),
        (16, 23, 5, 17),
        (6, 27, 3.5, 11),
        (26, 27, 3.5, 12),
    )
    bed = _drawn("32x32", "ball 1hm 16 21 15 10", "ball mnno 16 22 11 6")
    bed.alpha_composite(pixels.to_image(_flames((32, 32), tongues, frame)))
    return bed


def bubbles(frame: int) -> Image.Image:
    return _drawn("32x32", *_bubble(11, 13, frame), *_bubble(21, 22, (frame + 2) % 4))


def spill_mire(frame: int) -> Image.Image:
    """The spill is a little wider than its cell, so that neighbours join into one pool."""
    pool = pixels.to_image(_puddle(18.6, "x"))
    swirls = ("line y 9 27 12 29 17 28", "line y 22 13 26 11 29 12", "line y 30 31 33 30")
    deeps = ("ball v 25 31 6 1.6", "ball v 13 11 5 1.4", "ball v 31 19 3 1")
    surface = (*deeps, *swirls, *_bubble(14, 18, frame), *_bubble(26, 23, (frame + 2) % 4))
    pool.alpha_composite(_drawn(f"{POOL}x{POOL}", *surface))
    return pool


def mire_bank() -> Image.Image:
    """The bank goes under every cell of a pool, so it shows only round the whole pool."""
    bank = pixels.to_image(_puddle(20.4, "V"))
    bank.alpha_composite(pixels.to_image(_puddle(19.6, "v")))
    return bank


def _puddle(radius: float, key: str) -> Keys:
    ys, xs = np.indices((POOL, POOL)) + 0.5 - POOL / 2
    ripple = 0.5 * (np.sin(xs * pi / 6 + 1) + np.sin(ys * pi / 7))
    is_wet = (np.abs(xs) ** 3.4 + np.abs(ys) ** 3.4) ** (1 / 3.4) < radius + ripple
    return np.where(is_wet, ord(key), 0).astype(np.uint8)


def fumes(frame: int) -> Image.Image:
    puffs = []
    for puff in range(3):
        age = (puff + frame / 4) / 3
        x, radius = 16 + age * 5 + sin(age * 7) * 2, 2 + 4.5 * sin(age * 2.6)
        puffs.append(
            f"ball {'op5' if age < 0.15 else '456'} {x} {30 - age * 25} {radius} {radius * 0.8}"
        )
    image = _drawn("32x48", *puffs)
    image.putalpha(image.getchannel("A").point([level * 130 // 255 for level in range(256)]))
    return image


def firefly() -> Image.Image:
    image = Image.new("RGBA", (7, 7), pixels.rgba("vigour1", 0))
    for x, y in np.ndindex(7, 7):
        alpha = {1: 210, 2: 100, 4: 60, 5: 45, 8: 20, 9: 20, 10: 14}.get(
            (x - 3) ** 2 + (y - 3) ** 2, 0
        )
        image.putpixel((x, y), pixels.rgba("vigour1", alpha))
    image.putpixel((3, 3), pixels.rgba("gold4"))
    return image


def _drawn(size: str, *commands: str) -> Image.Image:
    return pixels.parse("\n".join((f"sprite it {size}", "outline none", *commands)))["it"]


def _bubble(x: int, y: int, age: int) -> list[str]:
    if age == 3:  # The bubble bursts.
        drops = ((-5, -3), (5, -4), (-2, -7), (2, -8), (0, -4))
        ring = [f"ball V {x} {y} 5 2.5", f"ball v {x} {y} 3.6 1.5"]
        return ring + [f"rect W {x + dx} {y + dy} 1 2" for dx, dy in drops]
    radius = 1.6 + age * 1.2
    dome = f"ball cVVW {x} {y - age} {radius} {radius * 0.9}"
    return [f"ball v {x} {y + 1} {radius + 1.5} {radius * 0.6}", dome]


def _flames(size: tuple[int, int], tongues: tuple[Tongue, ...], frame: int) -> Keys:
    ys, xs = np.indices(size[::-1]) + 0.5
    keys = np.zeros(size[::-1], np.uint8)
    for index, (x, y, half, tall) in enumerate(tongues):
        phase = frame * pi / 2 + index * 2.1
        rise = (y - ys) / (tall * (0.88 + 0.14 * sin(phase)))
        aside = np.abs(xs - x - np.sin(rise * 6 - phase) * rise * half * 0.45) / half
        heat = 1 - np.where(
            rise > 0.1, aside + (rise - 0.1) / 0.9, np.hypot(aside, (rise - 0.1) * 4)
        )
        tones = np.frombuffer(b"opqDE", np.uint8)[np.digitize(heat, (0.14, 0.32, 0.5, 0.72))]
        keys = np.where(heat > 0, tones, keys)
    return keys
