"""The desktop, mouse and keyboard of macOS. This module can be imported only there."""

import ctypes
from collections.abc import Callable, Iterator
from string import digits
from typing import Any

from pyglet.app import cocoa
from pyglet.libs.darwin import cocoapy, quartzkey
from pyglet.window import key as keys
from pyglet.window import mouse
from pyglet.window.cocoa import pyglet_view

from game.ui.graphics.geometry import Box, Point
from game.ui.platform.desktop import Desktop, bounds_of
from game.ui.platform.keyboard import ChooseSymbol, Key, Keyboard, places
from game.ui.platform.monitors import Monitor

TITLE_BAR = 32  # This is in points.
TERMINATE_CANCEL, TERMINATE_NOW = 0, 1
KEY_CODES = (
    (18, 19, 20, 21, 23, 22, 26, 28, 25, 29, 27, 24),
    (12, 13, 14, 15, 17, 16, 32, 34, 31, 35, 33, 30),
    (0, 1, 2, 3, 5, 4, 38, 40, 37, 41, 39),
    (6, 7, 8, 9, 11, 45, 46, 43, 47, 44),
)
KEY_UP = 11  # AppKit calls this NSEventTypeKeyUp.
QUARTZ = "/System/Library/Frameworks/ApplicationServices.framework/ApplicationServices"


class MacDesktop(Desktop):
    """Cocoa measures upward from the bottom of the primary monitor.

    pyglet turns that over with the height of whichever monitor the window is on, which is wrong on
    all but the primary. So places are converted here.
    """

    def describe(self, screen: Any) -> Monitor:
        native = screen.get_nsscreen()  # A monitor that mirrors another has none.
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

    def attach_keyboard(self, choose: ChooseSymbol) -> Keyboard:
        return MacKeyboard(choose)

    def double_click_seconds(self) -> float:
        bridge: Any = cocoapy
        return float(bridge.ObjCClass("NSEvent").doubleClickInterval())

    def capture_pointer(self, captured: bool) -> None:
        """pyglet frees the pointer when the focus goes, and takes it again when the focus returns.

        It does so even if it was asked to free the pointer in between, and until then the window
        cannot be moved.
        """
        super().capture_pointer(captured)
        if not captured and self.window._delegate.did_pause_exclusive_mouse:
            self.window._delegate.did_pause_exclusive_mouse = False
            self.window._nswindow.setMovable_(True)

    def wheel_turn(self, scroll_y: float) -> float:
        """pyglet flips the wheel, as if it were a movement of the pointer."""
        return -scroll_y

    def drag_as_motion(self, dx: float, dy: float) -> Point:
        """pyglet gives a movement in pixels but a drag in points, which Retina makes larger.

        It also skips the jump that follows a capture only if that comes as a movement.
        """
        if self.window._mouse_ignore_motion:
            self.window._mouse_ignore_motion = False
            return 0, 0
        scale = self.window._nswindow.backingScaleFactor()
        return dx * scale, dy * scale

    def is_secondary_click(self, button: int, modifiers: int) -> bool:
        """Control with a click is a right click on macOS, but pyglet reports a left one."""
        return button == mouse.LEFT and bool(modifiers & keys.MOD_CTRL)

    def _box_of(self, rect: Any) -> Box:
        top = self._primary_height() - rect.origin.y - rect.size.height
        return Box(rect.origin.x, top, rect.size.width, rect.size.height)

    def _primary_height(self) -> float:
        return float(cocoapy.quartz.CGDisplayBounds(cocoapy.quartz.CGMainDisplayID()).size.height)


class MacKeyboard(Keyboard):
    """pyglet names a key after the character that it types, so Shift with 1 is "!".

    For a character that it has no name for, such as § or £, it reports None.
    """

    def __init__(self, choose: ChooseSymbol) -> None:
        super().__init__(choose)
        # This holds each key's symbol without Shift. The digits are known without the layout.
        self._plain = {code: ord(place) for place, code in places(KEY_CODES) if place in digits}
        view: Any = pyglet_view
        self._look_up_event = view.getSymbol
        view.getSymbol = self._symbol_of

    def _symbol_of(self, event: Any) -> int:
        code = event.keyCode()
        typed = self._look_up_event(event) or _unnamed_symbol(code)
        plain = self._plain.get(code, typed)
        if event.type() == KEY_UP:
            return self._release(code, plain)
        return self._press(code, plain, typed)

    def _ask_for_layout(self) -> Iterator[tuple[str, Key]]:
        quartz = ctypes.CDLL(QUARTZ)
        quartz.CGEventCreateKeyboardEvent.restype = ctypes.c_void_p
        for place, code in places(KEY_CODES):
            letter = _letter_of(quartz, code)
            self._plain[code] = quartzkey.charmap.get(letter.upper()) or _unnamed_symbol(code)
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


def _unnamed_symbol(code: int) -> int:
    return keys.user_key(code + 1)  # pyglet refuses 0, which is the code of A.
