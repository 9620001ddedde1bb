"""The skeleton guard has a sword, a shield and a wide iron hat."""

from tools.art.tower.rig import Pose, moved, smear, walk
from tools.art.tower.sculpt import Canvas, Point, towards

IDLE = Pose((32, 31), (20, 36), (16, 40), (9, 13), (44, 35), (45, 40))
POSES = {
    "idle": IDLE,
    **walk(IDLE, 5),
    "windup": Pose((34, 34), (14, 25), (12, 14), (37, 1), (46, 35), (49, 41), 3, 2, (0, -1)),
    "strike": Pose(
        (31, 36), (20, 41), (28, 46), (57, 60), (45, 32), (52, 30), 5, 2, sweep=-1, spread=-0.5
    ),
    "recover": Pose(
        (31, 37), (20, 43), (19, 49), (2, 62), (47, 39), (54, 46), 4, 1, (-1, 3), spread=-0.5
    ),
    "block": Pose(
        (32, 34), (18, 41), (19, 46), (3, 60), (44, 39), (32, 35), 2, 0, (0, 2), spread=1.7
    ),
    "hurt": Pose(
        (35, 32),
        (21, 33),
        (15, 37),
        (1, 57),
        (49, 29),
        (54, 24),
        1,
        3,
        (4, 0),
        (4, 0),
        spread=-0.5,
        dazed=True,
    ),
    "death_0": Pose(
        (31, 38), (18, 38), (12, 42), (3, 62), (45, 42), (52, 47), 5, 4, (-4, -3), dazed=True
    ),
    "death_1": Pose(
        (32, 49),
        (19, 53),
        (14, 58),
        (40, 61),
        (45, 53),
        (51, 52),
        9,
        1,
        (-7, 2),
        spread=-0.5,
        dazed=True,
    ),
}
SKULL = """
    1111111111111
    2##1222221##1
    3####232####1
    3##ef#3#fe##1
    3###e#4#e###1
    33##34#33##21
    .2443###3321.
    ..2334343210.
    ..14#4#4#30..
"""
RIBS = """.3443324233221. ......#3#...... 34443#.4.#33221 3....33332....1 .3443#.4.#3221.
    .3...33322...1. ..343#.3.#221.. ..2..33222..1.. ...22..2..11... ......232......
    .......1....... ......232...... .......1......."""
JAW = "2#4#3#3#1 233333211 .2333211."


def sword(c: Canvas, hand: Point, tip: Point) -> None:
    length = ((tip[0] - hand[0]) ** 2 + (tip[1] - hand[1]) ** 2) ** 0.5

    def at(along: float, aside: float = 0) -> Point:
        return towards(hand, tip, along, aside)

    blade = c.poly(at(4, -1.8), at(length - 5, -1.8), tip, at(length - 5, 1.8), at(4, 1.8))
    c.solid(blade, "steel", 3, 1, 3)
    c.fill(blade & c.poly(at(4, -3), at(length, -3), tip, at(4, -0.6)), "steel", 4)
    c.line([at(6), at(length - 8)], "steel", 2)
    for along in (8, 9, 16):
        c.dot(*at(along, 1), "wood", 4)
    c.solid(c.limb([at(-4), at(3)], 1.1), "wood", 3, 1)
    c.solid(c.limb([at(4.5, -5), at(3.4), at(4.5, 5)], 1.1), "gold", 1.6, 1)
    c.solid(c.oval(*at(-4.5), 1.7), "gold", 1.6, 1)


def shield(c: Canvas, x: float, y: float, size: float) -> None:
    shape = [(-8, -9), (0, -11), (8, -9), (8, 2), (5, 8), (0, 12), (-5, 8), (-8, 2)]
    c.solid(c.poly(*[(x + i * size, y + j * size) for i, j in shape]), "steel", 2.8, 1, 3)
    face = c.poly(*[(x + i * (size - 0.2), y + j * (size - 0.16)) for i, j in shape])
    c.fill(face, "red", 2)
    c.fill(face & (c.xs > x), "red", 1)
    bend = c.limb([(x - 9, y - 10), (x + 9, y + 8)], 1.9 * size) & face
    c.fill(bend, "gold", 2)
    c.tint(bend & (c.xs > x), -1)
    c.solid(c.oval(x, y - 1, 2.4), "steel", 3.4, 1)
    c.score([(x - 6, y + 2), (x - 3, y + 5)], 1)
    c.line([(x + 5 * size, y - 10 * size), (x + 3, y - 6 * size)], "ink", 0)


def bone(c: Canvas, *joints: Point) -> None:
    c.solid(c.limb(joints, 1.5, 1.2), "bone", 2.7, 1, 3)
    for joint in joints[1:-1]:
        c.solid(c.oval(*joint, 2.1), "bone", 3, 1, 1)


