"""Paces the frames: at the display's rate in play, and slower when little or nothing happens."""

import time
from collections.abc import Callable

import arcade

# These are frames a second. The scene still moves while the player thinks.
RESTING_RATE, UNSEEN_RATE = 10, 4
UNFOCUSED_FRAME = 2.0  # Without the focus, a frame is drawn after this many seconds.
WAKE_SECONDS = 1.5  # A window without the focus runs at full speed for this long after any event.
REST_SECONDS = 3.0  # Every animation that answers an event is over by this time.


class IdleThrottle:
    """Sets the window's rate of updates, and says which frames are worth drawing."""

    def __init__(self, window: arcade.Window, full_rate: Callable[[], float]) -> None:
        self.window, self._full_rate = window, full_rate
        self.focused = self.visible = True
        self.may_rest = True  # A screen in real time never rests.
        self.idle = self.is_resting = False
        self.rate = 0.0
        self._woken_at = self._drawn_at = time.monotonic()

    def wake(self) -> None:
        self._woken_at = time.monotonic()
        self.update()

    def update(self) -> None:
        quiet_for = time.monotonic() - self._woken_at
        self.idle = not (self.visible and (self.focused or quiet_for < WAKE_SECONDS))
        self.is_resting = self.may_rest and quiet_for > REST_SECONDS
        rate = UNSEEN_RATE if self.idle else RESTING_RATE if self.is_resting else self._full_rate()
        if rate != self.rate:
            self.rate = rate
            self.window.set_update_rate(1 / rate)
            self.window.set_draw_rate(1 / rate)

    def wants_frame(self) -> bool:
        now = time.monotonic()
        if not self.visible or (self.idle and now < self._drawn_at + UNFOCUSED_FRAME):
            return False
        self._drawn_at = now
        return True
