"""Chooses and paints the one-line lessons by which a mode teaches itself."""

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

READ_SECONDS = 2  # A lesson that was shown for less than this will come again.
HINT_LINE = BODY._replace(size=15, colour="text")


class LessonPicker:
    """Picks the most urgent lesson that the player has not had in any game."""

    def __init__(self, journal: Journal, settings: Settings, mode: str, longest: float) -> None:
        self.lesson: str | None = None
        self._journal = journal
        self._settings = settings
        self._topic = f"lesson.{mode}"
        self._longest = longest
        self._seconds_shown: dict[str, float] = defaultdict(float)

    def update(self, seconds: float, due: Sequence[str]) -> None:
        """`due` lists the lessons that would help now, with the most urgent first."""
        if self.lesson:
            self._seconds_shown[self.lesson] += seconds
            enough = self._longest if self.lesson in due else READ_SECONDS
            if self._seconds_shown[self.lesson] >= enough:
                self._journal.note([f"{self._topic}.{self.lesson}"])
        new = (name for name in due if f"{self._topic}.{name}" not in self._journal.known)
        self.lesson = next(new, None) if self._settings.hints else None

    def words(self, **keys: str) -> Line:
        return line_for_device(f"{self._topic}.{self.lesson}", **keys)


@cached_paint
def paint_hint_line(
    canvas: Canvas, at: Point, words: Line, align: Align = "left", room: float = 900
) -> None:
    """Paint a lesson on a dark strip. `at` is on its upper edge."""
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
