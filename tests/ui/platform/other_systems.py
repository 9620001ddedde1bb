"""Runs pyglet's own code for Windows and macOS, and the game's, on any system.

Only the system's libraries are made up. The modules that use them are loaded whole, over stubs.
"""

import ctypes
import importlib.util
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock, patch

import pyglet

from game.ui.input.controls import active
from game.ui.platform.window import desktop_of
from tests.shell import ROOT

WindowProcedure = ctypes.CFUNCTYPE(ctypes.c_ssize_t, *[ctypes.c_ssize_t] * 4)
# These are AppKit's flags for the modifiers, by pyglet's names for them.
MAC_FLAGS = {
    **{"NSAlphaShiftKeyMask": 1 << 16, "NSShiftKeyMask": 1 << 17, "NSControlKeyMask": 1 << 18},
    **{"NSAlternateKeyMask": 1 << 19, "NSCommandKeyMask": 1 << 20, "NSFunctionKeyMask": 1 << 23},
}
KEY_DOWN, KEY_UP = 10, 11


def screen(x, y, width, height, **more):
    return SimpleNamespace(x=x, y=y, width=width, height=height, **more)


class OtherSystem:
    """Makes pyglet and the game believe that they run on another system, until a test ends."""

    def __init__(self, window, monkeypatch, name):
        self.window, self._monkeypatch = window, monkeypatch
        monkeypatch.setattr(pyglet, "compat_platform", name)
        monkeypatch.setattr(pyglet.options, "headless", False)

    def stub(self, name, **attributes):
        return self._install(name, MagicMock(__path__=[], **attributes))

    def load(self, name):
        """Import a module without its package."""
        root = Path(pyglet.__file__).parents[1] if name.startswith("pyglet") else ROOT
        path = root / name.replace(".", "/")
        path = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
        spec = importlib.util.spec_from_file_location(name, path)
        module = self._install(name, importlib.util.module_from_spec(spec))
        spec.loader.exec_module(module)
        return module

    def set_on_window(self, **attributes):
        for name, value in attributes.items():
            self._monkeypatch.setattr(self.window, name, value, raising=False)

    def take_over_input(self):
        """Give the game the desktop and the keyboard that it would choose on this system."""
        devices = self.window.input
        self.set_on_window(desktop=self.desktop)
        keyboard = self.desktop.attach_keyboard(devices._choose_symbol)
        self._monkeypatch.setattr(active, "keymap", active.keymap)
        self._monkeypatch.setattr(devices, "_keyboard", keyboard)
        devices._map_keys(active.keymap.layout)
        devices._follow_layout()

    def _install(self, name, module):
        self._monkeypatch.setitem(sys.modules, name, module)
        package, _, last = name.rpartition(".")
        if package in sys.modules:
            self._monkeypatch.setattr(sys.modules[package], last, module, raising=False)
        return module


class Windows(OtherSystem):
    """Sends messages to a window as Windows does, through pyglet's procedure called from C."""

    def __init__(self, window, monkeypatch):
        super().__init__(window, monkeypatch, "win32")
        self._down = set()
        self.system = self.stub("pyglet.libs.win32")
        self.system._user32.GetKeyState = lambda key: 0x8000 if key in self._down else 0
        self.system._user32.MapVirtualKeyW.side_effect = OSError  # The layout is then a US one.
        self.system._user32.GetDoubleClickTime.return_value = 500
        self.stub("pyglet.libs.win32.types")
        self.stub("pyglet.display.win32")
        with patch.object(sys, "getwindowsversion", WindowsVersion, create=True):
            self.constants = self.load("pyglet.libs.win32.constants")
        self.load("pyglet.libs.win32.winkey")
        native = self.load("pyglet.window.win32").Win32Window
        handlers = {
            self.constants.WM_MOUSEWHEEL: native._event_mousewheel.__get__(window),
            self.constants.WM_KEYDOWN: native._event_key.__get__(window),
        }
        self.set_on_window(
            _event_handlers=handlers,
            _get_modifiers=native._get_modifiers.__get__(window),
            _keyboard_state={0x36: False, 0x2A: False},
            _exclusive_keyboard=False,
            _enable_event_queue=False,  # This is how it is while pyglet's loop runs.
        )
        self._procedure = WindowProcedure(native._get_window_proc(window, handlers))
        self.load("game.ui.platform.windows")
        self.desktop = desktop_of(window)

    def load_pad_module(self):
        """Return the module whose `_create_controller` makes a controller of a device."""
        self.system.dinput.configure_mock(DI8DEVTYPE_GAMEPAD=21)
        # The module would listen for devices on any window that it found.
        with (
            patch("pyglet.app.windows", []),
            patch("pyglet.gl._shadow_window", None),
            patch("ctypes.byref"),
            patch("ctypes.POINTER"),
        ):
            return self._install("pyglet.input.win32", self.load("pyglet.input.win32.directinput"))

    def send(self, message, first=0, second=0):
        return self._procedure(0, getattr(self.constants, message), first, second)

    def hold(self, name, scan_code):
        virtual = self._virtual_key(name)
        was_down = 1 << 30 if virtual in self._down else 0
        self._down.add(virtual)
        self._send_key("KEYDOWN", virtual, scan_code << 16 | was_down)

    def release(self, name, scan_code):
        self._down.discard(self._virtual_key(name))
        self._send_key("KEYUP", self._virtual_key(name), scan_code << 16 | 3 << 30)

    def _virtual_key(self, name):
        return ord(name) if len(name) == 1 else getattr(self.constants, f"VK_{name}")

    def _send_key(self, kind, virtual, flags):
        if self.constants.VK_MENU in self._down:
            self.send(f"WM_SYS{kind}", virtual, flags | 1 << 29)
        else:
            self.send(f"WM_{kind}", virtual, flags)


