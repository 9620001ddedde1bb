"""Makes the mouse on macOS behave as it does on the other systems."""

from typing import Any

import pyglet
from pyglet.window import key as keys
from pyglet.window import mouse


def wheel_turn(scroll_y: float) -> float:
    """Return how far the wheel scrolls up. On macOS pyglet flips it, as if it were a movement."""
    return -scroll_y if _on_macos() else scroll_y


def drag_as_motion(window: Any, dx: float, dy: float) -> tuple[float, float]:
    """Return what pyglet would have reported for this movement with no button held.

    On macOS it gives a movement in pixels but a drag in points, which are twice as large on a
    Retina display. It also skips the jump that follows a capture only if that is a movement.
    """
    if not _on_macos():
        return dx, dy
    if window._mouse_ignore_motion:
        window._mouse_ignore_motion = False
        return 0, 0
    scale = window._nswindow.backingScaleFactor()
    return dx * scale, dy * scale


def capture_pointer(window: Any, captured: bool) -> None:
    """Capture the pointer, or free it for good.

    On macOS pyglet frees the pointer when the focus goes, and takes it again when the focus comes
    back, even if it was asked to free it in between. Until then the window cannot be moved.
    """
    window.set_exclusive_mouse(captured)
    if _on_macos() and not captured and window._delegate.did_pause_exclusive_mouse:
        window._delegate.did_pause_exclusive_mouse = False
        window._nswindow.setMovable_(True)


def is_secondary_click(button: int, modifiers: int) -> bool:
    """Whether this is Control with a click, which is a right click on macOS but not to pyglet."""
    return _on_macos() and button == mouse.LEFT and bool(modifiers & keys.MOD_CTRL)


def _on_macos() -> bool:
    return pyglet.compat_platform == "darwin"
