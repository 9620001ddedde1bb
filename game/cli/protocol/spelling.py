"""Commands as words: the verb, then each field in order, as in `attack 7 club`."""

from collections.abc import Mapping
from typing import TypeVar

import msgspec
from msgspec.structs import astuple

from game.engine.records import Record

C = TypeVar("C", bound=Record)


def verb_of(kind: type[Record]) -> str:
    """A command's tag, less the mode that some tags begin with (`catacomb.move`)."""
    return str(kind.__struct_config__.tag).rpartition(".")[2]


def spell(command: Record) -> str:
    return " ".join([verb_of(type(command)), *map(str, astuple(command))])


def unspell(words: list[str], verbs: Mapping[str, type[C]]) -> C | None:
    kind = verbs.get(words[0]) if words else None
    if kind is None or len(words) - 1 != len(kind.__struct_fields__):
        return None
    fields = dict(zip(kind.__struct_fields__, words[1:], strict=True))
    try:
        command = msgspec.convert(fields, kind, strict=False)
    except msgspec.ValidationError:
        return None
    # One spelling each: `attack 7.0 club` is not on the list of actions.
    return command if spell(command).split() == words else None
