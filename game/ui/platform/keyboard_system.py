"""Chooses the keyboard of this system. The others' modules cannot even be imported here."""

from typing import Any

import pyglet

from game.ui.platform.keyboard import ChooseSymbol, Keyboard


def attach_keyboard(window: Any, choose: ChooseSymbol) -> Keyboard:
    """Call it once for a window, because it hooks into pyglet's handling of keys."""
    if pyglet.options.headless:
        return Keyboard(choose)
    if pyglet.compat_platform == "win32":
        from game.ui.platform.keyboard_windows import WindowsKeyboard

        return WindowsKeyboard(window, choose)
    if pyglet.compat_platform == "darwin":
        from game.ui.platform.keyboard_macos import MacKeyboard

        return MacKeyboard(choose)
    from game.ui.platform.keyboard_x11 import X11Keyboard

    return X11Keyboard(window, choose)


def system_name() -> str:
    """Return the name of this system's file in resources/keys/systems, if it has one."""
    return str(pyglet.compat_platform)
