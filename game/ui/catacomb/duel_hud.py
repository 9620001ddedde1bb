"""What is painted over a duel: both fighters' bars, their revealed choices, and the last round."""

from game.content.wording import Line, name_of, say
from game.engine.catacomb.enemy_ai import is_winded, was_roused_in
from game.engine.catacomb.game import Catacomb
from game.engine.catacomb.rules import WINDED, Tuning
from game.engine.catacomb.state import Bars, Enemy, Round
from game.ui.catacomb.duel_log import account_of, forces_of, forecast_of, rousing_of, temperament_of
from game.ui.catacomb.scene import round_animation
from game.ui.catacomb.scene.hall import MARKS
from game.ui.catacomb.scene.round_animation import Side
from game.ui.catacomb.scene.sprites import ART, along
from game.ui.graphics.canvas import Canvas, cached_paint
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box
from game.ui.widgets.frames import MIDDLE, bar, divider, panel, panel_art
from game.ui.widgets.hero import hero_name
from game.ui.widgets.text import ASIDE, BODY, HEADING, NAME, SMALL, column_for, paragraph, wrapped

PLATES = (Box(16, 16, 400, 108), Box(864, 16, 400, 108))
ROUSING = Box(428, 16, 424, 108)
TELL_CARD = Box(-124, 128, 248, 64)  # across from where the enemy stands
LOG_HEIGHT, LOG_SPLIT = 100, 780
ADVICE_WIDTH = 1228 - LOG_SPLIT
CARD = Box(-92, 140, 184, 64)  # across from where its fighter stands
ICONS = {
    "attack": "icon_scimitar",
    "defend": "crypt_shield",
    "rest": "icon_wait",
    "potion": "potion",
}
TITLE = Style(24, "text", "title", 2)
STORY = Style(17, "text")
CAPTION = NAME._replace(size=16, colour="dim")
NUMBER = Style(40, "bright", "bold", edge="outline")


def shows_tell(game: Catacomb, seconds: float) -> bool:
    """Whether, `seconds` into the last round, an enemy's tell has taken that round's place."""
    foe = game.state.current_foe()
    played_out = not game.state.last_round or seconds >= round_animation.TOLD
    return game.scene == "duel" and bool(foe and foe.tell) and played_out


def paint_fighters(canvas: Canvas, game: Catacomb, seconds: float) -> None:
    """`seconds` into the last round."""
    state, last = game.state, game.state.last_round
    _paint_heading(canvas, game, seconds)
    enemy, telling = state.current_foe(), shows_tell(game, seconds)
    temper = temperament_of(game.tuning, enemy)[0] if enemy and enemy.tell else ""
    if last:
        hero, foe = round_animation.sides_of(last)
        _paint_plate(
            canvas, PLATES[0], hero_name(game.hero_class), *round_animation.bars_at(hero, seconds)
        )
        _paint_plate(
            canvas,
            PLATES[1],
            name_of(last.foe_kind),
            *round_animation.bars_at(foe, seconds),
            temper,
        )
        if not telling:
            _paint_choices(canvas, (hero, foe), seconds, -12 if game.tuning.tells else 0)
    elif enemy:
        _paint_plate(canvas, PLATES[0], hero_name(game.hero_class), state.hero.bars(), 0)
        _paint_plate(canvas, PLATES[1], name_of(enemy.kind), enemy.bars(), 0, temper)
    if enemy and telling:
        _paint_tell(canvas, MARKS[1] * ART, game.tuning, enemy)


