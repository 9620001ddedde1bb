"""Lays the entries of packs over the game's own data files (rule U2)."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec

from game.content.checks.references import type_info
from game.content.packs.data_files import GROUPS, OVERWORLD, DataFile
from game.content.packs.pack import Entry, Pack, copies_in, originals_in
from game.content.packs.short_ids import IdResolver, UnneededPackError
from game.content.tables import DataError, complaint_about, convert, read_toml
from game.files import BadFileError, quoted, suggestion
from game.maps.legend import START_GLYPH

T = TypeVar("T")
Fields = dict[str, Any]
DRAWN = ("grounds", "weapons", "creatures")  # Each of these needs a glyph that no other has.
# The fonts have the Greek and Cyrillic letters. Only a great many entries need the rest.
SPARE_GLYPHS = range(0x3B1, 0x3CA), range(0x410, 0x450), range(0x4E00, 0x9FFF)
SECTION = re.compile(r"in \[([\w:]+)\]: (.*)", re.DOTALL)
MOST_NAMED = 50  # Finding the line of a bad entry takes time, so no more than these are named.


class PackError(BadFileError):
    """One pack does not fit the game, or the packs before it."""

    def __init__(self, pack: Pack, *problems: str) -> None:
        super().__init__(*map(pack.files.shown, problems))
        self.pack = pack


class _EntryError(Exception):
    """One entry cannot be used. The text is the cause, as a sentence."""


class _BadEntry(NamedTuple):
    entry: Entry
    cause: str


class Merger:
    """Reads the game's tables as the first layer, with some packs laid over them.

    Give `read_table` to a loader in place of the usual one. The merger remembers which pack wrote
    each entry, so that `blame` can trace a later fault back to that pack's file and line.
    """

    def __init__(self, data: Path, packs: Sequence[Pack] = ()) -> None:
        self._data, self.packs = data, {pack.id: pack for pack in packs}
        self._copies, self.originals = copies_in(packs), originals_in(packs)
        self.warnings: list[tuple[Pack, str]] = []
        self._writers: dict[tuple[str, str], Entry] = {}  # The last to write an entry is blamed.
        self._changers: dict[tuple[str, str, str], str] = {}
        self._glyphs: set[str] = set()

    def read_table(self, path: Path, kind: type[T]) -> dict[str, T]:
        """Read one of the game's tables with the packs in it, or raise PackError."""
        records, bad = self._merge(path, kind)
        if bad:
            raise self._name_bad_entries(self.packs[bad[0].entry.pack])
        return records

    def blame(self, error: DataError) -> BadFileError:
        """Move the faults of merged data to the lines of the pack that caused the first."""
        found = []
        for path, cause in error.faults:
            table, section = self._table_at(self._data / path), SECTION.fullmatch(cause)
            if section and (entry := self._writers.get((table, section[1]))):
                with_short_ids = section[2].replace(f"'{entry.pack}:", "'")
                found.append((entry.pack, entry.problem(with_short_ids)))
        if found:
            first = found[0][0]
            return PackError(self.packs[first], *(text for pack, text in found if pack == first))
        writers = [one.pack for one in sorted(self._writers.values(), key=lambda it: it.is_change)]
        if not writers:
            return error
        pack, (path, cause) = self.packs[writers[-1]], error.faults[0]
        return PackError(pack, pack.problem("id", f"it breaks the game's {path.name}: {cause}"))

    def fail(self, entry: Entry, cause: str) -> PackError:
        """Return an error that puts the cause at the entry's line."""
        return PackError(self.packs[entry.pack], entry.problem(cause))

    def _table_at(self, path: Path) -> str:
        return path.relative_to(self._data).with_suffix("").as_posix()

    def _merge(self, path: Path, kind: type[T]) -> tuple[dict[str, T], list[_BadEntry]]:
        """Return a table's good records and its bad entries. A copy of a bad entry is neither."""
        table, merged = self._table_at(path), _own_toml(path)
        records, bad, left_out = dict[str, T](), list[_BadEntry](), set[str]()
        for entry in self._entries_for(table):
            try:
                self._lay_over(merged, entry)
                self._writers[table, entry.id] = entry
            except _EntryError as error:
                if self._copies.get(entry.id) not in left_out:
                    bad.append(_BadEntry(entry, str(error)))
                left_out.add(entry.id)
        for name, fields in merged.items():
            try:
                records[name] = self._record(path, table, name, fields, kind)
            except _EntryError as error:
                if self._copies.get(name) not in left_out:
                    bad.append(_BadEntry(self._writers[table, name], str(error)))
                left_out.add(name)
        return records, bad

    def _name_bad_entries(self, pack: Pack) -> PackError:
        """Try every table that the pack adds to, so that its author can mend them all at once."""
        fresh = Merger(self._data, list(self.packs.values()))
        files = (entry.file for entry in pack.entries)
        kinds = {path: file.kind for file in dict.fromkeys(files) for path in self._paths_of(file)}
        every = (bad for path, kind in kinds.items() for bad in fresh._merge(path, kind)[1])
        own = islice((bad for bad in every if bad.entry.pack == pack.id), MOST_NAMED)
        in_order = sorted(own, key=lambda bad: pack.entries.index(bad.entry))
        return PackError(pack, *(entry.problem(cause) for entry, cause in in_order))

    def _paths_of(self, file: DataFile) -> list[Path]:
        """List the game's files that a pack's file adds to. Each land has a file of groups."""
        if file.table == GROUPS:
            return sorted((self._data / GROUPS).glob("*.toml"))
        return [self._data / f"{file.table}.toml"]

    def _entries_for(self, table: str) -> Iterator[Entry]:
        for entry in (entry for pack in self.packs.values() for entry in pack.entries):
            own = entry.file.table
            if table == (f"{own}/{entry.fields.get('land')}" if own == GROUPS else own):
                yield entry

    def _lay_over(self, merged: dict[str, Fields], entry: Entry) -> None:
        file = entry.file
        ids = IdResolver(self.packs[entry.pack], file.mode, self._game_marks)
        own = {key: one for key, one in entry.fields.items() if key not in file.extra_keys}
        original = own.pop("copy", entry.name if entry.is_change else None)
        try:
            own = ids.resolved(own, type_info(file.kind))
            if original and original != entry.name:
                original = ids.whole(original, file.table_name)
            elif original:
                ids.whole(original)  # This only checks that its pack is among the needs.
        except UnneededPackError as error:
            raise _EntryError(error) from None
        except RecursionError:
            raise _EntryError("it is nested too deeply.") from None
        if original is not None and original not in merged:
            cause = f"there is no {quoted(original)} before it.{suggestion(original, merged)}"
            raise _EntryError(cause)
        if entry.is_change:
            self._note_changes(entry, own)
        else:
            own = self._with_defaults(entry, own, merged.get(original or "", {}))
        merged[entry.id] = _combined(merged.get(original or "", {}), own)

    def _note_changes(self, entry: Entry, fields: Fields) -> None:
        if "glyph" in fields:
            raise _EntryError("a glyph cannot be changed, since maps are written with it.")
        for field in _dotted(fields):
            key = entry.file.table, entry.id, field
            if earlier := self._changers.get(key):
                cause = f"the pack {earlier!r} also changes {field}. This change is the one used."
                self.warnings.append((self.packs[entry.pack], entry.problem(cause)))
            self._changers[key] = entry.pack

    def _with_defaults(self, entry: Entry, own: Fields, original: Fields) -> Fields:
        folder, _, table = entry.file.table.rpartition("/")
        if entry.file.slot:
            own = {**own, "slot": entry.file.slot}
        if table in DRAWN and not own.get("thrown", original.get("thrown")):
            own = {**own, "glyph": self._free_glyph(folder, own.get("glyph"))}
        return own

    def _free_glyph(self, folder: str, wanted: object) -> object:
        """An entry keeps the glyph that it asks for, unless another has it."""
        if not self._glyphs:
            tables = (_own_toml(self._data / folder / f"{name}.toml") for name in DRAWN)
            self._glyphs = {one.get("glyph") for table in tables for one in table.values()}
            self._glyphs.add(START_GLYPH)
        if wanted is None or (isinstance(wanted, str) and wanted in self._glyphs):
            wanted = next(one for one in map(chr, chain(*SPARE_GLYPHS)) if one not in self._glyphs)
        self._glyphs.add(str(wanted))
        return wanted

    def _record(self, path: Path, table: str, name: str, fields: object, kind: type[T]) -> T:
        fields = {**fields, "id": name} if isinstance(fields, dict) else fields
        if (table, name) not in self._writers:
            return convert(fields, kind, path, name)
        try:
            return msgspec.convert(fields, kind)
        except msgspec.ValidationError as error:
            raise _EntryError(complaint_about(error, kind)) from error

    @cached_property
    def _game_marks(self) -> set[str]:
        creatures = _own_toml(self._data / OVERWORLD / "creatures.toml")
        seals = _own_toml(self._data / "journey" / "tuning.toml")["seals"]
        return {
            *(name for name in creatures if creatures[name].get("boss")),
            *seals,
            *seals.values(),
        }


@lru_cache(maxsize=64)
def _parsed(path: Path, _modified: int) -> Fields:
    """The time of change is part of the cache's key, so that an edited file is read again."""
    return read_toml(path)


def _own_toml(path: Path) -> Fields:
    """Each set of packs is merged apart, so the game's own files are parsed only once."""
    return dict(_parsed(path, path.stat().st_mtime_ns)) if path.exists() else {}


def _combined(under: Fields, over: Fields) -> Fields:
    """A table within an entry keeps the keys that are not given. A list is replaced whole."""
    return under | {
        key: _combined(under[key], value)
        if isinstance(value, dict) and isinstance(under.get(key), dict)
        else value
        for key, value in over.items()
    }


def _dotted(fields: Fields, prefix: str = "") -> Iterator[str]:
    for key, value in fields.items():
        yield from _dotted(value, f"{prefix}{key}.") if isinstance(value, dict) else [prefix + key]
