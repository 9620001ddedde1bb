"""Maps written as text, one character a cell."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, pairwise
from pathlib import Path
from typing import NamedTuple

from game.engine.overworld.map import Map, Placed
from game.engine.records import Cell
from game.files import MAX_PROBLEMS, BadFileError, LimitError, located
from game.maps.legend import START_GLYPH, Legend
from game.maps.limits import MAX_SIDE, MAX_THINGS, TOO_LARGE, TOO_MANY_THINGS
from game.maps.reachability import open_start
from game.maps.sidecar import usual_sidecar
from game.maps.warnings import NOWHERE_TO_START, describe_cell

FILLED_LINE = re.compile(r"\S[^\n]*")
WHOLE_LINE = re.compile(r"[^\n]+")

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


class TextMap(NamedTuple):
    map: Map
    warnings: tuple[str, ...] = ()


Fault = tuple[int, str]  # its offset in the file's text, and its cause


def parse_text_map(text: str, path: Path, legend: Legend, own: Mapping[str, str]) -> TextMap:
    """`own` gives the game's glyph for each of the maker's own. Raises BadFileError."""
    opening = LIST_OPENING.match(text)
    found = _quoted_rows(text, opening.end(), path) if opening else _plain_rows(text, " " in own)
    rows = list(islice(found, MAX_SIDE + 1))
    if len(rows) > MAX_SIDE or any(row.end - row.start > MAX_SIDE for row in rows):
        raise LimitError(located(path, TOO_LARGE))
    if all(row.start == row.end for row in rows):
        raise BadFileError(located(path, "the file is empty; a map needs at least one cell."))
    translation = str.maketrans(dict(own))
    picture = [text[row.start : row.end].translate(translation) for row in rows]
    if sum(row.count(glyph) for row in picture for glyph in legend.things) > MAX_THINGS:
        raise LimitError(located(path, TOO_MANY_THINGS))
    misshapen = [
        *islice(_extra_starts(text, rows, picture), MAX_PROBLEMS),
        *_uneven_rows(rows),
        *(() if opening else _gaps(text, rows)),
    ]
    faults = [
        *islice(_unknown_glyphs(rows, picture, legend, usual_sidecar(path)), MAX_PROBLEMS),
        *sorted(misshapen)[:MAX_PROBLEMS],
    ]
    if faults:
        problems = (located(path, cause, *_place(text, at)) for at, cause in sorted(faults))
        raise BadFileError(*problems)
    region = map_from_rows(picture, legend)
    if any(START_GLYPH in row for row in picture):
        return TextMap(region)
    start, where = _default_start(region, legend, path)
    cause = f"there is no start (@), so the hero begins {where}, at {describe_cell(start)}."
    return TextMap(Map(region.grounds, start, region.things), (located(path, cause),))


def _default_start(region: Map, legend: Legend, path: Path) -> tuple[Cell, str]:
    if grace := next(region.cells_of(legend.glyphs["grace"]), None):
        return grace, "on the first grace"
    taken = {thing.cell for thing in region.things}
    if cell := open_start(region.grounds, legend.open_glyphs, lambda cell: cell not in taken):
        return cell, "in the open"
    raise BadFileError(located(path, NOWHERE_TO_START))


def map_from_rows(picture: Sequence[str], legend: Legend) -> Map:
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
    return Map(tuple(grounds), start, tuple(things))


def _plain_rows(text: str, spaces_are_cells: bool) -> Iterator[Row]:
    if spaces_are_cells:
        return (Row(*line.span()) for line in WHOLE_LINE.finditer(text))
    lines = FILLED_LINE.finditer(text)
    return (Row(line.start(), line.start() + len(line[0].rstrip())) for line in lines)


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


def _offsets(glyph: str, rows: list[Row], picture: list[str]) -> Iterator[int]:
    """Each place in the file's text where the picture has a glyph."""
    pattern = re.compile(re.escape(glyph))
    for row, cells in zip(rows, picture, strict=True):
        yield from (row.start + found.start() for found in pattern.finditer(cells))


def _extra_starts(text: str, rows: list[Row], picture: list[str]) -> Iterator[Fault]:
    starts = _offsets(START_GLYPH, rows, picture)
    line, _ = _place(text, next(starts, 0))
    for at in starts:
        yield at, f"a second start (@); the first is on line {line}."


def _unknown_glyphs(
    rows: list[Row], picture: list[str], legend: Legend, sidecar: Path
) -> Iterator[Fault]:
    """Each is named once, at its first place. The first of them also tells the cure."""
    without_known = str.maketrans("", "", "".join(legend.names.values()))
    counts = Counter("".join(picture).translate(without_known))
    for index, (glyph, count) in enumerate(counts.items()):
        cells = "1 cell" if count == 1 else f"{count} cells"
        cause = f"{glyph!r} is not a glyph that the game knows ({cells})."
        if index == 0:
            line = f'{json.dumps(glyph, ensure_ascii=not glyph.isprintable())} = "wall"'
            cause += f" To give it a meaning, put [legend] and a line like {line} in "
            cause += f"{sidecar.name!r}."
        yield next(_offsets(glyph, rows, picture)), cause


def _uneven_rows(rows: list[Row]) -> Iterator[Fault]:
    width = Counter(row.end - row.start for row in rows).most_common(1)[0][0]
    for row in rows:
        if (length := row.end - row.start) != width:
            cause = f"this row has {length} cells, but the map's width is {width}."
            yield row.start + min(length, width), cause


def _gaps(text: str, rows: list[Row]) -> Iterator[Fault]:
    for above, below in pairwise(rows):
        if text.count("\n", above.end, below.start) > 1:
            yield text.index("\n", above.end) + 1, "a blank line splits the map's rows."
