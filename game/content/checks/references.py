"""Checks that every name in a record refers to something, as the record's types declare.

Each field is checked in all records of one kind at once. So the check costs little more than
decoding, even for a map that is full of creatures.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import chain, filterfalse, islice, product
from operator import attrgetter, itemgetter
from typing import Any

from msgspec import Struct, inspect

from game.engine.records import Cell
from game.files import quoted, suggestion

Fault = tuple[str, str]  # It gives the data file, and the cause as a sentence.
# This gives the contents of each table in `refers_to`. A table that is left out is not checked.
Tables = Mapping[str, Collection[Any]]
CELLS = "cells on the map"

SCALARS = (inspect.IntType, inspect.StrType, inspect.BoolType, inspect.LiteralType)


@dataclass(frozen=True)
class Area:
    """Serves as the table of a map's cells, without listing them."""

    width: int
    height: int

    def __contains__(self, cell: Any) -> bool:
        return bool(0 <= cell[0] < self.width and 0 <= cell[1] < self.height)

    def __iter__(self) -> Iterator[Cell]:
        return product(range(self.width), range(self.height))

    def __len__(self) -> int:
        return self.width * self.height


def bad_references(record: Struct, tables: Tables) -> Iterator[str]:
    """Report the first unknown name in each field, and the first entry under a wrong id."""
    return _check([record], type_info(type(record)), "", tables)


def bad_references_in(file: str, entries: Mapping[str, Struct], tables: Tables) -> Iterator[Fault]:
    """Do the same for a data file that has an `[id]` section for each entry."""
    yield from ((file, cause) for cause in _wrong_ids(entries, "id"))
    values = list(entries.values())
    kinds = map(type_info, {type(entry) for entry in values})
    # Checking all the entries at once is quick. Only a fault makes it worth finding the section.
    if any(any(_check(values, kind, "", tables)) for kind in kinds):
        for name, entry in entries.items():
            yield from in_section(file, name, bad_references(entry, tables))


def in_section(file: str, section: str, causes: Iterator[str]) -> Iterator[Fault]:
    return ((file, f"in [{section}]: {cause}") for cause in causes)


def unmet(requirements: Mapping[str, object]) -> Iterator[str]:
    """Yield each requirement whose value is false, as a sentence."""
    return (f"{sentence}." for sentence, holds in requirements.items() if not holds)


def are_distinct(values: Collection[str | int | Cell]) -> bool:
    return len(set(values)) == len(values)


@cache
def type_info(kind: type) -> inspect.Type:
    return inspect.type_info(kind)


def _check(values: list[Any], kind: inspect.Type, path: str, tables: Tables) -> Iterator[str]:
    if isinstance(kind, inspect.Metadata):
        table = (kind.extra or {})["refers_to"]
        if table in tables:
            for unknown in islice(filterfalse(tables[table].__contains__, values), 1):
                guess = suggestion(unknown, tables[table]) if isinstance(unknown, str) else ""
                yield f"{path}: {quoted(unknown)} is none of the {table}.{guess}"
        return
    if isinstance(kind, inspect.DictType):
        for entries in values:
            yield from _wrong_ids(entries, path)
    for step, inner_kind, inner_values in _parts(values, kind):
        if not isinstance(inner_kind, SCALARS) and (found := list(inner_values)):
            yield from _check(found, inner_kind, f"{path}.{step}".strip("."), tables)


def _parts(
    values: list[Any], kind: inspect.Type
) -> Iterator[tuple[str, inspect.Type, Iterator[Any]]]:
    """Go one level down. Yield the name of each field (if any), its type and all its values."""
    match kind:
        case inspect.StructType():
            # A union holds other kinds too.
            records = [value for value in values if type(value) is kind.cls]
            for field in kind.fields if records else ():
                yield field.name, field.type, map(attrgetter(field.name), records)
        case inspect.UnionType():
            for member in kind.types:
                yield "", member, (value for value in values if value is not None)
        case inspect.DictType():
            yield "", kind.key_type, chain.from_iterable(values)
            yield "", kind.value_type, chain.from_iterable(map(dict.values, values))
        case inspect.CollectionType():
            yield "", kind.item_type, chain.from_iterable(values)
        case inspect.TupleType():
            for index, item_type in enumerate(kind.item_types):
                yield "", item_type, map(itemgetter(index), values)


def _wrong_ids(entries: Mapping[Any, object], path: str) -> Iterator[str]:
    wrong = (key for key, entry in entries.items() if getattr(entry, "id", key) != key)
    return (f"{path}: the entry {quoted(key)} has another id inside." for key in islice(wrong, 1))
