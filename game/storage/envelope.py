"""The frame of every stored game: a line of text, a head, a compressed body and a checksum.

The first line and the checksum are the same in every format, so that any release can tell a
newer file from a damaged one.
"""

import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, TypeVar

from backports import zstd
from msgspec import msgpack

from game import __version__
from game.maps import files
from game.maps.problems import BadFileError
from game.storage.errors import NewerFileError, StorageError, WriteError
from game.storage.migrations import Document, current_format, migrate

T = TypeVar("T")
Kind = Literal["save", "replay", "run"]

MAGIC = b"lost-grace "
FIRST_LINE = re.compile(MAGIC + rb"([a-z]{1,20}) ([1-9]\d{0,8}) ([!-~]{1,40})\n")
WORD = 4  # bytes in the head's length, and in the checksum
MAX_BODY = 256 * 1024 * 1024


def seal(path: Path, kind: Kind, head: object, body: object) -> bytes:
    """The bytes to write to `path`. Never a file that would be too large to read again."""
    packed_head, packed_body = msgpack.encode(head), msgpack.encode(body)
    data = b"".join(
        (
            MAGIC + f"{kind} {current_format()} {__version__}\n".encode(),
            len(packed_head).to_bytes(WORD),
            packed_head,
            zstd.compress(packed_body),
        )
    )
    if len(packed_body) > MAX_BODY or len(data) + WORD > files.MAX_BYTES:
        raise WriteError(path, "too_large")
    return data + _checksum(data)


class Envelope:
    """A file whose checksum holds. Its body is not unpacked until it is asked for."""

    def __init__(self, path: Path, data: bytes) -> None:
        if data and not data.startswith(MAGIC[: len(data)]):
            raise StorageError(path, "foreign")
        line = FIRST_LINE.match(data)
        if not line or _checksum(data[:-WORD]) != data[-WORD:]:
            raise StorageError(path, "damaged")
        self.path = path
        self.kind, self.format, self.release = line[1].decode(), int(line[2]), line[3].decode()
        if self.format > current_format():
            raise NewerFileError(path, "newer", release=self.release)
        start = line.end() + WORD
        end = start + int.from_bytes(data[line.end() : start])
        self._head, self._body = data[start:end], data[end:-WORD]

    @classmethod
    def read(cls, path: Path) -> "Envelope":
        return cls(path, files.read_bytes(path))

    def head(self, shape: type[T]) -> T:
        with self.distrusted():
            current = self.format == current_format()
            return msgpack.decode(self._head if current else self._migrated("head"), type=shape)

    def body(self, shape: type[T]) -> T:
        with self.distrusted():
            current = self.format == current_format()
            packed = self._unpacked() if current else self._migrated("body")
            return msgpack.decode(packed, type=shape)

    @contextmanager
    def distrusted(self) -> Iterator[None]:
        """Blames the file for any error. Nonsense with a true checksum can cause every kind."""
        try:
            yield
        except BadFileError:
            raise
        except Exception as error:
            # A later release may add a mode or a field and keep the format.
            if _numbers(self.release) > _numbers(__version__):
                raise NewerFileError(self.path, "newer", release=self.release) from error
            raise StorageError(self.path, "nonsense") from error

    def _unpacked(self) -> bytes:
        unpacker = zstd.ZstdDecompressor()
        body = unpacker.decompress(self._body, max_length=MAX_BODY)
        if not unpacker.eof:
            raise StorageError(self.path, "nonsense")
        return body

    def _migrated(self, part: str) -> bytes:
        head, body = msgpack.decode(self._head), msgpack.decode(self._unpacked())
        document: Document = {"kind": self.kind, "head": head, "body": body}
        migrate(document, self.format)
        return msgpack.encode(document[part])


def storable(text: str) -> str:
    """Text from a file's name can hold bytes that are no characters."""
    return text.encode(errors="replace").decode()


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(WORD)


def _numbers(release: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", release)[:3]]
