"""The hero's name and portrait."""

from game.content.wording import name_of, say
from game.engine.tower.geometry import CELL, SECOND
from game.engine.tower.rules import Trait
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Point
from game.ui.graphics.sprites import sprite_image
from game.ui.widgets.text import NAME, shortened

ROOM, LONGEST = 156, 210  # a name is made smaller to fit the room, and cut if it is longer still


def hero_name(hero_class: str) -> str:
    """The name with the class beside it, such as "Tarnished Samurai"."""
    return say("hero.name", hero_class=name_of(hero_class))


def paint_hero_name(canvas: Canvas, at: Point, hero_class: str) -> None:
    """Paint it in the overworld's vitals, between the portrait and the runes."""
    canvas.text(at, shortened(hero_name(hero_class), NAME, LONGEST), NAME, room=ROOM)


def portrait(hero_class: str) -> Picture:
    face = (8, 0, 25, 17)
    return Picture(("portrait", hero_class), lambda: sprite_image(f"{hero_class}_bare").crop(face))


TOWER_TRAIT_ICONS = {
    "health": "potion",
    "speed": "swift_boots",
    "strength": "richards_hatred",
    "defence": "broken_shield",
}


def tower_trait_text(trait: Trait, amount: int) -> str:
    """Speed is shown in cells a second, and the other traits as they are."""
    return f"{amount * SECOND / CELL:.2f}" if trait == "speed" else str(amount)
