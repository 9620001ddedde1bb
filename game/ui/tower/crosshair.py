"""Over the middle of the view: the crosshair, where blows come from, and a floor's name."""

from functools import partial
from math import cos, radians, sin

from PIL import Image, ImageDraw, ImageFilter

from game.content.wording import say
from game.engine.tower.combat import reaches
from game.engine.tower.game import Tower
from game.engine.tower.geometry import DEGREE, SECOND, angle_of, towards
from game.engine.tower.state import Monster
from game.engine.tower.world import TowerWorld
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box, clamp
from game.ui.graphics.sprites import rgb
from game.ui.tower.floor_text import floor_hint
from game.ui.tower.hud import boss_has_fallen
from game.ui.tower.key_labels import item_and_key
from game.ui.tower.scene.falling_stone import warning_left
from game.ui.tower.scene.impacts import CUE_SECONDS
from game.ui.tower.scene.scene import Scene
from game.ui.widgets.frames import MIDDLE, divider
from game.ui.widgets.text import NAME, PAGE_TITLE, shortened, wrapped

CARD_TICKS, CARD_FADES = 4 * SECOND, SECOND // 2
CARD_WIDTH, MINIMAP_ROOM = 840, 216
HINT = Style(19, "text", "italic")
CUE_RADIUS, CUE_WAYS = 150, 24
OUT_OF_SIGHT = 38  # degrees to the side
OVERHEAD, OVERHEAD_DROP = Style(22, "white", "bold"), 120


def _sight(is_open: bool) -> Image.Image:
    """White, in a dark edge so broad that it shows on gold, fire and steel alike."""
    image = Image.new("RGBA", (29, 29))
    pen, (near, far) = ImageDraw.Draw(image), (7, 12) if is_open else (3, 7)
    if is_open:
        pen.ellipse((3, 3, 25, 25), outline="white", width=2)
    for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        pen.line((14 + dx * near, 14 + dy * near, 14 + dx * far, 14 + dy * far), "white")
    edged = Image.new("RGBA", image.size, rgb("void"))
    edged.putalpha(image.getchannel("A").filter(ImageFilter.MaxFilter(5 if is_open else 3)))
    return Image.alpha_composite(edged, image)


OPEN_SIGHT = Picture("open sight", partial(_sight, True))
SHUT_SIGHT = Picture("shut sight", partial(_sight, False))


def paint_crosshair(canvas: Canvas, scene: Scene) -> None:
    """It opens into a bold ring when a blow would land."""
    world, x, y = scene.world, canvas.width // 2, canvas.height // 2
    swing = world.tuning.hero.swing
    in_reach = any(reaches(world, world.hero, swing, foe) for foe in world.awake_monsters())
    canvas.sprite(OPEN_SIGHT if in_reach else SHUT_SIGHT, (x, y), 2, MIDDLE)


def paint_overhead(canvas: Canvas, world: TowerWorld) -> None:
    if not (share := warning_left(world)):
        return
    x, y = canvas.width // 2, canvas.height // 2 + OVERHEAD_DROP
    canvas.gradient(Box(x - 210, y - 24, 420, 52), "blood0", (0, 240, 250, 250, 240, 0))
    canvas.sprite("icon_warning", (x - 128, y - 4), 2, MIDDLE)
    canvas.text((x + 12, y - 4), say("tower.hud.overhead"), OVERHEAD, "centre", room=240)
    canvas.fill(Box(x - 130 * share, y + 16, 260 * share, 4), "blood4")


def paint_wounds(canvas: Canvas, scene: Scene) -> None:
    """An arrow round the crosshair for what is not in view: a boss, a blow or a wind-up."""
    if (boss := scene.world.boss) and _is_out_of_sight(aside := _aside(scene, boss)):
        _point(canvas, aside, "gold3")
    for wound in scene.impacts.wounds:
        aside = wound.bearing - scene.eye.yaw
        if _is_out_of_sight(aside) or not wound.by_monster:
            alpha = round(255 * min(wound.left / CUE_SECONDS * 2, 1))
            _point(canvas, aside, "steel2" if wound.blocked else "blood4", alpha)
    for monster in scene.world.awake_monsters():
        if monster.phase == "windup":
            aside = _aside(scene, monster)
            if _is_out_of_sight(aside):
                _point(canvas, aside, "gold3")
                canvas.sprite("icon_warning", _round_crosshair(canvas, aside, 0.76), 2, MIDDLE)


def hint_of(world: TowerWorld, on_journey: bool) -> str:
    """The floor's own, for as long as it is true."""
    if boss_has_fallen(world):
        return say("tower.map.boss_fallen")
    if world.attempt.at_hall:
        return say("ascent.hall.hint")
    return floor_hint(world.floor, item_and_key, on_journey)


def paint_floor_card(canvas: Canvas, game: Tower, name: str, hint: str) -> None:
    shown = clamp((CARD_TICKS - game.world.attempt.clock) / CARD_FADES, 0, 1)
    if not shown:
        return
    x, alpha = canvas.width // 2, round(shown * 8) * 255 // 8
    width = min(CARD_WIDTH, canvas.width - 2 * MINIMAP_ROOM)
    stops = [level * alpha // 255 for level in (0, 170, 205, 215, 215, 205, 170, 0)]
    lines = wrapped(hint, HINT, width * 0.8) if hint else ()  # within the dark of the wash
    canvas.gradient(
        Box(x - width / 2, 132, width, 114 + 26 * len(lines) if hint else 104), "void", stops
    )
    number = say("tower.hud.floor", number=game.state.floor, count=len(game.setup.floors))
    canvas.text((x, 154), number, NAME._replace(size=16, colour="soft", spacing=2), "centre", alpha)
    canvas.text((x, 190), shortened(name, PAGE_TITLE, width - 20), PAGE_TITLE, "centre", alpha)
    divider(canvas, (x, 220), alpha * 2)
    for index, words in enumerate(lines):
        canvas.text((x, 246 + 26 * index), words, HINT, "centre", alpha)


def _aside(scene: Scene, monster: Monster) -> float:
    return angle_of(towards(scene.world.hero.at, monster.at)) / DEGREE - scene.eye.yaw


def _is_out_of_sight(aside: float) -> bool:
    return OUT_OF_SIGHT < aside % 360 < 360 - OUT_OF_SIGHT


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
