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
from game.ui.menus import summaries
from game.ui.menus.class_select import ClassSelectView
from game.ui.menus.codex import CodexView
from game.ui.menus.custom_maps import CustomMapsView
from game.ui.menus.history import HistoryView
from game.ui.menus.saves import SavesView
from game.ui.menus.settings import SettingsView
from game.ui.screen import Screen
from game.ui.widgets.buttons import hint_for, hints
from game.ui.widgets.frames import divider, gem, idle_sprite
from game.ui.widgets.text import SMALL, shortened

MENU = Box(56, 246, 400, 420)
CENTRE = MENU.centre[0]
LOGO = (
    (96, "game.logo_upper", Style(64, "bright", "display", 22)),
    (172, "game.logo_lower", Style(92, "gold", "display", 6)),
)
ENTRY = Style(21, "soft", "title", 1)
LARGE_ENTRY = Style(32, "gold", "title", 2)
LARGE_HEIGHT, NOTE_HEIGHT, GAP = 48, 22, 14


class Entry(NamedTuple):
    label: str
    note: str
    action: Action
    large: bool = False  # Large entries come first, above a divider.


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
        """Name each save that Continue cannot offer. The journal keeps it from being repeated."""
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

        def entry_for(name: str, view: Callable[[Screen], Screen]) -> Entry:
            label, note = say(f"title.{name}.label"), say(f"title.{name}.note")
            return Entry(label, note, lambda: window.show_view(view(self)), name == "journey")

        entries = [*self._continue_entry()]
        for mode in self.services.modes:
            fresh = Choices(mode, preset.hero_class, preset.seed)
            choices = preset if mode == preset.mode else fresh
            entries.append(entry_for(mode, partial(ClassSelectView, choices=choices)))
        entries.append(entry_for("maps", CustomMapsView))
        if self.slots:
            entries.append(entry_for("saves", SavesView))
        entries.append(entry_for("history", HistoryView))
        entries.append(entry_for("settings", SettingsView))
        entries.append(Entry(say("title.quit.label"), say("title.quit.note"), window.ask_to_quit))
        return entries

    def _continue_entry(self) -> Iterator[Entry]:
        if not self.slots or (summary := self.slots[0].summary) is None:
            return
        latest, label = self.slots[0], say("title.continue.label")
        if latest.status == "good":
            note = summaries.continue_note(summary)
            yield Entry(label, note, self.services.games.continue_latest, True)
        elif latest.status == "damaged":
            note = say("title.continue.damaged")
            yield Entry(label, note, lambda: self.window.show_view(SavesView(self)), True)

    def open_codex(self) -> None:
        self.window.show_view(CodexView(self))

    def handle(self, intent: str) -> bool:
        if intent != "codex":
            return super().handle(intent)
        self.open_codex()
        return True

    def draw_scene(self, tint: Tint = NO_TINT) -> None:
        canvas, still = self.window.layer.begin(PAINTING), self.services.settings.reduced_motion
        canvas.sprite("backdrop_title", (0, 0), 1)
        hero = poses.posed(Choices.hero_class, poses.IDLE[int(self.age * 2) % 2])
        canvas.sprite(hero, (316 - poses.PAD, 285 - poses.PAD), 1)
        canvas.sprite(idle_sprite("grace", self.age, 0.3), (350, 286), 1)
        paint_grace_light(canvas, (366, 302), 0 if still else self.age)
        for leaf in range(0 if still else 36):
            roll = cell_hash(leaf, 8)
            life = (self.age / (9 + roll % 7) + (roll >> 8) % 100 / 100) % 1
            x = 290 + (roll >> 16) % 280 - life * 70 + sin(self.age * 1.3 + leaf) * 5
            y = 70 + roll % 90 + life * 170
            canvas.fill(Box(x, y, 1 + leaf % 2, 1), "gold", round(sin(life * 3.14) * 15) * 17)
        self.window.layer.present_whole(tint)

    def paint(self, canvas: Canvas) -> None:
        corner = (canvas.width - 18, canvas.height - 16)
        canvas.text(corner, say("game.fan_project"), SMALL, "right")
        with canvas.page():
            for y, key, style in LOGO:
                canvas.text((CENTRE, y), say(key), style, "centre", room=MENU.w + 60)
            divider(canvas, (CENTRE, 232), 420, set_gem=True)
            self._paint_entries(canvas)
            keys = [hint_for("up down", "hint.choose"), hint_for("confirm", "hint.begin")]
            hints(canvas, (CENTRE, 690), [*keys, hint_for("codex", "pause.codex", self.open_codex)])

    def _paint_entries(self, canvas: Canvas) -> None:
        large = sum(entry.large for entry in self.entries)
        room = MENU.h - NOTE_HEIGHT - large * (LARGE_HEIGHT + GAP)
        height, y = min(room // (len(self.entries) - large), 42), MENU.y
        for index, entry in enumerate(self.entries):
            if index == large:
                divider(canvas, (CENTRE, y + GAP // 2), 180, "earth2")
                y += GAP
            elif 0 < index < large:
                y += GAP
            chosen = self.spots.focus == entry.label
            box = Box(MENU.x, y, MENU.w, LARGE_HEIGHT if entry.large else height)
            if chosen:
                box = box._replace(h=box.h + NOTE_HEIGHT)
            canvas.spots.add(entry.label, box, entry.action)
            _paint_entry(canvas, box, entry, chosen)
            y = box.bottom


def _paint_entry(canvas: Canvas, box: Box, entry: Entry, chosen: bool) -> None:
    style = LARGE_ENTRY if entry.large else ENTRY
    if not chosen:
        canvas.text(box.centre, entry.label, style, "centre")
        return
    style = style._replace(size=style.size + 2, colour="bright")
    canvas.gradient(box, "gold0", (0, 190, 190, 0))
    for edge in (box.y, box.bottom):
        divider(canvas, (CENTRE, edge), box.w, "gold2")
    y = box.centre[1] - 10
    for side in (-1, 1):
        gem(canvas, (CENTRE + side * (width_of(entry.label, style) / 2 + 22), y), large=True)
    canvas.text((CENTRE, y), entry.label, style, "centre")
    note = shortened(entry.note, SMALL, box.w)
    canvas.text((CENTRE, y + 12 + style.size // 2), note, SMALL.coloured("text"), "centre")
