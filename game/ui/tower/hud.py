"""Paints the panels: the hero's bars and items, warnings, the goal, and a new floor's title."""

from PIL import Image, ImageDraw

from game.content.wording import Line, line, name_of, say
from game.engine.campaign.game import CampaignGame
from game.engine.tower.game import Tower
from game.engine.tower.geometry import SECOND, cell_of
from game.engine.tower.rules import ITEMS, Art
from game.engine.tower.world import TowerWorld
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style, width_of
from game.ui.graphics.geometry import Box
from game.ui.graphics.sprites import rgb, sprite_or
from game.ui.input.controls import key_label
from game.ui.play.lessons import HINT_LINE
from game.ui.tower.goals import revert_advice
from game.ui.tower.input import item_and_key
from game.ui.tower.scene.scene import LOW_HEALTH
from game.ui.widgets import text
from game.ui.widgets.buttons import keycap, keycap_width
from game.ui.widgets.frames import MIDDLE, Trail, bar, divider, frame, panel_art, slot
from game.ui.widgets.pieces import paint_fitted, piece_icon
from game.ui.widgets.text import NAME, PAGE_TITLE, SMALL, VALUE

VITALS, WARNING = Box(16, 16, 340, 108), Box(16, 132, 360, 32)
COUNT, LABEL = Style(17, "text", "bold", edge="outline"), Style(17, "gold", "title")
WARNS_WITHIN = 2  # The warning shows when the collapse is this many steps away.
TITLE_TICKS, TITLE_FADE_TICKS = 4 * SECOND, SECOND // 2


def paint_vitals(canvas: Canvas, world: TowerWorld, health: Trail) -> None:
    hero, exp_for = world.hero, world.tuning.hero.exp_for
    panel_art(canvas, VITALS)
    canvas.sprite(Picture("level badge", _level_badge), (61, 61), 2, MIDDLE)
    canvas.text((62, 62), str(hero.level), Style(28, "gold", "title"), "centre")
    canvas.text((62, 107), say("tower.hud.level"), SMALL._replace(size=13), "centre")
    exp, needed = hero.exp - exp_for(hero.level), exp_for(hero.level + 1) - exp_for(hero.level)
    hp = say("tower.hud.share", now=hero.hp, most=hero.traits.health)
    meter = round(hero.meter / world.full_meter(hero), 2)
    block = say("tower.hud.broken") if hero.guard_broken_for else text.percent(meter)
    bars = {
        "tower.hud.health": (health.share, "health", hp, health.lost),
        "tower.hud.block": (meter, "spirit", block, 0),
        "tower.hud.exp": (exp / needed, "gold", say("tower.hud.share", now=exp, most=needed), 0),
    }
    alarms = health.share <= LOW_HEALTH, hero.guard_broken_for > 0, False
    left = 106 + text.column_for(bars, SMALL, 54)
    for y, key, alarm in zip((42, 70, 98), bars, alarms, strict=True):
        canvas.text((106, y), say(key), SMALL.coloured("bad" if alarm else "soft"))
        bar(canvas, Box(left, y - 9, 338 - left, 18), *bars[key])
        if alarm:
            canvas.sprite("icon_warning", (326, y), 2, MIDDLE)


def steps_to_collapse(world: TowerWorld) -> int:
    """Count the steps to the last cells that have cracked. Among those, it is 0 or less."""
    return world.layout.steps.get(cell_of(world.hero.at), 0) - world.ceiling.cracked_rings + 1


def paint_collapse_warning(canvas: Canvas, world: TowerWorld) -> bool:
    """Return whether there is a warning. It names an item that would help, if the hero has one."""
    hero, steps = world.hero, steps_to_collapse(world)
    is_close = world.ceiling.cracked_rings and steps <= WARNS_WITHIN and not world.collapse_waits()
    if revert_advice(world) == "press":
        words = say("tower.ceiling.revert", item=item_and_key("revert"))
    elif not is_close:
        return False
    elif hero.items.get("stop"):
        words = say("tower.ceiling.item", item=item_and_key("stop"))
    elif hero.items.get("haste") and "haste" in world.floor.needs and "haste" not in hero.effects:
        words = say("tower.ceiling.item", item=item_and_key("haste"))
    else:
        words = say("tower.ceiling.close" if steps > 0 else "tower.ceiling.overhead")
    canvas.gradient(WARNING, "blood0" if steps > 0 else "blood1", (245, 240, 220, 0))
    canvas.sprite("icon_warning", (34, 148), 2, MIDDLE)
    canvas.text((54, 148), words, VALUE.coloured("skin3"), room=300)
    return True


