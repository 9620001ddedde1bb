"""Draw the pieces of the Hollow Warden. `light` is the ramp of the glow inside it."""

from tools.art.tower.rig import Pose, moved
from tools.art.tower.sculpt import Canvas, Point, towards

CROWN = """
    .........5.........
    ........443........
    .4......432......3.
    .43..4..432..3..32.
    .43.443.432.332.21.
    .44343333r33322221.
    .4333332rRr2222211.
    .32r22222r22221r10.
    ..211111111111100..
"""
VISOR = """
    ###.........###
    #2###.....###2#
    #3542#####2453#
    .#2343###3432#.
    ..#####2#####..
    ......#3#......
    ..#.#.#2#.#.#..
    ..#.#.#2#.#.#..
    ......###......
"""
SKULL = """
    ...3444433221..
    .3444444333221.
    34444444#333221
    3##44443#333##1
    3####443#3####1
    3#ee###33##ee#1
    3#eff##32#ffe#1
    33####3##2###21
    .24433####3221.
    ..23343333221..
    ..14#4#4#3#30..
"""
KEY = ".33. 3..2 .22. .3.. .32. .2.. .21."


def leg(c: Canvas, hip: Point, knee: Point, ankle: Point, side: int) -> None:
    c.solid(c.limb([hip, knee], 6, 5), "steel", 1.6, 3)
    c.solid(c.limb([knee, ankle], 5.4, 4.2), "steel", 2.2, 3)
    c.score([moved(knee, -1, 5), moved(ankle, -1, -1)], 1)
    x, y = ankle
    foot = c.poly(
        (x - side * 5, y), (x + side * 4, y - 1), (x + side * 10, y + 4), (x - side * 5, y + 4)
    )
    c.solid(foot, "steel", 2.4, 1)
    c.score([(x + side * 2, y), (x + side, y + 4)], -1)
    c.line([(x - 4, y - 1), (x + 4, y - 1)], "gold", 1)
    cop = [moved(knee, *corner) for corner in [(0, -6), (6, -1), (3, 4), (-3, 4), (-6, -1)]]
    c.solid(c.poly(*cop), "steel", 2.8, 2)
    c.stamp("32 21", knee[0] - 1, knee[1] - 1, "gold")


def skirt(c: Canvas, x: float, y: float) -> None:
    for side in (-1, 1):
        for tier in (2, 1, 0):
            top, out = y + tier * 3, 12 + tier * 2
            lower = [(x + side * (out + 2), top + 3), (x + side * 3, top + 5)]
            c.solid(c.poly((x, top), (x + side * out, top - 1), *lower), "steel", 2.2, 1)
            if tier == 2:
                c.line(lower, "gold", 1)
    hem = [(x + 5, y + 23), (x + 2, y + 19), (x, y + 26), (x - 3, y + 20), (x - 5, y + 23)]
    c.solid(c.poly((x - 5, y), (x + 5, y), *hem), "red", 2.4, 1)
    c.stamp("3.3.2 33322 .321. .3.1. .321. 33.21", x - 2, y + 8, "gold")
    for dx, dy in [(8, 3), (12, 2)]:
        c.stamp(KEY, x + dx, y + dy, "gold")


def breastplate(c: Canvas, x: float, y: float, light: str, barred: bool) -> None:
    half = [(9, -13), (17, -9), (17, 3), (11, 15)]
    outline = [(x + i, y + j) for i, j in half] + [(x - i, y + j) for i, j in half[::-1]]
    c.solid(c.poly(*outline), "steel", 2.3, 5)
    c.solid(c.oval(x, y + 1, 10.4, 9) | c.box(x - 10, y + 1, x + 10, y + 12), "gold", 1.5, 1)
    gate = c.oval(x, y + 1, 8.2, 7) | c.box(x - 8, y + 1, x + 8, y + 11)
    c.fill(gate, "ink", 0)
    for tone, size in enumerate([9, 7.4, 5.6, 4, 2.4], 1):
        c.fill(gate & c.oval(x, y + 5, size, size * 1.2), light, tone)
    bars = ((c.xs - x) % 4 == 2) | ((c.ys - y) % 6 == 1)
    c.fill(gate & bars & (barred | ~c.oval(x, y + 4, 7, 6.5)), "ink", 0)
    if light == "fire":
        for side in (-1, 1):
            for path in ([(9, -2), (12, -4), (12, -7), (15, -9)], [(10, 6), (13, 4), (15, 5)]):
                c.line([(x + side * i, y + j) for i, j in path], "fire", 3)
    c.solid(c.box(x - 12, y + 14, x + 12, y + 17), "wood", 2.6, 1)
    c.stamp(".3332. 33##21 33##21 332#11 .2111.", x - 3, y + 14, "gold")


