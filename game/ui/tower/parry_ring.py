"""A ring that closes on the crosshair as a blow nears, and is lit while a block would parry it."""

from functools import partial

from PIL import Image, ImageDraw

from game.content.wording import say
from game.engine.tower.combat import faces, ticks_until_blow
from game.engine.tower.geometry import towards
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.graphics.sprites import rgb
from game.ui.tower.scene.scene import Scene
from game.ui.widgets.frames import MIDDLE
from game.ui.widgets.text import VALUE

SHUT, WIDEST = 14, 52  # radii, in pixels that are drawn twice as large
TICKS_A_STEP, STEP = 2.5, 2
DASHES = 12
WORDS_DROP = 62  # from the crosshair


def paint_parry_ring(canvas: Canvas, scene: Scene) -> None:
    world = scene.world
    blows = [
        (due, foe)
        for foe in world.awake_monsters()
        if (due := ticks_until_blow(world, foe)) is not None and world.sees(foe.at, world.hero.at)
    ]
    if not blows:
        return
    due, foe = min(blows, key=lambda blow: blow[0])
    faced = faces(world.hero, towards(foe.at, world.hero.at))
    radius = min(SHUT + STEP * round(due / TICKS_A_STEP), WIDEST)
    lit = faced and due <= world.tuning.guard.parry_within
    ring = Picture(("parry ring", radius, lit), partial(_ring, radius, lit))
    x, y = canvas.width // 2, canvas.height // 2
    canvas.sprite(ring, (x, y), 2, MIDDLE)
    if not faced:
        words = say("tower.hud.face_boss" if foe is world.boss else "tower.hud.face_foe")
        canvas.gradient(Box(x - 150, y + WORDS_DROP - 15, 300, 30), "void", (0, 235, 245, 235, 0))
        canvas.text((x, y + WORDS_DROP), words, VALUE.coloured("gold"), "centre", room=240)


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
