"""Forest, crags and tall grass, painted into the ground so that they cost nothing a frame.

Each tree or rock is as tall as the mass behind it allows, so none hides a cell that can be entered.
"""

from PIL import Image, ImageDraw

from game.engine.records import Cell
from game.ui.art import rgb
from game.ui.land.easel import SIZE, Easel
from game.ui.land.land import MASSES, Land, cells_of
from game.ui.land.scatter import MASS_VARIANTS, TILE, spot_hash

CLUMPS = ((-8, -19), (8, -17), (0, -9), (-8, 0), (8, 1))  # of tall grass, from the cell's foot


def raise_masses(easel: Easel) -> None:
    land = easel.land
    cells = [
        (cell, ground)
        for cell in cells_of(easel.chunk, margin=2)
        if (ground := easel.beds[cell]) in (*MASSES, "tall_grass")
    ]
    shadows = Image.new("RGBA", SIZE)
    pen = ImageDraw.Draw(shadows)
    for x, y in (easel.corner(cell) for cell, ground in cells if ground in MASSES):
        pen.ellipse((x - 1, y + 12, x + TILE + 9, y + TILE + 5), (*rgb("ink"), 90))
    easel.upper.alpha_composite(shadows)
    for cell, ground in cells:
        roll = spot_hash(*cell, 11)
        if ground == "tall_grass":
            for index, (dx, dy) in enumerate(CLUMPS):
                bits = roll >> index * 5
                easel.stand(f"tall_grass_{bits % 3}", cell, (dx + bits % 5 - 2, dy + bits % 2))
        elif not land.is_lone_tree(cell) and (name := mass_sprite(land, cell)):
            easel.stand(name, cell, (roll % 7 - 3, (roll >> 4) % 4 - 1))


def mass_sprite(land: Land, cell: Cell) -> str:
    """What stands on a cell of forest or crag. Nothing does where its neighbours cover it."""
    (x, y), roll = cell, spot_hash(*cell, 12)

    def massed(row: int) -> bool:
        return all(land.bed_at((x + dx, row)) in MASSES for dx in (-1, 0, 1))

    size = 0
    if land.bed_at((x, y - 1)) in MASSES:
        size = 2 if all(map(massed, (y, y - 1, y - 2))) else 1
    if size == 2 and (x + y) % 2:
        if massed(y + 1):
            return ""
        size = roll >> 20 & 1
    # Like kinds grow together.
    grove = spot_hash((x + (roll >> 8) % 3) // 5, (y + (roll >> 12) % 3) // 4, 13)
    variant = grove % (MASS_VARIANTS // 2) * 2 + roll % 2
    return f"{land.bed_at(cell)}_{size}_{variant}"
