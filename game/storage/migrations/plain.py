"""Finds and renames fields in plain data."""

from collections.abc import Iterator
from typing import Any

Plain = Any  # This is dicts, lists, text and numbers, as MessagePack gives them.


def found_at(data: Plain, path: str) -> Iterator[Plain]:
    """Yield what lies at a dotted path, where `*` stands for every entry of a table or a list."""
    name, _, rest = path.partition(".")
    if data is None:
        return
    if not name:
        yield data
    elif name == "*":
        for entry in data.values() if isinstance(data, dict) else data:
            yield from found_at(entry, rest)
    else:
        yield from found_at(data.get(name), rest)


def rename(data: Plain, path: str, **new_names: str) -> None:
    """Rename fields of the records at a path. Each keyword is an old name."""
    for record in found_at(data, path):
        for old, new in new_names.items():
            if old in record:
                record[new] = record.pop(old)
