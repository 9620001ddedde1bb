"""Draws a set of cells as one shape on the floor, with one outline (rule J3).

A shape is put together from tiles, one for each cell. A tile depends only on the look and on which
of the cell's neighbours are in the shape, so a few small pictures serve for every area.
"""

from collections.abc import Iterable, Set
from functools import cache, lru_cache, partial
from typing import Literal, NamedTuple

from PIL import Image, ImageChops, ImageDraw

from game.engine.grid import around
from game.engine.records import Cell
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas, cached_paint
from game.ui.graphics.sprites import rgb
from game.ui.terrain.sizes import TILE

Ink = tuple[str, int]  # This is a colour and its alpha.
Pattern = Literal["none", "diagonals", "dots", "crosses", "dashes"]
Part = Literal["whole", "under_figure", "outline", "inner_outline"]
FILLED: tuple[Part, ...] = ("whole", "under_figure")

CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
PHASES = 3  # Diagonals and dashes repeat every six pixels, and so every three cells.
BORDER = 8  # A tile is drawn with this much of its neighbours, and then cut out.
CUT = 2  # This many pixels are cut off each outer corner.
JOINT = 11  # Where two cells touch only at a corner, a diamond of this radius joins them.
GLOW = (190, 110, 60, 25)  # The glow has these alphas, from the outline inwards.


class AreaLook(NamedTuple):
    """Each look differs from the others in its pattern or its line, and not only in colour."""

    outline: Ink
    fill: Ink
    pattern: Pattern = "none"
    marks: Ink = ("void", 0)
    is_dashed: bool = False
    glow: str = ""
    has_keyline: bool = True


class Patch(NamedTuple):
    """Says how a shape lies on one cell. A cell outside it may still have a part of a joint."""

    neighbours: tuple[bool, ...]  # This says which of them are in the shape.
    is_inside: bool = True
    joints: tuple[Cell, ...] = ()  # Each is the way from the cell's middle to a joined corner.


NEXT = AreaLook(("skin3", 255), ("blood1", 172), "diagonals", ("blood4", 215), glow="blood3")
LATER = AreaLook(("bone1", 255), ("dusk1", 152), "dots", ("dusk3", 255), is_dashed=True)
OWN = AreaLook(("water4", 255), ("water1", 140), "crosses", ("water4", 220), glow="water3")
FADED = AreaLook(("skin3", 110), ("blood1", 40), "diagonals", ("blood4", 50), has_keyline=False)
FADED_LATER = AreaLook(("bone1", 150), ("dusk1", 50), is_dashed=True, has_keyline=False)
STRUCK = AreaLook(("spirit2", 230), ("spirit0", 60))  # The hero's blow would strike these.
LAID = AreaLook(("spirit1", 255), ("spirit0", 0), is_dashed=True)
REACTING = AreaLook(("gold4", 230), ("void", 110), is_dashed=True)
AIMS = AreaLook(("gold3", 220), ("gold2", 34), has_keyline=False)
SIGHT = AreaLook(("gold4", 190), ("gold4", 40), is_dashed=True, has_keyline=False)
REACH = AreaLook(("blood4", 190), ("blood2", 56), has_keyline=False)


class Area(NamedTuple):
    """Cells that belong together. An announced one falls after `turns` of the hero's actions."""

    cells: tuple[Cell, ...]
    look: AreaLook
    turns: int = 0
    maker: int | None = None


def announced(cells: tuple[Cell, ...], turns: int, maker: int | None) -> Area:
    return Area(cells, NEXT if turns <= 1 else LATER, turns, maker)


def paint_announced(canvas: Canvas, areas: Iterable[Area], figures: Set[Cell]) -> None:
    """Where areas overlap, the sooner fills the cell, and the later keeps only its outline."""
    in_order = tuple(sorted(areas, key=lambda area: (area.look is OWN, area.turns)))
    if in_order:
        _paint_in_order(canvas, in_order, frozenset(figures))


@cached_paint
def _paint_in_order(canvas: Canvas, areas: tuple[Area, ...], figures: frozenset[Cell]) -> None:
    filled: dict[Cell, AreaLook] = {}
    for area in areas:
        for cell, patch in _joined_shape_of(area.cells):
            if not patch.is_inside:
                _paint_tile(canvas, area.look, cell, patch, "whole")
                continue
            part: Part = "under_figure" if cell in figures else "whole"
            if cell in filled:
                part = "outline" if filled[cell] is area.look else "inner_outline"
            if cell not in filled or not all(patch.neighbours):
                _paint_tile(canvas, area.look, cell, patch, part)
            filled.setdefault(cell, area.look)


@cached_paint
def paint_area(canvas: Canvas, cells: tuple[Cell, ...], look: AreaLook) -> None:
    inside = set(cells)
    for cell in dict.fromkeys(cells):
        _paint_tile(canvas, look, cell, Patch(_neighbours_in(inside, cell)), "whole")


def _neighbours_in(shape: Set[Cell], cell: Cell) -> tuple[bool, ...]:
    return tuple(other in shape for other in around(cell))


