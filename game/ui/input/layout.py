"""Fits the default keys, which are written for a US keyboard, to the one in use."""

from collections.abc import Mapping
from string import digits

from game.ui.platform.keyboard import Key, pyglet_name

BY_POSITION = "QWEASDZXC"


class Layout:
    def __init__(self, keys: Mapping[str, Key]) -> None:
        """`keys` goes by the names of the places on a US keyboard. With none, this is one."""
        self.keys = keys
        here = {place: _name(place, key) for place, key in keys.items()}
        self._names = {keys[place].symbol: name for place, name in here.items()}
        self._moved = {place: here.get(place, place) for place in BY_POSITION}
        # A letter that the block has covered takes one that it has left, so nothing new clashes.
        block = list(self._moved.values())
        covered = [name for name in block if name not in self._moved]
        left = [name for name in BY_POSITION if name not in block]
        self._moved.update(zip(covered, left, strict=False))
        if "MINUS" in here and "MINUS" not in here.values():  # on AZERTY it shares the key of 6
            self._moved["MINUS"] = here["MINUS"]

    def name_of(self, symbol: int) -> str | None:
        return self._names.get(symbol) or pyglet_name(symbol)

    def digit_under(self, letter: str) -> str:
        """The digit of the key that types this, such as 2 for AZERTY's é. Or else the letter."""
        row = (place for place in digits if place in self.keys)
        return next((place for place in row if self.keys[place].letter == letter), letter)

    def fitted(self, default: str) -> str:
        return self._moved.get(default, default)


def _name(place: str, key: Key) -> str:
    if place in digits:  # whatever it types without Shift
        return place
    capital = key.letter.upper()
    return pyglet_name(key.symbol) or (capital if len(capital) == 1 else key.letter) or place
