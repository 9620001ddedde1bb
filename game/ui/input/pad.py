"""Gamepads: finds them, and hands their buttons and sticks to the screen as presses of keys."""

from collections.abc import Callable
from math import hypot
from typing import Any, NamedTuple, Protocol

from pyglet.math import Vec2

from game.content.wording import say
from game.ui.graphics.geometry import Point
from game.ui.input.controls import active
from game.ui.input.key_names import DIRECTIONS, PAD_SHIFT, PAD_SYMBOLS
from game.ui.input.keymap import has_pad_shift
from game.ui.platform import gamepad
from game.ui.platform.window import DesktopWindow


class Threshold(NamedTuple):
    """Where a push begins and where it ends. The gap keeps a shaky hand from pressing twice."""

    press: float
    release: float

    def when(self, held: bool) -> float:
        return self.release if held else self.press


BUTTONS = {name.lower(): name for name in ("A", "B", "X", "Y", "BACK", "START")} | {
    "leftshoulder": "LB",
    "rightshoulder": "RB",
    "lefttrigger": "LT",
    "righttrigger": "RT",
    "leftstick": "LS",
    "rightstick": "RS",
}
DEAD_ZONE = 0.25
TRIGGER, TILT = Threshold(0.4, 0.25), Threshold(0.6, 0.4)
# These are shares of a tilt that lie along one axis.
EIGHT_WAYS, FOUR_WAYS = Threshold(0.42, 0.3), Threshold(0.7072, 0.6)
FIRST_REPEAT, REPEAT = 0.4, 0.09  # These are in seconds.

WALK_INTENTS = ("forward", "backward", "step_left", "step_right")
FULL_TILT = 0.8  # Few sticks reach their rim in every direction.
LEAST_SHARE = 0.383  # The sine of 22.5° gives eight equal sectors.


class PadScreen(Protocol):
    """The part of `Screen` that a pad needs."""

    context: str
    steers: bool
    repeats: bool

    def on_deactivate(self) -> None: ...


class Notifier(Protocol):
    def tell(self, topic: str, words: str, over_play: bool = False) -> None: ...
    def warn(self, topic: str, words: str) -> None: ...


