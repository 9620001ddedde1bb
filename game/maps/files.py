"""Reads people's text files, however their editor saved them."""

import codecs
from pathlib import Path

from game.maps.problems import BadFileError, located

MAX_BYTES = 64 * 1024 * 1024
# UTF-32 comes first because its little-endian mark begins with that of UTF-16.
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadFileError(located(path, f"it cannot be read ({error.strerror}).")) from error
    if len(data) > MAX_BYTES:
        raise BadFileError(located(path, f"it is larger than the limit of {MAX_BYTES >> 20} MB."))
    return data


def read_text(path: Path) -> str:
    """The file's text, with every line end as a line feed."""
    data = read_bytes(path)
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", "replace")  # what Windows calls ANSI
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _encoding(data: bytes) -> str:
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return encoding
    if 0 in data[:2]:  # UTF-16 with no mark: every other byte of plain text is zero
        return "utf-16-le" if data[0] else "utf-16-be"
    return "utf-8"
