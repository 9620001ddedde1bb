"""Slows the window down when nobody is looking, so that it costs a laptop almost nothing."""

import time

import arcade

# Each is the time between two updates, in seconds.
ACTIVE_UPDATE, IDLE_UPDATE, IDLE_FRAME = 1 / 60, 1 / 4, 2.0
WAKE_SECONDS = 1.5  # A window without the focus runs at full speed for this long after any event.


class IdleThrottle:
    """Sets the window's rate of updates, and says which frames are worth drawing."""

    def __init__(self, window: arcade.Window) -> None:
        self.window = window
        self.focused = self.visible = True
        self.idle = False
        self._woken_at = self._drawn_at = time.monotonic()

    def wake(self) -> None:
        self._woken_at = time.monotonic()
        self.update()

    def update(self) -> None:
        just_woken = time.monotonic() < self._woken_at + WAKE_SECONDS
        idle = not (self.visible and (self.focused or just_woken))
        if idle != self.idle:
            self.idle = idle
            self.window.set_update_rate(IDLE_UPDATE if idle else ACTIVE_UPDATE)

    def wants_frame(self) -> bool:
        now = time.monotonic()
        if not self.visible or (self.idle and now < self._drawn_at + IDLE_FRAME):
            return False
        self._drawn_at = now
        return True
