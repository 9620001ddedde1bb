"""What the parts of the tour share."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.overworld.commands import Wait
from game.engine.overworld.routes import Trip
from game.ui.overworld.play import Play
from game.ui.window import GameWindow

SEED = "1"
FRAMES_A_CLICK, POINTS_AHEAD = 7, 3


class Stop(NamedTuple):
    name: str
    each_frame: Callable[[], object] = lambda: None
    busy: bool = False  # it changes so much that it needs many frames to measure


def let_pass(window: GameWindow, seconds: float) -> None:
    for _ in range(round(seconds * 20)):
        window.screen_shown.on_update(1 / 20)


def point_and_click(play: Play, trip: Trip, frame: int) -> None:
    """As a hasty player does whenever the hero has stopped, who waits if there is no way on."""
    if play.travel:
        return
    if (frame + POINTS_AHEAD) % FRAMES_A_CLICK == 0:
        play.preview(trip)
    elif frame % FRAMES_A_CLICK == 0:
        before = play.run.recorder.length
        play.set_out(trip)
        if play.run.recorder.length == before:
            play.order(Wait())
