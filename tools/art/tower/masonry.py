"""Draw further looks for the tower's walls. Each has a plain face, a worn one and a feature.

All three share their border, so they can stand side by side in any order.
"""

from math import cos, pi, sin
from random import Random

from tools.art.pixels import Mask
from tools.art.tower.sculpt import Canvas, Point
from tools.art.tower.skeleton import shield, sword
from tools.art.tower.stonework import SKULL, courses, crack, moss


def recolour(c: Canvas, ramp: str, tones: str) -> Canvas:
    """Repaint the blocks in another material. `tones` has a digit for each tone of stone."""
    for (x, y), (_, tone) in list(c.pixels.items()):
        c.dot(x, y, ramp, int(tones[tone]))
    return c


def arch(c: Canvas, half: float, top: float, bottom: float) -> Mask:
    return c.oval(31.5, top + half, half + 0.3) | c.box(
        31.5 - half, top + half, 31.5 + half, bottom
    )


def brick() -> Canvas:
    heights = (6, 6, 7, 6, 6, 7, 6, 7, 6, 7)
    rows = [(height, i % 2 * 6 + i % 3, [13, 13, 12, 13, 13]) for i, height in enumerate(heights)]
    return recolour(courses(21, rows), "brick", "00123456")


def brick_worn() -> Canvas:
    c = brick()
    c.solid(arch(c, 15, 14, 44), "stone", 5, 1, 3)
    hole = arch(c, 11, 18, 41)
    c.fill(hole, "ink", 0)
    c.stamp("21...12 .2...2.", 28, 30, "fire")
    for x in (23, 28, 34, 39):
        c.solid(hole & c.box(x, 0, x + 1, 63), "steel", 2.4, 1, 0)
    c.solid(hole & c.box(0, 35, 63, 36), "steel", 2, 1, 0)
    crack(c, [(44, 45), (47, 50), (45, 55), (49, 61)])
    moss(c, Random(3), 20, 45, 20, 10)
    return c


def brick_feature() -> Canvas:
    c = brick()
    c.tint(c.oval(33, 33, 17), -1)
    sword(c, (17, 46), (52, 9))
    sword(c, (46, 46), (11, 9))
    shield(c, 31, 30, 1.15)
    return c


def bone() -> Canvas:
    c, rng = courses(9, [(8, i * 7, [22, 20, 22]) for i in range(8)]), Random(6)
    for top in (8, 32):
        c.fill(c.box(0, top, 63, top + 15), "stone", 0)
        for x in range(0, 64, 8):
            c.stamp(SKULL, x, top + (2 if rng.random() < 0.3 else 1), "bone")
            c.tint(c.box(x, top, x + 7, top + 9), rng.choice([-2, -2, -1]))
        for x in range(0, 64, 4):
            for row in (0, 1):
                c.stamp(
                    rng.choice(["221 110", "321 211", "11. 100"]),
                    x + row * 2,
                    top + 10 + row * 3,
                    "bone",
                )
    return c


def bone_worn() -> Canvas:
    c = bone()
    c.fill(c.box(16, 32, 39, 41) | c.box(40, 8, 47, 17) | c.oval(28, 42, 11, 4), "stone", 0)
    for x, height in [(21, 7), (27, 10), (34, 5)]:
        c.solid(c.box(x, 47 - height, x + 2, 47), "bone", 3.4, 1)
        c.stamp(".3. .4. 353 .4.", x, 42 - height, "fire")
        c.line([(x + 1, 48), (x + 1, 46 + height)], "bone", 3)
    crack(c, [(44, 24), (46, 27), (43, 31)])
    return c


def bone_feature() -> Canvas:
    c = bone()
    c.solid(arch(c, 16, 2, 58), "stone", 5, 1, 3)
    c.fill(arch(c, 12, 6, 55), "stone", 0)
    c.solid(c.poly((25, 23), (38, 23), (41, 30), (39, 55), (24, 55), (22, 30)), "statue", 3, 3)
    for x in (27, 31, 36):
        c.score([(x, 37), (x + (x - 31) / 4, 55)], -1)
    c.solid(c.oval(31.5, 18, 7, 8), "statue", 3.4, 2)
    c.fill(c.oval(31.5, 19, 4.6, 5.6), "ink", 0)
    c.stamp(SKULL, 28, 16, "bone")
    c.solid(c.limb([(24, 27), (25, 35), (31, 32), (38, 35), (39, 27)], 2.2), "statue", 3.4, 1)
    c.stamp(".43. .43. 4432 3..2", 30, 28, "bone")
    c.solid(c.box(13, 56, 50, 59), "stone", 5, 1, 3)
    return c


