"""Lets the window doze when nobody is looking, so that it costs a laptop next to nothing."""

import time

import arcade

AWAKE, DOZING = 1 / 60, 1 / 4  # seconds between updates
DOZING_FRAME = 2.0
LINGER = 1.5  # seconds of full speed after anything happens to a window without the focus


class IdleThrottle:
    def __init__(self, window: arcade.Window) -> None:
        self.window = window
        self.focused = self.visible = True
        self.dozing = False
        self._stirred_at = self._drawn_at = time.monotonic()

    def wake(self) -> None:
        self._stirred_at = time.monotonic()
        self.update()

    def update(self) -> None:
        stirring = time.monotonic() < self._stirred_at + LINGER
        dozing = not (self.visible and (self.focused or stirring))
        if dozing != self.dozing:
            self.dozing = dozing
            self.window.set_update_rate(DOZING if dozing else AWAKE)

    def wants_frame(self) -> bool:
        now = time.monotonic()
        if not self.visible or (self.dozing and now < self._drawn_at + DOZING_FRAME):
            return False
        self._drawn_at = now
        return True
