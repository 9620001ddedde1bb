"""Serves the maker of a map or a pack: it finds its art and warnings, and notices saves."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.content.content import Content
from game.content.new_game import Choices
from game.content.packs.files import is_litter
from game.content.packs.pack import Pack
from game.engine.overworld.map import Map
from game.files import BadFileError
from game.maps.maze.reader import is_maze
from game.maps.sidecar import sidecars_of, usual_sidecar
from game.maps.tiled.art import MapArt
from game.ui.widgets.notices import Notices

POLL_SECONDS = 0.25
Stamps = tuple[tuple[int, int] | None, ...]  # These are the time and the size of each file.


class MapFiles(NamedTuple):
    """What a player's map has, besides that which a game holds."""

    sources: Sequence[Path] = ()
    warnings: Sequence[str] = ()
    arts: Sequence[tuple[Map, MapArt]] = ()


def files_of(choices: Choices, content: Content) -> MapFiles:
    """A save holds its map but not its pictures. Without the files, the game's art is used."""
    path, wanted = choices.map_path, choices.wanted_adventure
    usual = (path, usual_sidecar(path), *sidecars_of(path)) if path else ()
    with suppress(BadFileError):
        if wanted and (path or wanted in content.adventures.listed):
            adventure = content.adventures.read(wanted)
            return MapFiles(adventure.sources, adventure.warnings, adventure.arts)
        if path and is_maze(path):
            return MapFiles(usual, content.read_floor(path).warnings)
        if path:
            loaded = content.read_map(path)
            return MapFiles(
                loaded.sources, loaded.warnings, [(loaded.map, loaded.art)] if loaded.art else ()
            )
    return MapFiles(usual)


class MapWatcher:
    """Watches the files of the map and packs in play, so that a change can restart the game."""

    def __init__(self, notices: Notices) -> None:
        self._notices = notices
        self.watched: Choices | None = None  # These choices began the game.
        self._sources: tuple[Path, ...] = ()
        self._played: Stamps = ()
        self._last_seen: Stamps = ()
        self._until_poll = 0.0

    def watch(self, choices: Choices, files: MapFiles, packs: Sequence[Pack]) -> None:
        self.watched = choices
        self._sources = (*files.sources, *(path for pack in packs for path in _paths_of(pack)))
        self._notices.dismiss("map")
        if files.warnings:
            self.warn(files.warnings)
        self._played = self._last_seen = self._stamps()

    def warn(self, problems: Sequence[str]) -> None:
        """The maker knows which folder it is, so only the files' names are shown."""
        folders = sorted(
            {f"{path.parent}{os.sep}" for path in self._sources}, key=len, reverse=True
        )
        shown = (text.removeprefix(next(filter(text.startswith, folders), "")) for text in problems)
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


def _paths_of(pack: Pack) -> list[Path]:
    """A folder is watched too, for a file that is added to it."""
    if not pack.files.source.is_dir():
        return [pack.files.source]
    paths = list(pack.files.paths.values())
    return [*paths, *dict.fromkeys(path.parent for path in paths)]


def _stamp_of(path: Path) -> tuple[int, int] | None:
    try:
        if path.is_dir():
            names = frozenset(one.name for one in path.iterdir() if not is_litter(one.name))
            return hash(names), len(names)
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size
