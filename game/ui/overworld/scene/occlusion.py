"""A large figure, seen through wherever it overhangs a cell that the player must read."""

from collections.abc import Set as AbstractSet
from functools import cache, partial
from itertools import groupby
from operator import itemgetter

from PIL import Image, ImageChops, ImageFilter

from game.engine.records import Cell
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, Point
from game.ui.graphics.poses import PAD
from game.ui.graphics.sprites import sprite_image
from game.ui.terrain.sizes import TILE

VEILED = 0.82  # how much of it is left, within its contour


@cache
def overhangs(sprite: str) -> bool:
    left, top, right, bottom = sprite_image(sprite).getbbox() or (0, 0, 0, 0)
    return max(right - left, bottom - top) > TILE


def box_on(foot: Point, sprite: str) -> Box:
    """Where a posed figure is drawn, given the middle of its lower edge."""
    width, height = (side + 2 * PAD for side in sprite_image(sprite).size)
    return Box(foot[0] - width // 2, foot[1] - height, width, height)


def paint_veiled(
    canvas: Canvas, figure: Picture, box: Box, cells: AbstractSet[Cell], flip: bool, alpha: int
) -> None:
    """In as few parts as will do, since each costs a software renderer time."""
    columns, rows = _crossed(box.x, box.right), _crossed(box.y, box.bottom)
    ghost = Picture((figure.key, "ghost"), partial(_ghost_of, figure))
    top = box.y
    for veils, alike in groupby(rows, lambda y: [(x, y) in cells for x in columns]):
        left, bottom = box.x, min((max(alike) + 1) * TILE, box.bottom)
        for veiled, run in groupby(zip(columns, veils, strict=True), itemgetter(1)):
            right = min((max(run)[0] + 1) * TILE, box.right)
            part = Box(left, top, right - left, bottom - top)
            canvas.sprite_part(ghost if veiled else figure, box, part, flip, alpha)
            left = right
        top = bottom


def _ghost_of(figure: Picture) -> Image.Image:
    """Its contour stays whole, and with it the colour that tells of a wind-up."""
    image = figure.make()
    shape = image.getchannel("A")
    within = shape.filter(ImageFilter.MinFilter(3)).point(lambda level: round(level * (1 - VEILED)))
    image.putalpha(ImageChops.subtract(shape, within))
    return image


def _crossed(start: float, end: float) -> range:
    return range(int(start // TILE), int((end - 1) // TILE) + 1)
