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

from game import __version__, files
from game.content.checks.stored_game import InvalidGameError
from game.files import BadFileError
from game.storage import limits
from game.storage.errors import NewerFileError, StorageError, WriteError
from game.storage.migrations.files import convert_head
from game.storage.migrations.plain import Plain
from game.storage.safe_io import read_patiently

T = TypeVar("T")
Kind = Literal["save", "replay", "run"]

FORMAT = 2
MAGIC = b"lost-grace "
FIRST_LINE = re.compile(MAGIC + rb"([a-z]{1,20}) ([1-9]\d{0,8}) ([!-~]{1,40})\n")
WORD = 4  # bytes in the head's length, and in the checksum


def encode_file(path: Path, kind: Kind, head: object, body: object) -> bytes:
    """The bytes to write to `path`. Never a file that would be too large to read again."""
    packed_head, packed_body = msgpack.encode(head), msgpack.encode(body)
    data = b"".join(
        (
            MAGIC + f"{kind} {FORMAT} {__version__}\n".encode(),
            len(packed_head).to_bytes(WORD),
            packed_head,
            zstd.compress(packed_body),
        )
    )
    if (
        len(packed_head) > limits.MAX_HEAD
        or len(packed_body) > limits.MAX_BODY
        or len(data) + WORD > files.MAX_BYTES
    ):
        raise WriteError(path, "too_large")
    return data + _checksum(data)


class StoredFile:
    """A file whose checksum holds. Its body is not unpacked until it is asked for."""

    def __init__(self, path: Path, data: bytes) -> None:
        if data and not data.startswith(MAGIC[: len(data)]):
            raise StorageError(path, "foreign")
        line, content = FIRST_LINE.match(data), memoryview(data)[:-WORD]
        if not line or _checksum(content) != checksum_in(data):
            raise StorageError(path, "damaged")
        self.path, self.data = path, data
        self.kind, self.format, self.release = line[1].decode(), int(line[2]), line[3].decode()
        if self.format > FORMAT:
            raise NewerFileError(path, "newer", release=self.release)
        start = line.end() + WORD
        end = start + int.from_bytes(data[line.end() : start])
        self._head, self._body = content[start:end], content[end:]

    @classmethod
    def read(cls, path: Path) -> "StoredFile":
        return cls(path, read_patiently(path))

    @property
    def is_old(self) -> bool:
        return self.format < FORMAT

    def head(self, shape: type[T]) -> T:
        """The head, in today's format."""
        with self.distrusted():
            if not self.is_old:
                return limits.decode(self._measured_head(), shape, "summary")
            head = convert_head(self.kind, self.plain_head())
            return limits.decode(msgpack.encode(head), shape, "summary")

    def plain_head(self) -> Plain:
        """The head as plain data, in the format that it was written in."""
        with self.distrusted():
            return limits.decode(self._measured_head(), object, "summary")

    def packed_body(self) -> bytearray:
        """The body's MessagePack, in the format that it was written in."""
        with self.distrusted():
            return limits.unpack(self._body, limits.MAX_BODY, "recording")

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
            if isinstance(error, InvalidGameError):
                raise StorageError(self.path, "invalid", reason=error) from error
            raise StorageError(self.path, "nonsense", reason=repr(error)) from error

    def _measured_head(self) -> memoryview:
        if len(self._head) > limits.MAX_HEAD:
            raise limits.too_large("summary")
        return self._head


def storable(text: str) -> str:
    """Text from a file's name can hold bytes that are no characters."""
    return text.encode(errors="replace").decode()


def checksum_in(data: bytes) -> bytes:
    return data[-WORD:]


def _checksum(data: bytes | memoryview) -> bytes:
    return zlib.crc32(data).to_bytes(WORD)


def _numbers(release: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", release)[:3]]
