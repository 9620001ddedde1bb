"""What makers need in the window: a map's own art, its warnings, and a restart when it is saved."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from game.content.content import Content
from game.content.new_game import Choices
from game.content.wording import say
from game.engine.overworld.map import Map
from game.engine.overworld.rules import Rules
from game.files import BadFileError
from game.maps.loader import LoadedMap
from game.maps.maze.reader import is_maze
from game.maps.sidecar import sidecars_of, usual_sidecar
from game.ui.graphics.sprites import missing_sprites
from game.ui.overworld.terrain.biome import own_sheet
from game.ui.overworld.terrain.land import Land

if TYPE_CHECKING:
    from game.ui.window import GameWindow

POLL_SECONDS = 0.25
Stamp = tuple[tuple[int, int] | None, ...]


class MapWatcher:
    def __init__(self, window: "GameWindow") -> None:
        self.window = window
        self.watched: Choices | None = None  # what began the game, if that was a map file
        self._loaded: LoadedMap | None = None
        self._land: Land | None = None
        self._biome = ""
        self._sources: tuple[Path, ...] = ()
        self._played: Stamp = ()
        self._last_seen: Stamp = ()
        self._until_poll = 0.0
        missing_sprites.listener = self._warn_of_sprites

    def _warn_of_sprites(self) -> None:
        names = ", ".join(missing_sprites.names)
        self.window.notices.warn("sprites", say("maps.missing_sprites", names=names))

    def land_for(self, region: Map, rules: Rules, biome: str = "") -> Land:
        """The last one is kept, since the replay viewer asks again at every jump."""
        art = self._loaded.art if self._loaded and self._loaded.map == region else None
        last = self._land
        if last and last.art is art and last.region == region and self._biome == biome:
            return last
        self.put_land_away()
        self._land, self._biome = Land(self.window.content, region, rules, art, biome), biome
        return self._land

    def put_land_away(self) -> None:
        """Free the biome's sheet. It is loaded again if it is wanted."""
        own_sheet.cache_clear()

    def fetch_art(self, path: Path) -> None:
        """A save holds its map but not its pictures. Without the file, the game's art serves."""
        with suppress(BadFileError):
            self._loaded = None if is_maze(path) else self.window.content.read_map(path)

    def watch(self, choices: Choices, path: Path) -> None:
        self.watched, self._sources = choices, (path, usual_sidecar(path), *sidecars_of(path))
        self.fetch_art(path)
        self.window.notices.dismiss("map")
        if self._loaded:
            self._sources = self._loaded.sources
        if (
            warnings := self._loaded.warnings
            if self._loaded
            else _maze_warnings(self.window.content, path)
        ):
            self.complain(warnings)
        self._played = self._last_seen = self._stamp()

    def complain(self, problems: Sequence[str]) -> None:
        """The maker knows which folder it is, so only the files' names are shown."""
        folder = self._sources[0].parent
        shown = (text.removeprefix(f"{folder}{os.sep}") for text in problems)
        self.window.notices.warn("map", "\n".join(shown))

    def has_changed(self, seconds: float) -> bool:
        """True once for each save, when the editor has finished writing."""
        self._until_poll -= seconds
        if self.watched is None or self._until_poll > 0:
            return False
        self._until_poll = POLL_SECONDS
        before, self._last_seen = self._last_seen, self._stamp()
        if self._last_seen == self._played or self._last_seen != before:
            return False
        self._played = self._last_seen
        return True

    def _stamp(self) -> Stamp:
        return tuple(map(_written, self._sources))


def _maze_warnings(content: Content, path: Path) -> tuple[str, ...]:
    try:
        return content.read_floor(path).warnings
    except BadFileError:  # it was saved again just now, and the next poll will report it
        return ()


def _written(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size
