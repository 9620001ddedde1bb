"""Finds the line of a TOML file that a problem is about, since the parser does not keep lines."""

import re
from collections.abc import Sequence
from pathlib import Path

from game.files import located, read_text

NAMED = re.compile(r"'(?:\w+:)?([^']+)'|unknown key, (\S+?)[.,](?: |$)")
HEADING = re.compile(r"\s*\[+\s*[\"']?([\w:]+)[\"']?[\w.\s]*\]+\s*(#|$)")


def at_entry(path: Path, name: str, cause: str) -> str:
    """Locate a cause in an entry: at a word that it quotes, or a key that it names, or the top."""
    lines = read_text(path).split("\n")
    start = _find(lines, rf"^\s*\[*\s*[\"']?{re.escape(name)}[\"']?\s*[\].=]") or 0
    others = (
        at for at, line in enumerate(lines) if at > start and _heading(line) not in ("", name)
    )
    own, complaint = lines[start : next(others, None)], cause.partition(" Did you mean")[0]
    complaint = complaint.removeprefix(f"in [{name}]")
    words = [re.escape(one or other) for one, other in NAMED.findall(complaint)]
    patterns = [rf"(?<!\w){word}(?!\w)" for word in words]
    patterns += [rf"(?<!\w){word}\s*[=.]" for word in re.findall(r"\w+", complaint)]
    found = (_find(own, pattern) for pattern in patterns)
    return located(path, cause, start + next((at for at in found if at is not None), 0) + 1)


def at_key(path: Path, key: Sequence[str], cause: str) -> str:
    """Locate a cause at a dotted key, whose parts may be spread over headings and lines."""
    lines, at = read_text(path).split("\n"), 0
    for part in key:
        at += _find(lines[at:], rf"(^|[\[.{{,])\s*[\"']?{re.escape(part)}[\"']?\s*[\].=]") or 0
    return located(path, cause, at + 1)


def _heading(line: str) -> str:
    return found[1] if (found := HEADING.match(line)) else ""


def _find(lines: Sequence[str], pattern: str) -> int | None:
    search = re.compile(pattern).search
    kept = (at for at, line in enumerate(lines) if search(line) and line.lstrip()[:1] != "#")
    return next(kept, None)
