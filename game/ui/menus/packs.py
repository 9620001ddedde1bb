"""The list of packs, where each is turned on or off and shows its problems."""

from functools import partial
from pathlib import Path

from game.content.adventures.finding import adventures_of
from game.content.packs.data_files import CampaignPlan
from game.content.packs.pack import Pack
from game.content.packs.text import PackText
from game.content.wording import ENGLISH, say, say_or
from game.storage.player_folder import folder
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.menus.browser import DETAIL, BrowserView, Choice, Row
from game.ui.menus.folders import open_folder
from game.ui.menus.problems import paint_problems
from game.ui.screen import Screen
from game.ui.widgets.frames import divider
from game.ui.widgets.items import NOTE
from game.ui.widgets.text import (
    ASIDE,
    BODY,
    HEADING,
    joined,
    paragraph,
    shortened,
)

LEFT, WIDTH, FOOT = DETAIL.x + 24, DETAIL.w - 48, DETAIL.bottom - 72


def name_of_pack(pack: Pack) -> str:
    return say_or(f"adventure.{pack.id}:pack.name", pack.manifest.name)


def description_of(pack: Pack) -> str:
    return say_or(f"adventure.{pack.id}:pack.description", pack.manifest.description)


class PacksView(BrowserView[Path]):
    """Lists the packs, and reads them again whenever the player comes back to the window."""

    topic = "packs"

    def __init__(self, previous: Screen, chosen: Path | None = None) -> None:
        super().__init__(previous, [])
        self._packs = self.services.packs
        self._read_again()
        if chosen in self.entries:
            self.choose(self.entries.index(chosen))

    def on_activate(self) -> None:
        self._read_again()

    def _read_again(self) -> None:
        self._packs.reload()
        self._show_list()

    def _show_list(self) -> None:
        found = self._packs.found
        self.refresh(
            sorted({*found.opened, *found.problems}, key=lambda one: one.name.lower()), key=str
        )

    def _switch(self, pack: Pack) -> None:
        self._packs.switch(pack)
        self._show_list()

    def _is_on(self, pack: Pack) -> bool:
        return pack.is_asked or pack.id not in self.services.settings.packs_off

    def row_of(self, entry: Path) -> Row:
        pack = self._packs.found.opened.get(entry)
        name = name_of_pack(pack) if pack else entry.name
        source = say("packs.shipped") if pack and pack.is_shipped else entry.name
        upper = joined(say("packs.version", version=pack.name.version) if pack else "", source)
        if pack is None or entry in self._packs.found.problems:
            return Row(name, (upper, say("packs.broken")), "icon_warning", "bad")
        if not self._is_on(pack):
            return Row(name, (upper, say("settings.off")), "icon_pack", "dim", "stone2")
        return Row(name, (upper, joined(say("settings.on"), *_contents_of(pack))), "icon_pack")

    def paint_detail(self, canvas: Canvas, entry: Path) -> None:
        pack, y = self._packs.found.opened.get(entry), DETAIL.y + 36.0
        name = name_of_pack(pack) if pack else entry.name
        canvas.text((LEFT, y), shortened(name, HEADING, WIDTH), HEADING)
        divider(canvas, (DETAIL.centre[0], y + 24), WIDTH)
        y += 50
        if pack:
            y = self._paint_about(canvas, y, pack)
        errors, warnings = self._packs.problems_of(entry)
        for problems, colour in ((errors, "bad"), (warnings, "gold")):
            y = paint_problems(canvas, Box(LEFT, y, WIDTH, FOOT - 20 - y), problems, colour)
        how = say("packs.how", folder=folder("packs"))
        paragraph(canvas, (LEFT, FOOT), how, NOTE, WIDTH, height=66)

    def _paint_about(self, canvas: Canvas, y: float, pack: Pack) -> float:
        authors = pack.manifest.authors
        if names := authors if isinstance(authors, str) else ", ".join(authors):
            canvas.text((LEFT, y), shortened(say("packs.by", authors=names), ASIDE, WIDTH), ASIDE)
            y += 28
        if words := description_of(pack):
            y = paragraph(canvas, (LEFT, y), words, BODY.coloured("text"), WIDTH, height=110) + 8
        if pack.changes_rules_of("journey"):
            y = paragraph(canvas, (LEFT, y), say("packs.changes_rules"), BODY, WIDTH, height=48) + 8
        return y

    def choices_for(self, entry: Path | None) -> list[Choice]:
        pack = self._packs.found.opened.get(entry) if entry else None
        switch = partial(self._switch, pack) if pack and not pack.is_asked else None
        label = say("packs.turn_off" if pack and self._is_on(pack) else "packs.turn_on")
        return [
            Choice(say("maps.open_folder"), partial(open_folder, "packs"), "other"),
            Choice(label, switch, "confirm"),
        ]


def _contents_of(pack: Pack) -> list[str]:
    counts = {
        "adventures": len(adventures_of(pack)),
        "entries": sum(entry.file.kind is not CampaignPlan for entry in pack.entries),
        "languages": len(set(PackText(pack).languages) - {ENGLISH}),
    }
    return [say(f"packs.{name}", count=count) for name, count in counts.items() if count]
