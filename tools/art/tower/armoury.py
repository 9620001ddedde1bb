"""Draw the Journey's weapons as the hero sees them. Each lies along an axis from the fist."""

from collections.abc import Callable, Sequence
from math import cos, dist, pi, sin

from tools.art.tower.hands import Axis, class_weapon
from tools.art.tower.sculpt import Canvas, Point

# Each point has its distance along the axis, its distance aside, and half the width there.
Spine = Sequence[tuple[float, float, float]]
Draw = Callable[[Canvas, Axis, str], None]
# Each lighter strip reaches this far across the blade, and is this many tones lighter.
BEVELS = ((1, 0), (0.45, 1), (-0.2, 2), (-0.75, 3))


def blade(c: Canvas, at: Axis, spine: Spine, ramp: str = "steel", tone: int = 2) -> None:
    """Paint a blade with a dark back and a bright edge. From the hand, the edge is on the left."""
    middles = [at(along, aside) for along, aside, _ in spine]
    ways = [
        Axis(middles[max(i - 1, 0)], middles[min(i + 1, len(spine) - 1)]) for i in range(len(spine))
    ]

    def side(share: float) -> list[Point]:
        return [
            (x + way(0, share * half)[0] - way.hand[0], y + way(0, share * half)[1] - way.hand[1])
            for (x, y), way, (_, _, half) in zip(middles, ways, spine, strict=True)
        ]

    for across, lighter in BEVELS:
        c.fill(c.poly(*side(-1), *side(across)[::-1]), ramp, tone + lighter)


def hilt(c: Canvas, at: Axis, wrap: str, metal: str, cross: float, droop: float = 0) -> None:
    c.solid(c.limb([at(-14), at(9)], 2.8), wrap, 2.2)
    c.solid(c.oval(*at(-15), 3.6), metal, 2.2)
    c.solid(c.limb([at(10 + droop, -cross), at(10.5), at(10 + droop, cross)], 2.2), metal, 2, 2)


def haft(c: Canvas, at: Axis, end: float, radius: float = 2.6, ramp: str = "wood") -> None:
    c.solid(c.limb([at(-30), at(end)], radius + 0.6, radius), ramp, 3, 2)
    for start in range(12, round(end) - 8, 13):
        c.score([at(start, 0.8), at(start + 7, 0.8)], -1)


def binding(c: Canvas, at: Axis, start: int, end: int, ramp: str) -> None:
    for along in range(start, end, 3):
        c.solid(c.limb([at(along, -2.4), at(along + 1, 2.4)], 1.7), ramp, 2.6, 1, 1)


def uchigatana(c: Canvas, at: Axis, pose: str) -> None:
    class_weapon(c, "katana", at, dist(*at))


def club(c: Canvas, at: Axis, pose: str) -> None:
    class_weapon(c, "club", at, dist(*at))


def great_knife(c: Canvas, at: Axis, pose: str) -> None:
    blade(c, at, [(12, 0, 4), (22, -0.6, 5.2), (33, -0.4, 5.2), (42, 1.4, 3.6), (50, 4.5, 0)])
    c.score([at(15, 1.4), at(35, 1.8)], -1)
    hilt(c, at, "wood", "gold", 8)


def scimitar(c: Canvas, at: Axis, pose: str) -> None:
    bend = [(12, 0, 2.8), (24, -3, 3.2), (36, -4.4, 4.2), (47, -3, 5.4), (56, 1, 4.6), (64, 9, 0)]
    blade(c, at, bend)
    hilt(c, at, "water", "gold", 8, 4)


def grossmesser(c: Canvas, at: Axis, pose: str) -> None:
    blade(c, at, [(12, 0, 5), (34, 0, 5.8), (54, 0, 6.4), (61, -1, 5), (69, -4, 0)])
    c.score([at(15, 2.4), at(52, 3)], -1)
    for along, aside in ((27, -0.5), (29, 0.5), (45, 2)):
        c.fill(c.oval(*at(along, aside), 1.4), "brick", 3)
    c.erase(c.oval(*at(39, -6.5), 1.8))
    hilt(c, at, "wood", "stone", 12)


def pilgrim_spear(c: Canvas, at: Axis, pose: str) -> None:
    end = dist(*at)
    haft(c, at, end - 20, 2)
    binding(c, at, 10, 20, "bone")
    blade(c, at, [(end - 23, 0, 1.6), (end - 17, 0, 4.6), (end - 9, 0, 3.4), (end, 0, 0)])
    x, y = at(end - 25)
    for sway, hang in ((-4, 11), (-1, 15), (2, 10)):
        c.solid(
            c.limb([(x, y), (x + sway, y + 5), (x + sway * 1.3, y + hang)], 1.7, 1), "red", 3, 1
        )
    c.solid(c.limb([at(end - 24, -3), at(end - 24, 3)], 1.9), "gold", 2.6, 1)


