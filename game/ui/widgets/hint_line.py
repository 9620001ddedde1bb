"""One line of advice, for a mode to teach itself by."""

from game.content.wording import Line, has, line
from game.ui.graphics.canvas import LEFT_SHARE, Align, Canvas, cached_paint
from game.ui.graphics.fonts import shrunk, width_of
from game.ui.graphics.geometry import Box, Point
from game.ui.input.controls import on_pad
from game.ui.widgets.frames import gem
from game.ui.widgets.text import BODY

ADVICE = BODY._replace(size=15, colour="text")


def for_hands(key: str, /, **values: object) -> Line:
    """An entry that speaks of the mouse has a twin, ending in `_on_pad`, that does not."""
    return line(f"{key}_on_pad" if on_pad() and has(f"{key}_on_pad") else key, **values)


@cached_paint
def paint_advice(
    canvas: Canvas, at: Point, words: Line, align: Align = "left", room: float = 900
) -> None:
    """`at` is on its upper edge."""
    plain = "".join(span.words for span in words)
    style = shrunk(plain, ADVICE, room - 46)
    width = round(width_of(plain, style)) + 46
    box = Box(round(at[0] - width * LEFT_SHARE[align]), at[1], width, 28)
    canvas.fill(box, "void", 220)
    canvas.gradient(Box(box.right, box.y, 40, box.h), "void", (220, 0))
    if align != "left":
        canvas.gradient(Box(box.x - 40, box.y, 40, box.h), "void", (0, 220))
    gem(canvas, (box.x + 16, box.centre[1]))
    canvas.text((box.x + 32, box.centre[1]), words, style)
