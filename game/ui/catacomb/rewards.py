"""Paints what the hero has won: a chest's loot, a seal, EXP, and the score of a finished run."""

from game.content.wording import line, name_of, say, say_or
from game.engine.campaign.game import CampaignGame
from game.engine.catacomb.game import Catacomb
from game.engine.catacomb.rules import Gear
from game.engine.catacomb.state import ChestOpened
from game.ui.catacomb.duel_hud import FOE_X
from game.ui.catacomb.scene.animation import tween
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style, width_of
from game.ui.graphics.geometry import Box
from game.ui.graphics.sprites import sprite_or
from game.ui.widgets.banner import paint_outcome
from game.ui.widgets.campaign_wording import own
from game.ui.widgets.frames import MIDDLE, divider, page_title, panel
from game.ui.widgets.text import ASIDE, DIM, HEADING, VALUE, paragraph, shortened, value_row

SMALL_CARD, GEAR_CARD, GAP = Box(0, 0, 220, 212), Box(0, 0, 480, 212), 16
CARD_SECONDS = 0.15  # A chest's cards appear this long after one another.
SCORE = Box(32, 200, 440, 380)


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def gear_changes(gear: Gear) -> dict[str, int]:
    changes = {"health": gear.health, "stamina": gear.stamina, "agility": gear.agility}
    return {name: change for name, change in changes.items() if change}


def seal_icon(seal: str) -> str:
    return sprite_or(f"icon_{seal}", "gem_large")


def paint_chest(
    canvas: Canvas, game: Catacomb, loot: ChestOpened, runes: int | None, age: float
) -> None:
    """Show a card for each thing in a chest (rule K1). In a campaign, gold becomes `runes`."""
    _paint_title(canvas, "catacomb.chest.heading")
    hero, cards = game.state.hero, [SMALL_CARD, GEAR_CARD]
    if loot.potion != "none":
        cards.append(SMALL_CARD)
    x = (1280 + GAP - sum(card.w + GAP for card in cards)) // 2
    for number, card in enumerate(cards[: int(age / CARD_SECONDS)], 1):
        slide = tween(((0, 24), (CARD_SECONDS, 0)), age - number * CARD_SECONDS)
        with canvas.shifted(x, 428 + round(slide)):
            if number == 1 and runes is None:
                _paint_card(canvas, "gold", "gold", amount=loot.gold, carried=hero.gold)
            elif number == 1:
                _paint_card(canvas, "icon_runes", "runes", amount=loot.gold, carried=runes)
            elif number == 2:
                _paint_gear_card(canvas, game, loot)
            elif loot.potion == "lost" and runes is not None:
                _paint_card(canvas, "potion", "flask_full")
            else:
                _paint_card(canvas, "potion", f"potion_{loot.potion}", carried=hero.potions)
        x += card.w + GAP


def paint_seal(canvas: Canvas, seal: str, campaign: CampaignGame, age: float) -> None:
    _paint_title(canvas, own(campaign, "delve.seal.heading"))
    if age > 0.3:
        top = 460 + round(tween(((0.3, 30), (0.5, 0)), age))
        story = say_or(f"delve.seal.{seal}", "")
        panel(canvas, Box(340, top, 600, 170), name_of(seal), lit=True, solid=True)
        paragraph(canvas, (640, top + 76), story, ASIDE.coloured("soft"), 540, "centre", height=48)
        tally = own(campaign, "delve.seal.tally")
        count = line(tally, held=len(campaign.seals), all=len(campaign.tuning.seals))
        canvas.text((640, top + 138), count, Style(18, "text"), "centre", room=560)


def paint_exp(canvas: Canvas, exp: int, new_level: int | None, age: float) -> None:
    """These words rise over the remains of a foe."""
    y, style = round(tween(((0, 350), (0.25, 326)), age)), Style(24, "good", "bold", edge="outline")
    canvas.text((FOE_X, y), say("delve.exp", exp=exp), style, "centre")
    if new_level:
        words = say("delve.level_gained", level=new_level)
        canvas.text((FOE_X, y - 34), words, style.coloured("bright"), "centre")