def hunting_bow(c: Canvas, at: Axis, pose: str) -> None:
    drawn = {"idle": 13, "windup": 28, "strike": 9}[pose]
    bend = 10 + drawn / 5
    stave = [at(step * 6.3, bend * (step / 7) ** 2) for step in range(-7, 8)]
    c.line([stave[0], at(7, drawn), stave[-1]], "bone", 3)
    for half in (stave[7:], stave[7::-1]):
        c.solid(c.limb(half, 3.2, 1.6), "wood", 3.6, 2)
        c.solid(c.oval(*half[-1], 2), "bone", 3, 1)
    binding(c, at, 9, 16, "moss")
    if pose != "strike":
        point = drawn - 52
        c.solid(c.limb([at(8, drawn), at(8, point + 6)], 1.1), "wood", 4.6, 1, 1)
        c.solid(c.poly(at(8, point), at(11, point + 8), at(5, point + 8)), "steel", 4, 1)
        for side in (-1, 1):
            vane = at(8 + side, drawn - 11), at(8 + side * 4, drawn - 6), at(8 + side * 4, drawn)
            c.solid(c.poly(*vane, at(8 + side, drawn - 3)), "red", 3.4, 1, 0)


def war_pick(c: Canvas, at: Axis, pose: str) -> None:
    haft(c, at, 54)
    binding(c, at, 8, 18, "red")
    blade(c, at, [(52, 0, 4), (52, -9, 3.6), (49, -18, 2.4), (42, -27, 0)])
    c.solid(c.poly(at(48.5, 2), at(47, 12), at(57, 12), at(55.5, 2)), "steel", 3, 2)
    blade(c, at, [(56, 0, 2.2), (64, 0, 0)])
    c.solid(c.limb([at(46), at(56)], 3.2), "gold", 2.4, 2)


def bell_maul(c: Canvas, at: Axis, pose: str) -> None:
    haft(c, at, 44, 3)
    binding(c, at, 9, 21, "bone")
    c.solid(c.oval(*at(48, -18), 3.6), "stone", 4, 2)
    c.solid(c.oval(*at(48, 15), 3.2), "gold", 1.6, 2)
    profile = [(3, 13), (7, 11), (9, 6), (9.5, -3), (11, -9), (14.5, -14)]
    outline = [at(48 + half, aside) for half, aside in profile]
    outline += [at(48 - half, aside) for half, aside in profile[::-1]]
    c.solid(c.poly(*outline), "gold", 2, 5)
    for aside, half in ((5, 8), (-7, 9.5)):
        c.score([at(48 - half, aside), at(48 + half, aside)], -1)
    c.solid(c.limb([at(34, -14), at(62, -14)], 2.1), "gold", 2.4, 1)
    for along, aside in ((44, 1), (45, -1), (42.5, -2)):
        c.fill(c.oval(*at(along, aside), 1.5), "water", 3)


def thorn_whip(c: Canvas, at: Axis, pose: str) -> None:
    if pose == "strike":
        lash = [at(14 + step * 3.1, sin(step * 0.62) * (2 + step / 3)) for step in range(17)]
    else:
        turns = [step * pi / 10 for step in range(15)]
        lash = [at(14), *(at(36 + 19 * sin(t - 0.7), -12 + 14 * cos(t - 0.7)) for t in turns[:13])]
        lash += [at(22, -23), at(15, -20), at(9, -23), at(6, -29)]
    for index in range(2, len(lash) - 1, 2):
        way, side = Axis(lash[index], lash[index + 1]), 1 if index % 4 else -1
        c.fill(c.poly(way(-1.6), way(1.6), way(1, side * 5.5)), "bone", 3)
    c.solid(c.limb(lash, 2.6, 1.3), "green", 2.6, 1)
    c.solid(c.oval(*lash[-1], 2.2), "red", 4, 1)
    hilt(c, at, "wood", "gold", 3)
    c.solid(c.limb([at(11), at(15)], 3.2), "gold", 2.2, 1)


def leech_sickle(c: Canvas, at: Axis, pose: str) -> None:
    turns = [-1.0 + step * 0.42 for step in range(11)]
    hook = [
        (36 + 16 * sin(turn), -8 + 15 * cos(turn), min(2.4 + step / 2, (10 - step) * 0.95))
        for step, turn in enumerate(turns)
    ]
    blade(c, at, [(12, 0, 2), *hook])
    for along, aside, half in hook[7:10]:
        c.fill(c.oval(*at(along - 1, aside + 1), half * 0.6 + 0.7), "red", 3)
    hilt(c, at, "dusk", "red", 4)


