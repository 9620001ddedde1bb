"""Draw the grounds that spread over several cells in play, such as ice.

A patch is drawn in corner pieces. Each piece is centred on a point where four cells meet, and is
chosen by which of those cells belong to the patch. Fifteen pieces make any shape.
"""

from collections.abc import Callable

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from game.ui.terrain.sizes import TILE
from tools.art import pixels, textures
from tools.art.pixels import Field, Keys, Mask

# A painter colours the inside of a shape, and its rim. The shape is 2 x 2 cells large.
Painter = Callable[[Mask], Keys]
ROUNDING = 8  # A corner is rounded over this many pixels.


def sprites(ground: str) -> dict[str, Image.Image]:
    """Return the ground as one cell alone, and as corner pieces."""
    paint, half = PAINTERS[ground], TILE // 2
    middle = np.s_[half:-half, half:-half]
    found = {f"ground_{ground}": paint(_one_cell())[middle]}
    for corners in range(1, 16):
        found[f"ground_{ground}_corner_{corners}"] = paint(_shape(corners))[middle]
    return {name: pixels.to_image(keys) for name, keys in found.items()}


def _shape(corners: int) -> Mask:
    """The bits 1, 2, 4 and 8 stand for the cells to the north-west, north-east, and so on."""
    cells = (corners & np.array([[1, 2], [4, 8]])) > 0
    square = np.pad(np.kron(cells, np.ones((TILE, TILE))), ROUNDING, "edge")
    side = 2 * ROUNDING + 1
    blurred = sliding_window_view(square, (side, side)).mean(axis=(2, 3))
    # A level under one half lets the patch reach past its cells, to hide what was there.
    return np.asarray(blurred > 0.3 + 0.055 * _noise(7, 2.2))


def _one_cell() -> Mask:
    ys, xs = np.abs(np.indices((2 * TILE, 2 * TILE)) + 0.5 - TILE)
    return np.asarray((np.maximum(xs, ys) < TILE / 2) & (xs + ys < TILE - 3))


def _noise(seed: int, grain_x: float, grain_y: float = 0) -> Field:
    """This noise repeats with every cell, so any two pieces join."""
    step = textures.SIZE // TILE
    return np.tile(textures.noise(seed, grain_x * step, grain_y * step)[::step, ::step], (2, 2))


def _filled(key: str) -> Keys:
    return np.full((2 * TILE, 2 * TILE), ord(key), np.uint8)


def _stamp(keys: Keys, pattern: str, *places: tuple[int, int]) -> None:
    """Paint rows of keys, separated by "/", at the same places in every cell."""
    for x, y in places:
        for dy, row in enumerate(pattern.split("/")):
            for dx, key in enumerate(row):
                if key != ".":
                    keys[(y + dy) % TILE :: TILE, (x + dx) % TILE :: TILE] = ord(key)


def _edged(keys: Keys, shape: Mask, rims: str, north: str = "", south: str = "") -> Keys:
    """Cut out the shape. Each string lists the colours of an edge, from the outside inwards."""
    inner, rings = shape, []
    for key in rims:
        ring = inner & pixels.grow(~inner)
        rings.append((ring, key))
        inner = inner & ~ring
    for colours, way in ((north, 1), (south, -1)):
        for depth in range(len(colours), 0, -1):
            keys[~np.roll(inner, depth * way, 0)] = ord(colours[depth - 1])
    for ring, key in rings:
        keys[ring] = ord(key)
    keys[~shape] = 0
    return keys


def _ice(shape: Mask) -> Keys:
    keys = _filled("T")
    _stamp(keys, "......UU/.....UU/....UU/...Uw/..UU/.UU/UU", (22, 21))
    _stamp(keys, "....U/...U/..U/.U/U", (28, 23), (6, 6))
    _stamp(keys, "..U/.U/U", (11, 7), (8, 25))
    _stamp(keys, "u", (24, 8), (26, 10), (4, 20), (15, 15))
    return _edged(keys, shape, "sU", north="w", south="SS")


def _thin_ice(shape: Mask) -> Keys:
    """The water darkens it, and hairline cracks run through it."""
    keys = _filled("S")
    step = textures.SIZE // TILE
    borders = np.tile(textures.cells(3, 2, 2).border[::step, ::step], (2, 2))
    keys[borders < 0.06] = ord("t")
    _stamp(keys, "......T/.....TT/....UT/...UU/..TU/.TT/T", (22, 21))
    _stamp(keys, "...T/..T/.T/T", (28, 23), (6, 6))
    _stamp(keys, "T", (24, 8), (26, 10), (8, 23))
    return _edged(keys, shape, "UT")


def _pit(shape: Mask) -> Keys:
    keys = _edged(_filled("0"), shape, "iK1", north="kjjjiiihhh11")
    clefts = _noise(14, 0.8, 5) > 0.7
    lit = keys.copy()
    for light, dark in ("kj", "ji", "ih", "h1", "10"):
        keys[clefts & (lit == ord(light)) & ~pixels.grow(~shape)] = ord(dark)
    keys[(lit == ord("K")) & (_noise(15, 1) > 0.3)] = ord("J")
    return keys


def _ash(shape: Mask) -> Keys:
    """It is soot, with burnt stubble and a few embers."""
    keys = _filled("3")
    grain = _noise(17, 0.4)
    drifts = _noise(16, 3, 1.2) + 0.8 * grain
    keys[drifts > 0.9] = ord("4")
    keys[drifts < -1.2] = ord("2")
    _stamp(keys, "..6../6.0../0.0.5/0.0.0/.101.", (20, 19), (4, 7))
    _stamp(keys, "..5/5.0/0.0/101", (8, 24), (24, 4))
    _stamp(keys, "6", (13, 4), (28, 28), (2, 19), (18, 13), (15, 28))
    _stamp(keys, "pn", (12, 18))
    _stamp(keys, "o", (29, 14))
    return _edged(keys, shape & ~(pixels.grow(~shape) & (grain > 0)), "h2")


def _rubble(shape: Mask) -> Keys:
    keys = _filled("3")
    keys[_noise(18, 1.2, 0.8) > 0.1] = ord("4")
    _stamp(keys, ".776./76665/55443/.222.", (20, 21), (5, 4), (27, 9))
    _stamp(keys, "..77776/7776666/6666654/554443./.2222..", (5, 20), (14, 10), (23, 29))
    _stamp(keys, "76/54/22", (14, 28), (29, 19), (17, 2), (6, 13))
    return _edged(keys, shape, "3")


def _puddle(shape: Mask) -> Keys:
    keys = _filled("P")
    _stamp(keys, "QQQQ/...QQQQQ", (20, 22), (3, 8))
    _stamp(keys, "QRRQ", (6, 26), (23, 6))
    _stamp(keys, ".55./5443/QQQQ", (11, 18))
    return _edged(keys, shape, "iQ", north="O")


def _deep_water(shape: Mask) -> Keys:
    keys = _filled("O")
    keys[_noise(20, 4, 0.9) > 1] = ord("N")
    _stamp(keys, "...PP.../.PP..PP./P......P", (3, 7))
    _stamp(keys, "...QQ..../.PQ..QP../P......PP", (20, 23))
    return _edged(keys, shape, "RP", north="NN")


PAINTERS: dict[str, Painter] = {
    "ice": _ice,
    "thin_ice": _thin_ice,
    "pit": _pit,
    "ash": _ash,
    "rubble": _rubble,
    "puddle": _puddle,
    "deep_water": _deep_water,
}
