"""Limits the size of each part of a stored game, and decodes within those limits.

A small file can unpack to gigabytes, and one byte can decode to a hundred. So each part is
measured before it is unpacked or decoded. A bad part raises InvalidGameError, and `name` finds
what the message calls it, under `storage.part` in the wording.
"""

from io import BytesIO
from typing import TypeVar

from backports import zstd
from msgspec import MsgspecError, Raw, msgpack

from game.content.checks.stored_game import InvalidGameError
from game.content.wording import say
from game.files import plain_complaint

T = TypeVar("T")
Packed = bytes | bytearray | memoryview | Raw

MB = 1024 * 1024
MAX_HEAD = MB // 2
MAX_BODY = 256 * MB  # This is its size when it is unpacked.
MAX_PART = 8 * MB  # A part is an opening, a state, or the steps of a chapter.
MAX_CONTAINERS = 500_000  # One part may hold this many lists and records.
# In MessagePack these bytes begin neither a list nor a record.
OTHER_BYTES = bytes([*range(0x80), *range(0xA0, 0xDC), *range(0xE0, 0x100)])


def fits(part: Packed) -> bool:
    """Count every byte that could begin a list or a record, which needs no decoding."""
    if len(part) <= MAX_CONTAINERS:
        return True
    return len(part) <= MAX_PART and len(bytes(part).translate(None, OTHER_BYTES)) <= MAX_CONTAINERS


def decode_part(part: Packed, shape: type[T], name: str) -> T:
    if not fits(part):
        raise too_large(name)
    return decode(part, shape, name)


def decode(packed: Packed, shape: type[T], name: str) -> T:
    """Decode bytes that have been measured already, or into a shape that limits itself."""
    try:
        return msgpack.decode(packed, type=shape)
    except (MsgspecError, UnicodeError, RecursionError) as error:
        raise _unreadable(name, error) from error


def unpack(frame: Packed, limit: int, name: str) -> bytearray:
    """Return the content of a Zstandard frame."""
    content = bytearray()
    try:
        if (zstd.get_frame_info(memoryview(frame)).decompressed_size or 0) > limit:
            raise too_large(name)
        with zstd.open(BytesIO(frame)) as stream:
            while piece := stream.read(MB):  # Reading in pieces keeps one copy in memory.
                content += piece
                if len(content) > limit:
                    raise too_large(name)
    except (zstd.ZstdError, EOFError) as error:
        raise _unreadable(name, error) from error
    return content


def too_large(name: str) -> InvalidGameError:
    return InvalidGameError(say("storage.part_too_large", part=say(f"storage.part.{name}")))


def _unreadable(name: str, error: Exception) -> InvalidGameError:
    part, reason = say(f"storage.part.{name}"), plain_complaint(error)
    return InvalidGameError(say("storage.part_unreadable", part=part, reason=reason))
