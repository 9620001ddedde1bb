"""The buttons that every mode offers after a death, such as Rewind."""

from game.content.wording import say
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.graphics.hotspots import Action
from game.ui.screen import Screen
from game.ui.widgets.buttons import BUTTON_HEIGHT, button

GAP = 16


def side_by_side(row: Box) -> tuple[Box, Box]:
    left = row._replace(w=round((row.w - GAP) * 0.58))
    return left, Box(left.right + GAP, row.y, row.w - GAP - left.w, row.h)


def paint_assists(canvas: Canvas, screen: Screen, box: Box) -> None:
    games = screen.services.games
    left, right = side_by_side(box)
    button(canvas, left, say("assist.watch"), games.watch_last_moments, "watch")
    button(canvas, right, say("assist.rewind"), games.rewind, "rewind")


def paint_death_buttons(
    canvas: Canvas, screen: Screen, label: str, rise: Action, has_assists: bool = True
) -> None:
    """Paint all the buttons of a death from which the hero returns."""
    onward, title = side_by_side(Box(300, 608, 680, BUTTON_HEIGHT))
    button(canvas, onward, label, rise, "confirm")
    button(canvas, title, say("death.title"), screen.services.games.show_title, "back")
    if has_assists:
        paint_assists(canvas, screen, Box(300, 664, 680, 42))
