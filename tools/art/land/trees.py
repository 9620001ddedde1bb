"""Write trees in three sizes as sprite commands. Leaves are drawn in the grass's keys."""

from collections.abc import Iterator
from math import cos, sin
from random import Random

from PIL import Image

from tools.art import pixels

SIZES = ((44, 42), (54, 66), (72, 92))
# A crown's clumps are listed from back to front. Each has its x, y, radius and brightness.
CLUMPS = (
    (0.5, 0.72, 0.34, 0),
    (0.76, 0.68, 0.2, 1),
    (0.24, 0.7, 0.2, 1),
    (0.7, 0.42, 0.21, 1),
    (0.3, 0.43, 0.22, 2),
    (0.52, 0.25, 0.23, 2),
    (0.5, 0.6, 0.2, 2),
    (0.42, 0.2, 0.12, 3),
)
GREEN, DARK = ("aab", "abcd", "abcde", "def"), ("aab", "abc", "abcd", "cde")
GOLD = ("hiA", "iABC", "iABCD", "BCDE")


def tree(biome: str, size: int, variant: int) -> Image.Image:
    (wide, high), chance = SIZES[size], Random(size * 10 + variant)
    draw = {"sallowmere": _willow, "cinderfell": _burnt, "pale_reach": _fir}.get(biome, _oak)
    lines = [f"sprite tree {wide}x{high}", *draw(wide, high, variant // 2, chance)]
    return pixels.parse("\n".join(lines))["tree"]


def _trunk(wide: int, high: int, ramp: str, top: float, girth: float = 1) -> Iterator[str]:
    x, r = wide / 2, wide / 15 * girth
    for side in (-1, 1):
        yield f"limb {ramp[:3]} {x} {high - 8} {r * 0.7} {x + side * r * 2.4} {high - 3} 0.9"
    bend = f"{x - 1} {high * 0.8} {r * 0.8}"
    yield f"limb {ramp} {x} {high - 3 - r} {r} {bend} {x + 1} {top} {r * 0.6}"


def _crown(wide: int, deep: float, ramps: tuple[str, ...], chance: Random) -> Iterator[str]:
    for across, down, radius, light in CLUMPS:
        x, y = wide * across + chance.uniform(-2, 2), 2 + deep * down + chance.uniform(-1.5, 1.5)
        yield f"leaves {ramps[light]} {x} {y} {wide * radius * 0.93} {deep * min(radius, 0.24)}"


def _oak(wide: int, high: int, kind: int, chance: Random) -> Iterator[str]:
    yield from _trunk(wide, high, "hijk", high * 0.4)
    yield from _crown(wide, high * 0.74, (GREEN, DARK, GOLD)[kind], chance)


def _willow(wide: int, high: int, kind: int, chance: Random) -> Iterator[str]:
    def curtain(keys: str, start: float, parted: float) -> Iterator[str]:
        for x in range(3, wide - 3):
            off = abs(x - wide / 2) / (wide / 2)
            if off < parted or chance.random() < 0.3:
                continue
            top = round(high * (start + 0.2 * off**2 + chance.uniform(0, 0.08)))
            end = min(top + round(high * chance.uniform(0.18, 0.42)), high - 5)
            tone = chance.randrange(len(keys) - 2)
            if x < wide / 2:  # The light comes from the left.
                tone += 1
            yield f"line {keys[tone]} {x} {top} {x} {end}"
            yield f"line {keys[tone + 1]} {x} {top} {x} {(top + end) // 2}"

    yield from curtain("aabb", 0.36, 0)
    yield from _trunk(wide, high, "hijk", high * 0.4, 1.35)
    yield from _crown(wide, high * 0.52, DARK if kind == 1 else GREEN, chance)
    yield from curtain(("bcdef", "abcde", "bcdef")[kind], 0.27, 0.2)
    if kind == 2:  # Grey moss hangs from this kind.
        yield from (line for line in curtain("5567", 0.3, 0.3) if chance.random() < 0.3)


def _burnt(wide: int, high: int, kind: int, chance: Random) -> Iterator[str]:
    def bough(x: float, y: float, lean: float, long: float, r: float) -> Iterator[str]:
        to_x = min(max(x + sin(lean) * long, 3), wide - 3)
        to_y = max(y - cos(lean) * long, 3)
        yield f"limb bcdef {x} {y} {r} {to_x} {to_y} {max(r * 0.62, 0.6)}"
        for side in (-1, 1) if r > 1 else ():
            turn = lean * 0.5 + side * chance.uniform(0.3, 0.85)
            yield from bough(to_x, to_y, turn, long * chance.uniform(0.55, 0.8), r * 0.62)

    x = wide // 2
    for _ in range(7):  # Dead briars fill the cell.
        foot, tip = x + chance.randint(-12, 12), x + chance.randint(-17, 17)
        yield f"limb abcd {foot} {high - 5} 2.2 {tip} {high - chance.randint(13, 24)} 0.6"
    yield from _trunk(wide, high, "bcdef", high * 0.6, 1.5)
    for lean in (-0.8, 0.05, 0.8):
        yield from bough(x, high * (0.58 + abs(lean) * 0.1), lean, high * 0.25, wide / 19)
    if kind != 1:  # It still smoulders.
        top = round(high * 0.66)
        yield f"line o {x} {high - 6} {x + 1} {high - 10} {x - 1} {top + 4} {x} {top}"
        yield f"line q {x + 1} {high - 9} {x} {high - 13}"


def _fir(wide: int, high: int, kind: int, chance: Random) -> Iterator[str]:
    yield from _trunk(wide, high, "hhij", high * 0.6)
    x, tiers = wide // 2, high // 17 + 1
    step = (high - 12) / (tiers + 0.6)
    for tier in reversed(range(tiers)):
        half, top = (wide / 2 - 3) * (tier + 1.3) / (tiers + 0.3), 2 + tier * step
        snow = (0.76, 0.58, 0.68)[kind]
        layers = (
            ("a", 1, 1),
            ("c", 0.92, 1),
            ("d", 0.86, 0),
            ("t", snow, 1),
            ("u", snow - 0.06, 0.25),
        )
        for key, share, right in layers:
            teeth = max(round(half * share / 2.5), 2)
            hem = []
            for tooth in range(-teeth, round(teeth * right) + 1):
                drop = (
                    step * 1.75 * share - abs(tooth) / teeth * 2 - tooth % 2 * chance.uniform(2, 5)
                )
                hem += [round(x + half * share * tooth / teeth), round(top + drop)]
            yield f"poly {key} {x} {round(top)} {' '.join(map(str, hem))}"
