"""Reads people's text files, however their editor saved them."""

import codecs
import re
import stat
from contextlib import suppress
from pathlib import Path

from game.maps.problems import BadFileError, LimitError, located

MAX_BYTES = 64 * 1024 * 1024
# UTF-32 comes first because its little-endian mark begins with that of UTF-16.
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
XML_ENCODING = re.compile(rb"""\s*<\?xml[^>]*encoding=["']([\w-]+)""")


def read_bytes(path: Path) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # a pipe or a device may never end
            kind = "a folder" if stat.S_ISDIR(status.st_mode) else "a device or a pipe"
            raise BadFileError(located(path, f"it cannot be read (it is {kind}, not a file)."))
        if status.st_size > MAX_BYTES:
            raise LimitError(located(path, f"it is larger than the limit of {MAX_BYTES >> 20} MB."))
        with path.open("rb") as file:
            return file.read(status.st_size)
    except OSError as error:
        raise BadFileError(located(path, f"it cannot be read ({error.strerror}).")) from error
    except ValueError as error:
        raise BadFileError(located(path, "it cannot be read (no file has such a name).")) from error


def read_text(path: Path) -> str:
    """The file's text, with every line end as a line feed."""
    return _decoded(read_bytes(path)).replace("\r\n", "\n").replace("\r", "\n")


def read_utf8(path: Path) -> bytes:
    """The same text as UTF-8, which for a large file can take a quarter of the memory."""
    data = read_bytes(path)
    if _encoding(data) != "utf-8" or not data.isascii():
        data = _decoded(data).encode(errors="replace")
    return data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")


def _decoded(data: bytes) -> str:
    declared = XML_ENCODING.match(data[:200])
    for encoding in (_encoding(data), *([declared[1].decode()] if declared else [])):
        with suppress(UnicodeError, LookupError):
            return data.decode(encoding)
    return data.decode("cp1252", "replace")  # what Windows calls ANSI


def _encoding(data: bytes) -> str:
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return encoding
    if 0 in data[:2]:  # UTF-16 with no mark: every other byte of plain text is zero
        return "utf-16-le" if data[0] else "utf-16-be"
    return "utf-8"
