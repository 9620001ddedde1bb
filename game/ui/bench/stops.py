"""What the parts of the tour share."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from game.ui.window import GameWindow

SEED = "1"


class Stop(NamedTuple):
    name: str
    each_frame: Callable[[], object] = lambda: None
    busy: bool = False  # it changes so much that it needs many frames to measure


def let_pass(window: "GameWindow", seconds: float) -> None:
    for _ in range(round(seconds * 20)):
        window.screen_shown.on_update(1 / 20)
