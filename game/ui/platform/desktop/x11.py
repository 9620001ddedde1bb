"""The desktop of Linux, under X11 or XWayland."""

import ctypes
from collections.abc import Callable
from typing import Any

from pyglet.libs.x11 import xlib

from game.ui.graphics.geometry import Box
from game.ui.platform.desktop.base import Desktop, bounds_of
from game.ui.platform.monitors import SMALLEST, Monitor

TITLE_BAR = 40  # pixels, at a scale of 100%. Window managers differ, and few take more
XA_CARDINAL = 6


class X11Desktop(Desktop):
    places_new_windows = True

    def describe(self, screen: Any) -> Monitor:
        bounds, scale, free = bounds_of(screen), screen.get_scale(), self._work_area()
        if free is None:  # there is no window manager, and so no panel and no title bar
            return Monitor(bounds, bounds, 0, scale, screen)
        return Monitor(bounds, _shared_part(bounds, free), TITLE_BAR * scale, scale, screen)

    def place(self, box: Box) -> None:
        """pyglet guesses at the window's frame, and so would move it a little at each start.

        These hints tell the window manager that the player chose the place, and that it is the
        place of the window's inside.
        """
        window, hints = self.window, xlib.XSizeHints()
        hints.flags = xlib.USPosition | xlib.PWinGravity | xlib.PMinSize
        hints.x, hints.y = int(box.x), int(box.y)
        hints.min_width, hints.min_height = SMALLEST
        hints.win_gravity = xlib.StaticGravity
        xlib.XSetWMNormalHints(window._x_display, window._window, ctypes.byref(hints))
        xlib.XMoveWindow(window._x_display, window._window, hints.x, hints.y)
        if not window.fullscreen:
            window.set_size(int(box.w), int(box.h))

    def watch_for_quit(self, save: Callable[[], bool], ask_to_quit: Callable[[], None]) -> None:
        """Logging out can stop the X server first. Xlib then calls this, and ends the program."""

        def connection_lost(display: object) -> int:
            save()
            return 0

        self._handler = xlib.XIOErrorHandler(connection_lost)  # C keeps no reference to it
        xlib.XSetIOErrorHandler(self._handler)

    def _work_area(self) -> Box | None:
        """X11 has one work area, which spans all the monitors."""
        window = self.window
        name = xlib.XInternAtom(window._x_display, b"_NET_WORKAREA", False)
        data, count, _ = window.get_single_property(window._get_root(), name, XA_CARDINAL)
        numbers = ctypes.cast(data, ctypes.POINTER(ctypes.c_long))
        area = Box(*numbers[:4]) if count >= 4 else None
        xlib.XFree(data)
        return area


def _shared_part(bounds: Box, free: Box) -> Box:
    """Some window managers give the work area of the primary monitor alone."""
    if not bounds.overlap(free):
        return bounds
    x, y = max(bounds.x, free.x), max(bounds.y, free.y)
    return Box(x, y, min(bounds.right, free.right) - x, min(bounds.bottom, free.bottom) - y)
