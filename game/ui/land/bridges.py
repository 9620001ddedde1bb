"""Planks across a bridge's run, and rails along it."""

from PIL import Image, ImageDraw

from game.engine.grid import beside
from game.ui.art import rgb
from game.ui.land.easel import SIZE, Easel
from game.ui.land.land import GAPS, cells_of
from game.ui.land.scatter import TILE, spot_hash

SIDES = ("north", "east", "south", "west")
DROPS = ("cliff", "deep_water")


def lay_bridges(easel: Easel) -> None:
    land = easel.land
    cells = [cell for cell in cells_of(easel.chunk, margin=1) if land.ground_at(cell) == "bridge"]
    if not cells:
        return
    shadows = Image.new("RGBA", SIZE)
    for x, y in map(easel.corner, cells):
        box = (x + 4, y + 6, x + TILE + 3, y + TILE + 7)
        ImageDraw.Draw(shadows).rectangle(box, (*rgb("void"), 110))
    easel.upper.alpha_composite(shadows)
    for cell in cells:
        way = "across" if land.span_at(cell).eastward else "down"
        easel.stamp(f"deck_{way}_{spot_hash(*cell, 9) % 3}", cell)
    for cell in cells:
        for side, neighbour in zip(SIDES, beside(cell), strict=True):
            # Only a drop is railed off: from a boardwalk one may step down into the wet.
            if (ground := land.ground_at(neighbour)) in GAPS:
                easel.stamp(f"{'rail' if ground in DROPS else 'kerb'}_{side}", cell, (-8, -12))
