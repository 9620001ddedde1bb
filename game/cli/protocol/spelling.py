"""Spells a command as its verb and its fields, as in `attack 7 club`, and a cell as x and y."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, TypeVar

import msgspec
from msgspec.structs import astuple

from game.engine.records import Cell, Record

C = TypeVar("C", bound=Record)
Fields = dict[str, Any]  # This is a JSON object.


def xy(cell: Cell) -> Fields:
    return {"x": cell[0], "y": cell[1]}


def verb_of(kind: type[Record]) -> str:
    """Return a command's tag without its mode, so that `catacomb.move` gives `move`."""
    return str(kind.__struct_config__.tag).rpartition(".")[2]


@lru_cache(maxsize=1024)
def spell(command: Record) -> str:
    return " ".join([verb_of(type(command)), *map(str, astuple(command))])


def unspell(words: list[str], verbs: Mapping[str, type[C]]) -> C | None:
    """Return the command that the words spell, or None if they spell none of `verbs`."""
    kind = verbs.get(words[0]) if words else None
    if kind is None or len(words) - 1 != len(kind.__struct_fields__):
        return None
    fields = dict(zip(kind.__struct_fields__, words[1:], strict=True))
    try:
        command = msgspec.convert(fields, kind, strict=False)
    except msgspec.ValidationError:
        return None
    # Each command has one spelling, so `attack 7.0 club` is refused.
    return command if spell(command).split() == words else None
