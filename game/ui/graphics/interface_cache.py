"""Keeps the interface as a picture of its own, and draws again only the parts that change."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from itertools import chain, compress, repeat
from operator import or_
from struct import Struct

from pyglet import gl

from game.ui.graphics.atlas import pixel_target
from game.ui.graphics.quads import QUAD, QuadPainter

Area = tuple[int, int, int, int]  # left, top, right and bottom, in pixels
Tiles = int  # a bit for each, row after row
EACH_QUAD = re.compile(b".{%d}" % QUAD.size, re.DOTALL)
BOX = Struct("4f")  # with which a quad begins
ZONES = 3  # each way. The changes within one are mended together
TILE = 64
REMEMBERED = 4096  # quads


class Tiling:
    """Cuts a picture into squares, so that quads can be sorted by where they are."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._width, self._height = size
        self._row = self._width // TILE + 2  # a spare bit keeps the rows apart

    def area_of(self, quad: bytes) -> Area:
        x, y, w, h = map(int, BOX.unpack_from(quad))
        return max(x, 0), max(y, 0), min(x + w, self._width), min(y + h, self._height)

    def under(self, area: Area) -> Tiles:
        left, top, right, bottom = area
        if left >= right or top >= bottom:
            return 0
        corners = left // TILE, top // TILE, (right - 1) // TILE, (bottom - 1) // TILE
        return _block(*corners, self._row)

    def strips(self, tiles: Tiles) -> Iterator[Area]:
        """Neighbours in a row are joined."""
        for run in re.finditer("1+", f"{tiles:b}"[::-1]):
            top, left = (place * TILE for place in divmod(run.start(), self._row))
            right = left + len(run[0]) * TILE
            yield left, top, min(right, self._width), min(top + TILE, self._height)


@lru_cache(1024)
def _block(left: int, top: int, right: int, bottom: int, row: int) -> Tiles:
    """From one corner's tile to the other's."""
    return sum((2 << right) - (1 << left) << y * row for y in range(top, bottom + 1))


class Piece:
    """The quads between two cuts of the canvas, which are compared apart from the rest."""

    def __init__(self, tiles_under: Callable[[bytes], Tiles]) -> None:
        self.inked: Tiles = 0
        self._tiles_under = tiles_under
        self._data = b""
        self._quads: list[bytes] = []
        self._tiles: list[Tiles] = []  # under each of them

    def become(self, data: bytes) -> list[bytes]:
        """Returns the quads that have come or gone."""
        if data == self._data:
            return []
        quads, tiles, (head, tail) = self._quads, self._tiles, _shared_ends(self._data, data)
        middle = slice(head, len(quads) - tail)
        old = quads[middle]
        new = EACH_QUAD.findall(data, head * QUAD.size, len(data) - tail * QUAD.size)
        self._data, quads[middle], tiles[middle] = data, new, map(self._tiles_under, new)
        self.inked = reduce(or_, set(tiles), 0)
        return _differences(old, new)

    def touching(self, tiles: Tiles) -> Iterable[bytes]:
        return compress(self._quads, map(tiles.__and__, self._tiles)) if tiles & self.inked else ()


class InterfaceCache:
    def __init__(self, painter: QuadPainter, size: tuple[int, int]) -> None:
        self._painter, self._size = painter, size
        self.target = pixel_target(painter.ctx, size)
        self.target.clear()
        self.inked: Tiles = 0  # the rest is clear
        self._pieces: list[Piece] = []
        self.tiling = tiling = Tiling(size)
        self._area_of = area_of = lru_cache(REMEMBERED)(tiling.area_of)
        self._tiles_under = lru_cache(REMEMBERED)(lambda quad: tiling.under(area_of(quad)))

    def update(self, painted: Sequence[bytes]) -> bool:
        """Make the picture that of these quads. False if it already was."""
        pieces, changed = self._pieces, []
        pieces += [Piece(self._tiles_under) for _ in painted[len(pieces) :]]
        for piece, data in zip(pieces, chain(painted, repeat(b"")), strict=False):
            changed += piece.become(data)
        self.inked = reduce(or_, (piece.inked for piece in pieces), 0)
        for area in self._gathered(changed):
            tiles = self.tiling.under(area)
            self._mend(area, b"".join(chain(*(piece.touching(tiles) for piece in pieces))))
        return bool(changed)

    def _gathered(self, quads: Iterable[bytes]) -> list[Area]:
        """A few areas that between them hold all that shows of the quads."""
        zones, (width, height) = defaultdict(list), self._size
        for area in map(self._area_of, filter(self._tiles_under, quads)):
            zones[area[0] * ZONES // width, area[1] * ZONES // height].append(area)
        few = [_bounds(zone) for zone in zones.values()]
        return [_bounds(few)] if few and _pixels(_bounds(few)) <= sum(map(_pixels, few)) else few

    def _mend(self, area: Area, quads: bytes) -> None:
        left, top, right, bottom = area
        part = left, self.target.height - bottom, right - left, bottom - top
        self.target.use()
        self.target.scissor = part
        gl.glClearColor(0, 0, 0, 0)  # Arcade's own clear would set and reset all that again
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        self._painter.draw(quads, self._size, None)
        self.target.scissor = None


def _shared_ends(old: bytes, new: bytes) -> tuple[int, int]:
    """How many quads at the start are the same in both, and how many others at the end."""
    sizes = range(QUAD.size, min(len(old), len(new)) + 1, QUAD.size)
    head = bisect_left(sizes, True, key=lambda size: old[:size] != new[:size])
    rest = sizes[: len(sizes) - head]
    return head, bisect_left(rest, True, key=lambda size: old[-size:] != new[-size:])


def _differences(old: list[bytes], new: list[bytes]) -> list[bytes]:
    """Quads without which the two lists are the same. difflib finds fewer, but too slowly."""
    places = {quad: place for place, quad in enumerate(old)}
    found, passed, count = [], 0, len(old)
    for quad in new:
        if passed < count and quad == old[passed]:
            passed += 1
        elif places.get(quad, -1) > passed:
            place = old.index(quad, passed)
            found += old[passed:place]
            passed = place + 1
        else:
            found.append(quad)
    return found + old[passed:]


def _bounds(areas: list[Area]) -> Area:
    lefts, tops, rights, bottoms = zip(*areas, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _pixels(area: Area) -> int:
    return (area[2] - area[0]) * (area[3] - area[1])