def paint_items(canvas: Canvas, world: TowerWorld, campaign: CampaignGame | None) -> None:
    """Stack these up from the bottom: the items, a campaign's flask and art, and the timers."""
    hero, top = world.hero, round(canvas.height) - 116
    panel_art(canvas, Box(16, top, 340, 100))
    for index, item in enumerate(ITEMS):
        x, count = 30 + index * 80, hero.items.get(item, 0)
        slot(canvas, (x, top + 14), f"pickup_{item}", item in hero.effects, not count)
        keycap(canvas, (x - 2, top + 22), key_label(f"use_{item}"))
        style = COUNT.coloured("text" if count else "dim")
        canvas.text((x + 65, top + 73), str(count), style, "right")
    if campaign:
        top -= 52
        _paint_flask_and_runes(canvas, campaign, Box(16, top, 340, 48))
    if art := world.tuning.hero.art:
        top -= 52
        _paint_art(canvas, art, hero.art_ready_in, Box(16, top, 340, 48))
    for item, ticks in hero.effects.items():
        top -= 48
        panel_art(canvas, Box(16, top, 340, 44))
        canvas.text((34, top + 22), name_of(item), LABEL, room=100)
        share = round(ticks / world.tuning.item_durations[item], 2)
        bar(canvas, Box(140, top + 16, 144, 12), share, "gold")
        seconds = say("tower.hud.seconds", seconds=ticks / SECOND)
        canvas.text((338, top + 22), seconds, VALUE, "right")


def _paint_art(canvas: Canvas, art: Art, ready_in: int, box: Box) -> None:
    key, y = key_label("tower_art"), box.centre[1]
    x, icon = 56 + keycap_width(key), sprite_or(f"icon_{art.id}", piece_icon(art.id))
    panel_art(canvas, box, lit=not ready_in)
    keycap(canvas, (32, y), key)
    paint_fitted(canvas, icon, (x, y), 32, "stone2" if ready_in else "plain")
    style = LABEL.coloured("dim" if ready_in else "gold")
    canvas.text((x + 22, y), name_of(art.id), style, room=222 - x)
    bar(canvas, Box(252, y - 6, 86, 12), round(1 - ready_in / art.recharge, 1), "gold")


def _paint_flask_and_runes(canvas: Canvas, campaign: CampaignGame, box: Box) -> None:
    flasks, key = campaign.hero.flasks, key_label("tower_flask")
    x, y = 56 + keycap_width(key), box.centre[1]
    panel_art(canvas, box)
    keycap(canvas, (32, y), key)
    canvas.sprite("icon_flask" if flasks else "icon_flask_empty", (x, y), 1, MIDDLE)
    uses = line("tower.hud.share", now=flasks, most=campaign.world.rules.tuning.flask_uses)
    canvas.text((x + 22, y), uses, COUNT.coloured("text" if flasks else "dim"))
    text.runes(canvas, (box.right - 18, y), campaign.hero.runes)


def paint_unspent_levels(canvas: Canvas, count: int, under: Box) -> None:
    words = line("wilds.goal.levels", count=count)
    key, y = key_label("tower_sheet"), under.bottom + 21
    width = width_of("".join(span.words for span in words), HINT_LINE)
    box = Box(under.x, y - 15, round(width) + 56 + keycap_width(key), 30)
    canvas.fill(box.inset(1), "gold0", 225)
    frame(canvas, box, "gold")
    canvas.sprite("icon_level", (box.x + 19, y), 0.75, MIDDLE)
    canvas.text((box.x + 38, y), words, HINT_LINE)
    keycap(canvas, (box.right - 8 - keycap_width(key), y), key)


def paint_goal(canvas: Canvas, words: Line, under: Box) -> None:
    style, width, pitch = SMALL.coloured("text"), under.w - 24, text.line_height(SMALL)
    height = len(text.wrapped(words, style, width)) * pitch + 20
    box = Box(under.x, under.bottom + 4, under.w, height)
    panel_art(canvas, box)
    text.paragraph(canvas, (box.centre[0], box.y + 10 + pitch / 2), words, style, width, "centre")


def floor_number(game: Tower) -> str:
    return say("tower.hud.floor", number=game.state.floor, count=len(game.setup.floors))


def paint_floor_title(canvas: Canvas, game: Tower, name: str, hint: str, notice: str) -> None:
    shown = min((TITLE_TICKS - game.world.attempt.clock) / TITLE_FADE_TICKS, 1)
    x, alpha, style = canvas.width // 2, round(shown * 8) * 255 // 8, Style(19, "text", "italic")
    width = min(840, canvas.width - 2 * 216)  # It keeps clear of the minimap.
    lines = [
        (words, style.coloured(colour))
        for part, colour, share in ((notice, "gold", 0.6), (hint, "text", 0.8))
        if part
        for words in text.wrapped(part, style, width * share)
    ]
    stops = [level * alpha // 255 for level in (0, 170, 205, 215, 215, 205, 170, 0)]
    height = 114 + 26 * len(lines) if lines else 104
    canvas.gradient(Box(x - width / 2, 132, width, height), "void", stops)
    small = NAME._replace(size=16, colour="soft", spacing=2)
    canvas.text((x, 154), floor_number(game), small, "centre", alpha)
    canvas.text((x, 190), text.shortened(name, PAGE_TITLE, width - 20), PAGE_TITLE, "centre", alpha)
    divider(canvas, (x, 220), alpha * 2)
    for index, (words, coloured) in enumerate(lines):
        canvas.text((x, 246 + 26 * index), words, coloured, "centre", alpha)


def _level_badge() -> Image.Image:
    image = Image.new("RGBA", (35, 35))
    for radius, colour in ((17, "gold1"), (15, "void")):
        points = (17 - radius, 17, 17, 17 - radius, 17 + radius, 17, 17, 17 + radius)
        ImageDraw.Draw(image).polygon(points, rgb(colour))
    return image
