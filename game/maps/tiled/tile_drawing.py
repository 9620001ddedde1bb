"""Draws one tile on a canvas as Tiled does: flipped, tinted, scaled and rotated."""

import math
from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from PIL import Image

from game.maps.tiled.model import (
    FLIPPED_DIAGONALLY,
    FLIPPED_HORIZONTALLY,
    FLIPPED_VERTICALLY,
    WHITE,
    Box,
    LayerStyle,
    Point,
    Tile,
    cos_sin,
    rotated,
)

FLIPS = (  # They apply in this order.
    (FLIPPED_DIAGONALLY, Image.Transpose.TRANSPOSE),
    (FLIPPED_HORIZONTALLY, Image.Transpose.FLIP_LEFT_RIGHT),
    (FLIPPED_VERTICALLY, Image.Transpose.FLIP_TOP_BOTTOM),
)
CACHED_TILES = 2048
MAX_CACHED_PIXELS = 128 * 128  # A larger tile is cut from its image each time.


class PlacedTile(NamedTuple):
    """Stretches a tile over a rectangle, which is rotated about an origin."""

    tile: Tile
    origin: Point
    corner: Point  # It is the rectangle's top left, as an offset from the origin.
    size: Point
    rotation: float = 0

    def rectangle_for(self, frame: Tile) -> tuple[float, float, float, float]:
        """Return a frame's left, top, width and height, by its tileset's offset and fill mode."""
        (left, top), (width, height), tileset = self.corner, self.size, frame.tileset
        scale_x, scale_y = width / max(frame.size[0], 1), height / max(frame.size[1], 1)
        if tileset.keeps_aspect:
            scale_x = scale_y = min(scale_x, scale_y)
        x = left + width / 2 + tileset.offset[0] * scale_x
        y = top + height / 2 + tileset.offset[1] * scale_y
        wide, high = frame.size[0] * scale_x, frame.size[1] * scale_y
        if frame.flips & FLIPPED_DIAGONALLY:  # A tile on its side keeps its bottom left corner.
            x += (height - width) / 2
            y += (height - width) / 2
            wide, high = high, wide
        return x - wide / 2, y - high / 2, wide, high

    def bounds(self) -> Box:
        """Return all the pixels that the tile can touch."""
        left, top, width, height = self.rectangle_for(self.tile)
        corners = [(x, y) for x in (left, left + width) for y in (top, top + height)]
        return Box.around([rotated(corner, self.origin, self.rotation) for corner in corners])


def frame_at(tile: Tile, milliseconds: int) -> Tile:
    """Return the tile that an animation shows at a moment. It stops at a frame of no length."""
    frames = tile.info.frames
    if not frames:
        return tile
    ends = list(accumulate(frame.milliseconds or math.inf for frame in frames))
    return tile._replace(id=frames[bisect_right(ends, milliseconds % ends[-1])].tile_id)


def nearest_pixel(position: float) -> int:
    return math.floor(position + 0.5)


def tinted(image: Image.Image, style: LayerStyle) -> Image.Image:
    if style.tint == WHITE and style.opacity == 1:
        return image
    return image.point(_tint_table(*style.tint[:3], style.tint[3] * style.opacity))


@lru_cache(maxsize=64)
def _tint_table(*strengths: float) -> list[int]:
    return [round(level * strength / 255) for strength in strengths for level in range(256)]


class TileDrawer:
    """Draws the tiles of one map, and keeps the images of the small ones for the next time."""

    def __init__(self) -> None:
        self._cached_image = lru_cache(maxsize=CACHED_TILES)(_image_of)

    def draw(
        self, canvas: Image.Image, box: Box, placed: PlacedTile, style: LayerStyle, time_ms: int
    ) -> None:
        """Draw the part of a tile that falls inside `box`, which is what the canvas shows."""
        tile = frame_at(placed.tile, time_ms)
        left, top, width, height = placed.rectangle_for(tile)
        if not placed.rotation and tile.size[0] * tile.size[1] <= MAX_CACHED_PIXELS:
            image = self._cached_image(tile, style)
            if image and image.size == (width, height):
                x = nearest_pixel(placed.origin[0] + left) - box.left
                y = nearest_pixel(placed.origin[1] + top) - box.top
                canvas.alpha_composite(image, (x, y))
                return
        part = placed.bounds().intersection(box)
        if not part.is_empty and (image := _sample(placed, tile, part)):
            canvas.alpha_composite(tinted(image, style), part.moved(-box.left, -box.top)[:2])


def _image_of(tile: Tile, style: LayerStyle) -> Image.Image | None:
    if not (source := tile.source()):
        return None
    image = source[0].crop(source[1])
    for bit, flip in FLIPS:
        if tile.flips & bit:
            image = image.transpose(flip)
    return tinted(image, style)


def _sample(placed: PlacedTile, tile: Tile, part: Box) -> Image.Image | None:
    """Look up each pixel of `part` in the tile, so that a huge object costs no more to draw."""
    left, top, width, height = placed.rectangle_for(tile)
    if not (source := tile.source()) or min(abs(width), abs(height)) < 0.01:
        return None
    sheet, in_sheet = source
    cos, sin = cos_sin(placed.rotation)

    def in_tile(x: float, y: float) -> Point:
        x, y = x - placed.origin[0], y - placed.origin[1]
        across, down = (x * cos + y * sin - left) / width, (y * cos - x * sin - top) / height
        across = 1 - across if tile.flips & FLIPPED_HORIZONTALLY else across
        down = 1 - down if tile.flips & FLIPPED_VERTICALLY else down
        across, down = (down, across) if tile.flips & FLIPPED_DIAGONALLY else (across, down)
        return across * in_sheet.size[0], down * in_sheet.size[1]

    corners = [in_tile(x, y) for y in (part.top, part.bottom) for x in (part.left, part.right)]
    needed = Box.around(corners).intersection(Box(0, 0, *in_sheet.size))
    if needed.is_empty:
        return None
    (u, v), (east_u, east_v), (south_u, south_v), _ = corners
    wide, high = part.size
    matrix = (
        *((east_u - u) / wide, (south_u - u) / high, u - needed.left),
        *((east_v - v) / wide, (south_v - v) / high, v - needed.top),
    )
    piece = sheet.crop(needed.moved(in_sheet.left, in_sheet.top))
    return piece.transform(part.size, Image.Transform.AFFINE, matrix, Image.Resampling.NEAREST)
