"""Runs pyglet's own input handlers for macOS and Windows against the game, on any system.

Only the system is made up. The handlers are compiled from pyglet's source one by one, because
their modules load libraries that exist only on their own system.
"""

import ast
import importlib.util
import sys
from pathlib import Path
from types import ModuleType, SimpleNamespace
from unittest.mock import MagicMock

import pyglet
from pyglet.window import key, mouse

PYGLET = Path(pyglet.__file__).parent
# AppKit's flags for the modifiers, by pyglet's names for them.
MAC_FLAGS = {
    **{"NSAlphaShiftKeyMask": 1 << 16, "NSShiftKeyMask": 1 << 17, "NSControlKeyMask": 1 << 18},
    **{"NSAlternateKeyMask": 1 << 19, "NSCommandKeyMask": 1 << 20, "NSFunctionKeyMask": 1 << 23},
}
KEY_DOWN, KEY_UP = 10, 11


def functions_of(path, **names):
    """Return a module with every function and method in one of pyglet's files, and `names`."""
    found = ast.walk(ast.parse((PYGLET / path).read_text(encoding="utf-8")))
    functions = [node for node in found if isinstance(node, ast.FunctionDef)]
    for function in functions:
        function.decorator_list = []
        function.args.defaults = [_constant_or_none(each) for each in function.args.defaults]
    lazy_annotations = ast.parse("from __future__ import annotations").body
    tree = ast.fix_missing_locations(ast.Module([*lazy_annotations, *functions], []))
    module = ModuleType(path)
    exec(compile(tree, path, "exec"), vars(module))
    vars(module).update(key=key, mouse=mouse, pyglet=pyglet, **names)
    return module


def _constant_or_none(node):
    return node if isinstance(node, ast.Constant) else ast.Constant(None)


def load(monkeypatch, name):
    """Import a module without its package, for one test only."""
    root = PYGLET.parent if name.startswith("pyglet") else Path(__file__).parents[3]
    spec = importlib.util.spec_from_file_location(name, root / f"{name.replace('.', '/')}.py")
    module = importlib.util.module_from_spec(spec)
    monkeypatch.setitem(sys.modules, name, module)
    spec.loader.exec_module(module)
    return module


def stub_package(monkeypatch, name):
    package = MagicMock(__path__=[])
    monkeypatch.setitem(sys.modules, name, package)
    return package


def change_keyboard(player, monkeypatch, system, window):
    """Give the game the keyboard that it would choose on that system."""
    from game.ui.input.controls import active
    from game.ui.platform.keyboard_system import attach_keyboard

    devices = player.window.input
    monkeypatch.setattr(pyglet, "compat_platform", system)
    monkeypatch.setattr(pyglet.options, "headless", False)
    monkeypatch.setattr(active, "keymap", active.keymap)
    monkeypatch.setattr(devices, "_keyboard", attach_keyboard(window, devices._choose_symbol))
    devices._map_keys(active.keymap.layout)
    devices._follow_layout()


