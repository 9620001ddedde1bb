"""Lays the interface over the enlarged scene, and hands the result to the window.

The interface is kept as a picture of its own, and only the parts that change are drawn again. When
nothing at all has moved, the finished frame is just copied once more.
"""

import re
from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from itertools import chain, compress, repeat
from operator import or_
from struct import Struct

from arcade.gl import BufferDescription, Framebuffer
from pyglet import gl

from game.ui.graphics.atlas import pixel_target
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.pixel_layer import CORNERS, WHOLE, Part, PixelLayer
from game.ui.graphics.quads import QUAD, QuadPainter
from game.ui.graphics.shaders import load_program

Area = tuple[int, int, int, int]  # These are left, top, right and bottom, in pixels.
Tiles = int  # A set of tiles has one bit for each, row after row.
EACH_QUAD = re.compile(b".{%d}" % QUAD.size, re.DOTALL)
BOX = Struct("4f")  # Every quad begins with its box.
ZONES = 3  # There are this many zones each way. The changes in one are redrawn together.
TILE = 64
CACHED_QUADS = 4096


class Compositor:
    """Makes each frame in a framebuffer of its own, which `blit` then copies to the window.

    Software OpenGL takes its short cuts only where there is no depth buffer, and a window has one.
    """

    def __init__(
        self, painter: QuadPainter, layer: PixelLayer, blit: Callable[[Framebuffer], bool]
    ) -> None:
        self._painter, self._layer, self._blit = painter, layer, blit
        self._ctx = ctx = painter.ctx
        self._program = load_program(ctx, "enlarge")
        self._program["shown"] = _upside_down(WHOLE)
        self._corners = ctx.buffer(reserve=8, usage="stream")
        self._strips = ctx.geometry([BufferDescription(self._corners, "2f", ["in_vert"])])
        self._scene: int | None = None  # The frame holds the layer's scene of this number.
        self._fit(ctx.window.get_framebuffer_size())

    def draw(self, canvas: Canvas) -> None:
        """Fill the window with what the layer last presented, and `canvas` over it."""
        layer = self._layer
        if self._frame.size != canvas.pixels:
            self._fit(canvas.pixels)
        if self._interface.update(canvas.pieces()) or self._scene != layer.presented:
            self._scene = layer.presented
            layer.copy(layer.shown, self._frame, _upside_down(layer.part))
            self._draw_interface()
        if not self._blit(self._frame):
            layer.copy(self._frame, self._ctx.screen, _upside_down(WHOLE))
        self._painter.atlas.end_frame()

    def _fit(self, size: tuple[int, int]) -> None:
        self._frame = pixel_target(self._ctx, size)
        self._interface = InterfaceCache(self._painter, size)
        self._covered = self._vertices = 0
        self._scene = None

    def _draw_interface(self) -> None:
        ctx, covered, (width, height) = self._ctx, self._interface.covered, self._frame.size
        if not covered:
            return
        if covered != self._covered:
            self._covered, corners = covered, array("f")
            for left, top, right, bottom in self._interface.tiling.strips(covered):
                xs, ys = (left, right), (top, bottom)
                for x, y in CORNERS:
                    corners.extend((xs[x] / width * 2 - 1, ys[y] / height * 2 - 1))
            self._corners.orphan(size=len(corners) * corners.itemsize)
            self._corners.write(corners)
            self._vertices = len(corners) // 2
        self._interface.target.color_attachments[0].use(0)
        ctx.blend_func = ctx.ONE, ctx.ONE_MINUS_SRC_ALPHA
        with ctx.enabled_only(ctx.BLEND):
            self._strips.render(self._program, vertices=self._vertices)


