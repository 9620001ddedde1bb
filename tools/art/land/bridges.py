"""Draw a bridge's decks, and the rails and kerbs at its sides."""

from collections.abc import Iterator
from random import Random

from PIL import Image

from tools.art import pixels

TIMBER = {  # The colours run from dark to light.
    "limgrave": "hijkl",
    "sallowmere": "hijJK",
    "cinderfell": "1hijk",
    "pale_reach": "2345u",
}


def sprites(biome: str) -> dict[str, Image.Image]:
    """A rail is 48 x 60, with its cell's corner at (8, 12)."""
    lines = [line for seed in range(3) for line in _decks(Random(seed), seed, TIMBER[biome])]
    for kind, rise in (("rail", 8), ("kerb", 2)):
        for side, y in (("north", 13), ("south", 46)):
            lines += [f"sprite {kind}_{side} 48x60", "outline none", *_along(y, rise)]
            lines.append(f"swap hijkl {TIMBER[biome]}")
        for side, x in (("west", 7), ("east", 38)):
            lines += [f"sprite {kind}_{side} 48x60", "outline none", *_receding(x, rise)]
            lines.append(f"swap hijkl {TIMBER[biome]}")
    return pixels.parse("\n".join(lines))


def _decks(chance: Random, seed: int, timber: str) -> Iterator[str]:
    for way in ("across", "down"):
        yield from (f"sprite deck_{way}_{seed} 32x32", "outline none", "rect h 0 0 32 32")
        for start, wide in ((0, 6), (7, 5), (13, 6), (20, 5), (26, 5)):
            face, edge = chance.choice(("kl", "kk", "kk", "jk"))
            parts = [(face, start, 0, wide, 32), (edge, start, chance.randrange(8), 1, 20)]
            parts += [
                (
                    "i" if face == "j" else "j",
                    start + chance.randint(2, wide - 1),
                    chance.randrange(22),
                    1,
                    9,
                )
            ]
            parts += [("h", start + 2, nail, 1, 1) for nail in (4, 27)]
            for key, x, y, w, h in parts:
                yield (
                    f"rect {key} {x} {y} {w} {h}"
                    if way == "across"
                    else f"rect {key} {y} {x} {h} {w}"
                )
        yield f"swap hijkl {timber}"


def _post(x: int, y: int, rise: int, drop: int) -> Iterator[str]:
    top, tall = y - rise - 2, rise + 2 + drop
    yield from (f"rect 1 {x - 1} {top - 1} 5 {tall + 2}", f"rect i {x} {top} 3 {tall}")
    yield from (f"rect k {x} {top} 2 {rise + 3}", f"rect l {x} {top} 3 1")


def _along(y: int, rise: int) -> Iterator[str]:
    yield from (f"rect 1 8 {y - 2} 32 6", f"rect j 8 {y - 1} 32 2", f"rect i 8 {y + 1} 32 2")
    if rise > 2:
        top = y - rise
        yield from (f"rect 1 8 {top - 1} 32 4", f"rect l 8 {top} 32 1", f"rect j 8 {top + 1} 32 1")
    for x in (7, 23, 39) if rise > 2 else (22,):
        yield from _post(x, y, rise, 10 if y > 20 and x != 23 else 2)


def _receding(x: int, rise: int) -> Iterator[str]:
    top = 13 - rise
    yield from (f"rect 1 {x - 1} {top} 4 {31 + rise}", f"rect j {x} {top} 2 {31 + rise}")
    if rise > 2:
        yield f"rect l {x} {top} 1 32"
    for y in (13, 29, 45) if rise > 2 else (29,):
        yield from _post(x, y, rise - 1, 0)
