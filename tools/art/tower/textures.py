"""Draw the tower's walls, floors, ceilings and hazards."""

from math import cos, pi, sin
from random import Random

import numpy as np

from tools.art.tower.sculpt import Canvas, Point
from tools.art.tower.stonework import SKULL, block, courses, crack, moss, rock


def wall() -> Canvas:
    widths = [[18, 14, 20, 12], [14, 20, 16, 14], [20, 12, 16, 16], [16, 18, 12, 18]]
    c = courses(3, [(8, (0, 9, 3, 11)[i % 4] + i // 4 * 2, widths[i % 4]) for i in range(8)])
    crack(c, [(40, 15), (41, 19), (39, 23), (42, 27), (42, 31)])
    return c


def wall_moss() -> Canvas:
    c, rng = wall(), Random(5)
    for x, y, w, h in [(31, 32, 16, 7), (27, 40, 18, 7)]:
        c.fill(c.box(x, y, x + w - 2, y + h), "stone", 2)
        c.fill(c.box(x, y, x + w - 2, y + 2) | c.box(x, y, x + 1, y + h), "stone", 0)
    crack(c, [(42, 31), (36, 33)])
    crack(c, [(30, 47), (27, 52), (29, 56), (25, 62)])
    for patch in [(2, 0, 22, 14), (38, 7, 15, 9), (6, 31, 13, 7), (46, 47, 16, 8), (3, 55, 24, 7)]:
        moss(c, rng, *patch)
    return c


def wall_niche() -> Canvas:
    c = wall()
    c.solid(c.oval(31.5, 27, 19) & (c.ys < 28) | c.box(13, 27, 50, 47), "stone", 5, 1, 3)
    for step in range(9):
        dx, dy = cos(step * pi / 8), -sin(step * pi / 8)
        c.line([(31.5 + dx * 13, 27 + dy * 13), (31.5 + dx * 18, 27 + dy * 18)], "stone", 2)
    c.line([(13, 37), (50, 37)], "stone", 2)
    hollow = c.oval(31.5, 27, 14) & (c.ys < 28) | c.box(18, 27, 45, 47)
    c.fill(hollow, "stone", 0)
    c.fill(hollow & (c.oval(33, 33, 12) | c.box(22, 33, 45, 47)), "stone", 1)
    for x, y in [(28, 26), (24, 33), (32, 33), (20, 40), (28, 40), (36, 40)]:
        c.stamp(SKULL, x, y, "bone")
    c.solid(c.box(10, 48, 53, 51), "stone", 5, 1, 3)
    c.tint(c.box(12, 53, 51, 54), -1)
    return c


def frieze() -> Canvas:
    """Draw the 64x16 band between wall and ceiling. It also covers the roof's ribs."""
    c = Canvas(64, 16, wrap=True)
    for y, tone in enumerate([2, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 6, 5, 4, 2, 0]):
        c.line([(0, y), (63, y)], "stone", tone)
    for x in range(0, 64, 8):
        c.stamp("...11... ..1005.. .101125. .011225. .012225. .012225. .012225.", x, 3, "stone")
    return c


def tower_pillar() -> Canvas:
    """Draw one 16x80 face of the square post that stands wherever a wall ends."""
    c, rng = Canvas(16, 80), Random(2)
    for y in range(0, 80, 10):
        block(c, rng, 0, y, 16, 10, 5 if y % 20 else 4)
    for x in (4, 10):
        c.score([(x, 20), (x, 66)], -2)
        c.score([(x + 1, 20), (x + 1, 66)], 1)
    for y in (12, 69):
        for j, tone in enumerate([7, 6, 5, 3, 1]):
            c.line([(0, y + j), (15, y + j)], "stone", tone)
    moss(c, rng, 1, 73, 12, 6)
    return c


def floor() -> Canvas:
    rows = [(16, 0, [24, 18, 22]), (16, 11, [20, 26, 18]), (16, 3, [18, 22, 24])]
    c, rng = courses(11, [*rows, (16, 14, [22, 20, 22])]), Random(1)
    crack(c, [(36, 16), (39, 21), (44, 23), (45, 28), (50, 30)])
    crack(c, [(18, 49), (22, 54), (21, 58), (25, 62)])
    for patch in [(2, 14, 11, 2), (38, 46, 13, 3), (52, 62, 8, 2)]:
        moss(c, rng, *patch)
    return c


def floor_panel_hidden() -> Canvas:
    """Draw a dart trigger that only a thin seam gives away."""
    c = floor()
    c.score([(12, 12), (51, 12), (51, 51), (12, 51), (12, 12)], -2)
    return c


def floor_panel() -> Canvas:
    """Draw a dart trigger that stands out. It is pale and raised, with a gap and a carved eye."""
    c = floor()
    c.fill(c.box(10, 10, 53, 53), "stone", 0)
    c.solid(c.box(12, 12, 51, 51), "stone", 5, 1)
    c.line([(16, 16), (47, 16), (47, 47), (16, 47), (16, 16)], "stone", 4)
    eye: list[Point] = [(20, 32), (27, 26), (36, 26), (43, 32), (36, 37), (27, 37), (20, 32)]
    crack(c, eye)
    c.solid(c.oval(31.5, 31.5, 3.6), "gold", 1, 1)
    crack(c, [(43, 13), (45, 18), (50, 20)])
    return c


def wall_darts() -> Canvas:
    c = wall()
    c.solid(c.box(13, 24, 50, 38), "steel", 1.8, 1, 3)
    for x in (20, 31.5, 43):
        c.solid(c.oval(x, 31, 4.6), "gold", 1, 1)
        c.fill(c.oval(x, 31, 2.6), "ink", 0)
    return c


def dart() -> Canvas:
    c = Canvas(32, 8)
    c.line([(3, 4), (24, 4)], "wood", 5)
    c.stamp("443... .4433. ...... .3322. 332...", 2, 2, "red")
    c.stamp("44.... 344455 22....", 24, 3, "steel")
    return c.outlined()


def floor_spikes() -> Canvas:
    """Draw the plate that spikes rise through."""
    c = floor()
    c.fill(c.box(6, 6, 57, 57), "stone", 0)
    c.solid(c.box(8, 8, 55, 55), "wood", 3, 1)
    c.line([(12, 12), (51, 12), (51, 51), (12, 51), (12, 12)], "wood", 4)
    for x in (17, 29, 41):
        for y in (17, 29, 41):
            c.stamp(".rrrr. r####r r####r r####6 r####6 .6666.", x, y, "stone", r=("wood", 2))
    return c


def ceiling() -> Canvas:
    c = courses(8, [(16, 8 * (i % 2), [16, 16, 16, 16]) for i in range(4)])
    c.tint(c.box(0, 0, 63, 63), -1)
    return c


def ceiling_cracked() -> Canvas:
    c = ceiling()
    faults: list[list[Point]] = [
        [
            (1, 27),
            (9, 30),
            (14, 25),
            (22, 28),
            (26, 35),
            (34, 31),
            (41, 36),
            (47, 31),
            (55, 35),
            (62, 30),
        ],
        [(26, 35), (24, 43), (29, 47), (25, 55), (28, 62)],
        [(34, 31), (32, 23), (38, 17), (35, 9), (39, 1)],
        [(14, 25), (16, 16), (11, 11), (12, 5)],
        [(41, 36), (44, 45), (51, 48), (53, 57)],
        [(38, 17), (47, 18), (51, 12), (58, 11)],
        [(24, 43), (15, 45), (11, 52), (5, 53)],
    ]
    for i, path in enumerate(faults):
        width = 2.6 if i < 3 else 1.7
        c.tint(c.limb(path, width + 1.3, 1.6), 2)
        c.fill(c.limb(path, width, 0.9), "ink", 0)
    for i, path in enumerate(faults):
        c.fill(c.limb(path[:-1], 1.2 if i < 3 else 0.7, 0.6), "fire", 2)
    for path in faults[:3]:
        c.line(path[1:8] if path is faults[0] else path[:3], "fire", 4)
    return c


def fallen_block() -> Canvas:
    c = courses(6, [(30, 0, [38, 26]), (34, 12, [28, 36])])
    crack(c, [(14, 0), (17, 8), (13, 15), (19, 22), (18, 29)])
    crack(c, [(52, 30), (49, 39), (54, 46), (50, 54)])
    crack(c, [(17, 8), (25, 11), (29, 17)])
    for x, y, r in [(6, 60, 6), (28, 59, 7), (17, 62, 5), (54, 60, 7), (41, 62, 5)]:
        rock(c, x, y, r)
    return c


def rubble() -> Canvas:
    c = Canvas(64)
    c.solid(c.limb([(38, 46), (52, 22)], 2.6), "wood", 2, 1)
    c.stamp("3..2 43.2 4332", 51, 18, "wood")
    for stone in [(29, 36, 10), (41, 45, 10), (18, 47, 10), (31, 52, 10), (51, 55, 9), (11, 57, 8)]:
        rock(c, *stone)
    for stone in [(23, 60, 5), (41, 60, 5), (58, 61, 3), (4, 61, 3)]:
        rock(c, *stone)
    c.stamp(SKULL, 29, 55, "bone")
    moss(c, Random(2), 22, 30, 9, 4)
    return c.outlined()


def spikes() -> Canvas:
    """Draw one row of spikes. Three rows stand on the holes of `floor_spikes`."""
    c = Canvas(64)
    for x, top in [(19, 37), (31, 32), (43, 38)]:
        cone = (abs(c.xs - x) < (c.ys - top) / 8) & (c.ys > top)
        c.fill(np.roll(cone, 1, 1) & (c.ys > top + 8), "ink", 0)
        c.fill(cone, "steel", 2)
        c.fill(cone & (c.xs < x), "steel", 4)
        c.line([(x, top), (x, 63)], "steel", 3)
        c.line([(x, top), (x, top + 11)], "steel", 5)
        c.stamp(".....2. 4...32. 443.322 4433222", x - 3, 60, "wood")
    return c


def archway() -> Canvas:
    c = wall()
    c.solid(c.oval(31.5, 26, 25) | c.box(7, 26, 56, 70), "stone", 5, 1, 3)
    for step in range(11):
        dx, dy = cos(step * pi / 10), -sin(step * pi / 10)
        c.line([(31.5 + dx * 18, 26 + dy * 18), (31.5 + dx * 24, 26 + dy * 24)], "stone", 2)
    for y in (35, 44, 53):
        c.line([(7, y), (56, y)], "stone", 2)
    c.erase(c.oval(31.5, 26, 18.5) | c.box(13, 26, 50, 63))
    c.stamp(SKULL, 28, 0, "bone")
    return c


def exit_stair() -> Canvas:
    c = archway()
    c.fill(c.oval(31.5, 26, 19.5) | c.box(12, 26, 51, 63), "gold", 0)
    door = c.oval(31.5, 26, 18) | c.box(14, 26, 49, 63)
    for tone, radius in enumerate([50, 21, 16, 12, 8], 1):
        c.fill(door & c.oval(31.5, 27, radius * 0.85, radius * 1.1), "gold", tone)
    for step, y in enumerate([37, 40, 43, 47, 52, 58]):
        half = 9 + step * 2
        c.fill(door & c.box(32 - half, y, 31 + half, 63), "gold", 3 - (step + 1) // 2)
        c.fill(door & c.box(32 - half, y, 31 + half, y + step // 3), "gold", 5 - step // 2)
    c.solid(c.box(28, 0, 35, 7), "gold", 3, 1)
    return c


def banner() -> Canvas:
    c = Canvas(32, 64)
    hem: list[Point] = [
        (27, 47),
        (24, 54),
        (21, 46),
        (17, 60),
        (13, 51),
        (10, 56),
        (7, 47),
        (4, 51),
    ]
    c.solid(c.poly((4, 4), (27, 4), *hem), "red", 2, 1)
    for x in (9, 22):
        c.score([(x, 6), (x, 48)], -1)
    keep = (
        "33.33.22 33333322 .222211. .333322. .33..22. .33..22. .333322. .333322. .333322. .33..22."
    )
    c.stamp(keep + " 333..222 333..222", 12, 21, "gold")
    c.stamp("..33.. .3443. 344443 .3443. ..33..", 13, 13, "gold")
    c.line([(8, 36), (15, 41), (16, 41), (23, 36)], "gold", 2)
    c.line([(4, 8), (27, 8)], "gold", 2)
    c.solid(c.box(1, 2, 30, 4), "steel", 2, 1)
    return c.outlined()


def build() -> dict[str, Canvas]:
    walls = (wall, wall_moss, wall_niche, wall_darts, archway, exit_stair, fallen_block, rubble)
    levels = (
        floor,
        floor_panel,
        floor_panel_hidden,
        floor_spikes,
        spikes,
        ceiling,
        ceiling_cracked,
    )
    makers = (*walls, *levels, frieze, tower_pillar, banner, dart)
    return {make.__name__: make() for make in makers}
