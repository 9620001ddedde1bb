"""Chooses which lesson to show, so that a mode teaches itself."""

from collections import defaultdict
from collections.abc import Sequence

from game.content.wording import Line
from game.storage.settings import Settings
from game.ui.play.journal import Learning
from game.ui.widgets.hint_line import for_hands

READ_SECONDS = 2  # a lesson that was up for less will come again


class Coach:
    """Offers the most pressing lesson that the player has not had in any game."""

    def __init__(self, learning: Learning, settings: Settings, mode: str, longest: float) -> None:
        self.lesson: str | None = None
        self._learning = learning
        self._settings = settings
        self._topic = f"lesson.{mode}"
        self._longest = longest
        self._shown: dict[str, float] = defaultdict(float)

    def update(self, seconds: float, due: Sequence[str]) -> None:
        """A lesson is over once it has been read and is no longer due, or has had its time."""
        learning = self._learning
        if self.lesson:
            self._shown[self.lesson] += seconds
            if self._shown[self.lesson] >= (self._longest if self.lesson in due else READ_SECONDS):
                learning.note([f"{self._topic}.{self.lesson}"])
        fresh = (name for name in due if f"{self._topic}.{name}" not in learning.known)
        self.lesson = next(fresh, None) if self._settings.hints else None

    def words(self, **keys: str) -> Line:
        return for_hands(f"{self._topic}.{self.lesson}", **keys)
