"""What every desktop offers, as far as pyglet can do it alone."""

from collections.abc import Callable
from typing import Any

from game.ui.graphics.geometry import Box
from game.ui.platform import mouse
from game.ui.platform.monitors import Monitor


class Desktop:
    """The desktop around one window. Each system's subclass adds what pyglet leaves out."""

    places_new_windows = False  # whether it finds a good place for one by itself

    def __init__(self, window: Any) -> None:
        self.window = window

    def monitors(self) -> list[Monitor]:
        """Return the monitors that are there now, with the primary first."""
        primary = bounds_of(self.window.display.get_default_screen())
        monitors = [self.describe(screen) for screen in self.window.display.get_screens()]
        return sorted(monitors, key=lambda monitor: monitor.bounds != primary)

    def describe(self, screen: Any) -> Monitor:
        return Monitor(bounds_of(screen), bounds_of(screen), screen=screen)

    def window_box(self) -> Box | None:
        """Return where the inside of the window is, or None while it is nowhere."""
        x, y = self.window.get_location()
        return Box(x, y, self.window.width, self.window.height)

    def place(self, box: Box) -> None:
        self.window.set_location(int(box.x), int(box.y))
        if not self.window.fullscreen:
            self.window.set_size(int(box.w), int(box.h))

    def capture_pointer(self, captured: bool) -> None:
        mouse.capture_pointer(self.window, captured)

    def drag_as_motion(self, dx: float, dy: float) -> tuple[float, float]:
        return mouse.drag_as_motion(self.window, dx, dy)

    def watch_for_quit(self, save: Callable[[], bool], ask_to_quit: Callable[[], None]) -> None:
        """Have the game saved when the system is about to end the program.

        `save` writes everything before it returns, and says whether it could. `ask_to_quit` only
        leaves a request for the next frame, so any thread may call it.
        """


def bounds_of(screen: Any) -> Box:
    return Box(screen.x, screen.y, screen.width, screen.height)
