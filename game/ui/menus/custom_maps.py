"""Custom Map: the maps that come with the game, and those in the player's folder."""

import webbrowser
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.content.wording import has, say
from game.storage.player_folder import folder
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.menus.browser import DETAIL, THUMBNAIL, BrowserView, Choice, Row
from game.ui.screen import Screen
from game.ui.terrain.preview import Preview, map_files, preview_of
from game.ui.widgets.text import ASIDE, BODY, SMALL, line_height, paragraph, wrapped

RESCAN_SECONDS = 1.5
PICTURE = Box(DETAIL.x + 8, DETAIL.y + 8, 640, 320)


class CustomMapsView(BrowserView[Path]):
    topic = "maps"

    def __init__(self, previous: Screen) -> None:
        super().__init__(previous, [])
        self._shipped = self.services.content.maps
        # On a thread, because a large map takes a second to read.
        self._reader = ThreadPoolExecutor(max_workers=1, thread_name_prefix="previews")
        self._previews: dict[tuple[Path, float], Future[Preview]] = {}
        self._scan()

    def update(self, seconds: float) -> None:
        if self.age > self._scanned_at + RESCAN_SECONDS:
            self._scan()

    def _scan(self) -> None:
        self._scanned_at = self.age
        self._written = map_files(folder("maps"), deep=True) | map_files(self._shipped, deep=False)
        self.refresh(list(self._written), key=str)

    def _preview(self, path: Path) -> Preview | None:
        key = (path, self._written[path])
        if key not in self._previews:
            self._previews[key] = self._reader.submit(
                preview_of, self.services.content, path, (int(PICTURE.w), int(PICTURE.h))
            )
        return self._previews[key].result() if self._previews[key].done() else None

    def row_of(self, entry: Path) -> Row:
        preview = self._preview(entry)
        source = say(
            "maps.shipped" if entry.parent == self._shipped else "maps.yours", file=entry.name
        )
        if preview is None:
            return Row(entry.stem, (source, say("maps.reading")))
        if preview.picture is None:
            return Row(entry.stem, (source, say("maps.broken")), "icon_warning", "bad")
        size = say(
            "maps.size_warned" if preview.problems else "maps.size",
            width=preview.size[0],
            height=preview.size[1],
            count=len(preview.problems),
        )
        thumbnail = Picture((entry, self._written[entry]), partial(preview.thumbnail, THUMBNAIL))
        return Row(preview.name, (source, size), thumbnail)

    def paint_detail(self, canvas: Canvas, entry: Path) -> None:
        preview, x, width = self._preview(entry), DETAIL.x + 24, DETAIL.w - 48
        y = DETAIL.y + 36
        if preview and preview.picture:
            canvas.stretch(
                Picture("map preview", preview.picture.copy, (entry, self._written[entry])), PICTURE
            )
            y = PICTURE.bottom + 22
        if entry.parent == self._shipped and has(f"maps.about.{entry.stem}"):
            y = (
                paragraph(
                    canvas, (x, y), say(f"maps.about.{entry.stem}"), BODY.coloured("text"), width
                )
                + 6
            )
        style = SMALL.coloured("bad")
        problems = (
            [problem.replace(str(entry), entry.name) for problem in preview.problems[:12]]
            if preview
            else []
        )
        for line in (line for problem in problems for line in wrapped(problem, style, width)):
            if y < DETAIL.bottom - 92:
                canvas.text((x, y), line, style)
                y += line_height(style)
        paragraph(
            canvas,
            (x, DETAIL.bottom - 72),
            say("maps.how", folder=folder("maps")),
            ASIDE._replace(size=15),
            width,
        )

    def choices_for(self, entry: Path | None) -> list[Choice]:
        preview = self._preview(entry) if entry else None
        broken = entry is None or (preview is not None and preview.picture is None)
        play = None if broken or entry is None else partial(self.services.games.open_file, entry)
        return [
            Choice(say("maps.open_folder"), _open_folder, "other"),
            Choice(say("maps.play"), play, "confirm"),
        ]


def _open_folder() -> None:
    with suppress(OSError, webbrowser.Error):
        folder("maps").mkdir(parents=True, exist_ok=True)
        webbrowser.open(folder("maps").absolute().as_uri())
