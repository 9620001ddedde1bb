"""The Hollow Warden is an empty suit of armour, built like a castle, with a key for an axe.

Cold light burns behind its portcullis. When it is enraged, it loses its helm and bars, and the
light turns to fire.
"""

from random import Random

from tools.art.tower.rig import Pose, moved, smear, walk
from tools.art.tower.sculpt import Canvas, Point, towards
from tools.art.tower.stonework import rock
from tools.art.tower.warden_armour import (
    arm,
    breastplate,
    crown,
    fist,
    head,
    helm,
    key_axe,
    leg,
    pauldron,
    skirt,
)

WIDTH, HEIGHT, MIDDLE = 128, 96, 64
# At rest the axe is down, so that a raised one always means an attack.
IDLE = Pose((64, 43), (38, 53), (29, 52), (26, 91), (90, 53), (93, 66), edge=-1)
POSES = {
    "idle": IDLE,
    **walk(IDLE, 7),
    # Each wind-up has its own outline: high on one side, level, crouched, on one leg, a V.
    "windup": Pose((69, 48), (38, 46), (37, 33), (24, 2), (95, 52), (107, 57), 5, 2, (1, 1)),
    "strike": Pose(
        (62, 50),
        (44, 60),
        (64, 64),
        (110, 72),
        (90, 52),
        (101, 46),
        8,
        2,
        (0, 2),
        sweep=-1,
        edge=-1,
    ),
    "windup_double_cleave": Pose(
        (68, 48), (44, 60), (44, 52), (3, 47), (80, 63), (58, 54), 9, 2, (-2, 1), edge=-1
    ),
    "windup_back_cleave": Pose(
        (60, 48), (52, 64), (84, 52), (124, 47), (86, 60), (70, 54), 9, 2, (2, 1)
    ),
    "strike_back_cleave": Pose(
        (66, 50), (42, 58), (52, 66), (10, 72), (86, 62), (68, 63), 8, 2, (0, 2), sweep=1
    ),
    "windup_charge": Pose(
        (64, 61), (34, 66), (31, 78), (27, 32), (97, 68), (94, 89), 14, 0, (0, 10), spread=1.2
    ),
    "strike_charge": Pose(
        (64, 52),
        (35, 57),
        (38, 68),
        (4, 42),
        (94, 60),
        (76, 62),
        3,
        3,
        (0, 8),
        (13, 0),
        edge=-1,
        spread=1.4,
    ),
    "windup_quake": Pose(
        (62, 47), (33, 27), (47, 9), (114, 10), (90, 27), (78, 9), 6, 3, lifts=(0, 24), edge=-1
    ),
    "strike_quake": Pose((64, 58), (42, 66), (62, 56), (62, 97), (86, 66), (63, 49), 12, 3, (0, 0)),
    "windup_rockfall": Pose(
        (64, 46), (36, 44), (27, 38), (26, 3), (96, 33), (104, 19), 2, 3, (0, -1)
    ),
    "strike_rockfall": Pose(
        (64, 45), (35, 40), (28, 33), (26, 1), (95, 30), (102, 16), 5, 4, (0, -2), spread=1
    ),
    "recover": Pose(
        (62, 53),
        (38, 63),
        (46, 75),
        (11, 92),
        (88, 63),
        (84, 78),
        5,
        0,
        (-3, 6),
        edge=-1,
        dazed=True,
    ),
    "block": Pose(
        (64, 48), (41, 63), (53, 72), (55, 27), (85, 63), (55, 63), 4, 0, (2, 4), edge=-1
    ),
    "hurt": Pose(
        (69, 45),
        (44, 51),
        (35, 55),
        (22, 91),
        (96, 44),
        (105, 36),
        2,
        3,
        (4, -1),
        (5, 0),
        edge=-1,
        dazed=True,
    ),
    "roar": Pose(
        (64, 47),
        (36, 50),
        (26, 48),
        (23, 91),
        (94, 48),
        (107, 37),
        8,
        5,
        (0, -3),
        edge=-1,
        spread=1.4,
    ),
    "death_0": Pose(
        (64, 48),
        (37, 49),
        (28, 55),
        (23, 94),
        (93, 45),
        (104, 36),
        7,
        5,
        (-2, -4),
        edge=-1,
        spread=1,
    ),
    "death_1": Pose(
        (63, 66), (37, 70), (27, 58), (24, 98), (89, 76), (93, 89), 12, 0, (3, 8), dazed=True
    ),
}
SAME_AS = {"windup_cleave": "windup", "strike_cleave": "strike", "strike_double_cleave": "strike"}


def cape(c: Canvas, pose: Pose, enraged: bool) -> None:
    (x, y), rng = pose.chest, Random(4)
    half = 30 + pose.stance + pose.spread * 10
    hem = [
        (
            MIDDLE + half * i / 7,
            91 - i % 2 * rng.randint(4, 18 if enraged else 9) - abs(i * pose.spread) * 2,
        )
        for i in range(7, -8, -1)
    ]
    c.solid(c.poly((x - 22, y - 10), (x + 22, y - 10), *hem), "red" if enraged else "dusk", 1.7, 3)
    for i, rag in enumerate(hem):
        c.score([(x + (rag[0] - MIDDLE) * 0.65, y), rag], -1 if i % 2 else 1)
    if enraged:
        c.line(hem, "fire", 2)
        for rag in hem[1::2]:
            c.stamp(".2. 243", rag[0] - 1, rag[1] - 1, "fire")


