"""Draws, in blue, what the action that is pointed at would move: arrows, chevrons and ghosts."""

from collections.abc import Sequence
from functools import partial
from math import atan2, degrees, hypot

from PIL import Image, ImageDraw, ImageOps

from game.engine.grid import steps_between
from game.engine.overworld.state import HERO_ID
from game.engine.records import Cell
from game.maps.legend import START_GLYPH
from game.ui.graphics import poses
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Point
from game.ui.graphics.sprites import rgb, sprite_image
from game.ui.overworld.scene.board import Board, Figure
from game.ui.overworld.scene.camera import middle_of
from game.ui.overworld.scene.figures import foot_of
from game.ui.overworld.scene.glyphs import paint_glyph
from game.ui.overworld.scene.scenery import FOOT
from game.ui.terrain.sizes import LIFT, TILE
from game.ui.widgets.frames import MIDDLE

SHAFT, HEAD, HEAD_WIDTH = 3, 9, 8  # The widths are those of one half of an arrow, in art pixels.
CLEARANCE, SHORTEST = 15, 15  # An arrow ends this far from the middle of a cell.
MOST_CHEVRONS, CHEVRON_PITCH = 3, 6
GHOST_ALPHA, STEP_ALPHA = 235, 150


def paint_under_figures(canvas: Canvas, board: Board) -> None:
    for maker, area in board.outcome.changed.items():
        if (old := board.telegraphs.get(maker)) and maker not in board.outcome.stopped:
            _paint_chevrons(canvas, old.cells, area.cells)
    for figure, cell in _moves(board):
        if steps_between(figure.cell, cell) > 1:
            _paint_move(canvas, figure, cell)


def paint_over_figures(canvas: Canvas, board: Board, as_glyphs: bool) -> None:
    """An arrow to the next cell is drawn here, because the two pictures would hide it."""
    outcome, moves, kinds = board.outcome, _moves(board), board.world.rules.creatures
    taken = {one.cell for one in board.figures.values()}
    placed = [(Figure(-1, kind, at, 0, 0, kinds[kind]), at) for at, kind in outcome.placed.items()]
    for figure, cell in (*placed, *moves):
        alpha = STEP_ALPHA if cell in taken or _only_steps(board, figure) else GHOST_ALPHA
        if as_glyphs:
            glyph = figure.species.glyph if figure.species else START_GLYPH
            paint_glyph(canvas, middle_of(cell), glyph, "spirit1", alpha)
        else:
            _paint_ghost(canvas, figure, cell, alpha)
    for figure, cell in moves:
        if steps_between(figure.cell, cell) == 1 and not _only_steps(board, figure):
            _paint_move(canvas, figure, cell)
    for origin, obstacle in outcome.collisions:
        canvas.sprite("hit_spark", _between(origin, obstacle), 1, MIDDLE)


def _moves(board: Board) -> list[tuple[Figure, Cell]]:
    """A plain step outside a fight is shown by the route alone."""
    moves = [(board.figures.get(actor), cell) for actor, cell in board.outcome.moves.items()]
    return [
        (figure, cell)
        for figure, cell in moves
        if figure and figure.cell != cell and not figure.lurking
        if board.foe is not None or not _only_steps(board, figure)
    ]


def _only_steps(board: Board, figure: Figure) -> bool:
    return board.outcome.is_step and figure.id == HERO_ID


def _between(one: Point, other: Point) -> Point:
    return middle_of(((one[0] + other[0]) / 2, (one[1] + other[1]) / 2))


def _paint_ghost(canvas: Canvas, figure: Figure, cell: Cell, alpha: int) -> None:
    (x, y), sprite = foot_of(figure, cell), figure.sprite
    ghost = Picture(("blue", sprite), partial(_draw_ghost, sprite))
    canvas.sprite(ghost, (x, y + poses.PAD), 1, FOOT, flip=figure.faces_left, alpha=alpha)


