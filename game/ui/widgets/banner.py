"""Large words across the screen, for an arrival, a boss, a grace, a death or a victory."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style, width_of
from game.ui.graphics.geometry import Box, clamp
from game.ui.widgets.frames import divider
from game.ui.widgets.text import ASIDE

SECONDS, FADE_SECONDS = 4.0, 0.4
HIGH, LOW = 0.34, 0.64  # These are shares of the window's height.
HIGHEST = 100  # Above this, the band would lie under the panels at the top.
TITLE, WIDTH = Style(40, "gold", "title", 4, "outline"), 900
SUBTITLE = ASIDE._replace(colour="text", edge="outline")


class Headline(NamedTuple):
    title: str
    subtitle: str
    colour: str = "gold"
    height: float = HIGH


class Banner:
    """Fades one headline in and out over the scene. Play never waits for it."""

    def __init__(self) -> None:
        self.headline: Headline | None = None
        self._age = self._seconds_left = 0.0

    def show(self, headline: Headline, delay: float = 0, seconds: float = SECONDS) -> None:
        self.headline, self._age, self._seconds_left = headline, -delay, delay + seconds

    def fade_out(self) -> None:
        self._seconds_left = min(self._seconds_left, FADE_SECONDS)

    def update(self, seconds: float) -> None:
        self._age += seconds
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self.headline = None

    def band(self, canvas: Canvas) -> Box:
        """Return the dark strip behind the words."""
        width, height = min(WIDTH, canvas.width), self.headline.height if self.headline else 0
        return Box(canvas.width // 2 - width / 2, round(canvas.height * height) - 34, width, 94)

    def avoid(self, canvas: Canvas, box: Box) -> None:
        """Move above the box, or else low. Once they are fully shown, the words stay in place."""
        band = self.band(canvas)
        if self.headline and self._age < FADE_SECONDS and band.overlap(box):
            lift = band.bottom - box.y + 8
            above = self.headline.height - lift / canvas.height
            height = above if band.y - lift >= HIGHEST else LOW
            self.headline = self.headline._replace(height=height)

    def paint(self, canvas: Canvas, thin: bool = False, panels: Sequence[Box] = ()) -> None:
        """The scene shows through a `thin` band. The words move right to keep off `panels`."""
        shown = round(clamp(min(self._age, self._seconds_left) / FADE_SECONDS, 0, 1) * 15) / 15
        if self.headline is None or not shown:
            return
        title, subtitle, colour, height = self.headline
        band, alpha = self.band(canvas), round(255 * shown)
        x, y, room = canvas.width // 2, round(canvas.height * height), band.w - 200
        half = max(width_of(title, TITLE), width_of(subtitle, SUBTITLE)) / 2
        edges = [panel.right for panel in panels if panel.right < x and panel.overlap(band)]
        shift = max(round(max(edges) + 8 + half) - x, 0) if edges else 0
        x += shift
        stops = [round(level * shown * (0.3 if thin else 1)) for level in (0, 190, 215, 190, 0)]
        canvas.gradient(band.moved(shift, 0), "void", stops)
        canvas.text((x, y - 4), title, TITLE.coloured(colour), "centre", alpha, room=room)
        divider(canvas, (x, y + 24), round(480 * shown))
        canvas.text((x, y + 42), subtitle, SUBTITLE, "centre", alpha, room=room)


def paint_outcome(
    canvas: Canvas, words: str, shown: float = 1, won: bool = False, y: int = 196
) -> None:
    """Paint the heading of a death or a victory on a page. `shown` fades it in, from 0 to 1."""
    colour, light = ("gold", "gold1") if won else ("blood3", "blood1")
    band = Box(canvas.whole.x, y - 112, canvas.width, 230)
    canvas.gradient(band, "void", [round(level * shown) for level in (0, 225, 240, 225, 0)], True)
    canvas.glow((640, y), 260, light, (0.4 if won else 0.16) * shown)
    style = Style(104, colour, "display", 12)
    canvas.text((640, y), words, style, "centre", round(255 * shown), room=1200)
    divider(canvas, (640, y + 64), round(620 * shown), light)
