"""Figures of harm in small plates. One that is about a cell stays within that cell."""

from game.content.wording import say
from game.engine.overworld.stats import harm_to
from game.engine.overworld.world import World
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style, width_of
from game.ui.graphics.geometry import Box
from game.ui.overworld.hud import COUNT
from game.ui.widgets.frames import MIDDLE
from game.ui.widgets.text import wrapped

HEIGHT, LINE, SIGN = 20, 15, 18
SPILL = 6  # by which a label may stand out of its cell, where the next cell's border is
NARROWEST = 70  # however far the camera is zoomed out


def omen_tag(world: World, attack: str, turns: int = 1) -> tuple[str, int]:
    """The damage and when it is due, and the width of a tag that shows them."""
    damage = str(harm_to(world, world.rules.attacks[attack].damage))
    damage = say("wilds.float.due_in", amount=damage, count=turns) if turns > 1 else damage
    return damage, round(width_of(damage, COUNT) / 2) * 2 + 26


def paint_omen_tag(canvas: Canvas, box: Box, damage: str) -> None:
    canvas.fill(box, "void", 225)
    canvas.sprite("icon_warning", (box.x + 10, box.centre[1]), 1, MIDDLE)
    canvas.text((box.right - 5, box.centre[1]), damage, COUNT, "right")


def paint_cell_tag(
    canvas: Canvas, cell: Box, words: str, style: Style, edge: str = "", warns: bool = False
) -> Box:
    """At the foot of the cell, in as many lines as it takes. A sign `warns` if there is room."""
    room = round(max(cell.w + 2 * SPILL, NARROWEST)) - 4
    width = round(width_of(words, style) / 2) * 2 + 6
    sign = SIGN * (warns and width + SIGN <= room)
    rows = ["".join(span.words for span in row) for row in wrapped(words, style, room)]
    width, height = min(width + sign, room + 2), HEIGHT + LINE * (len(rows) - 1) - 2
    box = Box(round(cell.centre[0]) - width // 2, round(cell.bottom) - height + 2, width, height)
    if edge:
        canvas.fill(box.inset(-1), edge)
    canvas.fill(box, "void", 255 if edge else 215)
    if sign:
        canvas.sprite("icon_warning", (box.x + 10, box.centre[1]), 1, MIDDLE)
    for index, row in enumerate(rows):
        at = box.centre[0] + sign / 2, box.y + 9 + LINE * index
        canvas.text(at, row.strip(), style, "centre", room=room)
    return box.inset(-1)
