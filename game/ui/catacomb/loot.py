"""K1, K2: the cards that show what a chest held, and what its gear did to the hero."""

from game.content.wording import name_of, say
from game.engine.catacomb.game import Catacomb
from game.engine.catacomb.state import ChestOpened
from game.ui.catacomb.board_hud import signed
from game.ui.catacomb.scene.sprites import along
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style, width_of
from game.ui.graphics.geometry import Box
from game.ui.widgets.frames import MIDDLE, divider, page_title, panel
from game.ui.widgets.text import ASIDE, DIM, VALUE

SMALL_CARD, GEAR_CARD, GAP = Box(0, 0, 220, 212), Box(0, 0, 480, 212), 16
TOP = 428
DEAL_SECONDS = 0.15  # between one card and the next
ROW = Style(18, "soft")


def paint_loot(
    canvas: Canvas, game: Catacomb, find: ChestOpened, seconds: float, runes: int | None
) -> None:
    """`seconds` after the lid was lifted. In the Journey, gold is added to the hero's `runes`."""
    canvas.gradient(Box(240, 18, 800, 78), "void", (0, 225, 235, 225, 0))
    page_title(canvas, say("catacomb.chest.heading"))
    hero = game.state.hero
    cards = ["gold", "gear"] if find.potion == "none" else ["gold", "gear", "potion"]
    widths = [(GEAR_CARD if card == "gear" else SMALL_CARD).w + GAP for card in cards]
    for index, card in enumerate(cards):
        age = seconds - (index + 1) * DEAL_SECONDS
        if age < 0:
            break
        x = (1280 + GAP - sum(widths)) // 2 + sum(widths[:index])
        with canvas.shifted(x, TOP + round(along(((0, 24), (DEAL_SECONDS, 0)), age))):
            if card == "gear":
                _paint_gear(canvas, game, find)
            elif card == "gold" and runes is not None:
                _paint_small(canvas, "icon_runes", "runes", amount=find.gold, carried=runes)
            elif card == "gold":
                _paint_small(canvas, "gold", "gold", amount=find.gold, carried=hero.gold)
            elif find.potion == "lost" and runes is not None:
                _paint_small(canvas, "potion", "flask_full")
            else:
                _paint_small(canvas, "potion", f"potion_{find.potion}", carried=hero.potions)


def _paint_small(canvas: Canvas, icon: str, key: str, **values: int) -> None:
    lost = key in ("potion_lost", "flask_full")
    panel(canvas, SMALL_CARD)
    canvas.glow((110, 78), 70, "gold1", 0.1 if lost else 0.4)
    canvas.sprite(icon, (110, 76), 4, MIDDLE, alpha=90 if lost else 255)
    title = Style(22, "dim" if lost else "gold", "title")
    canvas.text((110, 158), say(f"catacomb.chest.{key}.title", **values), title, "centre", room=196)
    canvas.text((110, 186), say(f"catacomb.chest.{key}.note", **values), DIM, "centre", room=196)


def _paint_gear(canvas: Canvas, game: Catacomb, find: ChestOpened) -> None:
    hero, gear = game.state.hero, game.rules.gear[find.gear]
    cursed = gear.value < 0
    panel(canvas, GEAR_CARD, name_of(gear.id), lit=True, solid=True)
    canvas.glow((90, 128), 74, "blood2" if cursed else "gold1", 0.6)
    canvas.sprite(gear.id, (90, 128), 4, MIDDLE)
    rows = (
        ("max_health", find.hero_before.max_hp, hero.max_hp),
        ("max_stamina", find.hero_before.max_stamina, hero.max_stamina),
        ("agility", find.agility_before, hero.agility),
    )
    for index, (name, before, after) in enumerate(rows):
        y, changed = 76 + index * 30, after != before
        style = ROW if changed else ROW.coloured("dim")
        canvas.text((184, y), say(f"catacomb.chest.{name}"), style, room=120)
        canvas.text((338, y), str(before), ROW.coloured("dim"), "right")
        if changed:
            canvas.sprite("crypt_arrow", (354, y - 1), 2, MIDDLE)
            canvas.text((368, y), str(after), Style(18, "text", "bold"))
            ink = Style(18, "good" if after > before else "bad", "bold")
            canvas.text((456, y), signed(after - before), ink, "right")
    divider(canvas, (320, 162), 280, "stone0")
    if game.tuning.board.door:
        canvas.text((184, 184), say("catacomb.chest.kept"), ASIDE, room=272)
        return
    value = say("catacomb.chest.value", value=signed(gear.value))
    canvas.text((456, 184), value, VALUE.coloured("bad" if cursed else "gold"), "right")
    note = say("catacomb.chest.cursed" if cursed else "catacomb.chest.worn")
    canvas.text((184, 184), note, ASIDE, room=264 - width_of(value, VALUE))
