"""What stands round the board in the Journey: the one hero, the goal, and the seal once won."""

from game.content.wording import line, name_of, say
from game.engine.catacomb.game import Catacomb
from game.ui.catacomb import board_hud
from game.ui.catacomb.board_hud import HERO, LEFT, WIDTH
from game.ui.catacomb.campaign_hero import Quest
from game.ui.catacomb.scene.hall import MARKS
from game.ui.catacomb.scene.layout import ROOMS
from game.ui.catacomb.scene.rooms import board_middle
from game.ui.catacomb.scene.sprites import ART, Look, along, breathing, stand
from game.ui.graphics.canvas import Canvas, cached_paint
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box
from game.ui.graphics.sprites import sprite_or
from game.ui.widgets.frames import MIDDLE, bar, divider, page_title, panel, panel_art
from game.ui.widgets.hero import hero_name
from game.ui.widgets.text import ASIDE, BODY, HEADING, SMALL, VALUE, paragraph

GOAL, SEAL = Box(16, 10, 282, 58), Box(340, 460, 600, 170)
GEAR_PITCH = 30
EARNED = Style(24, "good", "bold", edge="outline")


def paint_quest_hud(canvas: Canvas, game: Catacomb, quest: Quest, look: Look, now: float) -> None:
    state, columns = game.state, game.tuning.board.width
    board_hud.paint_heading(canvas, board_middle(columns), name_of(quest.place))
    _paint_goal(canvas, game, quest)
    panel(canvas, HERO, hero_name(game.hero_class))
    canvas.glow((92, 200), 66, "gold1", 0.4)
    stand(canvas, look, (92, 240), breathing(now), 3)
    canvas.text((218, 170), say("delve.level", level=quest.level), HEADING, "centre", room=124)
    bar(canvas, Box(160, 192, 116, 12), quest.progress, "gold")
    softens = say("delve.guard", stops=100 - game.tuning.hero_defend.takes)
    canvas.text((218, 226), softens, SMALL, "centre", room=132)
    board_hud.paint_vitals(canvas, state.hero, ("icon_runes", "runes", quest.runes))
    _paint_arms(canvas, game, quest)
    if columns <= ROOMS:
        _paint_legend(canvas, look, state.hero.agility)
        keeper = game.keeper.hp if game.keeper else 0
        board_hud.paint_run(canvas, game, ("delve.keeper_health", keeper))
    else:
        left = line("delve.left", enemies=len(state.enemies), chests=len(state.unopened_chests()))
        canvas.text((1256, 40), left, BODY, "right", room=240)


def paint_seal(canvas: Canvas, game: Catacomb, quest: Quest, seconds: float) -> None:
    """`seconds` after it was taken up."""
    seal = game.state.seal
    canvas.gradient(Box(240, 18, 800, 78), "void", (0, 225, 235, 225, 0))
    page_title(canvas, say("delve.seal.heading"))
    with canvas.shifted(0, round(along(((0.3, 30), (0.5, 0)), seconds))):
        if seconds > 0.3:
            panel(canvas, SEAL, name_of(seal), lit=True, solid=True)
            story = say(f"delve.seal.{seal}")
            paragraph(
                canvas, (640, SEAL.y + 76), story, ASIDE.coloured("soft"), 540, "centre", height=48
            )
            tally = line("delve.seal.tally", held=quest.seals, all=quest.all_seals)
            canvas.text((640, SEAL.y + 138), tally, Style(18, "text"), "centre", room=560)


def paint_ambush(canvas: Canvas, game: Catacomb) -> None:
    """In the half of the board that the hero is not in."""
    state, board = game.state, game.tuning.board
    top = 130 if state.hero.cell[1] * 2 >= board.height - 1 else 480
    box = Box(board_middle(board.width) - 280, top, 560, 120)
    panel(canvas, box, say("delve.ambush.what"), lit=True, solid=True)
    why = line("delve.ambush.why", hunter=name_of(state.enemies[state.ambusher or 0].kind))
    canvas.text((box.centre[0], top + 84), why, Style(18, "text"), "centre", room=530)


def paint_earnings(canvas: Canvas, exp: int, level: int | None, seconds: float) -> None:
    """Over the remains of an enemy, `seconds` after it has fallen."""
    if seconds < 0:
        return
    x, y = MARKS[1] * ART, round(along(((0, 350), (0.25, 326)), seconds))
    canvas.text((x, y), say("delve.exp", exp=exp), EARNED, "centre")
    if level:
        canvas.text(
            (x, y - 34), say("delve.level_gained", level=level), EARNED.coloured("bright"), "centre"
        )


def seal_icon(seal: str) -> str:
    return sprite_or(f"icon_{seal}", "gem_large")


@cached_paint
def _paint_legend(canvas: Canvas, hero: Look, agility: int) -> None:
    panel(canvas, board_hud.LEGEND, say("catacomb.legend.heading"))
    (x, top), pitch = board_hud.LEGEND_FEET, board_hud.LEGEND_PITCH
    for row, (look, ring) in enumerate(
        ((hero, "hero_ring"), (Look("tomb_rat"), "crypt_enemy_ring"))
    ):
        canvas.sprite(ring, (x, top + row * pitch), 2, MIDDLE)
        stand(canvas, look, (x, top + row * pitch), breathing(0), 2)
    canvas.sprite("crypt_bars", (x, top + 2 * pitch - 24), 1.5, MIDDLE)
    canvas.sprite("crypt_claws", (x, top + 3 * pitch - 24), 3, MIDDLE)
    board_hud.paint_captions(canvas, "delve.legend", ("hero", "enemy", "bars", "claws"), agility)


def _paint_goal(canvas: Canvas, game: Catacomb, quest: Quest) -> None:
    key = "delve.goal." + ("keeper" if game.keeper else "leave")
    names = {
        "keeper": name_of(game.keeper.kind) if game.keeper else "",
        "seal": name_of(quest.seal),
    }
    panel_art(canvas, GOAL, lit=True)
    canvas.sprite(seal_icon(quest.seal), (GOAL.x + 30, GOAL.centre[1]), 1.5, MIDDLE)
    x, room = GOAL.x + 58, GOAL.w - 68
    canvas.text((x, GOAL.y + 19), say(f"{key}.what", **names), VALUE.coloured("gold"), room=room)
    canvas.text((x, GOAL.y + 40), say(f"{key}.why", **names), SMALL.coloured("soft"), room=room)


def _paint_arms(canvas: Canvas, game: Catacomb, quest: Quest) -> None:
    canvas.sprite(sprite_or(f"icon_{quest.weapon}", "icon_fist"), (58, 510), 1.5, MIDDLE)
    name = name_of(quest.weapon)
    if quest.upgrade:
        name = say("delve.upgraded", weapon=name, upgrade=quest.upgrade)
    canvas.text((94, 499), name, VALUE._replace(size=17), room=186)
    canvas.text(
        (94, 521), line("delve.bonus", bonus=game.tuning.hero.weapon_bonus), SMALL, room=186
    )
    divider(canvas, (157, 541), WIDTH, "stone0")
    worn = game.state.hero.gear
    if not worn:
        canvas.text((157, 566), say("catacomb.board.no_gear"), ASIDE, "centre", room=WIDTH)
    for index, gear in enumerate(worn):
        canvas.sprite(gear, (LEFT + index * min(GEAR_PITCH, WIDTH // len(worn)), 550), 1)
