"""Reads a map file and its layers into the model, and collects every problem on the way."""

from collections.abc import Iterator
from typing import NamedTuple

from game.files import MAX_BYTES, quoted
from game.maps.limits import MAX_SIDE, TOO_LARGE
from game.maps.tiled import blending, tile_data
from game.maps.tiled.context import LoadContext
from game.maps.tiled.images import ImageLoader
from game.maps.tiled.model import (
    WHITE,
    Box,
    Chunk,
    ImageLayer,
    Layer,
    LayerStyle,
    ObjectLayer,
    Size,
    Tile,
    TiledMap,
    TileLayer,
)
from game.maps.tiled.nodes import Node
from game.maps.tiled.objects import ObjectReader
from game.maps.tiled.tilesets import TilesetReader, UnknownTileError
from game.maps.tiled.walls_and_classes import is_overhead_name, is_wall_name
from game.maps.warnings import describe_cell

RENDER_ORDERS = ("right-down", "right-up", "left-down", "left-up")
LAYER_TYPES = ("tilelayer", "objectgroup", "imagelayer", "group")
MAX_CELLS = MAX_BYTES // tile_data.GID_BYTES  # This limit is for all layers together.
MAX_TILES = 500_000  # This limit is on different tiles, which are counted layer by layer.
MAX_GROUP_DEPTH = 100


class _EncodedChunk(NamedTuple):
    node: Node
    encoding_node: Node
    box: Box


def read_map(context: LoadContext) -> TiledMap:
    """Return all that could be read. The problems of the rest are left in the context."""
    root = context.open(context.path, "map")
    if not (root.has("orientation") or root.has("layers")):
        raise root.error("this is not a Tiled map: it has no orientation and no layers.")
    if (orientation := root.text("orientation", "orthogonal")) != "orthogonal":
        raise root.error(f"the map is {quoted(orientation)}; only orthogonal maps can be played.")
    size = None if root.flag("infinite") else _size(root, least=1)
    tile_size = root.integer("tilewidth", least=1), root.integer("tileheight", least=1)
    ungrouped = list(_ungroup(root, LayerStyle(), context, depth=0))
    layers = _LayerReader(context, root).read_all(ungrouped)
    order = root.choice("renderorder", *RENDER_ORDERS)
    return TiledMap(root, size, tile_size, order, root.colour("backgroundcolor"), layers)


def _size(node: Node, least: int = 0) -> Size:
    width, height = node.integer("width", least=least), node.integer("height", least=least)
    if max(width, height) > MAX_SIDE:
        raise node.limit_error(TOO_LARGE)
    return width, height


def _ungroup(group: Node, outer: LayerStyle, context: LoadContext, depth: int) -> Iterator[Layer]:
    """Yield the layers that count, with their styles but without their contents."""
    if depth > MAX_GROUP_DEPTH:
        raise group.limit_error(f"groups are nested deeper than the limit of {MAX_GROUP_DEPTH}.")
    for node in group.children("layers"):
        with context.collecting_problems():
            style = _style(node, outer, context)
            if node.choice("type", *LAYER_TYPES) != "group":
                is_walls = is_wall_name(node.text("name"))
                if style.visible or is_walls:
                    yield Layer(node, style, is_walls)
            elif style.visible:
                yield from _ungroup(node, style, context, depth + 1)


def _style(node: Node, outer: LayerStyle, context: LoadContext) -> LayerStyle:
    # Image layers once kept their offset in x and y.
    is_old = node.text("type") == "imagelayer" and not (node.has("offsetx") or node.has("offsety"))
    x, y = (node.number(key, 0) for key in (("x", "y") if is_old else ("offsetx", "offsety")))
    tint = node.colour("tintcolor") or WHITE
    red, green, blue, alpha = (round(a * b / 255) for a, b in zip(tint, outer.tint, strict=True))
    return LayerStyle(
        offset=(outer.offset[0] + x, outer.offset[1] + y),
        opacity=outer.opacity * node.fraction("opacity"),
        tint=(red, green, blue, alpha),
        visible=node.flag("visible", True),
        blend_mode=_blend_mode(node, outer.blend_mode, context),
        is_overhead=outer.is_overhead or is_overhead_name(node.text("name")),
    )


