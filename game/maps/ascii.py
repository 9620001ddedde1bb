"""Maps written as text, one character a cell."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from game.engine.grid import beside
from game.engine.overworld.region import Placed, Region
from game.engine.records import Cell
from game.maps.legend import MAX_SIDE, START_GLYPH, Legend
from game.maps.problems import BadFileError, located

MAX_PROBLEMS = 50
FILLED_LINE = re.compile(r"\S[^\n]*")
QUOTED_ROW = re.compile(r'"([^"]*)"\s*,?')


class Row(NamedTuple):
    glyphs: str
    line: int  # of the first glyph in the file, counted from 1
    column: int


def parse_ascii(text: str, path: Path, legend: Legend) -> Region:
    rows = list(islice(_rows(text), MAX_SIDE + 1))
    if not rows:
        raise BadFileError(located(path, "the file is empty; a map needs at least a start (@)."))
    if len(rows) > MAX_SIDE or any(len(row.glyphs) > MAX_SIDE for row in rows):
        limit = f"{MAX_SIDE} x {MAX_SIDE}"
        raise BadFileError(located(path, f"the map is larger than the limit of {limit} cells."))
    if problems := list(islice(_problems(rows, path, legend), MAX_PROBLEMS)):
        raise BadFileError(*problems)
    return _region([row.glyphs for row in rows], legend)


def _rows(text: str) -> Iterator[Row]:
    line, counted_to = 1, 0
    for match in FILLED_LINE.finditer(text):
        line += text.count("\n", counted_to, match.start())
        counted_to = match.start()
        column = match.start() - text.rfind("\n", 0, match.start())
        glyphs = match[0].rstrip()
        if quoted := QUOTED_ROW.fullmatch(glyphs):
            yield Row(quoted[1], line, column + 1)
        else:
            yield Row(glyphs, line, column)


def _problems(rows: list[Row], path: Path, legend: Legend) -> Iterator[str]:
    starts = (
        (row.line, row.column + found.start())
        for row in rows
        for found in re.finditer(START_GLYPH, row.glyphs)
    )
    first = next(starts, None)
    if first is None:
        yield located(path, "there is no start; put one @ where the hero begins.")
    else:
        for place in starts:
            yield located(path, f"a second start (@); the first is on line {first[0]}.", *place)

    width = Counter(len(row.glyphs) for row in rows).most_common(1)[0][0]
    unknown = re.compile(f"[^{re.escape(''.join(legend.glyphs.values()))}{START_GLYPH}]")
    for index, row in enumerate(rows):
        if index and row.line > rows[index - 1].line + 1:
            yield located(path, "a blank line splits the map's rows.", row.line - 1, 1)
        for found in unknown.finditer(row.glyphs):
            cause = f"{found[0]!r} is not a glyph that the game knows."
            yield located(path, cause, row.line, row.column + found.start())
        if len(row.glyphs) != width:
            cause = f"this row has {len(row.glyphs)} cells, but the map's width is {width}."
            yield located(path, cause, row.line, row.column + min(len(row.glyphs), width))


def _region(rows: list[str], legend: Legend) -> Region:
    drawn = Region(tuple(rows), (0, 0))
    floor, dirt = legend.glyphs["floor"], legend.glyphs["dirt"]
    standing = re.compile(f"[{re.escape(''.join(legend.things))}{START_GLYPH}]")

    def hidden_ground(cell: Cell) -> str:
        return floor if sum(drawn.glyph_at(side) == floor for side in beside(cell)) >= 2 else dirt

    grounds, things = [], []
    for y, row in enumerate(rows):
        cells = list(row)
        for found in standing.finditer(row):
            cell = (found.start(), y)
            cells[cell[0]] = hidden_ground(cell)
            if found[0] != START_GLYPH:
                things.append(Placed(legend.things[found[0]], cell))
        grounds.append("".join(cells))
    return Region(tuple(grounds), next(drawn.cells_of(START_GLYPH)), tuple(things))
