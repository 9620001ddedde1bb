"""Paints the damage of an announced attack on a small plate, for a maker that cannot be seen."""

from game.content.wording import say
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style, width_of
from game.ui.graphics.geometry import Box
from game.ui.overworld.scene.board import Telegraph
from game.ui.widgets.frames import MIDDLE

COUNT = Style(15, "white", "bold", edge="outline")
TAG_HEIGHT = 20


def even_width(words: str, style: Style) -> int:
    return round(width_of(words, style) / 2) * 2


def attack_words(telegraph: Telegraph) -> str:
    if telegraph.turns == 1:
        return str(telegraph.damage)
    return say("wilds.float.due_in", amount=telegraph.damage, count=telegraph.turns)


def tag_width(telegraph: Telegraph) -> int:
    return even_width(attack_words(telegraph), COUNT) + 26


def paint_attack_tag(canvas: Canvas, box: Box, telegraph: Telegraph) -> None:
    canvas.fill(box, "void", 225)
    canvas.sprite("icon_warning", (box.x + 10, box.centre[1]), 1, MIDDLE)
    canvas.text((box.right - 5, box.centre[1]), attack_words(telegraph), COUNT, "right")
