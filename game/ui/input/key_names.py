"""What keys and pad buttons are called, in files, on screen and on each layout of keyboard."""

from collections.abc import Mapping
from string import digits

from pyglet.window import key as keys

from game.content.wording import has, say
from game.ui.platform.keyboard import Key, pyglet_name

BY_POSITION = "QWEASDZXC"  # These keys go by their place, and the others by their letter.
DIRECTIONS = ("UP", "DOWN", "LEFT", "RIGHT")
PAD_SHIFT = "LT"  # While it is held, the other buttons have a second meaning.
_UNSHIFTED = (
    *("A", "B", "X", "Y", "LB", "RB", "LT", "RT", "LS", "RS", "BACK", "START"),
    *(f"{stick}{direction}" for stick in ("", "LS_", "RS_") for direction in DIRECTIONS),
)
# A button reaches a screen as a key does, under a symbol that no keyboard sends.
PAD_SYMBOLS = {
    name: (1 << 48) + index
    for index, name in enumerate((*_UNSHIFTED, *(f"{PAD_SHIFT}+{name}" for name in _UNSHIFTED)))
}
PAD_BUTTONS = {symbol: name for name, symbol in PAD_SYMBOLS.items()}


class Layout:
    """Fits the default keys, which are written for a US keyboard, to the keyboard in use."""

    def __init__(self, by_place: Mapping[str, Key]) -> None:
        """The places are named as on a US keyboard. With none given, this is a US keyboard."""
        self.keys = by_place
        here = {place: _name_at(place, key) for place, key in by_place.items()}
        self._names = {by_place[place].symbol: name for place, name in here.items()}
        self._moved = {place: here.get(place, place) for place in BY_POSITION}
        # The block of walking keys may cover new letters. Each takes a letter that the block has
        # freed, so that nothing new clashes.
        block = list(self._moved.values())
        covered = [name for name in block if name not in self._moved]
        freed = [name for name in BY_POSITION if name not in block]
        self._moved.update(zip(covered, freed, strict=False))
        if "MINUS" in here and "MINUS" not in here.values():  # On AZERTY it shares the key of 6.
            self._moved["MINUS"] = here["MINUS"]

    def name_of(self, symbol: int) -> str | None:
        return self._names.get(symbol) or pyglet_name(symbol)

    def digit_under(self, letter: str) -> str:
        """Return the digit on the key that types this, such as 2 for é, or else the letter."""
        row = (place for place in digits if place in self.keys)
        return next((place for place in row if self.keys[place].letter == letter), letter)

    def fitted(self, default: str) -> str:
        return self._moved.get(default, default)


def _name_at(place: str, key: Key) -> str:
    if place in digits:  # The top row gives digits, whatever it types without Shift.
        return place
    capital = key.letter.upper()
    return pyglet_name(key.symbol) or (capital if len(capital) == 1 else key.letter) or place


def key_named(written: str) -> str | None:
    """Return the one name of a key, which a file may call RETURN or ENTER, "," or COMMA."""
    if len(written) == 1:
        if written.isascii():
            return pyglet_name(ord(written.lower()))
        return written if written.isprintable() else None
    is_key = written.isupper() and not written.startswith(("MOD_", "MOTION_"))
    symbol = getattr(keys, written, None) if is_key else None
    return pyglet_name(symbol) if isinstance(symbol, int) else None


def key_cap(name: str) -> str:
    if has(f"key.{name}"):
        return say(f"key.{name}")
    if name.startswith("NUM_"):
        return say("key.on_numpad", key=key_cap(name.removeprefix("NUM_")))
    symbol = getattr(keys, name, 0)
    if 0x20 < symbol < 0x7F:
        return chr(symbol).upper()
    return name.title() if len(name) > 1 else name


def button_cap(name: str) -> str:
    """Return a button's label in brackets, which tell (A) on the pad from A on the keyboard."""
    parts = (say(f"key.pad.{part}") if has(f"key.pad.{part}") else part for part in name.split("+"))
    return f"({'+'.join(parts)})"


def button_on(cap: str) -> str | None:
    """Return what is written on a pad button's cap, or None if the cap is a key's."""
    return cap[1:-1] if len(cap) > 2 and cap[0] + cap[-1] == "()" else None
