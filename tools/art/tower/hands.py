"""Draw the hero's weapon and guard in 96x96 pixels, as seen at the foot of the screen."""

from math import cos, pi, sin
from typing import NamedTuple

from tools.art.tower.sculpt import Canvas, Point, towards

WEAPONS = {"samurai": "katana", "bandit": "dagger", "wretch": "club"}
JOURNEY_WEAPONS = {"kindler": "scimitar", "ringer": "war_pick", "trapper": "pilgrim_spear"}
SLEEVES = {
    "samurai": "red",
    "bandit": "dusk",
    "wretch": "skin",
    "kindler": "stone",
    "ringer": "spirit",
    "trapper": "water",
}
CUFFS = {"kindler": "fire", "ringer": "bone", "trapper": "bone"}
GRIPS: dict[str, tuple[Point, Point]] = {
    "idle": ((58, 76), (28, 4)),
    "windup": ((52, 66), (90, 3)),
    "strike": ((66, 74), (3, 45)),
}
PLATES = [(53, 12.6), (47, 12.3), (41, 12), (35, 11.4), (29, 10.6), (23, 9.6), (17, 8.6), (11, 7.6)]


class Axis(NamedTuple):
    """An axis is a weapon's line. Call it for the point so far along it and so far to its right."""

    hand: Point
    tip: Point

    def __call__(self, along: float, aside: float = 0) -> Point:
        return towards(self.hand, self.tip, along, aside)


def weapon(hero: str, pose: str) -> Canvas:
    kind = WEAPONS[hero]
    c, (hand, tip) = Canvas(96), GRIPS[pose]
    reach = ((tip[0] - hand[0]) ** 2 + (tip[1] - hand[1]) ** 2) ** 0.5

    at = Axis(hand, tip)
    class_weapon(c, kind, at, reach)
    fist(c, hero, at)
    c.outlined()
    if pose == "strike":
        trail(c, hand, reach * (0.62 if kind == "dagger" else 1))
    return c


def class_weapon(c: Canvas, kind: str, at: Axis, reach: float) -> None:
    along: float
    if kind == "club":
        c.solid(c.limb([at(-15), at(20), at(reach - 16)], 2.5, 8), "wood", 3.6, 4)
        for start, aside in [(14, 0), (30, -3), (38, 2), (48, -2)]:
            c.score([at(start, aside), at(start + 14, aside * 1.3)], -1)
        for along, aside in [(42, -6), (54, 7), (60, -4), (48, 1)]:
            c.solid(c.oval(*at(along, aside), 2.3), "wood", 4, 1, 1)
    else:
        length = reach if kind == "katana" else reach * 0.62
        spine = [(12 + (length - 12) * i / 8, 4 * (i / 8) ** 2) for i in range(9)]
        for left, right, tone in [(-3.2, 2.4, 2), (-3.2, 1, 3), (-3.2, -0.6, 4), (-3.2, -2.6, 5)]:
            edge = [at(a, b + left * (1 - a / 300)) for a, b in spine[:-1]]
            back = [at(a, b + right * (1 - a / 300)) for a, b in spine[:-1]]
            c.fill(c.poly(*edge, at(length, 5), *back[::-1]), "steel", tone)
        c.solid(c.limb([at(-17), at(9)], 3), "red", 2)
        for along in (-14, -10):
            c.solid(c.oval(*at(along), 1.2), "bone", 3, 1, 1)
        c.solid(c.limb([at(10, -7.5), at(10.5), at(10, 7.5)], 2.2), "gold", 1.4, 2)
        c.solid(c.poly(at(12, -3), at(15, -3), at(15, 2.5), at(12, 2.5)), "gold", 2.4, 1)


