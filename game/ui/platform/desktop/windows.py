"""The desktop of Windows."""

import ctypes
import time
from collections.abc import Callable
from typing import Any

from pyglet.libs import win32
from pyglet.libs.win32 import constants

from game.ui.graphics.geometry import Box
from game.ui.platform.desktop.base import Desktop, bounds_of
from game.ui.platform.monitors import Monitor

TITLE_BAR = 32  # pixels, at a scale of 100%
MINIMIZED_AT = -32000  # where Windows parks a window that is minimized
FIRST_TO_SHUT_DOWN = 0x3FF  # the highest level that a program may take
CTRL_CLOSE_EVENT = 2
CONSOLE_PATIENCE = 5  # seconds that Windows allows a program whose console is closed
ConsoleHandler = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_uint)


class WindowsDesktop(Desktop):
    def describe(self, screen: Any) -> Monitor:
        free, scale = screen._get_monitor_info().rcWork, screen.get_scale()
        work_area = Box(free.left, free.top, free.right - free.left, free.bottom - free.top)
        return Monitor(bounds_of(screen), work_area, TITLE_BAR * scale, scale, screen)

    def window_box(self) -> Box | None:
        box = super().window_box()
        return box if box and box.x > MINIMIZED_AT else None

    def watch_for_quit(self, save: Callable[[], bool], ask_to_quit: Callable[[], None]) -> None:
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
                time.sleep(CONSOLE_PATIENCE)
            return 0

        self.window._event_handlers[constants.WM_QUERYENDSESSION] = may_end
        self.window._event_handlers[constants.WM_ENDSESSION] = ending
        # The download runs under a process that unpacks it. If that one heard of the shutdown
        # first, it would kill the game before the game was told.
        win32._kernel32.SetProcessShutdownParameters(FIRST_TO_SHUT_DOWN, 0)
        self._console_handler = ConsoleHandler(console_event)  # C keeps no reference to it
        win32._kernel32.SetConsoleCtrlHandler(self._console_handler, True)