class PadInput:
    """All the pads that are plugged in, as one. The methods named `on_...` are pyglet's events."""

    def __init__(
        self, window: DesktopWindow, notices: Notifier, screen_shown: Callable[[], PadScreen]
    ) -> None:
        self._window = window
        self._notices = notices
        self._screen_shown = screen_shown
        self.has_searched = False
        self._manager: Any = None
        self.focused = True  # A pad, unlike a keyboard, also talks to a window in the background.
        self._sticks = {"LS": Vec2(), "RS": Vec2()}
        self._held: set[str] = set()
        # This maps each held button to the symbol that its press had.
        self._sent: dict[str, int] = {}
        self._repeating: tuple[str, PadScreen] | None = None
        self._until_repeat = 0.0

    def find_once(self) -> None:
        if self.has_searched:
            return
        self.has_searched = True
        self._manager = gamepad.find_pads(
            lambda name: self._notices.tell("unmapped_pad", say("pad.notice.unmapped", name=name))
        )
        if self._manager is not None:
            self._manager.push_handlers(on_connect=self._plug_in, on_disconnect=self._pull_out)
            for controller in self._manager.get_controllers():
                self._open(controller)

    def tilt(self, stick: str) -> Point:
        """Return a stick's tilt, which grows from 0 at the edge of the dead zone to at most 1."""
        x, y = self._sticks[stick]
        length = hypot(x, y)
        if length <= DEAD_ZONE or not self.focused:
            return 0, 0
        scale = (min(length, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / length
        return x * scale, y * scale

    def update(self, seconds: float) -> None:
        self._repeat(seconds)
        is_tilted = any(self.tilt(stick) != (0, 0) for stick in self._sticks)
        if is_tilted and self._screen_shown().steers:
            active.on_pad = True

    def stop_repeating(self) -> None:
        self._repeating = None

    def focus_changed(self, focused: bool) -> None:
        self.focused = focused
        if not focused:
            self._release_all()

    def on_button_press(self, controller: object, button: str) -> None:
        if button in BUTTONS:
            self._set(BUTTONS[button], True)

    def on_button_release(self, controller: object, button: str) -> None:
        if button in BUTTONS:
            self._set(BUTTONS[button], False)

    def on_trigger_motion(self, controller: object, trigger: str, value: float) -> None:
        name = BUTTONS[trigger]
        self._set(name, value > TRIGGER.when(name in self._held))

    def on_dpad_motion(self, controller: object, vector: Vec2) -> None:
        for direction, along in zip(DIRECTIONS, _components(*vector), strict=True):
            self._set(direction, along > 0.5)

    def on_stick_motion(self, controller: object, stick: str, vector: Vec2) -> None:
        stick, length = BUTTONS[stick], vector.length()
        self._sticks[stick] = vector
        names = [f"{stick}_{direction}" for direction in DIRECTIONS]
        pushed = length > TILT.when(any(name in self._held for name in names))
        share = EIGHT_WAYS if stick == "LS" and self._screen_shown().steers else FOUR_WAYS
        for name, along in zip(names, _components(*vector), strict=True):
            self._set(name, pushed and along > length * share.when(name in self._held))

    def _open(self, controller: Any) -> bool:
        opened = gamepad.open_pad(controller, self._window, self)
        if not opened:
            self._notices.warn("pad", say("pad.notice.shut", name=controller.name))
        return opened

    def _plug_in(self, controller: Any) -> None:
        if self._open(controller):
            active.on_pad = True
            self._notices.tell("pad", say("pad.notice.in"), over_play=True)

    def _pull_out(self, controller: Any) -> None:
        gamepad.close_pad(controller, self)
        self._release_all()
        if active.on_pad:
            self._screen_shown().on_deactivate()  # A game in real time must not run on.
        active.on_pad = False
        self._notices.tell("pad", say("pad.notice.out"), over_play=True)

    def _release_all(self) -> None:
        self._sticks = dict.fromkeys(self._sticks, Vec2())
        for name in sorted(self._held):
            self._set(name, False)

    def _set(self, name: str, down: bool) -> None:
        if not down:
            self._held.discard(name)
            if name in self._sent:
                self._window.dispatch_event("on_key_release", self._sent.pop(name), 0)
        elif name not in self._held:
            self._held.add(name)
            if self.focused and self._window.current_view:
                self._press(name, self._screen_shown())

    def _press(self, name: str, screen: PadScreen) -> None:
        shifted = has_pad_shift(screen.context) and name != PAD_SHIFT and PAD_SHIFT in self._held
        self._sent[name] = PAD_SYMBOLS[f"{PAD_SHIFT}+{name}" if shifted else name]
        repeats = name.endswith(DIRECTIONS) and screen.repeats and not (shifted or screen.steers)
        self._repeating = (name, screen) if repeats else None
        self._until_repeat = FIRST_REPEAT
        self._window.dispatch_event("on_key_press", self._sent[name], 0)

    def _repeat(self, seconds: float) -> None:
        """Press a held direction again, so that it runs down a list or turns a dial."""
        if self._repeating is None:
            return
        name, screen = self._repeating
        self._until_repeat -= seconds
        if name not in self._sent or screen is not self._screen_shown():
            self._repeating = None
        elif self._until_repeat <= 0:
            self._until_repeat = REPEAT
            self._window.dispatch_event("on_key_press", self._sent[name], 0)


class StickWalk:
    """Walks by stick under rules that know one speed. A gentle tilt walks on only some ticks."""

    def __init__(self) -> None:
        self.setting_off = False  # The stick has just left its rest.
        self._speed = 0.0  # The hero should walk on this share of the ticks.
        self._ticks_owed = 0.0
        self._walking = False
        self._tick = 0

    def ways(self, tilt: Point, tick: int) -> list[str]:
        """Return the intents to hold from this tick on."""
        length, speed_so_far = hypot(*tilt), 1 if self._walking else 0
        self._ticks_owed += (tick - self._tick) * (self._speed - speed_so_far)
        self.setting_off = length > 0 and self._speed == 0
        self._speed, self._tick = min(length / FULL_TILT, 1), tick
        if self._speed in (0, 1):
            self._ticks_owed = 0
        self._walking = length > 0 and self._ticks_owed >= 0
        intents = zip(WALK_INTENTS, _components(*tilt), strict=True)
        return [each for each, along in intents if self._walking and along > length * LEAST_SHARE]


def _components(right: float, up: float) -> tuple[float, float, float, float]:
    """Return how far a tilt goes up, down, left and right."""
    return up, -up, -right, right
