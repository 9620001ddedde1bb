"""The list of the packs' adventures, and of maps: the player's own, and those with the game."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from time import time

from game.content.adventures.finding import Wanted
from game.content.new_game import Choices
from game.content.wording import name_of, say, say_or
from game.maps.loader import MAP_SUFFIXES
from game.maps.maze.reader import is_maze
from game.maps.sidecar import is_sidecar
from game.storage.player_folder import folder
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.menus.browser import DETAIL, THUMBNAIL, BrowserView, Choice, Row
from game.ui.menus.folders import open_folder
from game.ui.menus.packs import description_of, name_of_pack
from game.ui.menus.problems import paint_problems
from game.ui.screen import Screen
from game.ui.terrain.preview import Preview, preview_of
from game.ui.widgets.items import NOTE
from game.ui.widgets.text import BODY, paragraph

RESCAN_SECONDS = 1.5
MOST_FILES = 2000
PICTURE = Box(DETAIL.x + 8, DETAIL.y + 8, 640, 320)


class CustomMapsView(BrowserView[Wanted]):
    """Shows each map with its picture and its problems, and notices files that change."""

    topic = "maps"

    def __init__(self, previous: Screen) -> None:
        super().__init__(previous, [])
        self._shipped = self.services.content.maps
        # Maps are read on a thread, because a large one takes a second.
        self._reader = ThreadPoolExecutor(max_workers=1, thread_name_prefix="previews")
        self._previews: dict[tuple[Wanted, float], Future[Preview]] = {}
        self._opened = time()  # The packs are not read again while this screen is open.
        self._scan()

    def update(self, seconds: float) -> None:
        if self.age > self._scanned_at + RESCAN_SECONDS:
            self._scan()

    def _scan(self) -> None:
        self._scanned_at = self.age
        self._packs = self.services.content.adventures.listed
        maps = _map_files(folder("maps"), deep=True) | _map_files(self._shipped, deep=False)
        self._modified: dict[Wanted, float] = dict.fromkeys(self._packs, self._opened)
        self._modified |= maps.items()
        self.refresh(list(self._modified), key=str)

    def _preview(self, path: Wanted) -> Preview | None:
        """Return None until the map has been read."""
        key = (path, self._modified[path])
        if key not in self._previews:
            content, size = self.services.content, (int(PICTURE.w), int(PICTURE.h))
            self._previews[key] = self._reader.submit(preview_of, content, path, size)
        return self._previews[key].result() if self._previews[key].done() else None

    def row_of(self, entry: Wanted) -> Row:
        preview = self._preview(entry)
        if isinstance(entry, str):
            name = name_of(entry)
            source = say("maps.in_pack", pack=name_of_pack(self._packs[entry]))
        else:
            key = "maps.shipped" if entry.parent == self._shipped else "maps.yours"
            name, source = entry.stem, say(key, file=entry.name)
        if preview is None:
            return Row(name, (source, say("maps.reading")))
        if preview.picture is None:
            return Row(name, (source, say("maps.broken")), "icon_warning", "bad")
        (width, height), key = preview.size, "maps.size_warned" if preview.problems else "maps.size"
        size = say(key, width=width, height=height, count=len(preview.problems))
        thumbnail = Picture((entry, self._modified[entry]), partial(preview.thumbnail, THUMBNAIL))
        return Row(say_or(f"adventure.{entry}.title", preview.name), (source, size), thumbnail)

    def paint_detail(self, canvas: Canvas, entry: Wanted) -> None:
        preview, x, y, width = self._preview(entry), DETAIL.x + 24, DETAIL.y + 36, DETAIL.w - 48
        if preview and preview.picture:
            version = (entry, self._modified[entry])
            canvas.stretch(Picture("map preview", preview.picture.copy, version), PICTURE)
            y = PICTURE.bottom + 22
        if about := self._about(entry):
            y = paragraph(canvas, (x, y), about, BODY.coloured("text"), width, height=90) + 6
        if preview:
            paint_problems(
                canvas, Box(x, y, width, DETAIL.bottom - 92 - y), preview.problems, "bad"
            )
        how = say("maps.how", folder=folder("maps"))
        paragraph(canvas, (x, DETAIL.bottom - 72), how, NOTE, width)

    def _about(self, entry: Wanted) -> str:
        if isinstance(entry, str):
            return description_of(self._packs[entry])
        return say_or(f"maps.about.{entry.stem}") if entry.parent == self._shipped else ""

    def choices_for(self, entry: Wanted | None) -> list[Choice]:
        preview = self._preview(entry) if entry else None
        is_broken = preview is not None and preview.picture is None
        play = partial(self._play, entry) if entry and not is_broken else None
        return [
            Choice(say("maps.open_folder"), partial(open_folder, "maps"), "other"),
            Choice(say("maps.play"), play, "confirm"),
        ]

    def _play(self, entry: Wanted) -> None:
        games = self.services.games
        if isinstance(entry, str):
            games.choose_class(
                Choices("journey", games.preset.hero_class, games.preset.seed, adventure=entry)
            )
        else:
            games.open_file(entry)


def _map_files(folder: Path, deep: bool) -> dict[Path, float]:
    """List each map in a folder, with the time at which it was written."""
    found = {}
    with suppress(OSError):
        for path in sorted(islice(folder.glob("**/*" if deep else "*"), MOST_FILES)):
            is_map = is_maze(path) or (path.suffix.lower() in MAP_SUFFIXES and not is_sidecar(path))
            if is_map and not path.name.startswith(".") and path.is_file():
                found[path] = path.stat().st_mtime
    return found
