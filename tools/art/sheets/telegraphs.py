"""Draw the marks that lure a charge, and the bursts and missiles of attacks as they fall."""

from collections.abc import Callable
from math import cos, sin, tau
from random import Random

import numpy as np
from PIL import Image, ImageDraw

from tools.art import pixels
from tools.art.pixels import rgba

SIDE, FRAMES, BEARINGS = 40, 4, 16
RAMPS = {  # The colours run from dark to light.
    "dust": ("earth1", "earth3", "earth4", "bone2"),
    "fire": ("blood2", "blood3", "gold2", "gold4"),
    "bile": ("dusk1", "dusk2", "vigour0", "vigour1"),
    "water": ("water2", "water3", "spirit1", "white"),
    "ice": ("spirit0", "spirit1", "spirit2", "white"),
    "spirit": ("dusk2", "spirit0", "spirit1", "spirit2"),
    "toll": ("gold0", "gold1", "gold3", "gold4"),
    "blade": ("steel0", "steel1", "steel2", "white"),
    "mend": ("grass2", "vigour0", "vigour1", "white"),
}
Ramp = tuple[str, str, str, str]
Pen = ImageDraw.ImageDraw


def sprites() -> dict[str, Image.Image]:
    found = {"lure": _lure(long=False), "lure_long": _lure(long=True), **_missiles()}
    drawings: dict[str, Callable[[Pen, Ramp, int], None]] = {
        "dust": _puffs, "fire": _flames, "bile": _splash, "water": _splash, "ice": _shards,
        "spirit": _sparks, "toll": _rings, "blade": _cut, "mend": _sparks,
    }  # fmt: skip
    for frame in range(FRAMES):
        for name, draw in drawings.items():
            image = found[f"burst_{name}_{frame}"] = Image.new("RGBA", (SIDE, SIDE))
            draw(ImageDraw.Draw(image), RAMPS[name], frame)
    return found | {f"compass_{way}": _compass(way) for way in range(BEARINGS)}


def _lure(long: bool) -> Image.Image:
    """Mark where to stand to draw a charge: a hoofprint in a ring, or a sun for a long run."""
    image = Image.new("RGBA", (32, 32))
    pen = ImageDraw.Draw(image)
    if long:
        rays = [(n * tau / 24, 12 if n % 2 else 16) for n in range(24)]
        sun = [(15.5 + cos(angle) * far, 15.5 + sin(angle) * far) for angle, far in rays]
        pen.polygon(sun, rgba("gold3"), rgba("ink"))
        pen.ellipse((5, 5, 26, 26), rgba("gold0"))
    else:
        pen.ellipse((4, 4, 27, 27), rgba("water0", 190), rgba("ink"))
        pen.ellipse((5, 5, 26, 26), None, rgba("spirit1"), 1)
    toe = ((14, 8), (11, 12), (9, 18), (10, 22), (13, 23), (14, 21))
    for points in (toe, [(31 - x, y) for x, y in toe]):
        pen.polygon(points, rgba("white"))
    return image


def _disc(pen: Pen, x: float, y: float, radius: float, colour: str) -> None:
    if radius >= 0.5:
        box = [round(edge) for edge in (x - radius, y - radius, x + radius, y + radius)]
        pen.ellipse(box, rgba(colour))


def _puffs(pen: Pen, ramp: Ramp, frame: int) -> None:
    """Draw lit clouds that roll outward, with chips of stone thrown over them."""
    chance = Random(1)
    for puff in range(7):
        angle, far = puff * tau / 7 + chance.random(), (4, 8, 11, 13)[frame]
        x, y = 20 + cos(angle) * far, 23 + sin(angle) * far * 0.6 - frame
        radius = (4.5, 6, 4.2, 2)[frame] * chance.uniform(0.75, 1.1)
        for shade, colour in enumerate(ramp[1:]):
            _disc(pen, x - shade * 0.8, y - shade, radius - shade * 1.3, colour)
    for _ in range(6):
        x = 20 + chance.uniform(-4.5, 4.5) * (frame + 1)
        y = 20 - chance.uniform(0.6, 1) * (6, 13, 16, 13)[frame]
        pen.rectangle((x, y, x + 1, y + 1), rgba(ramp[0]))


