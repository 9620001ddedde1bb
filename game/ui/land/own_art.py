"""The ground of a map that brings its own tilesets, at the game's 32 pixels to a cell."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

from PIL import Image

from game.ui.art import rgb
from game.ui.land.easel import SIZE
from game.ui.land.ground import Painting, close_in, compose_ground, finished
from game.ui.land.land import Chunk, Land, cells_of
from game.ui.land.scatter import PERIOD, TILE

if TYPE_CHECKING:
    from game.maps.tiled.art import MapArt, Pixels


def chunk_picture(land: Land, chunk: Chunk, milliseconds: int = 0) -> Image.Image:
    return finished(chunk_painting(land, chunk, milliseconds))


def chunk_painting(land: Land, chunk: Chunk, milliseconds: int) -> Painting:
    """A chunk of any map: its own art, with the game's wherever that is missing."""
    if land.art is None:
        return (yield from compose_ground(land, chunk))
    if any(map(land.wears_game_art, cells_of(chunk))):
        image = yield from compose_ground(land, chunk)
        image.putalpha(255)
    else:
        image = Image.new("RGBA", SIZE, rgb("void"))
    own = land.art.draw(_pixels(land.art, chunk), milliseconds)
    whole_multiple = all(TILE % side == 0 for side in land.art.tile_size)
    image.alpha_composite(
        own.resize(SIZE, Image.Resampling.NEAREST if whole_multiple else Image.Resampling.BOX)
    )
    close_in(image, land, chunk)
    image.putalpha(255)
    return image


def chunk_frame(land: Land, chunk: Chunk, milliseconds: int) -> Hashable:
    """Changes whenever an animated tile in the chunk does."""
    return land.art.frame_key(_pixels(land.art, chunk), milliseconds) if land.art else None


def _pixels(art: "MapArt", chunk: Chunk) -> "Pixels":
    width, height = (side * PERIOD for side in art.tile_size)
    return chunk[0] * width, chunk[1] * height, (chunk[0] + 1) * width, (chunk[1] + 1) * height
