"""The stone imp is a gargoyle with a hatchet. It crouches, and then leaps."""

from tools.art.tower.rig import Pose, moved, smear, walk
from tools.art.tower.sculpt import Canvas, Point, towards
from tools.art.tower.stonework import rock

IDLE = Pose((32, 43), (20, 47), (15, 52), (13, 36), (44, 47), (47, 53))
POSES = {
    "idle": IDLE,
    **walk(IDLE, 5),
    "windup": Pose((33, 45), (17, 38), (12, 26), (15, 8), (46, 49), (50, 58), 4, 3, spread=1.6),
    "strike": Pose(
        (32, 33),
        (21, 39),
        (28, 44),
        (48, 45),
        (45, 33),
        (53, 27),
        4,
        3,
        (0, 1),
        (12, 9),
        sweep=-1,
        spread=0.8,
    ),
    "recover": Pose(
        (32, 48), (20, 53), (19, 59), (3, 58), (44, 53), (46, 58), 5, 1, (0, 4), edge=-1, spread=-2
    ),
    "hurt": Pose(
        (35, 41),
        (22, 42),
        (15, 44),
        (10, 29),
        (47, 37),
        (46, 29),
        1,
        2,
        (3, -1),
        (6, 0),
        spread=0.4,
        dazed=True,
    ),
    "death_0": Pose(
        (31, 44),
        (19, 41),
        (12, 37),
        (3, 51),
        (44, 42),
        (51, 37),
        4,
        3,
        (-2, -1),
        spread=0.6,
        dazed=True,
    ),
}
FAULTS: list[list[Point]] = [
    [(27, 22), (30, 30), (27, 37), (33, 44), (30, 52)],
    [(33, 44), (40, 42), (45, 47)],
    [(30, 30), (37, 27), (39, 22)],
    [(27, 37), (20, 41)],
]
FACE = """
    11...........11
    ##11.......11##
    #T##11.5.11##T#
    #TUT##.4.##TUT#
    .#TUUT#4#TUUT#.
    .4####454####3.
    ......#3#......
"""


def face(c: Canvas, x: float, top: float, gape: int, dazed: bool) -> None:
    for side in (-1, 1):
        ear = [(x + side * 7, top - 3), (x + side * 17, top - 6), (x + side * 9, top + 4)]
        c.solid(c.poly(*ear), "statue", 3.8, 1, 3)
        c.line([(x + side * 10, top), (x + side * 13, top - 3)], "statue", 1)
        horn = [(x + side * 5, top - 5), (x + side * 8, top - 11), (x + side * 6, top - 16)]
        c.solid(c.limb(horn, 2.8, 0.6), "bone", 2, 1)
    c.solid(c.oval(x, top, 9.6, 7.6) | c.oval(x, top + 5 + gape / 2, 7, 5), "statue", 3.6, 4, 4)
    iris, pupil = (("statue", 1), ("ink", 0)) if dazed else (("spirit", 3), ("spirit", 5))
    c.stamp(FACE, x - 7, top - 3, "statue", T=iris, U=pupil)
    mouth = [
        "#.........#",
        "##5#####5##",
        *[".#5#TTT#5#.", ".##TTTTT##.", ".###5#5###."][:gape],
    ]
    c.stamp(
        " ".join([*mouth, "..#######.." if gape else "..5.....5.."]),
        x - 5,
        top + 4,
        "statue",
        T=("spirit", 2),
    )
    c.score([(x + 2, top - 7), (x + 1, top - 5), (x + 3, top - 3)], -2)
    c.stamp(".4554. 443343 3.2.2.", x - 6, top - 8, "moss")


def hatchet(c: Canvas, hand: Point, tip: Point, edge: int) -> None:
    c.solid(c.limb([towards(hand, tip, -5), tip], 1.2), "wood", 3.6, 1)
    shape = [(1, -2), (1, 3), (-2, 8), (3, 9), (9, 8), (5, 3), (5, -2)]
    head = [towards(tip, hand, along, aside * edge) for along, aside in shape]
    c.solid(c.poly(*head), "steel", 2.8, 1)
    c.line(head[2:5], "steel", 5)