def paint_log(canvas: Canvas, game: Catacomb, seconds: float, top: int) -> None:
    """D3. The outcome is told when the blow lands."""
    last, foe, landed = (
        game.state.last_round,
        game.state.current_foe(),
        seconds >= round_animation.IMPACT,
    )
    with canvas.shifted(0, top):
        panel(canvas, Box(16, 0, 1248, LOG_HEIGHT))
        caption = say("catacomb.duel.last_round" if last else "catacomb.duel.first_round")
        lines = len(wrapped(caption, CAPTION, 140))
        paragraph(canvas, (100, 61 - 11 * lines), caption, CAPTION, 140, "centre")
        canvas.gradient(Box(180, 12, 2, 76), "gold1", (0, 255, 0), True)
        if last:
            for index, words in enumerate(account_of(last)[: 3 if landed else 2]):
                canvas.text((200, 25 + index * 25), words, STORY, room=LOG_SPLIT - 212)
        else:
            told = temperament_of(game.tuning, foe)[1] if foe and foe.tell else None
            primer = told or say("catacomb.duel.primer")
            paragraph(canvas, (200, 27), primer, STORY, LOG_SPLIT - 220, height=70)
        canvas.gradient(Box(LOG_SPLIT, 12, 2, 76), "gold1", (0, 255, 0), True)
        if foe and game.scene == "duel":
            what, why = forecast_of(game.tuning, foe)
            canvas.text((LOG_SPLIT + 20, 27), what, Style(18, "text", "bold"), room=ADVICE_WIDTH)
            at, style = (LOG_SPLIT + 20, 53), SMALL.coloured("soft")
            if foe.tell:  # one line, which leaves the next for advice
                canvas.text(at, why, style, room=ADVICE_WIDTH)
            else:
                paragraph(canvas, at, why, style, ADVICE_WIDTH, height=48)
        elif last and game.scene != "duel" and landed:
            _paint_last_words(canvas, game, last)


def paint_round_advice(canvas: Canvas, words: Line, top: int) -> None:
    """The last line of a log at `top`, which a spectator does not see."""
    canvas.text((LOG_SPLIT + 20, top + 76), words, BODY.coloured("text"), room=ADVICE_WIDTH)


def _paint_heading(canvas: Canvas, game: Catacomb, seconds: float) -> None:
    """J7: from the blow that rouses an enemy, its new tells stand in the heading's place."""
    foe, last = game.state.current_foe(), game.state.last_round
    tells = rousing_of(game.tuning, foe) if foe else ""
    just_now = bool(tells and last and was_roused_in(game.tuning.species[last.foe_kind], last))
    if not tells or (just_now and seconds < round_animation.IMPACT):
        canvas.gradient(Box(440, 20, 400, 64), "void", (0, 220, 220, 0))
        canvas.text((640, 42), say("catacomb.duel.heading"), TITLE, "centre")
        divider(canvas, (640, 68), 240, set_gem=True)
        return
    panel_art(canvas, ROUSING, lit=just_now, solid=True)
    canvas.text((640, 42), say("catacomb.duel.roused"), TITLE.coloured("bad"), "centre")
    words = say("catacomb.duel.new_tells", tells=tells)
    paragraph(canvas, (640, 74), words, BODY.coloured("text"), ROUSING.w - 32, "centre", height=46)
    if just_now:
        _paint_number(
            canvas, 640, say("catacomb.duel.rouses"), "bad", seconds - round_animation.IMPACT, 250
        )


def _paint_last_words(canvas: Canvas, game: Catacomb, last: Round) -> None:
    won = last.hero_after.hp > 0
    key, middle = "catacomb.duel." + ("won" if won else "lost"), (LOG_SPLIT + 1264) / 2
    heading = say(f"{key}.what", name=name_of(last.foe_kind))
    canvas.text(
        (middle, 36),
        heading,
        HEADING.coloured("gold" if won else "bad"),
        "centre",
        room=ADVICE_WIDTH,
    )
    why = say(f"{key}.why", damage=last.hero_took, hp=last.hero_before.hp + last.hero_healed)
    if won and game.tuning.hero.stamina_after_win:
        outcome = "seal" if game.state.seal else "weakened" if game.keeper else "breath"
        why = say(f"delve.won.{outcome}", stamina=game.state.hero.stamina - last.hero_after.stamina)
    canvas.text((middle, 66), why, BODY, "centre", room=ADVICE_WIDTH)


@cached_paint
def _paint_plate(
    canvas: Canvas, box: Box, name: str, bars: Bars, trail: float, temper: str = ""
) -> None:
    panel_art(canvas, box)
    if temper:
        canvas.text((box.right - 20, box.y + 26), temper, ASIDE.coloured("soft"), "right", room=128)
    canvas.text((box.x + 20, box.y + 26), name, HEADING, room=box.w - (176 if temper else 40))
    rows = (
        ("health", "health", bars.hp, bars.max_hp, trail),
        ("stamina", "vigour", bars.stamina, bars.max_stamina, 0),
    )
    column = column_for(("figure.health", "figure.stamina"), BODY, 72)
    for index, (figure, kind, value, most, lost) in enumerate(rows):
        track = Box(box.x + 20 + column, box.y + 46 + index * 28, 360 - column, 18)
        canvas.text((box.x + 20, track.centre[1]), say(f"figure.{figure}"), BODY)
        label = say("catacomb.out_of", value=value, most=most)
        bar(canvas, track, value / most, kind, label, lost / most)


