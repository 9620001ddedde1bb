"""The keyboard on macOS.

pyglet names a key after the character that it types, Shift included, so Shift with 1 is "!". For a
character that it has no name for, such as § or £, it reports None.
"""

import ctypes
from collections.abc import Iterator
from string import digits
from typing import Any

from pyglet.libs.darwin import quartzkey
from pyglet.window import key as keys
from pyglet.window.cocoa import pyglet_view

from game.ui.platform.keyboard import ChooseSymbol, Key, Keyboard, places

KEY_CODES = (
    (18, 19, 20, 21, 23, 22, 26, 28, 25, 29, 27, 24),
    (12, 13, 14, 15, 17, 16, 32, 34, 31, 35, 33, 30),
    (0, 1, 2, 3, 5, 4, 38, 40, 37, 41, 39),
    (6, 7, 8, 9, 11, 45, 46, 43, 47, 44),
)
KEY_UP = 11  # NSEventTypeKeyUp
QUARTZ = "/System/Library/Frameworks/ApplicationServices.framework/ApplicationServices"


class MacKeyboard(Keyboard):
    def __init__(self, choose: ChooseSymbol) -> None:
        super().__init__(choose)
        # Each key's symbol without Shift. The digits are known even if the layout cannot be read.
        self._plain = {code: ord(place) for place, code in places(KEY_CODES) if place in digits}
        view: Any = pyglet_view
        self._look_up_event = view.getSymbol
        view.getSymbol = self._symbol_of

    def _symbol_of(self, event: Any) -> int:
        code = event.keyCode()
        typed = self._look_up_event(event) or _nameless(code)
        plain = self._plain.get(code, typed)
        if event.type() == KEY_UP:
            return self._release(code, plain)
        return self._press(code, plain, typed)

    def _ask_for_layout(self) -> Iterator[tuple[str, Key]]:
        quartz = ctypes.CDLL(QUARTZ)
        quartz.CGEventCreateKeyboardEvent.restype = ctypes.c_void_p
        for place, code in places(KEY_CODES):
            letter = _letter_of(quartz, code)
            self._plain[code] = quartzkey.charmap.get(letter.upper()) or _nameless(code)
            yield place, Key(self._plain[code], letter)


def _letter_of(quartz: ctypes.CDLL, code: int) -> str:
    """Ask what a made-up press of the key would type."""
    press = ctypes.c_void_p(quartz.CGEventCreateKeyboardEvent(None, code, True))
    if not press:
        raise OSError("macOS made no key event")
    length, unit = ctypes.c_ulong(), ctypes.c_uint16()
    quartz.CGEventSetFlags(press, ctypes.c_uint64(0))
    quartz.CGEventKeyboardGetUnicodeString(
        press, ctypes.c_ulong(1), ctypes.byref(length), ctypes.byref(unit)
    )
    quartz.CFRelease(press)
    return chr(unit.value) if length.value else ""


def _nameless(code: int) -> int:
    return keys.user_key(code + 1)  # pyglet refuses 0, which is the code of A
