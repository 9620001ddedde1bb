"""Draw each biome's seamless textures for plain ground, masonry and the special grounds."""

import numpy as np

from tools.art.pixels import Field, Keys, Mask
from tools.art.textures import cells, masonry, mossy, noise, plain, scatter, sheet

PLAIN_RAMPS = {"grass": "cde", "lush": "bcd", "dry": "def"}


def sheets(biome: str) -> dict[str, Keys]:
    ground = {"sallowmere": _sedge, "cinderfell": _ash, "pale_reach": _snow}.get(biome)
    found = {
        name: ground(100 + 30 * index, ramp) if ground else sheet(name)
        for index, (name, ramp) in enumerate(PLAIN_RAMPS.items())
    }
    found |= {name: sheet(name) for name in ("soil", "wind", "water")}
    found["wall_top"], found["wall_face"] = walls(biome)
    return found | {
        "road": _trodden() if biome == "pale_reach" else sheet("dirt"),
        "depths": _depths(),
        "mire": _mire(),
        "paving": _paving(biome),
        "hallowed": _hallowed(),
        "scorch": _scorch(),
        "drift": _drift(),
        "face": _face(),
        "abyss": _lava() if biome == "cinderfell" else _far_below(),
    }


def _toned(field: Field, ramp: str, steps: tuple[float, ...]) -> Keys:
    return np.frombuffer(ramp.encode(), np.uint8)[np.digitize(field, steps)]


def _crests(field: Field, level: float) -> tuple[Mask, Mask]:
    """Return the upper and the lower outline of the places where a field is high."""
    high = field > level
    return high & ~np.roll(high, 1, 0), high & ~np.roll(high, -1, 0)


def _sedge(seed: int, ramp: str) -> Keys:
    dark, base, light = list(ramp)
    keys, tone = plain(base), str.maketrans("-+", dark + light)
    wet = noise(seed, 4, 1.8) + noise(seed + 1, 1.2, 0.6) * 0.35
    keys[wet > 1.25] = ord(dark)
    keys[np.roll(_crests(wet, 1.25)[1], 1, 0)] = ord(light)
    scatter(keys, seed, 420, "+.../.+.+/.+.+/.---".translate(tone), 0.5)
    scatter(keys, seed + 10, 360, ".++./+++-/.--.".translate(tone), 0.9)
    scatter(keys, seed + 11, 160, "-.-/.-.".translate(tone))
    return keys


def _ash(seed: int, ramp: str) -> Keys:
    dark, base, light = list(ramp)
    keys, tone = plain(base), str.maketrans("-+", dark + light)
    baked = noise(seed, 9, 7) > (-0.4 if dark == "b" else 0.6)
    cracks = (cells(seed, 15, 22).border < 0.075) & baked
    keys[np.roll(cracks, 1, 0)] = ord(light)
    keys[cracks] = ord("a" if dark == "b" else dark)
    keys[_crests(noise(seed + 1, 7, 1.8), 0.9)[0] & ~baked] = ord(light)
    keys[_crests(noise(seed + 1, 7, 1.8), 0.9)[1] & ~baked] = ord(dark)
    scatter(keys, seed, 330, "+/-".translate(tone), 0.2)
    scatter(keys, seed + 10, 260, "--".translate(tone), 0.2)
    return keys


def _snow(seed: int, ramp: str) -> Keys:
    dark, base, light = list(ramp)
    keys, swell = plain(base), noise(seed, 9, 2.2)
    lit, shaded = _crests(swell, 0.85)
    keys[lit & (noise(seed + 1, 3) > -0.5)] = ord(light)
    keys[(shaded | np.roll(shaded, 1, 0)) & (noise(seed + 2, 3) > -0.7)] = ord(dark)
    scatter(keys, seed, 200, light * 2, 0.3)
    scatter(keys, seed + 10, 150, dark * 2, 0.5)
    scatter(keys, seed + 11, 50, "f")
    return keys


def _trodden() -> Keys:
    keys = plain("J")
    keys[noise(200, 4, 1.3) > 1.2] = ord("k")
    scatter(keys, 200, 330, "jj.../kk.../...jj/...kk")
    scatter(keys, 202, 50, ".ll./lkkj/.ii.")
    return keys


def walls(biome: str) -> tuple[Keys, Keys]:
    if biome == "sallowmere":  # The wall is rubble, half covered in moss.
        caps = _cobbles(20, 24, 32, "4567", "4")
        face = _cobbles(21, 26, 40, "2345", "2")
        return mossy(caps, 70, "4", "def", 0.75), mossy(face, 80, "2", "bcd", 0.8)
    if biome == "cinderfell":  # The wall is sooty kiln brick.
        caps = masonry(22, 4, (7, 8, 10), "4", ("667", "666", "556", "667", "567"))
        face = masonry(23, 4, (7, 8, 10), "1", ("445", "344", "334", "344"))
        face[(face == ord("1")) & (noise(24, 4) > 0.9)] = ord("n")
        return mossy(caps, 70, "4", "345", 1.6), face
    if biome == "pale_reach":  # The wall is large cut blocks under snow.
        caps = masonry(25, 16, (16, 22, 28), "5", ("566", "667", "666"))
        face = masonry(26, 10, (14, 18, 24), "1", ("234", "334", "233"))
        caps[noise(70, 5, 3) > 0] = ord("7")
        caps[np.roll(_crests(noise(70, 5, 3), 0)[1], 1, 0)] = ord("f")
        return caps, face
    return sheet("wall_top"), sheet("wall_face")


