"""The desktop of macOS.

Cocoa measures upward from the bottom of the primary monitor. pyglet turns that over with the
height of whichever monitor the window is on, which is wrong on any other, so it is done here.
"""

from collections.abc import Callable
from typing import Any

from pyglet.app import cocoa
from pyglet.libs.darwin import cocoapy

from game.ui.graphics.geometry import Box
from game.ui.platform.desktop.base import Desktop, bounds_of
from game.ui.platform.monitors import Monitor

TITLE_BAR = 32  # points
TERMINATE_CANCEL, TERMINATE_NOW = 0, 1


class MacDesktop(Desktop):
    def describe(self, screen: Any) -> Monitor:
        native = screen.get_nsscreen()  # a monitor that mirrors another has none
        work_area = self._box_of(native.visibleFrame()) if native else bounds_of(screen)
        return Monitor(bounds_of(screen), work_area, TITLE_BAR, screen=screen)

    def window_box(self) -> Box | None:
        native = self.window._nswindow
        return self._box_of(native.contentRectForFrameRect_(native.frame()))

    def place(self, box: Box) -> None:
        native = self.window._nswindow
        corner = cocoapy.NSPoint(box.x, self._primary_height() - box.bottom)
        inside = cocoapy.NSRect(corner, cocoapy.NSSize(box.w, box.h))
        native.setFrame_display_(native.frameRectForContentRect_(inside), True)

    def watch_for_quit(self, save: Callable[[], bool], ask_to_quit: Callable[[], None]) -> None:
        """Cmd+Q, the Dock's Quit and logging out all end in `terminate:`, which never returns.

        Before that, it asks the application's delegate. pyglet's has no answer, so it gets one.
        """

        def applicationShouldTerminate_(delegate: Any, sender: Any) -> int:  # noqa: N802
            return TERMINATE_NOW if save() else TERMINATE_CANCEL

        delegate_class: Any = cocoa._AppDelegate_Implementation._AppDelegate
        delegate_class.method(cocoapy.NSUIntegerEncoding + b"@")(applicationShouldTerminate_)

    def _box_of(self, rect: Any) -> Box:
        top = self._primary_height() - rect.origin.y - rect.size.height
        return Box(rect.origin.x, top, rect.size.width, rect.size.height)

    def _primary_height(self) -> float:
        return float(cocoapy.quartz.CGDisplayBounds(cocoapy.quartz.CGMainDisplayID()).size.height)
