"""Asks the system which key lies where. pyglet tells what a key means, but not its place."""

import ctypes
import sys
from collections.abc import Iterator, Sequence
from typing import Any

from pyglet.window import key as keys

from game.ui.input.layout import ROWS, Key
from game.ui.input.names import pyglet_name

SCAN_CODES = (range(2, 14), range(16, 28), range(30, 41), range(44, 54))
MAC_CODES = (
    (18, 19, 20, 21, 23, 22, 26, 28, 25, 29, 27, 24),
    (12, 13, 14, 15, 17, 16, 32, 34, 31, 35, 33, 30),
    (0, 1, 2, 3, 5, 4, 38, 40, 37, 41, 39),
    (6, 7, 8, 9, 11, 45, 46, 43, 47, 44),
)


def read_keyboard(window: Any) -> dict[str, Key]:
    """Empty where the system cannot say, which leaves the keys of a US keyboard."""
    try:
        if sys.platform == "win32":
            return dict(_from_windows())
        if sys.platform == "darwin":
            return dict(_from_macos())
        return dict(_from_x11(window.display._display))
    except (AttributeError, ImportError, OSError, ctypes.ArgumentError):
        return {}


def _places(codes: Sequence[Sequence[int]]) -> Iterator[tuple[str, int]]:
    for places, row in zip(ROWS, codes, strict=True):
        yield from zip(places, row, strict=True)


def _from_x11(display: Any) -> Iterator[tuple[str, Key]]:
    """Looks up a made-up press of each key, just as pyglet looks up a real one."""
    from pyglet.libs.x11 import xlib

    state = ctypes.create_string_buffer(32)  # an XkbStateRec, whose first byte is the layout in use
    xlib._lib.XkbGetState(display, 0x100, state)

    def look_up(keycode: int, modifiers: int) -> Key:
        mask = state.raw[0] << 13 | modifiers
        press = xlib.XKeyEvent(type=xlib.KeyPress, display=display, keycode=keycode, state=mask)
        found = xlib.KeySym()
        xlib.XLookupString(press, ctypes.create_string_buffer(8), 8, ctypes.byref(found), None)
        symbol = found.value if pyglet_name(found.value) else keys.user_key(keycode)
        return Key(symbol, chr(found.value) if 0x20 < found.value <= 0xFF else "")

    for place, code in _places(SCAN_CODES):
        shifted = look_up(code + 8, xlib.ShiftMask).symbol
        yield place, look_up(code + 8, 0)._replace(shifted=shifted)


def _from_windows() -> Iterator[tuple[str, Key]]:
    from pyglet.libs.win32 import _user32, winkey

    for place, code in _places(SCAN_CODES):
        virtual = _user32.MapVirtualKeyW(code, 1)  # MAPVK_VSC_TO_VK
        typed = _user32.MapVirtualKeyW(virtual, 2)  # MAPVK_VK_TO_CHAR; a dead key sets the top bit
        symbol = winkey.keymap.get(virtual) or winkey.chmap.get(typed) or keys.user_key(virtual)
        yield place, Key(symbol, chr(typed) if 0x20 < typed <= 0xFFFF else "")


def _from_macos() -> Iterator[tuple[str, Key]]:
    from pyglet.libs.darwin import quartzkey

    quartz = ctypes.CDLL(
        "/System/Library/Frameworks/ApplicationServices.framework/ApplicationServices"
    )
    quartz.CGEventCreateKeyboardEvent.restype = ctypes.c_void_p
    for place, code in _places(MAC_CODES):
        press = ctypes.c_void_p(quartz.CGEventCreateKeyboardEvent(None, code, True))
        if not press:
            return
        length, unit = ctypes.c_ulong(), ctypes.c_uint16()
        quartz.CGEventSetFlags(press, ctypes.c_uint64(0))
        quartz.CGEventKeyboardGetUnicodeString(
            press, ctypes.c_ulong(1), ctypes.byref(length), ctypes.byref(unit)
        )
        quartz.CFRelease(press)
        letter = chr(unit.value) if length.value else ""
        symbol = quartzkey.charmap.get(letter.upper())
        # pyglet has no symbol at all for é or ö, but it looks in this table first.
        if symbol is None:
            symbol = quartzkey.keymap[code] = keys.user_key(code + 1)
        else:
            quartzkey.keymap.pop(code, None)
        yield place, Key(symbol, letter)
