"""A checked map: all that the engine knows of an ASCII or a Tiled file."""

from collections.abc import Iterator
from typing import Annotated

from game.engine.effects.conditions import GroundId
from game.engine.records import Cell, OneOrMore, Positive, PositiveSmall, Record, Small, refers_to

ThingId = Annotated[str, refers_to("things that can be placed")]
FIRST_BAND, STANDS, STOPS_CLOCK = "a", ".", "-"


class Placed(Record, frozen=True):
    """A creature, merchant or weapon that is there when the game begins."""

    kind: ThingId
    cell: Cell


class Collapse(Record, frozen=True):
    """How a map crumbles, one band of cells after another (rule N3)."""

    # Each is a row of the map. The band "a" falls first. A cell marked STANDS never falls, and the
    # clock does not run while the hero is on one marked STOPS_CLOCK.
    bands: tuple[str, ...]
    falls_on: OneOrMore[Positive]  # Each band falls when the clock reaches its number.
    warning: PositiveSmall  # A band is announced this many turns before it falls.
    ground: GroundId  # This is what a fallen band leaves.
    rest_turns: Small

    def band_at(self, cell: Cell) -> int | None:
        x, y = cell
        is_on_map = 0 <= y < len(self.bands) and 0 <= x < len(self.bands[y])
        letter = self.bands[y][x] if is_on_map else STANDS
        return None if letter in (STANDS, STOPS_CLOCK) else ord(letter) - ord(FIRST_BAND)

    def cells_of(self, band: int) -> Iterator[Cell]:
        return _cells_marked(self.bands, band_letter(band))

    def stops_clock(self, cell: Cell) -> bool:
        return self.bands[cell[1]][cell[0]] == STOPS_CLOCK


class Map(Record, frozen=True):
    """A grid of grounds, the hero's start, and the things that are placed on it."""

    grounds: tuple[str, ...]  # Each is a row of glyphs, from north to south.
    start: Cell
    things: tuple[Placed, ...] = ()  # Their order is reading order, and their order of arrival.
    collapse: Collapse | None = None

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
        return _cells_marked(self.grounds, glyph)

    def in_west(self, cell: Cell) -> bool:
        """Whether the cell is in the western half of the map (rule G3)."""
        return 2 * cell[0] < self.width


def band_letter(band: int) -> str:
    return chr(ord(FIRST_BAND) + band)


def _cells_marked(rows: tuple[str, ...], letter: str) -> Iterator[Cell]:
    for y, row in enumerate(rows):
        x = row.find(letter)
        while x >= 0:
            yield x, y
            x = row.find(letter, x + 1)
