"""Turns keys, buttons and the mouse into the holds that the rules take."""

from collections.abc import Hashable

from game.engine.tower.commands import Hold
from game.engine.tower.geometry import CIRCLE, DEGREE
from game.ui.graphics.geometry import clamp

TURNS = ("turn_left", "turn_right")
HELD = ("forward", "backward", "step_left", "step_right", *TURNS)
# Ticks for which a press is kept when the hero is too busy to act on it at once.
PATIENCE = {"strike": 14, "guard": 10}
STEEPEST = 55  # degrees up or down
TURN_SLOWEST, TURN_FASTEST, TURN_RAMP = 70, 190, 0.25  # degrees a second, and seconds between


class ClimbInput:
    def __init__(self, facing: int) -> None:
        self.yaw, self.pitch = facing / DEGREE, 0.0
        self._down: dict[Hashable, str] = {}  # by key or button, since two may mean the same
        self._pressed: dict[str, int] = {}  # so that a tap between two ticks is not lost
        self._turning = 0.0

    def press(self, key: Hashable, intent: str) -> bool:
        """False if the intent is not one that is held."""
        if intent not in HELD and intent not in PATIENCE:
            return False
        self._down[key] = intent
        if intent == "guard":
            self._pressed.pop("strike", None)
        self._pressed[intent] = PATIENCE.get(intent, 1)
        return True

    def release(self, key: Hashable) -> None:
        self._down.pop(key, None)

    def let_go(self) -> None:
        self._down.clear()
        self._pressed.clear()

    def look(self, right: float, up: float) -> None:
        self.yaw = (self.yaw + right) % 360
        self.pitch = clamp(self.pitch + up, -STEEPEST, STEEPEST)

    def turn(self, seconds: float) -> None:
        """By the arrow keys: slowly at first, for aim."""
        way = self._wants("turn_right") - self._wants("turn_left")
        self._turning = min(self._turning + seconds / TURN_RAMP, 1) if way else 0
        self.look(way * (TURN_SLOWEST + (TURN_FASTEST - TURN_SLOWEST) * self._turning) * seconds, 0)
        for intent in TURNS:  # before the first move there are no ticks to use up a tap
            self._pressed.pop(intent, None)

    def hold(self, ticks: int) -> Hold:
        wants = self._wants
        return Hold(
            ticks,
            forward=wants("forward"),
            back=wants("backward"),
            left=wants("step_left"),
            right=wants("step_right"),
            attack=wants("strike"),
            block=wants("guard"),
            face=round(self.yaw * DEGREE) % CIRCLE,
        )

    def spend(self, ticks: int, swung: bool, guarding: bool) -> None:
        """After a hold, forget the presses that it carried out or that have waited too long."""
        done = {"strike": swung, "guard": guarding}
        self._pressed = {
            intent: left - ticks
            for intent, left in self._pressed.items()
            if left > ticks and not done.get(intent)
        }

    def _wants(self, intent: str) -> bool:
        return intent in self._pressed or intent in self._down.values()
