"""Decodes the gids of a tile layer, and never unpacks more than the layer's size calls for."""

import binascii
import math
import re
import sys
import zlib
from array import array

from backports import zstd

from game.files import BadFileError, quoted
from game.maps.tiled.model import Size
from game.maps.tiled.nodes import MAX_NUMBER, Node, Span

GID_BYTES = 4
ANY_ZLIB_HEADER = zlib.MAX_WBITS | 32  # This accepts a gzip header too.
WHITE_SPACE = b" \t\n\r"
NOT_IN_CSV = re.compile(rb"[^\d\s,]")
POINT_ZERO = re.compile(rb"\.0(?!\d)")  # Some scripts write every number as a fraction.
GID = re.compile(rb"\s*+(\d{1,10})\s*+")


def decode(node: Node, encoding_node: Node, size: Size) -> "array[int]":
    """Return the gids in a layer's data or in a chunk, which is encoded as `encoding_node` says."""
    encoding = encoding_node.choice("encoding", "csv", "base64")
    compression = encoding_node.choice("compression", "", "zlib", "gzip", "zstd")
    data = node.fields.get("data")
    if isinstance(data, array):
        _check_count(node, len(data), size)
        return data
    if encoding == "csv":
        return _from_csv(node, size)
    try:
        packed = binascii.a2b_base64(data_text(node).translate(None, WHITE_SPACE), strict_mode=True)
    except binascii.Error:
        raise node.error("the layer's data is not valid base64.") from None
    expected = size[0] * size[1] * GID_BYTES
    raw = _unpack(node, packed, compression, expected) if compression else packed
    if len(raw) % GID_BYTES and len(raw) < expected:
        raise node.error(f"the layer's data is cut short: {len(raw)} bytes, expected {expected}.")
    _check_count(node, math.ceil(len(raw) / GID_BYTES), size)
    gids = array("I", raw)
    if sys.byteorder == "big":
        gids.byteswap()
    return gids


def is_blank(node: Node) -> bool:
    data = node.fields.get("data")
    return data is None or (isinstance(data, Span | str) and not data_text(node).strip())


def data_text(node: Node) -> bytes:
    data = node.fields.get("data")
    if isinstance(data, Span):
        return node.document.text[data.start : data.end]
    if isinstance(data, str):
        return data.encode(errors="replace")
    raise node.error("expected the layer's data: a list of tile numbers, or base64.")


def located_at_gid(node: Node, index: int, cause: str) -> str:
    """Point at one gid if the data is readable text, and otherwise at the whole data."""
    data = node.fields.get("data")
    if isinstance(data, Span):
        before = re.compile(rb"(?:[^,]*+,){%d}+\s*+" % index)
        if found := before.match(node.document.text, *data):
            return node.document.located(cause, found.end())
    return node.located(cause)


def _from_csv(node: Node, size: Size) -> "array[int]":
    text = data_text(node).strip().removesuffix(b",")
    _check_count(node, text.count(b",") + 1 if text else 0, size)
    text = POINT_ZERO.sub(b"", text) if b"." in text else text
    numbers = text.split(b",") if text else []
    try:
        if not NOT_IN_CSV.search(text):
            return array("I", map(int, numbers))
    except (ValueError, OverflowError):
        pass
    index = next(index for index, number in enumerate(numbers) if not _is_gid(number))
    shown = quoted(numbers[index].strip()[:100].decode(errors="replace"))
    raise BadFileError(located_at_gid(node, index, f"{shown} is not a tile's number (gid)."))


def _is_gid(number: bytes) -> bool:
    found = GID.fullmatch(number)
    return found is not None and int(found[1]) < MAX_NUMBER


def _unpack(node: Node, packed: bytes, compression: str, expected: int) -> bytes:
    is_zstd = compression == "zstd"
    unpacker = zstd.ZstdDecompressor() if is_zstd else zlib.decompressobj(ANY_ZLIB_HEADER)
    try:
        raw = unpacker.decompress(packed, expected + 1)
    except (zlib.error, zstd.ZstdError):
        raise node.error(f"the layer's data is damaged, or not {compression}.") from None
    if len(raw) > expected:
        cells = expected // GID_BYTES
        raise node.error(f"the layer's data unpacks to more than its size of {cells} cells.")
    if not unpacker.eof:
        raise node.error(f"the layer's {compression} data is cut short.")
    return raw


def _check_count(node: Node, found: int, size: Size) -> None:
    width, height = size
    if found != width * height:
        expected = f"expected {width * height} for its size of {width} x {height}"
        raise node.error(f"the layer's data holds {found} cells; {expected}.")
