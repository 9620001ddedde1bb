"""The keyboard on Windows.

A virtual key does not change with Shift, except on the keypad: there 6 becomes the right arrow.
So every message about a key that is down is given the virtual key of its first press.
"""

from collections.abc import Iterator
from typing import Any

from pyglet.libs.win32 import _user32, constants, winkey
from pyglet.window import key as keys

from game.ui.platform.keyboard import SCAN_CODES, ChooseSymbol, Key, Keyboard, places

PRESSES = (constants.WM_KEYDOWN, constants.WM_SYSKEYDOWN)
RELEASES = (constants.WM_KEYUP, constants.WM_SYSKEYUP)
WAS_DOWN = 1 << 30  # in a message's flags: the press is an auto-repeat
SCAN_CODE_TO_VIRTUAL, VIRTUAL_TO_CHARACTER = 1, 2


class WindowsKeyboard(Keyboard):
    def __init__(self, window: Any, choose: ChooseSymbol) -> None:
        super().__init__(choose)
        self._handle = window._event_handlers[constants.WM_KEYDOWN]
        window._event_handlers.update(dict.fromkeys((*PRESSES, *RELEASES), self._on_message))

    def _on_message(self, message: int, virtual: int, flags: int) -> Any:
        code = flags >> 16 & 0x1FF  # the scan code, and the bit that tells arrows from the keypad
        if not code:  # a program made the message up, so there is no key to follow
            return self._handle(message, virtual, flags)
        if message in RELEASES:
            return self._handle(message, self._release(code, virtual), flags)
        first = self._down.setdefault(code, virtual)
        return self._handle(message, first, flags if first == virtual else flags | WAS_DOWN)

    def _ask_for_layout(self) -> Iterator[tuple[str, Key]]:
        for place, code in places(SCAN_CODES):
            virtual = _user32.MapVirtualKeyW(code, SCAN_CODE_TO_VIRTUAL)
            typed = _user32.MapVirtualKeyW(virtual, VIRTUAL_TO_CHARACTER)
            symbol = winkey.keymap.get(virtual) or winkey.chmap.get(typed) or keys.user_key(virtual)
            # A dead key has the top bit set, and types nothing by itself.
            yield place, Key(symbol, chr(typed) if 0x20 < typed <= 0xFFFF else "")
