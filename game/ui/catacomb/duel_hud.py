"""Paints over a duel: both fighters' bars, their choices, the foe's tell and the log."""

from game.content.wording import name_of, say
from game.engine.catacomb.enemy_ai import is_roused, is_winded, was_roused_in
from game.engine.catacomb.game import Catacomb
from game.engine.catacomb.rules import WINDED, Tuning
from game.engine.catacomb.state import Bars, Enemy, Round
from game.ui.catacomb import duel_text
from game.ui.catacomb.scene import animation, hall, layout
from game.ui.catacomb.scene.animation import IMPACT, REVEALED, Side, tween
from game.ui.catacomb.scene.looks import Looks
from game.ui.graphics.canvas import Canvas, cached_paint
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box, Point
from game.ui.graphics.sprites import sprite_or
from game.ui.widgets.frames import MIDDLE, bar, divider, panel, panel_art
from game.ui.widgets.hero import hero_name
from game.ui.widgets.text import ASIDE, BODY, HEADING, NAME, SMALL, column_for, paragraph, wrapped

HERO_X, FOE_X = hall.HERO_X * layout.ART, hall.FOE_X * layout.ART
HERO_BARS, FOE_BARS = Box(16, 16, 400, 108), Box(864, 16, 400, 108)
LOG_TOP, FORECAST_X, FORECAST_WIDTH = 606, 800, 448
TITLE, LOG = Style(24, "text", "title", 2), Style(17, "text")
NUMBER = Style(40, "bright", "bold", edge="outline")


def shows_tell(game: Catacomb, age: float) -> bool:
    """Say whether the foe's tell has replaced the last round, which began `age` seconds ago."""
    foe, is_over = game.state.current_foe(), not game.state.last_round or age >= animation.NEXT_TELL
    return game.scene == "duel" and bool(foe and foe.tell) and is_over


def paint_fighters(canvas: Canvas, game: Catacomb, looks: Looks, age: float) -> None:
    last, foe, name = game.state.last_round, game.state.current_foe(), hero_name(game.hero_class)
    temperament = duel_text.temperament(game.tuning, foe) if foe else ""
    _paint_heading(canvas, game, age)
    if last:
        ours, theirs = animation.sides_of(last)
        _paint_bars(canvas, HERO_BARS, name, *ours.bars_at(age), "")
        _paint_bars(canvas, FOE_BARS, name_of(last.foe_kind), *theirs.bars_at(age), temperament)
    elif foe:
        _paint_bars(canvas, HERO_BARS, name, game.state.hero.bars(), 0, "")
        _paint_bars(canvas, FOE_BARS, name_of(foe.kind), foe.bars(), 0, temperament)
    if foe and shows_tell(game, age):
        _paint_tell(canvas, game.tuning, foe)
    elif last:
        _paint_choices(canvas, last, looks, 128 if game.tuning.tells else 140, age)


def paint_log(canvas: Canvas, game: Catacomb, age: float) -> None:
    """The outcome of a round is told only when its blow lands (rule D3)."""
    last, foe = game.state.last_round, game.state.current_foe()
    panel(canvas, Box(16, 0, 1248, 100))
    caption = say("catacomb.duel.last_round" if last else "catacomb.duel.first_round")
    style = NAME._replace(size=16, colour="dim")
    y = 61 - 11 * len(wrapped(caption, style, 140))
    paragraph(canvas, (100, y), caption, style, 140, "centre")
    for x in (180, FORECAST_X - 20):
        canvas.gradient(Box(x, 12, 2, 76), "gold1", (0, 255, 0), down=True)
    if last:
        for index, words in enumerate(duel_text.round_lines(last)[: 3 if age >= IMPACT else 2]):
            canvas.text((200, 25 + index * 25), words, LOG, room=568)
    else:
        primer = duel_text.tactics(foe) if foe and foe.tell else say("catacomb.duel.primer")
        paragraph(canvas, (200, 27), primer, LOG, 560, height=70)
    if foe and game.scene == "duel":
        (what, why), soft = duel_text.forecast(game.tuning, foe), SMALL.coloured("soft")
        canvas.text((FORECAST_X, 27), what, Style(18, "text", "bold"), room=FORECAST_WIDTH)
        if foe.tell:  # This takes one line, and leaves the next for advice.
            canvas.text((FORECAST_X, 53), why, soft, room=FORECAST_WIDTH)
        else:
            paragraph(canvas, (FORECAST_X, 53), why, soft, FORECAST_WIDTH, height=48)
    elif last and age >= IMPACT:
        _paint_result(canvas, game, last)


