"""Finds which cells of a map can be walked to, and where to start on a map that has no start."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

from game.engine.grid import squared_distance
from game.engine.records import Cell

NOWHERE_TO_START = "there is no start, and no free cell to put the hero on."
BLOCKED, OPEN, REACHED = 0, 1, 2
Span = tuple[int, int]  # It is a stretch of one row, from one index up to another.


class FloodFill:
    """Marks the open cells that are connected to one another.

    A map can have a million cells, so they are kept in one line of bytes and filled a span at a
    time. A blocked border keeps a step from wrapping round to the next row.
    """

    def __init__(self, grounds: Sequence[str], open_glyphs: Collection[str]) -> None:
        self._stride = len(grounds[0]) + 2
        self._cells = bytearray(self._stride)
        for row in grounds:
            states = (OPEN if glyph in open_glyphs else BLOCKED for glyph in row)
            self._cells.extend((BLOCKED, *states, BLOCKED))
        self._cells.extend(bytes(self._stride))

    def block(self, cell: Cell) -> None:
        self._cells[self._index(cell)] = BLOCKED

    def is_reached(self, cell: Cell) -> bool:
        return self._cells[self._index(cell)] == REACHED

    def count_unreached(self) -> int:
        return self._cells.count(OPEN)

    def fill_from(self, cell: Cell) -> int:
        """Mark all the cells that can be walked to from this one, and return their number."""
        return _size(self._fill(self._index(cell)))

    def largest_area(self) -> Iterator[Cell]:
        """Yield the cells of the largest area that has not been reached yet."""
        for start, end in max(self._every_area(), key=_size, default=[]):
            y, x = divmod(start, self._stride)
            yield from ((x + step - 1, y - 1) for step in range(end - start))

    def _every_area(self) -> Iterator[list[Span]]:
        index = 0
        while (index := self._cells.find(OPEN, index)) >= 0:
            yield list(self._fill(index))

    def _index(self, cell: Cell) -> int:
        return (cell[1] + 1) * self._stride + cell[0] + 1

    def _fill(self, index: int) -> Iterator[Span]:
        waiting = [self._mark_span(index)]
        while waiting:
            start, end = waiting.pop()
            yield start, end
            for row in (-self._stride, self._stride):
                at = start + row - 1  # Look one cell wider, because steps may be diagonal.
                while (at := self._cells.find(OPEN, at, end + row + 1)) >= 0:
                    waiting.append(self._mark_span(at))

    def _mark_span(self, index: int) -> Span:
        start, end = self._cells.rfind(BLOCKED, 0, index) + 1, self._cells.find(BLOCKED, index)
        self._cells[start:end] = bytes([REACHED]) * (end - start)
        return start, end


def start_in_the_open(
    grounds: Sequence[str], open_glyphs: Collection[str], is_free: Callable[[Cell], bool]
) -> Cell | None:
    """Return the free cell of the largest open area that is nearest the middle of the map."""
    free = filter(is_free, FloodFill(grounds, open_glyphs).largest_area())
    middle = len(grounds[0]) // 2, len(grounds) // 2
    return min(free, key=lambda cell: (squared_distance(cell, middle), cell), default=None)


def _size(spans: Iterable[Span]) -> int:
    return sum(end - start for start, end in spans)
