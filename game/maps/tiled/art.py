"""The picture of a map that brings its own tilesets, drawn a piece at a time."""

from collections.abc import Hashable
from functools import lru_cache

from PIL import Image

from game.engine.records import Cell
from game.maps.tiled.drawn_layers import DrawnImage, DrawnObjects, DrawnTiles, pixels_of
from game.maps.tiled.meaning import Meanings
from game.maps.tiled.model import Box, ImageLayer, ObjectLayer, Tile, TiledMap, TileLayer
from game.maps.tiled.reading import Reading
from game.maps.tiled.stamps import Stamper, frame_of

MAX_TILE_SIDE = 512
CLEAR = (0, 0, 0, 0)

Drawn = DrawnTiles | DrawnObjects | DrawnImage
Pixels = tuple[int, int, int, int]  # left, top, right, bottom; cell (0, 0) begins at pixel (0, 0)


class MapArt:
    def __init__(self, tiled: TiledMap, layers: list[Drawn]) -> None:
        self.tile_size = tiled.tile_size  # a cell's width and height in the map's pixels
        self._background = tiled.background
        self._layers = layers
        self._tiled_layers = [layer for layer in layers if not isinstance(layer, DrawnImage)]
        self._stamper = Stamper()
        self._animated_in = lru_cache(maxsize=4096)(self._find_animated)

    def draw(self, box: Pixels, milliseconds: int = 0, *, as_tiled: bool = False) -> Image.Image:
        """A part of the map in RGBA, at a cost that depends on the part and not on the map.

        Creatures, weapons, the merchant and the start are left out, and a ground with no picture
        leaves a hole for the game's art. `as_tiled` draws what Tiled's exported image shows.
        """
        part = Box(*box)
        canvas = Image.new("RGBA", part.size, CLEAR if as_tiled else self._background or CLEAR)
        if part.is_empty:
            return canvas
        for layer in self._layers:
            if isinstance(layer, DrawnImage):
                layer.draw(canvas, part)
                continue
            for stamp, role, cell in layer.shown_in(part):
                if role.has_picture and (as_tiled or not role.is_standing):
                    self._stamper.press(canvas, part, stamp, layer.look, milliseconds)
                elif role.is_ground and not as_tiled:
                    hole = pixels_of(cell, self.tile_size).moved(-part.left, -part.top)
                    canvas.paste(CLEAR, hole)
        return canvas

    def frame_key(self, box: Pixels, milliseconds: int) -> Hashable:
        """Stays equal for as long as `draw` gives the same picture of this box."""
        return tuple(frame_of(tile, milliseconds).id for tile in self._animated_in(Box(*box)))

    def needs_game_art(self, cell: Cell) -> bool:
        """Whether the game's own ground belongs under this cell of the picture.

        It does where a tile has lost its image or comes from the game's tileset, and where
        the map has neither a tile nor a background colour.
        """
        roles = [role for layer in self._tiled_layers for role in layer.roles_at(cell)]
        scenery = [role for role in roles if not role.is_standing]
        if not scenery:
            return self._background is None
        return not all(role.has_picture for role in scenery)

    def _find_animated(self, box: Box) -> list[Tile]:
        shown = (entry for layer in self._tiled_layers for entry in layer.shown_in(box))
        tiles = (stamp.tile for stamp, role, _ in shown if not role.is_standing)
        return list(dict.fromkeys(tile for tile in tiles if tile.notes.frames))


def art_of(tiled: TiledMap, bounds: Box, meanings: Meanings, reading: Reading) -> MapArt | None:
    """None if the map has no picture of its own to show."""
    layers: list[Drawn] = []
    for layer in (layer for layer in tiled.layers if layer.look.visible):
        if isinstance(layer, TileLayer):
            layers.append(DrawnTiles(layer, tiled, bounds, meanings))
        elif isinstance(layer, ObjectLayer):
            layers.append(DrawnObjects(layer, tiled, bounds, meanings))
        elif isinstance(layer, ImageLayer) and layer.image:
            layers.append(DrawnImage(layer, layer.image, tiled, bounds))
    if not any(map(_shows_a_picture, layers)):
        return None
    if max(tiled.tile_size) > MAX_TILE_SIDE:
        cause = f"cells of over {MAX_TILE_SIDE} pixels are drawn in the game's own art."
        reading.warn(tiled.node, cause)
        return None
    return MapArt(tiled, layers)


def _shows_a_picture(layer: Drawn) -> bool:
    return isinstance(layer, DrawnImage) or any(role.has_picture for role in layer.roles)
