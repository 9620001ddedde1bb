"""Reads the files of one language into entries, each under a key such as `title.quit.label`."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from game.content.tables import read_toml
from game.files import BadFileError, located

Entries = dict[str, str]
LONGEST_ENTRY = 2000


def read_catalogue(files: Iterable[Path]) -> Entries:
    return {key: words for path in files for key, words in entries_in(path).items()}


def entries_in(path: Path) -> Entries:
    try:
        entries = dict(_flattened(read_toml(path), ""))
    except RecursionError:
        raise BadFileError(located(path, "its keys are nested too deeply.")) from None
    for key, words in entries.items():
        if len(words) > LONGEST_ENTRY:
            cause = f"{key[:80]} is longer than the limit of {LONGEST_ENTRY:,} letters."
            raise BadFileError(located(path, cause))
    return entries


def _flattened(table: dict[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        elif isinstance(value, list):
            numbered = {str(number): part for number, part in enumerate(value, 1)}
            yield from _flattened(numbered, f"{prefix}{key}.")
        else:
            yield prefix + key, str(value)


def language_code(written: str) -> str:
    """Give each language one spelling, such as `es`, `pt-BR` or `zh-Hans`."""
    language, *parts = written.replace("_", "-").split("-")
    return "-".join(
        [language.lower(), *(one.title() if len(one) == 4 else one.upper() for one in parts)]
    )


def nearest_language(wanted: str, codes: Iterable[str]) -> str | None:
    """Choose the translation for a system's language, such as `es` for `es_MX`."""
    language, *parts = language_code(wanted).split("-")
    if language == "zh" and not {"Hans", "Hant"} & set(parts):
        parts.append("Hant" if {"TW", "HK", "MO"} & set(parts) else "Hans")
    fitting = (
        code
        for code in codes
        if code.split("-")[0] == language and set(code.split("-")[1:]) <= set(parts)
    )
    return max(fitting, key=len, default=None)
