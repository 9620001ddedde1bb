"""Maps written as text, one character a cell."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from pathlib import Path
from typing import NamedTuple

from game.engine.overworld.region import Placed, Region
from game.maps.legend import MAX_SIDE, START_GLYPH, TOO_LARGE, Legend
from game.maps.problems import MAX_PROBLEMS, BadFileError, LimitError, located

FILLED_LINE = re.compile(r"\S[^\n]*")

# Rows pasted from a program: `String[] map = {"...", "..."};`, or any part of that.
QUOTES = '"“”'
COMMENT = r"//[^\n]*+|/\*(?s:.*?)\*/"
LIST_OPENING = re.compile(
    rf"(?:[^{QUOTES}]{{0,500}}[{{(\[])?(?:\s++|{COMMENT}){{0,500}}+(?=[{QUOTES}])"
)
QUOTED_ROW = re.compile(rf"[{QUOTES}]([^{QUOTES}\n]*+)[{QUOTES}]")
BETWEEN_ROWS = re.compile(rf"(?:[\s,]++|{COMMENT}){{0,500}}+")
LIST_CLOSING = re.compile(rf"(?:[\s,;)}}\]]++|{COMMENT}){{0,500}}+")


class Row(NamedTuple):
    start: int  # in the file's text
    end: int


def parse_ascii(text: str, path: Path, legend: Legend) -> Region:
    opening = LIST_OPENING.match(text)
    found = _quoted_rows(text, opening.end(), path) if opening else _plain_rows(text)
    rows = list(islice(found, MAX_SIDE + 1))
    if len(rows) > MAX_SIDE or any(row.end - row.start > MAX_SIDE for row in rows):
        raise LimitError(located(path, TOO_LARGE))
    if not rows:
        raise BadFileError(located(path, "the file is empty; a map needs at least a start (@)."))
    faults = [
        *islice(_extra_starts(text, rows), MAX_PROBLEMS),
        *islice(_bad_rows(text, rows, legend), MAX_PROBLEMS),
        *(() if opening else _gaps(text, rows)),
    ]
    problems = [
        located(path, cause, *_place(text, at)) for at, cause in sorted(faults)[:MAX_PROBLEMS]
    ]
    picture = [text[row.start : row.end] for row in rows]
    if not any(START_GLYPH in row for row in picture):
        problems.append(located(path, "there is no start; put one @ where the hero begins."))
    if problems:
        raise BadFileError(*problems)
    return region_of(picture, legend)


def region_of(picture: Sequence[str], legend: Legend) -> Region:
    """The map that a faultless picture shows, with the grounds that its things hide."""
    floor, dirt = legend.glyphs["floor"], legend.glyphs["dirt"]
    standing = re.compile(f"[{re.escape(''.join(legend.things))}{START_GLYPH}]")
    margin = " " * len(picture[0])
    framed = [margin, *picture, margin]
    grounds, things, start = [], [], (0, 0)
    for y, row in enumerate(picture):
        north, south, cells = framed[y], framed[y + 2], list(row)
        for found in standing.finditer(row):
            x = found.start()
            sides = (north[x], south[x], row[x - 1 : x], row[x + 1 : x + 2])
            cells[x] = floor if sides.count(floor) >= 2 else dirt
            if found[0] == START_GLYPH:
                start = (x, y)
            else:
                things.append(Placed(legend.things[found[0]], (x, y)))
        grounds.append("".join(cells))
    return Region(tuple(grounds), start, tuple(things))


def _plain_rows(text: str) -> Iterator[Row]:
    for line in FILLED_LINE.finditer(text):
        yield Row(line.start(), line.start() + len(line[0].rstrip()))


def _quoted_rows(text: str, at: int, path: Path) -> Iterator[Row]:
    while row := QUOTED_ROW.match(text, at):
        yield Row(*row.span(1))
        at = _past(BETWEEN_ROWS, text, row.end())
    if _past(LIST_CLOSING, text, at) < len(text):
        cause = "expected a row between two quotes, like the first, or the end of the list."
        raise BadFileError(located(path, cause, *_place(text, at)))


def _past(pattern: re.Pattern[str], text: str, at: int) -> int:
    found = pattern.match(text, at)
    return found.end() if found else at


def _place(text: str, at: int) -> tuple[int, int]:
    """Line and column, counted from 1."""
    return text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at)


def _extra_starts(text: str, rows: list[Row]) -> Iterator[tuple[int, str]]:
    start = re.compile(START_GLYPH)
    starts = (found.start() for row in rows for found in start.finditer(text, *row))
    line, _ = _place(text, next(starts, 0))
    for at in starts:
        yield at, f"a second start (@); the first is on line {line}."


def _bad_rows(text: str, rows: list[Row], legend: Legend) -> Iterator[tuple[int, str]]:
    width = Counter(row.end - row.start for row in rows).most_common(1)[0][0]
    unknown = re.compile(f"[^{re.escape(''.join(legend.names.values()))}]")
    for row in rows:
        for found in unknown.finditer(text, *row):
            yield found.start(), f"{found[0]!r} is not a glyph that the game knows."
        if (length := row.end - row.start) != width:
            cause = f"this row has {length} cells, but the map's width is {width}."
            yield row.start + min(length, width), cause


def _gaps(text: str, rows: list[Row]) -> Iterator[tuple[int, str]]:
    for above, below in pairwise(rows):
        if text.count("\n", above.end, below.start) > 1:
            yield text.index("\n", above.end) + 1, "a blank line splits the map's rows."
