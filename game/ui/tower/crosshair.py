"""Paints the middle of the view: the crosshair, the parry ring, and warnings of unseen danger."""

from functools import partial
from math import cos, radians, sin

from msgspec.structs import replace
from PIL import Image, ImageDraw, ImageFilter

from game.content.wording import say
from game.engine.tower import combat
from game.engine.tower.geometry import CIRCLE, DEGREE, angle_of, towards
from game.engine.tower.state import Monster
from game.engine.tower.world import TowerWorld
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box, Point
from game.ui.graphics.sprites import rgb
from game.ui.tower.scene.scene import Scene
from game.ui.widgets.frames import MIDDLE
from game.ui.widgets.text import VALUE

ARROW_RADIUS, ARROW_STEP = 150, 15  # An arrow turns in steps of this many degrees.
IN_VIEW_DEGREES = 38  # The player can see this far to either side.
SMALLEST_RING, LARGEST_RING = 14, 52  # These radii are in pixels that are drawn twice as large.


def paint_crosshair(canvas: Canvas, world: TowerWorld) -> None:
    """The crosshair opens into a ring when a blow would land."""
    swing, middle = world.tuning.hero.swing, (canvas.width // 2, canvas.height // 2)
    is_open = any(combat.reaches(world, world.hero, swing, one) for one in world.awake_monsters())
    canvas.sprite(Picture(("crosshair", is_open), partial(_crosshair, is_open)), middle, 2, MIDDLE)


def paint_parry_ring(canvas: Canvas, world: TowerWorld, yaw: float) -> None:
    """A ring closes as the next blow nears, and it is lit while a block would parry that blow."""
    blows = [
        (ticks, monster)
        for monster in world.awake_monsters()
        if (ticks := combat.ticks_until_blow(world, monster)) is not None
        and world.sees(monster.at, world.hero.at)
    ]
    if not blows:
        return
    ticks, monster = min(blows, key=lambda blow: blow[0])
    # While time waits, the player can turn although the hero has not.
    as_seen = replace(world.hero, facing=round(yaw * DEGREE) % CIRCLE)
    is_faced = combat.faces(as_seen, towards(monster.at, world.hero.at))
    radius = min(SMALLEST_RING + 2 * round(ticks / 2.5), LARGEST_RING)
    lit = is_faced and ticks <= world.tuning.guard.parry_within
    x, y = canvas.width // 2, canvas.height // 2
    ring = Picture(("parry ring", radius, lit), partial(_parry_ring, radius, lit))
    canvas.sprite(ring, (x, y), 2, MIDDLE)
    if not is_faced:
        words = say("tower.hud.face_boss" if monster is world.boss else "tower.hud.face_foe")
        canvas.gradient(Box(x - 150, y + 47, 300, 30), "void", (0, 235, 245, 235, 0))
        canvas.text((x, y + 62), words, VALUE.coloured("gold"), "centre", room=240)


def paint_stone_warning(canvas: Canvas, share_left: float) -> None:
    x, y, style = canvas.width // 2, canvas.height // 2 + 120, Style(22, "white", "bold")
    canvas.gradient(Box(x - 210, y - 24, 420, 52), "blood0", (0, 240, 250, 250, 240, 0))
    canvas.sprite("icon_warning", (x - 128, y - 4), 2, MIDDLE)
    canvas.text((x + 12, y - 4), say("tower.hud.overhead"), style, "centre", room=240)
    canvas.fill(Box(x - 130 * share_left, y + 16, 260 * share_left, 4), "blood4")


def paint_danger_arrows(canvas: Canvas, scene: Scene) -> None:
    """Point to a boss, a blow or a wind-up that is out of view, and to any trap that has hit."""
    world, yaw = scene.world, scene.camera.yaw

    def angle_to(monster: Monster) -> float:
        return angle_of(towards(world.hero.at, monster.at)) / DEGREE - yaw

    if world.boss and _is_out_of_view(angle := angle_to(world.boss)):
        _paint_arrow(canvas, angle, "gold3")
    for hit, bearing, shown_until in scene.effects.blows_taken:
        if _is_out_of_view(bearing - yaw) or hit.actor is None:
            alpha = round(255 * min((shown_until - scene.effects.now) / 0.45, 1))
            _paint_arrow(canvas, bearing - yaw, "steel2" if hit.blocked else "blood4", alpha)
    for monster in world.awake_monsters():
        if monster.phase == "windup" and _is_out_of_view(angle := angle_to(monster)):
            _paint_arrow(canvas, angle, "gold3")
            canvas.sprite("icon_warning", _on_oval(canvas, angle, ARROW_RADIUS * 0.76), 2, MIDDLE)


def _is_out_of_view(angle: float) -> bool:
    return IN_VIEW_DEGREES < angle % 360 < 360 - IN_VIEW_DEGREES


def _on_oval(canvas: Canvas, angle: float, radius: float) -> Point:
    right, up = sin(radians(angle)) * radius * 1.3, cos(radians(angle)) * radius
    return canvas.width / 2 + right, canvas.height / 2 - up


def _paint_arrow(canvas: Canvas, angle: float, colour: str, alpha: int = 255) -> None:
    degrees = round(angle / ARROW_STEP) * ARROW_STEP % 360
    arrow = Picture(("danger arrow", degrees), partial(_arrow, degrees))
    canvas.sprite(arrow, _on_oval(canvas, angle, ARROW_RADIUS), 2, MIDDLE, tint=colour, alpha=alpha)


def _arrow(degrees: float) -> Image.Image:
    image = Image.new("RGBA", (56, 56))
    points = ((2, 34), (20, 26), (28, 16), (36, 26), (54, 34), (28, 32))
    ImageDraw.Draw(image).polygon(points, "white", rgb("void"))
    return image.rotate(-degrees)


def _crosshair(is_open: bool) -> Image.Image:
    """It is white with a broad, dark outline, so that it shows on gold, fire and steel alike."""
    image = Image.new("RGBA", (29, 29))
    pen, (near, far) = ImageDraw.Draw(image), (7, 12) if is_open else (3, 7)
    if is_open:
        pen.ellipse((3, 3, 25, 25), outline="white", width=2)
    for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        pen.line((14 + dx * near, 14 + dy * near, 14 + dx * far, 14 + dy * far), "white")
    outline = Image.new("RGBA", image.size, rgb("void"))
    outline.putalpha(image.getchannel("A").filter(ImageFilter.MaxFilter(5 if is_open else 3)))
    return Image.alpha_composite(outline, image)


def _parry_ring(radius: int, lit: bool) -> Image.Image:
    """A lit ring is whole and an unlit one is dashed, so they do not differ by colour alone."""
    image, last = Image.new("RGBA", (2 * radius + 5, 2 * radius + 5)), 2 * radius + 4
    pen, outer, inner = ImageDraw.Draw(image), (0, 0, last, last), (1, 1, last - 1, last - 1)
    if lit:
        pen.ellipse(outer, outline=rgb("void"), width=6)
        pen.ellipse(inner, outline=rgb("gold3"), width=4)
        return image
    for start in range(0, 360, 30):
        pen.arc(outer, start - 2, start + 20, rgb("void"), 4)
        pen.arc(inner, start, start + 18, rgb("white"), 2)
    return image
