"""B1: the panels beside the board, with the hero's figures, the legend and the state of the run."""

from game.content.wording import Line, Span, name_of, say
from game.engine.catacomb.enemy_movement import hunters
from game.engine.catacomb.game import Catacomb
from game.engine.catacomb.rules import Gear
from game.engine.catacomb.state import Hero
from game.ui.catacomb.scene.sprites import Look, breathing, stand
from game.ui.graphics import poses
from game.ui.graphics.canvas import Canvas, cached_paint
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box
from game.ui.graphics.poses import Pose
from game.ui.widgets.frames import MIDDLE, bar, divider, panel
from game.ui.widgets.hero import hero_name
from game.ui.widgets.text import ASIDE, BODY, SMALL, VALUE, value_row

HERO, LEGEND, RUN = Box(16, 76, 282, 564), Box(982, 76, 282, 364), Box(982, 452, 282, 188)
LEFT, WIDTH = 36, 242  # of the rows in the hero's panel
LEGEND_FEET, LEGEND_PITCH = (1036, LEGEND.y + 122), 72
PIP_PITCH, PIP_WIDTH, PIPS_WIDTH = 24, 20, 140


def paint_board_hud(canvas: Canvas, game: Catacomb, look: Look, now: float) -> None:
    paint_heading(canvas, 640, say("catacomb.board.heading"))
    hero = game.state.hero
    panel(canvas, HERO, hero_name(game.hero_class))
    _paint_portrait(canvas, look, breathing(now))
    paint_vitals(canvas, hero, ("gold", "gold", hero.gold))
    _paint_gear(canvas, tuple(game.rules.gear[worn] for worn in hero.gear))
    _paint_legend(canvas, look, hero.agility)
    paint_run(canvas, game, ("figure.score", game.score))


def paint_heading(canvas: Canvas, x: float, name: str) -> None:
    canvas.text((x, 32), name, Style(30, "gold", "title", 2), "centre", room=560)
    divider(canvas, (x, 60), 560, set_gem=True)


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def effects_of(gear: Gear) -> Line:
    """Such as "+20 health, −1 agility"."""
    changes = {"health": gear.health, "stamina": gear.stamina, "agility": gear.agility}
    spans = [
        Span(say(f"catacomb.effect.{name}", by=signed(by)) + "  ", "good" if by > 0 else "bad")
        for name, by in changes.items()
        if by
    ]
    return tuple(spans)


@cached_paint
def paint_floor_mark(canvas: Canvas, box: Box, lit: bool) -> None:
    """Corner brackets round the floor of a room that can be stepped into."""
    canvas.fill(box, "gold", 60 if lit else 20)
    colour = "bright" if lit else "gold2"
    for right in (0, 1):
        for low in (0, 1):
            canvas.fill(Box(box.x + right * (box.w - 10), box.y + low * (box.h - 2), 10, 2), colour)
            canvas.fill(Box(box.x + right * (box.w - 2), box.y + low * (box.h - 10), 2, 10), colour)


@cached_paint
def _paint_portrait(canvas: Canvas, look: Look, pose: Pose) -> None:
    canvas.glow((157, 200), 76, "gold1", 0.4)
    stand(canvas, look, (157, 252), pose, 4)