def _paint_heading(canvas: Canvas, game: Catacomb, age: float) -> None:
    """From the blow that rouses a foe, its new tells take the place of the heading (rule J7)."""
    foe, last = game.state.current_foe(), game.state.last_round
    species = game.tuning.species.get(foe.kind) if foe else None
    is_new = bool(species and last and was_roused_in(species, last))
    if not (foe and species and is_roused(species, foe.bars())) or (is_new and age < IMPACT):
        canvas.gradient(Box(440, 20, 400, 64), "void", (0, 220, 220, 0))
        canvas.text((640, 42), say("catacomb.duel.heading"), TITLE, "centre")
        divider(canvas, (640, 68), 240, set_gem=True)
        return
    panel_art(canvas, Box(428, 16, 424, 108), lit=is_new, solid=True)
    canvas.text((640, 42), say("catacomb.duel.roused"), TITLE.coloured("bad"), "centre")
    words = say("catacomb.duel.new_tells", tells=duel_text.pattern_text(species.second_pattern))
    paragraph(canvas, (640, 74), words, BODY.coloured("text"), 392, "centre", height=46)
    if is_new:
        _paint_number(canvas, (640, 250), say("catacomb.duel.rouses"), "bad", age - IMPACT)


def _paint_result(canvas: Canvas, game: Catacomb, last: Round) -> None:
    won = last.hero_after.hp > 0
    key, colour = ("catacomb.duel.won", "gold") if won else ("catacomb.duel.lost", "bad")
    heading = say(f"{key}.what", name=name_of(last.foe_kind))
    canvas.text((1022, 36), heading, HEADING.coloured(colour), "centre", room=FORECAST_WIDTH)
    why = say(f"{key}.why", damage=last.hero_took, hp=last.hero_before.hp + last.hero_healed)
    if won and game.tuning.hero.stamina_after_win:
        key = "delve.won.weakened" if game.keeper else "delve.won.breath"
        regained = game.state.hero.stamina - last.hero_after.stamina
        why = say("delve.won.seal" if game.state.seal else key, stamina=regained)
    canvas.text((1022, 66), why, BODY, "centre", room=FORECAST_WIDTH)


@cached_paint
def _paint_bars(canvas: Canvas, box: Box, name: str, bars: Bars, trail: float, note: str) -> None:
    panel_art(canvas, box)
    canvas.text((box.right - 20, box.y + 26), note, ASIDE.coloured("soft"), "right", room=128)
    canvas.text((box.x + 20, box.y + 26), name, HEADING, room=box.w - (176 if note else 40))
    column = column_for(("figure.health", "figure.stamina"), BODY, 72)
    for top, key, kind, value, most, lost in (
        (46, "figure.health", "health", bars.hp, bars.max_hp, trail),
        (74, "figure.stamina", "vigour", bars.stamina, bars.max_stamina, 0),
    ):
        track = Box(box.x + 20 + column, box.y + top, 360 - column, 18)
        canvas.text((box.x + 20, track.centre[1]), say(key), BODY)
        label = say("catacomb.out_of", value=value, most=most)
        bar(canvas, track, value / most, kind, label, lost / most)