class MacInput:
    """It stands for pyglet's Cocoa view and delegate. `letters` is the layout, by key code."""

    def __init__(self, player, monkeypatch, letters):
        self.player, self._window = player, player.window
        self.did_pause_exclusive_mouse = False
        self.flags = 0
        stub_package(monkeypatch, "pyglet.libs.darwin").quartzkey = quartzkey = load(
            monkeypatch, "pyglet.libs.darwin.quartzkey"
        )
        stub_package(monkeypatch, "pyglet.window.cocoa").pyglet_view = self.view = functions_of(
            "window/cocoa/pyglet_view.py",
            cocoapy=SimpleNamespace(cfstring_to_string=str, **MAC_FLAGS),
            keymap=quartzkey.keymap,
            charmap=quartzkey.charmap,
            maskForKey={key.LCOMMAND: MAC_FLAGS["NSCommandKeyMask"]},
            getMousePosition=lambda view, event: event.at,
        )
        self.delegate = functions_of("window/cocoa/pyglet_delegate.py")
        keyboard = load(monkeypatch, "game.ui.platform.keyboard_macos")
        keyboard.ctypes = MagicMock()
        keyboard._letter_of = lambda quartz, code: letters.get(code, "")
        self.nswindow = MagicMock(**{"backingScaleFactor.return_value": 2.0})
        cocoa_window = {"_nswindow": self.nswindow, "_delegate": self}
        for name, value in (cocoa_window | {"_mouse_ignore_motion": False}).items():
            monkeypatch.setattr(self._window, name, value, raising=False)
        change_keyboard(player, monkeypatch, "darwin", self._window)

    def send(self, handler, at=(0, 0), **answers):
        """`answers` are what the NSEvent's methods return."""
        self._window._mouse_in_window = True
        answers = {"modifierFlags": self.flags, "isARepeat": False, **answers}
        event = MagicMock(at=at, **{f"{name}.return_value": each for name, each in answers.items()})
        getattr(self.view if hasattr(self.view, handler) else self.delegate, handler)(self, event)
        self._window.dispatch_events()

    def hold(self, code, typed):
        self.send("keyDown_", type=KEY_DOWN, keyCode=code, charactersIgnoringModifiers=typed)

    def release(self, code, typed):
        self.send("keyUp_", type=KEY_UP, keyCode=code, charactersIgnoringModifiers=typed)

    def strike(self, code, typed):
        self.hold(code, typed)
        self.release(code, typed)


class WindowsInput:
    """It stands for pyglet's Win32 window, with a US keyboard."""

    def __init__(self, player, monkeypatch):
        self.player = player
        self.dispatch_event = player.send
        self._exclusive_keyboard = False
        self._keyboard_state = {0x36: False, 0x2A: False}
        self._down = set()
        package = stub_package(monkeypatch, "pyglet.libs.win32")
        monkeypatch.setattr(sys, "getwindowsversion", lambda: (10, 0, 22000), raising=False)
        package.constants = self.constants = load(monkeypatch, "pyglet.libs.win32.constants")
        monkeypatch.delattr(sys, "getwindowsversion")
        package.winkey = winkey = load(monkeypatch, "pyglet.libs.win32.winkey")
        package._user32 = SimpleNamespace(
            GetKeyState=lambda virtual: 0x8000 if virtual in self._down else 0
        )
        self.pyglet = functions_of(
            "window/win32/__init__.py",
            constants=self.constants,
            keymap=winkey.keymap,
            chmap=winkey.chmap,
            _user32=package._user32,
            _motion_map={},
        )
        self._event_handlers = {self.constants.WM_KEYDOWN: self._event_key}
        load(monkeypatch, "game.ui.platform.keyboard_windows")
        change_keyboard(player, monkeypatch, "win32", self)

    def _event_key(self, *message):
        return self.pyglet._event_key(self, *message)

    def _get_modifiers(self, flags):
        return self.pyglet._get_modifiers(self, flags)

    def hold(self, name, scan_code):
        virtual = self._virtual(name)
        repeats = virtual in self._down
        self._down.add(virtual)
        self._send("KEYDOWN", virtual, scan_code << 16 | (1 << 30 if repeats else 0))

    def release(self, name, scan_code):
        self._down.discard(self._virtual(name))
        self._send("KEYUP", self._virtual(name), scan_code << 16 | 3 << 30)

    def _virtual(self, name):
        return ord(name) if len(name) == 1 else getattr(self.constants, f"VK_{name}")

    def _send(self, kind, virtual, flags):
        with_alt = self.constants.VK_MENU in self._down
        message = getattr(self.constants, f"WM_SYS{kind}" if with_alt else f"WM_{kind}")
        self._event_handlers[message](message, virtual, flags | (1 << 29 if with_alt else 0))
