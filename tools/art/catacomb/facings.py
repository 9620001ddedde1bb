"""Draw the walls and floors that only the Journey's halls have."""

from random import Random

from tools.art.tower import masonry, textures
from tools.art.tower.sculpt import Canvas
from tools.art.tower.stonework import SKULL, moss


def wall_shroud() -> Canvas:
    """Draw a mourning cloth that hangs from a rod."""
    c = textures.wall()
    cloth = c.poly((18, 5), (45, 5), (45, 54), (39, 49), (32, 57), (24, 49), (18, 54))
    c.solid(cloth, "dusk", 2.4, 1, 3)
    for x in (22, 41):
        c.score([(x, 8), (x, 48)], -1)
    c.solid(c.box(14, 3, 49, 4), "gold", 2, 1)
    c.stamp(
        "...4... ..444.. ..444.. .44554. 4455544 4455544 4445444 .44444. ..444..", 28, 20, "bone"
    )
    c.line([(20, 44), (32, 50), (43, 44)], "gold", 1)
    return c


def wall_weed() -> Canvas:
    c, rng = textures.wall_moss(), Random(4)
    for x, y in ((2, 0), (24, 9), (44, 0), (8, 30), (38, 34)):
        moss(c, rng, x, y, rng.randrange(9, 16), 22)
    c.tint(c.ys > 50, -1)
    return c


def wall_sluice() -> Canvas:
    """Draw a barred drain, from which water still runs."""
    c = textures.wall()
    c.solid(c.oval(31.5, 24, 17), "stone", 5, 1, 3)
    hole = c.oval(31.5, 24, 13)
    c.fill(hole, "ink", 0)
    for x in (22, 28, 34, 40):
        c.solid(hole & c.box(x, 0, x + 1, 63), "steel", 2.4, 1, 0)
    rng = Random(8)
    for x in range(25, 39):
        for y in range(33, 64):
            tone = 4 if (y + rng.randrange(2) + x * x * 7) % 11 < 3 else 3
            if x in (25, 38):  # The stream is darker at its sides.
                tone -= 1
            c.dot(x, y, "water", tone)
    moss(c, rng, 14, 36, 10, 18)
    moss(c, rng, 40, 36, 10, 22)
    return c


def wall_furnace() -> Canvas:
    """Draw an oven, with skulls in its fire."""
    c, rng = masonry.brick(), Random(2)
    c.solid(masonry.arch(c, 21, 10, 56), "stone", 4, 1, 3)
    mouth = masonry.arch(c, 16, 15, 52)
    c.fill(mouth, "red", 1)
    for x in range(15, 49):
        height = 16 + rng.randrange(5)
        if x % 8 in (3, 4):
            height += 9
        elif x % 8 in (2, 5):
            height += 4
        for tone in range(5):
            c.fill(mouth & c.box(x, 52 - height * (1 - tone * 0.19), x, 52), "fire", tone + 1)
    for x in (19, 28, 37):
        c.stamp(SKULL, x, 45, "night")
    for x in (17, 26, 35, 45):
        c.fill(mouth & c.box(x, 0, x, 63), "ink", 0)
    return c


def floor_embers() -> Canvas:
    c = textures.floor()
    for (x, y), (ramp, tone) in list(c.pixels.items()):
        glows = ramp == "moss" or (tone <= 1 and (x // 16 + y // 16 * 3) % 5 < 2)
        c.dot(x, y, *(("fire", 1 + (x + y) // 5 % 2) if glows else (ramp, tone - 1)))
    return c


def build() -> dict[str, Canvas]:
    makers = (wall_shroud, wall_weed, wall_sluice, wall_furnace, floor_embers)
    borrowed = (masonry.bone, masonry.bone_worn, masonry.brick)
    return {make.__name__: make() for make in (*makers, *borrowed)}
