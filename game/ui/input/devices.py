"""The window's keyboard, mouse and pads.

`Input` sees each event before the screen does, and holds back those that were not meant as orders.
It also follows changes of layout, and hands a pad's buttons on as keys.
"""

import warnings
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from string import digits
from typing import Any, Protocol

import pyglet
from pyglet.event import EVENT_HANDLED, EVENT_UNHANDLED
from pyglet.window import key as keys
from pyglet.window import mouse

from game.content.wording import say
from game.files import located
from game.storage.settings import Settings, settings_path
from game.ui.graphics.geometry import Point
from game.ui.input.clicks import Click, Clicks, Target
from game.ui.input.controls import active
from game.ui.input.keymap import Keymap, Table, has_shift
from game.ui.input.layout import Layout
from game.ui.input.names import PAD_BUTTONS, PAD_SYMBOLS, SHIFT, WAYS
from game.ui.input.pad import Pad
from game.ui.input.presses import SHORTCUT_MODIFIERS, Listener, Presses, symbol_meant
from game.ui.platform.gamepad import report_unmapped_pads, use_own_mappings
from game.ui.platform.keyboard_system import attach_keyboard
from game.ui.platform.mouse import is_secondary_click
from game.ui.platform.window import DesktopWindow

# No event tells of a new layout. The first look also finds the pads, once the title is up.
LOOK_SECONDS = 1.0
FIRST_REPEAT, REPEAT = 0.4, 0.09
# macOS reports no release of another key while one of these is held.
COMMAND_KEYS = SHORTCUT_MODIFIERS[keys.MOD_COMMAND]


class Receiver(Listener, Target, Protocol):
    """The screen that is shown, as far as input is concerned."""

    context: str
    steers: bool
    repeats: bool

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None: ...
    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None: ...
    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None: ...
    def on_deactivate(self) -> None: ...


class Notifier(Protocol):
    def tell(self, topic: str, words: str) -> None: ...
    def warn(self, topic: str, words: str) -> None: ...


