"""A line of text that the player types, or spells out with a pad."""

from collections.abc import Callable
from string import ascii_lowercase, digits

from pyglet.window import key as keys

from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import width_of
from game.ui.graphics.geometry import Box
from game.ui.input.controls import intents_of, is_button, key_label, on_pad
from game.ui.widgets.buttons import hint_for, hints, keycap, keycap_width
from game.ui.widgets.frames import frame, panel_art
from game.ui.widgets.text import ASIDE, DIM, VALUE

PAD_LETTERS = digits + ascii_lowercase + "- "


class TextField:
    """Holds one line of text. While it is `editing`, its screen must pass it every key."""

    def __init__(self, label: str, text: str) -> None:
        self.label = label
        self.text = text
        self.placeholder = ""  # It stands in an empty field.
        self.editing = False
        self._selected = False  # While it is selected, the next letter replaces the whole text.

    def edit(self) -> None:
        self.editing = self._selected = True

    def type(self, text: str) -> None:
        typed = "".join(filter(str.isprintable, text))
        if self.editing and typed:
            self.text, self._selected = ("" if self._selected else self.text) + typed, False

    def erase(self) -> None:
        if self.editing:
            self.text, self._selected = "" if self._selected else self.text[:-1], False

    def pastes(self, symbol: int, modifiers: int) -> bool:
        return self.editing and symbol == keys.V and bool(modifiers & keys.MOD_ACCEL)

    def press(self, symbol: int, modifiers: int, pasted: Callable[[], str]) -> None:
        if is_button(symbol):
            self._spell(intents_of(symbol, "common"))
        elif self.pastes(symbol, modifiers):
            self.type(pasted())
        elif symbol in (keys.ENTER, keys.NUM_ENTER, keys.TAB, keys.ESCAPE):
            self.editing = False

    def _spell(self, intents: list[str]) -> None:
        """Up and down change the last letter, right adds one, and left takes one away."""
        if "up" in intents or "down" in intents:
            last = PAD_LETTERS.find(self.text[-1:].lower())
            turned = PAD_LETTERS[(last + (1 if "up" in intents else -1)) % len(PAD_LETTERS)]
            self.text, self._selected = self.text[:-1] + turned, False
        elif "right" in intents:
            self._selected = False
            self.type(PAD_LETTERS[0])
        elif "left" in intents:
            self.erase()
        elif {"confirm", "back", "next"} & set(intents):
            self.editing = False

    def paint(self, canvas: Canvas, box: Box, intent: str, seconds: float) -> None:
        hovered = canvas.spots.add(self.label, box, self.edit, intent=intent, focusable=False)
        canvas.fill(box.inset(2), "void", 230)
        frame(canvas, box.inset(2), "gold" if self.editing or hovered else "earth2")
        key, y = key_label(intent), box.centre[1]
        keycap(canvas, (box.x + 14, y - 1), key)
        left = canvas.text((box.x + 22 + keycap_width(key), y), self.label, DIM) + 10
        shown = self.text[-60:]
        while width_of(shown, VALUE) > box.right - 18 - left:
            shown = "…" + shown[2:]
        if self.editing and self._selected:
            canvas.fill(Box(left - 2, y - 12, width_of(shown, VALUE) + 4, 24), "gold0")
        if not (shown or self.editing):
            canvas.text((left, y), self.placeholder, ASIDE.coloured("soft"))
        right = canvas.text((left, y), shown, VALUE)
        if self.editing and seconds % 1 < 0.6:
            canvas.fill(Box(right + 1, y - 10, 2, 20), "bright")
        if self.editing and on_pad():
            _paint_spelling_hints(canvas, Box(box.centre[0] - 240, box.y - 52, 480, 48))


def _paint_spelling_hints(canvas: Canvas, box: Box) -> None:
    panel_art(canvas, box, lit=True, solid=True)
    keys = {"up down": "turn", "right": "add", "left": "erase", "confirm": "done"}
    hints(canvas, box.centre, [hint_for(key, f"field.{name}") for key, name in keys.items()])
