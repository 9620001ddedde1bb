"""Tells a click that is meant from one that gives the focus or ends a double click."""

from math import dist
from typing import NamedTuple, Protocol

from game.ui.graphics.geometry import Point

DOUBLE_CLICK_SECONDS, DOUBLE_CLICK_PIXELS = 0.35, 8
FOCUS_SECONDS = 0.2  # a click that comes this soon after the focus is the one that gave it
# A click waits unread through a long frame, such as the one that loads a game. So that it still
# counts as hasty, no frame counts for more than this.
LONGEST_FRAME = 0.1


class Target(Protocol):
    """The screen that is shown, as far as clicks are concerned."""

    counts_every_click: bool


class Click(NamedTuple):
    at: Point
    button: int
    screen: Target


class Clicks:
    def __init__(self) -> None:
        self._first: Click | None = None  # it is kept while a second click could still follow
        self._since_first = 0.0
        self._lacks_focus = False
        self._focus_is_new_for = 0.0

    def update(self, seconds: float) -> None:
        seconds = min(seconds, LONGEST_FRAME)
        self._focus_is_new_for -= seconds
        self._since_first += seconds
        if self._since_first >= DOUBLE_CLICK_SECONDS:
            self._first = None

    def focus_changed(self, focused: bool) -> None:
        """Desktops differ on whether the click or the focus that it gives comes first."""
        self._lacks_focus = not focused
        self._focus_is_new_for = FOCUS_SECONDS

    def is_meant(self, click: Click) -> bool:
        gives_focus = self._lacks_focus or self._focus_is_new_for > 0
        # Only one click is held back, in case the desktop never gives the focus.
        self._lacks_focus, self._focus_is_new_for = False, 0
        if self._is_second(click):
            return False
        self._first, self._since_first = click, 0
        return not gives_focus

    def _is_second(self, click: Click) -> bool:
        first = self._first
        if first is None or first.button != click.button:
            return False
        if first.screen is not click.screen:  # the place tells nothing: a capture moves the pointer
            return True
        is_near = dist(first.at, click.at) <= DOUBLE_CLICK_PIXELS
        return is_near and not click.screen.counts_every_click
