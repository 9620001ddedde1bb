"""The small shapes of light that show a piece at work. Any of them can have any colour."""

from collections.abc import Callable, Iterator
from functools import partial
from math import cos, pi, sin, tau

from PIL import Image, ImageDraw, ImageFilter

from game.ui.graphics.atlas import Picture
from game.ui.graphics.geometry import Point
from game.ui.graphics.sprites import rgb
from game.ui.overworld.looks import Flare

FRAMES, SIDE = 6, 64

# A shape is a few lines through points round (0, 0), at a time that runs from 0 to 1.
Lines = Iterator[list[Point]]


def flare_frames(flare: Flare, colour: str) -> tuple[Picture, ...]:
    keys = [(flare, colour, frame) for frame in range(FRAMES)]
    return tuple(Picture(key, partial(_draw, *key)) for key in keys)


def _draw(flare: Flare, colour: str, frame: int) -> Image.Image:
    """It begins thick, with a white core, and ends thin."""
    image, time = Image.new("RGBA", (SIDE, SIDE)), (frame + 1) / FRAMES
    pen = ImageDraw.Draw(image)
    for line in SHAPES[flare](time):
        points = [(round(x + SIDE / 2), round(y + SIDE / 2)) for x, y in line]
        pen.line(points, rgb(colour), 3 if time < 0.7 else 1)
        if time <= 0.5:
            pen.line(points, rgb("white"))
    edged = Image.new("RGBA", image.size)
    edged.paste((*rgb("void"), 130), mask=image.getchannel("A").filter(ImageFilter.MaxFilter(3)))
    return Image.alpha_composite(edged, image)


def _at(angle: float, radius: float) -> Point:
    return cos(angle) * radius, sin(angle) * radius


def _arc(radius: float, start: float, end: float) -> list[Point]:
    return [_at(start + (end - start) * step / 20, radius) for step in range(21)]


def _spokes(count: int) -> list[float]:
    return [tau * (index + 0.5) / count for index in range(count)]


def _ring(time: float) -> Lines:
    yield _arc(8 + 20 * time, 0, tau)


def _ripples(time: float) -> Lines:
    for radius in (4 + 14 * time, 12 + 17 * time):
        yield [(x, 9 + y / 2) for x, y in _arc(radius, 0, tau)]


def _peal(time: float) -> Lines:
    for radius in (8 + 10 * time, 15 + 14 * time):
        yield _arc(radius, -0.6, 0.6)
        yield _arc(radius, pi - 0.6, pi + 0.6)


def _sparks(time: float) -> Lines:
    for angle in _spokes(8):
        yield [_at(angle, 4 + 21 * time), _at(angle, 13 + 16 * time)]


def _pull(time: float) -> Lines:
    for angle in _spokes(6):
        far = 28 - 17 * time
        yield [_at(angle - 5 / far, far), _at(angle, far - 6), _at(angle + 5 / far, far)]


def _push(time: float) -> Lines:
    for angle in _spokes(6):
        far = 10 + 14 * time
        yield [_at(angle - 4 / far, far), _at(angle, far + 4), _at(angle + 4 / far, far)]


def _swirl(time: float) -> Lines:
    for angle in _spokes(3):
        yield [_at(angle + 4 * time + step / 6, 12 + 6 * time + step) for step in range(9)]


def _crescent(time: float) -> Lines:
    yield _arc(21, -2.8 + 3 * time, -1.2 + 3.6 * time)


def _cross(time: float) -> Lines:
    start, end = -20 + 30 * max(time - 0.5, 0), -20 + 40 * min(time * 2, 1)
    yield [(start, start), (end, end)]
    yield [(-start, start), (-end, end)]


def _shield(time: float) -> Lines:
    radius = 27 - 12 * min(time, 0.6)
    yield [_at(tau * (corner + 0.5) / 6, radius) for corner in range(7)]


def _target(time: float) -> Lines:
    radius = 25 - 14 * min(time, 0.7)
    yield _arc(radius, 0, tau)
    for quarter in range(4):
        yield [_at(quarter * pi / 2, radius - 5), _at(quarter * pi / 2, radius + 5)]


def _rise(time: float) -> Lines:
    for x, y in ((-15, 12), (-8, 18), (0, 8), (8, 16), (15, 10)):
        yield [(x, y - 28 * time), (x, y - 28 * time - 6)]


def _fall(time: float) -> Lines:
    for line in _rise(1 - time):
        yield [(x, y - 4) for x, y in line]


def _spikes(time: float) -> Lines:
    for x, height in ((-13, 14), (0, 24), (13, 17)):
        yield [(x - 4, 13), (x, 13 - height * sin(time * 2.4)), (x + 4, 13)]


SHAPES: dict[Flare, Callable[[float], Lines]] = {
    "ring": _ring,
    "ripples": _ripples,
    "peal": _peal,
    "sparks": _sparks,
    "pull": _pull,
    "push": _push,
    "swirl": _swirl,
    "crescent": _crescent,
    "cross": _cross,
    "shield": _shield,
    "target": _target,
    "rise": _rise,
    "fall": _fall,
    "spikes": _spikes,
}
