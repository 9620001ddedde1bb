"""The light of a Site of Lost Grace, in the world and on the title screen."""

from math import sin

from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, Point, cell_hash


def paint_grace_light(canvas: Canvas, at: Point, now: float) -> None:
    """Paint a glow, and the sparks that rise through it."""
    canvas.glow((at[0], at[1] - 6), 36, strength=0.45)
    for spark in range(18):
        noise = cell_hash(spark, 3)
        life = (now / (3 + noise % 3) + (noise >> 20) % 100 / 100) % 1
        x = at[0] + noise % 40 + (noise >> 6) % 40 - 40 + sin(now + spark) * 3
        alpha = round(sin(life * 3.14) * 15) * 17
        canvas.fill(Box(x, at[1] + 10 - life * 64, 1, 1), "bright", alpha)
