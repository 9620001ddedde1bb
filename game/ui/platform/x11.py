"""The desktop and keyboard of Linux, under X11 or XWayland. This module loads Xlib."""

import ctypes
from collections.abc import Callable, Iterator
from typing import Any

from pyglet.libs.x11 import xlib
from pyglet.window import key as keys

from game.ui.graphics.geometry import Box
from game.ui.platform.desktop import Desktop, bounds_of
from game.ui.platform.keyboard import SCAN_CODES, ChooseSymbol, Key, Keyboard, places, pyglet_name
from game.ui.platform.monitors import SMALLEST, Monitor

TITLE_BAR = 40  # This is in pixels, at a scale of 100%. Few window managers take more.
XA_CARDINAL = 6
FIRST_KEYCODE = 8  # X11 adds this to a scan code.
CORE_KEYBOARD = 0x100
LAYOUT_SHIFT = 13  # An event's state holds the number of the layout from this bit on.


class X11Desktop(Desktop):
    """This calls Xlib itself, through the handles that pyglet keeps under private names."""

    places_new_windows = True

    def describe(self, screen: Any) -> Monitor:
        bounds, scale, free = bounds_of(screen), screen.get_scale(), self._work_area()
        if free is None:  # There is no window manager, and so no panel and no title bar.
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

        self._handler = xlib.XIOErrorHandler(connection_lost)  # C keeps no reference to it.
        xlib.XSetIOErrorHandler(self._handler)

    def attach_keyboard(self, choose: ChooseSymbol) -> Keyboard:
        return X11Keyboard(self.window, choose)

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


class X11Keyboard(Keyboard):
    """pyglet drops an event's key code, so this wraps the private method that still has it."""

    def __init__(self, window: Any, choose: ChooseSymbol) -> None:
        super().__init__(choose)
        self._window = window
        self._look_up_event = window._event_text_symbol
        window._event_text_symbol = self._text_and_symbol

    def forget_presses(self) -> None:
        """pyglet keeps a set of its own, and takes a press of any key in it for an auto-repeat."""
        super().forget_presses()
        getattr(self._window, "pressed_keys", set()).clear()

    def _text_and_symbol(self, event: Any) -> tuple[str | None, int | None]:
        text, typed = self._look_up_event(event)
        code = event.xkey.keycode
        if not code:  # The text comes from an input method, and not from a key.
            return text, typed
        plain = self._look_up(code, event.xkey.state & ~(xlib.ShiftMask | xlib.LockMask)).symbol
        if event.type == xlib.KeyRelease:
            return text, self._release(code, plain)
        return text, self._press(code, plain, typed or plain)

    def _ask_for_layout(self) -> Iterator[tuple[str, Key]]:
        # This is an XkbStateRec, whose first byte is the layout.
        state = ctypes.create_string_buffer(32)
        xlib._lib.XkbGetState(self._window.display._display, CORE_KEYBOARD, state)
        for place, code in places(SCAN_CODES):
            yield place, self._look_up(code + FIRST_KEYCODE, state.raw[0] << LAYOUT_SHIFT)

    def _look_up(self, code: int, state: int) -> Key:
        """Look up a made-up press of a key, just as pyglet looks up a real one."""
        display = self._window.display._display
        press = xlib.XKeyEvent(type=xlib.KeyPress, display=display, keycode=code, state=state)
        found = xlib.KeySym()
        xlib.XLookupString(press, ctypes.create_string_buffer(8), 8, ctypes.byref(found), None)
        symbol = found.value if pyglet_name(found.value) else keys.user_key(code)
        return Key(symbol, chr(found.value) if 0x20 < found.value <= 0xFF else "")
