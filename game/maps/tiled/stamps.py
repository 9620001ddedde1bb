"""Puts one tile on a canvas the way Tiled does: flipped, tinted, scaled and turned."""

import math
from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from PIL import Image

from game.maps.tiled.model import (
    FLIPPED_ACROSS,
    FLIPPED_DIAGONALLY,
    FLIPPED_DOWN,
    WHITE,
    Box,
    Look,
    Point,
    Tile,
    cos_sin,
)

FLIPS = (  # in the order in which they apply
    (FLIPPED_DIAGONALLY, Image.Transpose.TRANSPOSE),
    (FLIPPED_ACROSS, Image.Transpose.FLIP_LEFT_RIGHT),
    (FLIPPED_DOWN, Image.Transpose.FLIP_TOP_BOTTOM),
)
KEPT_TILES = 2048
LARGEST_KEPT = 128 * 128  # pixels; a larger tile is cut from its image each time


class Stamp(NamedTuple):
    """A tile stretched over a rectangle that hangs from an origin and turns about it."""

    tile: Tile
    origin: Point
    corner: Point  # top left, from the origin
    size: Point
    rotation: float = 0

    def showing(self, tile: Tile) -> tuple[float, float, float, float]:
        """Left, top, width and height of a frame, with its tileset's offset and fill mode."""
        (left, top), (width, height), tileset = self.corner, self.size, tile.tileset
        scale_x, scale_y = width / max(tile.size[0], 1), height / max(tile.size[1], 1)
        if tileset.keeps_aspect:
            scale_x = scale_y = min(scale_x, scale_y)
        x = left + width / 2 + tileset.offset[0] * scale_x
        y = top + height / 2 + tileset.offset[1] * scale_y
        wide, high = tile.size[0] * scale_x, tile.size[1] * scale_y
        if tile.flips & FLIPPED_DIAGONALLY:  # on its side, it keeps its bottom left corner
            x += (height - width) / 2
            y += (height - width) / 2
            wide, high = high, wide
        return x - wide / 2, y - high / 2, wide, high

    def bounds(self) -> Box:
        """All the pixels it can touch."""
        left, top, width, height = self.showing(self.tile)
        cos, sin = cos_sin(self.rotation)
        corners = [(x, y) for x in (left, left + width) for y in (top, top + height)]
        xs = [self.origin[0] + x * cos - y * sin for x, y in corners]
        ys = [self.origin[1] + x * sin + y * cos for x, y in corners]
        return Box(math.floor(min(xs)), math.floor(min(ys)), math.ceil(max(xs)), math.ceil(max(ys)))


def frame_of(tile: Tile, milliseconds: int) -> Tile:
    """The tile that an animated tile shows at a moment. A frame of no length ends it."""
    frames = tile.notes.frames
    if not frames:
        return tile
    ends = list(accumulate(frame.milliseconds or math.inf for frame in frames))
    return Tile(
        tile.tileset, frames[bisect_right(ends, milliseconds % ends[-1])].tile_id, tile.flips
    )


def nearest_pixel(position: float) -> int:
    return math.floor(position + 0.5)


def coloured(image: Image.Image, look: Look) -> Image.Image:
    if look.tint == WHITE and look.opacity == 1:
        return image
    return image.point(_levels(*look.tint[:3], look.tint[3] * look.opacity))


@lru_cache(maxsize=64)
def _levels(*strengths: float) -> list[int]:
    return [round(level * strength / 255) for strength in strengths for level in range(256)]


class Stamper:
    def __init__(self) -> None:
        self._small_tile = lru_cache(maxsize=KEPT_TILES)(_cut)

    def press(self, canvas: Image.Image, box: Box, stamp: Stamp, look: Look, at: int) -> None:
        """Draw what falls inside `box`, which the canvas shows, at a time in milliseconds."""
        tile = frame_of(stamp.tile, at)
        left, top, width, height = stamp.showing(tile)
        is_small = tile.size[0] * tile.size[1] <= LARGEST_KEPT
        if not stamp.rotation and is_small:
            image = self._small_tile(tile, look)
            if image and image.size == (width, height):
                x = nearest_pixel(stamp.origin[0] + left) - box.left
                y = nearest_pixel(stamp.origin[1] + top) - box.top
                canvas.alpha_composite(image, (x, y))
                return
        part = stamp.bounds().within(box)
        if not part.is_empty and (image := _sampled(stamp, tile, part)):
            canvas.alpha_composite(coloured(image, look), part.moved(-box.left, -box.top)[:2])


def _cut(tile: Tile, look: Look) -> Image.Image | None:
    if not (source := tile.source()):
        return None
    image = source[0].crop(source[1])
    for bit, flip in FLIPS:
        if tile.flips & bit:
            image = image.transpose(flip)
    return coloured(image, look)


def _sampled(stamp: Stamp, tile: Tile, part: Box) -> Image.Image | None:
    """The pixels of `part`, each looked up in the tile, so that a huge stamp costs no more."""
    left, top, width, height = stamp.showing(tile)
    if not (source := tile.source()) or min(abs(width), abs(height)) < 0.01:
        return None
    sheet, cut = source
    cos, sin = cos_sin(stamp.rotation)

    def in_tile(x: float, y: float) -> Point:
        x, y = x - stamp.origin[0], y - stamp.origin[1]
        across, down = (x * cos + y * sin - left) / width, (y * cos - x * sin - top) / height
        across = 1 - across if tile.flips & FLIPPED_ACROSS else across
        down = 1 - down if tile.flips & FLIPPED_DOWN else down
        across, down = (down, across) if tile.flips & FLIPPED_DIAGONALLY else (across, down)
        return across * cut.size[0], down * cut.size[1]

    corners = [in_tile(x, y) for y in (part.top, part.bottom) for x in (part.left, part.right)]
    (u, v), (east_u, east_v), (south_u, south_v), _ = corners
    us, vs = zip(*corners, strict=True)
    needed = Box(math.floor(min(us)), math.floor(min(vs)), math.ceil(max(us)), math.ceil(max(vs)))
    needed = needed.within(Box(0, 0, *cut.size))
    if needed.is_empty:
        return None
    wide, high = part.size
    matrix = (
        *((east_u - u) / wide, (south_u - u) / high, u - needed.left),
        *((east_v - v) / wide, (south_v - v) / high, v - needed.top),
    )
    piece = sheet.crop(needed.moved(cut.left, cut.top))
    return piece.transform(part.size, Image.Transform.AFFINE, matrix, Image.Resampling.NEAREST)
