"""Shades the ground that the hero has not seen, which shows when the view is zoomed out."""

from functools import partial

from PIL import Image

from game.engine.overworld.world import World
from game.ui.campaign.region_maps import unseen_mask
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.graphics.sprites import rgb
from game.ui.terrain.sizes import TILE

DOTS = 4  # The shade has this many dots to a cell's side, for a soft edge.
ALPHA = 215


def paint_unseen(canvas: Canvas, world: World, cells: tuple[range, range]) -> None:
    """`cells` are the columns and rows in view."""
    seen, size = world.state.seen, (world.map.width, world.map.height)
    columns, rows = (
        range(max(span.start, 0), min(span.stop, side))
        for span, side in zip(cells, size, strict=True)
    )
    starts = (y * size[0] + columns.start for y in rows)
    if any(0 in seen[start : start + len(columns)] for start in starts):
        picture = Picture("unseen", partial(_shade, seen, size), seen)
        canvas.stretch(picture, Box(0, 0, size[0] * TILE, size[1] * TILE), ALPHA)


def _shade(seen: bytes, size: tuple[int, int]) -> Image.Image:
    mask = unseen_mask(seen, size).resize(
        (size[0] * DOTS, size[1] * DOTS), Image.Resampling.BILINEAR
    )
    image = Image.new("RGBA", mask.size, rgb("ink"))
    image.putalpha(mask)
    return image