class Input:
    """Make it before any view is shown."""

    def __init__(
        self,
        window: DesktopWindow,
        settings: Settings,
        notices: Notifier,
        screen_shown: Callable[[], Receiver],
        toggle_full_screen: Callable[[], None],
    ) -> None:
        self.window = window
        self._settings = settings
        self._notices = notices
        self._screen_shown = screen_shown
        self.toggle_full_screen = toggle_full_screen
        self.pad = Pad(self._pass_on, lambda: screen_shown().steers)
        self.clicks = Clicks()
        self.in_front = True
        self._presses = Presses()
        self._buttons: dict[int, int] = {}  # for each mouse button held, the one that it stands for
        self._keyboard = attach_keyboard(window, self._choose_symbol)
        self._manager: Any = None
        self._sought_pads = False
        self._until_look = LOOK_SECONDS
        self._own: Table = {}
        self._last_key = 0
        self._sent: dict[str, int] = {}  # for each button held, the symbol that its press had
        self._repeating: tuple[str, Receiver] | None = None
        self._until_repeat = 0.0
        self._map_keys(Layout(self._keyboard.read_layout()))

    def listen_first(self) -> None:
        """Get ahead of a screen that has just been shown, which Arcade puts before all others."""
        self.window.remove_handlers(self)
        self.window.push_handlers(self)

    @property
    def walk(self) -> Point:
        """The left stick: right and forward, at most 1 long."""
        return self.pad.tilt("LS") if self.in_front else (0, 0)

    @property
    def look(self) -> Point:
        """The right stick: right and up, at most 1 long."""
        return self.pad.tilt("RS") if self.in_front else (0, 0)

    def update(self, seconds: float) -> None:
        self.follow_settings()
        self.clicks.update(seconds)
        self._repeat(seconds)
        if self.walk != (0, 0) or self.look != (0, 0):
            active.on_pad |= self._screen_shown().steers
        self._until_look -= seconds
        if self._until_look <= 0:
            self._until_look = LOOK_SECONDS
            self._follow_layout()
            if not self._sought_pads:
                self._seek_pads()

    # The keyboard

    def follow_settings(self) -> None:
        if self._settings.keys != self._own:
            self._map_keys(active.keymap.layout)

    def digits_in(self, text: str) -> list[int]:
        """The digits of a text just typed, also where the top row needs Shift to write them."""
        layout = active.keymap.layout
        from_numpad = (layout.name_of(self._last_key) or "").startswith("NUM_")  # its - is no 6
        letters = text if from_numpad else map(layout.digit_under, text)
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
        self._own = deepcopy(self._settings.keys)
        active.keymap = Keymap(layout, self._own)
        if new := [problem for problem in active.keymap.problems if problem not in known]:
            self._notices.warn("keys", located(settings_path(), "\n".join(new)))

    def _let_go(self) -> None:
        """Release every key and mouse button, because their real releases may never come."""
        self._keyboard.forget_presses()
        for symbol in self._presses.let_go():
            self.window.dispatch_event("on_key_release", symbol, 0)
        for button in list(self._buttons):
            self.window.dispatch_event("on_mouse_release", 0, 0, button, 0)

    # The window's events. The screen gets those that are not handled here.

    def on_key_press(self, symbol: int, modifiers: int) -> bool | None:
        active.on_pad = symbol in PAD_BUTTONS
        self._last_key = symbol
        if symbol in COMMAND_KEYS:
            self._let_go()
        is_meant = self._presses.press(symbol, modifiers, self._screen_shown())
        return EVENT_UNHANDLED if is_meant else EVENT_HANDLED

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        if self._presses.release(symbol):
            self._let_go()
            self.toggle_full_screen()
        elif symbol in COMMAND_KEYS:
            self._let_go()

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> bool | None:
        active.on_pad = False
        screen, shortcut = self._screen_shown(), self._presses.shortcut_in(modifiers)
        is_secondary = keys.MOD_CTRL in shortcut and is_secondary_click(button, modifiers)
        if not self.clicks.is_meant(Click((x, y), button, screen)) or (
            shortcut and not is_secondary
        ):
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
        self._repeating = None  # a direction held on the full-screen switch must not flicker it

    def on_activate(self) -> None:
        self._follow_focus(True)
        self._follow_layout()

    def on_deactivate(self) -> None:
        self._follow_focus(False)
        self.pad.let_go()  # a pad, unlike a keyboard, goes on talking to a window in the background

    def _follow_focus(self, focused: bool) -> None:
        self.in_front = focused
        self.clicks.focus_changed(focused)
        self._let_go()

    # Pads

    def _seek_pads(self) -> None:
        self._sought_pads = True
        # Each system fails in its own way where it has no pads, and the game needs none.
        with suppress(Exception), warnings.catch_warnings(action="ignore"):
            use_own_mappings()
            report_unmapped_pads(self._tell_of_unmapped)
            self._manager = pyglet.input.ControllerManager()
            self._manager.push_handlers(on_connect=self._plug_in, on_disconnect=self._pull_out)
            for controller in self._manager.get_controllers():
                self._open(controller)

    def _tell_of_unmapped(self, name: str) -> None:
        self._notices.tell("unmapped_pad", say("pad.notice.unmapped", name=name))

    def _open(self, controller: Any) -> bool:
        try:
            controller.open(self.window)
        except (pyglet.input.DeviceException, OSError):
            self._notices.warn("pad", say("pad.notice.shut", name=controller.name))
            return False
        controller.remove_handlers(self.pad)  # Windows hands out the same object each time
        controller.push_handlers(self.pad)
        return True

    def _plug_in(self, controller: Any) -> None:
        if self._open(controller):
            active.on_pad = True
            self._notices.tell("pad", say("pad.notice.in"))

    def _pull_out(self, controller: Any) -> None:
        controller.remove_handlers(self.pad)
        with suppress(pyglet.input.DeviceException, OSError):
            controller.close()
        self.pad.let_go()
        if active.on_pad:
            self._screen_shown().on_deactivate()  # a game in real time must not run on
        active.on_pad = False
        self._notices.tell("pad", say("pad.notice.out"))

    def _pass_on(self, name: str, down: bool) -> None:
        if down and self.in_front and self.window.current_view:
            view = self._screen_shown()
            shifted = has_shift(view.context) and name != SHIFT and SHIFT in self.pad.held
            self._sent[name] = PAD_SYMBOLS[f"{SHIFT}+{name}" if shifted else name]
            repeats = name.endswith(WAYS) and view.repeats and not (shifted or view.steers)
            self._repeating, self._until_repeat = (name, view) if repeats else None, FIRST_REPEAT
            self.window.dispatch_event("on_key_press", self._sent[name], 0)
        elif not down and name in self._sent:
            self.window.dispatch_event("on_key_release", self._sent.pop(name), 0)

    def _repeat(self, seconds: float) -> None:
        """A direction that is held runs down a list, or turns a dial."""
        if self._repeating is None:
            return
        name, view = self._repeating
        self._until_repeat -= seconds
        if name not in self._sent or view is not self._screen_shown():
            self._repeating = None
        elif self._until_repeat <= 0:
            self._until_repeat = REPEAT
            self.window.dispatch_event("on_key_press", self._sent[name], 0)
