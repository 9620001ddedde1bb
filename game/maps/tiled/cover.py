"""Which cells the parts of a map lie on."""

import math
from itertools import accumulate

from game.engine.records import Cell
from game.maps.limits import MAX_SIDE, TOO_LARGE
from game.maps.tiled.model import Box, MapObject, Patch, TiledMap, TileLayer


def bounds_of(tiled: TiledMap) -> Box | None:
    """The cells that are played: for an infinite map, those around its tiles, if it has any."""
    if tiled.size:
        return Box(0, 0, *tiled.size)
    parts = (
        filled.moved(*layer.shift(tiled.tile_size))
        for layer in tiled.layers
        if isinstance(layer, TileLayer)
        for patch in layer.patches
        if (filled := filled_part(patch, layer))
    )
    bounds = None
    for bounds in accumulate(parts, Box.joined):
        if max(bounds.size) > MAX_SIDE:
            raise tiled.node.beyond_limit(TOO_LARGE)
    return bounds


def filled_part(patch: Patch, layer: TileLayer) -> Box | None:
    """The smallest box around a patch's tiles."""
    west = patch.box.left
    rows = ((y, bytes(map(layer.tiles.__contains__, gids))) for y, gids in patch.rows(patch.box))
    filled = [(west + row.find(1), y, west + row.rfind(1) + 1) for y, row in rows if 1 in row]
    if not filled:
        return None
    lefts, ys, rights = zip(*filled, strict=True)
    return Box(min(lefts), ys[0], max(rights), ys[-1] + 1)


def cell_of(found: MapObject, tile_size: tuple[int, int]) -> Cell:
    x, y = found.centre
    return math.floor(x / tile_size[0]), math.floor(y / tile_size[1])