class InterfaceCache:
    """A picture of the interface, which is drawn again only where its quads have changed."""

    def __init__(self, painter: QuadPainter, size: tuple[int, int]) -> None:
        self._painter, self._size = painter, size
        self.target = pixel_target(painter.ctx, size)
        self.target.clear()
        self.covered: Tiles = 0  # The rest of the picture is clear.
        self._pieces: list[Piece] = []
        self.tiling = tiling = Tiling(size)
        self._area_of = area_of = lru_cache(CACHED_QUADS)(tiling.area_of)
        self._tiles_under = lru_cache(CACHED_QUADS)(lambda quad: tiling.under(area_of(quad)))

    def update(self, painted: Sequence[bytes]) -> bool:
        """Make the picture show these pieces. Return False if it did already."""
        pieces, changed = self._pieces, []
        pieces += [Piece(self._tiles_under) for _ in painted[len(pieces) :]]
        for piece, data in zip(pieces, chain(painted, repeat(b"")), strict=False):
            changed += piece.update(data)
        self.covered = reduce(or_, (piece.covered for piece in pieces), 0)
        for area in self._areas_around(changed):
            tiles = self.tiling.under(area)
            self._redraw(area, b"".join(chain(*(piece.touching(tiles) for piece in pieces))))
        return bool(changed)

    def _areas_around(self, quads: Iterable[bytes]) -> list[Area]:
        """Return a few areas that between them hold every visible part of the quads."""
        zones, (width, height) = defaultdict(list), self._size
        for area in map(self._area_of, filter(self._tiles_under, quads)):
            zones[area[0] * ZONES // width, area[1] * ZONES // height].append(area)
        few = [_bounds(zone) for zone in zones.values()]
        return [_bounds(few)] if few and _pixels(_bounds(few)) <= sum(map(_pixels, few)) else few

    def _redraw(self, area: Area, quads: bytes) -> None:
        left, top, right, bottom = area
        part = left, self.target.height - bottom, right - left, bottom - top
        self.target.use()
        self.target.scissor = part
        gl.glClearColor(0, 0, 0, 0)  # The target is in use already, so a bare clear is enough.
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        self._painter.draw(quads, self._size, None)
        self.target.scissor = None


class Tiling:
    """Cuts a picture into squares, so that quads can be sorted by where they are."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._width, self._height = size
        self._row = self._width // TILE + 2  # A spare bit keeps the rows apart.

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
        """Yield the area of each run of tiles within a row."""
        for run in re.finditer("1+", f"{tiles:b}"[::-1]):
            top, left = (place * TILE for place in divmod(run.start(), self._row))
            right = left + len(run[0]) * TILE
            yield left, top, min(right, self._width), min(top + TILE, self._height)


@lru_cache(1024)
def _block(left: int, top: int, right: int, bottom: int, row: int) -> Tiles:
    """Return the tiles of a rectangle, given those at two of its corners."""
    return sum((2 << right) - (1 << left) << y * row for y in range(top, bottom + 1))


class Piece:
    """The quads between two cuts of the canvas, which are compared apart from the rest."""

    def __init__(self, tiles_under: Callable[[bytes], Tiles]) -> None:
        self.covered: Tiles = 0
        self._tiles_under = tiles_under
        self._data = b""
        self._quads: list[bytes] = []
        self._tiles: list[Tiles] = []  # These are the tiles under each quad.

    def update(self, data: bytes) -> list[bytes]:
        """Take this frame's quads, and return those that have come or gone."""
        if data == self._data:
            return []
        quads, tiles, (head, tail) = self._quads, self._tiles, _shared_ends(self._data, data)
        middle = slice(head, len(quads) - tail)
        old = quads[middle]
        new = EACH_QUAD.findall(data, head * QUAD.size, len(data) - tail * QUAD.size)
        self._data, quads[middle], tiles[middle] = data, new, map(self._tiles_under, new)
        self.covered = reduce(or_, set(tiles), 0)
        return _differences(old, new)

    def touching(self, tiles: Tiles) -> Iterable[bytes]:
        return (
            compress(self._quads, map(tiles.__and__, self._tiles)) if tiles & self.covered else ()
        )


def _shared_ends(old: bytes, new: bytes) -> tuple[int, int]:
    """Count the quads that both have at the start, and the others that both have at the end."""
    sizes = range(QUAD.size, min(len(old), len(new)) + 1, QUAD.size)
    head = bisect_left(sizes, True, key=lambda size: old[:size] != new[:size])
    rest = sizes[: len(sizes) - head]
    return head, bisect_left(rest, True, key=lambda size: old[-size:] != new[-size:])


def _differences(old: list[bytes], new: list[bytes]) -> list[bytes]:
    """Return quads without which the lists are equal. difflib finds fewer, but is too slow."""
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


def _upside_down(part: Part) -> Part:
    left, bottom, width, height = part
    return left, bottom + height, width, -height
