"""The row at the foot of a screen that opens over the game."""

from collections.abc import Sequence

from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.graphics.hotspots import Action
from game.ui.widgets.buttons import Hint, button, hints, hints_width

CENTRE = (640, 691)
BUTTON_WIDTH, BUTTON_HEIGHT, GAP = 170, 44, 32


def footer(canvas: Canvas, keys: Sequence[Hint], label: str, leave: Action) -> None:
    """Paint the screen's keys, and after them the button that leaves it."""
    x, y = CENTRE
    keys_width = hints_width(keys) + GAP if keys else 0
    left = x - (keys_width + BUTTON_WIDTH) // 2
    hints(canvas, (left, y), keys, "left")
    box = Box(left + keys_width, y - BUTTON_HEIGHT // 2, BUTTON_WIDTH, BUTTON_HEIGHT)
    button(canvas, box, label, leave, "back", focusable=False)
