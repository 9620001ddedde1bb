"""Keyboards and gamepads. Views see only `window.input` and game/ui/controls.py."""

from game.ui.input.devices import Input

__all__ = ["Input"]
