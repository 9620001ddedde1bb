"""Draws the small marks on the floor: the grid, footprints, lures, threads and the route."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from math import hypot

from game.engine.grid import squared_distance
from game.engine.records import Cell
from game.ui.graphics.canvas import Canvas, cached_paint
from game.ui.graphics.geometry import Box, Point
from game.ui.overworld.scene.areas import Area
from game.ui.overworld.scene.board import Board, Figure
from game.ui.overworld.scene.camera import middle_of
from game.ui.terrain.sizes import TILE
from game.ui.widgets.frames import MIDDLE

GRID_ALPHA, FOOTPRINT_ALPHA, OUT_OF_REACH = 60, 120, 90
GRID_FADE = 3  # The grid fades out over this many cells.
GLARE_SECONDS = 0.25
LONGEST_ROUTE = 40


def paint_grid(canvas: Canvas, cells: Collection[Cell]) -> None:
    """Rule the rectangle round some cells, and a little beyond it."""
    columns, rows = zip(*cells, strict=True)
    _paint_grid(canvas, min(columns) - 1, min(rows) - 1, max(columns) + 2, max(rows) + 2)


@cached_paint
def _paint_grid(canvas: Canvas, left: int, top: int, right: int, bottom: int) -> None:
    for down, first, last, start, end in (
        (True, left, right, top, bottom),
        (False, top, bottom, left, right),
    ):
        for line in range(first - GRID_FADE + 1, last + GRID_FADE):
            alpha = GRID_ALPHA * (GRID_FADE - max(first - line, line - last, 0)) // GRID_FADE
            stops = ((start - GRID_FADE, 0), (start, alpha), (end, alpha), (end + GRID_FADE, 0))
            for (near, before), (far, after) in pairwise(stops):
                across, along, length = line * TILE, near * TILE, (far - near) * TILE
                box = Box(across, along, 1, length) if down else Box(along, across, length, 1)
                canvas.gradient(box, "void", (before, after), down)


def paint_footprints(canvas: Canvas, board: Board) -> None:
    for figure in board.figures.values():
        if figure.size > 1 and not (figure.gone or figure.lurking):
            (x, y), side = figure.position(board.now), figure.size * TILE
            box = Box(x * TILE, y * TILE, side, side).inset(1)
            colour = "bone2" if board.highlights.cursor in figure.cells else "stone2"
            canvas.fill(box.inset(1), "void", FOOTPRINT_ALPHA)
            for edge in (box.y, box.bottom - 1):
                canvas.fill(Box(box.x + 1, edge, box.w - 2, 1), colour)
            for edge in (box.x, box.right - 1):
                canvas.fill(Box(edge, box.y + 1, 1, box.h - 2), colour)


def paint_cursor(canvas: Canvas, board: Board) -> None:
    """A creature that is pointed at has its rim or its footprint instead."""
    if cursor := board.highlights.cursor:
        one = board.world.creature_at(cursor)
        is_marked = one and (one.size > 1 or one.id == board.highlights.outlined)
        if not (is_marked and board.known.apparent_kind(one)):
            canvas.sprite("brackets", middle_of(cursor), 1, MIDDLE)


def paint_lures(canvas: Canvas, board: Board) -> None:
    for cell, lure in board.lures.items():
        sprite, alpha = "lure_long" if lure.is_long else "lure", OUT_OF_REACH
        canvas.sprite(sprite, middle_of(cell), 1, MIDDLE, alpha=255 if lure.is_usable else alpha)


def paint_glare(canvas: Canvas, board: Board) -> None:
    """An area lights up for a moment when it is announced or changed."""
    for telegraph in board.telegraphs.values():
        if (glare := 1 - (board.now - telegraph.since) / GLARE_SECONDS) > 0:
            for x, y in telegraph.cells:
                canvas.fill(Box(x * TILE, y * TILE, TILE, TILE), "bright", round(glare * 10) * 9)


def paint_threads(canvas: Canvas, board: Board, areas: Sequence[Area]) -> None:
    """A dotted line joins a wind-up to its maker, if that stands apart from it."""
    for area in areas:
        maker, outcome = board.figures.get(area.maker or -1), board.outcome
        windup = maker and (outcome.changed.get(maker.id) or board.telegraphs.get(maker.id))
        if maker and windup and windup.cells == area.cells:
            x, y = at = outcome.moves.get(maker.id, maker.cell)
            if _stands_apart(maker, at, area.cells) and not _surrounds(area.cells, at):
                nearest = min(area.cells, key=lambda cell: squared_distance(cell, at))
                origin = middle_of((x + (maker.size - 1) / 2, y + (maker.size - 1) / 2))
                _paint_dotted_line(canvas, origin, middle_of(nearest), area.look.outline[0])


def _stands_apart(maker: Figure, at: Cell, cells: Collection[Cell]) -> bool:
    near = range(-1, maker.size + 1)
    return not any(x - at[0] in near and y - at[1] in near for x, y in cells)


def _surrounds(cells: Collection[Cell], middle: Cell) -> bool:
    spans = ([cell[axis] for cell in cells] for axis in (0, 1))
    return all(min(span) < at < max(span) for at, span in zip(middle, spans, strict=True))


@cached_paint
def _paint_dotted_line(canvas: Canvas, origin: Point, target: Point, colour: str) -> None:
    (x, y), (to_x, to_y) = origin, target
    length = hypot(to_x - x, to_y - y)
    for along in range(16, round(length) - 16, 6):
        dot = Box(x + (to_x - x) * along / length, y + (to_y - y) * along / length, 1, 1)
        canvas.fill(dot.inset(-1), "void", 110)
        canvas.fill(dot, colour)


def paint_route(canvas: Canvas, start: Cell, route: Sequence[Cell]) -> None:
    points = [middle_of(cell) for cell in (start, *route[:LONGEST_ROUTE])]
    for (ax, ay), (bx, by) in pairwise(points):
        for part in (0.25, 0.5, 0.75):
            canvas.sprite("path_dot", (ax + (bx - ax) * part, ay + (by - ay) * part), 1, MIDDLE)
        canvas.sprite("gem_large", (bx, by), 1, MIDDLE)
    if route:
        canvas.sprite("path_goal", middle_of(route[-1]), 1, MIDDLE)
