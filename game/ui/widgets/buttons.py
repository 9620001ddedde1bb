"""Buttons, sliders, keycaps, and the rows of hints that say what each key does."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from game.content.wording import say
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
BACK_BUTTON = Box(24, 652, 170, BUTTON_HEIGHT)  # A menu that fills the page has it here.
FACE_COLOURS = {"A": "vigour1", "B": "blood4", "X": "spirit1", "Y": "gold3"}


class Hint(NamedTuple):
    """A key and its meaning. With an action, it can be clicked too."""

    key: str
    meaning: str
    action: Action | None = None


def hint_for(intents: str, wording_key: str, action: Action | None = None) -> Hint:
    """Make the hint for an intent, or for a few with spaces between them, such as "up down"."""
    return Hint(keys_label(*intents.split()), say(wording_key), action)


def keycap_width(key: str) -> int:
    if face := button_on(key):
        return 22 if len(face) == 1 else (round(width_of(face, KEY)) + 17) // 2 * 2
    return max(20, (round(width_of(key, KEY)) + 13) // 2 * 2)


@cached_paint
def keycap(canvas: Canvas, at: Point, key: str) -> None:
    """Paint a key or a pad's button. `at` is the middle of its left edge."""
    box = Box(at[0], at[1] - 10, keycap_width(key), 22)
    if face := button_on(key):
        _pad_button(canvas, box, face)
        return
    frame(canvas, box, "void")
    canvas.fill(box.inset(2), "bone0")
    canvas.fill(box.inset(2)._replace(h=16), "bone2")
    canvas.text((box.centre[0], at[1]), key, KEY, "centre")


def _pad_button(canvas: Canvas, box: Box, face: str) -> None:
    """A pad's button is round and dark, so that it cannot be taken for a key."""
    ink = FACE_COLOURS.get(face, "steel2")
    for inset, colour in ((0, ink), (2, "ink")):
        x, y, w, h = box.inset(inset)
        for across, down in ((0, 6), (1, 4), (2, 3), (3, 2), (4, 1), (6, 0)):
            canvas.fill(Box(x + across, y + down, w - 2 * across, h - 2 * down), colour)
    canvas.text(box.centre, face, KEY.coloured(ink), "centre")


def hints(
    canvas: Canvas, at: Point, items: Sequence[Hint], align: Align = "centre", backed: bool = False
) -> None:
    """Paint hints in a row. Over a bright scene, they must be `backed` by a dark strip."""
    x = round(at[0] - hints_width(items) * LEFT_SHARE[align])
    if backed:
        _backing(canvas, Box(x - 8, at[1] - 14, hints_width(items) + 18, 30))
    for item in items:
        (key, meaning, action), width = item, hints_width([item])
        box = Box(x - 6, at[1] - 16, width + 12, 32)
        lit = action is not None and canvas.spots.add(meaning, box, action, focusable=False)
        keycap(canvas, (x, at[1]), key)
        style = DIM.coloured("bright" if lit else "soft")
        canvas.text((x + keycap_width(key) + 8, at[1]), meaning, style)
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
    """Paint a button, and return whether it has the focus or the pointer.

    With no action it is disabled. A `primary` one is always lit. It shows the key of its `intent`.
    `name` tells apart buttons that have the same label.
    """
    focusable = focusable and action is not None
    pointed = canvas.spots.add(name or label, box, action, intent=intent, focusable=focusable)
    key = ""
    if intent:
        key = pad_label(intent) if on_pad() else key_label(intent)
    if action is None:
        _button_art(canvas, box, label, key, ("ink", "stone0", "stone3"))
    elif pointed or primary:
        _button_art(canvas, box, label, key, ("gold0", "gold", "bright"))
        for side in (box.x + 3, box.right - 3):
            gem(canvas, (side, box.centre[1]), large=True)
    else:
        _button_art(canvas, box, label, key, ("shade", "earth2", "text"))
    return pointed


def key_button(canvas: Canvas, box: Box, label: str, action: Action | None, intent: str) -> None:
    """Paint a button for a screen whose arrow keys are busy. It has a key, and takes no focus."""
    button(canvas, box, label, action, intent, focusable=False, primary=intent == "confirm")


@cached_paint
def _button_art(
    canvas: Canvas, box: Box, label: str, key: str, colours: tuple[str, str, str]
) -> None:
    body, border, ink = colours
    canvas.fill(box.inset(2), body)
    canvas.gradient(box.inset(2), "void", (0, 30, 130), True)
    frame(canvas, box, "void")
    frame(canvas, box.inset(2), border)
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


def footer(canvas: Canvas, keys: Sequence[Hint], label: str, leave: Action) -> None:
    """Paint a page's hints along its foot, and after them the button that leaves it."""
    keys_width = hints_width(keys) + 32 if keys else 0
    left = 640 - (keys_width + BACK_BUTTON.w) // 2
    hints(canvas, (left, 691), keys, "left")
    key_button(canvas, Box(left + keys_width, 669, BACK_BUTTON.w, 44), label, leave, "back")
