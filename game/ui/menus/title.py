"""The title screen."""

from collections.abc import Callable, Iterator
from functools import partial
from math import inf, sin
from typing import NamedTuple
from urllib.parse import quote

from game.content.new_game import Choices
from game.content.wording import say
from game.storage.slots import list_slots
from game.ui.graphics import poses
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style, width_of
from game.ui.graphics.geometry import Box, cell_hash
from game.ui.graphics.grace_light import paint_grace_light
from game.ui.graphics.hotspots import Action
from game.ui.graphics.pixel_layer import NO_TINT, PAINTING, Tint
from game.ui.input.controls import key_label, keys_label
from game.ui.menus import summaries
from game.ui.menus.class_select import ClassSelectView
from game.ui.menus.codex import CodexView
from game.ui.menus.custom_maps import CustomMapsView
from game.ui.menus.history import HistoryView
from game.ui.menus.saves import SavesView
from game.ui.menus.settings import SettingsView
from game.ui.screen import Screen
from game.ui.widgets.buttons import Hint, hints
from game.ui.widgets.frames import divider, gem
from game.ui.widgets.text import SMALL, shortened

AXIS = 256  # the menu's centre line
MENU = Box(56, 246, 400, 420)
ENTRY = Style(21, "soft", "title", 1)
LEAD = Style(32, "gold", "title", 2)
LEAD_HEIGHT, NOTE_HEIGHT, GAP = 48, 22, 14


class Entry(NamedTuple):
    label: str
    note: str
    action: Action
    leads: bool = False  # it is set large, above the rest


