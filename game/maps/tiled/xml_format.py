"""Parses Tiled's XML files (.tmx, .tsx, .tx) into nodes in the shape of its JSON."""

import re
from array import array
from xml.parsers import expat

from game.files import BadFileError, LimitError, quoted
from game.maps.limits import MAX_SIDE, TOO_LARGE
from game.maps.tiled.nodes import MAX_NUMBER, TOO_MANY_VALUES, Document, Node, Span

MAX_DEPTH = 200
MAX_TAG_BYTES = 4 << 20
BYTES_PER_PARSE = 1 << 19
ELEMENT_COST = 4  # An element takes about as much time and memory as this many attributes.
LATE_DECLARATION = re.compile(rb"\s+<\?xml[^>]*>")
LAYER_TYPES = {
    "layer": "tilelayer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}
# This table names the list that an element joins in its parent, by the tags of both.
LISTS = {
    **{(parent, tag): "layers" for parent in ("map", "group") for tag in LAYER_TYPES},
    ("map", "tileset"): "tilesets",
    ("tileset", "tile"): "tiles",
    ("objectgroup", "object"): "objects",
    ("data", "chunk"): "chunks",
    ("properties", "property"): "properties",
    ("animation", "frame"): "animation",
}
WRAPPERS = ("properties", "animation")  # JSON has nothing in place of these elements.


def parse_xml(document: Document, max_values: int) -> tuple[Node, int]:
    """Return the root, and the number of values in the file."""
    builder = _TreeBuilder(document, max_values)
    builder.parse()
    return builder.root, builder.values


def _check_size(root: Node) -> None:
    """Refuse a large map early, because one with an element for each cell is slow to parse."""
    sides = (root.number(side, 0) for side in ("width", "height"))
    if not root.flag("infinite") and max(sides) > MAX_SIDE:
        raise root.limit_error(TOO_LARGE)


class _TreeBuilder:
    def __init__(self, document: Document, max_values: int) -> None:
        self.root = Node({}, document, 0)
        self.values = 0
        self._document, self._max_values = document, max_values
        self._stack: list[tuple[str, Node]] = []
        self._text: list[str] = []
        self._parser = parser = expat.ParserCreate("utf-8")
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._characters
        parser.StartDoctypeDeclHandler = self._doctype

    def parse(self) -> None:
        text = self._document.text
        if text.count(b"<") * ELEMENT_COST > self._max_values:  # Counting is quicker than parsing.
            elements = text.count(b"<") - text.count(b"</") - text.count(b"<tile")
            if elements * ELEMENT_COST > self._max_values:
                raise self._limit_error(TOO_MANY_VALUES)
        # XML forbids blank lines above the declaration, but people add them.
        if late := LATE_DECLARATION.match(text):
            text = b" " * late.end() + text[late.end() :]
        try:
            for at in range(0, len(text), BYTES_PER_PARSE):
                self._parser.Parse(text[at : at + BYTES_PER_PARSE], False)
                if at - self._parser.CurrentByteIndex > MAX_TAG_BYTES:
                    raise self._limit_error(f"a tag is over the limit of {MAX_TAG_BYTES >> 20} MB.")
            self._parser.Parse(b"", True)
        except expat.ExpatError as error:
            cause = f"the XML is malformed or cut short ({expat.ErrorString(error.code)})."
            at = max(self._parser.ErrorByteIndex, 0)
            raise BadFileError(self._document.located(cause, at)) from None

    def _limit_error(self, cause: str) -> LimitError:
        return LimitError(self._document.located(cause, max(self._parser.CurrentByteIndex, 0)))

    def _doctype(self, name: str, system: str | None, public: str | None, defines: bool) -> None:
        if defines:
            raise self._limit_error(
                "a DOCTYPE may not define entities, which can expand without end."
            )

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if len(self._stack) >= MAX_DEPTH:
            raise self._limit_error(
                f"its elements are nested deeper than the limit of {MAX_DEPTH}."
            )
        parent_tag, parent = self._stack[-1] if self._stack else ("", self.root)
        if tag == "tile" and parent_tag in ("data", "chunk"):
            self._add_cell(parent, attributes.get("gid", "0"))
            self._stack.append(("cell", parent))
            return
        self.values += ELEMENT_COST + len(attributes) + attributes.get("points", "").count(",")
        if self.values > self._max_values:
            raise self._limit_error(TOO_MANY_VALUES)
        node = Node(dict(attributes), self._document, self._parser.CurrentByteIndex)
        if not self._stack:
            self.root = node
            node.fields["type"] = tag
            _check_size(node)
        elif tag in WRAPPERS:
            node = parent
        elif name := LISTS.get((parent_tag, tag)):
            siblings = parent.fields.setdefault(name, [])
            if not isinstance(siblings, list):
                raise parent.error(f"{name!r} is no attribute of Tiled's.")
            siblings.append(node)
            if name == "layers":
                node.fields["type"] = LAYER_TYPES[tag]
        else:
            parent.fields[tag] = node
        self._stack.append((tag, node))
        self._text.clear()

    def _add_cell(self, parent: Node, gid: str) -> None:
        cells = parent.fields.get("data")
        if not isinstance(cells, array):
            cells = parent.fields["data"] = array("I")
        if not (gid.isdecimal() and len(gid) <= 10 and int(gid) < MAX_NUMBER):
            cause = f"{quoted(gid)} is not a tile's number (gid)."
            raise BadFileError(self._document.located(cause, self._parser.CurrentByteIndex))
        if len(cells) >= MAX_SIDE * MAX_SIDE:
            raise self._limit_error(TOO_LARGE)
        cells.append(int(gid))

    def _characters(self, text: str) -> None:
        tag, node = self._stack[-1]
        if tag == "property" or (tag in ("data", "chunk") and "data" not in node.fields):
            self._text.append(text)

    def _end(self, _: str) -> None:
        tag, node = self._stack.pop()
        if tag == "property":
            node.fields.setdefault("value", "".join(self._text))
        elif tag in ("data", "chunk") and "data" not in node.fields:
            node.fields["data"] = self._data(node)
        self._text.clear()

    def _data(self, node: Node) -> Span | str:
        """Leave plain text in the document, so that a problem in it can be pointed at."""
        text = self._document.text
        span = Span(text.find(b">", node.mark) + 1, self._parser.CurrentByteIndex)
        is_plain = sum(map(len, self._text)) == span.end - span.start
        return span if is_plain else "".join(self._text)
