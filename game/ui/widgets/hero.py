"""The hero's name, portrait, full figure and traits, for any screen that shows them."""

from game.content.wording import name_of, say
from game.engine.tower.geometry import CELL, SECOND
from game.engine.tower.rules import Trait
from game.ui.graphics import poses
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Point
from game.ui.graphics.sprites import sprite_image, sprite_or
from game.ui.widgets.text import NAME, shortened

TOWER_TRAIT_ICONS = {
    "health": "potion",
    "speed": "swift_boots",
    "strength": "richards_hatred",
    "defence": "broken_shield",
}


def hero_name(hero_class: str) -> str:
    """Return the name with the class beside it, such as "Tarnished Samurai"."""
    return say("hero.name", hero_class=name_of(hero_class))


def paint_hero_name(canvas: Canvas, at: Point, hero_class: str) -> None:
    """Paint the name in the overworld's vitals. A long one is made smaller, and then cut."""
    canvas.text(at, shortened(hero_name(hero_class), NAME, 210), NAME, room=156)


def portrait(hero_class: str) -> Picture:
    face = (8, 0, 25, 17)
    return Picture(("portrait", hero_class), lambda: sprite_image(f"{hero_class}_bare").crop(face))


def paint_on_plinth(canvas: Canvas, hero_class: str, weapon: str, age: float, lit: bool) -> None:
    """Paint the hero six times as large, below the origin. The hero breathes as `age` grows."""
    canvas.sprite("plinth_lit" if lit else "plinth", (58, 162), 6)
    pose, held = poses.IDLE[int(age * 2) % 2], sprite_or(f"held_{weapon}", "")
    figure = poses.posed(f"{hero_class}_bare", pose, held)
    canvas.sprite(figure, (64 - poses.PAD * 6, 6 - poses.PAD * 6), 6)


def tower_trait_text(trait: Trait, amount: int) -> str:
    """Speed is shown in cells a second, and the other traits as they are."""
    return f"{amount * SECOND / CELL:.2f}" if trait == "speed" else str(amount)