def draw(pose: Pose) -> Canvas:
    c = Canvas(64)
    x, y = pose.chest
    lift, air = round(-6 * pose.spread), min(pose.lifts)
    c.solid(
        c.limb([(36, 56 - air), (47, 60 - air), (55, 57 - air), (56, 51 - air)], 2.2, 0.9),
        "statue",
        2,
        1,
    )
    c.solid(c.poly((56, 46 - air), (59, 52 - air), (53, 52 - air)), "statue", 3, 1)
    for side in (-1, 1):
        root, wrist = (x + side * 5, y - 2), (x + side * 19, y - 21 + lift)
        tips = [(x + side * i, y + j + lift) for i, j in [(28, -9), (22, -2), (14, 2)]]
        dips = [(x + side * i, y + j + lift) for i, j in [(23, -9), (17, -4)]]
        c.solid(c.poly(root, wrist, tips[0], dips[0], tips[1], dips[1], tips[2]), "water", 1.2, 2)
        for tip in tips[1:]:
            c.line([wrist, tip], "water", 0)
        c.solid(c.limb([root, wrist, tips[0]], 1.5, 0.7), "water", 2.8, 1)
        knee = 32 + side * (10 + pose.stance), 53 - pose.lift(side)
        foot = moved(knee, -2 * side, 7)
        c.solid(c.limb([(x + side * 3, y + 9), knee, foot], 3.6, 2), "statue", 2.6)
        c.stamp(".34432. 3443321 5#4#4#3", foot[0] - 3, foot[1], "statue")
    c.solid(c.oval(x, y, 8.4, 6) | c.oval(x, y + 6, 6.2, 6), "statue", 2.8, 4)
    c.stamp(
        "..T.. .T.T. T.U.T .T.T. ..T..", x - 2, y + 2, "statue", T=("spirit", 2), U=("spirit", 4)
    )
    face(c, *moved((x, y - 13), *pose.head), pose.roar, pose.dazed)
    c.solid(c.limb([(x + 8, y - 1), pose.off_elbow, pose.off_hand], 2.8, 2), "statue", 2.8, 2, 3)
    c.solid(c.oval(*pose.off_hand, 2.9), "statue", 3, 1)
    c.stamp("4.4.4 3.3.3", pose.off_hand[0] - 2, pose.off_hand[1] + 2, "bone")
    c.solid(c.limb([(x - 8, y - 1), pose.elbow, pose.hand], 2.8, 2), "statue", 3, 2, 3)
    hatchet(c, pose.hand, pose.tip, pose.edge)
    c.solid(c.oval(*pose.hand, 2.9), "statue", 3.3, 1, 3)
    c.outlined()
    smear(c, (32, 30), 25, pose.sweep)
    return c


def cracking() -> Canvas:
    c = draw(POSES["death_0"])
    for fault in FAULTS:
        c.tint(c.limb(fault, 1.4), -3)
        c.line(fault, "spirit", 4)
    return c


def pieces(height: float) -> Canvas:
    """Draw the broken imp. Its pieces are in the air at a `height` of 1, and lie still at 0."""
    c = Canvas(64)
    for side in (-1, 1):
        wing = [(8, 0), (17, -11), (27, 0), (21, -2), (17, 1)]
        c.solid(c.poly(*[(32 + side * i, 61 + j - 17 * height) for i, j in wing]), "water", 1.6, 1)
    for x, y, size, flight in [(41, 56, 7, 9), (22, 58, 6, 7), (50, 60, 4, 2), (12, 60, 3, 3)]:
        rock(c, x, y - flight * height, size)
    face(c, 30, 54 - 16 * height, 0, dazed=True)
    for x, flight in [(7, 27), (20, 1), (38, 4), (46, 31), (57, 12)]:
        rock(c, x, 61 - flight * height, 2.4)
    hatchet(c, (44, 61), (60, 61), 1)
    c.erase(c.ys > 62)
    return c.outlined()


def sheltering() -> Canvas:
    """It blocks by folding its wings round itself."""
    c = Canvas(64)
    c.solid(c.oval(32, 50, 10), "statue", 2, 3)
    face(c, 32, 36, 0, dazed=False)
    for side in (-1, 1):
        c.stamp(".34432. 3443321 5#4#4#3", 29 + side * 7, 60, "statue")
        root, wrist, *tips = [
            (32 + side * i, j) for i, j in [(15, 37), (-2, 42), (1, 60), (10, 59), (17, 54)]
        ]
        dips = [moved(tip, side * 4, -5) for tip in tips[:2]]
        c.solid(c.poly(root, wrist, tips[0], dips[0], tips[1], dips[1], tips[2]), "water", 2.2, 2)
        for tip in tips:
            c.line([root, tip], "water", 0)
        c.solid(c.limb([tips[2], root, wrist], 1.3), "water", 3.4, 1)
        c.solid(c.limb([root, moved(root, side * 2, -5)], 1.6, 0.5), "bone", 3, 1)
    return c.outlined()


def frames() -> dict[str, Canvas]:
    made = {name: draw(pose) for name, pose in POSES.items()}
    made["block"] = sheltering()
    return made | {"death_0": cracking(), "death_1": pieces(1), "death_2": pieces(0)}
