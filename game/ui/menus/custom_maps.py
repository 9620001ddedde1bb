"""The list of custom maps: those that come with the game, and those in the player's folder."""

import webbrowser
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.content.wording import say, say_or
from game.storage.player_folder import folder
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.menus.browser import DETAIL, THUMBNAIL, BrowserView, Choice, Row
from game.ui.screen import Screen
from game.ui.terrain.preview import Preview, map_files, preview_of
from game.ui.widgets.items import NOTE
from game.ui.widgets.text import BODY, SMALL, line_height, paragraph, wrapped

RESCAN_SECONDS = 1.5
PICTURE = Box(DETAIL.x + 8, DETAIL.y + 8, 640, 320)


class CustomMapsView(BrowserView[Path]):
    topic = "maps"

    def __init__(self, previous: Screen) -> None:
        super().__init__(previous, [])
        self._shipped = self.services.content.maps
        # Maps are read on a thread, because a large one takes a second.
        self._reader = ThreadPoolExecutor(max_workers=1, thread_name_prefix="previews")
        self._previews: dict[tuple[Path, float], Future[Preview]] = {}
        self._scan()

    def update(self, seconds: float) -> None:
        if self.age > self._scanned_at + RESCAN_SECONDS:
            self._scan()

    def _scan(self) -> None:
        self._scanned_at = self.age
        self._modified = map_files(folder("maps"), deep=True) | map_files(self._shipped, deep=False)
        self.refresh(list(self._modified), key=str)

    def _preview(self, path: Path) -> Preview | None:
        """Return None until the map has been read."""
        key = (path, self._modified[path])
        if key not in self._previews:
            content, size = self.services.content, (int(PICTURE.w), int(PICTURE.h))
            self._previews[key] = self._reader.submit(preview_of, content, path, size)
        return self._previews[key].result() if self._previews[key].done() else None

    def row_of(self, entry: Path) -> Row:
        preview, shipped = self._preview(entry), entry.parent == self._shipped
        source = say("maps.shipped" if shipped else "maps.yours", file=entry.name)
        if preview is None:
            return Row(entry.stem, (source, say("maps.reading")))
        if preview.picture is None:
            return Row(entry.stem, (source, say("maps.broken")), "icon_warning", "bad")
        (width, height), key = preview.size, "maps.size_warned" if preview.problems else "maps.size"
        size = say(key, width=width, height=height, count=len(preview.problems))
        thumbnail = Picture((entry, self._modified[entry]), partial(preview.thumbnail, THUMBNAIL))
        return Row(preview.name, (source, size), thumbnail)

    def paint_detail(self, canvas: Canvas, entry: Path) -> None:
        preview, x, y, width = self._preview(entry), DETAIL.x + 24, DETAIL.y + 36, DETAIL.w - 48
        if preview and preview.picture:
            version = (entry, self._modified[entry])
            canvas.stretch(Picture("map preview", preview.picture.copy, version), PICTURE)
            y = PICTURE.bottom + 22
        if entry.parent == self._shipped and (about := say_or(f"maps.about.{entry.stem}")):
            y = paragraph(canvas, (x, y), about, BODY.coloured("text"), width) + 6
        for problem in preview.problems[:12] if preview else ():
            for line in wrapped(problem.replace(str(entry), entry.name), SMALL, width):
                if y < DETAIL.bottom - 92:
                    canvas.text((x, y), line, SMALL.coloured("bad"))
                    y += line_height(SMALL)
        how = say("maps.how", folder=folder("maps"))
        paragraph(canvas, (x, DETAIL.bottom - 72), how, NOTE, width)

    def choices_for(self, entry: Path | None) -> list[Choice]:
        preview = self._preview(entry) if entry else None
        is_broken = preview is not None and preview.picture is None
        play = partial(self.services.games.open_file, entry) if entry and not is_broken else None
        return [
            Choice(say("maps.open_folder"), _open_folder, "other"),
            Choice(say("maps.play"), play, "confirm"),
        ]


def _open_folder() -> None:
    with suppress(OSError, webbrowser.Error):
        folder("maps").mkdir(parents=True, exist_ok=True)
        webbrowser.open(folder("maps").absolute().as_uri())
