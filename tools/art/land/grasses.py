"""Draw tall grass, reeds and snowdrifts, both on the ground and in front of a figure's legs."""

from random import Random

import numpy as np
from PIL import Image

from tools.art import pixels


def sprites(biome: str) -> dict[str, Image.Image]:
    reeds = biome == "sallowmere"
    found = {f"tall_grass_{seed}": _clump((22, 22), 13, reeds, seed) for seed in range(3)}
    found |= {
        f"snowdrift_{seed}": _mound((30 + seed * 7, 21 - seed * 3), seed) for seed in range(3)
    }
    found["snowdrift_front"] = _mound((34, 12), 1)
    return found | {"tall_grass_front": _clump((36, 21), 24, reeds, 3)}


def _mound(size: tuple[int, int], seed: int) -> Image.Image:
    """Draw snow that was blown from the west, with a long bright slope and a short shaded one."""
    ys, xs = np.indices(size[::-1]) + 0.5
    along, up = xs / size[0], 1 - ys / size[1]
    crest = np.sin(np.pi * along ** (1.1 + 0.2 * seed)) ** 1.3 * 0.68 + 0.27
    foot = 0.3 - 0.3 * np.sin(np.pi * along) ** 0.7
    keys = np.where(crest - up < 0.1, ord("w"), ord("u"))
    keys[
        along > 0.6 + 0.04 * seed + 0.16 * np.sin((1 - up) * 4) - 0.3 * np.maximum(0.3 - up, 0)
    ] = ord("t")
    keys[(crest - up < 0.07) & (keys == ord("t"))] = ord("u")
    keys[(up > crest) | (up < foot)] = 0
    return pixels.to_image(keys.astype(np.uint8))


def _clump(size: tuple[int, int], blades: int, reeds: bool, seed: int) -> Image.Image:
    (wide, high), chance = size, Random(seed)
    keys = np.zeros((high, wide), np.uint8)
    for blade in range(blades):
        side = (blade * 5 % blades) / (blades - 1) * 2 - 1
        long = round(high * chance.uniform(0.6, 1) * (1 - 0.25 * side**2))
        lean = (side * 3 + chance.uniform(-1.5, 2.5)) * (0.5 if reeds else 1)
        ramp = "abbcd" if blade < blades / 2 else "abcde"
        for rise in range(long):
            share = rise / long
            x = min(max(round(wide / 2 + side * (wide / 2 - 6) + lean * share**2), 0), wide - 2)
            keys[-1 - rise, x] = ord(ramp[int(share * 5)])
            if share < 0.7:
                keys[-1 - rise, x + 1] = ord(ramp[int(share * 3)])
            elif blade % 4 == 3 and rise < long - 1:  # This blade has a head of seed.
                keys[-1 - rise, x : x + 2] = list(b"GF" if reeds else b"ed")
    return pixels.to_image(keys)