def _paint_choices(canvas: Canvas, last: Round, looks: Looks, top: int, age: float) -> None:
    (hero, foe), have_met = animation.sides_of(last), age >= animation.MEETING
    top += round(tween(((0, -14), (REVEALED, 0)), age))
    for side, other, x, outside, colour in (
        (hero, foe, HERO_X, HERO_X - 128, "bad"),
        (foe, hero, FOE_X, FOE_X + 128, "bright"),
    ):
        icon = looks.action_icons[side.action]
        _paint_choice(canvas, Box(x - 92, top, 184, 64), side, icon, have_met)
        if side.healed:
            _paint_number(canvas, (outside, 316), f"+{side.healed}", "good", age - REVEALED)
        if other.lands:
            _paint_number(canvas, (outside, 266), f"−{side.took}", colour, age - IMPACT)
    if have_met and hero.spent and foe.spent:
        sign = ">" if hero.spent > foe.spent else "<"
        words = f"{hero.spent} {'=' if hero.spent == foe.spent else sign} {foe.spent}"
        canvas.text((640, 172), words, NUMBER._replace(size=32), "centre")


@cached_paint
def _paint_choice(canvas: Canvas, box: Box, side: Side, icon: str, have_met: bool) -> None:
    """Once the blades have met, an attack is lit if it lands, and struck through if it fails."""
    lands, fails = have_met and side.lands, have_met and side.spent and not side.lands
    colour = "bright" if lands else "dim" if fails else "text"
    panel_art(canvas, box, lit=lands, solid=True)
    canvas.sprite(icon, (box.x + 38, box.centre[1]), 1.5, MIDDLE, alpha=110 if fails else 255)
    name, x = say(f"catacomb.action.{side.action}"), box.x + 122
    right = canvas.text((x, box.y + 21), name, NAME.coloured(colour), "centre", room=108)
    if amount := side.spent or side.healed or side.regained:
        detail = say(f"catacomb.card.{side.action}", amount=amount)
        canvas.text((x, box.y + 43), detail, Style(16, colour, "bold"), "centre", room=108)
    if fails:
        canvas.fill(Box(2 * x - right - 6, box.y + 20, 2 * (right - x) + 12, 2), "bad")


def _paint_number(canvas: Canvas, at: Point, words: str, colour: str, age: float) -> None:
    """The words jump up at age 0, and then stay for as long as the round is shown."""
    if age >= 0:
        y = at[1] + round(tween(((0, 30), (0.16, -6), (0.3, 0)), age))
        canvas.text((at[0], y), words, NUMBER.coloured(colour), "centre")


def _paint_tell(canvas: Canvas, tuning: Tuning, foe: Enemy) -> None:
    name, amounts = duel_text.tell_name(foe.tell), duel_text.amounts_text(tuning, foe)
    if foe.tell == WINDED and is_winded(tuning, foe.stamina, foe):  # Others rest only by habit.
        name = say(f"catacomb.tell.{WINDED}.spent")
    panel_art(canvas, Box(FOE_X - 124, 128, 248, 64), solid=True)
    canvas.sprite(sprite_or(f"tell_{foe.tell}", "icon_warning"), (FOE_X - 88, 160), 3, MIDDLE)
    heading = say("catacomb.duel.next", tell=name)
    canvas.text((FOE_X + 28, 149), heading, NAME.coloured("gold"), "centre", room=172)
    detail = say(duel_text.tell_key(tuning, foe.tell, "card"), forces=amounts)
    canvas.text((FOE_X + 28, 171), detail, Style(16, "text", "bold"), "centre", room=172)
    if foe.next_tell:
        _paint_next_tell(canvas, tuning, foe, foe.next_tell)


def _paint_next_tell(canvas: Canvas, tuning: Tuning, foe: Enemy, tell: str) -> None:
    box = Box(FOE_X + 132, 132, 216, 56)
    panel_art(canvas, box, solid=True)
    canvas.sprite(sprite_or(f"tell_{tell}", "icon_warning"), (box.x + 30, 160), 2, MIDDLE)
    heading, x = say("catacomb.duel.then", tell=duel_text.tell_name(tell)), box.x + 130
    canvas.text((x, 150), heading, NAME._replace(size=16, colour="soft"), "centre", room=152)
    canvas.text((x, 170), duel_text.next_card(tuning, foe), SMALL, "centre", room=152)
