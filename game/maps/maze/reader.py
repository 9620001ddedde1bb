"""Tower floors in the .maze format, which docs/mazes.md describes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from game.engine.records import Cell
from game.engine.tower.floor import GROUNDS, Floor, Lair, Pickup
from game.engine.tower.layout import walk
from game.engine.tower.rules import ITEMS, Rules
from game.files import BadFileError, located, read_text
from game.maps.limits import MAX_THINGS

MAX_SIDE = 256
MAX_REPORTED = 20
START, FIRST_ITEM, EXIT, FIRST_VETERAN = 1, 2, 9, 10
CELL_TEXT = re.compile(r"\s*([0-9]{1,18})\s*,\s*([0-9]{1,18})\s*")

Codes = dict[Cell, tuple[int, int]]  # each cell's `t` and `i`, in reading order


@dataclass(frozen=True)
class LoadedMaze:
    floor: Floor
    warnings: tuple[str, ...] = ()


def is_maze(path: Path) -> bool:
    """Notepad adds `.txt` to a name, and Windows then hides it."""
    return path.name.lower().endswith((".maze", ".maze.txt"))


def load_maze(path: Path, rules: Rules) -> LoadedMaze:
    """Read and check a maze. Raises BadFileError with every problem found."""
    # A maze is all ASCII but for no-break spaces, which are unreadable in a Windows ANSI file.
    return parse_maze(read_text(path).replace("\N{REPLACEMENT CHARACTER}", " "), path, rules)


def parse_maze(text: str, path: Path, rules: Rules) -> LoadedMaze:
    rows = _rows(text, path)
    _refuse(_misspelt(rows, path), path)
    codes = {(x, y): _codes(cell) for y, row in enumerate(rows) for x, cell in enumerate(row)}
    _refuse(_lacking_ends(codes, path), path)
    floor = _floor(codes, len(rows[0]), len(rows), rules)
    if len(floor.lairs) > MAX_THINGS:
        raise BadFileError(located(path, f"it has more than the limit of {MAX_THINGS:,} monsters."))
    reached = walk(floor.start, floor.ways_from)
    if floor.exit not in reached:
        raise BadFileError(at_cell(path, floor.exit, "the exit cannot be reached from the start."))
    return LoadedMaze(floor, _first_few(_warnings(codes, floor, reached, path), path))


def at_cell(path: Path, cell: Cell, cause: str) -> str:
    return f"{path}, row {cell[1] + 1}, cell {cell[0] + 1}: {cause}"


def _rows(text: str, path: Path) -> list[list[str]]:
    text = text.strip().removesuffix(";")
    if not text:
        raise BadFileError(located(path, "it is empty."))
    limit = f"it is larger than the limit of {MAX_SIDE} x {MAX_SIDE} cells."
    if text.count(";") >= MAX_SIDE:
        raise BadFileError(located(path, limit))
    rows = text.split(";")
    if any(row.count("|") >= MAX_SIDE for row in rows):
        raise BadFileError(located(path, limit))
    return [row.split("|") for row in rows]


def _misspelt(rows: list[list[str]], path: Path) -> Iterator[str]:
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            if not CELL_TEXT.fullmatch(cell):
                shown = cell.strip()[:24]
                advice = " Is a | or a ; missing?" if cell.count(",") > 1 else ""
                cause = f"{shown!r} is not two whole numbers such as 3,0.{advice}"
                yield at_cell(path, (x, y), cause)
        if len(row) != len(rows[0]):
            cause = f"the row is {len(row)} cells long, but row 1 is {len(rows[0])}."
            yield at_cell(path, (min(len(row), len(rows[0])), y), cause)


def _codes(cell: str) -> tuple[int, int]:
    shape, thing = cell.split(",")
    return int(shape.strip()), int(thing.strip())


def _holding(codes: Codes, code: int) -> list[Cell]:
    return [cell for cell, (_, thing) in codes.items() if thing == code]


def _lacking_ends(codes: Codes, path: Path) -> Iterator[str]:
    for name, code in (("start", START), ("exit", EXIT)):
        cells = _holding(codes, code)
        if not cells:
            yield located(path, f"it has no {name}: one cell's second number must be {code}.")
        for cell in cells[1:]:
            yield at_cell(path, cell, f"this is a second {name}, and a floor has only one.")


def _floor(codes: Codes, width: int, height: int, rules: Rules) -> Floor:
    shapes = [[codes[x, y][0] for x in range(width)] for y in range(height)]
    pickups, lairs = [], []
    for cell, (_, thing) in codes.items():
        if 0 <= thing - FIRST_ITEM < len(ITEMS):
            pickups.append(Pickup(ITEMS[thing - FIRST_ITEM], cell))
        elif thing > START and thing != EXIT:
            lairs.append(_lair(thing, cell, rules))
    return Floor(
        name="",
        walls=tuple("".join(str(t % 4) for t in row) for row in shapes),
        grounds=tuple("".join(str(t // 4 if _known(t) else 0) for t in row) for row in shapes),
        start=_holding(codes, START)[0],
        exit=_holding(codes, EXIT)[0],
        pace=rules.tuning.pace,
        pickups=tuple(pickups),
        lairs=tuple(lairs),
    )


def _known(shape: int) -> bool:
    return shape // 4 < len(GROUNDS)


def _lair(code: int, cell: Cell, rules: Rules) -> Lair:
    """A number that is no kind's own is a veteran of each common kind in turn."""
    for species in rules.monsters.values():
        if species.code == code:
            return Lair(species.id, cell)
    common = [species.id for species in rules.monsters.values() if not species.boss]
    kind = common[(code - FIRST_VETERAN) % len(common)]
    return Lair(kind, cell, rules.tuning.hunt.veteran_ranks)


def _warnings(codes: Codes, floor: Floor, reached: dict[Cell, int], path: Path) -> Iterator[str]:
    for cell, (shape, _) in codes.items():
        if not _known(shape):
            yield at_cell(path, cell, f"ground {shape // 4} is unknown, so it is plain ground.")
    things = [
        *((pickup.cell, f"item ({pickup.item})") for pickup in floor.pickups),
        *((lair.cell, "monster") for lair in floor.lairs),
    ]
    for cell, thing in things:
        if cell not in reached:
            yield at_cell(path, cell, f"this {thing} is walled off and cannot be reached.")


def _refuse(problems: Iterator[str], path: Path) -> None:
    if found := _first_few(problems, path):
        raise BadFileError(*found)


def _first_few(sentences: Iterator[str], path: Path) -> tuple[str, ...]:
    few = tuple(islice(sentences, MAX_REPORTED))
    more = sum(1 for _ in sentences)
    return (*few, located(path, f"there are {more} more of these.")) if more else few