def nave() -> Canvas:
    rows = [(16, 0, [32, 32]), (16, 16, [32, 32]), (16, 0, [32, 32]), (16, 8, [16] * 4)]
    c = recolour(courses(14, rows), "sandstone", "00122445")
    for y, tone in enumerate([5, 4, 2, 0], 46):
        c.line([(0, y), (63, y)], "sandstone", tone)
    return c


def nave_worn() -> Canvas:
    c, rng = nave(), Random(8)
    for x, length in [(14, 44), (25, 58), (38, 30), (49, 50)]:
        stem: list[Point] = [(x + sin(y / 6 + x) * 3, y) for y in range(0, length, 3)]
        c.score([(i + 1, j + 1) for i, j in stem], -2)
        c.line(stem, "moss", 1)
        for i, j in stem[1:]:
            leaf = rng.choice([".43. 4322 .210", "43.. 3221 .110", "332 210"])
            c.stamp(leaf, i + rng.choice([-3, 0]), j, "moss")
    return c


def nave_feature() -> Canvas:
    """Draw a stained-glass window that shows the golden tree at night."""
    c = nave()
    c.solid(arch(c, 17, 1, 52), "sandstone", 4.4, 1, 3)
    c.fill(arch(c, 14, 4, 49), "ink", 0)
    glass = arch(c, 13, 5, 48)
    c.fill(glass, "spirit", 2)
    c.fill(glass & (((c.xs + c.ys) // 7 + (c.xs - c.ys) // 7) % 2 == 0), "spirit", 3)
    c.fill(glass & (c.ys > 41), "red", 3)
    c.fill(glass & (((c.xs + c.ys) % 7 == 0) | ((c.xs - c.ys) % 7 == 0)), "spirit", 0)
    c.solid(c.limb([(31.5, 47), (31.5, 22)], 2.8, 1.2), "gold", 3, 1, 5)
    for step in range(6):
        c.solid(
            c.oval(31.5 + cos(step * pi / 3) * 7, 20 + sin(step * pi / 3) * 7, 3.6), "gold", 3, 1, 5
        )
    c.solid(c.oval(31.5, 20, 3.6), "gold", 4.4, 1, 5)
    c.solid(c.box(12, 50, 51, 53), "sandstone", 4.4, 1, 3)
    return c


def royal() -> Canvas:
    rows = [(12, 0, [16] * 4), (13, 8, [32, 32]), (13, 24, [32, 32]), (13, 8, [32, 32])]
    c = recolour(courses(17, [*rows, (13, 0, [16] * 4)]), "porphyry", "00122334")
    for top in (6, 49):
        for y, tone in enumerate([2, 0, 0, 0, 0, 0, 1], top):
            c.line([(0, y), (63, y)], "gold", tone)
        c.tint(c.box(0, top + 7, 63, top + 7), -2)
        for x in range(0, 64, 8):
            c.stamp("..232... .2.#.2.1 ..121...", x, top + 2, "gold")
    return c


def royal_worn() -> Canvas:
    c = royal()
    faults: list[list[Point]] = [
        [(36, 0), (33, 9), (38, 18), (30, 28), (34, 37), (27, 47), (30, 60)],
        [(30, 28), (21, 30), (15, 39)],
        [(38, 18), (46, 24), (49, 34)],
    ]
    for fault in faults:
        c.fill(c.limb(fault, 1.9, 0.8), "ink", 0)
    for fault in faults:
        c.line(fault[:-1], "spirit", 2)
    return c


def royal_feature() -> Canvas:
    """Draw the Warden's badge, which is a key under a crown."""
    c = royal()
    c.solid(c.oval(31.5, 31, 20), "gold", 1.4, 1, 3)
    c.fill(c.oval(31.5, 31, 17.4), "red", 0)
    c.solid(c.oval(31.5, 31, 16.4), "red", 1.8, 4, 0)
    ring = c.oval(31.5, 29, 5) & ~c.oval(31.5, 29, 2.4)
    c.solid(
        ring | c.box(30, 33, 32, 45) | c.box(32, 39, 37, 40) | c.box(32, 43, 37, 45), "gold", 2.6, 1
    )
    c.stamp("4....44....3 43..4332..32 433433323321 333333322221 .2222211111.", 26, 18, "gold")
    return c


def build() -> dict[str, Canvas]:
    makers = (
        *(brick, brick_worn, brick_feature),
        *(bone, bone_worn, bone_feature),
        *(nave, nave_worn, nave_feature),
        *(royal, royal_worn, royal_feature),
    )
    return {f"wall_{make.__name__}": make() for make in makers}
