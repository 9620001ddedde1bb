"""Draw the 32x32 icons of the tower's pick-ups, the catacomb's loot and the ten pieces of gear."""

from collections.abc import Callable

from tools.art.tower.sculpt import Canvas, Point
from tools.art.tower.skeleton import shield
from tools.art.tower.stonework import rock

DRAWINGS: list[Callable[[Canvas], None]] = []


def icon(draw: Callable[[Canvas], None]) -> Callable[[Canvas], None]:
    DRAWINGS.append(draw)
    return draw


def glint(c: Canvas, x: int, y: int, ramp: str = "gold") -> None:
    c.stamp(".4. 454 .4.", x - 1, y - 1, ramp)


@icon
def pickup_haste(c: Canvas) -> None:
    c.solid(c.poly((17, 2), (26, 2), (19, 12), (26, 12), (10, 29), (14, 17), (7, 17)), "gold", 3, 1)
    c.line([(17, 4), (11, 15), (16, 15)], "gold", 5)
    for x, y in [(3, 8), (2, 21), (22, 22)]:
        c.line([(x, y), (x + 5, y)], "gold", 2)


@icon
def pickup_dexterity(c: Canvas) -> None:
    """The icon shows a light step over rubble."""
    for x, y, radius in [(15, 25, 5), (8, 27, 3.4), (23, 27, 3.8)]:
        rock(c, x, y, radius)
    c.erase(c.ys > 29)
    c.solid(c.limb([(16, 5), (15, 13), (24, 16)], 3.8, 2.2), "green", 3.1, 2)
    c.solid(c.poly((12, 2), (21, 3), (21, 6), (11, 5)), "green", 4, 1)
    c.line([(12, 16), (18, 18), (25, 18)], "gold", 3)
    for path in ([(2, 21), (3, 15), (7, 11)], [(2, 11), (3, 8), (7, 5)]):
        c.line(path, "green", 4)


@icon
def pickup_revert(c: Canvas) -> None:
    c.solid(c.box(3, 2, 28, 7) & ~c.box(11, 5, 20, 8), "statue", 3, 1)
    c.solid(c.box(11, 9, 20, 14), "statue", 4, 1)
    for x in (7, 24):
        c.line([(x, 2), (x, 7)], "statue", 1)
        c.line([(x, 12), (x, 16)], "spirit", 3)
    arrow = c.poly((15, 16), (16, 16), (24, 24), (7, 24)) | c.box(12, 24, 19, 29)
    c.solid(arrow, "spirit", 3, 1)


@icon
def pickup_stop(c: Canvas) -> None:
    glass = c.poly(
        (9, 5), (22, 5), (22, 10), (17, 15), (22, 21), (22, 26), (9, 26), (9, 21), (14, 15), (9, 10)
    )
    c.solid(glass, "dusk", 2.4, 2)
    c.fill(glass & (c.box(11, 9, 20, 14) | c.oval(15.5, 27, 6, 5)), "fire", 4)
    c.line([(15, 15), (15, 19)], "fire", 5)
    c.line([(10, 6), (10, 9)], "white", 5)
    for x in (6, 24):
        c.solid(c.box(x, 4, x + 1, 27), "gold", 1, 1)
    for y in (2, 27):
        c.solid(c.box(4, y, 27, y + 2), "gold", 2, 1)


@icon
def potion(c: Canvas) -> None:
    c.solid(c.oval(15.5, 20, 9.4) | c.box(13, 6, 18, 13), "steel", 2.6, 1)
    c.solid(c.oval(15.5, 20, 8.2) & (c.ys > 15), "red", 3.2, 3, 0)
    c.line([(10, 16), (21, 16)], "red", 5)
    c.solid(c.box(13, 2, 18, 6), "wood", 4.3, 1)
    c.solid(c.box(11, 6, 20, 7), "steel", 4, 1)
    c.solid(c.box(12, 10, 19, 11), "gold", 2, 1)
    c.stamp(".55 55. 5.. ... 5..", 9, 17, "white")
    c.stamp("..5 ... 5..", 17, 20, "red")