def _paint_choices(canvas: Canvas, sides: tuple[Side, Side], seconds: float, lower: int) -> None:
    drop = lower + round(along(((0, -14), (round_animation.REVEALED, 0)), seconds))
    met = seconds >= round_animation.MEETING
    for index, side in enumerate(sides):
        x, other = MARKS[index] * ART, sides[1 - index]
        lands = met and side.lands
        fails = met and side.spent > 0 and not side.lands
        _paint_card(canvas, CARD.moved(x, drop), side, lands, fails)
        outward = x + (2 * index - 1) * 128
        if side.healed and seconds >= round_animation.REVEALED:
            _paint_number(
                canvas, outward, f"+{side.healed}", "good", seconds - round_animation.REVEALED, 316
            )
        if other.lands and seconds >= round_animation.IMPACT:
            colour = "bright" if index else "bad"
            _paint_number(
                canvas, outward, f"−{side.took}", colour, seconds - round_animation.IMPACT, 266
            )
    hero, foe = sides
    if met and hero.spent and foe.spent:
        sign = "=" if hero.spent == foe.spent else ">" if hero.spent > foe.spent else "<"
        words = f"{hero.spent} {sign} {foe.spent}"
        canvas.text((640, CARD.centre[1]), words, NUMBER._replace(size=32), "centre")


@cached_paint
def _paint_card(canvas: Canvas, box: Box, side: Side, lands: bool, fails: bool) -> None:
    panel_art(canvas, box, lit=lands, solid=True)
    at = (box.x + 38, box.centre[1])
    canvas.sprite(ICONS[side.action], at, 1.5, MIDDLE, alpha=110 if fails else 255)
    ink = "dim" if fails else "bright" if lands else "text"
    name, x = say(f"catacomb.action.{side.action}"), box.x + 122
    right = canvas.text((x, box.y + 21), name, NAME.coloured(ink), "centre", room=108)
    amount = side.spent or side.healed or side.regained
    detail = say(f"catacomb.card.{side.action}", amount=amount) if amount else ""
    canvas.text((x, box.y + 43), detail, Style(16, ink, "bold"), "centre", room=108)
    if fails:
        canvas.fill(Box(2 * x - right - 6, box.y + 20, 2 * (right - x) + 12, 2), "bad")


def _paint_number(canvas: Canvas, x: float, words: str, colour: str, age: float, y: int) -> None:
    """It leaps up, and then stays for as long as the round is shown."""
    rise = round(along(((0, 30), (0.16, -6), (0.3, 0)), age))
    canvas.text((x, y + rise), words, NUMBER.coloured(colour), "centre")


def _paint_tell(canvas: Canvas, x: float, figures: Tuning, foe: Enemy) -> None:
    """Some rest by habit, and only one that is out of stamina is called winded."""
    spent = foe.tell == WINDED and is_winded(figures, foe.stamina, foe)
    name = say(f"catacomb.tell.{foe.tell}." + ("spent" if spent else "name"))
    _paint_tell_card(canvas, TELL_CARD.moved(x, 0), foe.tell, name, forces_of(figures, foe))


@cached_paint
def _paint_tell_card(canvas: Canvas, box: Box, tell: str, name: str, forces: str) -> None:
    panel_art(canvas, box, solid=True)
    canvas.sprite(f"tell_{tell}", (box.x + 36, box.centre[1]), 3, MIDDLE)
    key, x = f"catacomb.tell.{tell}", box.x + 152
    heading = say("catacomb.duel.next", tell=name)
    canvas.text((x, box.y + 21), heading, NAME.coloured("gold"), "centre", room=172)
    detail = say(f"{key}.card", forces=forces)
    canvas.text((x, box.y + 43), detail, Style(16, "text", "bold"), "centre", room=172)
