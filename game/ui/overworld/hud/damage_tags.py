"""Paints numbers of damage in small plates: on the hero, on foes and on cells (rule J3)."""

from game.content.wording import say
from game.engine.overworld import threats
from game.engine.overworld.commands import Wait
from game.engine.overworld.outcomes import outcomes_of
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style, width_of
from game.ui.graphics.geometry import Box
from game.ui.overworld.previews import Forecast
from game.ui.overworld.scene.board import Telegraph
from game.ui.overworld.scene.scene import Scene
from game.ui.overworld.tooltips import harm_words
from game.ui.widgets.frames import MIDDLE, frame
from game.ui.widgets.text import wrapped

COUNT = Style(15, "white", "bold", edge="outline")
BLOW = Style(17, "spirit2", "bold", edge="outline")
TAG_HEIGHT, LINE_HEIGHT, SIGN_WIDTH = 20, 15, 18
OVERHANG = 6  # A label may stand this far out of its cell, where the next cell's border is.
NARROWEST = 70  # A tag has this much room, however far the camera is zoomed out.


def even_width(words: str, style: Style) -> int:
    return round(width_of(words, style) / 2) * 2


def attack_words(telegraph: Telegraph) -> str:
    if telegraph.turns == 1:
        return str(telegraph.damage)
    return say("wilds.float.due_in", amount=telegraph.damage, count=telegraph.turns)


def tag_width(telegraph: Telegraph) -> int:
    return even_width(attack_words(telegraph), COUNT) + 26


def paint_attack_tag(canvas: Canvas, box: Box, telegraph: Telegraph) -> None:
    canvas.fill(box, "void", 225)
    canvas.sprite("icon_warning", (box.x + 10, box.centre[1]), 1, MIDDLE)
    canvas.text((box.right - 5, box.centre[1]), attack_words(telegraph), COUNT, "right")


def paint_cell_tag(
    canvas: Canvas, cell: Box, words: str, style: Style, edge: str = "", warns: bool = False
) -> Box:
    """Paint at the foot of a cell, in as many lines as it takes. A sign `warns` if it fits."""
    room, width = round(max(cell.w + 2 * OVERHANG, NARROWEST)) - 4, even_width(words, style) + 6
    sign = SIGN_WIDTH if warns and width + SIGN_WIDTH <= room else 0
    rows = ["".join(span.words for span in row) for row in wrapped(words, style, room)]
    width, height = min(width + sign, room + 2), TAG_HEIGHT + LINE_HEIGHT * (len(rows) - 1) - 2
    box = Box(round(cell.centre[0]) - width // 2, round(cell.bottom) - height + 2, width, height)
    if edge:
        canvas.fill(box.inset(-1), edge)
    canvas.fill(box, "void", 255 if edge else 215)
    if sign:
        canvas.sprite("icon_warning", (box.x + 10, box.centre[1]), 1, MIDDLE)
    for index, row in enumerate(rows):
        at = box.centre[0] + sign / 2, box.y + 9 + LINE_HEIGHT * index
        canvas.text(at, row.strip(), style, "centre", room=room)
    return box.inset(-1)


def paint_forecast(canvas: Canvas, scene: Scene, forecast: Forecast) -> list[Box]:
    """Paint what the hero would deal on each foe, and would take where the hero would stand."""
    world, taken = scene.world, []
    for cell, damage in forecast.blows.items():
        if (foe := world.creature_at(cell)) and threats.turns_to_rise(world, foe):
            continue  # Any blow breaks a pile, and its count of turns stands there.
        box = scene.camera.box_of(cell)
        x, y = round(box.centre[0]), round(box.y) + 10
        canvas.text((x, y), str(damage), BLOW, "centre")
        taken.append(Box(x - 20, y - 8, 40, 16))
    is_tagged = forecast.cell == world.hero.cell and scene.board.telegraphs_on(forecast.cell)
    if not is_tagged and (any(forecast.harm) or scene.board.foe is not None):
        words, colour = _harm_tag(scene, forecast)
        box = scene.camera.box_of(forecast.cell)
        if forecast.cell[1] < world.hero.cell[1]:
            box = box.moved(0, -8)  # This keeps it off the frame round the hero's cell.
        taken.append(
            paint_cell_tag(canvas, box, words or say("wilds.tip.not_yet"), COUNT.coloured(colour))
        )
    return taken


def _harm_tag(scene: Scene, forecast: Forecast) -> tuple[str, str]:
    """Give short words and a colour. There are no words for harm that is only put off."""
    harm, aimed = forecast.harm, threats.aiming_at(scene.world, forecast.cell)
    if not any(harm):
        return ("", "gold") if any(one.left > 1 for _, one in aimed) else (harm_words(harm), "good")
    is_span = 0 < harm.least < harm.most and not (harm.then or harm.to_stay)
    return say("wilds.tip.short_between", **harm._asdict()) if is_span else harm_words(harm), "bad"


def paint_hero_danger(canvas: Canvas, scene: Scene, forecast: Forecast | None) -> list[Box]:
    """The hero's figure covers the stripes, so that one cell is framed and says its cost."""
    hero = scene.board.hero
    if hero.gone or not (aimed := scene.board.telegraphs_on(hero.cell)):
        return []
    cell, turns = scene.camera.box_of(hero.cell), min(one.turns for one in aimed)
    for inset, colour in ((-5, "ink"), (-3, "blood3" if turns == 1 else "gold2"), (-1, "white")):
        frame(canvas, cell.inset(inset), colour)
    harm = sum(one.damage for one in aimed if one.turns == turns)
    if turns == 1:  # The ground and statuses hurt in the same turn.
        harm += max(
            threats.suffered_by_hero(turn) for _, turn in outcomes_of(scene.world, Wait(), [])
        )
    words = say("wilds.float.later" if turns > 1 else "float.damage", amount=harm, count=turns)
    if forecast and forecast.cell == hero.cell:
        words = _harm_tag(scene, forecast)[0] or words
    return [paint_cell_tag(canvas, cell, words, COUNT, "white", warns=True)]
