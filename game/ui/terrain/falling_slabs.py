"""The slabs into which a band of the collapse breaks, one to a cell, and the cracks between them.

Both come from the same crooked outlines, so the land parts where it was seen to crack.
"""

from functools import cache
from itertools import product

from PIL import Image, ImageChops, ImageDraw

from game.engine.grid import square
from game.engine.records import Cell
from game.ui.graphics.geometry import cell_hash
from game.ui.graphics.sprites import rgb
from game.ui.terrain.biome import Biome
from game.ui.terrain.sizes import TILE

REPEAT = 5  # The outlines repeat after this many cells.
CORNER_SLACK, EDGE_SLACK = 9, 3  # A point strays this many pixels from where a square has it.
REACH = CORNER_SLACK + EDGE_SLACK  # A slab reaches this far beyond its cell.
SIDE, THICKNESS = TILE + 2 * REACH, 18
Pixel = tuple[int, int]

# Each stage has the share of the seams that are open, their width, and the light from below.
STAGES = ((45, 1, ""), (66, 2, ""), (78, 3, "gold1"), (84, 4, "blood3"))
SHADES = (("earth0", 40), ("earth0", 55), ("blood0", 65), ("blood1", 85))


def phase_of(cell: Cell) -> Cell:
    return cell[0] % REPEAT, cell[1] % REPEAT


def _strayed(at: tuple[float, float], cell: Cell, salt: int, slack: int) -> Pixel:
    roll, span = cell_hash(*phase_of(cell), salt), 2 * slack + 1
    return round(at[0]) + roll % span - slack, round(at[1]) + (roll >> 8) % span - slack


def _seam(corner: Cell, down: bool) -> list[Pixel]:
    """List the points of the seam that runs east or south from a corner of the grid."""
    ends = corner, (corner[0] + (not down), corner[1] + down)
    (x, y), (to_x, to_y) = (
        _strayed((end[0] * TILE, end[1] * TILE), end, 40, CORNER_SLACK) for end in ends
    )
    thirds = [(x + (to_x - x) * part / 3, y + (to_y - y) * part / 3) for part in (1, 2)]
    bends = [_strayed(at, corner, 41 + 2 * n + down, EDGE_SLACK) for n, at in enumerate(thirds)]
    return [(x, y), *bends, (to_x, to_y)]


def _moved(points: list[Pixel], cell: Cell, by: int = 0) -> list[Pixel]:
    return [(x - cell[0] * TILE + by, y - cell[1] * TILE + by) for x, y in points]


def crack_tile(phase: Cell, stage: int, has_cracks: bool) -> Image.Image:
    """Draw one cell of an announced band. A cell under trees or rocks is only shaded."""
    (share, width, light), (shade, alpha) = STAGES[stage], SHADES[stage]
    tile = Image.new("RGBA", (TILE, TILE), (*rgb(shade), alpha))
    corners = square(phase, 1)
    seams = [
        _moved(_seam(corner, down), phase)
        for corner, down in product(corners, (False, True))
        if has_cracks and cell_hash(*phase_of(corner), 50 + down) % 100 < share
    ]
    strokes = [(("bone2", 90), width, 1), (("void", 235), width, 0)]
    pen = ImageDraw.Draw(tile)
    for (colour, alpha), thick, drop in strokes + ([((light, 255), 1, 0)] if light else []):
        for seam in seams:
            pen.line([(x, y + drop) for x, y in seam], (*rgb(colour), alpha), thick)
    return tile


@cache
def _shapes(phase: Cell) -> tuple[Image.Image, Image.Image, Image.Image]:
    """Return the masks of a slab's top, of that top's broken edge, and of the rock beneath it."""
    x, y = phase
    north, east = _seam(phase, False), _seam((x + 1, y), True)
    south, west = _seam((x, y + 1), False), _seam(phase, True)
    outline = _moved([*north, *east, *south[::-1], *west[::-1]], phase, REACH)
    top, edge, rock = (Image.new("L", (SIDE, SIDE + THICKNESS)) for _ in range(3))
    ImageDraw.Draw(top).polygon(outline, 255)
    ImageDraw.Draw(edge).polygon(outline, outline=230)
    for depth in range(THICKNESS):
        narrow, middle = 1 - (depth / THICKNESS) ** 2 * 0.7, SIDE / 2
        layer = [(middle + (x - middle) * narrow, y + depth) for x, y in outline]
        ImageDraw.Draw(rock).polygon(layer, 255)
    return top, edge, ImageChops.subtract(rock, top)


def rock_face(biome: Biome) -> Image.Image:
    """Return what the underside of every slab is cut from."""
    return biome.image("sheet_face").crop((0, 0, SIDE, SIDE + THICKNESS))


def slab_picture(ground: Image.Image, face: Image.Image, cell: Cell) -> Image.Image:
    """Cut a cell's slab out of the `ground` round it, which is as large as the `face`."""
    top, edge, rock = _shapes(phase_of(cell))
    slab = Image.new("RGBA", face.size)
    slab.paste(face, mask=rock)
    slab.paste(ground.convert("RGB"), mask=top)
    slab.paste((*rgb("ink"), 255), mask=edge)
    return slab
