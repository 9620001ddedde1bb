"""A checked map: all that the engine knows of an ASCII or a Tiled file."""

from collections.abc import Iterator
from typing import Annotated

from game.engine.records import Cell, Record, refers_to

ThingId = Annotated[str, refers_to("things that can be placed")]


class Placed(Record, frozen=True):
    """A creature, merchant or weapon that is there when the game begins."""

    kind: ThingId
    cell: Cell


class Map(Record, frozen=True):
    """A grid of grounds, the hero's start, and the things that are placed on it."""

    grounds: tuple[str, ...]  # Each is a row of glyphs, from north to south.
    start: Cell
    things: tuple[Placed, ...] = ()  # Their order is reading order, and their order of arrival.

    @property
    def width(self) -> int:
        return len(self.grounds[0])

    @property
    def height(self) -> int:
        return len(self.grounds)

    def glyph_at(self, cell: Cell) -> str:
        """Return the ground's glyph, or an empty string for a cell off the map."""
        x, y = cell
        rows = self.grounds
        return rows[y][x] if 0 <= y < len(rows) and 0 <= x < len(rows[0]) else ""

    def cells_of(self, glyph: str) -> Iterator[Cell]:
        """Yield every cell of one ground, in reading order."""
        for y, row in enumerate(self.grounds):
            x = row.find(glyph)
            while x >= 0:
                yield x, y
                x = row.find(glyph, x + 1)

    def in_west(self, cell: Cell) -> bool:
        """Whether the cell is in the western half of the map (rule G3)."""
        return 2 * cell[0] < self.width