def venom_fang(c: Canvas, at: Axis, pose: str) -> None:
    tooth = [(12, 0, 4.6), (22, -2, 4.8), (32, -2, 4), (41, 1, 2.6), (49, 7, 0)]
    blade(c, at, tooth, "bone", 1)
    blade(c, at, tooth[2:], "green", 1)
    c.line([at(14, -1), at(23, -2.4), at(32, -2)], "green", 3)
    x, y = at(38, -5)
    c.solid(c.limb([(x, y + 3), (x, y + 7)], 0.8, 1.8), "green", 3.6, 1, 0)
    hilt(c, at, "dusk", "green", 8, 4)


def ember_brand(c: Canvas, at: Axis, pose: str) -> None:
    for tone, size in ((1, 1), (2, 0.72), (3, 0.45)):
        for index, along in enumerate(range(17, 60, 6)):
            for side in (-1, 1):
                x, y = at(along + side, side * min(4, (61 - along) / 5))
                high = size * (10 + (index * 5 + side + len(pose)) % 4 * 1.5)
                tongue = [(x, y), (x + side * 2.5 * size, y - high / 2), (x + side, y - high)]
                c.fill(c.limb(tongue, 3.8 * size, 0.4), "fire", tone)
    blade(c, at, [(12, 0, 3.8), (54, 0, 3.4), (64, 0, 0)], "fire", 2)
    c.line([at(13), at(54)], "night", 1)
    c.line([at(13, 1), at(50, 1)], "fire", 0)
    hilt(c, at, "night", "gold", 10, 3)


def duelling_rapier(c: Canvas, at: Axis, pose: str) -> None:
    blade(c, at, [(12, 0, 2), (dist(*at) - 9, 0, 1.2), (dist(*at), 0, 0)])
    hilt(c, at, "water", "gold", 11, -1)
    c.solid(c.limb([at(10, -7), at(2, -11), at(-8, -9), at(-14, -2)], 1.4), "gold", 2.4, 1)
    cup = [at(11 + 8 * sin(step * pi / 8), 8 * cos(step * pi / 8)) for step in range(9)]
    c.solid(c.poly(*cup), "gold", 2.4, 3)


def grave_scythe(c: Canvas, at: Axis, pose: str) -> None:
    c.solid(c.limb([at(24), at(26, 10)], 2, 2.4), "wood", 3, 1)
    haft(c, at, 56)
    blade(c, at, [(52, 0, 5), (53, -10, 5.2), (50, -20, 4.2), (43, -29, 2.6), (32, -36, 0)])
    c.solid(c.limb([at(47), at(58)], 3.3), "bone", 2.6, 2)
    x, y = at(49, 3)
    for sway, hang in ((2, 15), (6, 11)):
        rag = [(x, y), (x + sway, y + 5), (x + sway - 1, y + hang)]
        c.solid(c.limb(rag, 2.2, 1), "dusk", 3, 1)


def starlit_staff(c: Canvas, at: Axis, pose: str) -> None:
    end = dist(*at) - 16
    haft(c, at, end - 12, 2.2, "dusk")
    binding(c, at, 12, 19, "steel")
    for side in (-1, 1):
        horn = [at(end - 13), at(end - 9, side * 7), at(end - 2, side * 10), at(end + 6, side * 9)]
        c.solid(c.limb(horn, 2.6, 0.9), "steel", 3.6, 1)
    x, y = at(end + 1)
    ray = {"idle": 8, "windup": 11, "strike": 14}[pose]
    c.fill(c.oval(x, y, ray * 0.5), "spirit", 2)
    for tone, size in ((3, 1), (5, 0.62)):
        for wide, high in ((ray, 2.6), (2.6, ray)):
            w, h = wide * size, high * size
            c.fill(c.poly((x - w, y), (x, y - h), (x + w, y), (x, y + h)), "spirit", tone)


def flask(c: Canvas, at: Axis, pose: str) -> None:
    c.solid(c.limb([at(14), at(30)], 4, 3.2), "steel", 3.6, 2)
    c.solid(c.oval(*at(6, -5), 14), "steel", 3.4, 3)
    c.solid(c.oval(*at(6, -5), 12), "red", 3, 5, 0)
    c.solid(c.limb([at(30, -3), at(30, 3)], 2), "gold", 2.6, 1)
    c.line([at(14, -9), at(11, -13), at(7, -14)], "steel", 5)


# Each weapon has the radius and the colour of its trail.
CUTTING: dict[Draw, tuple[float, str]] = {
    uchigatana: (69, "steel"),
    great_knife: (48, "steel"),
    club: (66, "steel"),
    scimitar: (62, "steel"),
    grossmesser: (69, "steel"),
    war_pick: (60, "steel"),
    bell_maul: (64, "gold"),
    thorn_whip: (64, "green"),
    leech_sickle: (54, "red"),
    venom_fang: (48, "green"),
    ember_brand: (67, "fire"),
    grave_scythe: (62, "dusk"),
}
AIMED: tuple[Draw, ...] = (pilgrim_spear, duelling_rapier, starlit_staff, hunting_bow)
