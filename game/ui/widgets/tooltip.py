"""A small panel of labels and values, which is placed beside the thing that it describes."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import width_of
from game.ui.graphics.geometry import Box, Point, clamp
from game.ui.widgets.frames import divider, panel_art
from game.ui.widgets.items import NOTE
from game.ui.widgets.text import BODY, NAME, VALUE, line_height, paragraph, value_row, wrapped

ROW, GAP, PADDING = 24, 10, 16
SLIDES = 3  # A tooltip tries this often to slide off what it should keep clear.
ROW_NOTE, INDENT = BODY._replace(size=14, colour="dim"), 10


class Row(NamedTuple):
    label: str
    value: str
    colour: str = "text"
    note: str = ""  # This goes under the row in small letters, and explains its value.


DIVIDER = Row("", "")


class Tip(NamedTuple):
    """Holds what a tooltip says. A mode makes one, and `tooltip` paints it."""

    title: str
    rows: Sequence[Row] = ()
    corner: str = ""  # This value stands beside the title.
    remark: str = ""


def tooltip(
    canvas: Canvas, tip: Tip, target: Box, keep_clear: Sequence[Box] = (), spare: Sequence[Box] = ()
) -> None:
    """Paint a tip next to `target`. `beside` explains where it goes."""
    paint_tip(canvas, tip, beside(canvas, target, tip_size(tip), keep_clear, spare))


def tip_size(tip: Tip) -> tuple[int, int]:
    widths = [width_of(row.label, BODY) + width_of(row.value, VALUE) for row in tip.rows]
    widths.append(width_of(tip.title, NAME) + width_of(tip.corner, VALUE))
    width = max(256, round(max(widths) / 2) * 2 + 2 * PADDING + 20)
    inner = width - 2 * PADDING
    remark = len(wrapped(tip.remark, NOTE, inner)) * line_height(NOTE) + 4 if tip.remark else 0
    return width, 54 + sum(_height_of(row, inner) for row in tip.rows) + remark


def paint_tip(canvas: Canvas, tip: Tip, box: Box) -> None:
    width, height, inner = box.w, box.h, box.w - 2 * PADDING
    canvas.spots.tip = box.moved(*canvas.origin)
    with canvas.shifted(box.x, box.y):
        panel_art(canvas, Box(0, 0, width, height), solid=True)
        canvas.text((PADDING, 24), tip.title, NAME.coloured("gold"))
        canvas.text((width - PADDING, 24), tip.corner, VALUE, "right")
        divider(canvas, (width / 2, 41), width - 16)
        y = 45
        for row in tip.rows:
            if row.label:
                value_row(canvas, Box(PADDING, y, inner, ROW), row.label, row.value, row.colour)
                paragraph(canvas, (PADDING + INDENT, y + 32), row.note, ROW_NOTE, inner - INDENT)
            else:
                divider(canvas, (width / 2, y + GAP / 2), width - 16, "stone0")
            y += _height_of(row, inner)
        paragraph(canvas, (PADDING, y + 13), tip.remark, NOTE, inner)


def _height_of(row: Row, width: float) -> int:
    note_lines = len(wrapped(row.note, ROW_NOTE, width - INDENT)) if row.note else 0
    return ROW + note_lines * line_height(ROW_NOTE) if row.label else GAP


def beside(
    canvas: Canvas,
    target: Box,
    size: tuple[float, float],
    keep_clear: Sequence[Box],
    spare: Sequence[Box] = (),
) -> Box:
    """Find a box of `size` on the screen, next to `target`, that hides as little as it can.

    Above all it keeps off `target` and the first of `keep_clear`, then the rest, and then `spare`.
    """
    (w, h), screen = size, canvas.whole.inset(8)
    x, y = target.centre
    corners = [
        (target.right + 8, y - h),
        (target.x - 8 - w, y - h),
        (target.right + 8, y - h / 2),
        (target.x - 8 - w, y - h / 2),
        (target.right + 8, y),
        (target.x - 8 - w, y),
        (x - w / 2, target.y - 8 - h),
        (x - w / 2, target.bottom + 8),
    ]
    weighted = [(target, 90), *((box, 30) for box in keep_clear), *((box, 1) for box in spare)]

    def on_screen(corner: Point) -> Box:
        left = round(clamp(corner[0], screen.x, screen.right - w))
        return Box(left, round(clamp(corner[1], screen.y, screen.bottom - h)), w, h)

    def covered(box: Box) -> tuple[float, float]:
        shares = (weight * box.overlap(other) / (other.w * other.h) for other, weight in weighted)
        return sum(map(box.overlap, [target, *keep_clear[:1]])), sum(shares)

    best = min(map(on_screen, corners), key=covered)
    for _ in range(SLIDES):
        if not (hidden := [other for other in keep_clear if best.overlap(other)]):
            break
        slid = (on_screen(corner) for other in hidden for corner in _ways_off(best, other))
        best = min(best, *slid, key=covered)
    return best


def _ways_off(box: Box, other: Box) -> list[Point]:
    """List where its corner would be after sliding off `other` to a side, upward, or both."""
    left, right, top = other.x - 4 - box.w, other.right + 4, other.y - 4 - box.h
    return [(left, box.y), (right, box.y), (box.x, top), (left, top), (right, top)]