def _flames(pen: Pen, ramp: Ramp, frame: int) -> None:
    for shade, colour in enumerate(ramp[: 4 - frame // 3]):
        for x, tall in ((10, 0.65), (30, 0.7), (20, 1), (15, 0.5), (26, 0.45)):
            foot, wide = 31 - (0, 0, 4, 12)[frame], (5, 7, 5.5, 3.4)[frame] - shade * 1.4
            top = foot - tall * ((16, 30, 26, 15)[frame] - shade * 5)
            if wide > 0.6:
                _disc(pen, x, foot - 2, wide, colour)
                lean = sin(x + frame * 2) * 3
                pen.polygon(
                    ((x - wide, foot - 3), (x + lean, top), (x + wide, foot - 3)), rgba(colour)
                )


def _splash(pen: Pen, ramp: Ramp, frame: int) -> None:
    wide = (8, 13, 16, 17)[frame]
    pool = (20 - wide, 26 - wide // 2, 20 + wide, 26 + wide // 2)
    pen.ellipse(pool, rgba(ramp[1], 220 - frame * 60), rgba(ramp[2]), 2 - frame // 2)
    chance = Random(2)
    for drop in range(9):
        x = 20 + (drop - 4) * (1.4, 2.6, 3.5, 4)[frame]
        y = 25 - chance.uniform(0.4, 1) * (11, 21, 19, 9)[frame]
        radius = (2.6, 2.6, 1.8, 1)[frame]
        _disc(pen, x, y, radius, ramp[2])
        _disc(pen, x - 0.6, y - 0.8, radius - 1.3, ramp[3])


def _shards(pen: Pen, ramp: Ramp, frame: int) -> None:
    """Draw spikes that stab up from the ground, and then shatter."""
    for x, foot, tall, lean in (
        (20, 27, 26, 0),
        (11, 31, 17, -5),
        (29, 31, 19, 5),
        (19, 35, 12, 1),
    ):
        top = foot - tall * (0.5, 1, 0.9, 0.7)[frame]
        if frame == FRAMES - 1:
            for dx, y in ((lean, top), (-3, foot - 3), (4, (top + foot) / 2)):
                pen.regular_polygon((x + dx, y, 2), 4, 45, rgba(ramp[2]))
            continue
        tip = (x + lean, top)
        pen.polygon(((x - 4, foot), tip, (x + 4, foot)), rgba(ramp[1]), rgba(ramp[0]))
        pen.polygon(((x - 3, foot - 1), tip, (x, foot - 1)), rgba(ramp[3 - frame // 2]))


def _sparks(pen: Pen, ramp: Ramp, frame: int) -> None:
    for x, y, size in ((20, 22, 9), (9, 27, 4), (31, 25, 5), (13, 15, 3), (28, 14, 3)):
        y, arm = y - frame * 3, size * (0.6, 1, 0.7, 0.35)[frame]
        _disc(pen, x, y, arm / 2, ramp[1])
        pen.line((x - arm, y, x + arm, y), rgba(ramp[2]))
        pen.line((x, y - arm, x, y + arm), rgba(ramp[2]))
        _disc(pen, x, y, arm / 4, ramp[3])


def _rings(pen: Pen, ramp: Ramp, frame: int) -> None:
    for radius, colour in (((7, 12, 16, 18)[frame], ramp[3 - frame // 2]), (frame * 4, ramp[2])):
        box = (20 - radius, 21 - radius * 0.75, 20 + radius, 21 + radius * 0.75)
        pen.ellipse(box, None, rgba(colour), (4, 3, 2, 1)[frame])


def _cut(pen: Pen, ramp: Ramp, frame: int) -> None:
    """Draw a crescent that grows longer, and thins from its tail."""
    start, end = ((0, 0.55), (0, 1), (0.3, 1), (0.7, 1))[frame]
    for depth, colour in zip((7, 5, 3), ramp[1:], strict=True):
        along = np.linspace(start, end, 12)
        edge = [
            (4 + 32 * t + 6 * sin(t * tau / 2), 5 + 30 * t - 6 * sin(t * tau / 2)) for t in along
        ]
        swell = np.sin(np.linspace(0, tau / 2, 12)) * depth * (0.7, 0.9, 0.6, 0.3)[frame]
        inner = [(x - by, y + by) for (x, y), by in zip(edge, swell, strict=True)]
        pen.polygon(edge + inner[::-1], rgba(colour))


def _missiles() -> dict[str, Image.Image]:
    """Missiles point east. The game turns them as they fly."""
    found = {}
    for name, tail in (("arrow", 3), ("dart", 11)):
        image = found[f"missile_{name}"] = Image.new("RGBA", (28, 28))
        pen = ImageDraw.Draw(image)
        pen.line((tail, 14, 22, 14), rgba("ink"), 3)
        pen.polygon(((20, 11), (26, 14), (20, 17)), rgba("white"), rgba("steel1"))
        pen.polygon(((tail - 1, 11), (tail + 5, 14), (tail - 1, 17)), rgba("blood3"))
        pen.line((tail, 14, 21, 14), rgba("bone3"))
    for name, size in (("dust", 9), ("fire", 6), ("bile", 6), ("spirit", 6), ("ice", 5)):
        image = found[f"missile_{name}"] = Image.new("RGBA", (36, 36))
        pen, ramp = ImageDraw.Draw(image), RAMPS[name]
        if name == "dust":
            ramp = ("ink", "stone1", "stone3", "stone4")
        else:
            pen.polygon(((1, 18), (20, 13), (20, 23)), rgba(ramp[1], 190))
        for shade, colour in enumerate(ramp):
            _disc(pen, 22 + shade / 2, 18 - shade / 2, size * (1, 0.87, 0.62, 0.3)[shade], colour)
    return found


def _compass(way: int) -> Image.Image:
    """Draw an arrowhead, turned clockwise from east."""
    angle = way * tau / BEARINGS
    corners = [
        (8 + x * cos(angle) - y * sin(angle), 8 + x * sin(angle) + y * cos(angle))
        for x, y in ((6, 0), (-4, 4.6), (-1.6, 0), (-4, -4.6))
    ]
    image = Image.new("RGBA", (17, 17))
    ImageDraw.Draw(image).polygon([(round(x), round(y)) for x, y in corners], rgba("gold3"))
    data = np.array(image)
    shape = data[..., 3] > 0
    data[pixels.grow(shape) & ~shape] = rgba("ink")
    return Image.fromarray(data)