def draw(pose: Pose, enraged: bool) -> Canvas:
    c, (x, y) = Canvas(WIDTH, HEIGHT), pose.chest
    light = "fire" if enraged else "spirit"
    cape(c, pose, enraged)
    for side in (-1, 1):
        lift, wide = pose.lift(side), MIDDLE + side * (12 + pose.stance)
        knee = wide + side * lift / 4, (y + 111) / 2 - lift
        leg(c, (x + side * 9, y + 21), knee, (wide + side, 90 - lift * 0.9), side)
    skirt(c, x, y + 16)
    breastplate(c, x, y, light, barred=not enraged)
    arms = [(-1, pose.elbow, pose.hand), (1, pose.off_elbow, pose.off_hand)]
    for side, elbow, hand in arms:
        arm(c, (x + side * 19, y - 5), elbow, hand)
        pauldron(c, x + side * 20, y - 8, side, enraged)
    head(c, *moved((x, y - 20), *pose.head), pose, enraged)
    key_axe(c, pose.hand, pose.tip, pose.edge, light)
    for _, _, hand in arms:
        fist(c, *hand)
    c.outlined()
    smear(c, (MIDDLE, 46), 47, pose.sweep, light)
    return c


def rays(c: Canvas, centre: Point, ends: list[Point], gap: float, ramp: str) -> None:
    for end in ends:
        start = towards(centre, end, gap)
        c.fill(c.limb([start, end], 1.8, 0.5), ramp, 3)
        c.line([start, end], ramp, 5)


def flung(c: Canvas, x: float, y: float, size: float) -> None:
    stone = Canvas(WIDTH, HEIGHT)
    rock(stone, x, y, size + 1)
    stone.tint(stone.xs >= 0, 1)
    c.pixels |= stone.outlined().pixels


def add_effects(made: dict[str, Canvas], light: str) -> None:
    """Add light and flying stone, so that the heavy moves can be told apart across the hall."""
    quake = made["strike_quake"]
    ends: list[Point] = [(4, 90), (16, 74), (34, 68), (94, 68), (112, 74), (124, 90)]
    rays(quake, (MIDDLE, 96), ends, 20, light)
    for x, y, size in [
        (12, 62, 4),
        (27, 54, 3),
        (103, 55, 3),
        (117, 64, 4),
        (46, 91, 5),
        (84, 92, 4),
    ]:
        flung(quake, x, y, size)
    for name in ("windup_rockfall", "strike_rockfall"):
        hand = POSES[name].off_hand
        around = [moved(hand, i, j) for i, j in [(-14, -7), (-6, -15), (6, -15), (15, -6), (16, 5)]]
        rays(made[name], hand, around, 8, light)
    for x, y, size in [(8, 22, 3), (43, 7, 4), (84, 6, 3), (119, 30, 4), (112, 50, 2)]:
        flung(made["strike_rockfall"], x, y, size)
    rays(made["windup_quake"], (84, 72), [(76, 92), (86, 94), (97, 91)], 8, light)
    streaks: list[Point] = [(22, 14), (44, 4), (84, 4), (108, 14), (122, 38), (124, 66)]
    rays(made["strike_charge"], (MIDDLE, 54), streaks, 42, light)
    for side in (-1, 1):
        eye = MIDDLE + side * 4, 51
        flare: list[Point] = [(MIDDLE + side * 30, 43)]
        rays(made["windup_charge"], eye, flare, 0, light)
    burst: list[Point] = [(30, 8), (88, 4), (120, 54), (106, 84), (32, 84), (10, 34)]
    rays(made["death_0"], (MIDDLE, 50), burst, 7, light)


def corpse(enraged: bool) -> Canvas:
    c = Canvas(WIDTH, HEIGHT)
    cloth = c.poly((16, 94), (32, 86), (64, 82), (98, 87), (114, 94))
    c.solid(cloth, "red" if enraged else "dusk", 1.7, 3)
    breastplate(c, 64, 83, "night", barred=not enraged)
    pauldron(c, 40, 87, -1, cracked=False)
    pauldron(c, 86, 88, 1, cracked=False)
    if not enraged:
        helm(c, 103, 86, "night")
    key_axe(c, (52, 93), (6, 93), -1, "night")
    fist(c, 114, 91)
    crown(c, 69, 93)
    c.erase(c.ys > 94)
    return c.outlined()


def frames(enraged: bool) -> dict[str, Canvas]:
    made = {name: draw(pose, enraged) for name, pose in POSES.items()}
    add_effects(made, "fire" if enraged else "spirit")
    made |= {name: made[other] for name, other in SAME_AS.items()}
    return made | {"death_2": corpse(enraged)}