class WindowsVersion(tuple):
    major, minor, build = 10, 0, 19045

    def __new__(cls):
        return super().__new__(cls, (cls.major, cls.minor, cls.build))


class ObjectiveCClass:
    """Keeps the methods that are added to it."""

    def __init__(self, *_):
        self.methods = {}

    def method(self, encoding):
        def add(function):
            self.methods[function.__name__.replace("_", ":")] = function
            return function

        return add


class Mac(OtherSystem):
    """Stands for Cocoa, and for the view and the delegate that pyglet gives it.

    `letters` is the keyboard's layout, by key code. The application asks before it ends.
    """

    def __init__(self, window, monkeypatch, letters=None, primary_height=900):
        super().__init__(window, monkeypatch, "darwin")
        self._window, self.flags = window, 0
        self.ended = self.did_pause_exclusive_mouse = False
        self.cocoapy = self._stub_cocoa(primary_height)
        self.stub("pyglet.window.cocoa")
        self.stub("pyglet.window.cocoa.systemcursor")
        self.stub("pyglet.window.cocoa.pyglet_textview")
        self.load("pyglet.libs.darwin.quartzkey")
        with patch("ctypes.c_void_p"):
            self._app = self.load("pyglet.app.cocoa")
            delegate = self.load("pyglet.window.cocoa.pyglet_delegate")
            view = self.load("pyglet.window.cocoa.pyglet_view")
        view.getMousePosition = lambda view, event: (0, 0)
        self._handlers = {
            **vars(delegate.PygletDelegate_Implementation),
            **vars(view.PygletView_Implementation),
        }
        macos = self.load("game.ui.platform.macos")
        macos.ctypes = MagicMock()
        macos._letter_of = lambda quartz, code: (letters or {}).get(code, "")
        self.nswindow = MagicMock(**{"backingScaleFactor.return_value": 2.0})
        self.set_on_window(_nswindow=self.nswindow, _delegate=self, _mouse_ignore_motion=False)
        self.desktop = desktop_of(window)

    def _stub_cocoa(self, primary_height):
        cocoapy = self.stub("pyglet.libs.darwin", **MAC_FLAGS)
        self._install("pyglet.libs.darwin.cocoapy", cocoapy)
        cocoapy.ObjCSubclass, cocoapy.cfstring_to_string = ObjectiveCClass, str
        cocoapy.PyObjectEncoding, cocoapy.NSUIntegerEncoding = b"O", b"Q"
        cocoapy.NSPoint = lambda x, y: SimpleNamespace(x=x, y=y)
        cocoapy.NSSize = lambda width, height: SimpleNamespace(width=width, height=height)
        cocoapy.NSRect = lambda origin, size: SimpleNamespace(origin=origin, size=size)
        cocoapy.quartz.CGDisplayBounds().size.height = primary_height
        cocoapy.ObjCClass().sharedApplication().terminate_ = self._terminate
        cocoapy.ObjCClass().doubleClickInterval.return_value = 0.5
        return cocoapy

    def load_pad_module(self):
        """Return the module whose `_create_controller` makes a controller of a device."""
        with patch("pyglet.lib.load_library"), patch("ctypes.CFUNCTYPE"), patch("ctypes.c_void_p"):
            return self.load("pyglet.input.macos.darwin_hid")

    def rect(self, x, y, width, height):
        return self.cocoapy.NSRect(self.cocoapy.NSPoint(x, y), self.cocoapy.NSSize(width, height))

    def send(self, handler, **answers):
        """Call one of pyglet's handlers. `answers` are what the NSEvent's methods return."""
        self.window._mouse_in_window = True
        answers = {"modifierFlags": self.flags, "isARepeat": False, **answers}
        event = MagicMock(**{f"{name}.return_value": each for name, each in answers.items()})
        self._handlers[handler](self, event)
        self.window.dispatch_events()

    def hold(self, code, typed):
        self.send("keyDown_", type=KEY_DOWN, keyCode=code, charactersIgnoringModifiers=typed)

    def release(self, code, typed):
        self.send("keyUp_", type=KEY_UP, keyCode=code, charactersIgnoringModifiers=typed)

    def tap(self, code, typed):
        self.hold(code, typed)
        self.release(code, typed)

    def press_command_q(self):
        self._handlers["terminate_"](None, None)

    def fire_timer(self, clock):
        """On Apple silicon, each frame comes from a timer's callback."""
        loop = MagicMock(_event_loop=SimpleNamespace(idle=clock.tick))
        step = self._app.CocoaPlatformEventLoop.nsapp_step
        ctypes.CFUNCTYPE(None)(lambda: step(loop))()

    def _terminate(self, sender):
        methods = self._app._AppDelegate_Implementation._AppDelegate.methods
        ask = methods.get("applicationShouldTerminate:")
        self.ended = ask is None or ask(None, sender) == 1
