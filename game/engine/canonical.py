"""Turns records into bytes that depend on their values alone, for hashing and comparing.

Fields and keys are sorted, and a field that holds its default is left out. So adding a field with
a default, or changing the order of fields, changes no hash.
"""

from functools import cache
from typing import get_args

from msgspec import NODEFAULT, Struct, msgpack, to_builtins
from msgspec.structs import fields, replace


def canonical(value: object) -> bytes:
    return msgpack.encode(to_builtins(_sharing_defaults(value), order="sorted"))


def _sharing_defaults(value: object) -> object:
    """Make a copy in which each field that equals its default is that very object.

    msgspec leaves a default out only if it is the same object, which `(0, 0)` or 500 may not be.
    """
    if isinstance(value, Struct):
        changes = {
            name: default if (held := getattr(value, name)) == default else _sharing_defaults(held)
            for name, default in _fields_to_visit(type(value))
        }
        return replace(value, **changes) if changes else value
    if isinstance(value, dict):
        return {key: _sharing_defaults(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_sharing_defaults(item) for item in value]
    return value


@cache
def _fields_to_visit(record: type[Struct]) -> list[tuple[str, object]]:
    """List the fields that have such a default, or lead to one. Most records have none."""
    return [
        (name, default)
        for name, default, annotation in _fields_of(record)
        if _can_have_copies(default) or _leads_to_copies(annotation, set())
    ]


def _leads_to_copies(annotation: object, seen: set[type]) -> bool:
    if not (isinstance(annotation, type) and issubclass(annotation, Struct)):
        return any(_leads_to_copies(part, seen) for part in get_args(annotation))
    if annotation in seen:
        return False
    seen.add(annotation)
    return any(
        _can_have_copies(default) or _leads_to_copies(inner, seen)
        for _, default, inner in _fields_of(annotation)
    )


@cache
def _fields_of(record: type[Struct]) -> list[tuple[str, object, object]]:
    return [(field.name, field.default, field.type) for field in fields(record)]


def _can_have_copies(default: object) -> bool:
    """Python keeps only one None, one of each small number, one empty text and one empty tuple."""
    if type(default) is int:
        return not -5 <= default <= 256
    return not (isinstance(default, bool) or default in (NODEFAULT, None, "", ()))
