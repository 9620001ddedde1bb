"""Decides which key presses are meant for the game, and remembers the keys that are held."""

from typing import Protocol

from pyglet.window import key as keys

from game.ui.input.controls import active

# While one of these is held, a key or a click is a shortcut for the desktop and not an order.
SHORTCUT_MODIFIERS = {
    keys.MOD_CTRL: {keys.LCTRL, keys.RCTRL},
    keys.MOD_ALT: {keys.LALT, keys.RALT, keys.LOPTION, keys.ROPTION},
    keys.MOD_WINDOWS: {keys.LWINDOWS, keys.RWINDOWS},
    keys.MOD_COMMAND: {keys.LCOMMAND, keys.RCOMMAND},
}
MODIFIER_KEYS = {keys.LSHIFT, keys.RSHIFT, keys.CAPSLOCK, keys.NUMLOCK, keys.FUNCTION}.union(
    *SHORTCUT_MODIFIERS.values()
)


class KeyScreen(Protocol):
    """The part of `Screen` that the keyboard needs."""

    def meanings_of(self, symbol: int) -> list[str]: ...
    def wants_key(self, symbol: int, modifiers: int) -> bool: ...


class Presses:
    """Sorts presses into orders, shortcuts of the desktop, and switches of full screen."""

    def __init__(self) -> None:
        self.held: set[int] = set()  # The presses of these keys went to a screen.
        # A switch waits for the key's release, or the new window would see another press.
        self._full_screen_key: int | None = None

    def press(self, symbol: int, modifiers: int, screen: KeyScreen) -> bool:
        """Return whether the screen should have this press."""
        shortcut = self.shortcut_in(modifiers)
        meanings = screen.meanings_of(symbol)
        if screen.wants_key(symbol, modifiers):
            meant = True
        elif _switches_full_screen(symbol, shortcut, meanings):
            self._full_screen_key = symbol
            meant = False
        elif symbol in MODIFIER_KEYS:
            meant = bool(meanings)
        else:
            meant = not shortcut
        if meant:
            self.held.add(symbol)
        return meant

    def release(self, symbol: int) -> bool:
        """Return whether to switch to or from full screen now."""
        self.held.discard(symbol)
        if symbol != self._full_screen_key:
            return False
        self._full_screen_key = None
        return True

    def release_all(self) -> list[int]:
        """Count every key as up, and return those that were held."""
        held, self.held, self._full_screen_key = sorted(self.held), set(), None
        return held

    def shortcut_in(self, modifiers: int) -> set[int]:
        """Return the modifiers that make a shortcut. One that the player has bound makes none."""
        return {
            modifier
            for modifier, symbols in SHORTCUT_MODIFIERS.items()
            if modifiers & modifier and self.held.isdisjoint(symbols)
        }


def symbol_meant(plain: int, typed: int, screen: KeyScreen) -> int:
    """Choose between a key's own symbol and the sign that it types with Shift, such as / and ?.

    The sign counts only if it means something. Even then a digit stays a digit, and where Shift
    is an action, such as blocking, the other keys go on doing what they do without it.
    """
    if not screen.meanings_of(typed):
        return plain
    is_digit = (active.keymap.layout.name_of(plain) or "").isdigit()
    shift_acts = screen.meanings_of(keys.LSHIFT) or screen.meanings_of(keys.RSHIFT)
    return plain if screen.meanings_of(plain) and (is_digit or shift_acts) else typed


def _switches_full_screen(symbol: int, shortcut: set[int], meanings: list[str]) -> bool:
    if shortcut:
        return shortcut == {keys.MOD_ALT} and symbol in (keys.ENTER, keys.NUM_ENTER)
    return meanings[:1] == ["full_screen"]
