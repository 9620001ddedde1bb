"""J8: the goal, a level to spend, a lesson, and what the action pointed at would cost."""

from collections.abc import Callable

from game.content.wording import Line, line, say
from game.engine.campaign.game import CampaignGame
from game.engine.overworld.threats import aiming_at, turns_to_rise
from game.engine.overworld.world import World
from game.ui.graphics.canvas import Canvas, cached_paint
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box
from game.ui.overworld.field.aim import Forecast
from game.ui.overworld.field.hud import VITALS, top_room
from game.ui.overworld.field.overhead import announced_harm
from game.ui.overworld.field.presenter import FieldPresenter
from game.ui.overworld.field.tags import paint_cell_tag
from game.ui.overworld.field.tooltips import harm_tag
from game.ui.overworld.goal_rows import GoalRow, paint_goal_rows
from game.ui.overworld.hud import COUNT
from game.ui.overworld.scene.framing import ASIDE
from game.ui.widgets.frames import panel_art
from game.ui.widgets.text import BODY, paragraph, wrapped

BLOW = Style(17, "spirit2", "bold", edge="outline")


def paint_goals(
    canvas: Canvas, presenter: FieldPresenter, act: Callable[[str], object]
) -> list[Box]:
    """Paint the goals, a level to spend and the lost runes. Returns their boxes."""
    journey, compass = presenter.journey, presenter.compass
    rows = [GoalRow("icon_goal", compass.words, "go_goal" if compass.cell else "")]
    if compass.other:
        other = line("wilds.goal.other") + line(f"goal.{compass.other}")
        rows.append(GoalRow("icon_goal", other, "other_goal"))
    if unspent := journey.progress.unspent:
        key = "wilds.goal.level" if unspent == 1 else "wilds.goal.levels"
        rows.append(GoalRow("icon_level", line(key, count=unspent), "pack", lit=True))
    if not journey.boss:
        intent = "" if journey.state.far_runes else "go_runes"
        rows.append(GoalRow("icon_runes", _lost_runes(journey), intent))
    return paint_goal_rows(canvas, rows, VITALS, act)


def _lost_runes(journey: CampaignGame) -> Line:
    lost, far = journey.state.world.lost_runes, journey.state.far_runes
    if far and far.heap.value:
        return line(
            "wilds.goal.far_runes", amount=far.heap.value, place=say(f"region.{far.region}.name")
        )
    return line("wilds.goal.runes", amount=lost.value) if lost and lost.value else ()


def paint_lesson(canvas: Canvas, words: Line, below: Box | None) -> Box:
    """At the top, or else `below` the goals, since under a boss's bar it would hide the boss."""
    room = VITALS._replace(y=below.bottom + 6, w=ASIDE - VITALS.x) if below else top_room(canvas)
    box = room._replace(h=20 + 22 * len(wrapped(words, BODY, room.w - 44)))
    _paint_lesson(canvas, box, words)
    return box


@cached_paint
def _paint_lesson(canvas: Canvas, box: Box, words: Line) -> None:
    panel_art(canvas, box, lit=True)
    paragraph(
        canvas, (box.centre[0], box.y + 21), words, BODY.coloured("text"), box.w - 44, "centre"
    )


def paint_forecast(
    canvas: Canvas, presenter: FieldPresenter, forecast: Forecast, in_danger: bool
) -> list[Box]:
    """J3: what the hero would deal, on each foe, and would take, where the hero would stand."""
    scene, taken = presenter.scene, []
    for cell, damage in forecast.blows.items():
        if (foe := scene.world.creature_at(cell)) and turns_to_rise(scene.world, foe):
            continue  # any blow will do, and its count stands there
        box = scene.camera.box_of(cell)
        x, y = round(box.centre[0]), round(box.y) + 10  # clear of its face, its bar and its tag
        canvas.text((x, y), str(damage), BLOW, "centre")
        taken.append(Box(x - 20, y - 8, 40, 16))
    harmed, later = any(forecast.harm), _is_put_off(scene.world, forecast)
    if forecast.cell == scene.world.hero.cell and announced_harm(scene) is not None:
        if not later:  # that cell has a tag already, which says when
            presenter.overhead.foreseen = harm_tag(forecast.harm)
    elif harmed or in_danger:
        words = say("wilds.tip.not_yet") if later else harm_tag(forecast.harm)
        style = COUNT.coloured("bad" if harmed else "gold" if later else "good")
        box = scene.camera.box_of(forecast.cell)
        is_above = forecast.cell[1] < scene.world.hero.cell[1]  # the frame round the hero's cell
        taken.append(paint_cell_tag(canvas, box.moved(0, -8 * is_above), words, style))
    return taken


def _is_put_off(world: World, forecast: Forecast) -> bool:
    """It costs nothing now, but leaves the hero where something falls later."""
    aimed = aiming_at(world, forecast.cell)
    return not any(forecast.harm) and any(windup.left > 1 for _, windup in aimed)
