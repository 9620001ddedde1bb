"""Reads people's text files, however their editor saved them."""

import json
import stat
from pathlib import Path

from bs4.dammit import UnicodeDammit

from game.maps.problems import BadFileError, LimitError, located

MAX_BYTES = 64 * 1024 * 1024


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # a pipe or a device may never end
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
    """The file's text, with every line end as a line feed."""
    return _decode(read_bytes(path, limit)).replace("\r\n", "\n").replace("\r", "\n")


def read_utf8(path: Path) -> bytes:
    """The same text as UTF-8, which for a large file can take a quarter of the memory."""
    return _decode(read_bytes(path)).encode().replace(b"\r\n", b"\n").replace(b"\r", b"\n")


def _decode(data: bytes) -> str:
    """Read any kind of Unicode, with or without a byte order mark, or else Windows ANSI."""
    return UnicodeDammit(data, [json.detect_encoding(data)]).unicode_markup or ""