def hat(c: Canvas, x: float, top: float) -> None:
    c.solid(c.oval(x, top, 7, 7.4) & (c.ys < top), "steel", 2.7, 3)
    c.solid(
        c.limb([(x - 10, top + 1), (x - 5, top - 1), (x + 5, top - 1), (x + 10, top + 1)], 1.1),
        "steel",
        3,
        1,
        1,
    )
    c.line([(x, top - 8), (x, top - 3)], "gold", 2)
    c.stamp("44. .43", x + 2, top - 4, "wood")


def skull(c: Canvas, x: float, top: float, gape: int, dazed: bool) -> None:
    c.fill(c.box(x - 4, top + 8, x + 4, top + 10 + gape), "ink", 0)
    c.stamp(JAW, x - 4, top + 9 + gape, "bone")
    ember, pupil = (("ink", 0), ("ink", 0)) if dazed else (("fire", 2), ("fire", 5))
    c.stamp(SKULL, x - 6, top, "bone", e=ember, f=pupil)


def draw(pose: Pose) -> Canvas:
    c = Canvas(64)
    x, y = pose.chest
    hip = (y + 55) // 2
    hem: list[Point] = [(47, 56), (42, 52), (39, 58), (34, 53), (28, 57), (24, 52), (17, 56)]
    c.solid(c.poly((x - 9, y - 6), (x + 9, y - 6), *hem), "red", 1.2, 2)
    for side in (-1, 1):
        lift = pose.lift(side)
        knee = 32 + side * (6 + pose.stance), min(hip + 8, 57) - lift
        ankle = 32 + side * (7 + pose.stance), 60 - lift
        bone(c, (x + side * 3, hip), knee, ankle)
        c.solid(c.limb([(knee[0], knee[1] + 3), ankle], 2.3, 1.8), "steel", 2.2, 1)
        c.solid(
            c.limb([moved(ankle, 0, 1), moved(ankle, side * 3, 1.6)], 1.6, 1.2), "steel", 2.4, 1
        )
    c.fill(c.oval(x, y, 7.4, 7.4), "ink", 0)
    c.stamp(RIBS, x - 7, y - 4, "bone")
    for side in (-1, 1):
        plate = c.poly((x, hip), (x + side * 6, hip - 1), (x + side * 8, hip + 4), (x, hip + 5))
        c.solid(plate, "steel", 2.2, 1)
    tabard: list[Point] = [(x + 3, hip + 12), (x + 1, hip + 9), (x - 1, hip + 13), (x - 3, hip + 9)]
    c.solid(c.poly((x - 3, hip), (x + 3, hip), *tabard), "red", 2.8, 1)
    c.solid(c.box(x - 6, hip - 2, x + 6, hip - 1), "wood", 3, 1)
    c.stamp("332 3#1 211", x - 1, hip - 2, "gold")
    bone(c, (x + 9, y - 3), pose.off_elbow, pose.off_hand)
    bone(c, (x - 9, y - 3), pose.elbow, pose.hand)
    for side in (-1, 1):
        c.solid(c.oval(x + side * 10.5, y - 2, 3.6, 2.6), "steel", 2, 1)
        c.solid(c.oval(x + side * 9, y - 4.5, 4.4, 2.9), "steel", 2.8, 2)
        c.dot(x + side * 9, y - 4, "gold", 2)
    head_x, top = moved((x, y - 17), *pose.head)
    skull(c, head_x, top, pose.roar, pose.dazed)
    if pose.dazed:  # The blow has knocked its hat loose.
        hat(c, head_x + 1, top - 3)
    else:
        hat(c, head_x, top)
    shield(c, *pose.off_hand, 1 + pose.spread * 0.3)
    sword(c, pose.hand, pose.tip)
    c.solid(c.oval(*pose.hand, 2.3), "bone", 3, 1, 3)
    c.outlined()
    smear(c, (33, 33), 28, pose.sweep)
    return c


def corpse() -> Canvas:
    c = Canvas(64)
    c.solid(c.poly((6, 62), (13, 57), (30, 54), (48, 57), (57, 62)), "red", 1.6, 2)
    sword(c, (55, 40), (51, 68))
    c.fill(c.oval(37, 57, 7, 6), "ink", 0)
    c.stamp(RIBS, 30, 53, "bone")
    bone(c, (3, 61), (9, 57), (15, 61))
    bone(c, (36, 61), (46, 59), (50, 61))
    skull(c, 22, 51, 0, dazed=True)
    hat(c, 21, 50)
    c.erase(c.ys > 62)
    return c.outlined()


def frames() -> dict[str, Canvas]:
    return {name: draw(pose) for name, pose in POSES.items()} | {"death_2": corpse()}
