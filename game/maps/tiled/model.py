"""A Tiled map with its references followed and its groups unfolded."""

import math
from array import array
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from PIL.Image import Image

from game.maps.tiled.blending import NORMAL
from game.maps.tiled.nodes import Colour, Node

FLIPPED_ACROSS, FLIPPED_DOWN, FLIPPED_DIAGONALLY = 1 << 31, 1 << 30, 1 << 29
TILE_BITS = (1 << 28) - 1  # the fourth flag turns hexagons, and is only cleared
WHITE = (255, 255, 255, 255)
SHAPES_WITH_AREA = ("rectangle", "ellipse", "capsule", "polygon")

Point = tuple[float, float]


class Box(NamedTuple):
    """Right and bottom lie just outside, as in Pillow."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def size(self) -> tuple[int, int]:
        return self.right - self.left, self.bottom - self.top

    @property
    def is_empty(self) -> bool:
        return self.right <= self.left or self.bottom <= self.top

    def moved(self, dx: int, dy: int) -> "Box":
        return Box(self.left + dx, self.top + dy, self.right + dx, self.bottom + dy)

    def within(self, other: "Box") -> "Box":
        return Box(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def joined(self, other: "Box") -> "Box":
        return Box(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))


class Frame(NamedTuple):
    tile_id: int
    milliseconds: int


@dataclass(frozen=True, slots=True)
class TileNotes:
    """What a tileset says of one tile. Of most tiles it says nothing."""

    node: Node | None = None
    class_name: str = ""
    properties: dict[str, object] = field(default_factory=dict)
    has_collision_shape: bool = False
    frames: tuple[Frame, ...] = ()
    image: Image | None = None  # in a collection of images
    part: Box | None = None  # of that image


PLAIN = TileNotes()


@dataclass(frozen=True, eq=False)
class Tileset:
    tile_size: tuple[int, int]
    count: int  # of the tiles in its sheet; 0 for a collection of images
    sheet: Image | None
    margin: int
    spacing: int
    notes: dict[int, TileNotes]
    offset: tuple[int, int]
    anchor: Point  # where a tile object has its origin, in parts of its width and height
    fits_grid: bool
    keeps_aspect: bool

    def has(self, tile_id: int) -> bool:
        return tile_id < self.count or tile_id in self.notes


class Tile(NamedTuple):
    tileset: Tileset
    id: int
    flips: int = 0

    @property
    def notes(self) -> TileNotes:
        return self.tileset.notes.get(self.id, PLAIN)

    def source(self) -> tuple[Image, Box] | None:
        """The image and the part of it that shows this tile, unless it is missing."""
        tileset, notes = self.tileset, self.notes
        if notes.image and notes.part:
            return notes.image, notes.part
        if not tileset.sheet:
            return None
        (width, height), margin, spacing = tileset.tile_size, tileset.margin, tileset.spacing
        columns = (tileset.sheet.width - margin + spacing) // (width + spacing)
        row, column = divmod(self.id, max(columns, 1))
        left, top = margin + column * (width + spacing), margin + row * (height + spacing)
        if columns < 1 or top + height > tileset.sheet.height:
            return None
        return tileset.sheet, Box(left, top, left + width, top + height)

    @property
    def size(self) -> tuple[int, int]:
        return self.notes.part.size if self.notes.part else self.tileset.tile_size


@dataclass(frozen=True, slots=True)
class Patch:
    """A block of a tile layer: all of it, or one chunk of an infinite map."""

    node: Node
    box: Box  # in cells
    gids: "array[int]"

    def rows(self, part: Box) -> Iterator[tuple[int, "array[int]"]]:
        """Each y of a part of the block, with that part's tile numbers."""
        width, length = self.box.size[0], part.size[0]
        for y in range(part.top, part.bottom):
            start = (y - self.box.top) * width + part.left - self.box.left
            yield y, self.gids[start : start + length]


@dataclass(frozen=True, slots=True)
class MapObject:
    node: Node
    name: str
    class_name: str
    properties: dict[str, object]
    origin: Point
    extent: tuple[float, float, float, float]  # left, top, right, bottom from the origin, unturned
    rotation: float  # degrees clockwise about the origin
    shape: str  # as Tiled calls it, or "tile"
    points: tuple[Point, ...]  # of a polygon or polyline, from the origin, unturned
    tile: Tile | None
    opacity: float

    @property
    def has_area(self) -> bool:
        left, top, right, bottom = self.extent
        return self.shape in SHAPES_WITH_AREA and left != right and top != bottom

    def turned(self, x: float, y: float) -> Point:
        """Where a point, given from the origin, lies in the layer."""
        cos, sin = cos_sin(self.rotation)
        return self.origin[0] + x * cos - y * sin, self.origin[1] + x * sin + y * cos

    @property
    def centre(self) -> Point:
        left, top, right, bottom = self.extent
        return self.turned((left + right) / 2, (top + bottom) / 2)

    @property
    def corners(self) -> list[Point]:
        left, top, right, bottom = self.extent
        around = ((left, top), (right, top), (right, bottom), (left, bottom))
        return [self.turned(x, y) for x, y in self.points or around]


def cos_sin(degrees: float) -> Point:
    """Rounded, so that a quarter turn is exact and every system finds the same cell."""
    angle = math.radians(degrees % 360)
    return round(math.cos(angle), 12), round(math.sin(angle), 12)


class Look(NamedTuple):
    """What a layer adds up from itself and its groups."""

    offset: Point = (0, 0)
    opacity: float = 1
    tint: Colour = WHITE
    visible: bool = True
    mode: str = NORMAL  # how it blends with what lies under it
    is_overhead: bool = False


@dataclass(frozen=True)
class Layer:
    node: Node
    look: Look
    is_walls: bool

    def shift(self, tile_size: tuple[int, int]) -> tuple[int, int]:
        """The offset in whole cells."""
        (x, y), (width, height) = self.look.offset, tile_size
        return math.floor(x / width + 0.5), math.floor(y / height + 0.5)


@dataclass(frozen=True)
class TileLayer(Layer):
    patches: list[Patch]
    tiles: dict[int, Tile]  # by gid, for every gid in the patches but the empty ones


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
    node: Node
    size: tuple[int, int] | None  # None for an infinite map
    tile_size: tuple[int, int]
    render_order: str
    background: Colour | None
    layers: list[Layer]  # those that count, bottom first