def _blend_mode(layer: Node, inherited: str, context: LoadContext) -> str:
    mode = layer.text("mode")
    if mode in blending.MODES:
        return mode
    if mode not in ("", blending.NORMAL):
        context.warn(layer, f"the blend mode {quoted(mode)} is unknown, so it is drawn as normal.")
    return inherited


class _LayerReader:
    def __init__(self, context: LoadContext, root: Node) -> None:
        self._context, self._root = context, root
        self._images = ImageLoader(context)
        tilesets = TilesetReader(context, self._images)
        self._gids = tilesets.read_all(root.children("tilesets"))
        self._objects = ObjectReader(context, tilesets, self._gids)
        self._tiles_left = MAX_TILES

    def read_all(self, layers: list[Layer]) -> list[Layer]:
        """Measure all the layers together, and only then read their contents."""
        encoded = [self._encoded_chunks(layer.node) for layer in layers]
        sizes = (chunk.box.size for chunks in encoded for chunk in chunks)
        if sum(width * height for width, height in sizes) > MAX_CELLS:
            cause = f"unpacked, its layers are larger than the limit of {MAX_BYTES >> 20} MB."
            raise self._root.limit_error(cause)
        complete = []
        for layer, chunks in zip(layers, encoded, strict=True):
            with self._context.collecting_problems():
                complete.append(self._with_contents(layer, chunks))
        return complete

    def _encoded_chunks(self, layer: Node) -> list[_EncodedChunk]:
        if layer.text("type", "tilelayer") != "tilelayer":
            return []
        with self._context.collecting_problems():
            element = layer.fields.get("data")
            data = element if isinstance(element, Node) else layer  # Only XML has the element.
            x, y = layer.integer("x", 0), layer.integer("y", 0)
            if data.has("chunks"):
                chunks = data.children("chunks")
                return [_EncodedChunk(each, data, _chunk_box(each).moved(x, y)) for each in chunks]
            if not (self._root.flag("infinite") and tile_data.is_blank(data)):
                size = _size(layer if layer.has("width") else self._root)
                return [_EncodedChunk(data, data, Box(0, 0, *size).moved(x, y))]
        return []

    def _with_contents(self, layer: Layer, encoded: list[_EncodedChunk]) -> Layer:
        node = layer.node
        common = node, layer.style, layer.is_walls
        if node.text("type") == "imagelayer":
            repeats = node.flag("repeatx"), node.flag("repeaty")
            return ImageLayer(*common, self._images.image_of(node), repeats)
        if node.text("type") == "objectgroup":
            objects = []
            for entry in node.children("objects"):
                with self._context.collecting_problems():
                    if obj := self._objects.read(entry):
                        objects.append(obj)
            top_down = node.choice("draworder", "topdown", "index") == "topdown"
            return ObjectLayer(*common, objects, top_down)
        chunks = [
            Chunk(data, box, tile_data.decode(data, encoding_node, box.size))
            for data, encoding_node, box in encoded
            if not box.is_empty
        ]
        return TileLayer(*common, chunks, self._tiles_used(node, chunks))

    def _tiles_used(self, layer: Node, chunks: list[Chunk]) -> dict[int, Tile]:
        tiles: dict[int, Tile] = {}
        seen: set[int] = set()
        for chunk in chunks:
            new_gids = set(chunk.gids) - seen
            seen |= new_gids
            self._tiles_left -= len(new_gids)
            if self._tiles_left < 0:
                raise layer.limit_error(f"it uses more than the limit of {MAX_TILES:,} tiles.")
            for gid in sorted(new_gids):
                try:
                    if tile := self._gids.tile(gid):
                        tiles[gid] = tile
                except UnknownTileError as error:
                    index = chunk.gids.index(gid)
                    y, x = divmod(index, chunk.box.size[0])
                    cell = describe_cell((chunk.box.left + x, chunk.box.top + y))
                    cause = f"{error}, which layer {quoted(layer.text('name'))} uses at {cell}."
                    self._context.report(tile_data.located_at_gid(chunk.node, index, cause))
        return tiles


def _chunk_box(chunk: Node) -> Box:
    return Box(0, 0, *_size(chunk)).moved(chunk.integer("x"), chunk.integer("y"))
