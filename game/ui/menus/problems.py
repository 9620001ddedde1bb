"""Paints the problems of a map or a pack, for its maker."""

import re
from collections.abc import Sequence

from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.widgets.text import SMALL, line_height, wrapped

FOLDERS = re.compile(r"^(?:[A-Za-z]:)?[^:]*[/\\]")
MOST_PROBLEMS = 12


def paint_problems(canvas: Canvas, room: Box, problems: Sequence[str], colour: str) -> float:
    """Paint as many lines as begin within the room, and return the y of the next line."""
    y = room.y
    for problem in problems[:MOST_PROBLEMS]:
        for words in wrapped(_without_folders(problem), SMALL, room.w):
            if y < room.bottom:
                canvas.text((room.x, y), words, SMALL.coloured(colour))
                y += line_height(SMALL)
    return y


def _without_folders(problem: str) -> str:
    """The maker knows where the file is, and there is little room."""
    return FOLDERS.sub("", problem)