@icon
def gold(c: Canvas) -> None:
    for x, count in [(16, 7), (8, 4), (23, 3)]:
        base = 23 if count == 7 else 26
        for i in range(count):
            c.stamp("2333322211 .01111000.", x - 5, base - i * 2, "gold")
        c.stamp("..344443.. 3443333442 2344444321", x - 5, base - count * 2 - 1, "gold")
    c.solid(c.oval(15.5, 25, 4.6), "gold", 3, 1, 3)
    c.stamp(".11. 1.4. 1.4. .44.", 14, 23, "gold")
    glint(c, 25, 10)


def chest_base(c: Canvas) -> None:
    c.solid(c.box(3, 17, 28, 28), "wood", 3, 1)
    for y in (21, 25):
        c.score([(4, y), (27, y)], -1)
    for x in (3, 26):
        c.solid(c.box(x, 17, x + 2, 28), "gold", 1.7, 1)
        c.stamp("4 . . . . 4", x + 1, 20, "gold")
    c.line([(3, 17), (28, 17)], "gold", 2)
    c.solid(c.box(13, 16, 18, 22), "gold", 2.7, 1)
    c.stamp("## ## #.", 15, 18, "gold")


@icon
def chest_closed(c: Canvas) -> None:
    lid = c.limb([(8, 12), (23, 12)], 5.6) & (c.ys < 16) | c.box(3, 12, 28, 15)
    c.solid(lid, "wood", 4, 3)
    for y in (10, 13):
        c.score([(4, y), (27, y)], -1)
    c.solid(lid & ((c.xs < 7) | (c.xs > 24) | c.box(14, 0, 17, 20)), "gold", 2.2, 1, 1)
    c.line([(3, 16), (28, 16)], "ink", 0)
    chest_base(c)


@icon
def chest_open(c: Canvas) -> None:
    c.solid(c.poly((5, 3), (26, 3), (28, 5), (27, 16), (4, 16), (3, 5)), "gold", 1.8, 1)
    c.solid(c.box(6, 5, 25, 16), "red", 1.6, 2, 0)
    c.solid((c.oval(14, 17, 10, 6) | c.oval(21, 17, 6, 4)) & (c.ys < 18), "gold", 3.2, 2)
    c.stamp("...5..2....... .2...4...2.... 5..2...5...4.2 ..4..2...2..5.", 9, 12, "gold")
    c.stamp("43 32", 21, 13, "spirit")
    chest_base(c)
    glint(c, 11, 8)


@icon
def chest_empty(c: Canvas) -> None:
    c.solid(c.poly((5, 3), (26, 3), (28, 5), (27, 16), (4, 16), (3, 5)), "gold", 1.8, 1)
    c.solid(c.box(6, 5, 25, 16), "red", 1.6, 2, 0)
    c.fill(c.box(5, 13, 26, 16), "ink", 0)
    chest_base(c)
    c.tint(c.box(0, 0, 31, 31), -1)


@icon
def richards_hatred(c: Canvas) -> None:
    c.solid(c.limb([(4, 27), (10, 21)], 1.5), "wood", 3, 1)
    blade: list[Point] = [
        (9, 18),
        (14, 14),
        (14, 11),
        (18, 10),
        (19, 6),
        (29, 2),
        (26, 12),
        (22, 13),
    ]
    c.solid(c.poly(*blade, (21, 17), (17, 18), (13, 22)), "night", 3, 1)
    c.line([(12, 19), (26, 5)], "fire", 2)
    c.line([(13, 19), (25, 7)], "fire", 1)
    c.line([(19, 6), (28, 2)], "steel", 4)
    c.solid(c.limb([(6, 13), (6, 17), (14, 25), (18, 25)], 1.4), "gold", 1.8, 1)
    c.solid(c.oval(10, 21, 2.3), "red", 4, 1)
    c.solid(c.oval(3.5, 27.5, 2), "gold", 2, 1)


