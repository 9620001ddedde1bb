"""Walking by stick, under rules that know one speed: a gentle tilt walks only some of the ticks."""

from math import hypot

from game.ui.graphics.geometry import Point

WAYS = ("forward", "backward", "step_left", "step_right")
FULL_TILT = 0.8  # few sticks reach their rim in every direction
LEAST_SHARE = 0.383  # of the tilt, along a way: the sine of 22.5°, for eight equal sectors


class Stride:
    def __init__(self) -> None:
        self.setting_off = False  # whether the stick has just left its rest
        self._pace = self._owed = 0.0
        self._walking = False
        self._tick = 0

    def ways(self, tilt: Point, tick: int) -> list[str]:
        """The directions to hold from this tick on."""
        right, ahead = tilt
        length = hypot(right, ahead)
        self._owed += (tick - self._tick) * (self._pace - self._walking)
        self.setting_off = length > 0 and self._pace == 0
        self._pace, self._tick = min(length / FULL_TILT, 1), tick
        if self._pace in (0, 1):
            self._owed = 0
        self._walking = length > 0 and self._owed >= 0
        alongs = zip(WAYS, (ahead, -ahead, -right, right), strict=True)
        return [way for way, along in alongs if self._walking and along > length * LEAST_SHARE]