def _cobbles(seed: int, columns: int, rows: int, ramp: str, mortar: str) -> Keys:
    """`ramp` holds the colours of a stone's shaded edge, its two faces and its lit edge."""
    stones = cells(seed, columns, rows, 0.7)
    keys, joints = _toned(stones.roll, ramp[1:3], (0.3,)), stones.border < columns / 220
    keys[np.roll(joints, 1, 0) & (stones.roll > 0.45)] = ord(ramp[3])
    keys[np.roll(joints, -1, 0) & (stones.roll < 0.3)] = ord(ramp[0])
    keys[joints] = ord(mortar)
    return keys


def _paving(biome: str) -> Keys:
    """These stones are irregular, so that they differ from the straight rows of the safe floor."""
    keys = _cobbles(30, 14, 18, "3445", "3")
    scatter(keys, 400, 200, "33", 0.4)
    if biome == "cinderfell":
        return mossy(keys, 60, "3", "bcd", 1.5)
    return mossy(keys, 60, "3", "cde" if biome == "pale_reach" else "bcd", 1.7)


def _hallowed() -> Keys:
    keys = masonry(1, 16, (12, 16, 20, 26), "3", ("444", "445", "445", "445", "344"))
    scatter(keys, 410, 120, "5", 0.2)
    for y, x in np.ndindex(8, 8):  # Each cell has a gold stud in its middle.
        keys[y * 32 + 14 : y * 32 + 19, x * 32 + 16] = ord("A")
        keys[y * 32 + 16, x * 32 + 14 : x * 32 + 19] = ord("A")
        keys[y * 32 + 15 : y * 32 + 18, x * 32 + 15 : x * 32 + 18] = ord("A")
        keys[y * 32 + 16, x * 32 + 16] = ord("C")
    return keys


def _depths() -> Keys:
    keys = _toned(noise(52, 7, 1.1) + noise(53, 16, 9) * 0.7, "NO", (-1.3,))
    scatter(keys, 520, 90, "...PP.../.PP..PP./P......P")
    scatter(keys, 521, 22, "...QQ....../.PQ..QP..PP/P......PP..")
    return keys


def _mire() -> Keys:
    swirl = noise(54, 5, 3)
    keys = _toned(swirl, "vxy", (-0.9, 1.7))
    keys[np.abs(swirl - 0.35) < 0.07] = ord("y")
    scatter(keys, 540, 110, ".VV./VWVV/.vv.", 0.5)
    scatter(keys, 541, 110, ".yy./y..y/.zy.")
    scatter(keys, 542, 120, "V", 0.3)
    return keys


def _scorch() -> Keys:
    coals = cells(56, 30, 40)
    keys = _toned(coals.roll, "1hi", (0.4, 0.85))
    glowing = _toned(noise(57, 3), "mnop", (-0.6, 0.4, 1.2))
    return np.where(coals.border < 0.13, glowing, keys)


def _drift() -> Keys:
    """Draw the low snow between the mounds of a snowdrift."""
    keys = plain("t")
    scatter(keys, 580, 500, "uuu")
    return keys


def _face() -> Keys:
    facets = cells(6, 28, 10)
    light = facets.roll * 0.8 - facets.across * 1.1 - facets.down * 0.3
    keys = _toned(light, "bcde", (-0.05, 0.4, 0.9))
    keys[facets.border < 0.08] = ord("a")
    scatter(keys, 600, 260, "bbb/dd.")
    return keys


def _far_below() -> Keys:
    """Draw tiny treetops in the dark, so that a drop does not look like water."""
    keys = plain("a")
    scatter(keys, 620, 2600, ".b./bbb/bbb", 0.3)
    scatter(keys, 621, 900, ".c./cbb/bbb/.a.", 0.7)
    return keys


def _lava() -> Keys:
    """The streams are thin, so that they look far away."""
    river = np.abs(noise(64, 12, 7) + noise(65, 2.5, 1.5) * 0.12)
    crust = cells(66, 26, 40).border
    keys = _toned(river, "dcba", (0.025, 0.09, 0.34))
    keys[(crust < 0.12) & (river > 0.34) & (river < 0.9)] = ord("b")
    keys[(crust < 0.12) & (river > 0.09) & (river < 0.18)] = ord("c")
    return keys
