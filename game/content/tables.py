"""Reads TOML files into typed records."""

import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.files import BadFileError, located, plain_complaint, read_text

T = TypeVar("T")


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        raise BadFileError(located(path, f"{error}.")) from error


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
        raise BadFileError(located(path, f"{plain_complaint(error, section)}.")) from error


def refuse(faults: Iterable[tuple[str, str]], folder: Path) -> None:
    """Raise BadFileError for any faults in a folder. Each is the name of a file, and a cause."""
    if problems := [located(folder / file, cause) for file, cause in faults]:
        raise BadFileError(*problems)
