"""The great words that mark an arrival, a boss, a grace or a seal. Play never waits for them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style, width_of
from game.ui.graphics.geometry import Box, clamp
from game.ui.widgets.frames import divider
from game.ui.widgets.text import ASIDE

SECONDS, FADE = 4.0, 0.4
HIGH, LOW = 0.34, 0.64
HIGHEST = 100  # for the top of the band, under the panels
TITLE, WIDTH = Style(40, "gold", "title", 4, "outline"), 900
SUBTITLE = ASIDE._replace(colour="text", edge="outline")


class Headline(NamedTuple):
    title: str
    remark: str
    colour: str = "gold"
    height: float = HIGH  # as a share of the window's


class Banner:
    def __init__(self) -> None:
        self.headline: Headline | None = None
        self._age = self._left = 0.0

    def show(self, headline: Headline, delay: float = 0, seconds: float = SECONDS) -> None:
        self.headline, self._age, self._left = headline, -delay, delay + seconds

    def fade_out(self) -> None:
        """The player has other things to look at."""
        self._left = min(self._left, FADE)

    def update(self, seconds: float) -> None:
        self._age += seconds
        self._left -= seconds
        if self._left <= 0:
            self.headline = None

    def band(self, canvas: Canvas) -> Box:
        width, height = min(WIDTH, canvas.width), self.headline.height if self.headline else 0
        return Box(canvas.width // 2 - width / 2, round(canvas.height * height) - 34, width, 94)

    def avoid(self, canvas: Canvas, figure: Box) -> None:
        """Go above it, or else low. Once fully shown, the words stay where they are."""
        if self.headline and self._age < FADE and (band := self.band(canvas)).overlap(figure):
            lift = band.bottom - figure.y + 8
            above = self.headline.height - lift / canvas.height
            self.headline = self.headline._replace(
                height=above if band.y - lift >= HIGHEST else LOW
            )

    def paint(self, canvas: Canvas, thin: bool = False, panels: Sequence[Box] = ()) -> None:
        """Through a `thin` band, what lies under it can be seen. The words keep off `panels`."""
        shown = round(clamp(min(self._age, self._left) / FADE, 0, 1) * 15) / 15
        if self.headline is None or not shown:
            return
        (title, remark, colour, height), alpha = self.headline, round(255 * shown)
        x, y, width = canvas.width // 2, round(canvas.height * height), min(WIDTH, canvas.width)
        stops = [round(level * shown * (0.3 if thin else 1)) for level in (0, 190, 215, 190, 0)]
        band, half = self.band(canvas), max(width_of(title, TITLE), width_of(remark, SUBTITLE)) / 2
        edges = [panel.right for panel in panels if panel.right < x and panel.overlap(band)]
        aside = max(round(max(edges) + 8 + half) - x, 0) if edges else 0
        x += aside
        canvas.gradient(band.moved(aside, 0), "void", stops)
        canvas.text((x, y - 4), title, TITLE.coloured(colour), "centre", alpha, room=width - 200)
        divider(canvas, (x, y + 24), round(480 * shown))
        canvas.text((x, y + 42), remark, SUBTITLE, "centre", alpha, room=width - 200)


def paint_outcome(
    canvas: Canvas, words: str, shown: float = 1, won: bool = False, y: int = 196
) -> None:
    """On a page; `shown` fades it in from 0 to 1."""
    ink, light = ("gold", "gold1") if won else ("blood3", "blood1")
    band = Box(canvas.whole.x, y - 112, canvas.width, 230)
    canvas.gradient(band, "void", [round(level * shown) for level in (0, 225, 240, 225, 0)], True)
    canvas.glow((640, y), 260, light, (0.4 if won else 0.16) * shown)
    style = Style(104, ink, "display", 12)
    canvas.text((640, y), words, style, "centre", round(255 * shown), room=1200)
    divider(canvas, (640, y + 64), round(620 * shown), light)
