"""Paints forest, crags, walls, tall grass and drifts into the ground, so no frame draws them.

Each tree or rock is as tall as the mass behind it allows, so none hides a cell that can be entered.
"""

from collections.abc import Iterator

from PIL import Image, ImageChops, ImageDraw

from game.engine.records import Cell
from game.ui.graphics.geometry import cell_hash
from game.ui.graphics.sprites import rgb
from game.ui.terrain.chunk_painter import SIZE, ChunkPainter
from game.ui.terrain.land import cells_of
from game.ui.terrain.sizes import MASS_VARIANTS, PERIOD, TILE

# Each entry is for a cell deeper inside a forest or a crag.
GLOOM = ((204, 207, 219), (148, 153, 178), (117, 122, 153))


def raise_masses(painter: ChunkPainter) -> Iterator[None]:
    massed = {cell for cell, look in painter.bases.items() if look.form == "mass"}
    inner = _eroded(massed)
    depths = dict.fromkeys(massed, 0) | dict.fromkeys(inner, 1) | dict.fromkeys(_eroded(inner), 2)
    if massed - inner:
        _cast_shadows(painter, massed - inner)
    for cell in cells_of(painter.chunk, margin=2):
        look = painter.bases[cell]
        if cell[0] % PERIOD == 0:
            yield
        for index, (dx, dy) in enumerate(look.clumps):
            roll = cell_hash(*cell, 11 + index)
            clump = painter.biome.image(f"{look.id}_{roll % 3}")
            painter.stand(clump, cell, (dx + (roll >> 4) % 5 - 2, dy + (roll >> 8) % 5 - 2))
        if look.form == "wall" and painter.land.uses_game_art(cell):
            painter.stand(painter.biome.image(painter.land.wall_piece(cell)), cell, (0, 0))
        elif cell in massed and (cell in inner or not painter.land.is_lone_tree(cell)):
            _raise(painter, cell, depths)


def _raise(painter: ChunkPainter, cell: Cell, depths: dict[Cell, int]) -> None:
    """Stand a tree or a rock. Deep in a mass it is dim, which leaves the eye to the open ground."""
    (x, y), depth, roll = cell, depths[cell], cell_hash(*cell, 12)
    sides = [dx for dx in (-1, 1) if (x + dx, y) in depths and (x + dx, y - 1) in depths]
    if depths.get((x, y - 1)):
        size = 2
        if depth and (x + y) % 2:
            return  # Its neighbours cover this cell.
    else:
        size = 1 if (x, y - 1) in depths and sides else 0
    grove = cell_hash((x + (roll >> 8) % 4) // 4, (y + (roll >> 12) % 4) // 3, 13)
    variant = grove % (MASS_VARIANTS // 2) * 2 + roll % 2
    sprite = painter.biome.image(f"{painter.bases[cell].id}_{size}_{variant}")
    if depth:
        gloom = GLOOM[0 if depth == 1 else 1 + (roll >> 16) % 2]
        sprite = ImageChops.multiply(sprite, Image.new("RGBA", sprite.size, gloom))
    slack, lean = 2 + 4 * depth, sum(sides) * (2 + 4 * size)
    nudge = (roll >> 18) % (2 * slack + 1) - slack + lean, (roll >> 24) % (2 * slack) - 1
    painter.stand(sprite, cell, nudge)


def _cast_shadows(painter: ChunkPainter, cells: set[Cell]) -> None:
    shadows = Image.new("RGBA", SIZE)
    pen = ImageDraw.Draw(shadows)
    for x, y in map(painter.corner, cells):
        pen.ellipse((x - 1, y + 14, x + TILE + 9, y + TILE + 6), (*rgb("ink"), 90))
    painter.upper.alpha_composite(shadows)


def _eroded(cells: set[Cell]) -> set[Cell]:
    """Keep the cells whose eight neighbours are all among them."""
    rows = {(x, y) for x, y in cells if (x - 1, y) in cells and (x + 1, y) in cells}
    return {(x, y) for x, y in rows if (x, y - 1) in rows and (x, y + 1) in rows}
