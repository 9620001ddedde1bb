"""Reads tower floors in the .maze format, which docs/reference/mazes.md describes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from game.engine.records import Cell
from game.engine.tower.floor import GROUNDS, Floor, MonsterSpawn, Pickup, steps_from
from game.engine.tower.rules import ITEMS, Rules
from game.files import BadFileError, located, read_text
from game.maps.limits import MAX_THINGS

MAX_SIDE = 256
MAX_REPORTED = 20
# A cell is two numbers. The first is its shape, which is 4 * ground + walls. The second is a code
# for what stands on it.
CELL_TEXT = re.compile(r"\s*([0-9]{1,18})\s*,\s*([0-9]{1,18})\s*")
START, FIRST_ITEM, EXIT, FIRST_VETERAN = 1, 2, 9, 10


@dataclass(frozen=True)
class LoadedMaze:
    """Holds the floor that the engine plays, and the warnings about its file."""

    floor: Floor
    warnings: tuple[str, ...] = ()


def is_maze(path: Path) -> bool:
    """Accept `.maze.txt` too, because Notepad adds `.txt` to a name and Windows then hides it."""
    return path.name.lower().endswith((".maze", ".maze.txt"))


def load_maze(path: Path, rules: Rules) -> LoadedMaze:
    """Read and check a maze, or raise BadFileError with every problem found."""
    # Only a no-break space is not ASCII in a maze, and a Windows ANSI file can make it unreadable.
    return parse_maze(read_text(path).replace("\N{REPLACEMENT CHARACTER}", " "), path, rules)


def parse_maze(text: str, path: Path, rules: Rules) -> LoadedMaze:
    rows = _split(text, path)
    if problems := _first_few(_syntax_problems(rows, path), path):
        raise BadFileError(*problems)
    shapes = [[_numbers(cell)[0] for cell in row] for row in rows]
    codes = {(x, y): _numbers(cell)[1] for y, row in enumerate(rows) for x, cell in enumerate(row)}
    if problems := _first_few(_start_and_exit_problems(codes, path), path):
        raise BadFileError(*problems)
    floor = _build_floor(shapes, codes, rules)
    if len(floor.spawns) > MAX_THINGS:
        raise BadFileError(located(path, f"it has more than the limit of {MAX_THINGS:,} monsters."))
    reached = steps_from(floor.start, floor.neighbours)
    if floor.exit not in reached:
        raise BadFileError(at_cell(path, floor.exit, "the exit cannot be reached from the start."))
    return LoadedMaze(floor, _first_few(_warnings(shapes, floor, reached, path), path))


def at_cell(path: Path, cell: Cell, cause: str) -> str:
    return f"{path}, row {cell[1] + 1}, cell {cell[0] + 1}: {cause}"


def _split(text: str, path: Path) -> list[list[str]]:
    text = text.strip().removesuffix(";")
    if not text:
        raise BadFileError(located(path, "it is empty."))
    rows = text.split(";", MAX_SIDE)
    if len(rows) > MAX_SIDE or any(row.count("|") >= MAX_SIDE for row in rows):
        cause = f"it is larger than the limit of {MAX_SIDE} x {MAX_SIDE} cells."
        raise BadFileError(located(path, cause))
    return [row.split("|") for row in rows]


def _syntax_problems(rows: list[list[str]], path: Path) -> Iterator[str]:
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            if not CELL_TEXT.fullmatch(cell):
                advice = " Is a | or a ; missing?" if cell.count(",") > 1 else ""
                cause = f"{cell.strip()[:24]!r} is not two whole numbers such as 3,0.{advice}"
                yield at_cell(path, (x, y), cause)
        if len(row) != len(rows[0]):
            cause = f"the row is {len(row)} cells long, but row 1 is {len(rows[0])}."
            yield at_cell(path, (min(len(row), len(rows[0])), y), cause)


def _numbers(cell: str) -> list[int]:
    return [int(number.strip()) for number in cell.split(",")]


def _cells_with(codes: dict[Cell, int], wanted: int) -> list[Cell]:
    return [cell for cell, code in codes.items() if code == wanted]


def _start_and_exit_problems(codes: dict[Cell, int], path: Path) -> Iterator[str]:
    for name, code in (("start", START), ("exit", EXIT)):
        cells = _cells_with(codes, code)
        if not cells:
            yield located(path, f"it has no {name}: one cell's second number must be {code}.")
        for cell in cells[1:]:
            yield at_cell(path, cell, f"this is a second {name}, and a floor has only one.")


def _build_floor(shapes: list[list[int]], codes: dict[Cell, int], rules: Rules) -> Floor:
    pickups, spawns = [], []
    for cell, code in codes.items():
        if 0 <= code - FIRST_ITEM < len(ITEMS):
            pickups.append(Pickup(ITEMS[code - FIRST_ITEM], cell))
        elif code > START and code != EXIT:
            spawns.append(_spawn(code, cell, rules))
    grounds = [[shape // 4 if _has_known_ground(shape) else 0 for shape in row] for row in shapes]
    return Floor(
        name="",
        walls=tuple("".join(str(shape % 4) for shape in row) for row in shapes),
        grounds=tuple("".join(map(str, row)) for row in grounds),
        start=_cells_with(codes, START)[0],
        exit=_cells_with(codes, EXIT)[0],
        pace=rules.tuning.pace,
        pickups=tuple(pickups),
        spawns=tuple(spawns),
    )


def _has_known_ground(shape: int) -> bool:
    return shape // 4 < len(GROUNDS)


def _spawn(code: int, cell: Cell, rules: Rules) -> MonsterSpawn:
    """Find the monster for a code. Codes that no kind has go round the common kinds as veterans."""
    for species in rules.monsters.values():
        if species.code == code:
            return MonsterSpawn(species.id, cell)
    common = [species.id for species in rules.monsters.values() if not species.boss]
    kind = common[(code - FIRST_VETERAN) % len(common)]
    return MonsterSpawn(kind, cell, rules.tuning.monsters.veteran_ranks)


def _warnings(
    shapes: list[list[int]], floor: Floor, reached: dict[Cell, int], path: Path
) -> Iterator[str]:
    for x, y in floor.cells():
        if not _has_known_ground(shape := shapes[y][x]):
            yield at_cell(path, (x, y), f"ground {shape // 4} is unknown, so it is plain ground.")
    things = [(pickup.cell, f"item ({pickup.item})") for pickup in floor.pickups]
    things += [(spawn.cell, "monster") for spawn in floor.spawns]
    for cell, thing in things:
        if cell not in reached:
            yield at_cell(path, cell, f"this {thing} is walled off and cannot be reached.")


def _first_few(messages: Iterator[str], path: Path) -> tuple[str, ...]:
    few = tuple(islice(messages, MAX_REPORTED))
    more = sum(1 for _ in messages)
    return (*few, located(path, f"there are {more} more of these.")) if more else few
