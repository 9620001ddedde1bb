"""A ring that closes on the crosshair as a blow nears, and is lit while a block would parry it."""

from functools import partial

from PIL import Image, ImageDraw

from game.engine.tower.fighting import blow_due
from game.ui.art import rgb
from game.ui.render.atlas import Picture
from game.ui.render.canvas import Canvas
from game.ui.render.tower.scene import Scene
from game.ui.widgets.frames import MIDDLE

SHUT, WIDEST = 14, 52  # radii, in pixels that are drawn twice as large
TICKS_A_STEP, STEP = 2.5, 2
DASHES = 12


def paint_parry_ring(canvas: Canvas, scene: Scene) -> None:
    stage = scene.stage
    dues = (blow_due(stage, foe) for foe in stage.hunters() if stage.sees(foe.at, stage.hero.at))
    due = min((ticks for ticks in dues if ticks is not None), default=None)
    if due is None:
        return
    radius = min(SHUT + STEP * round(due / TICKS_A_STEP), WIDEST)
    lit = due <= stage.figures.guard.parry_within
    ring = Picture(("parry ring", radius, lit), partial(_ring, radius, lit))
    canvas.sprite(ring, (canvas.width // 2, canvas.height // 2), 2, MIDDLE)


def _ring(radius: int, lit: bool) -> Image.Image:
    """Dashes, and then a whole, broad band: the two do not differ by colour alone."""
    side = 2 * radius + 5
    image = Image.new("RGBA", (side, side))
    pen, outer, inner = (
        ImageDraw.Draw(image),
        (0, 0, side - 1, side - 1),
        (1, 1, side - 2, side - 2),
    )
    if lit:
        pen.ellipse(outer, outline=rgb("void"), width=6)
        pen.ellipse(inner, outline=rgb("gold3"), width=4)
        return image
    for start in range(0, 360, 360 // DASHES):
        pen.arc(outer, start - 2, start + 20, rgb("void"), 4)
        pen.arc(inner, start, start + 18, rgb("white"), 2)
    return image
