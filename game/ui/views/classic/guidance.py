"""Tells the player what there is to do: the goal, the caption, and the way to lost runes."""

from game.content.wording import Line, line
from game.engine.grid import steps_between
from game.engine.overworld.foresight import turns_to_rise
from game.ui.controls import key_label
from game.ui.geometry import Box, clamp
from game.ui.render.canvas import Canvas, remembered
from game.ui.render.fonts import width_of
from game.ui.render.overworld.scene import Scene
from game.ui.views.classic.hud import COUNT, LOW_HEALTH, VITALS
from game.ui.views.classic.narrator import bearing
from game.ui.views.classic.play import Play
from game.ui.widgets.frames import MIDDLE, gem
from game.ui.widgets.text import BODY

ADVICE = BODY._replace(size=15, colour="text")
LEARNT_AFTER_KILLS = 3


def greet(play: Play) -> None:
    if play.world.state.turn:
        play.narrator.tell("log.welcome_back")
    else:
        play.narrator.tell("log.welcome", place=play.presenter.place)
        play.narrator.tell("log.welcome_click")
        play.narrator.tell("log.welcome_help", key=key_label("help"))


def goal(play: Play) -> Line:
    """The most pressing thing to do, if anything is."""
    world, hero, state = play.world, play.world.hero, play.world.state
    if hero.hp <= hero.max_hp * LOW_HEALTH:
        intent = "flask" if hero.flasks else "go_grace"
        return line(f"goal.{intent}", key=key_label(intent))
    learning = state.kills < LEARNT_AFTER_KILLS
    if learning and any(turns_to_rise(world, other) for other in world.hero_targets()):
        return line("goal.pile")
    if state.lost_runes and state.lost_runes.value:
        where = bearing(hero.cell, state.lost_runes.cell)
        return line(
            "goal.runes", amount=state.lost_runes.value, where=where, key=key_label("go_runes")
        )
    if not state.kills:
        return line("goal.fight" if state.turn > 3 else "goal.begin")
    prices = [ware.price or 0 for ware in world.rules.stock() if ware.id not in hero.weapons]
    if learning and prices and hero.runes >= min(prices):
        return line("goal.trade", key=key_label("go_merchant"))
    return ()


def paint_goal(canvas: Canvas, play: Play) -> None:
    if words := goal(play):
        _paint_goal(canvas, words)


@remembered
def _paint_goal(canvas: Canvas, words: Line) -> None:
    box = Box(VITALS.x, VITALS.bottom + 8, _width(words) + 110, 28)
    canvas.wash(box, "void", (215, 210, 200, 190, 170, 0))
    gem(canvas, (box.x + 16, box.centre[1]))
    canvas.text((box.x + 32, box.centre[1]), words, ADVICE)


@remembered
def paint_caption(canvas: Canvas, words: Line, above: Box) -> None:
    if words:
        width = _width(words) + 140
        box = Box(above.centre[0] - width // 2, above.y - 34, width, 28)
        canvas.wash(box, "void", (0, *[205] * 6, 0))
        canvas.text(box.centre, words, ADVICE, "centre")


def paint_rune_pointer(canvas: Canvas, scene: Scene) -> None:
    """While the lost runes are out of view, mark their way at the window's edge."""
    lost = scene.world.state.lost_runes
    if lost is None or not lost.value:
        return
    x, y = scene.camera.box_of(lost.cell).centre
    if not canvas.whole.holds((x, y)):
        x, y = round(clamp(x, 34, canvas.width - 34)), round(clamp(y, 186, canvas.height - 216))
        canvas.glow((x, y), 40)
        canvas.sprite("icon_runes", (x, y), 1, MIDDLE)
        canvas.text(
            (x, y + 24), str(steps_between(scene.world.hero.cell, lost.cell)), COUNT, "centre"
        )


def _width(words: Line) -> int:
    return round(width_of("".join(span.words for span in words), ADVICE))
