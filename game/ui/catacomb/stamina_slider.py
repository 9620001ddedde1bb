"""Sets the stamina that the next attack spends, by dragging, the wheel, keys or typing."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.catacomb.rules import Span
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box, Point, clamp
from game.ui.widgets.frames import bar, frame
from game.ui.widgets.text import SMALL

TYPING_SECONDS = 2.0  # After a longer pause, a digit begins a new number.
KNOB = 48
LIMIT = SMALL.coloured("soft")


class Limit(NamedTuple):
    """A labelled line across the track, just above an amount."""

    amount: int
    words: str


class StaminaSlider:
    """An amount from 1 to `most`. It is 0 only if there is no stamina, or if 0 was typed."""

    def __init__(self, most: int) -> None:
        self.most = most
        self._wanted = (most + 1) // 2  # This is kept through rounds in which less is left.
        self._typing = 0.0  # The number takes more digits for this many seconds.

    @property
    def value(self) -> int:
        return min(self._wanted, self.most)

    def set(self, value: int) -> None:
        self._wanted, self._typing = max(min(value, self.most), 1), 0

    def type_digit(self, digit: int) -> bool:
        """Return False if the number has grown to more than the hero has."""
        typed = (self.value * 10 if self._typing > 0 else 0) + digit
        self._wanted = min(typed, max(self.most, 1))
        self._typing = TYPING_SECONDS if typed <= self.most else 0
        return typed <= self.most

    def erase_digit(self) -> None:
        self._wanted, self._typing = self.value // 10, TYPING_SECONDS

    def begin_round(self, most: int) -> None:
        if most > self.most or not self._wanted:  # An amount chosen while spent is too small now.
            self._wanted = max(self.value, (most + 1) // 2)
        self.most, self._typing = most, 0

    def update(self, seconds: float) -> None:
        self._typing -= seconds

    def paint(self, canvas: Canvas, track: Box, spans: Sequence[Span], limit: Limit | None) -> None:
        """The `spans` of the foe's possible attacks are hatched under the track."""
        travel = track.inset(-12)._replace(x=track.x + KNOB / 2, w=track.w - KNOB)
        grip = travel._replace(x=track.x - 24, w=track.w + 48)

        def x_of(value: float) -> float:
            return round(travel.x + travel.w * clamp((value - 1) / max(self.most - 1, 1), 0, 1))

        def drag(point: Point) -> None:
            share = (grip.x + point[0] * grip.w - travel.x) / travel.w
            self.set(1 + round(share * (self.most - 1)))

        lit = canvas.spots.add("stamina", grip, focusable=False, drag=drag)
        x, middle = x_of(self.value), track.centre[1]
        bar(canvas, track, (x - track.x) / track.w, "gold")
        canvas.text((track.x - 12, middle), "1", SMALL, "right")
        canvas.text((track.right + 12, middle), str(self.most), SMALL)
        for least, most in (span for span in spans if span[0] <= self.most):
            for left in range(int(x_of(least)), int(x_of(most)) + 1, 6):
                canvas.fill(Box(left - 1, track.bottom + 9, 3, 5), "blood3")
        if limit:
            at = x_of(limit.amount + 0.5)
            canvas.fill(Box(at - 2, track.y - 20, 4, track.h + 22), "void")
            canvas.fill(Box(at - 1, track.y - 20, 2, track.h + 22), "white")
            before, after, y = at - track.x + 24, track.right - at + 36, track.y - 17
            if before < after:
                canvas.text((at + 6, y), limit.words, LIMIT, room=after)
            else:
                canvas.text((at - 6, y), limit.words, LIMIT, "right", room=before)
        knob = Box(x - KNOB / 2, track.y - 8, KNOB, track.h + 16)
        canvas.fill(knob.inset(2), "gold1")
        face = "bright" if lit else "gold"
        canvas.fill(knob.inset(2)._replace(h=knob.h - 9), "white" if self._typing > 0 else face)
        frame(canvas, knob, "void")
        style = Style(20, "ink", "bold", edge="none")
        right = canvas.text((x, middle - 2), str(self.value), style, "centre")
        if self._typing > 0:
            canvas.fill(Box(right + 1, middle - 11, 2, 18), "ink")
