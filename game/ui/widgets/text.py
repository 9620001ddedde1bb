"""The styles of text, the way numbers are written, and fitting words into a space."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from math import ceil, inf

from game.content.wording import Line, Span, has, line, say
from game.engine.overworld.death_chance import AtMost
from game.ui.graphics.canvas import Align, Canvas
from game.ui.graphics.fonts import SMALLEST, Style, as_shown, shrunk, width_of
from game.ui.graphics.geometry import Box, Point
from game.ui.input.controls import on_pad
from game.ui.widgets.line_breaks import unbreakable_units

BODY = Style(16, "soft")
DIM = Style(16, "dim")
SMALL = Style(15, "dim")
ASIDE = Style(16, "dim", "italic")
VALUE = Style(16, "text", "bold")
NAME = Style(18, "text", "title")
HEADING = Style(20, "gold", "title", 1)
PAGE_TITLE = Style(38, "gold", "title", 3)


def percent(chance: Fraction | float) -> str:
    """Write a chance. It is shown as 0% or 100% only when it is exactly that."""
    if isinstance(chance, AtMost):
        return say("chance.at_most", value=ceil(chance * 100))
    rounded = round(chance * 100)
    if rounded == 0 and chance > 0:
        return say("chance.slight")
    if rounded == 100 and chance < 1:
        return say("chance.near_certain")
    return say("chance.percent", value=rounded)


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    if minutes < 60:
        return f"{minutes}:{rest:02}"
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}"


def joined(*parts: str) -> str:
    """Put a dot between the parts that are not empty."""
    return "  ·  ".join(filter(None, parts))


def shortened(words: str, style: Style, width: float) -> str:
    return _shortened(words, as_shown(style), width)


@lru_cache(maxsize=256)
def _shortened(words: str, style: Style, width: float) -> str:
    words = " ".join(words[:400].split())
    if width_of(words, style) <= width:
        return words
    while words and width_of(words + "…", style) > width:
        words = words[:-1]
    return words + "…"


def brief(name: str, style: Style, width: float) -> str:
    """Fit a name into a narrow place. Its last words are easier to know than its first letters."""
    if width_of(name, style) > width and (rest := name.partition(" ")[2]):
        return brief(rest[0].upper() + rest[1:], style, width)
    return shortened(name, style, width)


def listed(names: Sequence[str], style: Style, width: float) -> str:
    """Join as many whole names as fit, and count the rest."""
    words = ", ".join(names)
    for count in range(len(names) - 1, 0, -1):
        if width_of(words, style) <= width:
            break
        words = f"{', '.join(names[:count])} +{len(names) - count}"
    return words


def wrapped(words: str | Line, style: Style, width: float) -> tuple[Line, ...]:
    return _wrapped(words, as_shown(style), width)


@lru_cache(maxsize=512)
def _wrapped(words: str | Line, style: Style, width: float) -> tuple[Line, ...]:
    spans = (Span(words),) if isinstance(words, str) else words
    lines: list[list[Span]] = [[]]
    used = 0.0
    for unit in unbreakable_units(spans):
        text = "".join(span.words for span in unit)
        if lines[-1] and used + width_of(text.rstrip(), style) > width:
            lines.append([])
            used = 0
        lines[-1] += unit
        used += width_of(text, style)
    return tuple(map(tuple, lines))


def paragraph(
    canvas: Canvas,
    at: Point,
    words: str | Line,
    style: Style,
    width: float,
    align: Align = "left",
    *,
    height: float = inf,
) -> float:
    """Paint wrapped text whose first line is at `at`, and return the y of the line after it.

    Words that need more than `height`, as a translation may, are made smaller to fit.
    """
    (x, y), style = at, as_shown(style)
    while style.size > SMALLEST and len(wrapped(words, style, width)) * line_height(style) > height:
        style = style._replace(size=style.size - 1)
    for row in wrapped(words, style, width):
        canvas.text((x, y), row, style, align)
        y += line_height(style)
    return y


def column_for(keys: Iterable[str], style: Style, least: int) -> int:
    """Return the width of a column of labels. It grows for a language with longer ones."""
    return max(least, *(round(width_of(say(key), style)) + 8 for key in keys))


def line_height(style: Style) -> int:
    return round(as_shown(style).size * 1.35)


def runes(canvas: Canvas, at: Point, amount: int, size: int = 18, colour: str = "gold") -> None:
    """Paint a count of runes whose right edge is `at`."""
    words, style = f"{amount:,}", Style(size, colour, "bold")
    canvas.text(at, words, style, "right")
    canvas.sprite("icon_rune_small", (at[0] - round(width_of(words, style)) - 28, at[1] - 11))


def value_row(canvas: Canvas, row: Box, label: str, value: str, colour: str = "text") -> None:
    y, room = row.centre[1], row.w - 10
    style = shrunk(
        value, VALUE.coloured(colour), max(room - width_of(label, BODY.tightest), room / 2)
    )
    canvas.text((row.x, y), label, BODY, room=room - width_of(value, style))
    canvas.text((row.right, y), value, style, "right")


def line_for_device(key: str, /, **values: object) -> Line:
    """Return an entry, or its twin that ends in `_on_pad` while a pad is in use."""
    return line(f"{key}_on_pad" if on_pad() and has(f"{key}_on_pad") else key, **values)


def forget_widths() -> None:
    """Call this when the fonts have changed."""
    _shortened.cache_clear()
    _wrapped.cache_clear()
