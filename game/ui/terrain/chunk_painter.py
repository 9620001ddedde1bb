"""One chunk of ground while it is painted.

A material's cells are blurred into a smooth cover, roughened by a baked edge, and cut at each
rim's threshold. The sheets repeat once a chunk, so neighbours join without a seam.
"""

from collections.abc import Set
from functools import cache
from itertools import product
from math import ceil

from PIL import Image, ImageChops

from game.engine.records import Cell
from game.ui.graphics.sprites import sprite_image
from game.ui.terrain.land import MARGIN, Chunk, Land, cells_of
from game.ui.terrain.sizes import CHUNK, PERIOD, TILE

SIZE = (CHUNK, CHUNK)
EDGE_WEIGHT = [min(min(level, 255 - level) * 5, 255) for level in range(256)]


class ChunkPainter:
    """Holds the layers of one chunk, which each pass paints on in turn."""

    def __init__(self, land: Land, chunk: Chunk) -> None:
        self.land, self.biome, self.chunk = land, land.biome, chunk
        self.bases = {cell: land.base_at(cell) for cell in cells_of(chunk, MARGIN)}
        self.flat = self.biome.image("sheet_grass").convert("RGB")
        self.upper = Image.new("RGBA", SIZE)  # This has all that lies or stands on the flat ground.
        self.moving = Image.new("L", SIZE)  # The shader sways these pixels, such as water.
        self.sunk: Image.Image | None = None  # These pixels lie too far down for firelight.

    def corner(self, cell: Cell) -> tuple[int, int]:
        return corner_of(cell, self.chunk)

    def stamp(self, name: str, cell: Cell, offset: tuple[int, int] = (0, 0)) -> None:
        """Put a sprite's top left corner at an offset from the cell's."""
        sprite, (x, y) = self.biome.image(name), self.corner(cell)
        self.upper.paste(sprite, (x + offset[0], y + offset[1]), sprite)

    def stand(self, sprite: Image.Image, cell: Cell, nudge: tuple[int, int]) -> None:
        """Put a sprite's bottom centre on the cell's."""
        x, y = self.corner(cell)
        at = x + (TILE - sprite.width) // 2 + nudge[0], y + TILE - sprite.height + nudge[1]
        self.upper.paste(sprite, at, sprite)


def corner_of(cell: Cell, chunk: Chunk) -> tuple[int, int]:
    return cell[0] * TILE - chunk[0] * CHUNK, cell[1] * TILE - chunk[1] * CHUNK


def cover_of(
    cells: Set[Cell], chunk: Chunk, edge: str, more: tuple[int, int] = (0, 0)
) -> Image.Image | None:
    """Return a mask that is 255 amid the cells and 0 far from them, or None if none is near.

    It takes in `more` pixels than the chunk: to either side, and above.
    """
    margin = ceil(max(more) / TILE + 0.5)
    flags = bytes([255 if cell in cells else 0 for cell in cells_of(chunk, margin)])
    if not any(flags):
        return None
    noise, (side, top) = edge_of(edge, more), (pixels / TILE for pixels in more)
    coarse = Image.frombytes("L", (PERIOD + 2 * margin,) * 2, flags)
    part = (margin - side, margin - top, margin + PERIOD + side, margin + PERIOD)
    cover = coarse.resize(noise.size, Image.Resampling.BILINEAR, part)
    rough = Image.composite(noise, Image.new("L", noise.size, 128), cover.point(EDGE_WEIGHT))
    return ImageChops.add(cover, rough, offset=-128)


@cache
def edge_of(name: str, more: tuple[int, int] = (0, 0)) -> Image.Image:
    noise, (side, top) = sprite_image(f"edge_{name}").getchannel("R"), more
    tiled = Image.new("L", (CHUNK + 2 * side, CHUNK + top))
    for column, row in product((-1, 0, 1), (-1, 0)):
        tiled.paste(noise, (side + column * CHUNK, top + row * CHUNK))
    return tiled


@cache
def above(threshold: float) -> list[int]:
    """Return a table for `Image.point` that keeps only the levels above a share of 255."""
    return [255 if level > threshold * 255 else 0 for level in range(256)]
