"""Reads objects. What an object does not say itself, it takes from its template and its tile."""

from pathlib import Path

from game.maps.tiled.context import LoadContext
from game.maps.tiled.model import MapObject, Point
from game.maps.tiled.nodes import Node
from game.maps.tiled.tilesets import GidTable, TilesetReader, UnknownTileError

SHAPES = ("polygon", "polyline", "point", "ellipse", "capsule", "text")


class ObjectReader:
    """Reads the objects of one map, and each of their templates only once."""

    def __init__(self, context: LoadContext, tilesets: TilesetReader, gids: GidTable) -> None:
        self._context, self._tilesets, self._gids = context, tilesets, gids
        self._templates: dict[Path, MapObject] = {}
        self._paths: dict[str, Path] = {}

    def read(self, node: Node) -> MapObject | None:
        """Return None for a hidden object."""
        template = self._template(node) if node.text("template") else MapObject(node, {})
        obj = _inherit(node, template, self._gids)
        if not obj.visible:
            return None
        width, height = (0, 0) if obj.shape == "point" else obj.size
        obj = obj._replace(origin=_point(node, default=0), size=(width, height))
        if not (tile := obj.tile):
            return obj
        return obj._replace(
            class_name=obj.class_name or tile.info.class_name,
            properties=tile.info.properties | obj.properties,
            size=(width or tile.size[0], height or tile.size[1]),
            shape="tile",
            points=(),
        )

    def _template(self, node: Node) -> MapObject:
        written = node.text("template")
        if written not in self._paths:
            self._paths[written] = self._context.resolve(node, "template")
        path = self._paths[written]
        if path not in self._templates:
            # A bad template stays blank, so that it is reported only once.
            self._templates[path] = blank = MapObject(node, {})
            root = self._context.open_referenced(node, path, "template")
            if not (entry := root.child("object")):
                raise root.error("the template holds no object.")
            if entry.text("template"):
                raise entry.limit_error("a template may not use another, which could be a cycle.")
            tileset = root.child("tileset")
            gids = self._tilesets.read_all([tileset] if tileset else [])
            self._templates[path] = _inherit(entry, blank, gids)
        return self._templates[path]


def _inherit(node: Node, base: MapObject, gids: GidTable) -> MapObject:
    shape = next((shape for shape in SHAPES if node.fields.get(shape)), None)
    try:
        tile = gids.tile(gid) if (gid := node.integer("gid", 0, least=0)) else base.tile
    except UnknownTileError as error:
        raise node.error(f"{error}.") from None
    return MapObject(
        node=node,
        name=node.text("name") or base.name,
        class_name=node.class_name() or base.class_name,
        properties=base.properties | node.properties(),
        size=(node.number("width", base.size[0]), node.number("height", base.size[1])),
        rotation=node.number("rotation", base.rotation),
        visible=node.flag("visible", base.visible),
        shape=shape or base.shape,
        points=_points(node, shape) if shape else base.points,
        tile=tile,
        opacity=node.fraction("opacity", base.opacity),
    )


def _points(node: Node, shape: str) -> tuple[Point, ...]:
    if shape not in ("polygon", "polyline"):
        return ()
    element = node.fields[shape]
    if isinstance(element, Node):  # XML writes the points as one text: "x,y x,y".
        pairs = (pair.partition(",") for pair in element.text("points").split())
        points = [_point(Node({"x": x, "y": y}, node.document, element.mark)) for x, _, y in pairs]
    else:
        points = [_point(corner) for corner in node.children(shape)]
    return tuple(points or [(0, 0)])


def _point(node: Node, default: float | None = None) -> Point:
    return node.number("x", default), node.number("y", default)
