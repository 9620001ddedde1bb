"""Reads objects, each on top of its template and its tile."""

from pathlib import Path
from typing import NamedTuple

from game.maps.tiled.model import MapObject, Point, Tile
from game.maps.tiled.nodes import Node
from game.maps.tiled.reading import Reading
from game.maps.tiled.tilesets import Palette, Tilesets, UnknownTileError, open_referred

SHAPES = ("polygon", "polyline", "point", "ellipse", "capsule", "text")
Extent = tuple[float, float, float, float]


class Described(NamedTuple):
    """What an object says of itself or takes from its template, before its tile has a say."""

    name: str = ""
    class_name: str = ""
    properties: tuple[tuple[str, object], ...] = ()
    size: Point = (0, 0)
    rotation: float = 0
    visible: bool = True
    shape: str = "rectangle"
    points: tuple[Point, ...] = ()  # of a polygon or polyline
    tile: Tile | None = None
    opacity: float = 1


class Objects:
    def __init__(self, reading: Reading, tilesets: Tilesets, palette: Palette) -> None:
        self._reading, self._tilesets, self._palette = reading, tilesets, palette
        self._templates: dict[Path, Described] = {}
        self._paths: dict[str, Path] = {}

    def read(self, node: Node) -> MapObject | None:
        """None for a hidden object."""
        template = self._template(node) if node.text("template") else Described()
        own = _describe(node, template, self._palette)
        if not own.visible:
            return None
        class_name, properties = own.class_name, dict(own.properties)
        width, height = (0, 0) if own.shape == "point" else own.size
        extent = _extent_of(own.points) if own.points else (0, 0, width, height)
        if tile := own.tile:
            class_name = class_name or tile.notes.class_name
            properties = tile.notes.properties | properties
            width, height = width or tile.size[0], height or tile.size[1]
            left, top = -width * tile.tileset.anchor[0], -height * tile.tileset.anchor[1]
            extent = (left, top, left + width, top + height)
        return MapObject(
            node=node,
            name=own.name,
            class_name=class_name,
            properties=properties,
            origin=(node.number("x", 0), node.number("y", 0)),
            extent=extent,
            rotation=own.rotation,
            shape="tile" if tile else own.shape,
            points=() if tile else own.points,
            tile=tile,
            opacity=own.opacity,
        )

    def _template(self, node: Node) -> Described:
        written = node.text("template")
        if written not in self._paths:
            self._paths[written] = self._reading.follow(node, "template")
        path = self._paths[written]
        if path not in self._templates:
            self._templates[path] = Described()  # so that a faulty one is reported only once
            root = open_referred(self._reading, node, path, "template")
            if not (model := root.child("object")):
                raise root.error("the template holds no object.")
            if model.text("template"):
                raise model.beyond_limit("a template may not use another, which could be a cycle.")
            tileset = root.child("tileset")
            palette = self._tilesets.palette([tileset] if tileset else [])
            self._templates[path] = _describe(model, Described(), palette)
        return self._templates[path]


def _describe(node: Node, base: Described, palette: Palette) -> Described:
    shape = next((shape for shape in SHAPES if node.fields.get(shape)), None)
    try:
        tile = palette.tile(gid) if (gid := node.whole("gid", 0, least=0)) else base.tile
    except UnknownTileError as error:
        raise node.error(f"{error}.") from None
    return Described(
        name=node.text("name") or base.name,
        class_name=node.class_name() or base.class_name,
        properties=(*base.properties, *node.properties().items()),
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
    if isinstance(element, Node):  # XML: "x,y x,y ..."
        pairs = (pair.partition(",") for pair in element.text("points").split())
        corners = (Node({"x": x, "y": y}, node.document, element.mark) for x, _, y in pairs)
        points = [(corner.number("x"), corner.number("y")) for corner in corners]
    else:
        points = [(corner.number("x"), corner.number("y")) for corner in node.children(shape)]
    return tuple(points or [(0, 0)])


def _extent_of(points: tuple[Point, ...]) -> Extent:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)
