"""The great words that mark an arrival, a boss, a grace or a seal. Play never waits for them."""

from typing import NamedTuple

from game.ui.geometry import Box, clamp
from game.ui.render.canvas import Canvas
from game.ui.render.fonts import Style
from game.ui.widgets.frames import rule
from game.ui.widgets.text import ASIDE

SECONDS, FADE = 4.0, 0.4
HIGH, LOW = 0.34, 0.64
TITLE, WIDTH = Style(40, "gold", "title", 4, "outline"), 900


class Tidings(NamedTuple):
    title: str
    remark: str
    colour: str = "gold"
    height: float = HIGH  # as a share of the window's


class Herald:
    def __init__(self) -> None:
        self.tidings: Tidings | None = None
        self._age = self._left = 0.0

    def proclaim(self, tidings: Tidings, delay: float = 0, seconds: float = SECONDS) -> None:
        self.tidings, self._age, self._left = tidings, -delay, delay + seconds

    def hurry(self) -> None:
        """The player has other things to look at."""
        self._left = min(self._left, FADE)

    def update(self, seconds: float) -> None:
        self._age += seconds
        self._left -= seconds
        if self._left <= 0:
            self.tidings = None

    def band(self, canvas: Canvas) -> Box:
        width, height = min(WIDTH, canvas.width), self.tidings.height if self.tidings else 0
        return Box(canvas.width // 2 - width / 2, round(canvas.height * height) - 34, width, 94)

    def make_way(self, canvas: Canvas, figure: Box) -> None:
        """Go low rather than hide it. Once fully shown, the words stay where they are."""
        if self.tidings and self._age < FADE and self.band(canvas).overlap(figure):
            self.tidings = self.tidings._replace(height=LOW)

    def paint(self, canvas: Canvas, thin: bool = False) -> None:
        """Through a `thin` band, what lies under it can be seen."""
        shown = round(clamp(min(self._age, self._left) / FADE, 0, 1) * 15) / 15
        if self.tidings is None or not shown:
            return
        (title, remark, colour, height), alpha = self.tidings, round(255 * shown)
        x, y, width = canvas.width // 2, round(canvas.height * height), min(WIDTH, canvas.width)
        stops = [round(level * shown * (0.3 if thin else 1)) for level in (0, 190, 215, 190, 0)]
        canvas.wash(self.band(canvas), "void", stops)
        canvas.text((x, y - 4), title, TITLE.inked(colour), "centre", alpha, room=width - 200)
        rule(canvas, (x, y + 24), round(480 * shown))
        canvas.text((x, y + 42), remark, ASIDE.inked("text"), "centre", alpha, room=width - 200)
