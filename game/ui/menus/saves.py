"""The saved games."""

from functools import partial
from itertools import islice
from operator import attrgetter
from pathlib import Path

from game.content.wording import say
from game.files import BadFileError
from game.storage.saves import backup_of
from game.storage.slots import Listing, delete_slot, list_slots
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.menus import summaries
from game.ui.menus.browser import DETAIL, THUMBNAIL, BrowserView, Choice, Row
from game.ui.menus.confirm import ConfirmView
from game.ui.play.save_manager import PICTURE
from game.ui.screen import Screen
from game.ui.widgets.text import BODY, HEADING, paragraph


class SavesView(BrowserView[Listing]):
    topic = "saves"

    def __init__(self, previous: Screen, chosen: Path | None = None) -> None:
        super().__init__(previous, list_slots())
        self.choose(next((at for at, slot in enumerate(self.entries) if slot.path == chosen), 0))

    def row_of(self, entry: Listing) -> Row:
        summary = entry.summary
        if entry.status == "crashed" and summary:
            lines = (summaries.progress(summary), say("saves.crashed"))
            return Row(summaries.headline(summary), lines, "icon_warning", "bad")
        if entry.status != "good" or summary is None:
            note = say("saves.has_backup" if summary else "saves.left_alone")
            return Row(say(f"saves.{entry.status}"), (entry.path.name, note), "icon_warning", "bad")
        figures = [" ".join(pair) for pair in islice(summaries.standing(summary).items(), 1)]
        figures = [summaries.attainments(summary)] if summary.mode == "journey" else figures
        lines = (
            summaries.progress(summary),
            "  ·  ".join(filter(None, [*figures, summaries.moment(summary)])),
        )
        return Row(summaries.headline(summary), lines, summaries.picture_of(summary, THUMBNAIL))

    def paint_detail(self, canvas: Canvas, entry: Listing) -> None:
        x, y, width = DETAIL.x + 24, DETAIL.y + 40, DETAIL.w - 48
        if entry.status != "good":
            canvas.text((x, y), say(f"saves.{entry.status}"), HEADING.coloured("bad"))
            y += 40
            if entry.problem:
                y = paragraph(canvas, (x, y), entry.problem, BODY, width, height=200) + 12
            has_backup = entry.status == "damaged" and entry.summary
            advice = say("saves.backup_advice" if has_backup else f"saves.{entry.status}_advice")
            y = paragraph(canvas, (x, y), advice, BODY.coloured("text"), width) + 20
        elif entry.summary:
            picture = summaries.picture_of(entry.summary, PICTURE)
            canvas.stretch(picture, Box(DETAIL.x + 8, DETAIL.y + 8, 640, 360))
            y = DETAIL.y + 384
        if summary := entry.summary:
            chief = dict(islice(summaries.standing(summary).items(), 1))
            if attained := summaries.attainments(summary):
                chief = {summaries.whereabouts(summary): attained}
            facts = {
                **chief,
                say("summary.saved"): summaries.moment(summary),
            }
            summaries.paint_facts(canvas, Box(x, y, width, 32), summary, facts)

    def choices_for(self, entry: Listing | None) -> list[Choice]:
        if entry is None:
            return []
        path = entry.loadable
        label = say("saves.load_backup" if entry.status == "damaged" else "saves.load")
        other = Choice(
            say("saves.watch"),
            partial(self.services.games.watch_file, path) if path else None,
            "watch",
        )
        if entry.has_backup:  # watching a save that crashed the game would only crash it again
            load_backup = partial(self._load, backup_of(entry.path))
            other = Choice(say("saves.load_backup"), load_backup, "other")
        return [
            Choice(say("saves.delete"), partial(self.ask_to_delete, entry), "remove"),
            other,
            Choice(label, partial(self._load, path) if path else None, "confirm"),
        ]

    def _load(self, path: Path) -> None:
        if not self.services.games.load(path):
            self.refresh(list_slots(), key=attrgetter("path"))

    def ask_to_delete(self, entry: Listing) -> None:
        name = entry.path.name
        if summary := entry.summary:
            name = f"{summaries.headline(summary)} ({summaries.moment(summary)})"
        self.window.show_view(
            ConfirmView(self, "saves.deleting", partial(self._delete, entry), name=name)
        )

    def _delete(self, entry: Listing) -> None:
        try:
            delete_slot(entry.path)
        except BadFileError as error:
            self.services.notices.warn("delete", str(error))
        self.refresh(list_slots(), key=attrgetter("path"))
