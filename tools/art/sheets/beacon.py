"""Paint the tower, dark and as each ending leaves it, and the world map's sea and cloud."""

from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from tools.art import light, pixels
from tools.art.pixels import Field, Keys
from tools.art.textures import SIZE, noise
from tools.art.vista import BAYER

WIDTH, HEIGHT = 320, 180
FLAME, SUN, WORDS_END = (236, 30), (286, 98), 162
Y, X = np.indices((HEIGHT, WIDTH))
GRACES = ((176, 151), (205, 166), (291, 157), (262, 171), (150, 168), (309, 172), (196, 139))


def sprites() -> dict[str, Image.Image]:
    return {
        "beacon_dark": _painting(False),
        "beacon_lit": _painting(True),
        "beacon_dawn": _dawn(),
        "beacon_lamps": _lamps(),
        "realm_sea": _sea(),
        "realm_cloud": _cloud(),
    }


def _noise(seed: int, across: float, down: float = 0, shape: tuple[int, int] = Y.shape) -> Field:
    y, x = np.indices(shape)
    return noise(seed, across, down)[y % SIZE, x % SIZE]


def _ramp(keys: str, level: Field, dither: float = 0.6) -> Keys:
    codes = np.frombuffer(keys.encode(), np.uint8)
    grain = BAYER[: level.shape[0], : level.shape[1]] * dither
    return np.asarray(codes[np.clip(level * len(keys) + grain, 0, len(keys) - 1).astype(int)])


def _painting(lit: bool) -> Image.Image:
    keys = _sky(lit)
    _ranges(keys, lit)
    _tower(keys, lit)
    _lowlands(keys, lit)
    if lit:
        _fire(keys)
    image = pixels.to_image(keys)
    for grace in GRACES if lit else GRACES[:1]:
        light.glow(image, grace, 9, "gold2", 0.9)
        height = 2 if lit else 0
        ImageDraw.Draw(image).line((*grace, grace[0], grace[1] - height), pixels.rgb("gold4"))
    return _shaded_for_words(image)


def _shaded_for_words(image: Image.Image) -> Image.Image:
    light.gradient(image, "void", (215, 205, 190, 150, 20, 0, 0, 0))
    return image


def _dawn() -> Image.Image:
    """The tower stays dark. The sun rises behind it, and smoke goes up from the villages."""
    away = np.hypot((X - SUN[0]) / 2.2, Y - SUN[1])
    cloud = _noise(21, 16, 2) + _noise(22, 4, 1) * 0.25 > 0.6
    level = 0.12 + (Y / 125) ** 2 * 0.36 + np.exp(-away / 42) * 0.55 + cloud * 0.1
    keys = _ramp("OPstzqIEw", level)
    keys[np.hypot(X - SUN[0], Y - SUN[1]) < 11] = ord("w")
    _ranges(keys, lit=True)
    _tower(keys, lit=False)
    _lowlands(keys, lit=True)
    image = pixels.to_image(keys)
    light.glow(image, SUN, 46, "gold3", 0.35)
    pen = ImageDraw.Draw(image)
    for x, y in GRACES:
        pen.rectangle((x - 3, y - 2, x + 3, y + 1), pixels.rgb("bone2"))
        pen.polygon((x - 4, y - 3, x, y - 6, x + 4, y - 3), pixels.rgb("blood2"))
        pen.line((x, y, x, y + 1), pixels.rgb("earth0"))
        pen.line((x + 2, y - 6, x + 3, y - 9, x + 2, y - 11, x + 4, y - 14), pixels.rgb("stone4"))
    for x, y in ((196, 48), (204, 42), (187, 55), (274, 36), (283, 43)):
        pen.line((x - 2, y - 1, x, y, x + 2, y - 1), pixels.rgb("ink"))
    return _shaded_for_words(image)


