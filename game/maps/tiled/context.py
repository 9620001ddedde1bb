"""Opens the files of a map, keeps them within the limits, and collects what is wrong in them."""

import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.files import MAX_BYTES, BadFileError, LimitError, located, quoted, read_utf8
from game.maps.legend import ANYWHERE, Scope
from game.maps.limits import MAX_PROBLEMS
from game.maps.tiled.json_format import parse_json
from game.maps.tiled.nodes import MAX_VALUES, Document, Node
from game.maps.tiled.xml_format import parse_xml

MAX_FILES = 10_000
MAX_TEXT = 2 * MAX_BYTES  # This limit is for a map with all its tilesets and templates.
MAX_PATH = 4096
FIRST_CHARACTER = re.compile(rb"\s*+([<{\[])")


class LoadContext:
    """Holds all that the steps share while one map is loaded."""

    def __init__(self, path: Path, scope: Scope = ANYWHERE) -> None:
        self.path, self.scope = path, scope
        # These three dicts serve as sets that keep their order.
        self.sources = {path: None}
        self.warnings: dict[str, None] = {}
        self._problems: dict[str, None] = {}
        self._warning_count = self._problem_count = 0
        self._values_left = MAX_VALUES
        self._text_left = MAX_TEXT

    def open(self, path: Path, kind: str) -> Node:
        """Parse a map, a tileset or a template. Its first character tells XML from JSON."""
        document = Document(path, read_utf8(path))
        self._text_left -= len(document.text)
        if self._text_left < 0:
            cause = f"with its tilesets and templates it is over the limit of {MAX_TEXT >> 20} MB."
            raise LimitError(located(self.path, cause))
        if not (first := FIRST_CHARACTER.match(document.text)):
            found = "neither XML nor JSON" if document.text.strip() else "empty"
            raise BadFileError(located(path, f"expected a Tiled {kind}, but the file is {found}."))
        parse = parse_xml if first[1] == b"<" else parse_json
        root, values = parse(document, self._values_left)
        self._values_left -= values
        if (found := root.text("type", kind)) != kind:
            raise root.error(f"expected a Tiled {kind}, but this is a {quoted(found)} file.")
        return root

    def open_referenced(self, referrer: Node, path: Path, kind: str) -> Node:
        """Parse a tileset or a template. A problem in it also says what refers to it."""
        try:
            return self.open(path, kind)
        except LimitError:
            raise
        except BadFileError as error:
            raise referrer.error(f"the {kind} cannot be used: {error}") from None

    def resolve(self, node: Node, key: str) -> Path:
        """Find the file that a node refers to, whichever system's slashes and accents it uses."""
        written = node.text(key).replace("\\", "/")
        if not written or len(written) > MAX_PATH or "\0" in written:
            raise node.error(f"{key!r} must name a file.")
        if written.startswith("//"):  # Windows would log in to that computer.
            raise node.error(f"{quoted(written)} is on another computer; copy it beside the map.")
        folder = node.document.path.parent
        if (pack := self.scope.folder) and _leaves(folder / written, pack):
            raise node.error(f"{quoted(written)} is outside the pack; copy it beside the map.")
        accented = (unicodedata.normalize(form, written) for form in ("NFC", "NFD"))
        spellings = [folder / name for name in (written, *accented)]
        path = next(filter(os.path.exists, spellings), spellings[0])
        if _same_file(path, node.document.path) or _same_file(path, self.path):
            raise node.limit_error(f"{quoted(written)} refers back to itself, in a cycle.")
        self.sources[path] = None
        if len(self.sources) > MAX_FILES:
            raise node.limit_error(f"the map refers to more than the limit of {MAX_FILES} files.")
        return path

    def warn(self, node: Node, cause: str) -> None:
        self._warning_count += 1
        if self._warning_count <= MAX_PROBLEMS:
            self.warnings[node.located(cause)] = None

    def warn_about_map(self, cause: str) -> None:
        """Warn about the whole map, however many warnings came before."""
        self.warnings[located(self.path, cause)] = None

    def report(self, *problems: str) -> None:
        self._problems |= dict.fromkeys(problems)
        self._problem_count += len(problems)
        if self._problem_count >= MAX_PROBLEMS:
            raise LimitError(*self._problems)

    @contextmanager
    def collecting_problems(self) -> Iterator[None]:
        """Note a problem in one part of the map, and go on to look for more in the next."""
        try:
            yield
        except LimitError:
            raise
        except BadFileError as error:
            self.report(*error.problems)

    def raise_if_problems(self) -> None:
        if self._problems:
            raise BadFileError(*self._problems)


def _same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except (OSError, ValueError):
        return False


def _leaves(path: Path, folder: Path) -> bool:
    """This goes by names alone, so that it touches nothing outside. A pack has no links."""
    return not Path(os.path.normpath(path.absolute())).is_relative_to(
        os.path.normpath(folder.absolute())
    )
