"""Over the middle of the view: the crosshair, where blows come from, and a floor's name."""

from functools import partial
from math import cos, radians, sin

from PIL import Image, ImageDraw

from game.content.tower import floor_hint
from game.content.wording import say
from game.engine.tower.fighting import reaches
from game.engine.tower.game import Tower
from game.engine.tower.geometry import DEGREE, SECOND, angle_of, towards
from game.ui.art import rgb
from game.ui.geometry import Box, clamp
from game.ui.render.atlas import Picture
from game.ui.render.canvas import Canvas
from game.ui.render.fonts import Style
from game.ui.render.tower.impacts import CUE_SECONDS
from game.ui.render.tower.scene import Scene
from game.ui.widgets.frames import MIDDLE, rule
from game.ui.widgets.text import BANNER, NAME, shortened, wrapped

CARD_TICKS, CARD_FADES = 4 * SECOND, SECOND // 2
CARD_WIDTH, MINIMAP_ROOM = 840, 216
HINT = Style(19, "text", "italic")
CUE_RADIUS, CUE_WAYS = 150, 24
OUT_OF_SIGHT = 38  # degrees to the side


def paint_crosshair(canvas: Canvas, scene: Scene) -> None:
    """It opens and turns gold when a blow would land."""
    stage, x, y = scene.stage, canvas.width // 2, canvas.height // 2
    swing = stage.figures.hero.swing
    in_reach = any(reaches(stage, stage.hero, swing, foe) for foe in stage.hunters())
    gap = 10 if in_reach else 4
    arms = ((-gap - 8, -1, 8, 2), (gap, -1, 8, 2), (-1, -gap - 8, 2, 8), (-1, gap, 2, 8))
    for arm in arms:
        box = Box(*arm).moved(x, y)
        canvas.fill(box.inset(-1), "void", 230)
        canvas.fill(box, "gold" if in_reach else "white")


def paint_wounds(canvas: Canvas, scene: Scene) -> None:
    """An arrow round the crosshair for each blow taken, and a sign for one wound up unseen."""
    for wound in scene.impacts.wounds:
        alpha = round(255 * min(wound.left / CUE_SECONDS * 2, 1))
        _point(
            canvas, wound.bearing - scene.eye.yaw, "steel2" if wound.blocked else "blood4", alpha
        )
    for monster in scene.stage.hunters():
        if monster.phase == "windup":
            aside = angle_of(towards(scene.stage.hero.at, monster.at)) / DEGREE - scene.eye.yaw
            if OUT_OF_SIGHT < aside % 360 < 360 - OUT_OF_SIGHT:
                _point(canvas, aside, "gold3")
                canvas.sprite("icon_warning", _round_crosshair(canvas, aside, 0.76), 2, MIDDLE)


def paint_floor_card(canvas: Canvas, game: Tower, name: str) -> None:
    shown = clamp((CARD_TICKS - game.stage.attempt.clock) / CARD_FADES, 0, 1)
    if not shown:
        return
    x, alpha = canvas.width // 2, round(shown * 8) * 255 // 8
    hint = say("ascent.hall.hint") if game.stage.attempt.at_hall else floor_hint(game.stage.floor)
    width = min(CARD_WIDTH, canvas.width - 2 * MINIMAP_ROOM)
    stops = [level * alpha // 255 for level in (0, 170, 205, 215, 215, 205, 170, 0)]
    lines = wrapped(hint, HINT, width * 0.8) if hint else ()  # within the dark of the wash
    canvas.wash(
        Box(x - width / 2, 132, width, 114 + 26 * len(lines) if hint else 104), "void", stops
    )
    number = say("tower.hud.floor", number=game.state.floor, count=len(game.setup.floors))
    canvas.text((x, 154), number, NAME._replace(size=16, colour="soft", spacing=2), "centre", alpha)
    canvas.text((x, 190), shortened(name, BANNER, width - 20), BANNER, "centre", alpha)
    rule(canvas, (x, 220), alpha * 2)
    for index, words in enumerate(lines):
        canvas.text((x, 246 + 26 * index), words, HINT, "centre", alpha)


def _round_crosshair(canvas: Canvas, aside: float, share: float = 1) -> tuple[float, float]:
    radius = CUE_RADIUS * share
    return (
        canvas.width / 2 + sin(radians(aside)) * radius * 1.3,
        canvas.height / 2 - cos(radians(aside)) * radius,
    )


def _point(canvas: Canvas, aside: float, colour: str, alpha: int = 255) -> None:
    way = round(aside / 360 * CUE_WAYS) % CUE_WAYS
    arrow = Picture(("wound", way), partial(_arrow, way * 360 / CUE_WAYS))
    canvas.sprite(arrow, _round_crosshair(canvas, aside), 2, MIDDLE, tint=colour, alpha=alpha)


def _arrow(degrees: float) -> Image.Image:
    image = Image.new("RGBA", (56, 56))
    points = ((2, 34), (20, 26), (28, 16), (36, 26), (54, 34), (28, 32))
    ImageDraw.Draw(image).polygon(points, "white", rgb("void"))
    return image.rotate(-degrees)
