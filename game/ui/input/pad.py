"""Turns the events of pyglet's controllers into presses and releases of named buttons."""

from collections.abc import Callable
from math import hypot

from pyglet.math import Vec2

from game.ui.graphics.geometry import Point
from game.ui.input.names import WAYS

BUTTONS = {name.lower(): name for name in ("A", "B", "X", "Y", "BACK", "START")} | {
    "leftshoulder": "LB",
    "rightshoulder": "RB",
    "lefttrigger": "LT",
    "righttrigger": "RT",
    "leftstick": "LS",
    "rightstick": "RS",
}
DEAD_ZONE = 0.25
# Each pair is where a push begins and where it ends. The gap keeps a shaky hand from chattering.
TRIGGER, TILT = (0.4, 0.25), (0.6, 0.4)
EIGHT_WAYS, FOUR_WAYS = (0.42, 0.3), (0.7072, 0.6)  # the share of a tilt that is along one axis


class Pad:
    """All the pads that are plugged in, as one."""

    def __init__(self, changed: Callable[[str, bool], None], diagonals: Callable[[], bool]) -> None:
        self._changed = changed
        self._diagonals = diagonals
        self._sticks = {"LS": Vec2(), "RS": Vec2()}
        self.held: set[str] = set()

    def tilt(self, stick: str) -> Point:
        """Right and up, at most 1 long, and rising from nothing at the edge of the dead zone."""
        x, y = self._sticks[stick]
        length = hypot(x, y)
        if length <= DEAD_ZONE:
            return 0, 0
        scale = (min(length, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / length
        return x * scale, y * scale

    def let_go(self) -> None:
        self._sticks = dict.fromkeys(self._sticks, Vec2())
        for name in sorted(self.held):
            self._set(name, False)

    def on_button_press(self, controller: object, button: str) -> None:
        if button in BUTTONS:
            self._set(BUTTONS[button], True)

    def on_button_release(self, controller: object, button: str) -> None:
        if button in BUTTONS:
            self._set(BUTTONS[button], False)

    def on_trigger_motion(self, controller: object, trigger: str, value: float) -> None:
        name = BUTTONS[trigger]
        self._set(name, value > TRIGGER[name in self.held])

    def on_dpad_motion(self, controller: object, vector: Vec2) -> None:
        for way, along in _along_each_way(vector):
            self._set(way, along > 0.5)

    def on_stick_motion(self, controller: object, stick: str, vector: Vec2) -> None:
        stick = BUTTONS[stick]
        self._sticks[stick] = vector
        length = vector.length()
        pushed = length > TILT[any(f"{stick}_{way}" in self.held for way in WAYS)]
        least = EIGHT_WAYS if stick == "LS" and self._diagonals() else FOUR_WAYS
        for way, along in _along_each_way(vector):
            name = f"{stick}_{way}"
            self._set(name, pushed and along > length * least[name in self.held])

    def _set(self, name: str, down: bool) -> None:
        if down != (name in self.held):
            self.held ^= {name}
            self._changed(name, down)


def _along_each_way(vector: Vec2) -> list[tuple[str, float]]:
    return list(zip(WAYS, (vector.y, -vector.y, -vector.x, vector.x), strict=True))


WALK_INTENTS = ("forward", "backward", "step_left", "step_right")
FULL_TILT = 0.8  # few sticks reach their rim in every direction
LEAST_SHARE = 0.383  # of the tilt, along a way: the sine of 22.5°, for eight equal sectors


class StickWalk:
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
        alongs = zip(WALK_INTENTS, (ahead, -ahead, -right, right), strict=True)
        return [way for way, along in alongs if self._walking and along > length * LEAST_SHARE]
