"""Draw the tower's moving objects: weights, darts, stones, dust, flames and sparks."""

from math import cos, pi, sin, tau
from random import Random

from tools.art.tower.sculpt import Canvas, Point
from tools.art.tower.stonework import crack, rock

FRAMES = 4
FLAMES = (
    """.....2.. ........ ...2.... ...22... ..232... ..2332.. .23332.2 .234332. 2334432.
    23444332 23454432 23455432 23555532 .345543. .345543. ..3443..""",
    """........ ....2... ....22.. ...232.. ...232.2 ..2332.. ..23332. .233432. .2344332
    23344432 23445432 23455432 23455532 .345543. .345543. ..3443..""",
    """........ ........ .2...... .....2.. ....22.. .2.232.. .223332. .233432. 23344332
    23444432 23455432 23555432 23555532 .345543. .345543. ..3443..""",
    """..2..... ........ ..2..... ..22.... .232.... .2332.2. .23332.. 2334322. 2344332.
    23454332 23454432 23554432 23555432 .345543. .345543. ..3443..""",
)


def ring(x: float, y: float, radius: float, count: int, turn: float = 0) -> list[Point]:
    angles = (turn + i * tau / count for i in range(count))
    return [(x + cos(angle) * radius, y + sin(angle) * radius) for angle in angles]


def sconce() -> Canvas:
    c = Canvas(16, 32)
    c.solid(c.limb([(7.5, 17), (7.5, 29)], 1.8, 1), "wood", 3, 1)
    c.stamp("3.3..2.1 33322211 .322211. ..2111..", 4, 15, "steel")
    c.stamp("332211 .2111.", 5, 23, "steel")
    return c.outlined()


def flame(frame: int) -> Canvas:
    """Draw a whole burning torch."""
    c = sconce()
    c.stamp(FLAMES[frame], 4, 0, "fire")
    return c


def weight() -> Canvas:
    """Draw the spiked ball that swings on `tower_chain`."""
    c = Canvas(48)
    for tip in ring(23.5, 23.5, 22, 8, pi / 8):
        c.solid(c.limb([(23.5, 23.5), tip], 8, 0.5), "steel", 3.4, 1)
    c.solid(c.oval(23.5, 5, 4.5) & ~c.oval(23.5, 5, 2), "steel", 2.6, 1)
    ball = c.oval(23.5, 23.5, 15)
    c.solid(ball, "steel", 1.8, 8, 3)
    c.solid(ball & c.oval(23.5, 20, 19, 8) & ~c.oval(23.5, 17, 19, 7), "gold", 1.2, 1)
    for x, y in [(16, 16), (29, 15), (23, 33)]:
        c.stamp(".432. 45321 33210 .110.", x - 2, y - 2, "steel")
    c.stamp("22.1 1211 .1.1 .1..", 29, 30, "red")
    return c.outlined()


def chain() -> Canvas:
    """It repeats from top to bottom."""
    c = Canvas(8, 32, wrap=True)
    for y in range(0, 32, 8):
        c.stamp(".######. #343221# #3####1# #3#..#1# #2####1# #221111# .######.", 0, y, "steel")
    for y in range(4, 32, 8):
        c.stamp(".##. #43# #32# #32# #32# #21# .##.", 2, y, "steel")
    return c


def roller(frame: int) -> Canvas:
    """Draw a studded boulder that rolls towards the hero. Its frames form a loop."""
    c = Canvas(64)
    ball = c.oval(31.5, 33, 30)
    c.solid(ball, "stone", 4.4, 8)
    c.tint(ball & ~c.oval(27, 27, 29), -1)
    c.tint(c.oval(23, 22, 13, 12), 1)
    pitches = [(step + frame / FRAMES) * pi / 3 for step in range(-2, 2)]
    for pitch in pitches:
        for yaw, lead in [(-0.95, 0.3), (-0.15, 0), (0.8, 0.55)]:
            bends = [
                (yaw, lead),
                (yaw + 0.12, lead + 0.14),
                (yaw + 0.08, lead + 0.3),
                (yaw + 0.27, lead + 0.4),
            ]
            seen = [(a, pitch + b) for a, b in bends if abs(pitch + b) < 1.35]
            crack(c, [(31.5 + 29 * sin(a), 33 + 29 * cos(a) * sin(b)) for a, b in seen])
    for x in (18, 45):
        c.solid(ball & (abs(c.xs - x) < 4), "steel", 1.8, 1)
        for pitch in (pitch for pitch in pitches if abs(pitch) < 1.4):
            c.solid(c.oval(x, 33 + 26 * sin(pitch), 3.2, 1 + 2.4 * cos(pitch)), "gold", 2.2, 1, 3)
    return c.outlined()


