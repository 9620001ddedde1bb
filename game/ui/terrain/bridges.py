"""Planks across a bridge's run, and rails along it."""

from PIL import Image, ImageDraw

from game.engine.grid import around, beside
from game.engine.records import Cell
from game.ui.graphics.geometry import cell_hash
from game.ui.graphics.sprites import rgb
from game.ui.terrain.chunk_painter import SIZE, ChunkPainter
from game.ui.terrain.land import GAPS, MASSES, Land, cells_of
from game.ui.terrain.sizes import TILE

SIDES = ("north", "east", "south", "west")
DROPS = ("cliff", "deep_water")
CLOSED = (*DROPS, *MASSES, "wall", "")
LANDING = 7  # pixels by which a deck rests on the bank


def lay_bridges(painter: ChunkPainter) -> None:
    land = painter.land
    cells = [cell for cell in cells_of(painter.chunk, margin=1) if land.ground_at(cell) == "bridge"]
    if not cells:
        return
    shadows = Image.new("RGBA", SIZE)
    for x, y in map(painter.corner, cells):
        box = (x + 4, y + 6, x + TILE + 3, y + TILE + 7)
        ImageDraw.Draw(shadows).rectangle(box, (*rgb("void"), 110))
    painter.upper.alpha_composite(shadows)
    decks = {cell: _deck(land, cell) for cell in cells}
    for (x, y), deck in decks.items():
        for to_x, to_y in _ends(land, (x, y)):
            if land.ground_at((to_x, to_y)) not in (*GAPS, "bridge"):
                painter.stamp(deck, (x, y), ((to_x - x) * LANDING, (to_y - y) * LANDING))
        for to_x, to_y in _steps_across_corners(land, (x, y)):
            painter.stamp(deck, (x, y), ((to_x - x) * TILE // 2, (to_y - y) * TILE // 2))
    for cell, deck in decks.items():
        painter.stamp(deck, cell)
    for cell in cells:
        _rail(painter, cell)


def _deck(land: Land, cell: Cell) -> str:
    return f"deck_{'across' if land.span_at(cell).eastward else 'down'}_{cell_hash(*cell, 9) % 3}"


def _ends(land: Land, cell: Cell) -> tuple[Cell, ...]:
    return beside(cell)[land.span_at(cell).eastward :: 2]


def _steps_across_corners(land: Land, cell: Cell) -> list[Cell]:
    """Diagonal neighbours that are reached over a drop. No rail may seem to bar them."""
    return [
        (x, y)
        for x, y in around(cell)[1::2]
        if land.ground_at((x, y)) not in CLOSED
        and all(land.ground_at(between) in DROPS for between in ((x, cell[1]), (cell[0], y)))
    ]


def _rail(painter: ChunkPainter, cell: Cell) -> None:
    """Only a drop is railed off: from a boardwalk one may step down into the wet."""
    unbarred = {near for step in _steps_across_corners(painter.land, cell) for near in beside(step)}
    for side, neighbour in zip(SIDES, beside(cell), strict=True):
        ground = painter.land.ground_at(neighbour)
        if ground in GAPS and neighbour not in unbarred:
            painter.stamp(f"{'rail' if ground in DROPS else 'kerb'}_{side}", cell, (-8, -12))
