"""Paints what lies at a creature's feet: its health, its poise and a champion's badge."""

from collections.abc import Iterable
from functools import partial

from PIL import Image, ImageDraw

from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, Point
from game.ui.graphics.sprites import has_sprite, rgb
from game.ui.overworld.scene.board import Figure

SMALL, LARGE = (40, 8), (60, 14)  # A bar is large while its owner is about to be hurt.
POISE_HEIGHT, BADGE = 6, 17
FOE, WARD = ("blood2", "blood4"), ("gold2", "gold4")  # Each is a body and a highlight.


def bar_box(figure: Figure, foot: Point, is_large: bool, others: Iterable[Box]) -> Box:
    """A bar lies under the feet. It rises onto them if it would cover one of the `others`."""
    width, height = LARGE if is_large else SMALL
    width += (figure.size - 1) * SMALL[0]
    height += POISE_HEIGHT if figure.max_poise else 0
    box = Box(round(foot[0]) - width // 2, round(foot[1]) - 2, width, height)
    heads = [other.y for other in others if other.y > box.y - height and other.overlap(box)]
    return box.moved(0, -round(min(box.bottom - min(heads), height + 4))) if heads else box


def paint_health(canvas: Canvas, figure: Figure, room: Box, loss: int, poise: int) -> Box:
    """Paint a bar with its `loss` striped, and with `poise` left. Return the room that it takes."""
    box = room._replace(h=room.h - POISE_HEIGHT) if figure.max_poise else room
    inner = box.inset(2)
    had, kept = (_width_of(hp, figure.max_hp, inner) for hp in (figure.hp, figure.hp - loss))
    kept = min(kept, had - 2) if loss else kept
    body, highlight = WARD if figure.species and figure.species.role == "ward" else FOE
    canvas.fill(box, "void")
    canvas.fill(inner, "shade")
    canvas.fill(inner._replace(w=kept), body)
    canvas.fill(inner._replace(w=kept, h=2), highlight)
    if loss:
        size = (had - kept) // 2, int(inner.h) // 2
        canvas.sprite(Picture(("loss", size), partial(_stripes, size)), (inner.x + kept, inner.y))
    if figure.max_poise:
        _paint_poise(canvas, Box(box.x, box.bottom, box.w, POISE_HEIGHT), figure, poise)
    if figure.champion and has_sprite(badge := f"champion_{figure.champion}"):
        canvas.sprite(badge, (room.x + 1, room.centre[1]), 1, (1, 0.5))
        return Box(room.x - BADGE, room.y, room.w + BADGE, room.h)
    return room


def _width_of(hp: int, max_hp: int, inner: Box) -> int:
    """Any health at all shows, and the width is a whole number of art pixels."""
    return max(round(inner.w * min(hp / max_hp, 1) / 2) * 2, 2) if hp > 0 else 0


def _stripes(size: tuple[int, int]) -> Image.Image:
    width, height = max(size[0], 1), size[1]
    image = Image.new("RGBA", (width, height), rgb("blood1"))
    for x in range(width + height):
        if x % 4 < 2:
            ImageDraw.Draw(image).line((x, 0, x - height, height), rgb("bone3"))
    return image


def _paint_poise(canvas: Canvas, box: Box, figure: Figure, left: int) -> None:
    canvas.fill(box, "void")
    pitch, held = (box.w - 2) / figure.max_poise, "stone1" if figure.bared else "steel2"
    for index in range(figure.max_poise):
        colour = held if index < left else "blood4" if index < figure.poise else "stone0"
        canvas.fill(Box(box.x + 2 + index * pitch, box.y, pitch - 2, box.h - 2), colour)
