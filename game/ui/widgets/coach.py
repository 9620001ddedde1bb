"""One line of advice, for a mode to teach itself by."""

from game.content.wording import Line
from game.ui.geometry import Box, Point
from game.ui.render.canvas import LEFT_SHARE, Align, Canvas, remembered
from game.ui.render.fonts import width_of
from game.ui.widgets.frames import gem
from game.ui.widgets.text import BODY

ADVICE = BODY._replace(size=15, colour="text")


@remembered
def paint_advice(canvas: Canvas, at: Point, words: Line, align: Align = "left") -> None:
    """`at` is on its upper edge."""
    width = round(width_of("".join(span.words for span in words), ADVICE)) + 46
    box = Box(round(at[0] - width * LEFT_SHARE[align]), at[1], width, 28)
    canvas.fill(box, "void", 220)
    canvas.wash(Box(box.right, box.y, 40, box.h), "void", (220, 0))
    if align != "left":
        canvas.wash(Box(box.x - 40, box.y, 40, box.h), "void", (0, 220))
    gem(canvas, (box.x + 16, box.centre[1]))
    canvas.text((box.x + 32, box.centre[1]), words, ADVICE)