def _lamps() -> Image.Image:
    """The tower stays dark, and a string of small lamps follows every road."""
    keys = _sky(lit=False)
    _ranges(keys, lit=False)
    _tower(keys, lit=False)
    _lowlands(keys, lit=False)
    image = pixels.to_image(keys)
    main = [(int(_road(np.array(y))) + 3, y) for y in (114, 120, 127, 135, 144, 154, 165, 177)]
    sides = [
        (FLAME[0] + side * reach, round(143 + reach / 4 + np.sin(reach / 9 + side) * 4))
        for side in (-1, 1)
        for reach in range(16, 90, 11)
    ]
    for x, y in (*main, *sides):
        light.glow(image, (x, y - 2), 6 + (y - 110) // 6, "gold2", 0.75)
    pen = ImageDraw.Draw(image)
    for x, y in (*main, *sides):
        height = 2 + (y - 110) // 18
        pen.line((x, y, x, y - height), pixels.rgb("earth1"))
        pen.rectangle((x, y - height - 1, x + height // 4, y - height), pixels.rgb("gold4"))
    return _shaded_for_words(image)


def _road(y: NDArray[np.int64]) -> Field:
    """Give the column in which the road to the tower crosses a row."""
    return np.asarray(FLAME[0] + np.sin((y - 112) / 5.5) * (y - 110) * 0.2)


def _sky(lit: bool) -> Keys:
    away, bearing = np.hypot(X - FLAME[0], Y - FLAME[1]), np.arctan2(Y - FLAME[1], X - FLAME[0])
    cloud = _noise(21, 16, 2) + _noise(22, 4, 1) * 0.25
    rim = (cloud > 0.6) & (np.roll(cloud, 2, 0) <= 0.6)
    level = 0.08 + (Y / 130) ** 2 * 0.3 - (cloud > 0.6) * 0.07
    if lit:
        beams = np.clip(np.sin(bearing * 9 + 0.6) * 2, 0, 1) * np.exp(-away / 110) * 0.16
        level = level + np.exp(-away / 42) * 0.85 + beams + rim * np.exp(-away / 120) * 0.3
        keys = _ramp("12vxyzqDE", level + rim * 0.08)
    else:
        keys = _ramp("1NOPst", level + rim * 0.08 + 0.3 * np.exp(-((away / 90) ** 2)))
    stars = np.random.RandomState(7).random_sample(keys.shape)
    stars[X < WORDS_END] = 1  # Among words, stars would look like full stops and commas.
    keys[(stars < 0.006) & (level < 0.22) & (cloud < 0.6)] = ord("t")
    keys[(stars < 0.0015) & (level < 0.22) & (cloud < 0.6)] = ord("w")
    return keys


def _ridge(seed: int, base: float, size: float) -> Field:
    chance, line = np.random.RandomState(seed), np.full(WIDTH, base, float)
    for step in (46, 17, 6):
        knots = np.arange(0, WIDTH + step, step)
        line += np.interp(X[0], knots, chance.uniform(-1, 1, len(knots))) * size * step / 46
    return line


def _ranges(keys: Keys, lit: bool) -> None:
    far = _ridge(3, 112, 16)
    keys[far < Y] = _ramp("yxv" if lit else "sON", (Y - far) / 22)[far < Y]
    peak = 106 + np.clip(np.abs(X[0] - FLAME[0]) - 17, 0, None) ** 0.9 * 0.62 + _ridge(5, 0, 7)
    # The crag is wider than the tower's foot.
    crag = 108 + np.clip(np.abs(X[0] - FLAME[0]) - 23, 0, None) * 0.8
    peak = np.minimum(peak, crag + _ridge(6, 0, 2))
    gullies = _noise(23, 1.6, 4)[Y, (X + (X - FLAME[0]) * -(Y - 100) // 70) % WIDTH]
    level = 0.86 - (Y - 104) / 62 - np.abs(X - FLAME[0]) / 210 + gullies * 0.13
    keys[peak < Y] = _ramp("vxyzIM" if lit else "1NOstu", level, 0.3)[peak < Y]


def _tower(keys: Keys, lit: bool) -> None:
    x, shape = FLAME[0], Image.new("L", (WIDTH, HEIGHT))
    pen = ImageDraw.Draw(shape)
    for half, top in ((14, 90), (11, 66), (8, 42)):
        pen.rectangle((x - half, top, x + half, 111), 255)
        pen.rectangle((x - half - 2, top, x + half + 2, top + 2), 255)
        for tooth in range(x - half - 2, x + half + 2, 4):
            pen.rectangle((tooth, top - 2, tooth + 1, top), 255)
    pen.polygon((x - 7, 35, x + 7, 35, x + 3, 39, x + 3, 42, x - 3, 42, x - 3, 39), 255)
    for side in (-1, 1):
        pen.polygon((x + side * 14, 98, x + side * 20, 112, x + side * 14, 112), 255)
    solid = np.array(shape) > 0
    joints = (Y % 3 == 0) | ((X + Y // 3 * 2) % 5 == 0)
    level = 0.5 - (X - x) / 50 - joints * 0.14
    if lit:
        level = level + (70 - Y) / 260
    keys[solid] = _ramp("01vxy" if lit else "0112s", level, 0.2)[solid]
    keys[solid & ~np.roll(solid, 1, 0)] = ord("D" if lit else "t")
    for wx, wy in ((x, 50), (x - 5, 74), (x + 4, 78), (x - 8, 95), (x + 7, 95)):
        keys[wy : wy + 4, wx : wx + 2] = ord("D" if lit else "0")
    keys[103:112, x - 2 : x + 3] = keys[102, x - 1 : x + 2] = ord("C" if lit else "0")


def _fire(keys: Keys) -> None:
    rise = (35 - Y) / 26
    lean = np.sin(rise * 5) * 2.2 * rise
    heat = 1 - np.abs(X - FLAME[0] - lean) / 9 - np.clip(rise, 0, 2) ** 1.5 * 0.85
    heat = heat + _noise(24, 0.9, 2.5) * 0.13
    burning = (heat > 0.08) & (rise > 0)
    keys[burning] = _ramp("pqDEww", heat * 1.2, 0.2)[burning]


def _lowlands(keys: Keys, lit: bool) -> None:
    """Paint hills, with the marsh's water to the west and the kilns' glow to the east."""
    hills = _ridge(8, 146, 7)
    land = hills < Y
    level = 0.62 - (Y - hills) / 46 + _noise(25, 7, 1.2) * 0.09
    keys[land] = _ramp("1abcef" if lit else "001aab", level, 0.3)[land]
    mere = land & (_noise(26, 9, 1.1) - np.hypot((X - 172) / 30, (Y - 160) / 7) > -0.6)
    keys[mere] = _ramp("xyzq" if lit else "NNOP", 0.5 + _noise(27, 4, 0.5) * 0.25)[mere]
    cracks = np.abs(_noise(28, 5, 1.4)) < 0.09
    keys[land & cracks & (np.hypot((X - 300) / 28, (Y - 163) / 10) < 1)] = ord("o")
    keys[(Y > 111) & (np.abs(X - _road(Y)) < 0.7 + (Y - 112) / 36)] = ord("l" if lit else "3")
    chance = Random(4)
    for _ in range(70):
        x = chance.randrange(WIDTH)
        foot, tall = int(hills[x]) + chance.randrange(1, 5), chance.randrange(5, 11)
        if abs(x - FLAME[0]) > 14:
            fir = (foot >= Y) & (np.abs(X - x) * 3 <= Y - foot + tall - Y % 2)
            keys[fir] = ord("1" if lit else "0")


def _sea() -> Image.Image:
    """Paint the dark country between the regions, and the sea around it."""
    shape = (192, 216)
    y, x = np.indices(shape)
    spread = np.hypot((x - 108) / 118, (y - 98) / 104)
    height = 1 - spread + _noise(31, 7, shape=shape) * 0.07 + _noise(32, 2, shape=shape) * 0.015
    keys = _ramp("1NNO", 0.75 + (height - 0.1) * 2.2, 0.5)
    land = height > 0.1
    relief = _noise(33, 3.5, shape=shape)
    keys[land] = _ramp("1hhi", 0.45 + (relief - np.roll(relief, (1, 1), (0, 1))) * 0.9)[land]
    keys[pixels.grow(land) & ~land] = ord("P")
    keys[land & pixels.grow(~land)] = ord("j")
    return pixels.to_image(keys)


def _cloud() -> Image.Image:
    shape = (48, 72)
    y, x = np.indices(shape)
    keys, chance = np.zeros(shape, np.uint8), Random(2)
    puffs = [(chance.uniform(14, 58), chance.uniform(14, 36)) for _ in range(22)]
    for across, down in sorted(puffs, key=lambda puff: puff[1]):
        radius = 13 - abs(across - 36) / 5 - chance.uniform(0, 3)
        puff = np.hypot(x - across, (y - down) * 1.35) < radius
        keys[puff] = _ramp("2345", 0.5 - (y - down + (x - across) * 0.3) / radius * 0.55)[puff]
    return pixels.to_image(keys)
