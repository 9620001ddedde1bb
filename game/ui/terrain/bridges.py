"""Paints the planks across a bridge's run, and the rails along it."""

from PIL import Image, ImageDraw

from game.engine.grid import around, beside
from game.engine.records import Cell
from game.ui.graphics.geometry import cell_hash
from game.ui.graphics.sprites import rgb
from game.ui.terrain.chunk_painter import SIZE, ChunkPainter
from game.ui.terrain.land import Land, cells_of
from game.ui.terrain.sizes import TILE

SIDES = ("north", "east", "south", "west")
LANDING = 7  # A deck rests on the bank by this many pixels.


def lay_bridges(painter: ChunkPainter) -> None:
    land = painter.land
    cells = [cell for cell in cells_of(painter.chunk, 1) if land.look_at(cell).form == "bridge"]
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
            bank = land.look_at((to_x, to_y))
            if not bank.is_gap and bank.form != "bridge":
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
    north, east, south, west = beside(cell)
    return (east, west) if land.span_at(cell).eastward else (north, south)


def _steps_across_corners(land: Land, cell: Cell) -> list[Cell]:
    """List the diagonal neighbours that are reached over a drop. No rail may seem to bar them."""
    return [
        (x, y)
        for x, y in around(cell)[1::2]
        if land.map.glyph_at((x, y))
        and land.look_at((x, y)).form in ("flat", "bridge")
        and all(land.look_at(between).is_drop for between in ((x, cell[1]), (cell[0], y)))
    ]


def _rail(painter: ChunkPainter, cell: Cell) -> None:
    """Only a drop gets a rail, because the hero may step off a bridge into shallow water."""
    unbarred = {near for step in _steps_across_corners(painter.land, cell) for near in beside(step)}
    for side, neighbour in zip(SIDES, beside(cell), strict=True):
        look = painter.land.look_at(neighbour)
        if look.is_gap and neighbour not in unbarred:
            painter.stamp(f"{'rail' if look.is_drop else 'kerb'}_{side}", cell, (-8, -12))
