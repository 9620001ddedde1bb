"""One reading of a map: the files it opens, what it may still spend, and what it found wrong."""

import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.files import MAX_BYTES, MAX_PROBLEMS, BadFileError, LimitError, located, quoted, read_utf8
from game.maps.tiled.json_format import parse_json
from game.maps.tiled.nodes import MAX_VALUES, Document, Node
from game.maps.tiled.xml_format import parse_xml

MAX_FILES = 10_000
MAX_TEXT = 2 * MAX_BYTES  # of a map with all its tilesets and templates
MAX_PATH = 4096
FIRST_SIGN = re.compile(rb"\s*+([<{\[])")


class Reading:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.sources = {path: None}  # a set that keeps its order, as are the next two
        self.warnings: dict[str, None] = {}
        self._errors: dict[str, None] = {}
        self._warned = self._reported = 0
        self._values_left = MAX_VALUES
        self._text_left = MAX_TEXT

    def open(self, path: Path, kind: str) -> Node:
        """The root of a map, tileset or template. The content tells XML from JSON."""
        document = Document(path, read_utf8(path))
        self._text_left -= len(document.text)
        if self._text_left < 0:
            cause = f"with its tilesets and templates it is over the limit of {MAX_TEXT >> 20} MB."
            raise LimitError(located(self.path, cause))
        if not (sign := FIRST_SIGN.match(document.text)):
            found = "neither XML nor JSON" if document.text.strip() else "empty"
            raise BadFileError(located(path, f"expected a Tiled {kind}, but the file is {found}."))
        root, values = (parse_xml if sign[1] == b"<" else parse_json)(document, self._values_left)
        self._values_left -= values
        if (found := root.text("type", kind)) != kind:
            raise root.error(f"expected a Tiled {kind}, but this is a {quoted(found)} file.")
        return root

    def follow(self, node: Node, key: str) -> Path:
        """The file that a node refers to, whichever system's spelling it uses."""
        written = node.text(key).replace("\\", "/")
        if not written or len(written) > MAX_PATH or "\0" in written:
            raise node.error(f"{key!r} must name a file.")
        if written.startswith("//"):  # Windows would log in to that computer
            raise node.error(f"{quoted(written)} is on another computer; copy it beside the map.")
        folder = node.document.path.parent
        accented = (unicodedata.normalize(form, written) for form in ("NFC", "NFD"))
        spellings = [folder / name for name in (written, *accented)]
        path = next(filter(os.path.exists, spellings), spellings[0])
        if _same_file(path, node.document.path) or _same_file(path, self.path):
            raise node.beyond_limit(f"{quoted(written)} refers back to itself, in a cycle.")
        self.sources[path] = None
        if len(self.sources) > MAX_FILES:
            raise node.beyond_limit(f"the map refers to more than the limit of {MAX_FILES} files.")
        return path

    def warn(self, node: Node, cause: str) -> None:
        self._warned += 1
        if self._warned <= MAX_PROBLEMS:
            self.warnings[node.sentence(cause)] = None

    def warn_of_map(self, cause: str) -> None:
        """A warning about the whole map. It is given however many came before it."""
        self.warnings[located(self.path, cause)] = None

    def report(self, *problems: str) -> None:
        self._errors |= dict.fromkeys(problems)
        self._reported += len(problems)
        if self._reported >= MAX_PROBLEMS:
            raise LimitError(*self._errors)

    @contextmanager
    def carrying_on(self) -> Iterator[None]:
        """Note a problem in one part of the map, and go on to look for more in the next."""
        try:
            yield
        except LimitError:
            raise
        except BadFileError as error:
            self.report(*error.problems)

    def stop_if_faulty(self) -> None:
        if self._errors:
            raise BadFileError(*self._errors)


def _same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except (OSError, ValueError):
        return False
