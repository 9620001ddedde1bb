"""One pack, as its files have it: the manifest, and the entries of its data."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta

from game.content.packs.data_files import DATA_FILES, DataFile
from game.content.packs.files import MANIFEST, PackFiles
from game.content.packs.lines import at_entry, at_key
from game.content.paths import SHIPPED_PACKS
from game.content.tables import complaint_about, read_toml
from game.engine.records import Few, Record
from game.engine.session import PackName
from game.files import BadFileError, quoted
from game.maps.legend import normal_name

MOST_ENTRIES = 500
LONGEST_PACK_ID, LONGEST_ID = 24, 39  # With a colon between them, they fill an Id.
ENTRY_ID = re.compile(rf"(\w{{1,{LONGEST_PACK_ID}}}:)?\w{{1,{LONGEST_ID}}}")
PackId = Annotated[str, Meta(min_length=1, max_length=LONGEST_PACK_ID)]


class Manifest(Record, frozen=True):
    """The file pack.toml, which says what a pack is."""

    id: PackId  # It has only letters, digits and underscores.
    name: Annotated[str, Meta(min_length=1, max_length=60)]
    version: Annotated[str, Meta(max_length=30)]
    authors: Few[Annotated[str, Meta(max_length=100)]] | Annotated[str, Meta(max_length=200)] = ()
    description: Annotated[str, Meta(max_length=600)] = ""
    needs: Few[PackId] = ()  # These packs are loaded first.
    stands_alone: bool = False  # What it adds or changes is only in its own adventures.


class Entry(NamedTuple):
    """One section of a data file."""

    pack: str
    name: str  # This is its heading, as it was written.
    fields: dict[str, Any]
    path: Path
    file: DataFile
    is_change: bool

    @property
    def id(self) -> str:
        return self.name if self.is_change else f"{self.pack}:{self.name}"

    def problem(self, cause: str) -> str:
        return at_entry(self.path, self.name, f"in [{self.name}]: {cause}")


class Pack:
    """One pack: its files, its manifest and the entries of its data.

    Opening it checks only its form. Whether its entries fit the game is checked on merging.
    """

    def __init__(self, source: Path, is_asked: bool = False) -> None:
        """A pack `is_asked` for on the command line, and is otherwise an installed one."""
        self.files, self.is_asked = PackFiles(source), is_asked
        with self.files.naming_the_source():
            self.manifest = _read_manifest(self.manifest_path)
            self.id = normal_name(self.manifest.id)
            self.needs = tuple(map(normal_name, self.manifest.needs))
            self.entries = [
                entry
                for name, file in DATA_FILES.items()
                if (path := self.files.get(f"data/{name}.toml"))
                for entry in self._entries_in(path, file)
            ]

    @property
    def manifest_path(self) -> Path:
        path = self.files.get(MANIFEST)
        assert path, "a pack's files were found by their manifest"
        return path

    @property
    def name(self) -> PackName:
        return PackName(self.id, self.manifest.name, self.manifest.version)

    @property
    def is_shipped(self) -> bool:
        return self.files.source.parent == SHIPPED_PACKS

    @cached_property
    def added(self) -> dict[str, Entry]:
        """The new entries by their short ids. Of two with one id, the earlier file's counts."""
        return {one.name: one for one in reversed(self.entries) if not one.is_change}

    def changes_rules_of(self, mode: str) -> bool:
        """Whether a game of this mode takes the pack, and is then ranked apart (rule U4)."""
        own = [entry for entry in self.entries if entry.file.mode == mode]
        if mode != "journey":
            return self.is_asked and bool(own)
        is_felt = any(entry.is_change or entry.file.is_played_by_itself for entry in own)
        return is_felt and not self.manifest.stands_alone

    def problem(self, key: str, cause: str) -> str:
        """Locate a cause at a key of the manifest."""
        return self.files.shown(at_key(self.manifest_path, [key], cause))

    def _entries_in(self, path: Path, file: DataFile) -> Iterator[Entry]:
        for number, (name, fields) in enumerate(read_toml(path).items()):
            if cause := _why_no_entry(name, fields, number):
                raise BadFileError(at_entry(path, name, cause))
            is_change = fields.pop("change", False)
            yield Entry(self.id, name, fields, path, file, is_change)


def copies_in(packs: Iterable[Pack]) -> dict[str, str]:
    """Give the id of each entry that is a copy, with the id of the one that it copies."""
    copies: dict[str, str] = {}
    earlier: set[str] = set()  # Only an earlier entry can be copied, so that there is no circle.
    for entry in (entry for pack in packs for entry in pack.entries if not entry.is_change):
        name = entry.fields.get("copy", "")
        original = own if (own := f"{entry.pack}:{name}") in earlier else name
        if original and entry.id not in earlier and (":" not in original or original in earlier):
            copies[entry.id] = original
        earlier.add(entry.id)
    return copies


def originals_in(packs: Iterable[Pack]) -> dict[str, str]:
    """Give the id of each copy, with the entry that is reached by following copies back."""
    originals: dict[str, str] = {}
    for copy, original in copies_in(packs).items():
        originals[copy] = originals.get(original, original)
    return originals


def _why_no_entry(name: str, fields: object, number: int) -> str | None:
    if number >= MOST_ENTRIES:
        return f"it has more than the limit of {MOST_ENTRIES} entries."
    if not isinstance(fields, dict):
        return f"{quoted(name)} must stand under a heading, such as [marsh_hound]."
    if not ENTRY_ID.fullmatch(name):
        return f"{quoted(name)} is no id. Use up to {LONGEST_ID} letters, digits and underscores."
    if not isinstance(fields.get("change", False), bool):
        return f"in [{name}]: change must be true or false."
    if ":" in name and not fields.get("change"):
        return f"{quoted(name)} is another pack's entry. To change it, add change = true."
    if not isinstance(fields.get("copy", ""), str) or (fields.get("change") and "copy" in fields):
        return f"in [{name}]: copy must be the id of one entry, and cannot go with change."
    return None


def _read_manifest(path: Path) -> Manifest:
    try:
        manifest = msgspec.convert(read_toml(path), Manifest)
    except msgspec.ValidationError as error:
        raise BadFileError(at_entry(path, "", complaint_about(error, Manifest))) from error
    if not re.fullmatch(r"\w+", normal_name(manifest.id)):
        raise BadFileError(at_key(path, ["id"], "id may have only letters, digits and _."))
    return manifest
