"""Draws a map that brings its own tilesets."""

from collections.abc import Hashable
from functools import lru_cache

from PIL import Image

from game.engine.records import Cell
from game.maps.tiled.art_layers import ImageArt, ObjectArt, TileArt, pixels_of
from game.maps.tiled.blending import NORMAL, blended
from game.maps.tiled.context import LoadContext
from game.maps.tiled.model import Box, ImageLayer, ObjectLayer, Tile, TiledMap, TileLayer
from game.maps.tiled.tile_drawing import TileDrawer, frame_at
from game.maps.tiled.walls_and_classes import Classifier

MAX_TILE_SIDE = 512
CLEAR = (0, 0, 0, 0)

ArtLayer = TileArt | ObjectArt | ImageArt
Pixels = tuple[int, int, int, int]  # It is left, top, right and bottom. Cell (0, 0) is at (0, 0).


class MapArt:
    """Draws any part of a map's own art, at a cost that depends on the part and not on the map."""

    def __init__(self, tiled: TiledMap, layers: list[ArtLayer]) -> None:
        self.tile_size = tiled.tile_size
        self._background = tiled.background
        self._layers = layers
        self._layers_of_tiles = [layer for layer in layers if not isinstance(layer, ImageArt)]
        # A blended layer only tints what is under it, so it hides nobody.
        overhead = (layer for layer in layers if layer.style.is_overhead)
        self._overhead = [layer for layer in overhead if layer.style.blend_mode == NORMAL]
        self._drawer = TileDrawer()
        self._animated_in = lru_cache(maxsize=4096)(self._find_animated)

    def draw(
        self,
        box: Pixels,
        milliseconds: int = 0,
        *,
        as_tiled: bool = False,
        ground: Image.Image | None = None,
    ) -> Image.Image:
        """Draw a part of the map in RGBA.

        Things and the start are left out, and a ground with no image leaves a hole for the game's
        art. `ground` is that art, for blended layers to mix with. With `as_tiled`, the result is
        what Tiled's exported image shows.
        """
        part = Box(*box)
        canvas = Image.new("RGBA", part.size, CLEAR if as_tiled else self._background or CLEAR)
        if part.is_empty:
            return canvas
        for layer in self._layers:
            if layer.style.blend_mode == NORMAL:
                self._draw_layer(canvas, layer, part, milliseconds, as_tiled)
                continue
            alone = Image.new("RGBA", part.size)
            self._draw_layer(alone, layer, part, milliseconds, as_tiled)
            backdrop = Image.alpha_composite(ground.resize(part.size), canvas) if ground else canvas
            canvas.alpha_composite(blended(alone, backdrop, layer.style.blend_mode))
        return canvas

    def has_overhead(self, box: Pixels) -> bool:
        return bool(self._overhead) and self.overhead_mask(box).getbbox() is not None

    def overhead_mask(self, box: Pixels, milliseconds: int = 0) -> Image.Image:
        """Return how fully the overhead layers cover each pixel of the box, from 0 to 255."""
        part = Box(*box)
        canvas = Image.new("RGBA", part.size)
        for layer in self._overhead:
            self._draw_layer(canvas, layer, part, milliseconds, as_tiled=False)
        return canvas.getchannel("A")

    def frame_key(self, box: Pixels, milliseconds: int) -> Hashable:
        """Return a value that stays the same for as long as `draw` gives the same image."""
        return tuple(frame_at(tile, milliseconds).id for tile in self._animated_in(Box(*box)))

    def needs_game_art(self, cell: Cell) -> bool:
        """Tell whether the game's own ground must be drawn under this cell.

        It must where a tile has lost its image or comes from the game's tileset, and where the
        map has neither a tile nor a background colour.
        """
        has_ground = self._background is not None
        for layer in self._layers_of_tiles:
            for role in layer.roles_at(cell):
                if role.is_occupant:
                    continue
                if not role.has_image:
                    return True
                # A roof or a blended layer needs something under it.
                if not layer.style.is_overhead and layer.style.blend_mode == NORMAL:
                    has_ground = True
        return not has_ground

    def _draw_layer(
        self, canvas: Image.Image, layer: ArtLayer, part: Box, milliseconds: int, as_tiled: bool
    ) -> None:
        if isinstance(layer, ImageArt):
            layer.draw(canvas, part)
            return
        for placed, role, cell, style in layer.visible_in(part):
            if role.has_image and (as_tiled or not role.is_occupant):
                self._drawer.draw(canvas, part, placed, style, milliseconds)
            elif role.is_ground and not as_tiled:
                canvas.paste(CLEAR, pixels_of(cell, self.tile_size).moved(-part.left, -part.top))

    def _find_animated(self, box: Box) -> list[Tile]:
        visible = (each for layer in self._layers_of_tiles for each in layer.visible_in(box))
        tiles = (each.placed.tile for each in visible if not each.role.is_occupant)
        return list(dict.fromkeys(tile for tile in tiles if tile.info.frames))


def art_of(
    tiled: TiledMap, bounds: Box, classifier: Classifier, context: LoadContext
) -> MapArt | None:
    """Return None if the map has no art of its own to show."""
    layers: list[ArtLayer] = []
    for layer in (layer for layer in tiled.layers if layer.style.visible):
        if isinstance(layer, TileLayer):
            layers.append(TileArt(layer, tiled, bounds, classifier))
        elif isinstance(layer, ObjectLayer):
            layers.append(ObjectArt(layer, tiled, bounds, classifier))
        elif isinstance(layer, ImageLayer) and layer.image:
            layers.append(ImageArt(layer, layer.image, tiled, bounds))
    if not any(layer.has_image for layer in layers):
        return None
    if max(tiled.tile_size) > MAX_TILE_SIDE:
        cause = f"cells of over {MAX_TILE_SIDE} pixels are drawn in the game's own art."
        context.warn(tiled.node, cause)
        return None
    return MapArt(tiled, layers)
