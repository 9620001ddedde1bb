"""Follows keys by their place on the keyboard, which pyglet does not report.

pyglet names each event after what the key would type at that moment. So a key can go down as one
symbol and come up as another, when Shift or the layout changes between the two, and then it seems
to be held for ever. Each system's `Keyboard` makes the release carry the symbol of the press.
"""

import ctypes
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pyglet.window import key as keys

# These are the keys that layouts move about, row by row, as a US keyboard names them.
ROWS = (
    (*"1234567890", "MINUS", "EQUAL"),
    (*"QWERTYUIOP", "BRACKETLEFT", "BRACKETRIGHT"),
    (*"ASDFGHJKL", "SEMICOLON", "APOSTROPHE"),
    (*"ZXCVBNM", "COMMA", "PERIOD", "SLASH"),
)
# A PC gives these codes to the keys of ROWS.
SCAN_CODES = (range(2, 14), range(16, 28), range(30, 41), range(44, 54))
# macOS reports no release of another key while one of these is held.
KEYS_THAT_HIDE_RELEASES = (keys.LCOMMAND, keys.RCOMMAND)

# This takes a key's symbol without Shift and its symbol as typed, and returns the one to report.
ChooseSymbol = Callable[[int, int], int]


class Key(NamedTuple):
    symbol: int  # pyglet reports this symbol when no modifier is held.
    letter: str = ""  # The key types this, where that is known.


class Keyboard:
    """Knows the layout and the keys that are down. This base serves a window with no display."""

    def __init__(self, choose: ChooseSymbol) -> None:
        self._choose = choose
        # This maps the system's code of each key to the symbol of its press.
        self._down: dict[int, int] = {}

    def read_layout(self) -> dict[str, Key]:
        """Return the key at each place of ROWS, or nothing if the system cannot say."""
        try:
            return dict(self._ask_for_layout())
        except (AttributeError, ImportError, OSError, ctypes.ArgumentError):
            return {}

    def forget_presses(self) -> None:
        """Count every key as up, because its release may go to another window."""
        self._down.clear()

    def _ask_for_layout(self) -> Iterator[tuple[str, Key]]:
        return iter(())

    def _press(self, code: int, plain: int, typed: int) -> int:
        return self._down.setdefault(code, self._choose(plain, typed))

    def _release(self, code: int, plain: int) -> int:
        return self._down.pop(code, plain)


def places(codes: Sequence[Sequence[int]]) -> Iterator[tuple[str, int]]:
    """Pair each place of ROWS with a system's code for it."""
    for names, row in zip(ROWS, codes, strict=True):
        yield from zip(names, row, strict=True)


def pyglet_name(symbol: int) -> str | None:
    name = keys.symbol_string(symbol)
    return name.removeprefix("_") if hasattr(keys, name) else None
