"""Turns held keys, buttons and the mouse into `Hold` commands, and names the keys for hints."""

from collections.abc import Hashable

from pyglet.window import key as keys

from game.content.wording import name_of, say
from game.engine.tower.commands import Hold
from game.engine.tower.geometry import CIRCLE, DEGREE
from game.ui.graphics.geometry import clamp
from game.ui.input.controls import intents_of, is_button, key_label, keys_label, on_pad

HELD = (
    "forward",
    "backward",
    "step_left",
    "step_right",
    "strike",
    "guard",
    "tower_art",
    "tower_wait",
)
TURNS = ("turn_left", "turn_right")
BUFFER_TICKS = {
    "strike": 14,
    "guard": 10,
    "tower_art": 14,
}  # A press waits this long for a hero who is busy.
STEEPEST_PITCH = 55
# Turning by key speeds up from the slowest to the fastest, in degrees a second, to allow for aim.
SLOWEST_TURN, FASTEST_TURN, SPEED_UP_SECONDS = 70, 190, 0.25


class ClimbInput:
    """Remembers what the player holds down, and where they look."""

    def __init__(self, facing: int) -> None:
        self.yaw, self.pitch = facing / DEGREE, 0.0
        self._down: dict[Hashable, str] = {}  # Two keys can have one intent, so this is by key.
        self._buffered: dict[str, int] = {}  # This keeps a tap that falls between two ticks.
        self._turning = 0.0

    def press(self, key: Hashable, intent: str) -> bool:
        """Return False if the intent is not one that can be held."""
        if intent not in (*HELD, *TURNS):
            return False
        self._down[key] = intent
        if intent == "guard":
            self._buffered.pop("strike", None)
        self._buffered[intent] = BUFFER_TICKS.get(intent, 1)
        return True

    def release(self, key: Hashable) -> None:
        self._down.pop(key, None)

    def let_go(self) -> None:
        self._down.clear()
        self._buffered.clear()

    def look(self, right: float, up: float) -> None:
        self.yaw = (self.yaw + right) % 360
        self.pitch = clamp(self.pitch + up, -STEEPEST_PITCH, STEEPEST_PITCH)

    def turn_by_keys(self, seconds: float) -> None:
        left, right = map(self._wants, TURNS)
        if left == right:
            self._turning = 0
        else:
            self._turning = min(self._turning + seconds / SPEED_UP_SECONDS, 1)
            degrees = (SLOWEST_TURN + (FASTEST_TURN - SLOWEST_TURN) * self._turning) * seconds
            self.look(degrees if right else -degrees, 0)
        for intent in TURNS:  # Before the first move, there are no ticks to use up a tap.
            self._buffered.pop(intent, None)

    def hold(self, ticks: int) -> Hold:
        forward, back, left, right, attack, block, art, _ = map(self._wants, HELD)
        face = round(self.yaw * DEGREE) % CIRCLE
        return Hold(ticks, forward, back, left, right, attack, block, face, art)

    @property
    def is_idle(self) -> bool:
        return not any(map(self._wants, HELD))

    def after_hold(self, ticks: int, swung: bool, blocking: bool) -> None:
        """Forget the presses that have been carried out, or that have waited too long."""
        done = {"strike": swung, "tower_art": swung, "guard": blocking}
        waiting = {intent: left for intent, left in self._buffered.items() if not done.get(intent)}
        self._buffered = {intent: left - ticks for intent, left in waiting.items() if left > ticks}

    def _wants(self, intent: str) -> bool:
        return intent in self._buffered or intent in self._down.values()


def is_fighting_key(symbol: int) -> bool:
    """A screen that interrupts a fight ignores these. Arrows and pad buttons also steer menus."""
    if symbol in (keys.UP, keys.DOWN) or is_button(symbol):
        return False
    return any(intent in HELD for intent in intents_of(symbol, "tower"))


def control_labels() -> dict[str, str]:
    """Name the main controls of the device in use, by the fields that the wording has for them."""
    intents = {"map": "floor_map", "flask": "tower_flask", "leave": "leave_tower", "menu": "back"}
    intents |= {"art": "tower_art", "wait": "tower_wait"}
    labels = {name: key_label(intent, "tower") for name, intent in intents.items()}
    if on_pad():
        labels |= {intent: key_label(intent, "tower") for intent in ("strike", "guard")}
        return labels | {"walk": say("key.left_stick")}
    labels["walk"] = keys_label("forward", "step_left", "backward", "step_right")
    return labels | {"strike": say("key.left_button"), "guard": say("key.right_button")}


def item_and_key(item: str) -> str:
    return say("tower.hud.item", name=name_of(item), key=key_label(f"use_{item}", "tower"))
