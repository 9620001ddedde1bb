"""How a bad file is reported, whichever part of the game reads it."""

import re
from pathlib import Path

CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
MAX_PROBLEMS = 50  # more would bury the first, which is usually the cause of the rest


class BadFileError(Exception):
    """A file that cannot be used. Each problem is a whole sentence that names the file."""

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


class LimitError(BadFileError):
    """A file beyond the limits. Nothing more of it is read, not even to find other problems."""


def quoted(text: object) -> str:
    """A piece of somebody's file, made short and harmless enough for a sentence."""
    shown = str(text)
    return repr(shown if len(shown) <= 60 else f"{shown[:60]}...")


def located(path: Path, cause: str, line: int | None = None, column: int | None = None) -> str:
    # A map chooses the names of the files it refers to, and must not steer the terminal with them.
    place = [CONTROL.sub("?", str(path))]
    if line is not None:
        place.append(f"line {line}")
    if column is not None:
        place.append(f"column {column}")
    return f"{', '.join(place)}: {cause}"
