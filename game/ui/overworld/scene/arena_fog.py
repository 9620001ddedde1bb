"""The fog that closes on a boss's arena when the fight drags on."""

from math import cos, sin, tau

from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, clamp
from game.ui.overworld.collapse_facts import FOG_WARNING

CLOUDS, ROLLS_IN_SECONDS = 14, 1.5


class Mist:
    def __init__(self) -> None:
        self.fog_in: int | None = None  # It harms the hero in this many turns.
        self._thickness = 0.0

    def update(self, seconds: float) -> None:
        wanted = 0 if self.fog_in is None else max(1 - self.fog_in / (FOG_WARNING + 1), 0)
        step = seconds / ROLLS_IN_SECONDS
        self._thickness += clamp(wanted - self._thickness, -step, step)

    def paint(self, canvas: Canvas, area: Box, now: float) -> None:
        """The clouds circle the view and close in. They stay thin, so that the stripes show."""
        (x, y), spread = area.centre, 0.72 - 0.34 * self._thickness
        for cloud in range(CLOUDS if self._thickness else 0):
            angle, swell = tau * cloud / CLOUDS + now * 0.07, 1 + 0.15 * sin(now * 0.8 + cloud * 2)
            at = x + cos(angle) * area.w * spread * swell, y + sin(angle) * area.h * spread * swell
            canvas.glow(at, area.h * 0.42, "steel2", 0.3 * self._thickness)
