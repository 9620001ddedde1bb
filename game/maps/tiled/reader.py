"""Reads a map file into the model, gathering every problem on the way."""

from collections.abc import Iterator
from typing import NamedTuple

from game.files import MAX_BYTES, quoted
from game.maps.limits import MAX_SIDE, TOO_LARGE
from game.maps.tiled import blending, tile_data
from game.maps.tiled.conventions import names_overhead, names_walls
from game.maps.tiled.images import Pictures
from game.maps.tiled.model import (
    WHITE,
    Box,
    ImageLayer,
    Layer,
    Look,
    ObjectLayer,
    Patch,
    Tile,
    TiledMap,
    TileLayer,
)
from game.maps.tiled.nodes import Node
from game.maps.tiled.objects import Objects
from game.maps.tiled.reading import Reading
from game.maps.tiled.tilesets import Tilesets, UnknownTileError

RENDER_ORDERS = ("right-down", "right-up", "left-down", "left-up")
LAYER_TYPES = ("tilelayer", "objectgroup", "imagelayer", "group")
MAX_CELLS = MAX_BYTES // tile_data.GID_BYTES  # in all layers together
MAX_TILES = 500_000  # different ones, counted layer by layer
MAX_GROUP_DEPTH = 100


class Block(NamedTuple):
    """A patch that is not decoded yet."""

    node: Node
    format_node: Node
    box: Box


def read_map(reading: Reading) -> TiledMap:
    """What could be read. The problems of the rest are in `reading`."""
    root = reading.open(reading.path, "map")
    if not (root.has("orientation") or root.has("layers")):
        raise root.error("this is not a Tiled map: it has no orientation and no layers.")
    if (orientation := root.text("orientation", "orthogonal")) != "orthogonal":
        raise root.error(f"the map is {quoted(orientation)}; only orthogonal maps can be played.")
    size = None if root.flag("infinite") else _size(root, least=1)
    tile_size = root.whole("tilewidth", least=1), root.whole("tileheight", least=1)
    leaves = list(_leaves(root, Look(), reading, depth=0))
    layers = _Layers(reading, root).read(leaves)
    order = root.choice("renderorder", *RENDER_ORDERS)
    return TiledMap(root, size, tile_size, order, root.colour("backgroundcolor"), layers)


def _size(node: Node, least: int = 0, default: Node | None = None) -> tuple[int, int]:
    sized = default if default and not node.has("width") else node
    width, height = sized.whole("width", least=least), sized.whole("height", least=least)
    if max(width, height) > MAX_SIDE:
        raise sized.beyond_limit(TOO_LARGE)
    return width, height


def _leaves(group: Node, look: Look, reading: Reading, depth: int) -> Iterator[Layer]:
    """The layers that count, each with what its groups add to it."""
    if depth > MAX_GROUP_DEPTH:
        raise group.beyond_limit(f"groups are nested deeper than the limit of {MAX_GROUP_DEPTH}.")
    for node in group.children("layers"):
        with reading.carrying_on():
            own = _look(node, look, reading)
            if node.choice("type", *LAYER_TYPES) == "group":
                yield from _leaves(node, own, reading, depth + 1) if own.visible else ()
                continue
            is_walls = names_walls(node.text("name"))
            if own.visible or is_walls:
                yield Layer(node, own, is_walls)


def _look(node: Node, outer: Look, reading: Reading) -> Look:
    # Image layers once kept their offset in x and y.
    is_old = node.text("type") == "imagelayer" and not (node.has("offsetx") or node.has("offsety"))
    x, y = (node.number(key, 0) for key in (("x", "y") if is_old else ("offsetx", "offsety")))
    tint = node.colour("tintcolor") or WHITE
    red, green, blue, alpha = (round(a * b / 255) for a, b in zip(tint, outer.tint, strict=True))
    return Look(
        offset=(outer.offset[0] + x, outer.offset[1] + y),
        opacity=outer.opacity * node.fraction("opacity"),
        tint=(red, green, blue, alpha),
        visible=node.flag("visible", True),
        mode=_blend_mode(node, reading) or outer.mode,
        is_overhead=outer.is_overhead or names_overhead(node.text("name")),
    )


