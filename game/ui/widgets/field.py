"""A line of text that the player types."""

from collections.abc import Callable

from pyglet.window import key as keys

from game.ui.controls import key_label
from game.ui.geometry import Box
from game.ui.render.canvas import Canvas
from game.ui.render.fonts import width_of
from game.ui.widgets.buttons import keycap, keycap_width
from game.ui.widgets.frames import frame
from game.ui.widgets.text import DIM, FIGURE


class Field:
    def __init__(self, label: str, text: str) -> None:
        self.label = label
        self.text = text
        self.editing = False
        self._selected = False  # the first letter typed replaces what was there

    def edit(self) -> None:
        self.editing = self._selected = True

    def type(self, text: str) -> None:
        typed = "".join(filter(str.isprintable, text))
        if self.editing and typed:
            self.text, self._selected = ("" if self._selected else self.text) + typed, False

    def erase(self) -> None:
        if self.editing:
            self.text, self._selected = "" if self._selected else self.text[:-1], False

    def press(self, symbol: int, modifiers: int, pasted: Callable[[], str]) -> None:
        if symbol == keys.V and modifiers & keys.MOD_ACCEL:
            self.type(pasted())
        elif symbol in (keys.ENTER, keys.NUM_ENTER, keys.TAB, keys.ESCAPE):
            self.editing = False

    def paint(self, canvas: Canvas, box: Box, intent: str, seconds: float) -> None:
        hovered = canvas.spots.add(self.label, box, self.edit, intent=intent, focusable=False)
        canvas.fill(box.inset(2), "void", 230)
        frame(canvas, box.inset(2), "gold" if self.editing or hovered else "earth2")
        key, y = key_label(intent), box.centre[1]
        keycap(canvas, (box.x + 14, y - 1), key)
        left = canvas.text((box.x + 22 + keycap_width(key), y), self.label, DIM) + 10
        shown = self.text[-60:]
        while width_of(shown, FIGURE) > box.right - 18 - left:
            shown = "…" + shown[2:]
        if self.editing and self._selected:
            canvas.fill(Box(left - 2, y - 12, width_of(shown, FIGURE) + 4, 24), "gold0")
        right = canvas.text((left, y), shown, FIGURE)
        if self.editing and seconds % 1 < 0.6:
            canvas.fill(Box(right + 1, y - 10, 2, 20), "bright")