@lru_cache(maxsize=64)
def _joined_shape_of(cells: tuple[Cell, ...]) -> list[tuple[Cell, Patch]]:
    """List each cell that the shape lies on. Its joints make a diagonal line read as one."""
    inside, patches = set(cells), []
    for cell in sorted(inside.union(*map(around, inside))):
        joints = tuple(way for way in CORNERS if _is_joint(inside, cell, way))
        if cell in inside or joints:
            patches.append((cell, Patch(_neighbours_in(inside, cell), cell in inside, joints)))
    return patches


def _is_joint(shape: Set[Cell], cell: Cell, corner: Cell) -> bool:
    """Return whether just two of the four cells at a corner are in the shape, and are opposite."""
    (x, y), (dx, dy) = cell, corner
    one, other = {(x, y), (x + dx, y + dy)}, {(x + dx, y), (x, y + dy)}
    return (one | other) & shape in (one, other)


def _paint_tile(canvas: Canvas, look: AreaLook, cell: Cell, patch: Patch, part: Part) -> None:
    canvas.sprite(_tile(look, cell, patch, part), (cell[0] * TILE, cell[1] * TILE), 1)


def rim_tile(shape: Set[Cell], cell: Cell, look: AreaLook) -> Picture | None:
    """Return a cell's tile of a shape that is too large to paint whole, if it is on the rim."""
    neighbours = _neighbours_in(shape, cell)
    return None if all(neighbours) else _tile(look, cell, Patch(neighbours), "whole")


def _tile(look: AreaLook, cell: Cell, patch: Patch, part: Part) -> Picture:
    phase = sum(cell) % PHASES if look.is_dashed or look.pattern == "diagonals" else 0
    key = look, patch, phase, part
    return Picture(key, partial(_draw_tile, *key))


def _draw_tile(look: AreaLook, patch: Patch, phase: int, part: Part) -> Image.Image:
    tile, depths = Image.new("RGBA", (TILE, TILE)), _depths(patch)

    def lay(ink: Ink, mask: Image.Image) -> None:
        layer = Image.new("RGBA", tile.size)
        layer.paste((*rgb(ink[0]), ink[1]), mask=mask)
        tile.alpha_composite(layer)

    def ring(depth: int) -> Image.Image:
        return ImageChops.subtract(depths[depth], depths[depth + 1])

    if part in FILLED:
        colour, alpha = look.marks
        lay(look.fill, depths[1])
        if part == "under_figure":
            alpha = alpha * 2 // 3
        lay((colour, alpha), ImageChops.darker(depths[2], _pattern(look.pattern, phase)))
        for depth, strength in enumerate(GLOW if look.glow else (), 2):
            lay((look.glow, strength), ring(depth))
    edge = 3 if part == "inner_outline" else 0
    line = ring(edge + 1)
    if look.has_keyline:
        lay(("void", 140), line)
        if part in FILLED:
            lay(("void", 200), ring(edge))
    lay(
        look.outline, ImageChops.darker(line, _pattern("dashes", phase)) if look.is_dashed else line
    )
    return tile


@cache
def _depths(patch: Patch) -> list[Image.Image]:
    """Return masks of a cell's part of the shape. Each lies one pixel farther in than the last."""
    mask = Image.new("L", (TILE + 2 * BORDER,) * 2, 255)
    pen = ImageDraw.Draw(mask)
    ways = zip((*around((0, 0)), (0, 0)), (*patch.neighbours, patch.is_inside), strict=True)
    outside = {way for way, is_inside in ways if not is_inside}
    for dx, dy in outside:
        x, y = BORDER + dx * TILE, BORDER + dy * TILE
        pen.rectangle((x, y, x + TILE - 1, y + TILE - 1), 0)
    for dx, dy in CORNERS:
        x, y = (BORDER if way < 0 else BORDER + TILE - 1 for way in (dx, dy))
        if (dx, dy) in patch.joints:
            for east, south in CORNERS:  # Each quarter starts at its own pixel of the corner.
                at_x, at_y = x + (dx + east) // 2, y + (dy + south) // 2
                tips = (at_x + east * JOINT, at_y), (at_x, at_y + south * JOINT)
                pen.polygon(((at_x, at_y), *tips), 255)
        elif {(dx, 0), (0, dy)} <= outside:
            pen.polygon(((x, y), (x - dx * (CUT - 1), y), (x, y - dy * (CUT - 1))), 0)
    depths = []
    for _ in range(len(GLOW) + 3):
        depths.append(mask.crop((BORDER, BORDER, BORDER + TILE, BORDER + TILE)))
        before = mask
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            mask = ImageChops.darker(mask, ImageChops.offset(before, dx, dy))
    return depths


@cache
def _pattern(pattern: Pattern, phase: int) -> Image.Image:
    def is_marked(x: int, y: int) -> bool:
        along = (x + y + phase * TILE) % (2 * PHASES)
        match pattern:
            case "diagonals":
                return along == 0
            case "dashes":
                return along < 4
            case "dots":
                return (x % 8, y % 8) in ((2, 2), (6, 6))
            case "crosses":
                return abs(x % 16 - 8) + abs(y % 16 - 8) <= 2 and 8 in (x % 16, y % 16)
        return False

    levels = bytes(255 if is_marked(x, y) else 0 for y in range(TILE) for x in range(TILE))
    return Image.frombytes("L", (TILE, TILE), levels)
