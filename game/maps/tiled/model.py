"""Describes a Tiled map once its tilesets and templates are read and its groups are taken apart."""

import math
from array import array
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from PIL.Image import Image

from game.engine.records import Cell
from game.maps.tiled.blending import NORMAL
from game.maps.tiled.nodes import Colour, Node

# The top four bits of a gid are flags. The fourth turns hexagons, so it is ignored.
FLIPPED_HORIZONTALLY, FLIPPED_VERTICALLY, FLIPPED_DIAGONALLY = 1 << 31, 1 << 30, 1 << 29
TILE_BITS = (1 << 28) - 1
WHITE = (255, 255, 255, 255)
SHAPES_WITH_AREA = ("rectangle", "ellipse", "capsule", "polygon")

Point = tuple[float, float]
Size = tuple[int, int]


class Box(NamedTuple):
    """A box is a rectangle of cells or pixels. As in Pillow, right and bottom lie just outside."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def around(cls, points: list[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return Box(math.floor(min(xs)), math.floor(min(ys)), math.ceil(max(xs)), math.ceil(max(ys)))

    @property
    def size(self) -> Size:
        return self.right - self.left, self.bottom - self.top

    @property
    def is_empty(self) -> bool:
        return self.right <= self.left or self.bottom <= self.top

    def moved(self, dx: int, dy: int) -> "Box":
        return Box(self.left + dx, self.top + dy, self.right + dx, self.bottom + dy)

    def intersection(self, other: "Box") -> "Box":
        return Box(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def union(self, other: "Box") -> "Box":
        return Box(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))


def cos_sin(degrees: float) -> Point:
    """Round both values, so that a quarter turn is exact and every system finds the same cell."""
    angle = math.radians(degrees % 360)
    return round(math.cos(angle), 12), round(math.sin(angle), 12)


def rotated(offset: Point, origin: Point, degrees: float) -> Point:
    """Return where an offset from the origin ends up, after a clockwise turn about the origin."""
    (x, y), (cos, sin) = offset, cos_sin(degrees)
    return origin[0] + x * cos - y * sin, origin[1] + x * sin + y * cos


class Frame(NamedTuple):
    tile_id: int
    milliseconds: int


@dataclass(frozen=True, slots=True)
class TileInfo:
    """Holds what a tileset says about one tile. About most tiles it says nothing."""

    node: Node | None = None
    class_name: str = ""
    properties: dict[str, object] = field(default_factory=dict)
    has_collision_shape: bool = False
    frames: tuple[Frame, ...] = ()
    image: Image | None = None  # A tile has its own image if the tileset is a collection of images.
    image_part: Box | None = None


NO_INFO = TileInfo()


@dataclass(frozen=True, eq=False)
class Tileset:
    """Holds tiles, which are cut from one sheet or each have an image of their own."""

    tile_size: Size
    count: int  # It counts the tiles in the sheet, so it is 0 for a collection of images.
    sheet: Image | None
    margin: int
    spacing: int
    info: dict[int, TileInfo]
    offset: tuple[int, int]
    anchor: Point  # A tile object has its origin at these fractions of its width and height.
    fits_grid: bool
    keeps_aspect: bool


class Tile(NamedTuple):
    """Names one tile of a tileset, and how it is flipped."""

    tileset: Tileset
    id: int
    flips: int = 0

    @property
    def info(self) -> TileInfo:
        return self.tileset.info.get(self.id, NO_INFO)

    @property
    def size(self) -> Size:
        return self.info.image_part.size if self.info.image_part else self.tileset.tile_size

    def source(self) -> tuple[Image, Box] | None:
        """Return the image and the part of it that shows this tile, or None if it is missing."""
        tileset, info = self.tileset, self.info
        if info.image and info.image_part:
            return info.image, info.image_part
        if not tileset.sheet:
            return None
        (width, height), margin, spacing = tileset.tile_size, tileset.margin, tileset.spacing
        columns = (tileset.sheet.width - margin + spacing) // (width + spacing)
        row, column = divmod(self.id, max(columns, 1))
        left, top = margin + column * (width + spacing), margin + row * (height + spacing)
        if columns < 1 or top + height > tileset.sheet.height:
            return None
        return tileset.sheet, Box(left, top, left + width, top + height)


@dataclass(frozen=True, slots=True)
class Chunk:
    """Holds the gids of a box of cells. A layer is one chunk, unless the map is infinite."""

    node: Node
    box: Box
    gids: "array[int]"

    def rows(self, part: Box) -> Iterator[tuple[int, "array[int]"]]:
        """Yield the y and the gids of each row in a part of the chunk."""
        width, length = self.box.size[0], part.size[0]
        for y in range(part.top, part.bottom):
            start = (y - self.box.top) * width + part.left - self.box.left
            yield y, self.gids[start : start + length]


class MapObject(NamedTuple):
    """Describes a shape, a text or a tile on an object layer, in pixels."""

    node: Node
    properties: dict[str, object]
    name: str = ""
    class_name: str = ""
    origin: Point = (0, 0)
    size: Point = (0, 0)
    rotation: float = 0  # It is in degrees, clockwise about the origin.
    shape: str = "rectangle"  # It is Tiled's word for the shape, or "tile".
    points: tuple[Point, ...] = ()  # A polygon or a polyline has these offsets from the origin.
    tile: Tile | None = None
    visible: bool = True
    opacity: float = 1

    @property
    def extent(self) -> tuple[float, float, float, float]:
        """Return left, top, right and bottom as offsets from the origin, before any rotation."""
        if self.points:
            xs, ys = zip(*self.points, strict=True)
            return min(xs), min(ys), max(xs), max(ys)
        (width, height), (x, y) = self.size, self.tile.tileset.anchor if self.tile else (0, 0)
        left, top = -width * x, -height * y
        return left, top, left + width, top + height

    @property
    def has_area(self) -> bool:
        left, top, right, bottom = self.extent
        return self.shape in SHAPES_WITH_AREA and left != right and top != bottom

    def in_layer(self, offset: Point) -> Point:
        return rotated(offset, self.origin, self.rotation)

    @property
    def centre(self) -> Point:
        left, top, right, bottom = self.extent
        return self.in_layer(((left + right) / 2, (top + bottom) / 2))

    @property
    def corners(self) -> list[Point]:
        left, top, right, bottom = self.extent
        rectangle = ((left, top), (right, top), (right, bottom), (left, bottom))
        return [self.in_layer(offset) for offset in self.points or rectangle]

    def cell(self, tile_size: Size) -> Cell:
        x, y = self.centre
        return math.floor(x / tile_size[0]), math.floor(y / tile_size[1])


class LayerStyle(NamedTuple):
    """Says how a layer is drawn. It includes all that the layer inherits from its groups."""

    offset: Point = (0, 0)
    opacity: float = 1
    tint: Colour = WHITE
    visible: bool = True
    blend_mode: str = NORMAL
    is_overhead: bool = False


@dataclass(frozen=True)
class Layer:
    """Holds what all kinds of layer share. Each subclass adds its contents."""

    node: Node
    style: LayerStyle
    is_walls: bool

    def offset_in_cells(self, tile_size: Size) -> Cell:
        (x, y), (width, height) = self.style.offset, tile_size
        return math.floor(x / width + 0.5), math.floor(y / height + 0.5)


@dataclass(frozen=True)
class TileLayer(Layer):
    chunks: list[Chunk]
    tiles: dict[int, Tile]  # It has the tile for every gid in the chunks, except the empty ones.

    def filled_part(self, chunk: Chunk) -> Box | None:
        """Return the smallest box that holds all of a chunk's tiles."""
        corners: list[Point] = []
        for y, gids in chunk.rows(chunk.box):
            filled = bytes(map(self.tiles.__contains__, gids))  # It has a 1 for each tile.
            if 1 in filled:
                corners += [(filled.find(1), y), (filled.rfind(1) + 1, y + 1)]
        return Box.around(corners).moved(chunk.box.left, 0) if corners else None


@dataclass(frozen=True)
class ObjectLayer(Layer):
    objects: list[MapObject]
    drawn_top_down: bool


@dataclass(frozen=True)
class ImageLayer(Layer):
    image: Image | None
    repeats: tuple[bool, bool]


@dataclass(frozen=True)
class TiledMap:
    """Holds a whole map as a flat list of layers."""

    node: Node
    size: Size | None  # It is None for an infinite map.
    tile_size: Size
    render_order: str
    background: Colour | None
    layers: list[Layer]  # The bottom one is first. Hidden ones are left out, unless they are walls.
