"""The desktop and keyboard of Microsoft Windows. This module can be imported only there."""

import ctypes
import time
from collections.abc import Callable, Iterator
from typing import Any

from pyglet.libs.win32 import _kernel32, _user32, constants, winkey
from pyglet.window import key as keys

from game.ui.graphics.geometry import Box
from game.ui.platform.desktop import Desktop, bounds_of
from game.ui.platform.keyboard import SCAN_CODES, ChooseSymbol, Key, Keyboard, places
from game.ui.platform.monitors import Monitor

TITLE_BAR = 32  # This is in pixels, at a scale of 100%.
MINIMIZED_AT = -32000  # Windows puts a minimized window here.
FIRST_TO_SHUT_DOWN = 0x3FF  # This is the highest level that a program may take.
CTRL_CLOSE_EVENT = 2
CONSOLE_SECONDS = 5  # Windows allows this long to a program whose console is closed.
ConsoleHandler = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_uint)
PRESSES = (constants.WM_KEYDOWN, constants.WM_SYSKEYDOWN)
RELEASES = (constants.WM_KEYUP, constants.WM_SYSKEYUP)
WAS_DOWN = 1 << 30  # This flag marks a press as an auto-repeat.
SCAN_CODE_TO_VIRTUAL, VIRTUAL_TO_CHARACTER = 1, 2


class WindowsDesktop(Desktop):
    def describe(self, screen: Any) -> Monitor:
        # pyglet reads the work area too, but has no public name for it.
        free, scale = screen._get_monitor_info().rcWork, screen.get_scale()
        work_area = Box(free.left, free.top, free.right - free.left, free.bottom - free.top)
        return Monitor(bounds_of(screen), work_area, TITLE_BAR * scale, scale, screen)

    def window_box(self) -> Box | None:
        box = super().window_box()
        return box if box and box.x > MINIMIZED_AT else None

    def watch_for_quit(self, save: Callable[[], bool], ask_to_quit: Callable[[], None]) -> None:
        """pyglet has no events for a shutdown, so these join its table of message handlers."""

        def may_end(message: int, unused: int, reason: int) -> int:
            """A refusal makes Windows name the game, and offer to cancel the shutdown."""
            return int(save())

        def ending(message: int, is_ending: int, reason: int) -> int:
            """Windows may stop the program as soon as this returns."""
            if is_ending:
                save()
                ask_to_quit()
            return 0

        def console_event(kind: int) -> int:
            """Windows calls this on a thread of its own, and stops the program when it returns."""
            if kind == CTRL_CLOSE_EVENT:
                ask_to_quit()
                time.sleep(CONSOLE_SECONDS)
            return 0

        self.window._event_handlers[constants.WM_QUERYENDSESSION] = may_end
        self.window._event_handlers[constants.WM_ENDSESSION] = ending
        # The download runs under a process that unpacks it. If that one heard of the shutdown
        # first, it would kill the game before the game was told.
        _kernel32.SetProcessShutdownParameters(FIRST_TO_SHUT_DOWN, 0)
        self._console_handler = ConsoleHandler(console_event)  # C keeps no reference to it.
        _kernel32.SetConsoleCtrlHandler(self._console_handler, True)

    def attach_keyboard(self, choose: ChooseSymbol) -> Keyboard:
        return WindowsKeyboard(self.window, choose)

    def double_click_seconds(self) -> float:
        return float(_user32.GetDoubleClickTime() / 1000)


class WindowsKeyboard(Keyboard):
    """A virtual key does not change with Shift, except on the keypad, where 6 becomes an arrow.

    So every message about a key that is down is given the virtual key of its first press.
    """

    def __init__(self, window: Any, choose: ChooseSymbol) -> None:
        super().__init__(choose)
        self._handle = window._event_handlers[constants.WM_KEYDOWN]
        window._event_handlers.update(dict.fromkeys((*PRESSES, *RELEASES), self._on_message))

    def _on_message(self, message: int, virtual: int, flags: int) -> Any:
        # This is the scan code, with the bit that tells arrows from the keypad.
        code = flags >> 16 & 0x1FF
        if not code:  # A program made the message up, so there is no key to follow.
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