def _paint_move(canvas: Canvas, figure: Figure, cell: Cell) -> None:
    """The arrow joins the middles of the two places, and a large body's middle is no cell's."""
    shift = (figure.size - 1) * TILE // 2
    with canvas.shifted(shift, shift):
        _paint_arrow(canvas, figure.cell, cell)


def _draw_ghost(sprite: str) -> Image.Image:
    body = poses.posed(sprite, poses.IDLE[0], outline="void").make()
    dark, middle, light = map(rgb, ("water0", "spirit1", "spirit2"))
    ghost = ImageOps.colorize(body.convert("L"), dark, light, middle, 0, 190, 85)
    ghost.putalpha(body.getchannel("A"))
    return ghost


def _paint_arrow(canvas: Canvas, origin: Cell, target: Cell) -> None:
    way = target[0] - origin[0], target[1] - origin[1]
    arrow = Picture(("arrow", way), partial(_draw_arrow, *way))
    x, y = _between(origin, target)
    lift = 0 if way[1] <= 0 else LIFT  # This keeps it off the ghost's face.
    canvas.sprite(arrow, (x, y - lift), 1, MIDDLE)


def _draw_arrow(dx: int, dy: int) -> Image.Image:
    far = hypot(dx, dy)
    tip, east, south = max(far * TILE - 2 * CLEARANCE, SHORTEST) / 2, dx / far, dy / far
    image = Image.new("RGBA", ((abs(dx) + 1) * TILE, (abs(dy) + 1) * TILE))
    pen, x, y = ImageDraw.Draw(image), image.width // 2, image.height // 2
    half = [(-tip, SHAFT), (tip - HEAD, SHAFT), (tip - HEAD, HEAD_WIDTH)]
    shape = [*half, (tip, 0), *((along, -across) for along, across in reversed(half))]
    points = [
        (round(x + along * east - across * south), round(y + along * south + across * east))
        for along, across in shape
    ]
    pen.line([*points, points[0]], rgb("void"), 3)
    pen.polygon(points, rgb("spirit1"), rgb("spirit2"))
    return image


def _paint_chevrons(canvas: Canvas, old: Sequence[Cell], new: Sequence[Cell]) -> None:
    """They lead from a few of the cells that the area leaves, the way that it goes."""
    left = [cell for cell in old if cell not in new]
    if not (left and new):
        return
    (x, y), (to_x, to_y) = _mean(old), _mean(new)
    dx, dy = to_x - x, to_y - y
    if (far := hypot(dx, dy)) < 0.5:
        return
    angle = round(degrees(atan2(-dy, dx)) / 45) * 45
    chevron = Picture(("chevron", angle), partial(_draw_chevron, angle))
    for cell in left[:: len(left) // MOST_CHEVRONS + 1]:
        at_x, at_y = _between(cell, (cell[0] + dx, cell[1] + dy))
        for along in (-CHEVRON_PITCH, 0, CHEVRON_PITCH) if far > 1.5 else (-2 * CHEVRON_PITCH, -6):
            canvas.sprite(chevron, (at_x + dx / far * along, at_y + dy / far * along), 1, MIDDLE)


def _draw_chevron(angle: int) -> Image.Image:
    """A slanting one is a plain corner, because a sprite that is turned so far breaks up."""
    if angle % 90 == 0:
        return sprite_image("board_chevron").rotate(angle, expand=True)
    image = Image.new("RGBA", (9, 9))
    pen = ImageDraw.Draw(image)
    for colour, edge in (("void", 0), ("spirit1", 1)):
        pen.rectangle((edge, edge, 8 - edge, 3 - edge), rgb(colour))
        pen.rectangle((5 + edge, edge, 8 - edge, 8 - edge), rgb(colour))
    pen.line(((1, 1), (7, 1), (7, 7)), rgb("spirit2"))
    return image.rotate(angle - 45)


def _mean(cells: Sequence[Cell]) -> Point:
    x, y = (sum(axis) / len(cells) for axis in zip(*cells, strict=True))
    return x, y
