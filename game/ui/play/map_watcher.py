"""Serves the maker of a map: it loads the map's art, shows its warnings and notices each save."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from game.content.content import Content
from game.content.new_game import Choices
from game.files import BadFileError
from game.maps.maze.reader import is_maze
from game.maps.sidecar import sidecars_of, usual_sidecar
from game.ui.terrain.land import LandCache
from game.ui.widgets.notices import Notices

POLL_SECONDS = 0.25
Stamps = tuple[tuple[int, int] | None, ...]  # These are the time and the size of each file.


class MapWatcher:
    """Watches the files of the custom map in play, so that the game can restart on a change."""

    def __init__(self, content: Content, notices: Notices, lands: LandCache) -> None:
        self._content = content
        self._notices = notices
        self._lands = lands
        self.watched: Choices | None = None  # These choices began the game from a map file.
        self._sources: tuple[Path, ...] = ()
        self._played: Stamps = ()
        self._last_seen: Stamps = ()
        self._until_poll = 0.0

    def load_art(self, path: Path) -> None:
        """A save holds its map but not its pictures. Without the file, the game's art is used."""
        with suppress(BadFileError):
            self._lands.custom_map = None if is_maze(path) else self._content.read_map(path)

    def watch(self, choices: Choices, path: Path) -> None:
        self.watched, self._sources = choices, (path, usual_sidecar(path), *sidecars_of(path))
        self.load_art(path)
        self._notices.dismiss("map")
        if loaded := self._lands.custom_map:
            self._sources = loaded.sources
        if warnings := loaded.warnings if loaded else _maze_warnings(self._content, path):
            self.warn(warnings)
        self._played = self._last_seen = self._stamps()

    def warn(self, problems: Sequence[str]) -> None:
        """The maker knows which folder it is, so only the files' names are shown."""
        folder = self._sources[0].parent
        shown = (text.removeprefix(f"{folder}{os.sep}") for text in problems)
        self._notices.warn("map", "\n".join(shown))

    def has_changed(self, seconds: float) -> bool:
        """Return True once for each save, after the editor has finished writing."""
        self._until_poll -= seconds
        if self.watched is None or self._until_poll > 0:
            return False
        self._until_poll = POLL_SECONDS
        before, self._last_seen = self._last_seen, self._stamps()
        if self._last_seen == self._played or self._last_seen != before:
            return False
        self._played = self._last_seen
        return True

    def _stamps(self) -> Stamps:
        return tuple(map(_stamp_of, self._sources))


def _maze_warnings(content: Content, path: Path) -> tuple[str, ...]:
    try:
        return content.read_floor(path).warnings
    except BadFileError:  # It was saved again just now, and the next poll will report it.
        return ()


def _stamp_of(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size
