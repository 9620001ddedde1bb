"""Holds a parsed file as a tree in the shape of Tiled's JSON, whether it was XML or JSON."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game.files import BadFileError, LimitError, located, quoted

MAX_VALUES = 2_000_000  # It counts attributes and elements in all files, but not tile data.
MAX_NUMBER = 2**32
TOO_MANY_VALUES = f"it holds more than the limit of {MAX_VALUES:,} values, apart from its tiles."
GAME_ART_PROPERTY = "lost_grace_art"  # It marks a tileset that the game draws by itself.
COLOUR = re.compile(r"#?([0-9a-f]{2})?([0-9a-f]{6})", re.IGNORECASE)

Colour = tuple[int, int, int, int]


@dataclass
class Document:
    """Keeps the text of a file, so that a problem can be given its line and column."""

    path: Path
    text: bytes  # It is UTF-8.
    offset_of: Callable[[int], int] = int  # It turns a node's mark into an offset in the text.

    def located(self, cause: str, offset: int) -> str:
        line_start = self.text.rfind(b"\n", 0, offset) + 1
        column = len(self.text[line_start:offset].decode(errors="replace")) + 1
        return located(self.path, cause, self.text.count(b"\n", 0, offset) + 1, column)


class Span(NamedTuple):
    """Points at tile data, which stays in the text until its size has been checked."""

    start: int
    end: int


@dataclass(slots=True)
class Node:
    """Holds one XML element or JSON object, and knows where it was written.

    XML gives every value as text, and JSON gives it a type. The methods that get a value accept
    both, and raise BadFileError with the line and column if it is of the wrong kind.
    """

    fields: dict[str, object]
    document: Document
    mark: int

    def located(self, cause: str) -> str:
        return self.document.located(cause, self.document.offset_of(self.mark))

    def error(self, cause: str) -> BadFileError:
        return BadFileError(self.located(cause))

    def limit_error(self, cause: str) -> LimitError:
        return LimitError(self.located(cause))

    def has(self, key: str) -> bool:
        return self.fields.get(key) is not None

    def text(self, key: str, default: str = "") -> str:
        value = self.fields.get(key)
        if value is None:
            return default
        if not isinstance(value, str):
            raise self._wrong_kind(key, "text")
        return value

    def choice(self, key: str, *choices: str) -> str:
        """Return one of `choices`, of which the first is the default."""
        value = self.text(key) or choices[0]
        if value not in choices:
            raise self._wrong_kind(key, f"one of {', '.join(filter(None, choices))}")
        return value

    def number(self, key: str, default: float | None = None) -> float:
        value = self.fields.get(key)
        if value is None:
            if default is None:
                raise self.error(f"{key!r} is missing.")
            return default
        if isinstance(value, str | int | float) and not isinstance(value, bool):
            try:
                if abs(number := float(value)) < MAX_NUMBER:
                    return number
            except (ValueError, OverflowError):
                pass
        raise self._wrong_kind(key, f"a number below the limit of {MAX_NUMBER:,}")

    def integer(self, key: str, default: int | None = None, least: int = -MAX_NUMBER) -> int:
        number = self.number(key, default)
        if number % 1:
            raise self._wrong_kind(key, "a whole number")
        if number < least:
            raise self._wrong_kind(key, f"{least} or more")
        return int(number)

    def fraction(self, key: str, default: float = 1) -> float:
        return min(max(self.number(key, default), 0), 1)

    def flag(self, key: str, default: bool = False) -> bool:
        value = self.fields.get(key)
        if value is None:
            return default
        if value not in (True, False, "1", "0", "true", "false"):
            raise self._wrong_kind(key, "true or false")
        return value in (True, "1", "true")

    def colour(self, key: str) -> Colour | None:
        if not (text := self.text(key)):
            return None
        if not (found := COLOUR.fullmatch(text)):
            raise self._wrong_kind(key, "a colour like #rrggbb or #aarrggbb")
        red, green, blue, alpha = bytes.fromhex(found[2] + (found[1] or "ff"))
        return red, green, blue, alpha

    def child(self, key: str) -> "Node | None":
        value = self.fields.get(key)
        if value is not None and not isinstance(value, Node):
            raise self._wrong_kind(key, "a set of named values")
        return value

    def children(self, key: str) -> "list[Node]":
        value = self.fields.get(key)
        if value is None:
            return []
        if not isinstance(value, list) or not all(isinstance(item, Node) for item in value):
            raise self._wrong_kind(key, "a list of entries")
        return value

    def class_name(self) -> str:
        """Read `class`, which Tiled 1.9 wrote, or `type`, which the other versions write."""
        return self.text("class") or self.text("type")

    def properties(self) -> dict[str, object]:
        """Return the custom properties. A number is given as text, and a colour as None."""
        listed = self.fields.get("properties")
        if isinstance(listed, Node):  # JSON had this form before Tiled 1.2.
            named = list(listed.fields.items())
        else:
            named = [(each.text("name"), each._value()) for each in self.children("properties")]
        return {name.lower(): value for name, value in named}

    def _value(self) -> object:
        kind, value = self.text("type"), self.fields.get("value")
        if kind in ("int", "float"):
            return str(value)
        return value if kind in ("", "string", "bool") else None

    def _wrong_kind(self, key: str, wanted: str) -> BadFileError:
        value = self.fields[key]
        found = f", not {quoted(value)}" if isinstance(value, str | int | float) else ""
        return self.error(f"{key!r} must be {wanted}{found}.")
