"""The keyboard under X11."""

import ctypes
from collections.abc import Iterator
from typing import Any

from pyglet.libs.x11 import xlib
from pyglet.window import key as keys

from game.ui.platform.keyboard import SCAN_CODES, ChooseSymbol, Key, Keyboard, places, pyglet_name

FIRST_KEYCODE = 8  # X11 adds this to a scan code
CORE_KEYBOARD = 0x100
LAYOUT_SHIFT = 13  # an event's state holds the number of the layout from this bit on


class X11Keyboard(Keyboard):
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
        if not code:  # the text comes from an input method, and not from a key
            return text, typed
        plain = self._look_up(code, event.xkey.state & ~(xlib.ShiftMask | xlib.LockMask)).symbol
        if event.type == xlib.KeyRelease:
            return text, self._release(code, plain)
        return text, self._press(code, plain, typed or plain)

    def _ask_for_layout(self) -> Iterator[tuple[str, Key]]:
        state = ctypes.create_string_buffer(32)  # an XkbStateRec, whose first byte is the layout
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
