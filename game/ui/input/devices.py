"""Receives the window's keyboard, mouse and pad events before the screen does."""

from collections.abc import Callable
from copy import deepcopy
from string import digits
from typing import Protocol

from pyglet.event import EVENT_HANDLED, EVENT_UNHANDLED
from pyglet.window import key as keys
from pyglet.window import mouse

from game.files import located
from game.storage.settings import Settings, settings_path
from game.ui.graphics.geometry import Point
from game.ui.input.clicks import Click, Clicks
from game.ui.input.controls import active
from game.ui.input.key_names import PAD_BUTTONS, Layout
from game.ui.input.keymap import Keymap, KeyTable
from game.ui.input.pad import Notifier, PadInput, PadScreen
from game.ui.input.presses import KeyScreen, Presses, symbol_meant
from game.ui.platform.keyboard import KEYS_THAT_HIDE_RELEASES
from game.ui.platform.window import DesktopWindow

# No event tells of a new layout, so the game asks this often. The first time, it also looks for
# pads, which would otherwise hold up the title screen.
POLL_SECONDS = 1.0


class InputScreen(KeyScreen, PadScreen, Protocol):
    """The part of `Screen` that input needs."""

    def describe_click(self, x: int, y: int, button: int) -> Click: ...
    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None: ...
    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None: ...
    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None: ...


class Input:
    """Holds back the events that were not meant as orders, and lets the screen have the rest.

    It also follows changes to the keyboard's layout and to the player's own keys. Make it before
    any screen is shown.
    """

    def __init__(
        self,
        window: DesktopWindow,
        settings: Settings,
        notices: Notifier,
        screen_shown: Callable[[], InputScreen],
        toggle_full_screen: Callable[[], None],
    ) -> None:
        self.window = window
        self._settings = settings
        self._notices = notices
        self._screen_shown = screen_shown
        self.toggle_full_screen = toggle_full_screen
        self.pads = PadInput(window, notices, screen_shown)
        self.clicks = Clicks(lambda: window.desktop.double_click_seconds())
        self._presses = Presses()
        # This maps each held mouse button to the one that it stands for.
        self._buttons: dict[int, int] = {}
        self._keyboard = window.desktop.attach_keyboard(self._choose_symbol)
        self._until_poll = POLL_SECONDS
        self._own_keys: KeyTable = {}
        self._last_key = 0
        self._map_keys(Layout(self._keyboard.read_layout()))

    def listen_first(self) -> None:
        """Get ahead of a screen that has just been shown, which Arcade puts before all others."""
        self.window.remove_handlers(self)
        self.window.push_handlers(self)

    @property
    def in_front(self) -> bool:
        return self.pads.focused

    @property
    def walk(self) -> Point:
        """The tilt of the left stick, to the right and forward. It is at most 1 long."""
        return self.pads.tilt("LS")

    @property
    def look(self) -> Point:
        """The tilt of the right stick, to the right and up. It is at most 1 long."""
        return self.pads.tilt("RS")

    def update(self, seconds: float) -> None:
        self.follow_settings()
        self.clicks.update(seconds)
        self.pads.update(seconds)
        self._until_poll -= seconds
        if self._until_poll <= 0:
            self._until_poll = POLL_SECONDS
            self._follow_layout()
            self.pads.find_once()

    def follow_settings(self) -> None:
        if self._settings.keys != self._own_keys:
            self._map_keys(active.keymap.layout)

    def digits_in(self, text: str) -> list[int]:
        """Return the digits of a text just typed, even where the top row needs Shift for them."""
        layout = active.keymap.layout
        # On AZERTY the top row's minus stands for 6, but the keypad's minus does not.
        from_keypad = (layout.name_of(self._last_key) or "").startswith("NUM_")
        letters = text if from_keypad else map(layout.digit_under, text)
        return [int(letter) for letter in letters if letter in digits]

    def _follow_layout(self) -> None:
        found = self._keyboard.read_layout()
        if found != active.keymap.layout.keys:
            self._map_keys(Layout(found))

    def _choose_symbol(self, plain: int, typed: int) -> int:
        if self.window.current_view is None:
            return plain
        return symbol_meant(plain, typed, self._screen_shown())

    def _map_keys(self, layout: Layout) -> None:
        known = active.keymap.problems
        self._own_keys = deepcopy(self._settings.keys)
        active.keymap = Keymap(layout, self._own_keys)
        if new := [problem for problem in active.keymap.problems if problem not in known]:
            self._notices.warn("keys", located(settings_path(), "\n".join(new)))

    def _release_all(self) -> None:
        """Release every key and mouse button, because their real releases may never come."""
        self._keyboard.forget_presses()
        for symbol in self._presses.release_all():
            self.window.dispatch_event("on_key_release", symbol, 0)
        for button in list(self._buttons):
            self.window.dispatch_event("on_mouse_release", 0, 0, button, 0)

    # These are the window's events. The screen gets those that are not handled here.

    def on_key_press(self, symbol: int, modifiers: int) -> bool | None:
        active.on_pad = symbol in PAD_BUTTONS
        self._last_key = symbol
        if symbol in KEYS_THAT_HIDE_RELEASES:
            self._release_all()
        is_meant = self._presses.press(symbol, modifiers, self._screen_shown())
        return EVENT_UNHANDLED if is_meant else EVENT_HANDLED

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        if self._presses.release(symbol):
            self._release_all()
            self.toggle_full_screen()
        elif symbol in KEYS_THAT_HIDE_RELEASES:
            self._release_all()

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> bool | None:
        active.on_pad = False
        screen, shortcut = self._screen_shown(), self._presses.shortcut_in(modifiers)
        desktop = self.window.desktop
        is_secondary = keys.MOD_CTRL in shortcut and desktop.is_secondary_click(button, modifiers)
        is_meant = self.clicks.is_meant(screen.describe_click(x, y, button))
        if not is_meant or (shortcut and not is_secondary):
            screen.on_mouse_motion(x, y, 0, 0)
            return EVENT_HANDLED
        if is_secondary:
            self._buttons[button] = mouse.RIGHT
            screen.on_mouse_press(x, y, mouse.RIGHT, 0)
            return EVENT_HANDLED
        self._buttons[button] = button
        return EVENT_UNHANDLED

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if (stood_for := self._buttons.pop(button, button)) != button:
            self._screen_shown().on_mouse_release(x, y, stood_for, 0)

    def on_resize(self, width: int, height: int) -> None:
        self.pads.stop_repeating()  # A direction held on the full-screen switch would flicker it.

    def on_activate(self) -> None:
        self._follow_focus(True)
        self._follow_layout()

    def on_deactivate(self) -> None:
        self._follow_focus(False)

    def _follow_focus(self, focused: bool) -> None:
        self.clicks.focus_changed(focused)
        self._release_all()
        self.pads.focus_changed(focused)
