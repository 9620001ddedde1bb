"""Paints a land for its map, and lays the bands of its collapse over it."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import product
from math import ceil, dist
from time import perf_counter

from PIL import Image, ImageChops, ImageDraw

from game.content.content import Content
from game.engine.grid import around
from game.engine.overworld.map import FIRST_BAND, Collapse, Map
from game.engine.overworld.rules import Ground
from game.engine.records import Cell
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.graphics.sprites import rgb
from game.ui.terrain.chunk_painter import above, edge_of
from game.ui.terrain.land import Chunk, Land
from game.ui.terrain.map_picture import flat_picture, with_props
from game.ui.terrain.sizes import CHUNK, PERIOD, TILE

PAINT_SECONDS = 0.004  # Another chunk is begun only if a frame has given less than this to them.
NEVER = 255  # This is the band of ground that does not fall.
FACE = ("rock3", "rock2", "rock2", "rock1", "rock0")  # These run from the brink down.
HATCH, LABEL_ROOM = 5, 4.5  # The first is in pixels, and the second in cells.


class LandPicture:
    """A picture of a land. It is a blur of flat colours at once, and is then painted in chunks."""

    def __init__(self, land: Land, side: int) -> None:
        self.land, self.side = land, side  # A cell is `side` pixels wide.
        self.size = land.map.width * side, land.map.height * side
        self._tiles: dict[Chunk, Image.Image] = {}
        columns, rows = ceil(land.map.width / PERIOD), ceil(land.map.height / PERIOD)
        self.unpainted = set(product(range(columns), range(rows)))
        self.close_up = lru_cache(maxsize=16)(self._close_up)

    def paint_more(self, hero: Cell) -> None:
        until, own = perf_counter() + PAINT_SECONDS, (hero[0] // PERIOD, hero[1] // PERIOD)
        while self.unpainted and perf_counter() < until:
            chunk = min(self.unpainted, key=partial(dist, own))
            self.unpainted.remove(chunk)
            side, (x, y), (width, height) = PERIOD * self.side, chunk, self.size
            tile = with_props(self.land, chunk).resize((side, side), Image.Resampling.BOX)
            on_map = 0, 0, min(side, width - x * side), min(side, height - y * side)
            self._tiles[chunk] = tile.crop(on_map)

    def paint(self, canvas: Canvas, box: Box) -> None:
        if self.unpainted:
            canvas.stretch(Picture("land blur", self._blur, self), box)
        for (x, y), tile in self._tiles.items():
            at = box.x + x * PERIOD * self.side, box.y + y * PERIOD * self.side
            canvas.sprite(Picture(("land tile", x, y), tile.copy, self), at, 1)

    def _blur(self) -> Image.Image:
        half = self.size[0] // 2, self.size[1] // 2
        return flat_picture(self.land).resize(half, Image.Resampling.BICUBIC)

    def _close_up(self, cell: Cell) -> Image.Image:
        """Cut a piece out of the land at its full size, to show what a ground looks like."""
        left, top = (min(max(at % PERIOD * TILE - 8, 0), CHUNK - TILE - 16) for at in cell)
        whole = with_props(self.land, (cell[0] // PERIOD, cell[1] // PERIOD))
        return whole.crop((left, top, left + TILE + 16, top + TILE + 16))


@lru_cache(maxsize=1)
def land_picture(
    content: Content, biome: str, map_: Map, grounds: tuple[Ground, ...], room: tuple[float, float]
) -> LandPicture:
    land = Land(content, map_, grounds, biome=biome)
    return LandPicture(land, max(int(min(room[0] / map_.width, room[1] / map_.height)), 1))


def band_numbers(collapse: Collapse) -> Image.Image:
    """Make a picture with one pixel for each cell, whose level is that cell's band."""
    first, count = ord(FIRST_BAND), len(collapse.falls_on)
    levels = bytes(code - first if 0 <= code - first < count else NEVER for code in range(256))
    cells = "".join(collapse.bands).encode("ascii").translate(levels)
    return Image.frombytes("L", (len(collapse.bands[0]), len(collapse.bands)), cells)


def bands_below(numbers: Image.Image, band: int) -> Image.Image:
    return numbers.point([255 if level < band else 0 for level in range(256)])


def bands_picture(land: Land, fallen: int, size: tuple[int, int]) -> Image.Image:
    """Draw the edge of every band, stripes on the next to fall, and the chasm where some have."""
    assert land.map.collapse
    size = size[0] // 2, size[1] // 2  # It is stretched, so its pixels are as large as the art's.
    numbers, count = band_numbers(land.map.collapse), len(land.map.collapse.falls_on)
    picture, rough = Image.new("RGBA", size), edge_of("cliff").resize(size, Image.Resampling.BOX)

    def gone_after(bands: int) -> Image.Image:
        cover = bands_below(numbers, bands).resize(size, Image.Resampling.BILINEAR)
        cover = ImageChops.add(cover, rough, offset=-128) if bands == fallen else cover
        return cover.point(above(0.5))

    gone = sooner = gone_after(fallen) if fallen else Image.new("L", size)
    for band in range(fallen, count):
        cover = gone_after(band + 1)
        if (band - fallen) % 2:  # Every other band is shaded, so that the eye can follow it.
            picture.paste((*rgb("void"), 58), mask=ImageChops.subtract(cover, sooner))
        sooner = cover
        if band == fallen:
            picture.paste((*rgb("blood1"), 95), mask=cover)
            picture.paste((*rgb("blood3"), 120), mask=ImageChops.darker(cover, _stripes(size)))
        picture.paste(
            (*rgb("blood4"), 255) if band == fallen else (*rgb("bone3"), 85), mask=_rim(cover)
        )
    picture.paste((*rgb("void"), 255), mask=gone)
    for depth, colour in reversed(list(enumerate(FACE, 1))):
        under_land = ImageChops.subtract(gone, _moved(gone, 0, depth))
        picture.paste((*land.biome.rgb(colour), 255), mask=under_land)
    picture.paste((*land.biome.rgb("rock5"), 255), mask=_rim(gone))
    return picture


def _moved(mask: Image.Image, right: int, down: int) -> Image.Image:
    """What comes in at the picture's edge is what was there, so no rim is found along it."""
    moved = mask.copy()
    moved.paste(mask, (right, down))
    return moved


def _rim(mask: Image.Image) -> Image.Image:
    across, down = (ImageChops.difference(mask, _moved(mask, *way)) for way in ((1, 0), (0, 1)))
    return ImageChops.lighter(across, down)


def _stripes(size: tuple[int, int]) -> Image.Image:
    stripes = Image.new("L", size)
    pen = ImageDraw.Draw(stripes)
    for x in range(0, sum(size), HATCH):
        pen.line(((x, 0), (0, x)), 255)
    return stripes


def label_cells(collapse: Collapse, fallen: int, taken: Sequence[Cell]) -> dict[int, Cell]:
    """Choose where each standing band shows its turns: well inside it, and near the last one's."""
    chosen: dict[int, Cell] = {}
    last = len(collapse.bands[0]) // 2, 0
    for band in reversed(range(fallen, len(collapse.falls_on))):
        cells, avoided = set(collapse.cells_of(band)), [*taken, *chosen.values()]
        inner = [cell for cell in cells if cells.issuperset(around(cell))] or list(cells)
        inner.sort(key=lambda cell: (abs(cell[0] - last[0]), cell))
        clear = (cell for cell in inner if all(dist(cell, one) >= LABEL_ROOM for one in avoided))
        if cell := next(clear, None):
            chosen[band] = last = cell
    return chosen
