"""The hero's four traits (rule F1), as the level cards and the pause screen show them."""

from game.content.wording import say
from game.engine.campaign.game import CampaignGame
from game.engine.session import Session
from game.engine.tower.game import Tower
from game.engine.tower.geometry import CELL, SECOND
from game.engine.tower.rules import TRAITS, Trait
from game.engine.tower.state import Hero
from game.engine.tower.world import TowerWorld
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.widgets.frames import SLOT, panel, slot
from game.ui.widgets.hero import hero_name
from game.ui.widgets.text import BODY, FIGURE, NAME, SMALL, paragraph

ICONS = {
    "health": "potion",
    "speed": "swift_boots",
    "strength": "richards_hatred",
    "defence": "broken_shield",
}
WIDTH, HEAD, PITCH = 372, 102, SLOT + 10


def shown_value(trait: Trait, amount: int) -> str:
    """Speed is shown in cells a second, and the other traits as they are."""
    return f"{amount * SECOND / CELL:.2f}" if trait == "speed" else str(amount)


def paint_traits(canvas: Canvas, session: Session, menu: Box) -> None:
    """In the tower, paint each trait and what it comes to, to the left of the pause menu."""
    game = session.part
    if not isinstance(game, Tower):
        return
    box = Box(menu.x - WIDTH - 16, menu.y, WIDTH, HEAD + PITCH * len(TRAITS) + 12)
    hero = game.world.hero
    panel(canvas, box, hero_name(game.setup.hero_class))
    level = say("tower.level.heading", level=hero.level)
    canvas.text((box.centre[0], box.y + 78), level, BODY, "centre")
    for index, trait in enumerate(TRAITS):
        left, top = box.x + SLOT + 34, box.y + HEAD + index * PITCH
        slot(canvas, (box.x + 20, top), ICONS[trait])
        canvas.text((left, top + 16), say(f"tower.level.{trait}.name"), NAME, room=160)
        value = _value(session, hero, trait)
        canvas.text((box.right - 24, top + 16), value, FIGURE._replace(size=20), "right")
        effect = say(f"tower.trait.{trait}", **_effects(game.world))
        paragraph(canvas, (left, top + 41), effect, SMALL, box.right - 20 - left, height=42)


def _value(session: Session, hero: Hero, trait: Trait) -> str:
    """The Journey counts a trait in points, here as on its hero's sheet."""
    if isinstance(session.game, CampaignGame):
        return str(session.game.progress.traits[trait])
    return shown_value(trait, getattr(hero.traits, trait))


def _effects(stage: TowerWorld) -> dict[str, object]:
    hero, figures = stage.hero, stage.tuning
    return {
        "hp": hero.hp,
        "most": hero.traits.health,
        "speed": shown_value("speed", hero.traits.speed),
        "damage": figures.hero.swing.damage_at(hero.traits.strength),
        "percent": figures.guard.stopped_percent(hero.traits.defence),
        "seconds": stage.full_meter(hero) / SECOND,
    }