def pauldron(c: Canvas, x: float, y: float, side: int, cracked: bool) -> None:
    """Draw a turret on one shoulder."""
    c.solid(c.oval(x + side * 2, y + 6, 8.5, 5), "steel", 1.8, 2)
    c.solid(c.oval(x, y + 2, 10, 6), "steel", 2.5, 3)
    turret = c.box(x - 8, y - 8, x + 8, y + 1) | c.oval(x, y + 1, 8.6, 3)
    turret &= ~((c.ys < y - 5) & ((c.xs - x + 8) % 7 > 2) & (c.xs < x + 6))
    c.solid(turret, "statue", 3, 2, 3)
    c.stamp(
        "11111111111111111 ...1....1....1... ...1....1....1... 11111111111111111",
        x - 8,
        y - 3,
        "statue",
    )
    c.line([(x - 8, y + 2), (x - 4, y + 4), (x + 4, y + 4), (x + 8, y + 2)], "gold", 2)
    if cracked:
        c.line([(x + side, y - 7), (x - side, y - 3), (x + side * 2, y), (x, y + 7)], "fire", 3)


def arm(c: Canvas, shoulder: Point, elbow: Point, hand: Point) -> None:
    c.solid(c.limb([shoulder, elbow], 5, 4.2), "steel", 1.6, 3)
    c.solid(c.oval(*elbow, 5), "steel", 2.6, 2)
    c.solid(c.limb([towards(elbow, hand, 3), hand], 4, 5), "steel", 2.3, 3)
    c.line([towards(hand, elbow, 6, -4), towards(hand, elbow, 6, 4)], "gold", 2)


def fist(c: Canvas, x: float, y: float) -> None:
    c.solid(c.oval(x, y, 5.2, 4.8), "steel", 2.8, 2, 3)
    c.stamp("4.4.4.3 3131312 .1.1.1.", x - 3, y - 1, "steel")


def crown(c: Canvas, x: float, base: float) -> None:
    c.stamp(CROWN, x - 9, base - 8, "gold", r=("red", 3), R=("red", 5))


def helm(c: Canvas, x: float, y: float, light: str) -> None:
    half = [(7, -8), (9, -3), (8, 7), (0, 11)]
    outline = [(x + i, y + j) for i, j in half] + [(x - i, y + j) for i, j in half[::-1]]
    c.solid(c.poly(*outline), "steel", 3, 3, 4)
    c.tint(c.poly(*outline) & (c.xs > x), -1)
    c.stamp(VISOR, x - 7, y - 2, light)
    c.line([(x, y - 7), (x, y - 1)], "gold", 3)


def blaze(c: Canvas, x: float, y: float, height: float) -> None:
    for tone, size in enumerate([1, 0.85, 0.66, 0.45], 1):
        for dx, tall, curl in [(-7, 0.7, -5), (7, 0.75, 5), (-3, 0.9, -2), (2, 1, 2)]:
            top = y - height * tall * size
            tongue = [
                (x + dx * size, y + 3),
                (x + (dx + curl) * size, (y + top) / 2),
                (x + dx + curl / 3, top),
            ]
            c.fill(c.limb(tongue, 5.5 * size, 0.6), "fire", tone)


def head(c: Canvas, x: float, y: float, pose: Pose, enraged: bool) -> None:
    if not enraged:
        helm(c, x, y, "night" if pose.dazed else "spirit")
        crown(c, x, y - 5)
        return
    blaze(c, x, y, 12 if pose.dazed else 20 + pose.roar)
    c.fill(c.oval(x, y + 1, 8.6, 7.4) | c.box(x - 6, y + 4, x + 6, y + 9 + pose.roar), "ink", 0)
    c.fill(c.box(x - 3, y + 7, x + 3, y + 6 + pose.roar), "fire", 3)
    pupil = ("fire", 1 if pose.dazed else 5)
    c.stamp(SKULL, x - 7, y - 5, "bone", e=("fire", 1), f=pupil)
    c.stamp("2#4#4#3#3#1 23333332211 .233332211.", x - 5, y + 7 + pose.roar, "bone")
    crown(c, x, y - 8)
    c.line([(x - 7, y - 7), (x + 7, y - 7)], "ink", 0)


def key_axe(c: Canvas, hand: Point, tip: Point, edge: int, light: str) -> None:
    def at(along: float, aside: float = 0) -> Point:
        return towards(tip, hand, along, aside * edge)

    c.solid(c.limb([tip, at(62)], 2), "gold", 1.3, 1, 3)
    c.solid(c.oval(*at(67), 6.4) & ~c.oval(*at(67), 3.2), "gold", 2, 1, 3)
    rim = [at(*p) for p in [(-1, 15), (6, 20), (14, 21), (22, 20), (29, 15)]]
    bit = c.poly(at(5, 2), at(4, 9), *rim, at(24, 9), at(23, 2))
    for along in (9, 17):
        bit &= ~c.poly(at(along, 2), at(along + 2, 2), at(along + 2, 8), at(along, 8))
    c.solid(bit, "steel", 2.8, 2, 3)
    c.tint(bit & c.limb([at(4, 4), at(24, 4)], 5.5), -1)
    c.score([at(7, 13), at(14, 15), at(21, 13)], -1)
    c.fill(bit & c.limb(rim, 2.6), light, 3)
    c.line(rim, light, 5)
    c.solid(c.poly(at(9, -2), at(14, -10), at(19, -2)), "steel", 3, 1)
    for along in (2, 27):
        c.solid(c.limb([at(along, -2), at(along, 2)], 1.6), "gold", 2.6, 1)
