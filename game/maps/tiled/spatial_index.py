"""Finds what lies in a box without looking at everything else."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Generic, TypeVar

from game.maps.tiled.model import Box

Item = TypeVar("Item")


class SpatialIndex(Generic[Item]):
    """Each item is filed in a grid about as coarse as itself, so under four squares at most."""

    def __init__(self, finest: int) -> None:
        self._finest = finest
        self._items: list[tuple[Box, Item]] = []
        self._grids: dict[int, defaultdict[tuple[int, int], list[int]]] = {}

    def add(self, box: Box, item: Item) -> None:
        side = 1 << (max(*box.size, self._finest) - 1).bit_length()
        grid = self._grids.setdefault(side, defaultdict(list))
        for square in _squares(box, side):
            grid[square].append(len(self._items))
        self._items.append((box, item))

    def touching(self, box: Box) -> list[Item]:
        """In the order in which they were added."""
        near = {
            index
            for side, grid in self._grids.items()
            for square in _squares(box, side)
            for index in grid.get(square, ())
        }
        entries = (self._items[index] for index in sorted(near))
        return [item for its_box, item in entries if not its_box.within(box).is_empty]


def _squares(box: Box, side: int) -> Iterator[tuple[int, int]]:
    for y in range(box.top // side, (box.bottom - 1) // side + 1):
        for x in range(box.left // side, (box.right - 1) // side + 1):
            yield x, y
