"""Reads maps that are written as text, with one character for each cell."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, pairwise
from pathlib import Path
from typing import NamedTuple

from game.engine.overworld.map import Map, Placed
from game.engine.records import Cell
from game.files import BadFileError, LimitError, located
from game.maps.legend import START_GLYPH, Legend
from game.maps.limits import MAX_PROBLEMS, MAX_SIDE, MAX_THINGS, TOO_LARGE, TOO_MANY_THINGS
from game.maps.reachability import NOWHERE_TO_START, start_in_the_open
from game.maps.sidecar import usual_sidecar
from game.maps.warnings import describe_cell

FILLED_LINE = re.compile(r"\S[^\n]*")
WHOLE_LINE = re.compile(r"[^\n]+")

# Rows may be pasted from a program, as `String[] map = {"...", "..."};` or any part of that.
QUOTES = '"“”'
COMMENT = r"//[^\n]*+|/\*(?s:.*?)\*/"
LIST_OPENING = re.compile(
    rf"(?:[^{QUOTES}]{{0,500}}[{{(\[])?(?:\s++|{COMMENT}){{0,500}}+(?=[{QUOTES}])"
)
QUOTED_ROW = re.compile(rf"[{QUOTES}]([^{QUOTES}\n]*+)[{QUOTES}](?:[\s,]++|{COMMENT}){{0,500}}+")
LIST_CLOSING = re.compile(rf"(?:[\s,;)}}\]]++|{COMMENT}){{0,500}}+")

Span = tuple[int, int]  # It gives where a row starts and ends in the file's text.
Problem = tuple[int, str]  # It gives an offset in the file's text, and the cause.


class TextMap(NamedTuple):
    map: Map
    warnings: tuple[str, ...] = ()


def parse_text_map(text: str, path: Path, legend: Legend, custom: Mapping[str, str]) -> TextMap:
    """Check the text and build its map. `custom` maps the maker's own glyphs to the game's."""
    pasted = LIST_OPENING.match(text)
    found = _quoted_rows(text, pasted.end(), path) if pasted else _plain_rows(text, " " in custom)
    spans = list(islice(found, MAX_SIDE + 1))
    if len(spans) > MAX_SIDE or any(end - start > MAX_SIDE for start, end in spans):
        raise LimitError(located(path, TOO_LARGE))
    translation = str.maketrans(dict(custom))
    rows = [text[start:end].translate(translation) for start, end in spans]
    if not any(rows):
        raise BadFileError(located(path, "the file is empty; a map needs at least one cell."))
    if sum(row.count(glyph) for row in rows for glyph in legend.things) > MAX_THINGS:
        raise LimitError(located(path, TOO_MANY_THINGS))

    problems = [*islice(_extra_starts(text, spans, rows), MAX_PROBLEMS), *_uneven_rows(spans)]
    if not pasted:
        problems += _blank_lines(text, spans)
    # Unknown glyphs have a limit of their own, so that uneven rows cannot hide them.
    unknown = islice(_unknown_glyphs(spans, rows, legend, path), MAX_PROBLEMS)
    if problems := sorted([*sorted(problems)[:MAX_PROBLEMS], *unknown]):
        raise BadFileError(*(located(path, cause, *_place(text, at)) for at, cause in problems))

    game_map = map_from_rows(rows, legend)
    if any(START_GLYPH in row for row in rows):
        return TextMap(game_map)
    start, where = _default_start(game_map, legend, path)
    cause = f"there is no start (@), so the hero begins {where}, at {describe_cell(start)}."
    return TextMap(Map(game_map.grounds, start, game_map.things), (located(path, cause),))


def map_from_rows(rows: Sequence[str], legend: Legend) -> Map:
    """Build the map of rows that have passed the checks.

    A thing or the start hides its ground. That is floor next to two floors, and otherwise dirt.
    """
    floor, dirt = legend.glyphs["floor"], legend.glyphs["dirt"]
    occupant = re.compile(f"[{re.escape(''.join(legend.things))}{START_GLYPH}]")
    margin = " " * len(rows[0])
    padded = [margin, *rows, margin]
    grounds, things, start = [], [], (0, 0)
    for y, row in enumerate(rows):
        north, south, cells = padded[y], padded[y + 2], list(row)
        for found in occupant.finditer(row):
            x = found.start()
            sides = (north[x], south[x], row[x - 1 : x], row[x + 1 : x + 2])
            cells[x] = floor if sides.count(floor) >= 2 else dirt
            if found[0] == START_GLYPH:
                start = (x, y)
            else:
                things.append(Placed(legend.things[found[0]], (x, y)))
        grounds.append("".join(cells))
    return Map(tuple(grounds), start, tuple(things))


def _default_start(game_map: Map, legend: Legend, path: Path) -> tuple[Cell, str]:
    if grace := next(game_map.cells_of(legend.glyphs["grace"]), None):
        return grace, "on the first grace"
    taken = {thing.cell for thing in game_map.things}
    if cell := start_in_the_open(game_map.grounds, legend.open_glyphs, lambda at: at not in taken):
        return cell, "in the open"
    raise BadFileError(located(path, NOWHERE_TO_START))


def _plain_rows(text: str, spaces_are_cells: bool) -> Iterator[Span]:
    if spaces_are_cells:
        return (line.span() for line in WHOLE_LINE.finditer(text))
    lines = FILLED_LINE.finditer(text)
    return ((line.start(), line.start() + len(line[0].rstrip())) for line in lines)


def _quoted_rows(text: str, at: int, path: Path) -> Iterator[Span]:
    while row := QUOTED_ROW.match(text, at):
        yield row.span(1)
        at = row.end()
    if not LIST_CLOSING.fullmatch(text, at):
        cause = "expected a row between two quotes, like the first, or the end of the list."
        raise BadFileError(located(path, cause, *_place(text, at)))


def _place(text: str, at: int) -> tuple[int, int]:
    """Return the line and the column of an offset, counted from 1."""
    return text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at)


def _offsets_of(glyph: str, spans: list[Span], rows: list[str]) -> Iterator[int]:
    pattern = re.compile(re.escape(glyph))
    for (start, _), row in zip(spans, rows, strict=True):
        yield from (start + found.start() for found in pattern.finditer(row))


def _extra_starts(text: str, spans: list[Span], rows: list[str]) -> Iterator[Problem]:
    starts = _offsets_of(START_GLYPH, spans, rows)
    line, _ = _place(text, next(starts, 0))
    for at in starts:
        yield at, f"a second start (@); the first is on line {line}."


def _unknown_glyphs(
    spans: list[Span], rows: list[str], legend: Legend, path: Path
) -> Iterator[Problem]:
    """Name each unknown glyph once, at its first place. The first one also says what to do."""
    without_known = str.maketrans("", "", "".join(legend.names.values()))
    counts = Counter("".join(rows).translate(without_known))
    for index, (glyph, count) in enumerate(counts.items()):
        cells = "1 cell" if count == 1 else f"{count} cells"
        cause = f"{glyph!r} is not a glyph that the game knows ({cells})."
        if index == 0:
            line = f'{json.dumps(glyph, ensure_ascii=not glyph.isprintable())} = "wall"'
            cause += f" To give it a meaning, put [legend] and a line like {line} in "
            cause += f"{usual_sidecar(path).name!r}."
        yield next(_offsets_of(glyph, spans, rows)), cause


def _uneven_rows(spans: list[Span]) -> Iterator[Problem]:
    width = Counter(end - start for start, end in spans).most_common(1)[0][0]
    for start, end in spans:
        if (length := end - start) != width:
            cause = f"this row has {length} cells, but the map's width is {width}."
            yield start + min(length, width), cause


def _blank_lines(text: str, spans: list[Span]) -> Iterator[Problem]:
    for (_, end), (next_start, _) in pairwise(spans):
        if text.count("\n", end, next_start) > 1:
            yield text.index("\n", end) + 1, "a blank line splits the map's rows."
