"""Draws announced cells (rule J3). They lie on the ground, and show again through figures."""

from collections.abc import Collection
from functools import lru_cache
from math import hypot

from game.engine.grid import around, squared_distance, steps_between
from game.engine.records import Cell
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.overworld.scene.board import Board
from game.ui.overworld.scene.camera import middle_of
from game.ui.terrain.sizes import TILE

FLASH_SECONDS = 0.25
THROUGH_FIGURES, NEXT_UP, FAR_OFF, OUT_OF_REACH = 100, 140, 60, 90  # These are alphas.
LATER_INSET = 2  # A later attack's border lies this many art pixels inside a sooner one's.
SOON = 2  # What falls after more turns than this is faint, so that the urgent stands out.


def paint_hatching(canvas: Canvas, board: Board, moving: bool, on_top: bool = False) -> None:
    """On top of the figures it is only a rim, which is faint except on the hero's steps."""
    latest_first = sorted(board.telegraphs.values(), key=lambda one: -one.turns)
    soonest = {cell: telegraph.turns for telegraph in latest_first for cell in telegraph.cells}
    stripes = f"warned_{int(board.now * 8) % 4 if moving else 0}"
    taken = {figure.cell for figure in board.figures.values()} if soonest else ()
    for cell, turns in soonest.items():
        at, tile = (cell[0] * TILE, cell[1] * TILE), stripes if turns == 1 else "warned_later"
        if not on_top:
            faint = NEXT_UP if turns == SOON + 1 else FAR_OFF
            canvas.sprite(tile, at, 1, alpha=255 if turns <= SOON else faint)
        elif turns <= SOON and cell not in taken:
            is_step = turns == 1 and cell in around(board.hero.cell)
            canvas.sprite(f"{tile}_rim", at, 1, alpha=255 if is_step else THROUGH_FIGURES)


def paint_lures(canvas: Canvas, board: Board, on_top: bool = False) -> None:
    """Those within reach show again on top of the figures, so that no pillar hides one."""
    for cell, lure in board.lures.items():
        if not on_top or (lure.is_usable and cell != board.hero.cell):
            alpha = 255 if lure.is_usable else OUT_OF_REACH
            sprite = "lure_long" if lure.is_long else "lure"
            canvas.sprite(sprite, (cell[0] * TILE, cell[1] * TILE), 1, alpha=alpha)
    for cell in board.baits if on_top else ():
        canvas.sprite("mark_open", middle_of(cell), 1, (0.5, 0.5))


def paint_outlines(canvas: Canvas, board: Board, flashing: bool) -> None:
    """Each attack has one border, and a dotted line to its maker if that stands apart."""
    for actor, telegraph in sorted(board.telegraphs.items(), key=lambda pair: -pair[1].turns):
        cells, turns = telegraph.cells, telegraph.turns
        colour = {1: "blood4", SOON: "gold3"}.get(turns, "gold1")
        colour = "white" if actor == board.highlights.outlined else colour
        for edge in _edges(cells, 0 if turns == 1 else LATER_INSET):
            canvas.fill(edge, colour)
        if flashing and (glare := 1 - (board.now - telegraph.since) / FLASH_SECONDS) > 0:
            for x, y in cells:
                canvas.fill(Box(x * TILE, y * TILE, TILE, TILE), "bright", round(glare * 10) * 9)
        if cells and (maker := board.figures.get(actor)):
            nearest = min(cells, key=lambda cell: squared_distance(cell, maker.cell))
            if steps_between(nearest, maker.cell) > 1 and not _surrounds(cells, maker.cell):
                _paint_dotted_line(canvas, maker.cell, nearest, colour)


def _surrounds(cells: Collection[Cell], middle: Cell) -> bool:
    spans = ([cell[axis] for cell in cells] for axis in (0, 1))
    return all(min(span) < at < max(span) for at, span in zip(middle, spans, strict=True))


def _paint_dotted_line(canvas: Canvas, origin: Cell, target: Cell, colour: str) -> None:
    (x, y), (to_x, to_y) = middle_of(origin), middle_of(target)
    length = hypot(to_x - x, to_y - y)
    for along in range(16, round(length) - 12, 7):
        dot = Box(x + (to_x - x) * along / length, y + (to_y - y) * along / length, 0, 0)
        canvas.fill(dot.inset(-2), "ink", 200)
        canvas.fill(dot.inset(-1), colour)


@lru_cache(maxsize=32)
def _edges(cells: tuple[Cell, ...], inset: int) -> list[Box]:
    edges = []
    for x, y in cells:
        left, top, side = x * TILE + inset, y * TILE + inset, TILE - 2 * inset
        sides = {
            (x, y - 1): Box(left, top, side, 2),
            (x, y + 1): Box(left, top + side - 2, side, 2),
            (x - 1, y): Box(left, top, 2, side),
            (x + 1, y): Box(left + side - 2, top, 2, side),
        }
        edges += [edge for beyond, edge in sides.items() if beyond not in cells]
    return edges
