"""The pale reaper is a floating robe with a scythe. It sweeps one way, and then back."""

from tools.art.tower.rig import Pose, moved, smear, walk
from tools.art.tower.sculpt import Canvas, Point, towards

IDLE = Pose((33, 30), (21, 36), (12, 36), (8, 4), (44, 37), (49, 39))
POSES = {
    "idle": IDLE,
    **walk(IDLE, 3),
    "windup": Pose((31, 32), (18, 23), (20, 9), (56, 4), (44, 21), (43, 6), 2, 2),
    "strike": Pose(
        (32, 31), (21, 39), (28, 44), (56, 42), (43, 38), (40, 43), 4, 2, edge=-1, sweep=-1
    ),
    "windup_reap_back": Pose((34, 32), (46, 23), (44, 9), (7, 4), (20, 21), (21, 6), 2, 2, edge=-1),
    "strike_reap_back": Pose(
        (32, 31), (43, 39), (36, 44), (7, 42), (21, 38), (24, 43), 4, 2, sweep=1
    ),
    "recover": Pose((35, 35), (24, 42), (29, 49), (10, 60), (47, 42), (42, 42), 0, 0, (-2, 3)),
    "block": Pose((32, 29), (19, 38), (24, 34), (55, 27), (45, 38), (40, 31), -2, 0, (0, 2)),
    "hurt": Pose(
        (37, 29),
        (24, 33),
        (16, 35),
        (3, 9),
        (49, 29),
        (56, 22),
        2,
        2,
        (4, -1),
        spread=-1,
        dazed=True,
    ),
    "death_0": Pose(
        (32, 35),
        (20, 31),
        (14, 27),
        (22, 62),
        (45, 31),
        (53, 24),
        4,
        2,
        (0, -1),
        edge=-1,
        dazed=True,
    ),
    "death_1": Pose(
        (32, 47),
        (21, 52),
        (17, 57),
        (56, 60),
        (44, 52),
        (48, 58),
        6,
        0,
        (-2, 3),
        edge=-1,
        dazed=True,
    ),
}


def hood(c: Canvas, x: float, y: float, gape: int, dazed: bool) -> None:
    cowl = c.limb([(x, y - 15), (x + 8, y - 15), (x + 11, y - 10)], 4, 1)
    c.solid(c.oval(x, y - 10, 8.6, 9) | cowl, "water", 3, 3)
    c.fill(c.oval(x, y - 8, 5.8, 7), "ink", 0)
    eyes = "......... .22...22." if dazed else "32.....23 .43...34. .34...43."
    c.stamp(eyes, x - 4, y - 10, "spirit")
    c.stamp("1.2.2.1 ....... .1.1.1." if gape else "1.2.2.1", x - 3, y - 5, "bone")


def scythe(c: Canvas, hand: Point, tip: Point, side: int) -> None:
    c.solid(c.limb([towards(tip, hand, 52), tip], 1.1), "wood", 3.6, 1)
    blade = [(0, 1), (-2, -6), (-1, -13), (3, -19), (8, -22), (4, -15), (3, -8), (4, 1)]
    edge = [towards(tip, hand, a, b * side) for a, b in blade]
    c.solid(c.poly(*edge), "steel", 3, 1, 3)
    c.line(edge[4:], "steel", 5)


def draw(pose: Pose) -> Canvas:
    c = Canvas(64)
    x, y = pose.chest
    hem = [(14, 52), (9, 47), (8, 58), (3, 51), (-1, 61), (-4, 51), (-9, 57), (-10, 47), (-15, 53)]
    sway, floor = pose.spread * 8, y + 14
    rags = [(32 + sway + i * (1 + pose.stance / 10), max(j - pose.lift(i), floor)) for i, j in hem]
    robe = c.poly((x - 8, y - 3), (x + 8, y - 3), *rags)
    c.solid(robe, "water", 2, 4)
    for i, (rag_x, rag_y) in enumerate(rags):
        c.score([(x + (rag_x - 32) * 0.4, y + 8), (rag_x, rag_y - 1)], -2 if i % 2 else 1)
    c.fill(robe & (c.ys > 53), "water", 3)
    c.fill(robe & (c.ys > 56), "water", 4)
    c.solid(
        c.limb([(x - 8, y + 10), (x, y + 12), (x + 9, y + 10), (x + 6, y + 20)], 1), "gold", 1.6, 1
    )
    arms = sorted([(pose.elbow, pose.hand), (pose.off_elbow, pose.off_hand)])
    for side, (elbow, hand) in zip((-1, 1), arms, strict=True):
        cuff = towards(hand, elbow, 3)
        c.solid(
            c.poly(elbow, cuff, (cuff[0], cuff[1] + 12), (elbow[0], elbow[1] + 7)), "water", 1.4, 1
        )
        c.solid(c.limb([(x + side * 7, y), elbow, cuff], 3.4, 3), "water", 2.5)
    c.solid(
        c.poly((x - 12, y + 1), (x - 6, y - 6), (x + 6, y - 6), (x + 12, y + 1), (x, y + 7)),
        "water",
        3,
    )
    hood(c, *moved(pose.chest, *pose.head), pose.roar, pose.dazed)
    c.solid(c.oval(x, y + 3, 2.2), "gold", 2.4, 1)
    scythe(c, pose.hand, pose.tip, pose.edge)
    for hand in (pose.hand, pose.off_hand):
        c.stamp(".443. 44332 43322 3#3#2 3.2.1", hand[0] - 2, hand[1] - 2, "bone")
    c.outlined()
    smear(c, (32, 33), 28, pose.sweep)
    return c


def leaving(pose: Pose, y: int) -> Canvas:
    """The ghost rises out of the robe."""
    c = draw(pose)
    wisp = c.oval(31, y, 4.5) | c.limb([(31, y), (34, y + 5), (30, y + 9), (32, y + 13)], 3.5, 0.6)
    c.solid(wisp, "spirit", 3.4, 2, 0)
    c.stamp("11.11 11.11 ..... ..1.. ..1..", 29, y - 1, "spirit")
    for dx, dy in [(-10, 5), (9, -2), (12, 9), (-7, 13)]:
        c.stamp("4 3 2", 31 + dx, y + dy, "spirit")
    return c


def corpse() -> Canvas:
    c = Canvas(64)
    c.solid(c.poly((6, 62), (14, 58), (24, 54), (40, 55), (50, 59), (56, 62)), "water", 2, 3)
    for x in (14, 22, 38, 46):
        c.score([(32 + (x - 32) * 0.5, 56), (x, 61)], -2)
    c.solid(c.oval(28, 57, 8, 6) | c.limb([(28, 53), (36, 53), (40, 57)], 3, 1), "water", 3, 3)
    c.fill(c.oval(27, 59, 5, 3), "ink", 0)
    c.solid(c.oval(39, 59, 2.2), "gold", 2.4, 1)
    scythe(c, (24, 62), (57, 61), -1)
    c.erase(c.ys > 62)
    return c.outlined()


def frames() -> dict[str, Canvas]:
    made = {name: draw(pose) for name, pose in POSES.items()}
    made |= {name: leaving(POSES[name], y) for name, y in [("death_0", 6), ("death_1", 15)]}
    return made | {"death_2": corpse()}
