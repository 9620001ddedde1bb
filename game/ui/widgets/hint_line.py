"""One line of advice, for a mode to teach itself by."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.content.wording import Line, has, line
from game.ui.graphics.canvas import LEFT_SHARE, Align, Canvas, remembered
from game.ui.graphics.fonts import shrunk, width_of
from game.ui.graphics.geometry import Box, Point
from game.ui.input.controls import on_pad
from game.ui.widgets.frames import gem
from game.ui.widgets.text import BODY

if TYPE_CHECKING:
    from game.ui.window import GameWindow

ADVICE = BODY._replace(size=15, colour="text")
READ_SECONDS = 2  # a lesson that was up for less will come again


class Coach:
    """Offers the most pressing lesson that the player has not had in any game."""

    def __init__(self, window: "GameWindow", mode: str, longest: float) -> None:
        self.lesson: str | None = None
        self._window = window
        self._topic = f"lesson.{mode}"
        self._longest = longest
        self._shown: dict[str, float] = defaultdict(float)

    def update(self, seconds: float, due: Sequence[str]) -> None:
        """A lesson is over once it has been read and is no longer due, or has had its time."""
        learning = self._window.learning
        if self.lesson:
            self._shown[self.lesson] += seconds
            if self._shown[self.lesson] >= (self._longest if self.lesson in due else READ_SECONDS):
                learning.note([f"{self._topic}.{self.lesson}"])
        fresh = (name for name in due if f"{self._topic}.{name}" not in learning.known)
        self.lesson = next(fresh, None) if self._window.settings.hints else None

    def words(self, **keys: str) -> Line:
        return for_hands(f"{self._topic}.{self.lesson}", **keys)


def for_hands(key: str, /, **values: object) -> Line:
    """An entry that speaks of the mouse has a twin, ending in `_on_pad`, that does not."""
    return line(f"{key}_on_pad" if on_pad() and has(f"{key}_on_pad") else key, **values)


@remembered
def paint_advice(
    canvas: Canvas, at: Point, words: Line, align: Align = "left", room: float = 900
) -> None:
    """`at` is on its upper edge."""
    plain = "".join(span.words for span in words)
    style = shrunk(plain, ADVICE, room - 46)
    width = round(width_of(plain, style)) + 46
    box = Box(round(at[0] - width * LEFT_SHARE[align]), at[1], width, 28)
    canvas.fill(box, "void", 220)
    canvas.wash(Box(box.right, box.y, 40, box.h), "void", (220, 0))
    if align != "left":
        canvas.wash(Box(box.x - 40, box.y, 40, box.h), "void", (0, 220))
    gem(canvas, (box.x + 16, box.centre[1]))
    canvas.text((box.x + 32, box.centre[1]), words, style)
