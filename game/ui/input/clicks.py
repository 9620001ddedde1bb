"""Tells a click that is meant from one that only gives the focus or ends a double click.

The second click of a double click gives no order. A player may also click one thing again and
again, so what counts as a second click depends on what it lands on. `Purpose` has the cases.
"""

from collections.abc import Callable, Hashable
from enum import Enum, auto
from math import dist, inf
from typing import NamedTuple

from game.ui.graphics.geometry import Point

# This is in seconds. The system may allow a slower one.
FAST_DOUBLE_CLICK, SLOW_DOUBLE_CLICK = 0.35, 0.5
DOUBLE_CLICK_PIXELS = 8
FOCUS_SECONDS = 0.2  # A click that comes this soon after the focus is the one that gave it.
# A click waits unread through a long frame, such as the one that loads a game. So that it still
# counts as a second click, no frame counts for more than this.
LONGEST_FRAME = 0.1


class Purpose(Enum):
    """What a click is for, which decides how soon it may be repeated."""

    REAL_TIME = auto()  # Every click counts.
    FIGHT = auto()  # Only a fast second click is ignored. The third and later ones all count.
    OTHER = auto()  # A slow second click is ignored too. The third and later ones all count.
    SPEND = auto()  # No two clicks count within the time of a slow double click.


class Click(NamedTuple):
    at: Point
    button: int
    screen: object
    target: Hashable  # This is the button or the enemy under the pointer, if there is one.
    purpose: Purpose


class Clicks:
    """Remembers the latest clicks, and decides whether each new one is an order."""

    def __init__(self, system_interval: Callable[[], float]) -> None:
        self._system_interval = system_interval
        # This is the last click that was not part of a double click.
        self._taken: Click | None = None
        self._since_taken = self._since_any = inf
        self._in_series = False  # The player has already clicked this target twice.
        self._lacks_focus = False
        self._since_focus = inf

    def update(self, seconds: float) -> None:
        seconds = min(seconds, LONGEST_FRAME)
        self._since_focus += seconds
        self._since_taken += seconds
        self._since_any += seconds
        if self._taken and self._since_any >= self._slow_interval():
            self._taken = None

    def focus_changed(self, focused: bool) -> None:
        """Desktops differ on whether the click or the focus that it gives comes first."""
        self._lacks_focus = not focused
        self._since_focus = 0

    def is_meant(self, click: Click) -> bool:
        gives_focus = self._lacks_focus or self._since_focus < FOCUS_SECONDS
        # Only one click is held back, in case the desktop never gives the focus.
        self._lacks_focus, self._since_focus = False, inf
        earlier = self._taken if self._taken and _follows(self._taken, click) else None
        is_second = earlier is not None and self._is_second(earlier, click)
        self._in_series = earlier is not None and _has_same_target(earlier, click)
        self._since_any = 0
        if not is_second:
            self._taken, self._since_taken = click, 0
        return not (is_second or gives_focus)

    def _is_second(self, earlier: Click, click: Click) -> bool:
        if click.purpose is Purpose.REAL_TIME and click.screen is earlier.screen:
            return False
        if click.purpose is Purpose.SPEND or not _has_same_target(earlier, click):
            return self._since_taken < self._slow_interval()
        if self._in_series:
            return False
        return click.purpose is Purpose.OTHER or self._since_taken < FAST_DOUBLE_CLICK

    def _slow_interval(self) -> float:
        return max(self._system_interval(), SLOW_DOUBLE_CLICK)


def _follows(earlier: Click, click: Click) -> bool:
    """Whether the two clicks could be one double click, if they came soon enough."""
    # A screen in real time may capture the pointer, which moves it.
    may_have_moved = click.purpose is Purpose.REAL_TIME
    is_near = may_have_moved or dist(earlier.at, click.at) <= DOUBLE_CLICK_PIXELS
    return is_near and earlier.button == click.button


def _has_same_target(earlier: Click, click: Click) -> bool:
    return earlier.screen is click.screen and earlier.target == click.target
