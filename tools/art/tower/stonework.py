"""Paint the parts of stone surfaces: blocks, cracks, moss and loose rocks."""

from math import cos, pi, sin
from random import Random

from tools.art.tower.sculpt import Canvas, Point

SKULL = ".34443. 3455543 4555443 4##4##3 4##4##2 344#432 .34432. .4#4#3."


def block(c: Canvas, rng: Random, x: int, y: int, w: int, h: int, tone: int = 3) -> None:
    """Paint one worn block, with its joint along the right and bottom."""
    for j in range(h):
        for i in range(w):
            corner = min(i, w - 2 - i) + min(j, h - 2 - j) < 1
            if i == w - 1 or j == h - 1 or corner:
                c.dot(x + i, y + j, "stone", 1)
            elif j == h - 2 or i == w - 2:
                c.dot(x + i, y + j, "stone", max(tone - 1, 2))
            elif j == 0 or (i == 0 and j < h * 0.6):
                c.dot(x + i, y + j, "stone", tone + 1)
            else:
                c.dot(x + i, y + j, "stone", tone)
    for _ in range(w * h // 42):
        i, j = rng.randrange(1, max(w - 5, 2)), rng.randrange(1, h - 2)
        shade = tone + (1 if j < h * 0.4 else -1)
        for k in range(rng.randrange(1, 5)):
            c.dot(x + i + k, y + j, "stone", shade)
            if k and j < h - 3 and rng.random() < 0.4:
                c.dot(x + i + k - 1, y + j + 1, "stone", shade)
    if rng.random() < 0.45:
        c.stamp("1112 12.. 2...", x + rng.choice([0, w // 2]), y, "stone")


def courses(seed: int, rows: list[tuple[int, int, list[int]]]) -> Canvas:
    """Lay rows of blocks, each given as (height, offset, widths)."""
    c, rng, y = Canvas(64, sum(row[0] for row in rows), wrap=True), Random(seed), 0
    for height, x, widths in rows:
        for width in widths:
            block(c, rng, x, y, width, height, rng.choice([3, 4, 4, 4, 5]))
            x += width
        y += height
    return c


def crack(c: Canvas, path: list[Point]) -> None:
    c.score([(x + 1, y + 1) for x, y in path], 1)
    c.line(path, "stone", 0)


def moss(c: Canvas, rng: Random, x: int, y: int, width: int, drop: int) -> None:
    for i in range(width):
        length = 1 + round(drop * sin(pi * (i + 0.5) / width) * rng.uniform(0.25, 1))
        top = -rng.randrange(2)
        for j in range(top, length):
            c.dot(x + i, y + j, "moss", 3 if j == top else 2 if j < length * 0.6 else 1)
        c.shift(x + i, y + length, -2)


def rock(c: Canvas, x: float, y: float, r: float) -> None:
    rng = Random(x * 7 + y)
    turn = rng.random()
    ring = [
        (
            x + cos(turn + i * pi / 3) * r * rng.uniform(0.9, 1.2),
            y + sin(turn + i * pi / 3) * r * 0.8,
        )
        for i in range(6)
    ]
    c.solid(c.poly(*ring), "stone", 4, 1, 3)
    c.tint(c.poly(ring[3], ring[4], ring[5], (x, y - 1)), 1)
    c.tint(c.poly(ring[5], ring[0], ring[1], (x + 1, y)), -1)
