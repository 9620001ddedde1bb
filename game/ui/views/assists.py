"""What every mode offers after a death: to watch it again, or to take it back."""

from game.content.wording import say
from game.ui.geometry import Box
from game.ui.hotspots import Action
from game.ui.modes import turns_back
from game.ui.render.canvas import Canvas
from game.ui.screen import Screen
from game.ui.widgets.buttons import BUTTON_HEIGHT, button

GAP = 16
MOMENTS = 2  # the last moments are this many times as long as a rewind


def paint_assists(canvas: Canvas, screen: Screen, box: Box) -> None:
    window = screen.window

    def watch() -> None:
        if run := window.games.run:
            turns = turns_back(run, MOMENTS)
            window.watch(run.recorder.replay(), run.session.turn - turns)

    left = box._replace(w=round((box.w - GAP) * 0.58))
    right = Box(left.right + GAP, box.y, box.w - GAP - left.w, box.h)
    button(canvas, left, say("assist.watch"), watch, "watch")
    button(canvas, right, say("assist.rewind"), window.games.rewind, "rewind")


def paint_ways_on(canvas: Canvas, screen: Screen, label: str, rise: Action) -> None:
    """The buttons at the foot of a death screen from which the hero returns."""
    button(canvas, Box(300, 608, 420, BUTTON_HEIGHT), label, rise, "confirm")
    title = Box(736, 608, 244, BUTTON_HEIGHT)
    button(canvas, title, say("death.title"), screen.window.show_title, "back")
    paint_assists(canvas, screen, Box(300, 664, 680, 42))
