"""The title screen."""

from collections.abc import Callable, Iterator
from functools import partial
from math import inf, sin
from typing import NamedTuple
from urllib.parse import quote

from game.content.new_game import CAMPAIGNS, Choices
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
from game.ui.menus.codex import CodexView
from game.ui.menus.custom_maps import CustomMapsView
from game.ui.menus.expedition_select import class_screen_for
from game.ui.menus.feats import FeatsView
from game.ui.menus.history import HistoryView
from game.ui.menus.packs import PacksView
from game.ui.menus.saves import SavesView
from game.ui.menus.settings import SettingsView
from game.ui.screen import Screen
from game.ui.widgets.buttons import hint_for, hints
from game.ui.widgets.frames import divider, gem, idle_sprite
from game.ui.widgets.text import SMALL, shortened

GAMES = Box(46, 244, 420, 344)
PAGES = Box(0, 602, 496, 32)  # The other pages stand in two rows, of which this is the first.
PAGES_A_ROW, PAGE_GAP = 4, 36
SHADE = Box(0, 0, 290, PAINTING[1])  # It darkens the painting behind the words.
CENTRE = GAMES.centre[0]
LOGO = (
    (96, "game.logo_upper", Style(64, "bright", "display", 22)),
    (172, "game.logo_lower", Style(92, "gold", "display", 6)),
)
CAMPAIGN, GAME = Style(30, "gold", "title", 2), Style(21, "text", "title", 1)
PAGE, NOTE = Style(17, "soft", "title"), Style(14, "soft")
NOTE_HEIGHT, GAP = 28, 14


class Entry(NamedTuple):
    label: str
    action: Action
    style: Style = PAGE
    note: str = ""  # A game has this line under it.


class TitleView(Screen):
    """Offers the latest save, a new game in each mode, and the other pages."""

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

        def opens(view: Callable[[Screen], Screen]) -> Action:
            return lambda: window.show_view(view(self))

        entries = [*self._continue_entry()]
        for mode in self.services.modes:
            fresh = Choices(mode, preset.hero_class, preset.seed)
            choices = preset if mode == preset.mode else fresh
            label, note = say(f"title.{mode}.label"), say(f"title.{mode}.note")
            action = opens(partial(class_screen_for, choices=choices))
            entries.append(Entry(label, action, CAMPAIGN if mode in CAMPAIGNS else GAME, note))
        pages = {
            "maps": opens(CustomMapsView),
            "packs": opens(PacksView),
            "feats": opens(FeatsView),
            "history": opens(HistoryView),
            "saves": opens(SavesView),
            "settings": opens(SettingsView),
            "quit": window.ask_to_quit,
        }
        if not self.slots:
            del pages["saves"]
        return entries + [Entry(say(f"title.{name}.label"), pages[name]) for name in pages]

    def _continue_entry(self) -> Iterator[Entry]:
        if not self.slots or (summary := self.slots[0].summary) is None:
            return
        latest, label = self.slots[0], say("title.continue.label")
        if latest.status == "good":
            note = summaries.continue_note(summary)
            yield Entry(label, self.services.games.continue_latest, CAMPAIGN, note)
        elif latest.status == "damaged":
            note = say("title.continue.damaged")
            yield Entry(label, lambda: self.window.show_view(SavesView(self)), CAMPAIGN, note)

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
        canvas.gradient(SHADE, "void", (110, 130, 110, 0))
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
                canvas.text((CENTRE, y), say(key), style, "centre", room=GAMES.w + 40)
            divider(canvas, (CENTRE, 232), 420, set_gem=True)
            self._paint_entries(canvas)
            keys = [hint_for("up down", "hint.choose"), hint_for("confirm", "hint.begin")]
            hints(canvas, (CENTRE, 690), [*keys, hint_for("codex", "pause.codex", self.open_codex)])

    def _paint_entries(self, canvas: Canvas) -> None:
        """The games stand in a column, each with its line. The other pages share two rows below."""
        games = [entry for entry in self.entries if entry.style != PAGE]
        spare = GAMES.h - sum(_height_of(entry) for entry in games) - GAP
        y, extra = GAMES.y, spare // len(games)
        for before, entry in zip([games[0], *games], games, strict=False):
            if entry.style != before.style:
                divider(canvas, (CENTRE, y + GAP // 2), 180, "earth2")
                y += GAP
            box = Box(GAMES.x, y, GAMES.w, _height_of(entry) + extra)
            _paint_game(canvas, box, entry, canvas.spots.add(entry.label, box, entry.action))
            y = box.bottom
        divider(canvas, (CENTRE, PAGES.y - GAP // 2), 180, "earth2")
        pages = self.entries[len(games) :]
        for row, top in ((pages[:PAGES_A_ROW], 0), (pages[PAGES_A_ROW:], PAGES.h)):
            needed = [width_of(entry.label, PAGE) + PAGE_GAP for entry in row]
            share = min(PAGES.w / sum(needed), 1)
            left = CENTRE - sum(needed) * share / 2
            for entry, width in zip(row, needed, strict=True):
                box = Box(round(left), PAGES.y + top, round(width * share), PAGES.h)
                left += width * share
                _paint_page(canvas, box, entry, canvas.spots.add(entry.label, box, entry.action))


def _height_of(entry: Entry) -> int:
    return entry.style.size + NOTE_HEIGHT


def _paint_light(canvas: Canvas, box: Box) -> None:
    canvas.gradient(box, "gold0", (0, 190, 190, 0))
    for edge in (box.y, box.bottom):
        divider(canvas, (box.centre[0], edge), box.w, "gold2")


def _paint_game(canvas: Canvas, box: Box, entry: Entry, chosen: bool) -> None:
    style, y = entry.style.coloured("bright") if chosen else entry.style, box.centre[1] - 9
    if chosen:
        _paint_light(canvas, box)
        for side in (-1, 1):
            gem(canvas, (CENTRE + side * (width_of(entry.label, style) / 2 + 22), y), large=True)
    canvas.text((CENTRE, y), entry.label, style, "centre")
    note = NOTE.coloured("text" if chosen else "soft")
    words = shortened(entry.note, note, box.w)
    canvas.text((CENTRE, y + 8 + style.size // 2), words, note, "centre")


def _paint_page(canvas: Canvas, box: Box, entry: Entry, chosen: bool) -> None:
    if chosen:
        _paint_light(canvas, box)
    style = PAGE.coloured("bright") if chosen else PAGE
    canvas.text(box.centre, entry.label, style, "centre", room=box.w - 8)
