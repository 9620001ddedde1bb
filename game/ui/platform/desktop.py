"""What every desktop must offer: monitors, the window's place, quitting, keys and the mouse."""

import signal
import sys
from collections.abc import Callable
from typing import Any

from game.ui.graphics.geometry import Box, Point
from game.ui.platform.keyboard import ChooseSymbol, Keyboard
from game.ui.platform.monitors import Monitor


class Desktop:
    """The desktop around one window, as far as pyglet handles it correctly.

    Each system's subclass adds what pyglet leaves out. pyglet knows nothing of taskbars, for
    example, and passes on no request to quit except the close button.
    """

    places_new_windows = False  # The system finds a good place for a window by itself.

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
        """Return where the inside of the window is, or None while it is minimized."""
        x, y = self.window.get_location()
        return Box(x, y, self.window.width, self.window.height)

    def place(self, box: Box) -> None:
        self.window.set_location(int(box.x), int(box.y))
        if not self.window.fullscreen:
            self.window.set_size(int(box.w), int(box.h))

    def watch_for_quit(self, save: Callable[[], bool], ask_to_quit: Callable[[], None]) -> None:
        """Have the game saved when the system is about to end the program.

        `save` writes everything before it returns, and says whether it could. `ask_to_quit` only
        leaves a request for the next frame, so any thread may call it.
        """

    def watch_for_signals(self, ask_to_quit: Callable[[], None]) -> None:
        """Turn Ctrl+C, `kill` and a closed terminal into an ordinary request to quit.

        Call this once the window is open, because on macOS pyglet sets handlers of its own.
        """
        requests = [signal.SIGINT, signal.SIGTERM]
        # nohup ignores SIGHUP, because the game is then meant to outlive its terminal.
        if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
            requests.append(signal.SIGHUP)
        for request in requests:
            signal.signal(request, lambda *_: ask_to_quit())

    def attach_keyboard(self, choose: ChooseSymbol) -> Keyboard:
        """Hook into pyglet's handling of keys. Call this once for a window."""
        return Keyboard(choose)

    def double_click_seconds(self) -> float:
        """Return the longest gap within a double click. This is the usual setting."""
        return 0.5

    def capture_pointer(self, captured: bool) -> None:
        self.window.set_exclusive_mouse(captured)

    def wheel_turn(self, scroll_y: float) -> float:
        """Return how far the wheel has scrolled up."""
        return scroll_y

    def drag_as_motion(self, dx: float, dy: float) -> Point:
        """Return what pyglet would have reported for this movement with no button held."""
        return dx, dy

    def is_secondary_click(self, button: int, modifiers: int) -> bool:
        """Whether this click with a modifier is the system's way of making a right click."""
        return False


def bounds_of(screen: Any) -> Box:
    return Box(screen.x, screen.y, screen.width, screen.height)
