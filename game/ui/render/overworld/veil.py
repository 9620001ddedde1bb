"""A large figure, seen through wherever it overhangs a cell that the player must read."""

from collections.abc import Container, Iterator
from functools import cache, partial

from PIL import Image, ImageChops, ImageFilter

from game.engine.records import Cell
from game.ui.art import sprite_image
from game.ui.geometry import Box, Point
from game.ui.land.scatter import TILE
from game.ui.render.atlas import Picture
from game.ui.render.canvas import Canvas
from game.ui.render.motion import PAD

VEILED = 0.42  # how much of it is left, within its contour


@cache
def overhangs(sprite: str) -> bool:
    left, top, right, bottom = sprite_image(sprite).getbbox() or (0, 0, 0, 0)
    return max(right - left, bottom - top) > TILE


def box_on(foot: Point, sprite: str) -> Box:
    """Where a posed figure is drawn, given the middle of its lower edge."""
    width, height = (side + 2 * PAD for side in sprite_image(sprite).size)
    return Box(foot[0] - width // 2, foot[1] - height, width, height)


def paint_veiled(
    canvas: Canvas, figure: Picture, box: Box, cells: Container[Cell], flip: bool, alpha: int
) -> None:
    ghost = Picture((figure.key, "ghost"), partial(_ghost_of, figure))
    for row, top, height in _spans(box.y, box.bottom):
        for column, left, width in _spans(box.x, box.right):
            shown = ghost if (column, row) in cells else figure
            canvas.sprite_part(shown, box, Box(left, top, width, height), flip, alpha)


def _ghost_of(figure: Picture) -> Image.Image:
    """Its contour stays whole, and with it the colour that tells of a wind-up."""
    image = figure.make()
    shape = image.getchannel("A")
    within = shape.filter(ImageFilter.MinFilter(3)).point(lambda level: round(level * (1 - VEILED)))
    image.putalpha(ImageChops.subtract(shape, within))
    return image


def _spans(start: float, end: float) -> Iterator[tuple[int, float, float]]:
    """Each row or column that a stretch crosses, with where that part begins and its length."""
    for index in range(int(start // TILE), int((end - 1) // TILE) + 1):
        begins = max(start, index * TILE)
        yield index, begins, min(end, (index + 1) * TILE) - begins
