"""Brings files of earlier formats up to date, in memory. See docs/saves.md before adding one."""

from collections.abc import Callable
from typing import Any

# A file as plain data: {"kind": ..., "head": ..., "body": ...}.
Document = dict[str, Any]

# The first changes a document of format 1 into one of format 2, and so on.
MIGRATIONS: list[Callable[[Document], None]] = []


def current_format() -> int:
    return len(MIGRATIONS) + 1


def migrate(document: Document, written_as: int) -> None:
    for migration in MIGRATIONS[written_as - 1 :]:
        migration(document)
