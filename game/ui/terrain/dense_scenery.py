"""Forest, crags, walls, tall grass and drifts: painted into the ground, they cost nothing a frame.

Each tree or rock is as tall as the mass behind it allows, so none hides a cell that can be entered.
"""

from collections.abc import Iterator

from PIL import Image, ImageChops, ImageDraw

from game.engine.records import Cell
from game.ui.graphics.geometry import cell_hash
from game.ui.graphics.sprites import rgb
from game.ui.terrain.chunk_painter import SIZE, ChunkPainter
from game.ui.terrain.land import MASSES, cells_of
from game.ui.terrain.sizes import MASS_VARIANTS, PERIOD, TILE

CLUMPS = {  # where each stands, from the cell's foot
    "tall_grass": ((-8, -20), (8, -16), (0, -10), (-9, -3), (8, 0)),
    "snowdrift": ((-3, -14), (3, -1)),
}
GLOOM = ((204, 207, 219), (148, 153, 178), (117, 122, 153))  # by depth in a mass


def raise_masses(painter: ChunkPainter) -> Iterator[None]:
    massed = {cell for cell, ground in painter.beds.items() if ground in MASSES}
    inner = _eroded(massed)
    core = _eroded(inner)
    if massed - inner:
        _cast_shadows(painter, massed - inner)
    for cell in cells_of(painter.chunk, margin=2):
        ground, (x, y) = painter.beds[cell], cell
        if x % PERIOD == 0:
            yield
        if ground in CLUMPS:
            for index, (dx, dy) in enumerate(CLUMPS[ground]):
                roll = cell_hash(x, y, 11 + index)
                clump = painter.biome.image(f"{ground}_{roll % 3}")
                painter.stand(clump, cell, (dx + (roll >> 4) % 5 - 2, dy + (roll >> 8) % 5 - 2))
        elif ground == "wall" and painter.land.wears_game_art(cell):
            painter.stand(painter.biome.image(painter.land.wall_piece(cell)), cell, (0, 0))
        elif cell in massed and (cell in inner or not painter.land.is_lone_tree(cell)):
            west, east = ({(x + dx, y), (x + dx, y - 1)} <= massed for dx in (-1, 1))
            size = 2 if (x, y - 1) in inner else int((x, y - 1) in massed and (west or east))
            depth = (cell in inner) + (cell in core)
            if not (size == 2 and depth and (x + y) % 2):  # else its neighbours cover it
                _raise(painter, cell, size, depth, shift=(east - west) * (2 + 4 * size))


def _raise(painter: ChunkPainter, cell: Cell, size: int, depth: int, shift: int) -> None:
    """The heart of a mass is dim and uneven, which leaves the eye to the open ground."""
    (x, y), roll = cell, cell_hash(*cell, 12)
    grove = cell_hash((x + (roll >> 8) % 4) // 4, (y + (roll >> 12) % 4) // 3, 13)
    variant = grove % (MASS_VARIANTS // 2) * 2 + roll % 2
    sprite = painter.biome.image(f"{painter.beds[cell]}_{size}_{variant}")
    if depth:
        gloom = GLOOM[depth - 1 + (depth == 2) * (roll >> 16 & 1)]
        sprite = ImageChops.multiply(sprite, Image.new("RGBA", sprite.size, gloom))
    slack = (2, 6, 10)[depth]
    painter.stand(
        sprite,
        cell,
        ((roll >> 18) % (2 * slack + 1) - slack + shift, (roll >> 24) % (2 * slack) - 1),
    )


def _cast_shadows(painter: ChunkPainter, cells: set[Cell]) -> None:
    shadows = Image.new("RGBA", SIZE)
    pen = ImageDraw.Draw(shadows)
    for x, y in map(painter.corner, cells):
        pen.ellipse((x - 1, y + 14, x + TILE + 9, y + TILE + 6), (*rgb("ink"), 90))
    painter.upper.alpha_composite(shadows)


def _eroded(cells: set[Cell]) -> set[Cell]:
    """Those with all eight neighbours among them."""
    rows = {(x, y) for x, y in cells if (x - 1, y) in cells and (x + 1, y) in cells}
    return {(x, y) for x, y in rows if (x, y - 1) in rows and (x, y + 1) in rows}