def paint_vitals(canvas: Canvas, hero: Hero, purse: tuple[str, str, int]) -> None:
    """`purse` is an icon, the name of a figure and an amount."""
    for y, name, kind, value, most in (
        (278, "health", "health", hero.hp, hero.max_hp),
        (324, "stamina", "vigour", hero.stamina, hero.max_stamina),
    ):
        amount = say("catacomb.out_of", value=value, most=most)
        value_row(canvas, Box(LEFT, y - 10, WIDTH, 20), say(f"figure.{name}"), amount)
        bar(canvas, Box(LEFT + 2, y + 14, WIDTH - 4, 16), value / most, kind)
    canvas.text((LEFT, 380), say("catacomb.board.moves", moves=hero.moves), BODY)
    pips = max(hero.agility, hero.moves)
    pitch = min(PIP_PITCH, PIPS_WIDTH // pips)
    for pip in range(pips):
        at = (LEFT + WIDTH - 10 - (pips - 1 - pip) * pitch, 379)
        name = "crypt_move" if pip < hero.moves else "crypt_move_spent"
        canvas.sprite(name, at, 2 if pitch >= PIP_WIDTH else 1, MIDDLE)
    divider(canvas, (157, 402), WIDTH, "stone0")
    for x, icon, name, count in (
        (26, "potion", "potions", hero.potions),
        (152, *purse),
    ):
        canvas.sprite(
            icon, (x + 32, 440), 2, MIDDLE, alpha=90 if icon == "potion" and not count else 255
        )
        canvas.text((x + 68, 430), say(f"figure.{name}"), SMALL, room=66)
        canvas.text((x + 68, 454), f"{count:,}", VALUE._replace(size=22), room=66)
    divider(canvas, (157, 480), WIDTH, "stone0")


@cached_paint
def _paint_gear(canvas: Canvas, worn: tuple[Gear, ...]) -> None:
    if not worn:
        canvas.sprite("chest_closed", (157, 538), 2, MIDDLE, alpha=70)
        canvas.text((157, 590), say("catacomb.board.no_gear"), ASIDE, "centre")
    for index, gear in enumerate(worn[-2:]):
        y, effects = 488 + index * 72, effects_of(gear)
        canvas.sprite(gear.id, (LEFT - 6, y + 2))
        canvas.text((102, y + 15), name_of(gear.id), VALUE._replace(size=17), room=182)
        canvas.text((102, y + 37), effects[:2], SMALL, room=186)
        canvas.text((102, y + 56), effects[2:], SMALL)


@cached_paint
def _paint_legend(canvas: Canvas, hero: Look, agility: int) -> None:
    panel(canvas, LEGEND, say("catacomb.legend.heading"))
    (x, top), pitch = LEGEND_FEET, LEGEND_PITCH
    for row, (look, ring) in enumerate(
        ((hero, "hero_ring"), (Look("crypt_imp"), "crypt_enemy_ring"))
    ):
        canvas.sprite(ring, (x, top + row * pitch), 2, MIDDLE)
        stand(canvas, look, (x, top + row * pitch), poses.IDLE[0], 2)
    canvas.sprite("chest_closed", (x, top + 2 * pitch + 4), 2, (0.5, 1))
    paint_floor_mark(canvas, Box(x - 26, top + 3 * pitch - 44, 52, 40), False)
    paint_captions(canvas, "catacomb.legend", ("hero", "enemy", "chest", "room"), agility)


def paint_captions(canvas: Canvas, topic: str, names: tuple[str, ...], agility: int) -> None:
    for row, name in enumerate(names):
        key, y = f"{topic}.{name}", LEGEND_FEET[1] + row * LEGEND_PITCH
        canvas.text((1084, y - 36), say(f"{key}.name"), VALUE._replace(size=18))
        canvas.text((1084, y - 14), say(f"{key}.note", agility=agility), SMALL, room=166)


def paint_run(canvas: Canvas, game: Catacomb, last_row: tuple[str, int]) -> None:
    state = game.state
    panel(canvas, RUN, say("catacomb.board.run"), lit=True)
    rows = {
        "catacomb.board.enemies": len(state.enemies),
        "catacomb.board.chests": len(state.unopened_chests()),
        last_row[0]: last_row[1],
    }
    if not state.chests:
        del rows["catacomb.board.chests"]
    for index, (key, value) in enumerate(rows.items()):
        value_row(canvas, Box(1004, RUN.y + 60 + index * 26, 238, 26), say(key), str(value))
    moves = state.hero.moves
    key = "stir" if moves > 1 else "stir_next"
    if game.tuning.enemies.guard_and_hunt:
        key = f"{key}_hunters" if hunters(game.tuning, state) else "no_hunters"
    if not state.enemies:
        key = "all_dead" if state.unopened_chests() else "all_done"
    words = say(f"catacomb.board.{key}", moves=moves)
    canvas.text((RUN.centre[0], RUN.y + 160), words, ASIDE, "centre", room=250)
