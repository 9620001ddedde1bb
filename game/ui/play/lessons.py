"""Chooses which lesson to show, so that a mode teaches itself."""

from collections import defaultdict
from collections.abc import Sequence

from game.content.wording import Line
from game.storage.settings import Settings
from game.ui.graphics.canvas import LEFT_SHARE, Align, Canvas, cached_paint
from game.ui.graphics.fonts import shrunk, width_of
from game.ui.graphics.geometry import Box, Point
from game.ui.play.journal import Journal
from game.ui.widgets.frames import gem
from game.ui.widgets.text import BODY, line_for_device

READ_SECONDS = 2  # a lesson that was up for less will come again


class LessonPicker:
    """Offers the most pressing lesson that the player has not had in any game."""

    def __init__(self, journal: Journal, settings: Settings, mode: str, longest: float) -> None:
        self.lesson: str | None = None
        self._journal = journal
        self._settings = settings
        self._topic = f"lesson.{mode}"
        self._longest = longest
        self._shown: dict[str, float] = defaultdict(float)

    def update(self, seconds: float, due: Sequence[str]) -> None:
        """A lesson is over once it has been read and is no longer due, or has had its time."""
        journal = self._journal
        if self.lesson:
            self._shown[self.lesson] += seconds
            if self._shown[self.lesson] >= (self._longest if self.lesson in due else READ_SECONDS):
                journal.note([f"{self._topic}.{self.lesson}"])
        fresh = (name for name in due if f"{self._topic}.{name}" not in journal.known)
        self.lesson = next(fresh, None) if self._settings.hints else None

    def words(self, **keys: str) -> Line:
        return line_for_device(f"{self._topic}.{self.lesson}", **keys)


HINT_LINE = BODY._replace(size=15, colour="text")


@cached_paint
def paint_hint_line(
    canvas: Canvas, at: Point, words: Line, align: Align = "left", room: float = 900
) -> None:
    """`at` is on its upper edge."""
    plain = "".join(span.words for span in words)
    style = shrunk(plain, HINT_LINE, room - 46)
    width = round(width_of(plain, style)) + 46
    box = Box(round(at[0] - width * LEFT_SHARE[align]), at[1], width, 28)
    canvas.fill(box, "void", 220)
    canvas.gradient(Box(box.right, box.y, 40, box.h), "void", (220, 0))
    if align != "left":
        canvas.gradient(Box(box.x - 40, box.y, 40, box.h), "void", (0, 220))
    gem(canvas, (box.x + 16, box.centre[1]))
    canvas.text((box.x + 32, box.centre[1]), words, style)