def _blend_mode(layer: Node, reading: Reading) -> str | None:
    """None for a layer that is drawn in the usual way."""
    mode = layer.text("mode")
    if mode in blending.MODES:
        return mode
    if mode not in ("", blending.NORMAL):
        reading.warn(layer, f"the blend mode {quoted(mode)} is unknown, so it is drawn as normal.")
    return None


class _Layers:
    def __init__(self, reading: Reading, root: Node) -> None:
        self._reading, self._root = reading, root
        self._pictures = Pictures(reading)
        tilesets = Tilesets(reading, self._pictures)
        self._palette = tilesets.palette(root.children("tilesets"))
        self._objects = Objects(reading, tilesets, self._palette)
        self._tiles_left = MAX_TILES

    def read(self, leaves: list[Layer]) -> list[Layer]:
        blocks = [self._blocks(leaf.node) for leaf in leaves]
        sizes = (block.box.size for of_layer in blocks for block in of_layer)
        if sum(width * height for width, height in sizes) > MAX_CELLS:
            cause = f"unpacked, its layers are larger than the limit of {MAX_BYTES >> 20} MB."
            raise self._root.beyond_limit(cause)
        layers = []
        for leaf, its_blocks in zip(leaves, blocks, strict=True):
            with self._reading.carrying_on():
                layers.append(self._layer(leaf, its_blocks))
        return layers

    def _blocks(self, layer: Node) -> list[Block]:
        if layer.text("type", "tilelayer") != "tilelayer":
            return []
        with self._reading.carrying_on():
            element = layer.fields.get("data")
            data = element if isinstance(element, Node) else layer  # JSON has no such element
            x, y = layer.whole("x", 0), layer.whole("y", 0)
            if data.has("chunks"):
                return [
                    Block(chunk, data, _chunk_box(chunk).moved(x, y))
                    for chunk in data.children("chunks")
                ]
            if not (self._root.flag("infinite") and tile_data.is_blank(data)):
                return [Block(data, data, Box(0, 0, *_size(layer, default=self._root)).moved(x, y))]
        return []

    def _layer(self, leaf: Layer, blocks: list[Block]) -> Layer:
        node = leaf.node
        common = node, leaf.look, leaf.is_walls
        if node.text("type") == "imagelayer":
            repeats = node.flag("repeatx"), node.flag("repeaty")
            return ImageLayer(*common, self._pictures.of(node), repeats)
        if node.text("type") == "objectgroup":
            objects = []
            for entry in node.children("objects"):
                with self._reading.carrying_on():
                    objects.append(self._objects.read(entry))
            top_down = node.choice("draworder", "topdown", "index") == "topdown"
            return ObjectLayer(*common, list(filter(None, objects)), top_down)
        patches = [
            Patch(data, box, tile_data.decode(data, format_node, box.size))
            for data, format_node, box in blocks
            if not box.is_empty
        ]
        return TileLayer(*common, patches, self._tiles(node, patches))

    def _tiles(self, layer: Node, patches: list[Patch]) -> dict[int, Tile]:
        tiles: dict[int, Tile] = {}
        seen: set[int] = set()
        for patch in patches:
            fresh = set(patch.gids) - seen
            seen |= fresh
            self._tiles_left -= len(fresh)
            if self._tiles_left < 0:
                raise layer.beyond_limit(f"it uses more than the limit of {MAX_TILES:,} tiles.")
            for gid in sorted(fresh):
                try:
                    if tile := self._palette.tile(gid):
                        tiles[gid] = tile
                except UnknownTileError as error:
                    index = patch.gids.index(gid)
                    y, x = divmod(index, patch.box.size[0])
                    cell = f"cell ({patch.box.left + x}, {patch.box.top + y})"
                    cause = f"{error}, which layer {quoted(layer.text('name'))} uses at {cell}."
                    self._reading.report(tile_data.sentence_at(patch.node, index, cause))
        return tiles


def _chunk_box(chunk: Node) -> Box:
    return Box(0, 0, *_size(chunk)).moved(chunk.whole("x"), chunk.whole("y"))
