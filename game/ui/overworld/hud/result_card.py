"""The card that says what an action will do. It stands clear of the fight, on a leader."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from math import ceil, dist

from game.content.wording import name_of
from game.ui.graphics.canvas import Canvas, cached_paint
from game.ui.graphics.fonts import Style, width_of
from game.ui.graphics.geometry import Box, Point, clamp
from game.ui.graphics.sprites import sprite_image
from game.ui.overworld.results import Result, ResultLine
from game.ui.widgets.frames import MIDDLE, divider, gem, panel_art
from game.ui.widgets.pieces import piece_icon
from game.ui.widgets.text import NAME, VALUE, line_height, paragraph, wrapped

WIDTH, HEAD, ROW, PIECE_ROW, FOOT = 304, 46, 25, 28, 8
TEXT_LEFT, ICON_SIDE = 44, 26
MOST_NAMED = 2  # More pieces than this stand two to a row, without their names.
WORDS, NOTE, PIECE = Style(16, "text"), Style(13, "dim"), Style(15, "gold", "title")
SUBJECT, DEED = Style(14, "soft"), Style(14, "text")
PIP_ROOM = 12  # A pip stands this far out of its area.
CHOICES = 12  # Of this many clear places, the one whose leader crosses least is taken.
GRID, GAP = 32, 48  # A place is looked for on this grid, and at least this far from the target.


def paint_result_card(
    canvas: Canvas,
    result: Result,
    target: Box,
    taken: Sequence[Box],
    figures: Sequence[Box],
    labels: Sequence[Box] = (),
) -> Box:
    """The card keeps off all that is `taken`. Its leader passes behind `figures` and `labels`."""
    height = HEAD + sum(map(_height_of, result.lines)) + _pieces_height(result) + FOOT
    box = clear_place(canvas.whole, (WIDTH, height), target, tuple(taken))
    _paint_leader(canvas, box, target, figures, labels)
    with canvas.shifted(box.x, box.y):
        _paint_card(canvas, result, height)
    return box


@lru_cache(maxsize=4)
def clear_place(screen: Box, size: tuple[int, int], target: Box, taken: tuple[Box, ...]) -> Box:
    """Find the place nearest to `target` that hides nothing, or else the one that hides least."""
    (width, height), room = size, screen.inset(8)
    x, y = target.centre
    lefts = _places_along(room.x, room.right - width, x - width / 2)
    tops = _places_along(room.y, room.bottom - height, y - height / 2)
    places = [Box(left, top, width, height) for left in lefts for top in tops]
    places.sort(
        key=lambda box: dist(_nearest_point(box, (x, y)), (x, y)) + abs(box.centre[1] - y) / 4
    )
    shown = [target.inset(-GAP), *(box.inset(-PIP_ROOM) for box in taken if box.overlap(screen))]
    clear = list(islice((box for box in places if not any(map(box.overlap, shown))), CHOICES))
    if not clear:
        return min(places, key=lambda box: sum(map(box.overlap, shown)))
    others = [box for box in shown if not box.holds((x, y))]

    def crossed(box: Box) -> float:
        return sum(part.overlap(other) for part in _leader(box, target)[0] for other in others)

    return min(clear, key=crossed)


def _places_along(first: float, last: float, wanted: float) -> list[int]:
    start = round(first + (wanted - first) % GRID)
    return [round(first), *range(start, round(last), GRID), round(max(first, last))]


def _nearest_point(box: Box, point: Point) -> Point:
    return clamp(point[0], box.x, box.right), clamp(point[1], box.y, box.bottom)


def _leader(card: Box, target: Box) -> tuple[list[Box], Point]:
    """Return its level part and its upright part, and the point at which it ends."""
    x, y = map(round, _nearest_point(card.inset(2), target.centre))
    to_x, to_y = map(round, target.centre)
    if y == to_y:
        to_x = round(clamp(x, target.x, target.right))
    else:
        to_y = round(clamp(y, target.y, target.bottom))
    across = Box(min(x, to_x), y - 1, abs(to_x - x) + 1, 2)
    down = Box(to_x - 1, min(y, to_y), 2, abs(to_y - y) + 1)
    return [across, down], (to_x, to_y)


def _without(part: Box, figure: Box) -> list[Box]:
    """Return what is left of a part of the leader on either side of a figure."""
    if not part.overlap(figure):
        return [part]
    if part.w > part.h:
        ends = (
            part._replace(w=figure.x - part.x),
            part._replace(x=figure.right, w=part.right - figure.right),
        )
    else:
        ends = (
            part._replace(h=figure.y - part.y),
            part._replace(y=figure.bottom, h=part.bottom - figure.bottom),
        )
    return [end for end in ends if end.w > 0 and end.h > 0]


def _paint_leader(
    canvas: Canvas, card: Box, target: Box, figures: Sequence[Box], labels: Sequence[Box]
) -> None:
    parts, end = _leader(card, target)
    labels = [label.inset(-3) for label in labels]
    for figure in (*figures, *labels):
        parts = [rest for part in parts for rest in _without(part, figure)]
    for inset, colour in ((-1, "void"), (0, "gold2")):
        for part in parts:
            canvas.fill(part.inset(inset), colour)
    if not any(label.holds(end) for label in labels):
        gem(canvas, end)


def _height_of(line: ResultLine) -> int:
    note = wrapped(line.note, NOTE, WIDTH - TEXT_LEFT - 14) if _needs_a_row(line) else ()
    more_rows = len(wrapped(line.words, *_style_and_room(line))) - 1
    return ROW + more_rows * line_height(WORDS) + len(note) * line_height(NOTE)


def _needs_a_row(line: ResultLine) -> bool:
    """A short note stands beside the words, and a longer one under them."""
    style, room = _style_and_room(line)
    return bool(line.note) and width_of(line.words, style) + 8 + width_of(line.note, NOTE) > room


def _style_and_room(line: ResultLine) -> tuple[Style, float]:
    style = WORDS._replace(face="bold") if line.is_grave else WORDS
    return style, WIDTH - TEXT_LEFT - 22 - width_of(line.value, VALUE)


@cached_paint
def _paint_card(canvas: Canvas, result: Result, height: int) -> None:
    panel_art(canvas, Box(0, 0, WIDTH, height), lit=True, solid=True)
    canvas.sprite(result.icon, (26, 23), 1, MIDDLE)
    right = canvas.text((48, 23), result.title, NAME.coloured("gold"), room=WIDTH - 64)
    if width_of(result.subject, SUBJECT) <= WIDTH - 24 - right:  # The leader also shows who it is.
        canvas.text((WIDTH - 14, 23), result.subject, SUBJECT, "right")
    divider(canvas, (WIDTH / 2, HEAD - 4), WIDTH - 16)
    y = HEAD
    for line in result.lines:
        _paint_line(canvas, line, y + ROW // 2)
        y += _height_of(line)
    if result.pieces:
        canvas.fill(Box(6, y + 2, WIDTH - 12, height - y - FOOT), "gold0", 170)
        _paint_pieces(canvas, result, y + 2 + PIECE_ROW // 2)


def _piece_columns(result: Result) -> int:
    return 1 if len(result.pieces) <= MOST_NAMED else 2


def _pieces_height(result: Result) -> int:
    return ceil(len(result.pieces) / _piece_columns(result)) * PIECE_ROW


def _paint_pieces(canvas: Canvas, result: Result, top: int) -> None:
    columns = _piece_columns(result)
    width = (WIDTH - 12) // columns
    for index, (piece, deed) in enumerate(zip(result.pieces, result.deeds, strict=True)):
        x, y = index % columns * width, top + index // columns * PIECE_ROW
        _paint_icon(canvas, piece_icon(piece), (x + 25, y))
        if columns > 1:
            canvas.text((x + TEXT_LEFT, y), deed or name_of(piece), DEED, room=width - TEXT_LEFT)
        else:
            room = WIDTH - TEXT_LEFT - 22 - width_of(deed, DEED)
            canvas.text((TEXT_LEFT, y), name_of(piece), PIECE, room=room)
            canvas.text((WIDTH - 14, y), deed, DEED, "right")


def _paint_icon(canvas: Canvas, icon: str, at: Point) -> None:
    side = max(sprite_image(icon).size)
    canvas.sprite(icon, at, ICON_SIDE // side or ICON_SIDE / side, MIDDLE)


def _paint_line(canvas: Canvas, line: ResultLine, y: int) -> None:
    if line.icon:
        _paint_icon(canvas, line.icon, (25, y))
    below = paragraph(canvas, (TEXT_LEFT, y), line.words, *_style_and_room(line))
    canvas.text((WIDTH - 14, y), line.value, VALUE.coloured(line.colour), "right")
    if _needs_a_row(line):
        paragraph(canvas, (TEXT_LEFT, below - 3), line.note, NOTE, WIDTH - TEXT_LEFT - 14)
    else:
        after = TEXT_LEFT + width_of(line.words, _style_and_room(line)[0]) + 8
        canvas.text((after, y + 1), line.note, NOTE)
