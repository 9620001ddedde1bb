"""What keys and pad buttons are called, in files and on screen."""

from pyglet.window import key as keys

from game.content.wording import has, say
from game.ui.platform.keyboard import pyglet_name

WAYS = ("UP", "DOWN", "LEFT", "RIGHT")
SHIFT = "LT"  # while it is held, the other buttons have a second meaning
_PLAIN = (
    *("A", "B", "X", "Y", "LB", "RB", "LT", "RT", "LS", "RS", "BACK", "START"),
    *(f"{stick}{way}" for stick in ("", "LS_", "RS_") for way in WAYS),
)
# A button reaches a view as a key does, under a symbol that no keyboard sends.
PAD_SYMBOLS = {
    name: (1 << 48) + index
    for index, name in enumerate((*_PLAIN, *(f"{SHIFT}+{name}" for name in _PLAIN)))
}
PAD_BUTTONS = {symbol: name for name, symbol in PAD_SYMBOLS.items()}


def key_named(written: str) -> str | None:
    """The one name of a key that a file may call RETURN or ENTER, "," or COMMA."""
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
    return chr(symbol).upper() if 0x20 < symbol < 0x7F else name.title() if name[1:] else name


def button_cap(name: str) -> str:
    """In brackets, which tell (A) on the pad from A on the keyboard, also in a sentence."""
    parts = (say(f"key.pad.{part}") if has(f"key.pad.{part}") else part for part in name.split("+"))
    return f"({'+'.join(parts)})"


def button_on(cap: str) -> str | None:
    """What is written on a pad button's cap, or None for a key's."""
    return cap[1:-1] if len(cap) > 2 and cap[0] + cap[-1] == "()" else None
