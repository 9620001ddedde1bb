"""Buttons, and the keycaps that show their keys."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from game.ui.graphics.canvas import LEFT_SHARE, Align, Canvas, cached_paint
from game.ui.graphics.fonts import Style, shrunk, width_of
from game.ui.graphics.geometry import Box, Point
from game.ui.graphics.hotspots import Action
from game.ui.input.controls import key_label, keys_label, on_pad, pad_label
from game.ui.input.key_names import button_on
from game.ui.widgets.frames import bar, frame, gem
from game.ui.widgets.text import DIM, NAME

KEY = Style(13, "ink", "bold", edge="none")
BUTTON_HEIGHT, HINT_GAP = 48, 22
FACE_COLOURS = {"A": "vigour1", "B": "blood4", "X": "spirit1", "Y": "gold3"}
ARROW_PAIRS = {"↑↓": ("up", "down"), "←→": ("left", "right"), "← →": ("left", "right")}


class Hint(NamedTuple):
    """A key and its meaning. With an action, it can be clicked too."""

    key: str
    meaning: str
    action: Action | None = None


def keycap_width(key: str) -> int:
    if face := button_on(key):
        return 22 if len(face) == 1 else (round(width_of(face, KEY)) + 17) // 2 * 2
    return max(20, (round(width_of(key, KEY)) + 13) // 2 * 2)


@cached_paint
def keycap(canvas: Canvas, at: Point, key: str) -> None:
    """A key's badge; `at` is the middle of its left edge."""
    box = Box(at[0], at[1] - 10, keycap_width(key), 22)
    if face := button_on(key):
        _pad_button(canvas, box, face)
        return
    frame(canvas, box, "void")
    canvas.fill(box.inset(2), "bone0")
    canvas.fill(box.inset(2)._replace(h=16), "bone2")
    canvas.text((box.centre[0], at[1]), key, KEY, "centre")


def _pad_button(canvas: Canvas, box: Box, face: str) -> None:
    """Round and dark, where a key is square and pale."""
    ink = FACE_COLOURS.get(face, "steel2")
    for inset, colour in ((0, ink), (2, "ink")):
        x, y, w, h = box.inset(inset)
        for across, down in ((0, 6), (1, 4), (2, 3), (3, 2), (4, 1), (6, 0)):
            canvas.fill(Box(x + across, y + down, w - 2 * across, h - 2 * down), colour)
    canvas.text(box.centre, face, KEY.coloured(ink), "centre")


def hints(
    canvas: Canvas, at: Point, items: Sequence[Hint], align: Align = "centre", backed: bool = False
) -> None:
    """A pair of arrows stands for whatever keys or buttons have those directions now.

    Over a bright scene they must be `backed`.
    """
    items = [
        item._replace(key=keys_label(*ARROW_PAIRS[item.key])) if item.key in ARROW_PAIRS else item
        for item in items
    ]
    x = round(at[0] - hints_width(items) * LEFT_SHARE[align])
    if backed:
        _backing(canvas, Box(x - 8, at[1] - 14, hints_width(items) + 18, 30))
    for item in items:
        (key, meaning, action), width = item, hints_width([item])
        box = Box(x - 6, at[1] - 16, width + 12, 32)
        lit = action is not None and canvas.spots.add(meaning, box, action, focusable=False)
        keycap(canvas, (x, at[1]), key)
        canvas.text(
            (x + keycap_width(key) + 8, at[1]), meaning, DIM.coloured("bright" if lit else "soft")
        )
        x += width + HINT_GAP


def hints_width(items: Sequence[Hint]) -> int:
    widths = (keycap_width(key) + 8 + round(width_of(meaning, DIM)) for key, meaning, _ in items)
    return sum(widths) + HINT_GAP * (len(items) - 1)


@cached_paint
def _backing(canvas: Canvas, box: Box) -> None:
    canvas.fill(box.inset(2), "void", 215)
    frame(canvas, box, "void", 215)


def button(
    canvas: Canvas,
    box: Box,
    label: str,
    action: Action | None,
    intent: str | None = None,
    *,
    name: Hashable = None,
    focusable: bool = True,
    primary: bool = False,
) -> bool:
    """A button; with no action it is disabled. Returns whether it has the focus or the pointer.

    A `primary` one is always lit. `name` tells apart buttons that have the same label.
    """
    pointed = canvas.spots.add(
        name or label, box, action, intent=intent, focusable=focusable and action is not None
    )
    lit = pointed or primary
    key = (pad_label if on_pad() else key_label)(intent) if intent else ""
    if action is None:
        _button_art(canvas, box, label, key, ("ink", "stone0", "stone3"))
    elif lit:
        _button_art(canvas, box, label, key, ("gold0", "gold", "bright"))
        for side in (box.x + 3, box.right - 3):
            gem(canvas, (side, box.centre[1]), large=True)
    else:
        _button_art(canvas, box, label, key, ("shade", "earth2", "text"))
    return pointed


@cached_paint
def _button_art(
    canvas: Canvas, box: Box, label: str, key: str, colours: tuple[str, str, str]
) -> None:
    body, edge, ink = colours
    canvas.fill(box.inset(2), body)
    canvas.gradient(box.inset(2), "void", (0, 30, 130), True)
    frame(canvas, box, "void")
    frame(canvas, box.inset(2), edge)
    left = box.x
    if key:
        keycap(canvas, (box.x + 16, box.centre[1] - 1), key)
        left += 12 + keycap_width(key)
    style = shrunk(label, NAME.coloured(ink), box.right - left - 24)
    canvas.text(((left + box.right) / 2, box.centre[1]), label, style, "centre")


def slider(
    canvas: Canvas, box: Box, name: Hashable, share: float, drag: Callable[[Point], object]
) -> None:
    grip = Box(box.x, box.y - 10, box.w, box.h + 20)
    lit = canvas.spots.add(name, grip, focusable=False, drag=drag)
    bar(canvas, box, round(share, 3), "gold")
    knob = Box(round(box.x + box.w * share) - 7, box.y - 6, 14, box.h + 12)
    canvas.fill(knob.inset(2), "bright" if lit else "gold")
    frame(canvas, knob, "void")


CENTRE = (640, 691)
BUTTON_WIDTH, FOOTER_HEIGHT, GAP = 170, 44, 32


def footer(canvas: Canvas, keys: Sequence[Hint], label: str, leave: Action) -> None:
    """Paint the screen's keys, and after them the button that leaves it."""
    x, y = CENTRE
    keys_width = hints_width(keys) + GAP if keys else 0
    left = x - (keys_width + BUTTON_WIDTH) // 2
    hints(canvas, (left, y), keys, "left")
    box = Box(left + keys_width, y - FOOTER_HEIGHT // 2, BUTTON_WIDTH, FOOTER_HEIGHT)
    button(canvas, box, label, leave, "back", focusable=False)
