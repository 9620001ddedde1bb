"""Parses Tiled's JSON files (.tmj, .tsj, .tj, .json) into nodes."""

import json
import re
from functools import cache
from itertools import count, islice

from game.files import BadFileError, LimitError, located
from game.maps.tiled.nodes import TOO_MANY_VALUES, Document, Node, Span

# Tile data is cut out before parsing. As Python lists it would take ten times as much memory.
TILE_ARRAY = re.compile(rb'"data"\s*+:\s*+\[([^\[\]{}"]*+)\]')
STRING_OR_BRACE = re.compile(rb'"(?:[^"\\]++|\\.)*+"|[{}]', re.DOTALL)
CONTAINER_COST = 3  # A list or an object takes about as much memory as this many plain values.


def parse_json(document: Document, max_values: int) -> tuple[Node, int]:
    """Return the root, and the number of values in the file."""
    arrays = islice(TILE_ARRAY.finditer(document.text), max_values // CONTAINER_COST + 1)
    spans = [Span(*found.span(1)) for found in arrays]
    shortened = _cut_out(spans, document.text)
    values = shortened.count(b",") + CONTAINER_COST * (
        shortened.count(b"{") + shortened.count(b"[")
    )
    if values > max_values:
        raise LimitError(located(document.path, TOO_MANY_VALUES))

    marks = count()

    def node(fields: dict[str, object]) -> Node:
        match fields.get("data"):
            case [int(index)] if 0 <= index < len(spans):
                fields["data"] = spans[index]
        return Node(fields, document, next(marks))

    # The json module keeps no positions, so they are looked for when the first one is needed.
    starts = cache(lambda: _object_starts(shortened))
    document.offset_of = lambda mark: _original_offset(spans, starts()[mark])
    try:
        root = json.loads(shortened.decode(), object_hook=node)
    except json.JSONDecodeError as error:
        cause = f"the JSON is malformed or cut short ({error.msg.removesuffix(' at')})."
        at = _original_offset(spans, len(error.doc[: error.pos].encode()))
        raise BadFileError(document.located(cause, at)) from None
    except RecursionError:
        raise LimitError(located(document.path, "the JSON is nested too deeply.")) from None
    except ValueError:
        raise LimitError(located(document.path, "a number in the JSON is too long.")) from None
    if not isinstance(root, Node):
        raise BadFileError(located(document.path, "this JSON is not a file of Tiled's."))
    return root, values


def _cut_out(spans: list[Span], text: bytes) -> bytes:
    """Return the text with each span replaced by its index."""
    pieces, at = [], 0
    for index, span in enumerate(spans):
        pieces += [text[at : span.start], b"%d" % index]
        at = span.end
    return b"".join([*pieces, text[at:]])


def _original_offset(spans: list[Span], offset: int) -> int:
    """Turn an offset in the text without the spans into an offset in the whole text."""
    for index, span in enumerate(spans):
        if span.start < offset:
            offset += span.end - span.start - len(str(index))
    return offset


def _object_starts(text: bytes) -> list[int]:
    """List where each object begins, in the order in which the objects end."""
    unclosed, closed = [], []
    for found in STRING_OR_BRACE.finditer(text):
        if text.startswith(b"{", found.start()):
            unclosed.append(found.start())
        elif text.startswith(b"}", found.start()):
            closed.append(unclosed.pop())
    return closed