@icon
def swift_boots(c: Canvas) -> None:
    for x, y, tone in [(5, -3, 2.8), (0, 0, 4)]:
        c.solid(
            c.limb([(13 + x, 11 + y), (13 + x, 24 + y), (22 + x, 25 + y)], 4.4, 2.8),
            "wood",
            tone,
            2,
            3,
        )
        c.solid(c.box(8 + x, 6 + y, 18 + x, 10 + y), "wood", tone + 0.8, 1)
        c.line([(10 + x, 28 + y), (24 + x, 28 + y)], "wood", 2)
    c.stamp("3.3 .2. ... 3.3 .2. ... 3.3", 14, 13, "gold")
    for tip in [(4, 22), (2, 17), (2, 11)]:
        c.solid(c.limb([(10, 21), tip], 2.2, 1), "steel", 4.5, 1, 2)


@icon
def white_powder(c: Canvas) -> None:
    """Draw a pouch of chalk, marked with a protective star."""
    c.solid(c.oval(14, 21, 10, 8) | c.box(9, 11, 19, 16), "dusk", 2.6, 4)
    c.solid(c.oval(14, 10, 8, 3), "dusk", 3.2, 1)
    c.solid(c.poly((8, 10), (14, 4), (20, 10), (14, 11)), "white", 4, 2, 1)
    c.solid(c.limb([(8, 14), (19, 14), (22, 18)], 0.9), "gold", 2.2, 1)
    c.stamp("..3.. ..3.. 33433 ..3.. ..3..", 11, 19, "gold")
    c.solid(c.poly((18, 29), (24, 23), (30, 29)), "white", 4, 2)
    glint(c, 25, 6, "white")


@icon
def radevs_mug(c: Canvas) -> None:
    c.solid(c.oval(22, 18, 7, 7) & ~c.oval(22, 18, 3.8, 4), "steel", 3, 1)
    c.solid(c.box(5, 8, 21, 28), "wood", 4, 4)
    for x in (9, 13, 17):
        c.score([(x, 9), (x, 28)], -1)
    for y in (11, 25):
        c.solid(c.box(4, y, 22, y + 1), "steel", 3, 1, 1)
    c.stamp("4443. 4..3. 4433. 4.3.. 3..3.", 11, 16, "gold")
    c.solid(
        c.oval(8, 7, 4, 3) | c.oval(14, 5, 4, 3) | c.oval(19, 7, 3.5, 2.6) | c.oval(7, 11, 1.5, 3),
        "bone",
        3.8,
    )


@icon
def raven_feather(c: Canvas) -> None:
    c.solid(
        c.poly((8, 23), (8, 15), (15, 7), (28, 2), (26, 12), (20, 20), (14, 23)), "night", 2.6, 2
    )
    for x, y in [(11, 20), (14, 16), (18, 12), (22, 8)]:
        c.line([(x, y - 1), (x, y - 5)], "spirit", 2)
        c.line([(x + 2, y), (x + 5, y)], "dusk", 2)
    c.erase(c.limb([(19, 17), (25, 16)], 0.7) | c.limb([(12, 13), (12, 8)], 0.7))
    c.line([(3, 29), (14, 16), (25, 5)], "steel", 4)


def mushroom(c: Canvas, x: int, top: int, width: int, height: int, ramp: str) -> None:
    c.solid(c.limb([(x, top + height), (x - 1, 26)], width / 5, width / 3.3), "bone", 3, 2)
    c.fill(c.oval(x, top + height, width - 1, 2.2), "bone", 1)
    c.solid(c.oval(x, top + height, width, height) & (c.ys <= top + height), ramp, 3.1, 3)


@icon
def red_mushroom(c: Canvas) -> None:
    mushroom(c, 16, 4, 13, 11, "red")
    for x, y in [(10, 8), (18, 6), (22, 11), (14, 12), (6, 12)]:
        c.stamp("44. 343" if x % 4 else "44", x, y, "bone")
    c.solid(c.oval(15.5, 21, 4.5, 1.3), "bone", 3.6, 1, 1)
    c.stamp("4..5.........4.. 34.4.3....3.43.4 2333332..2333332", 8, 27, "moss")


