"""Writes docs/reference/pack-keys.md from the game's records: python -m tools.pack_reference."""

import json
import re
from collections.abc import Iterator
from inspect import getdoc, getsource

import msgspec
from msgspec import inspect

from game.content.adventures.properties import MapProperties, ObjectProperties
from game.content.packs.data_files import DATA_FILES
from game.content.packs.pack import Manifest
from game.content.paths import ROOT

PAGE = ROOT / "docs" / "reference" / "pack-keys.md"
OPENING = """# Every key of a pack

`python -m tools.pack_reference` makes this page from the game's own records.
[Packs](packs.md) says how the files fit together, and [Effects](effects.md) explains modifiers and
triggers. A key with no default is needed.
"""
FIELD = re.compile(
    r"((?:^    #.*\n)*)^    (\w+): (.*(?:\n        .*)*(?:\n    \).*)?)", re.MULTILINE
)
PLAIN = {inspect.BoolType: "true or false", inspect.StrType: "text", inspect.FloatType: "number"}


class Page:
    """Each record that a key leads to gets a section of its own."""

    def __init__(self) -> None:
        self._titles: dict[type, str] = {}
        self._records: list[inspect.StructType] = []

    def text(self) -> str:
        files = {
            "`pack.toml`": Manifest,
            "an adventure's map": MapProperties,
            "an object on that map": ObjectProperties,
            **{f"`data/{name}.toml`": file.kind for name, file in DATA_FILES.items()},
        }
        rows = [
            f"| {name} | {self._kind(inspect.type_info(kind))} |" for name, kind in files.items()
        ]
        sections = [line for record in self._records for line in self._section(record)]
        return "\n".join([OPENING, "| file | its keys |", "| --- | --- |", *rows, *sections, ""])

    def _section(self, record: inspect.StructType) -> Iterator[str]:
        yield from ("", f"## {self._titles[record.cls]}", "")
        yield from (
            [" ".join(about.split()), ""]
            if (about := getdoc(record.cls)) and record.cls.__doc__
            else ()
        )
        yield from ("| key | value | default | meaning |", "| --- | --- | --- | --- |")
        if record.tag:
            yield f'| `{record.tag_field}` | `"{record.tag}"` | | |'
        comments = _comments_of(record.cls)
        for field in record.fields:
            if field.name != "id" or record.cls is Manifest or "Reply" in record.cls.__name__:
                cells = self._kind(field.type), _default_of(field), comments.get(field.name, "")
                yield f"| `{field.encode_name}` | {' | '.join(cells)} |".replace("  ", " ")

    def _link(self, record: inspect.StructType) -> str:
        if record.cls not in self._titles:
            title = re.sub(r"(?<!^)(?=[A-Z])", " ", record.cls.__name__).capitalize()
            if title in self._titles.values():
                title += f" in the {record.cls.__module__.split('.')[-2]}"
            self._titles[record.cls] = title
            self._records.append(record)
        title = self._titles[record.cls]
        return f"[{title}](#{title.lower().replace(' ', '-')})"

    def _kind(self, kind: inspect.Type) -> str:
        match kind:
            case inspect.Metadata(extra={"refers_to": table}):
                return f"id among the {table}"
            case inspect.StructType():
                return self._link(kind)
            case inspect.UnionType():
                members = (one for one in kind.types if not isinstance(one, inspect.NoneType))
                return " or ".join(map(self._kind, members))
            case inspect.LiteralType():
                return ", ".join(f"`{json.dumps(value)}`" for value in kind.values)
            case inspect.CollectionType():
                return f"list of {self._kind(kind.item_type)}"
            case inspect.TupleType():
                return f"pair of {self._kind(kind.item_types[0])}"
            case inspect.DictType():
                return f"table of {self._kind(kind.value_type)}"
            case inspect.IntType(ge=int(least), le=int(most)):
                return f"{least:,} to {most:,}"
        return PLAIN.get(type(kind), "whole number")


def _comments_of(record: type) -> dict[str, str]:
    """A field's comment stands above it or after it."""
    comments = {}
    for source in (getsource(one) for one in record.__mro__ if one.__module__.startswith("game")):
        for above, name, rest in FIELD.findall(source):
            comments[name] = " ".join(
                f"{above.replace('#', '')} {rest.partition('  # ')[2]}".split()
            )
    return comments


def _default_of(field: inspect.Field) -> str:
    if field.required:
        return ""
    is_empty = field.default in (msgspec.NODEFAULT, None, (), "")
    value = None if is_empty else msgspec.to_builtins(field.default)
    return "none" if value in (None, {}) else f"`{json.dumps(value)}`"


if __name__ == "__main__":
    PAGE.write_text(Page().text(), encoding="utf-8", newline="\n")
