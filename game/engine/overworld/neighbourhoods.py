"""A byte for each cell, so that a creature's eight neighbours are read in one step.

Classic asks about the neighbours of every creature in every turn. Looking up eight cells costs
more, and a table for each cell would outgrow the processor's cache on a large map.
"""

from collections.abc import Iterable
from struct import Struct
from typing import NamedTuple

from game.engine.grid import OFFSETS
from game.engine.overworld.terrain import Memo, Terrain
from game.engine.records import Cell

OPEN, CLOSED, FIRST_FAMILY, LAST_FAMILY = 0, 1, 2, 255
MIDDLE = 4


class Neighbourhood(NamedTuple):
    free_ways: tuple[Cell, ...]  # These offsets lead to open cells where no creature stands.
    has_strangers: bool  # A neighbour may be of another family than the one in the middle.


def _read(marks: tuple[int, ...]) -> Neighbourhood:
    """The marks are those of nine cells, in reading order."""
    near = {(x, y): marks[MIDDLE + 3 * y + x] for x, y in OFFSETS.values()}
    families = {mark for mark in near.values() if mark >= FIRST_FAMILY}
    free = tuple(way for way, mark in near.items() if mark == OPEN)
    return Neighbourhood(free, LAST_FAMILY in families or bool(families - {marks[MIDDLE]}))


KNOWN = Memo(_read)


class Neighbourhoods:
    """`ground` has OPEN or CLOSED for each cell, row after row, with a closed border round it."""

    def __init__(self, ground: bytes, width: int) -> None:
        self._ground, self._marks, self._row = ground, bytearray(ground), width + 2
        self._nine_from = Struct(f"3B{width - 1}x3B{width - 1}x3B").unpack_from
        self._families: dict[str, int] = {}

    def of(self, cell: Cell) -> Neighbourhood:
        return KNOWN[self._nine_from(self._marks, cell[1] * self._row + cell[0])]

    def put(self, cells: Iterable[Cell], family: str) -> None:
        """Families beyond the last mark share it, and so always count as strangers."""
        number = self._families.setdefault(family, len(self._families))
        for cell in cells:
            self._marks[self._place_of(cell)] = min(FIRST_FAMILY + number, LAST_FAMILY)

    def clear(self, cells: Iterable[Cell]) -> None:
        for place in map(self._place_of, cells):
            self._marks[place] = self._ground[place]

    def move(self, start: Cell, end: Cell) -> None:
        """This is `clear` and `put` for one cell, in a third of their time."""
        marks, row = self._marks, self._row
        left = start[1] * row + start[0] + row + 1
        mark, marks[left] = marks[left], self._ground[left]
        marks[end[1] * row + end[0] + row + 1] = mark

    def _place_of(self, cell: Cell) -> int:
        return (cell[1] + 1) * self._row + cell[0] + 1


def marked_ground(terrain: Terrain, changed: Iterable[Cell]) -> bytes:
    """Mark each cell as open to creatures or closed. `changed` cells differ from the map."""
    map_, grounds = terrain.map, terrain.rules.grounds.values()
    marks = {ord(one.glyph): OPEN if one.open_to == "anyone" else CLOSED for one in grounds}
    edge, row = chr(CLOSED), map_.width + 2
    rows = (f"{edge}{glyphs.translate(marks)}{edge}" for glyphs in map_.grounds)
    marked = bytearray("".join((edge * row, *rows, edge * row)), "ascii")
    for x, y in changed:
        marked[(y + 1) * row + x + 1] = OPEN if terrain.is_open((x, y)) else CLOSED
    return bytes(marked)