def stone(size: int) -> Canvas:
    c = Canvas(size)
    rock(c, size / 2 - 0.5, size / 2 - 0.5, size * 0.37)
    if size > 16:
        c.tint(c.box(0, 0, size, size), 1)
        crack(c, [(13, 8), (15, 13), (12, 17), (14, 21)])
        crack(c, [(15, 13), (21, 15)])
    return c.outlined()


def stone_mark() -> Canvas:
    """This mark lies on the floor where a stone will land."""
    c = Canvas(32)
    inside = c.oval(15.5, 15.5, 13.5)
    c.fill(c.oval(15.5, 15.5, 15.5) & ~inside, "red", 4)
    c.fill(inside & ((c.xs + c.ys) % 6 < 2), "red", 3)
    return c


def dart_head_on() -> Canvas:
    c = Canvas(16)
    for tip in ring(7.5, 7.5, 6, 3, -pi / 2):
        c.solid(c.limb([(7.5, 7.5), tip], 1.8, 0.9), "red", 4, 1)
    c.solid(c.oval(7.5, 7.5, 2.4), "steel", 4.4, 1, 3)
    return c.outlined()


def dust(frame: int) -> Canvas:
    """Draw a puff of dust that swells and thins away."""
    c, rng = Canvas(32), Random(3)
    for x, y in ring(15.5, 19 - frame, 3 + frame * 2.3, 7, 0.4):
        size = rng.uniform(0.75, 1.1) * (4, 5.5, 4.6, 2.6)[frame]
        c.solid(c.oval(x, y, size), "statue", 3.6, 2, 1)
    if frame > 1:
        c.erase(((c.xs + c.ys) % 2 == 0) & c.oval(15.5, 19, frame * 5))
    return c


def spark(frame: int) -> Canvas:
    """Draw the spark of steel striking steel."""
    c = Canvas(32)
    inner, outer = (0, 3, 8, 12)[frame], (8, 14, 15, 15)[frame]
    for count, turn, scale in [(4, 0.2, 1), (4, 0.2 + pi / 4, 0.7)]:
        starts, ends = (ring(15.5, 15.5, r * scale, count, turn) for r in (inner, outer))
        for ray in zip(starts, ends, strict=True):
            c.fill(c.limb(ray, (2.6, 2, 1.3, 0.8)[frame], 0.5), "gold", 3)
            c.line(ray, "gold", 5 - frame // 2)
    return c


def glint() -> Canvas:
    """This shows on a monster's weapon just before it strikes."""
    c = Canvas(15)
    c.fill(abs(c.xs - 7) ** 0.5 + abs(c.ys - 7) ** 0.5 < 3, "gold", 4)
    c.fill(abs(c.xs - 7) ** 0.5 + abs(c.ys - 7) ** 0.5 < 2.3, "gold", 5)
    return c


def seal() -> Canvas:
    """Draw the portcullis that shuts `exit_stair` while a boss lives."""
    c = Canvas(64)
    door = c.oval(31.5, 26, 19.5) | c.box(12, 26, 51, 62)
    c.solid(door & (c.xs % 7 < 2), "steel", 2.4, 1)
    c.solid(door & (c.ys % 12 > 9), "steel", 2, 1)
    c.solid(c.oval(31.5, 35, 6.4), "gold", 1.8, 2, 3)
    c.stamp(".##. #### #### .##. .##. ####", 30, 32, "gold")
    return c.outlined()


def build() -> dict[str, Canvas]:
    moving = {"flame": flame, "tower_roller": roller, "tower_dust": dust, "tower_spark": spark}
    return {f"{name}_{i}": draw(i) for name, draw in moving.items() for i in range(FRAMES)} | {
        "torch": flame(0),
        "tower_weight": weight(),
        "tower_chain": chain(),
        "tower_stone": stone(32),
        "tower_pebble": stone(8),
        "tower_stone_mark": stone_mark(),
        "tower_glint": glint(),
        "dart_head_on": dart_head_on(),
        "exit_seal": seal(),
    }
