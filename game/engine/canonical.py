"""Turns records into bytes that depend on their values alone, for hashing and comparing.

Fields and keys are sorted, and a field that holds its default is left out. So adding a field with
a default, or changing the order of fields, changes no hash.
"""

from functools import cache
from typing import NamedTuple, get_args, get_origin

from msgspec import NODEFAULT, Struct, msgpack
from msgspec.structs import fields, replace

ENCODER = msgpack.Encoder(order="sorted")


class Visit(NamedTuple):
    """A field that msgspec cannot encode in a canonical way by itself."""

    name: str
    default: object
    is_deep: bool  # The same is true of something that the field holds.


def canonical(value: object) -> bytes:
    return ENCODER.encode(_prepared(value))


def _prepared(value: object, is_deep: bool = True) -> object:
    """Make a copy in which each field that equals its default is that very object.

    msgspec leaves a default out only if it is the same object, which `(0, 0)` or 500 may not be.
    It also sorts only keys that are text, so any other table becomes a sorted list of pairs.
    """
    if isinstance(value, Struct):
        changes = {
            name: default if (held := getattr(value, name)) == default else _prepared(held, deep)
            for name, default, deep in _visits_of(type(value))
        }
        return replace(value, **changes) if changes else value
    if isinstance(value, dict):
        table = {key: _prepared(item) for key, item in value.items()} if is_deep else value
        return table if isinstance(next(iter(table), ""), str) else sorted(table.items())
    if isinstance(value, list | tuple):
        return [_prepared(item) for item in value]
    return value


@cache
def _visits_of(record: type[Struct]) -> list[Visit]:
    """Most records have none."""
    return [
        Visit(name, default, any(_needs_visit(part, set()) for part in get_args(annotation)))
        for name, default, annotation in _fields_of(record)
        if _can_have_copies(default) or _needs_visit(annotation, set())
    ]


def _needs_visit(annotation: object, seen: set[type]) -> bool:
    if get_origin(annotation) is dict and not _is_text(get_args(annotation)[0]):
        return True
    if not (isinstance(annotation, type) and issubclass(annotation, Struct)):
        return any(_needs_visit(part, seen) for part in get_args(annotation))
    if annotation in seen:
        return False
    seen.add(annotation)
    return any(
        _can_have_copies(default) or _needs_visit(inner, seen)
        for _, default, inner in _fields_of(annotation)
    )


def _is_text(annotation: object) -> bool:
    first = next(iter(get_args(annotation)), annotation)
    return first is str or isinstance(first, str)


@cache
def _fields_of(record: type[Struct]) -> list[tuple[str, object, object]]:
    return [(field.name, field.default, field.type) for field in fields(record)]


def _can_have_copies(default: object) -> bool:
    """Python keeps only one None, one of each small number, one empty text and one empty tuple."""
    if type(default) is int:
        return not -5 <= default <= 256
    return not (isinstance(default, bool) or default in (NODEFAULT, None, "", ()))
