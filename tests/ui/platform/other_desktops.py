"""pyglet's own code for Windows and macOS, loaded on any system over stubs of their libraries."""

import ctypes
import runpy
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock, patch

import pyglet

PYGLET = Path(pyglet.__file__).parent
DESKTOPS = Path(__file__).parents[3] / "game/ui/platform/desktop"
WindowProcedure = ctypes.CFUNCTYPE(ctypes.c_ssize_t, *[ctypes.c_ssize_t] * 4)


def load(path, name):
    return SimpleNamespace(**runpy.run_path(str(path), run_name=name))


def screen(x, y, width, height, **more):
    return SimpleNamespace(x=x, y=y, width=width, height=height, **more)


class Windows:
    """Sends messages to a window as Windows does: through pyglet's procedure, called from C."""

    def __init__(self, window, monkeypatch):
        with patch.object(sys, "getwindowsversion", self._version, create=True):
            self.constants = load(PYGLET / "libs/win32/constants.py", "constants")
        self.system = MagicMock(constants=self.constants)
        stubs = {f"pyglet.libs.win32{part}": self.system for part in ("", ".types", ".winkey")}
        with (
            patch.dict(sys.modules, {**stubs, "pyglet.display.win32": MagicMock()}),
            patch.object(pyglet.libs, "win32", self.system, create=True),
            patch.object(pyglet, "compat_platform", "win32"),
        ):
            native = load(PYGLET / "window/win32/__init__.py", "win32_window").Win32Window
            self.desktop = load(DESKTOPS / "windows.py", "windows").WindowsDesktop(window)
        handlers = {self.constants.WM_MOUSEWHEEL: native._event_mousewheel.__get__(window)}
        monkeypatch.setattr(window, "_event_handlers", handlers, raising=False)
        monkeypatch.setattr(window, "_enable_event_queue", False)  # as while pyglet's loop runs
        self._procedure = WindowProcedure(native._get_window_proc(window, handlers))

    def send(self, message, first=0):
        return self._procedure(0, getattr(self.constants, message), first, 0)

    @staticmethod
    def _version():
        class Version(tuple):
            major, minor, build = 10, 0, 19045

        return Version((10, 0, 19045))


class ObjectiveCClass:
    """Keeps the methods that are added to it."""

    def __init__(self, *_):
        self.methods = {}

    def method(self, encoding):
        def add(function):
            self.methods[function.__name__.replace("_", ":")] = function
            return function

        return add


class Mac:
    """Runs pyglet's delegates, with an application that asks before it ends, as Cocoa's does."""

    def __init__(self, window, primary_height=900):
        self.ended = False
        cocoapy = MagicMock(ObjCSubclass=ObjectiveCClass, PyObjectEncoding=b"O")
        cocoapy.NSUIntegerEncoding = b"Q"
        cocoapy.NSPoint = lambda x, y: SimpleNamespace(x=x, y=y)
        cocoapy.NSSize = lambda width, height: SimpleNamespace(width=width, height=height)
        cocoapy.NSRect = lambda origin, size: SimpleNamespace(origin=origin, size=size)
        cocoapy.quartz.CGDisplayBounds().size.height = primary_height
        cocoapy.ObjCClass().sharedApplication().terminate_ = self._terminate
        self.cocoapy = cocoapy.cocoapy = cocoapy
        stubs = {"pyglet.libs.darwin": cocoapy, "pyglet.libs.darwin.cocoapy": cocoapy}
        stubs["cocoa.systemcursor"] = MagicMock()
        with patch.dict(sys.modules, stubs), patch("ctypes.c_void_p"):
            self.app = load(PYGLET / "app/cocoa.py", "cocoa.app")
            self._delegates = load(PYGLET / "window/cocoa/pyglet_delegate.py", "cocoa.delegate")
            with patch.object(pyglet.app, "cocoa", self.app, create=True):
                self.desktop = load(DESKTOPS / "macos.py", "macos").MacDesktop(window)
        self._app_methods = self.app._AppDelegate_Implementation._AppDelegate.methods

    def rect(self, x, y, width, height):
        return self.cocoapy.NSRect(self.cocoapy.NSPoint(x, y), self.cocoapy.NSSize(width, height))

    def press_command_q(self):
        self._delegates.PygletDelegate_Implementation.terminate_(None, None)

    def fire_timer(self, clock):
        """On an M1, each frame comes from a timer's callback."""
        loop = MagicMock(_event_loop=SimpleNamespace(idle=clock.tick))
        step = self.app.CocoaPlatformEventLoop.nsapp_step
        ctypes.CFUNCTYPE(None)(lambda: step(loop))()

    def _terminate(self, sender):
        ask = self._app_methods.get("applicationShouldTerminate:")
        self.ended = ask is None or ask(None, sender) == 1
