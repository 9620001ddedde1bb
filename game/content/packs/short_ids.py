"""Turns the short ids in a pack's data into whole ones, such as `hound` into `marsh:hound`.

A short id means the pack's own entry if it has one, and otherwise the game's. So two packs can use
the same id without harm (rule U2).
"""

from collections.abc import Container
from typing import Any

from msgspec import inspect

from game.content.packs.data_files import REFERENCES
from game.content.packs.pack import Pack
from game.files import quoted

ANY = inspect.AnyType()


class UnneededPackError(Exception):
    """The data names an entry of a pack that is not among its `needs`."""


class IdResolver:
    """Puts a pack's id in front of each name in its data that means one of its own entries."""

    def __init__(self, pack: Pack, mode: str, game_marks: Container[str]) -> None:
        """A mark is the pack's own site or reply, unless it is one of `game_marks`."""
        self._pack, self._game_marks = pack, game_marks
        self._own = {
            (entry.file.table_name, entry.name)
            for entry in pack.entries
            if entry.file.mode == mode and not entry.is_change
        }

    def whole(self, name: str, *tables: str) -> str:
        """Return the whole id of an entry of one of the tables, or raise UnneededPackError."""
        owner, colon, _ = name.partition(":")
        if colon and owner not in (self._pack.id, *self._pack.needs):
            raise UnneededPackError(f"{quoted(name)} needs {quoted(owner)} among the pack's needs.")
        is_own = any((table, name) in self._own for table in tables)
        return f"{self._pack.id}:{name}" if is_own else name

    def whole_mark(self, name: str) -> str:
        is_site = ":" not in name and name not in self._game_marks
        return f"{self._pack.id}:{name}" if is_site else self.whole(name, "creatures")

    def resolved(self, data: Any, kind: inspect.Type) -> Any:
        """Copy plain data that is meant for a type. What does not fit the type is left alone."""
        match kind, data:
            case inspect.Metadata(extra={"refers_to": "marks"}), str():
                return self.whole_mark(data)
            case inspect.Metadata(extra={"refers_to": table}), str():
                return self.whole(data, *REFERENCES.get(table, ()))
            case inspect.UnionType(), _:
                for member in kind.types:
                    data = self.resolved(data, member)
                return data
            case inspect.StructType(), dict() if kind.tag in (None, data.get(kind.tag_field)):
                types = {field.encode_name: field.type for field in kind.fields}
                return {key: self.resolved(data[key], types.get(key, ANY)) for key in data}
            case inspect.DictType(), dict():
                return {
                    self.resolved(key, kind.key_type): self.resolved(value, kind.value_type)
                    for key, value in data.items()
                }
            case inspect.CollectionType(), list():
                return [self.resolved(item, kind.item_type) for item in data]
        return data
