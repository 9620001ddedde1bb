"""The panels at the left: vitals, the ceiling's warning, items and their timers."""

from PIL import Image, ImageDraw

from game.content.wording import name_of, say
from game.engine.tower.geometry import SECOND, cell_of
from game.engine.tower.rules import ITEMS
from game.engine.tower.state import Fighter
from game.engine.tower.world import TowerWorld
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box
from game.ui.graphics.sprites import rgb
from game.ui.input.controls import key_label
from game.ui.tower.buried_stair import revert_advice
from game.ui.tower.key_labels import item_and_key
from game.ui.tower.scene.scene import LOW_HEALTH
from game.ui.widgets.buttons import keycap
from game.ui.widgets.frames import MIDDLE, Trail, bar, panel_art, slot
from game.ui.widgets.text import SMALL, VALUE, column_for, percent

VITALS = Box(16, 16, 340, 108)
WARNING = Box(16, 132, 360, 32)
LEVEL = Style(28, "gold", "title")
COUNT = Style(17, "text", "bold", edge="outline")
EFFECT = Style(17, "gold", "title")
CLOSE_STEPS = 2


def _badge() -> Image.Image:
    image = Image.new("RGBA", (35, 35))
    for reach, colour in ((17, "gold1"), (15, "void")):
        points = (17 - reach, 17, 17, 17 - reach, 17 + reach, 17, 17, 17 + reach)
        ImageDraw.Draw(image).polygon(points, rgb(colour))
    return image


def health_of(fighter: Fighter) -> float:
    return fighter.hp / fighter.traits.health


def paint_vitals(canvas: Canvas, world: TowerWorld, health: Trail) -> None:
    hero = world.hero
    panel_art(canvas, VITALS)
    canvas.sprite(Picture("level badge", _badge), (61, 61), 2, MIDDLE)
    canvas.text((62, 62), str(hero.level), LEVEL, "centre")
    canvas.text((62, 107), say("tower.hud.level"), SMALL._replace(size=13), "centre")
    start = world.tuning.hero.exp_for(hero.level)
    exp, needed = hero.exp - start, world.tuning.hero.exp_for(hero.level + 1) - start
    meter = round(hero.meter / world.full_meter(hero), 2)
    life = say("tower.hud.share", now=hero.hp, most=hero.traits.health)
    rows = (
        ("health", health.share, "health", life, health.lost),
        (
            "block",
            meter,
            "spirit",
            say("tower.hud.broken") if hero.guard_broken_for else percent(meter),
            0,
        ),
        ("exp", exp / needed, "gold", say("tower.hud.share", now=exp, most=needed), 0),
    )
    left = 106 + column_for([f"tower.hud.{row[0]}" for row in rows], SMALL, 54)
    for row, (name, share, kind, label, lost) in enumerate(rows):
        alarming = (health.share <= LOW_HEALTH, hero.guard_broken_for, False)[row]
        y = 33 + row * 28
        style = SMALL.coloured("bad" if alarming else "soft")
        canvas.text((106, y + 9), say(f"tower.hud.{name}"), style)
        bar(canvas, Box(left, y, 338 - left, 18), share, kind, label, lost)
        if alarming:
            canvas.sprite("icon_warning", (326, y + 9), 2, MIDDLE)


def steps_ahead(world: TowerWorld) -> int:
    """How far the hero is from the last cells to have cracked; 0 or less is among them."""
    return world.layout.steps.get(cell_of(world.hero.at), 0) - world.ceiling.cracked_rings + 1


def boss_has_fallen(world: TowerWorld) -> bool:
    return any(not one.hp and world.species(one).boss for one in world.attempt.monsters)


def collapse_waits(world: TowerWorld) -> bool:
    held = {"stop", "revert"} & world.hero.effects.keys()
    return bool(held or world.boss or world.attempt.at_hall or world.attempt.collapse_ended)


def _lifeline(world: TowerWorld) -> str | None:
    """An item in hand that answers the collapse. Revert is not named: a stair may need it."""
    hero = world.hero
    if hero.items.get("stop"):
        return "stop"
    hastens = "haste" in world.floor.needs and "haste" not in hero.effects
    return "haste" if hastens and hero.items.get("haste") else None


def paint_ceiling_warning(canvas: Canvas, world: TowerWorld) -> bool:
    """True if there is one."""
    ahead = steps_ahead(world)
    close = world.ceiling.cracked_rings and ahead <= CLOSE_STEPS and not collapse_waits(world)
    revert_is_due = revert_advice(world) == "press"
    if not (close or revert_is_due):
        return False
    canvas.gradient(WARNING, "blood0" if ahead > 0 else "blood1", (245, 240, 220, 0))
    canvas.sprite("icon_warning", (34, 148), 2, MIDDLE)
    words = say("tower.ceiling.close" if ahead > 0 else "tower.ceiling.overhead")
    if revert_is_due:
        words = say("tower.ceiling.revert", item=item_and_key("revert"))
    elif item := _lifeline(world):
        words = say("tower.ceiling.item", item=item_and_key(item))
    canvas.text((54, 148), words, VALUE.coloured("skin3"), room=300)
    return True


def belt_top(canvas: Canvas) -> int:
    return round(canvas.height) - 116


def paint_belt(canvas: Canvas, world: TowerWorld, gap: int = 0) -> None:
    """`gap` is left between the belt and the timers above it."""
    hero, top = world.hero, belt_top(canvas)
    panel_art(canvas, Box(16, top, 340, 100))
    for index, item in enumerate(ITEMS):
        x, count = 30 + index * 80, hero.items.get(item, 0)
        slot(canvas, (x, top + 14), f"pickup_{item}", item in hero.effects, not count)
        keycap(canvas, (x - 2, top + 22), key_label(f"use_{item}"))
        canvas.text(
            (x + 65, top + 73), str(count), COUNT.coloured("text" if count else "dim"), "right"
        )
    top -= gap
    for item, left in hero.effects.items():
        top -= 48
        panel_art(canvas, Box(16, top, 340, 44))
        canvas.text((34, top + 22), name_of(item), EFFECT, room=100)
        bar(
            canvas,
            Box(140, top + 16, 144, 12),
            round(left / world.tuning.item_durations[item], 2),
            "gold",
        )
        time = say("tower.hud.seconds", seconds=left / SECOND)
        canvas.text((338, top + 22), time, VALUE, "right")
