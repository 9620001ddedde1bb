"""Reads TOML files into typed records."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, Protocol, TypeVar

import msgspec
from msgspec import inspect

from game.content.checks.references import type_info
from game.files import BadFileError, located, plain_complaint, read_toml_text, suggestion

T = TypeVar("T")
MISSPELT = re.compile(r"unknown field `(.*?)`|Invalid (?:enum )?value '(.*?)'")


class TableReader(Protocol):
    """Reads a file of `[id]` sections. It is `read_table`, or one that adds packs' entries."""

    def __call__(self, path: Path, kind: type[T], /) -> dict[str, T]: ...


class DataError(BadFileError):
    """The entries of some data files do not fit together. Each fault is a file and a cause."""

    def __init__(self, faults: list[tuple[Path, str]]) -> None:
        super().__init__(*(located(path, cause) for path, cause in faults))
        self.faults = faults


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_toml_text(path))
    except ValueError as error:
        raise BadFileError(located(path, f"{error}.")) from error
    except RecursionError:
        raise BadFileError(located(path, "its lists are nested too deeply.")) from None


def read_record(path: Path, kind: type[T]) -> T:
    """Read a file that is one record."""
    return convert(read_toml(path), kind, path)


def read_table(path: Path, kind: type[T]) -> dict[str, T]:
    """Read a file of `[id]` sections. Each is a record that takes its `id` from the heading."""
    return {
        name: convert({**entry, "id": name} if isinstance(entry, dict) else entry, kind, path, name)
        for name, entry in read_toml(path).items()
    }


def convert(data: object, kind: type[T], path: Path, section: str = "") -> T:
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        raise BadFileError(located(path, complaint_about(error, kind, section))) from error


def complaint_about(error: msgspec.ValidationError, kind: type, section: str = "") -> str:
    """Reword an error as a sentence, with the nearest right word for a misspelt key or value."""
    found = MISSPELT.search(str(error))
    complaint = f"{plain_complaint(error, section)}."
    if not found:
        return complaint
    return complaint + suggestion(found[1] or found[2] or "", _words_of(type_info(kind), set()))


def _words_of(kind: inspect.Type, seen: set[type]) -> Iterator[str]:
    """Yield each key, tag and fixed value that data of this type can have."""
    inner: Iterable[inspect.Type] = ()
    match kind:
        case inspect.StructType() if kind.cls not in seen:
            seen.add(kind.cls)
            yield from (field.encode_name for field in kind.fields)
            if isinstance(kind.tag, str):
                yield kind.tag
            inner = (field.type for field in kind.fields)
        case inspect.LiteralType():
            yield from map(str, kind.values)
        case inspect.UnionType():
            inner = kind.types
        case inspect.CollectionType():
            inner = [kind.item_type]
        case inspect.DictType():
            inner = kind.key_type, kind.value_type
    for one in inner:
        yield from _words_of(one, seen)


def refuse(faults: Iterable[tuple[str, str]], folder: Path) -> None:
    """Raise DataError for any faults in a folder. Each is the name of a file, and a cause."""
    if found := [(folder / file, cause) for file, cause in faults]:
        raise DataError(found)
