"""Finds the entries of a translation that are missing, out of date or broken.

`sources.txt`, in a language's folder, has a fingerprint of each English entry as it was when it was
translated. An entry whose English has no fingerprint there is out of date.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from zlib import crc32

from game.content.catalogues import entries_in
from game.content.markup import lost_placeholders
from game.content.packs.lines import at_key
from game.content.packs.text import PLACES
from game.content.wording import ENGLISH, own_entries, why_ignored
from game.files import read_text, suggestion

SOURCES = "sources.txt"
MOST_LOCATED = 50  # Finding a line takes time, and more would only hide the first.


@dataclass
class Review:
    """What a comparison of one language with the English found."""

    missing: list[str] = field(default_factory=list)  # These three hold keys.
    outdated: list[str] = field(default_factory=list)
    present: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)  # These two hold whole sentences.
    warnings: list[str] = field(default_factory=list)


def review(files: Iterable[Path], sources: Path, whole_key: Callable[[str], str] = str) -> Review:
    """Compare a language's files with the English. This may raise BadFileError.

    If the file `sources` is missing, no entry is known to be out of date.
    """
    english, found = own_entries(ENGLISH), Review()
    for path in files:
        for written, words in entries_in(path).items():
            key = whole_key(written)
            if key in english:
                found.present.append(key)
            has_room = len(found.errors) + len(found.warnings) < MOST_LOCATED
            if has_room and (cause := _fault_in(key, words)):
                problems = found.errors if key in english else found.warnings
                problems.append(at_key(path, written.split("."), f"{written}: {cause}"))
    present = set(found.present)
    found.missing = [key for key in english if key not in present]
    if sources.exists():
        known = set(read_text(sources).split())
        found.outdated = [key for key in found.present if _fingerprint(key) not in known]
    return found


def _fault_in(key: str, words: str) -> str | None:
    english = own_entries(ENGLISH)
    if cause := why_ignored(key, words):
        return cause + ("" if key in english else suggestion(key, _keys_like(key)))
    if (group := key.partition(".")[0]) not in _groups():
        return f"the game has no such entry.{suggestion(group, _groups())}"
    if key in english and (lost := sorted(lost_placeholders(words, english[key]))):
        return f"it has lost the placeholder {{{lost[0]}}}."
    return None


@cache
def _groups() -> frozenset[str]:
    return frozenset(key.partition(".")[0] for key in own_entries(ENGLISH)) | {*PLACES}


def _keys_like(key: str) -> list[str]:
    """List the keys that begin alike, because comparing with every key would be slow."""
    return [other for other in own_entries(ENGLISH) if other[:2] == key[:2]]


def sources_of(keys: Iterable[str]) -> str:
    """Return the text of a `sources.txt` which says that these entries match today's English."""
    return "".join(f"{line}\n" for line in sorted(set(map(_fingerprint, keys))))


def _fingerprint(key: str) -> str:
    return f"{crc32(f'{key}={own_entries(ENGLISH)[key]}'.encode()):08x}"
