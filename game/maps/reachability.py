"""Which cells of a map hang together, found a run of cells at a time."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

from game.engine.grid import squared_distance
from game.engine.records import Cell

SHUT, OPEN, REACHED = 0, 1, 2
Run = tuple[int, int]  # from one index up to another, within a row


class Areas:
    """A map's open cells in one line of bytes, with a shut border so that no step wraps round."""

    def __init__(self, grounds: Sequence[str], open_glyphs: Collection[str]) -> None:
        self._stride = len(grounds[0]) + 2
        border = bytes(self._stride)
        rows = (bytes([SHUT, *map(open_glyphs.__contains__, row), SHUT]) for row in grounds)
        self._cells = bytearray().join([border, *rows, border])

    def shut(self, cell: Cell) -> None:
        self._cells[self._index(cell)] = SHUT

    def is_reached(self, cell: Cell) -> bool:
        return self._cells[self._index(cell)] == REACHED

    def count_unreached(self) -> int:
        return self._cells.count(OPEN)

    def reach_from(self, cell: Cell) -> int:
        """Mark all that can be walked to from a cell, and count it."""
        return _size(self._flood(self._index(cell)))

    def largest(self) -> Iterator[Cell]:
        """The cells of the largest area not yet reached."""
        for start, end in max(self._every_area(), key=_size, default=[]):
            y, x = divmod(start, self._stride)
            yield from ((x + step - 1, y - 1) for step in range(end - start))

    def _every_area(self) -> Iterator[list[Run]]:
        seed = 0
        while (seed := self._cells.find(OPEN, seed)) >= 0:
            yield list(self._flood(seed))

    def _index(self, cell: Cell) -> int:
        return (cell[1] + 1) * self._stride + cell[0] + 1

    def _flood(self, seed: int) -> Iterator[Run]:
        cells = self._cells
        waiting = [self._claim(seed)]
        while waiting:
            start, end = run = waiting.pop()
            yield run
            for row in (-self._stride, self._stride):
                at = start + row - 1  # one cell wider on each side, for diagonal steps (G1)
                while (at := cells.find(OPEN, at, end + row + 1)) >= 0:
                    waiting.append(self._claim(at))

    def _claim(self, index: int) -> Run:
        start, end = self._cells.rfind(SHUT, 0, index) + 1, self._cells.find(SHUT, index)
        self._cells[start:end] = bytes([REACHED]) * (end - start)
        return start, end


def open_start(
    grounds: Sequence[str], open_glyphs: Collection[str], is_free: Callable[[Cell], bool]
) -> Cell | None:
    """The free cell of the largest open area that is nearest the middle of the map."""
    free = filter(is_free, Areas(grounds, open_glyphs).largest())
    middle = len(grounds[0]) // 2, len(grounds) // 2
    return min(free, key=lambda cell: (squared_distance(cell, middle), cell), default=None)


def _size(runs: Iterable[Run]) -> int:
    return sum(end - start for start, end in runs)
