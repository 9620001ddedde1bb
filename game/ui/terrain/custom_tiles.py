"""The ground of a map that brings its own tilesets, at the game's 32 pixels to a cell."""

from collections.abc import Hashable

from PIL import Image

from game.ui.graphics.sprites import rgb
from game.ui.terrain.chunk_painter import SIZE
from game.ui.terrain.ground import Painting, close_in, compose_ground, finished
from game.ui.terrain.land import Chunk, Land, cells_of
from game.ui.terrain.sizes import CHUNK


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
    own = land.art.draw(land.art_pixels(chunk), milliseconds, ground=image)
    image.alpha_composite(_at_game_size(own))
    close_in(image, land, chunk)
    image.putalpha(255)
    return image


def overhead_picture(land: Land, chunk: Chunk, milliseconds: int) -> Image.Image:
    """The chunk as the ground shows it, cut to the parts that lie overhead."""
    assert land.art
    image = chunk_picture(land, chunk, milliseconds)
    image.putalpha(_at_game_size(land.art.overhead_mask(land.art_pixels(chunk), milliseconds)))
    return image


def chunk_frame(land: Land, chunk: Chunk, milliseconds: int) -> Hashable:
    """Changes whenever an animated tile in the chunk does."""
    return land.art.frame_key(land.art_pixels(chunk), milliseconds) if land.art else None


def _at_game_size(own: Image.Image) -> Image.Image:
    is_whole_multiple = all(CHUNK % side == 0 for side in own.size)
    return own.resize(SIZE, Image.Resampling.NEAREST if is_whole_multiple else Image.Resampling.BOX)
