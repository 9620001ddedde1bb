"""The picture of a map that brings its own tilesets, drawn a piece at a time."""

from collections.abc import Hashable
from functools import lru_cache

from PIL import Image

from game.engine.records import Cell
from game.maps.tiled.blending import NORMAL, blended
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
        # A blended layer only tints what is under it, so it hides nobody.
        self._overhead = [one for one in layers if one.look.is_overhead and one.look.mode == NORMAL]
        self._stamper = Stamper()
        self._animated_in = lru_cache(maxsize=4096)(self._find_animated)

    def draw(
        self,
        box: Pixels,
        milliseconds: int = 0,
        *,
        as_tiled: bool = False,
        ground: Image.Image | None = None,
    ) -> Image.Image:
        """A part of the map in RGBA, at a cost that depends on the part and not on the map.

        Creatures, weapons, the merchant and the start are left out, and a ground with no picture
        leaves a hole for the game's art. `ground` is that art, for blended layers to mix with.
        `as_tiled` draws what Tiled's exported image shows.
        """
        part = Box(*box)
        canvas = Image.new("RGBA", part.size, CLEAR if as_tiled else self._background or CLEAR)
        if part.is_empty:
            return canvas
        for layer in self._layers:
            if layer.look.mode == NORMAL:
                self._draw_layer(canvas, layer, part, milliseconds, as_tiled)
                continue
            alone = Image.new("RGBA", part.size)
            self._draw_layer(alone, layer, part, milliseconds, as_tiled)
            backdrop = Image.alpha_composite(ground.resize(part.size), canvas) if ground else canvas
            canvas.alpha_composite(blended(alone, backdrop, layer.look.mode))
        return canvas

    def has_overhead(self, box: Pixels) -> bool:
        return bool(self._overhead) and self.overhead_mask(box).getbbox() is not None

    def overhead_mask(self, box: Pixels, milliseconds: int = 0) -> Image.Image:
        """How fully the overhead layers cover each pixel of a part of the map, from 0 to 255."""
        part = Box(*box)
        canvas = Image.new("RGBA", part.size)
        for layer in self._overhead:
            self._draw_layer(canvas, layer, part, milliseconds, as_tiled=False)
        return canvas.getchannel("A")

    def _draw_layer(
        self, canvas: Image.Image, layer: Drawn, part: Box, milliseconds: int, as_tiled: bool
    ) -> None:
        if isinstance(layer, DrawnImage):
            layer.draw(canvas, part)
            return
        for stamp, role, cell, look in layer.shown_in(part):
            if role.has_picture and (as_tiled or not role.is_standing):
                self._stamper.press(canvas, part, stamp, look, milliseconds)
            elif role.is_ground and not as_tiled:
                canvas.paste(CLEAR, pixels_of(cell, self.tile_size).moved(-part.left, -part.top))

    def frame_key(self, box: Pixels, milliseconds: int) -> Hashable:
        """Stays equal for as long as `draw` gives the same picture of this box."""
        return tuple(frame_of(tile, milliseconds).id for tile in self._animated_in(Box(*box)))

    def needs_game_art(self, cell: Cell) -> bool:
        """Whether the game's own ground belongs under this cell of the picture.

        It does where a tile has lost its image or comes from the game's tileset, and where
        the map has neither a tile nor a background colour.
        """
        scenery = [
            role
            for layer in self._tiled_layers
            for role in layer.roles_at(cell)
            if not (role.is_standing or (role.has_picture and _needs_a_backdrop(layer)))
        ]
        if not scenery:
            return self._background is None
        return not all(role.has_picture for role in scenery)

    def _find_animated(self, box: Box) -> list[Tile]:
        shown = (entry for layer in self._tiled_layers for entry in layer.shown_in(box))
        tiles = (stamp.tile for stamp, role, *_ in shown if not role.is_standing)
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


def _needs_a_backdrop(layer: Drawn) -> bool:
    """A roof or a blended layer is no ground by itself."""
    return layer.look.is_overhead or layer.look.mode != NORMAL


def _shows_a_picture(layer: Drawn) -> bool:
    return isinstance(layer, DrawnImage) or any(role.has_picture for role in layer.roles)
