"""The list of saved games, from which one is loaded, watched or deleted."""

from functools import partial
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
from game.ui.play.save_manager import PICTURE_SIZE
from game.ui.screen import Screen
from game.ui.widgets.text import BODY, HEADING, joined, paragraph


class SavesView(BrowserView[Listing]):
    """Lists every slot. For one that cannot be loaded, it says why and what to do."""

    topic = "saves"

    def __init__(self, previous: Screen, chosen: Path | None = None) -> None:
        super().__init__(previous, list_slots())
        self.choose(next((at for at, slot in enumerate(self.entries) if slot.path == chosen), 0))

    def row_of(self, entry: Listing) -> Row:
        summary = entry.summary
        if summary is None or entry.status == "damaged":
            note = say("saves.has_backup" if summary else "saves.left_alone")
            return Row(say(f"saves.{entry.status}"), (entry.path.name, note), "icon_warning", "bad")
        title, upper = summaries.title(summary), summaries.place_and_time(summary)
        if entry.status == "crashed":
            return Row(title, (upper, say("saves.crashed")), "icon_warning", "bad")
        stat = summaries.main_stat(summary.progress.statistics)
        lower = joined(summaries.campaign_progress(summary) or stat, summaries.date(summary))
        return Row(title, (upper, lower), summaries.picture_of(summary, THUMBNAIL))

    def paint_detail(self, canvas: Canvas, entry: Listing) -> None:
        x, y, width = DETAIL.x + 24, DETAIL.y + 80, DETAIL.w - 48
        if entry.status != "good":
            canvas.text((x, y - 40), say(f"saves.{entry.status}"), HEADING.coloured("bad"))
            if entry.problem:
                y = paragraph(canvas, (x, y), entry.problem, BODY, width, height=200) + 12
            has_backup = entry.status == "damaged" and entry.summary
            advice = say("saves.backup_advice" if has_backup else f"saves.{entry.status}_advice")
            y = paragraph(canvas, (x, y), advice, BODY.coloured("text"), width) + 20
        elif entry.summary:
            picture = summaries.picture_of(entry.summary, PICTURE_SIZE)
            canvas.stretch(picture, Box(DETAIL.x + 8, DETAIL.y + 8, 640, 360))
            y = DETAIL.y + 384
        if summary := entry.summary:
            facts = summaries.named_stats(summary.progress.statistics)[:1]
            if progress := summaries.campaign_progress(summary):
                facts = [(summaries.place(summary), progress)]
            facts.append((say("summary.saved"), summaries.date(summary)))
            summaries.paint_facts(canvas, Box(x, y, width, 32), summary, facts)

    def choices_for(self, entry: Listing | None) -> list[Choice]:
        if entry is None:
            return []
        path = entry.loadable
        watch = partial(self.services.games.watch_file, path) if path else None
        other = Choice(say("saves.watch"), watch, "watch")
        if entry.has_backup:  # Watching a save that crashed the game would only crash it again.
            load_backup = partial(self._load, backup_of(entry.path))
            other = Choice(say("saves.load_backup"), load_backup, "other")
        label = say("saves.load_backup" if entry.status == "damaged" else "saves.load")
        delete = Choice(say("saves.delete"), partial(self.ask_to_delete, entry), "remove")
        load = Choice(label, partial(self._load, path) if path else None, "confirm")
        return [delete, other, load]

    def ask_to_delete(self, entry: Listing) -> None:
        name, delete = entry.path.name, partial(self._delete, entry.path)
        if summary := entry.summary:
            name = f"{summaries.title(summary)} ({summaries.date(summary)})"
        self.window.show_view(ConfirmView(self, "saves.deleting", delete, name=name))

    def _load(self, path: Path) -> None:
        if not self.services.games.load(path):
            self.refresh(list_slots(), key=lambda slot: slot.path)

    def _delete(self, path: Path) -> None:
        try:
            delete_slot(path)
        except BadFileError as error:
            self.services.notices.warn("delete", str(error))
        self.refresh(list_slots(), key=lambda slot: slot.path)
