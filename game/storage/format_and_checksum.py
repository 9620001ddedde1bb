"""Defines the file format of saves and replays, and checks a file for damage.

A file is a line of text, a head, a compressed body and a checksum. The first line and the checksum
are the same in every format, so that any release can tell a newer file from a damaged one.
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
from game.content.checks.stored_game import InvalidGameError
from game.files import MAX_BYTES, BadFileError
from game.storage import limits
from game.storage.errors import NewerFileError, StorageError, WriteError
from game.storage.migrations.format_1 import convert_head
from game.storage.migrations.plain import Plain
from game.storage.safe_io import read_with_retries

T = TypeVar("T")
Kind = Literal["save", "replay", "run"]

FORMAT = 2
MAGIC = b"lost-grace "
FIRST_LINE = re.compile(MAGIC + rb"([a-z]{1,20}) ([1-9]\d{0,8}) ([!-~]{1,40})\n")
LENGTH_BYTES = CHECKSUM_BYTES = 4


def encode_file(path: Path, kind: Kind, head: object, body: object) -> bytes:
    """Return the bytes to write to `path`, unless they would be too large to read again."""
    packed_head, packed_body = msgpack.encode(head), msgpack.encode(body)
    data = MAGIC + f"{kind} {FORMAT} {__version__}\n".encode()
    data += len(packed_head).to_bytes(LENGTH_BYTES) + packed_head + zstd.compress(packed_body)
    data += _checksum(data)
    parts_fit = len(packed_head) <= limits.MAX_HEAD and len(packed_body) <= limits.MAX_BODY
    if not parts_fit or len(data) > MAX_BYTES:
        raise WriteError(path, "too_large")
    return data


class StoredFile:
    """Holds a file whose checksum is right. Its body is not unpacked until it is asked for."""

    def __init__(self, path: Path, data: bytes) -> None:
        if not data.startswith(MAGIC[: len(data)]):
            raise StorageError(path, "foreign")
        line, content = FIRST_LINE.match(data), memoryview(data)[:-CHECKSUM_BYTES]
        if not line or _checksum(content) != checksum_in(data):
            raise StorageError(path, "damaged")
        self.path, self.data = path, data
        self.kind, self.format, self.release = line[1].decode(), int(line[2]), line[3].decode()
        if self.format > FORMAT:
            raise NewerFileError(path, "newer", release=self.release)
        self.is_old = self.format < FORMAT
        self.from_older_release = self.is_old or (
            _version_numbers(self.release) < _version_numbers(__version__)
        )
        start = line.end() + LENGTH_BYTES
        end = start + int.from_bytes(data[line.end() : start])
        self._head, self._body = content[start:end], content[end:]

    @classmethod
    def read(cls, path: Path) -> "StoredFile":
        return cls(path, read_with_retries(path))

    def head(self, shape: type[T]) -> T:
        """Return the head in today's format."""
        with self.errors_as_damage():
            if not self.is_old:
                return self._decode_head(shape)
            converted = convert_head(self.kind, self.plain_head())
            return limits.decode(msgpack.encode(converted), shape, "summary")

    def plain_head(self) -> Plain:
        """Return the head as plain data, in the format that it was written in."""
        with self.errors_as_damage():
            return self._decode_head(object)

    def packed_body(self) -> bytearray:
        """Return the body's MessagePack, in the format that it was written in."""
        with self.errors_as_damage():
            return limits.unpack(self._body, limits.MAX_BODY, "recording")

    @contextmanager
    def errors_as_damage(self) -> Iterator[None]:
        """Report any error as damage. Nonsense with a right checksum can cause every kind."""
        try:
            yield
        except BadFileError:
            raise
        except Exception as error:
            # A later release may add a mode or a field and keep the format.
            if _version_numbers(self.release) > _version_numbers(__version__):
                raise NewerFileError(self.path, "newer", release=self.release) from error
            if isinstance(error, InvalidGameError):
                raise StorageError(self.path, "invalid", reason=error) from error
            raise StorageError(self.path, "nonsense", reason=repr(error)) from error

    def _decode_head(self, shape: type[T]) -> T:
        if len(self._head) > limits.MAX_HEAD:
            raise limits.too_large("summary")
        return limits.decode(self._head, shape, "summary")


def encodable(text: str) -> str:
    """Replace what UTF-8 cannot hold. A file's name can have bytes that are not characters."""
    return text.encode(errors="replace").decode()


def checksum_in(data: bytes) -> bytes:
    return data[-CHECKSUM_BYTES:]


def _checksum(data: bytes | memoryview) -> bytes:
    return zlib.crc32(data).to_bytes(CHECKSUM_BYTES)


def _version_numbers(release: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", release)[:3]]
