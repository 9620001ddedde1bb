"""The rows under the vitals that say what to do next. A click on a row does what it says."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from game.content.wording import Line
from game.ui.graphics.canvas import Canvas, cached_paint
from game.ui.graphics.fonts import width_of
from game.ui.graphics.geometry import Box
from game.ui.input.controls import key_label
from game.ui.play.lessons import HINT_LINE
from game.ui.widgets.buttons import keycap, keycap_width
from game.ui.widgets.frames import MIDDLE, frame

HEIGHT, GAP = 30, 2


class GoalRow(NamedTuple):
    icon: str
    words: Line
    intent: str = ""  # what a click on it does, if anything
    lit: bool = False


def paint_goal_rows(
    canvas: Canvas, rows: Iterable[GoalRow], under: Box, act: Callable[[str], object]
) -> list[Box]:
    """Paint the rows that have words, and return their boxes. `act` carries out an intent."""
    boxes = []
    for place, row in enumerate(row for row in rows if row.words):
        key = key_label(row.intent) if row.intent else ""
        width = round(width_of("".join(span.words for span in row.words), HINT_LINE)) + 50
        if key:
            width += keycap_width(key) + 6
        box = Box(under.x, under.bottom + 6 + place * (HEIGHT + GAP), width, HEIGHT)
        pointed = bool(row.intent) and canvas.spots.add(
            ("goal", row.intent), box, partial(act, row.intent), focusable=False
        )
        _paint_row(canvas, box, row._replace(lit=row.lit or pointed), key)
        boxes.append(box)
    return boxes


@cached_paint
def _paint_row(canvas: Canvas, box: Box, row: GoalRow, key: str) -> None:
    canvas.fill(box.inset(1), "gold0" if row.lit else "void", 225)
    frame(canvas, box, "gold" if row.lit else "void")
    canvas.sprite(row.icon, (box.x + 19, box.centre[1]), 0.75, MIDDLE)
    right = canvas.text((box.x + 38, box.centre[1]), row.words, HINT_LINE)
    if key:
        keycap(canvas, (round(right) + 10, box.centre[1] - 1), key)
