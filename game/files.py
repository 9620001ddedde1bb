"""Reads files that people have written, and reports a bad one with its name and the cause.

Every part of the game that reads a file raises BadFileError, so the window and the command line
have only one kind of error to show.
"""

import json
import logging
import re
import stat
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path

from bs4.dammit import UnicodeDammit

# The reader names the file and the cause, so the library need not print a warning of its own.
logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())

MAX_BYTES = 64 * 1024 * 1024
LONGEST_WORD = 100
CONTROL_CHARACTER = re.compile(r"[\x00-\x1f\x7f-\x9f]")
MOST_KEY_PARTS = 20
KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
LONG_KEY = re.compile(rf"(?:^|[\[{{,])(?:{KEY_PART}\.){{{MOST_KEY_PARTS}}}", re.MULTILINE)
# These turn msgspec's complaints into plain words. The first that matches is used.
PLAIN_COMPLAINTS = {
    r"Expected `\w+` <= (\S+)": "{field} must be at most {0}",
    r"Expected `\w+` >= (\S+)": "{field} must be at least {0}",
    r"Expected `\w+` < (\S+)": "{field} must be less than {0}",
    r"Expected `\w+` > (\S+)": "{field} must be more than {0}",
    r"Expected `\w+` of length <= (\d+)": "the length of {field} must be at most {0}",
    r"Expected `\w+` of length >= (\d+)": "the length of {field} must be at least {0}",
    r"Expected `\w+` of length (\d+).*": "the length of {field} must be {0}",
    r"Expected `(?:int \| )?float\b.*`, got .*": "{field} must be a number",
    r"Expected `int\b.*`, got .*": "{field} must be a whole number",
    r"Expected `str\b.*`, got .*": "{field} must be text",
    r"Expected `bool\b.*`, got .*": "{field} must be true or false",
    r"Expected `array\b.*`, got .*": "{field} must be a list",
    r"Expected `object\b.*`, got .*": "{field} must be a table of keys and values",
    r"Invalid (?:enum )?value (.*)": "{field} cannot be {0}",
    r"(?:Integer value|Number) out of range": "{field} is too large a number",
    r"Object missing required field `(.*)`": "{field} needs the key {0}",
    r"Object contains unknown field `(.*)`": "{field} has an unknown key, {0}",
}


class BadFileError(Exception):
    """A file cannot be used. Each problem is a whole sentence that names the file."""

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


class LimitError(BadFileError):
    """A file is beyond the limits. No more of it is read, not even to find other problems."""


def quoted(text: object) -> str:
    """Make a piece of somebody's file short and harmless enough to show in a sentence."""
    shown = str(text)
    return repr(shown if len(shown) <= 60 else f"{shown[:60]}...")


def located(path: Path, cause: str, line: int | None = None, column: int | None = None) -> str:
    """Put the file and the place in front of a cause, as in `camp.txt, line 3: ...`."""
    # A map chooses the names of its tilesets, and must not control the terminal through them.
    place = [CONTROL_CHARACTER.sub("?", str(path))]
    if line is not None:
        place.append(f"line {line}")
    if column is not None:
        place.append(f"column {column}")
    return f"{', '.join(place)}: {cause}"


def plain_complaint(error: Exception, section: str = "") -> str:
    """Reword a validation error from msgspec, as in `size must be at most 20, in peal.effects`.

    `section` names the part of the file that was being read. Other errors keep their own words.
    """
    complaint, _, path = str(error).partition(" - at `")
    # A path is like $.weights[0].row, and has [...] for a key that msgspec does not name.
    path = section + path.partition("$")[2].removesuffix("`").replace("[...]", "")
    path = re.sub(r"\[(\d{1,9})\]", lambda index: f" number {int(index[1]) + 1}", path)
    parents, _, field = path.lstrip(".").rpartition(".")
    for pattern, words in PLAIN_COMPLAINTS.items():
        if found := re.fullmatch(pattern, complaint, re.DOTALL):
            cause = words.format(*found.groups(), field=field or "it")
            return f"{cause}, in {parents}" if parents else cause
    return f"{complaint}, in {path.lstrip('.')}" if path else complaint


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # A pipe or a device may never end.
            kind = "a folder" if stat.S_ISDIR(status.st_mode) else "a device or a pipe"
            raise BadFileError(located(path, f"it cannot be read (it is {kind}, not a file)."))
        if status.st_size > limit:
            raise LimitError(located(path, f"it is larger than the limit of {limit >> 20} MB."))
        with path.open("rb") as file:
            return file.read(status.st_size)
    except OSError as error:
        raise BadFileError(located(path, f"it cannot be read ({error.strerror}).")) from error
    except ValueError as error:
        raise BadFileError(located(path, "it cannot be read (no file has such a name).")) from error


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    """Read a text file however its editor saved it. Every line end becomes a line feed."""
    return _decode(read_bytes(path, limit)).replace("\r\n", "\n").replace("\r", "\n")


def read_toml_text(path: Path, limit: int = MAX_BYTES) -> str:
    """Python's TOML parser needs gigabytes for a key of many parts, so refuse one beforehand."""
    text = read_text(path, limit)
    if found := LONG_KEY.search(text):
        cause = f"a key has more than the limit of {MOST_KEY_PARTS} parts."
        raise LimitError(located(path, cause, text.count("\n", 0, found.end()) + 1))
    return text


def read_utf8(path: Path) -> bytes:
    """Read the same text as UTF-8, which for a large file can take a quarter of the memory."""
    return _decode(read_bytes(path)).encode().replace(b"\r\n", b"\n").replace(b"\r", b"\n")


def _decode(data: bytes) -> str:
    """Decode any kind of Unicode, with or without a byte order mark, or else Windows ANSI."""
    return UnicodeDammit(data, user_encodings=[json.detect_encoding(data)]).unicode_markup or ""


def suggestion(wrong: str, known: Iterable[str]) -> str:
    """Return a question such as ` Did you mean 'club'?`, or nothing if no known word is near."""
    nearest = get_close_matches(wrong[:LONGEST_WORD], list(known), 1)
    return f" Did you mean {nearest[0]!r}?" if nearest else ""