def paint_score(canvas: Canvas, game: Catacomb, seed: str, shown: float) -> None:
    """Show how the score adds up (rule E2). The heading fades in as `shown` goes from 0 to 1."""
    state, (x, y, width, _), unopened = game.state, SCORE, len(game.state.unopened_chests())
    paint_outcome(canvas, say(f"catacomb.ending.{game.scene}"), shown, game.scene == "victory", 96)
    panel(canvas, SCORE, say("catacomb.ending.reckoning"), lit=True)
    parts = [("gold", say("figure.gold"), state.hero.gold)]
    parts += [(piece, name_of(piece), game.rules.gear[piece].value) for piece in state.hero.gear]
    parts += [("chest_closed", say("catacomb.ending.unopened"), 0)] * unopened
    pitch = min(40, 120 // len(parts))
    for index, (icon, name, value) in enumerate(parts):
        row = Box(x + 68, y + 64 + index * pitch, width - 96, pitch)
        canvas.sprite(icon, (x + 42, row.centre[1]), 1, MIDDLE)
        colour = "bad" if value < 0 else "text"
        value_row(canvas, row, name, signed(value) if value else "0", colour)
    divider(canvas, (SCORE.centre[0], y + 192), width - 40)
    canvas.text((x + 28, y + 224), say("figure.score"), HEADING._replace(size=24))
    score = signed(game.score).removeprefix("+")
    canvas.text((SCORE.right - 28, y + 224), score, Style(40, "bright", "bold"), "right")
    divider(canvas, (SCORE.centre[0], y + 256), width - 40, "stone0")
    felled, chests = len(state.felled), len(state.chests)
    stats = {
        "slain": say("catacomb.out_of", value=felled, most=felled + len(state.enemies)),
        "opened": say("catacomb.out_of", value=chests - unopened, most=chests),
        "turns": str(state.turn),
        "seed": shortened(seed, VALUE, width - 130),
    }
    for index, (name, words) in enumerate(stats.items()):
        row = Box(x + 28, y + 264 + index * 25, width - 56, 25)
        value_row(canvas, row, say(f"catacomb.ending.{name}"), words)


def _paint_title(canvas: Canvas, key: str) -> None:
    canvas.gradient(Box(240, 18, 800, 78), "void", (0, 225, 235, 225, 0))
    page_title(canvas, say(key))


def _paint_card(canvas: Canvas, icon: str, key: str, **values: object) -> None:
    is_lost = key in ("potion_lost", "flask_full")
    panel(canvas, SMALL_CARD)
    canvas.glow((110, 78), 70, "gold1", 0.1 if is_lost else 0.4)
    canvas.sprite(icon, (110, 76), 4, MIDDLE, alpha=90 if is_lost else 255)
    style = Style(22, "dim" if is_lost else "gold", "title")
    canvas.text((110, 158), say(f"catacomb.chest.{key}.title", **values), style, "centre", room=196)
    canvas.text((110, 186), say(f"catacomb.chest.{key}.note", **values), DIM, "centre", room=196)


def _paint_gear_card(canvas: Canvas, game: Catacomb, loot: ChestOpened) -> None:
    """Show what a piece of gear has done to the hero (rule K2)."""
    hero, gear, bold = game.state.hero, game.rules.gear[loot.gear], Style(18, "text", "bold")
    is_cursed = gear.value < 0
    panel(canvas, GEAR_CARD, name_of(gear.id), lit=True, solid=True)
    canvas.glow((90, 128), 74, "blood2" if is_cursed else "gold1", 0.6)
    canvas.sprite(gear.id, (90, 128), 4, MIDDLE)
    for y, key, before, after in (
        (76, "catacomb.chest.max_health", loot.hero_before.max_hp, hero.max_hp),
        (106, "catacomb.chest.max_stamina", loot.hero_before.max_stamina, hero.max_stamina),
        (136, "catacomb.chest.agility", loot.agility_before, hero.agility),
    ):
        canvas.text((184, y), say(key), Style(18, "dim" if after == before else "soft"), room=120)
        canvas.text((338, y), str(before), Style(18, "dim"), "right")
        if after != before:
            canvas.sprite("crypt_arrow", (354, y - 1), 2, MIDDLE)
            canvas.text((368, y), str(after), bold)
            style = bold.coloured("good" if after > before else "bad")
            canvas.text((456, y), signed(after - before), style, "right")
    divider(canvas, (320, 162), 280, "stone0")
    if game.tuning.board.door:
        canvas.text((184, 184), say("catacomb.chest.kept"), ASIDE, room=272)
        return
    value = say("catacomb.chest.value", value=signed(gear.value))
    canvas.text((456, 184), value, VALUE.coloured("bad" if is_cursed else "gold"), "right")
    note = say("catacomb.chest.cursed" if is_cursed else "catacomb.chest.worn")
    canvas.text((184, 184), note, ASIDE, room=264 - width_of(value, VALUE))