@icon
def green_mushroom(c: Canvas) -> None:
    mushroom(c, 13, 2, 8, 12, "green")
    mushroom(c, 24, 14, 5, 7, "green")
    for x, y in [(10, 7), (14, 5), (16, 10), (8, 11), (12, 12), (23, 17), (26, 19)]:
        c.dot(x, y, "green", 5)
    c.stamp("4..5......4.......4. 34.4.3..3.43.4...343 23333322233333223332", 6, 27, "moss")


@icon
def ugly_facemask(c: Canvas) -> None:
    for side in (-1, 1):
        c.solid(
            c.limb([(15.5 + side * 9, 12), (15.5 + side * 13, 16), (15.5 + side * 12, 24)], 1),
            "red",
            3,
            1,
        )
    c.solid(c.oval(15.5, 13, 10, 11) | c.oval(16, 22, 8, 7), "moss", 4.3, 4)
    c.stamp(
        "11.......... .111....1111 .###...####. ##5##..#5##. .###...####. ........##..",
        10,
        7,
        "moss",
    )
    c.solid(c.limb([(15, 13), (14, 18)], 1.4, 2.8), "skin", 2.3, 1)
    c.stamp("..4......... #.4.....4.## ##3#####3##. .####44###.. ..########..", 10, 21, "bone")
    c.stamp("32 21", 21, 16, "skin")
    c.score([(18, 2), (17, 5), (19, 6)], -3)


@icon
def broken_shield(c: Canvas) -> None:
    shield(c, 15, 15, 1.2)
    c.erase(c.poly((18, 0), (17, 7), (20, 9), (18, 13), (22, 13), (27, 18), (31, 0)))
    c.line([(18, 13), (15, 16), (16, 20), (13, 24)], "ink", 0)
    c.solid(c.poly((23, 4), (29, 6), (28, 13), (24, 9)), "steel", 3, 1)
    c.stamp("22 21 .1", 24, 6, "red")


@icon
def naughty_book(c: Canvas) -> None:
    """It bites, and it is sticking its tongue out."""
    c.solid(c.box(7, 22, 25, 26), "bone", 3, 1)
    c.solid(c.box(6, 26, 26, 27) | c.box(5, 3, 26, 21) | c.box(5, 3, 7, 27), "dusk", 2.4, 1)
    c.score([(8, 4), (8, 21)], -1)
    c.stamp("332 ..2 ..1", 24, 3, "gold")
    c.stamp("..2 ..2 211", 24, 19, "gold")
    for y in (6, 12, 18):
        c.line([(5, y), (7, y)], "gold", 2)
    c.stamp(
        "##........... .###......... .44##...####. .4#44..#....# .4#43........ ..33.........",
        10,
        8,
        "gold",
    )
    c.stamp("4#4#4#4#4#4#4#4# ################", 9, 22, "bone")
    c.stamp("44344 44344 44343 45443 44443 .333.", 16, 24, "red")


@icon
def mourners_psalter(c: Canvas) -> None:
    c.solid(c.box(7, 22, 25, 26), "bone", 3, 1)
    c.solid(c.box(6, 26, 26, 27) | c.box(5, 3, 26, 21) | c.box(5, 3, 7, 27), "dusk", 2.4, 1)
    c.score([(8, 4), (8, 21)], -1)
    for y in (6, 12, 18):
        c.line([(5, y), (7, y)], "gold", 2)
    c.solid(c.poly((17, 6), (20, 14), (14, 14)) | c.oval(17, 15, 3.4), "gold", 3, 1)
    c.stamp("33 33 33 22 2.", 20, 24, "red")


def build() -> dict[str, Canvas]:
    made = {}
    for draw in DRAWINGS:
        canvas = Canvas(32)
        draw(canvas)
        made[draw.__name__] = canvas.outlined()
    return made