class TitleView(Screen):
    scene_moves_for = inf

    def on_show_view(self) -> None:
        super().on_show_view()
        self.slots = list_slots()
        self._warn_of_unusable_saves()
        self.entries = self._entries()
        if all(entry.label != self.spots.focus for entry in self.entries):
            self.spots.focus = self.entries[0].label

    def _warn_of_unusable_saves(self) -> None:
        """Name each save that Continue cannot offer. The journal sees that it is said once."""
        journal, warnings = self.services.journal, []
        for slot in self.slots:
            entry = f"warning.{quote(slot.path.name, errors='replace')}"
            if slot.loadable is None and entry not in journal.known:
                journal.note([entry])
                warnings.append(say(f"title.continue.skips.{slot.status}", file=slot.path.name))
        if warnings:
            self.services.notices.warn("load", "\n".join(warnings))

    def _entries(self) -> list[Entry]:
        window, preset = self.window, self.services.games.preset

        def leading_to(name: str, view: Callable[[Screen], Screen]) -> Entry:
            label, note = say(f"title.{name}.label"), say(f"title.{name}.note")
            return Entry(label, note, lambda: window.show_view(view(self)), name == "journey")

        entries = [*self._continuation()]
        for mode in self.services.modes:
            choices = (
                preset if mode == preset.mode else Choices(mode, preset.hero_class, preset.seed)
            )
            entries.append(leading_to(mode, partial(ClassSelectView, choices=choices)))
        entries.append(leading_to("maps", CustomMapsView))
        if self.slots:
            entries.append(leading_to("saves", SavesView))
        entries.append(leading_to("history", HistoryView))
        entries.append(leading_to("settings", SettingsView))
        entries.append(Entry(say("title.quit.label"), say("title.quit.note"), window.ask_to_quit))
        return entries

    def _continuation(self) -> Iterator[Entry]:
        if not self.slots or (summary := self.slots[0].summary) is None:
            return
        latest, label = self.slots[0], say("title.continue.label")
        if latest.status == "good":
            note = summaries.resumption(summary)
            yield Entry(label, note, self.services.games.continue_latest, True)
        elif latest.status == "damaged":
            note = say("title.continue.damaged")
            yield Entry(label, note, lambda: self.window.show_view(SavesView(self)), True)

    def open_codex(self) -> None:
        self.window.show_view(CodexView(self))

    def handle(self, intent: str) -> bool:
        if intent == "codex":
            self.open_codex()
        return intent == "codex" or super().handle(intent)

    def draw_scene(self, tint: Tint = NO_TINT) -> None:
        canvas = self.window.layer.begin(PAINTING)
        canvas.sprite("backdrop_title", (0, 0), 1)
        breath = poses.IDLE[int(self.age * 2) % 2]
        canvas.sprite(poses.posed("samurai", breath), (316 - poses.PAD, 285 - poses.PAD), 1)
        canvas.sprite("grace_idle" if int(self.age / 0.3) % 2 else "grace", (350, 286), 1)
        paint_grace_light(
            canvas, (366, 302), 0 if self.services.settings.reduced_motion else self.age
        )
        for leaf in range(0 if self.services.settings.reduced_motion else 36):
            roll = cell_hash(leaf, 8)
            life = (self.age / (9 + roll % 7) + (roll >> 8) % 100 / 100) % 1
            x = 290 + (roll >> 16) % 280 - life * 70 + sin(self.age * 1.3 + leaf) * 5
            y = 70 + roll % 90 + life * 170
            canvas.fill(Box(x, y, 1 + leaf % 2, 1), "gold", round(sin(life * 3.14) * 15) * 17)
        self.window.layer.present_whole(tint)

    def paint(self, canvas: Canvas) -> None:
        canvas.text(
            (canvas.width - 18, canvas.height - 16), say("game.fan_project"), SMALL, "right"
        )
        with canvas.page():
            canvas.text(
                (AXIS, 96),
                say("game.logo_upper"),
                Style(64, "bright", "display", 22),
                "centre",
                room=MENU.w + 60,
            )
            canvas.text(
                (AXIS, 172),
                say("game.logo_lower"),
                Style(92, "gold", "display", 6),
                "centre",
                room=MENU.w + 60,
            )
            divider(canvas, (AXIS, 232), 420, set_gem=True)
            self._paint_entries(canvas)
            keys = (
                Hint(keys_label("up", "down"), say("hint.choose")),
                Hint(key_label("confirm"), say("hint.begin")),
                Hint(key_label("codex"), say("pause.codex"), self.open_codex),
            )
            hints(canvas, (AXIS, 690), keys)

    def _paint_entries(self, canvas: Canvas) -> None:
        leading = sum(entry.leads for entry in self.entries)
        room = MENU.h - NOTE_HEIGHT - leading * (LEAD_HEIGHT + GAP)
        height, y = min(room // (len(self.entries) - leading), 42), MENU.y
        for index, entry in enumerate(self.entries):
            if index == leading:
                divider(canvas, (AXIS, y + GAP // 2), 180, "earth2")
                y += GAP
            elif 0 < index < leading:
                y += GAP
            chosen = self.spots.focus == entry.label
            tall = (LEAD_HEIGHT if entry.leads else height) + NOTE_HEIGHT * chosen
            box = Box(MENU.x, y, MENU.w, tall)
            canvas.spots.add(entry.label, box, entry.action)
            _paint_entry(canvas, box, entry, chosen)
            y = box.bottom


def _paint_entry(canvas: Canvas, box: Box, entry: Entry, chosen: bool) -> None:
    style = LEAD if entry.leads else ENTRY
    if not chosen:
        canvas.text(box.centre, entry.label, style, "centre")
        return
    style = style._replace(size=style.size + 2, colour="bright")
    canvas.gradient(box, "gold0", (0, 190, 190, 0))
    for edge in (box.y, box.bottom):
        divider(canvas, (AXIS, edge), box.w, "gold2")
    y = box.centre[1] - 10
    for side in (-1, 1):
        gem(canvas, (AXIS + side * (width_of(entry.label, style) / 2 + 22), y), large=True)
    canvas.text((AXIS, y), entry.label, style, "centre")
    note = SMALL.coloured("text")
    canvas.text(
        (AXIS, y + 12 + style.size // 2), shortened(entry.note, note, box.w), note, "centre"
    )