def fist(c: Canvas, hero: str, at: Axis, plates: int = 5) -> None:
    """Draw the class's sleeve, and its fist closed round a grip."""
    along: float
    skin, shade = ("skin", 2.2) if hero == "wretch" else ("wood", 3.5)
    c.solid(c.limb([at(-4, 7), (92, 104)], 6.5, 12), skin, shade - 0.6, 5)
    if hero != "wretch":
        for along, radius in PLATES[-plates:]:
            plate = c.oval(*towards(at(-4, 7), (92, 104), along), radius)
            c.solid(plate, SLEEVES[hero], 2.5, 3)
            c.dot(*towards(at(-4, 7), (92, 104), along + 5, -radius / 2), "gold", 3)
    if hero in CUFFS:
        cuff = [towards(at(-4, 7), (92, 104), 8, aside) for aside in (-5.5, 5.5)]
        c.solid(c.limb(cuff, 4), CUFFS[hero], 2.4, 2)
    c.solid(c.limb([at(2, 5), at(-4, 6)], 6), skin, shade, 4)
    for along in (-6.5, -3, 0.5, 4):
        c.solid(c.limb([at(along, -4), at(along + 0.5, 0)], 2.1), skin, shade + 0.2, 1)
    c.solid(c.limb([at(1, 7), at(6, 3), at(5.5, -1)], 3, 2.1), skin, shade + 0.4, 2)


def trail(c: Canvas, hand: Point, radius: float, ramp: str = "steel") -> None:
    """Draw the arc that the weapon's point has just cut. It thins towards where it began."""
    x, y = hand
    arc = c.oval(x, y, radius) & ~c.oval(x + 9, y + 2, radius + 2)
    arc &= (c.ys < y - (x - c.xs) * 0.72) & (c.xs < x)
    c.fill(arc, ramp, 4)
    c.fill(arc & ~c.oval(x + 2, y + 1, radius), ramp, 5)


def guard(hero: str) -> Canvas:
    c = Canvas(96)
    c.solid(c.oval(48, 56, 45), "steel", 2.5, 2)
    boards = c.oval(48, 56, 40)
    c.fill(boards, "wood", 3)
    for x in range(10, 90, 11):
        c.tint(boards & (c.xs == x), -2)
        c.tint(boards & (c.xs == x + 1), 1)
        for k in range(5):
            top = 14 + (x * 7 + k * 23) % 60
            c.tint(boards & c.box(x + 3 + k * 3 % 7, top, x + 3 + k * 3 % 7, top + 8), -1)
    c.tint(boards & ~c.oval(50, 59, 40), -1)
    for step in range(16):
        c.solid(
            c.oval(48 + cos(step * pi / 8) * 42.5, 56 + sin(step * pi / 8) * 42.5, 1.4),
            "gold",
            2,
            1,
            1,
        )
    c.solid(boards & c.box(0, 34, 95, 39), "steel", 2, 1)
    c.solid(c.limb([(64, 42), (66, 56), (64, 74)], 2.6), "wood", 4)
    c.solid(c.limb([(54, 60), (24, 100)], 7, 13), SLEEVES[hero], 2.3, 5)
    glove = ("skin", 2.4) if hero == "wretch" else ("wood", 4.1)
    for along in () if hero == "wretch" else (12, 22, 32):
        c.score(
            [towards((54, 60), (24, 100), along, side * (6 + along / 9)) for side in (-1, 1)], -1
        )
    c.solid(c.limb([(32, 68), (42, 76), (52, 83)], 2.6), "wood", 4, 1)
    c.solid(c.oval(58, 57, 8), *glove, 4)
    for y in (51, 55, 59, 63):
        c.solid(c.limb([(63, y), (68, y)], 2.1), *glove, 1)
    return c.outlined()


def build() -> dict[str, Canvas]:
    made = {f"hand_{hero}_guard": guard(hero) for hero in SLEEVES}
    for hero in WEAPONS:
        for pose in GRIPS:
            made[f"hand_{hero}_{pose}".removesuffix("_idle")] = weapon(hero, pose)
    return made
