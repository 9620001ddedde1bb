"""The screen on which every key of the game can be looked up and changed."""

from functools import partial

from pyglet.window import key as keys

from game.content.wording import say
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, clamp
from game.ui.graphics.hotspots import Action
from game.ui.input.controls import active, is_button, key_label, pad_label
from game.ui.input.key_names import key_cap
from game.ui.input.keymap import COMMON, KEPT, meaning_of, tables, why_kept
from game.ui.menus.confirm import ConfirmView
from game.ui.screen import Overlay, Screen
from game.ui.widgets.buttons import BACK_BUTTON, hint_for, hints, key_button, keycap, keycap_width
from game.ui.widgets.frames import MIDDLE, divider, frame, gem, list_row, page_title, panel, row_art
from game.ui.widgets.lists import SIDE_STEPS, STEPS, Scroll, next_in
from game.ui.widgets.text import ASIDE, BODY, NAME, SMALL, paragraph, shortened

GROUPS, LIST = Box(24, 104, 232, 532), Box(268, 104, 988, 532)
ORDER = (COMMON, "classic", "journey", "catacomb", "tower", "replay")
ROWS, PITCH = 12, 36
KEYS_X, PAD_X = LIST.x + 366, LIST.right - 116
MOST_KEYS = 5
MEANING, ADD = BODY._replace(edge="none"), BODY._replace(size=14, edge="none")
ROW_STEPS = {**STEPS, "page_up": -ROWS, "page_down": ROWS}


class KeysView(Overlay):
    """Lists one group of intents at a time. While it is `listening`, the next key is bound."""

    def __init__(self, under: Screen) -> None:
        super().__init__(under)
        self.groups = [group for group in ORDER if group in tables("keys")]
        self.listening = False
        self.open_group(COMMON)

    @property
    def intent(self) -> str:
        return self.intents[self.row]

    @property
    def names(self) -> list[str]:
        return active.keymap.keys[self.intent]

    # These choose a key.

    def open_group(self, group: str) -> None:
        self.group, self.intents = group, list(tables("keys")[group])
        self.rows = Scroll(ROWS)
        self.choose(0, 0)

    def choose(self, row: int, place: int) -> None:
        """`place` counts along the row's keys. The place after the last one adds a key."""
        self.row = int(clamp(row, 0, len(self.intents) - 1))
        self.place = int(clamp(place, 0, min(len(self.names), MOST_KEYS - 1)))
        self.rows.reveal(self.row)
        self.refusal = ""

    def handle(self, intent: str) -> bool:
        if intent in ROW_STEPS:
            self.choose(self.row + ROW_STEPS[intent], self.place)
        elif intent in SIDE_STEPS:
            self.choose(self.row, self.place + SIDE_STEPS[intent])
        elif intent in self._actions():
            self._actions()[intent]()
        else:
            return super().handle(intent)
        return True

    def _actions(self) -> dict[str, Action]:
        return {
            "next": self.open_next_group,
            "confirm": partial(self.listen, self.row, self.place),
            "remove": self.remove_key,
            "other": self.reset_row,
        }

    def open_next_group(self) -> None:
        self.open_group(next_in(self.groups, self.group))

    def scroll(self, notches: int) -> None:
        if not self.listening:
            self.rows.first -= notches * 2

    # These change a key.

    def listen(self, row: int, place: int) -> None:
        self.choose(row, place)
        self.listening = True

    def wants_key(self, symbol: int, modifiers: int) -> bool:
        """Any key can be bound, even Ctrl or the one for full screen."""
        return self.listening

    def on_hide_view(self) -> None:
        self.listening = False

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if self.listening:
            self.listening = False
        else:
            super().on_mouse_press(x, y, button, modifiers)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if self.listening:
            self.listening = False
            self._bind_key(symbol)
        else:
            super().on_key_press(symbol, modifiers)

    def _bind_key(self, symbol: int) -> None:
        if symbol == keys.ESCAPE or is_button(symbol):
            return
        name = active.keymap.layout.name_of(symbol)
        if name is None:
            self.refusal = say("keys.nameless")
        elif reason := why_kept(self.intent, name):
            self.refusal = reason
        else:
            self._bind([*self.names[: self.place], name, *self.names[self.place + 1 :]])

    def remove_key(self) -> None:
        if self.place >= len(self.names):
            return
        name = self.names[self.place]
        if KEPT.get(self.intent) == name:
            self.refusal = say("keys.kept", key=key_cap(name), meaning=meaning_of(self.intent))
        else:
            self._bind([other for other in self.names if other != name])

    def reset_row(self) -> None:
        self._bind(active.keymap.defaults[self.intent])

    def ask_to_reset_all(self) -> None:
        self.window.show_view(ConfirmView(self, "keys.resetting", partial(self._store, {})))

    def _bind(self, names: list[str]) -> None:
        own = self.services.settings.keys | {self.intent: list(dict.fromkeys(names))}
        if names == active.keymap.defaults[self.intent]:
            del own[self.intent]
        self._store(own)

    def _store(self, own: dict[str, list[str]]) -> None:
        self.services.change_setting("keys", own)
        self.services.input.follow_settings()
        self.choose(self.row, self.place)

    # These paint.

    def paint(self, canvas: Canvas) -> None:
        with canvas.page():
            page_title(canvas, say("keys.heading"))
            self._paint_groups(canvas)
            panel(canvas, LIST)
            for x, column in ((LIST.x + 56, "meaning"), (KEYS_X, "keys"), (PAD_X, "pad")):
                canvas.text((x, LIST.y + 24), say(f"keys.column.{column}"), SMALL)
            for line, row in enumerate(self.rows.shown(len(self.intents))):
                box = Box(LIST.x + 16, LIST.y + 42 + line * PITCH, LIST.w - 44, PITCH - 2)
                self._paint_row(canvas, box, row)
            track = Box(LIST.right - 20, LIST.y + 42, 6, ROWS * PITCH - 2)
            self.rows.paint_bar(canvas, track, len(self.intents))
            divider(canvas, (LIST.centre[0], LIST.bottom - 52), LIST.w - 48)
            words, colour = self._status()
            at, room = (LIST.centre[0], LIST.bottom - 28), LIST.w - 48
            canvas.text(at, words, BODY.coloured(colour), "centre", room=room)
            self._paint_foot(canvas)

    def _paint_groups(self, canvas: Canvas) -> None:
        panel(canvas, GROUPS)
        for index, group in enumerate(self.groups):
            box = Box(GROUPS.x + 14, GROUPS.y + 16 + index * 52, GROUPS.w - 28, 48)
            list_row(canvas, group, box, partial(self.open_group, group), group == self.group)
            style = NAME.coloured("bright" if group == self.group else "soft")
            canvas.text((box.x + 14, box.centre[1]), say(f"keys.group.{group}"), style, room=150)
            if any(active.keymap.clashes[intent] for intent in tables("keys")[group]):
                canvas.sprite("icon_warning", (box.right - 22, box.centre[1]), 2, MIDDLE)
        x, y = GROUPS.centre[0], GROUPS.y + 66 + len(self.groups) * 52
        hints(canvas, (x, y - 32), [hint_for("next", "keys.hint.next", self.open_next_group)])
        about, height = say("keys.about"), GROUPS.bottom - y
        paragraph(canvas, (x, y), about, ASIDE, GROUPS.w - 40, "centre", height=height)

    def _paint_row(self, canvas: Canvas, box: Box, row: int) -> None:
        intent, y = self.intents[row], box.centre[1]
        names, clashes = active.keymap.keys[intent], active.keymap.clashes[intent]
        if row == self.row:
            row_art(canvas, box, True)
        else:
            canvas.fill(Box(box.x, box.bottom, box.w, 1), "shade")
        canvas.spots.add(("row", row), box, partial(self.choose, row, 0), focusable=False)
        if clashes:
            canvas.sprite("icon_warning", (box.x + 20, y), 2, MIDDLE)
        style = MEANING.coloured("bad" if clashes else "text")
        canvas.text((box.x + 40, y), meaning_of(intent), style, room=KEYS_X - box.x - 54)
        x = KEYS_X
        for place, name in enumerate([*names, None][:MOST_KEYS]):
            chosen = (row, place) == (self.row, self.place)
            cap = "…" if chosen and self.listening else name and key_cap(name)
            width = keycap_width(cap or say("keys.add"))
            spot = Box(x - 4, y - 15, width + 8, 30)
            listen = partial(self.listen, row, place)
            if canvas.spots.add((row, place), spot, listen, focusable=False):
                frame(canvas, spot, "gold2")
            if chosen:
                canvas.fill(spot, "void")
                frame(canvas, spot, "white")
                gem(canvas, (spot.centre[0] + 1, spot.y), large=True)
            if cap:
                keycap(canvas, (x, y - 1), cap)
            else:
                style = ADD if row == self.row else ADD.coloured("dim")
                canvas.text(spot.centre, say("keys.add"), style, "centre")
            x += width + 10
        if clashes and (room := PAD_X - 12 - x) > 60:
            note = say("keys.also", meaning=meaning_of(clashes[0][1]))
            canvas.text((x + 4, y), shortened(note, ASIDE, room), ASIDE.coloured("bad"))
        if cap := pad_label(intent, self.group):
            keycap(canvas, (PAD_X, y - 1), cap)

    def _status(self) -> tuple[str, str]:
        """Return the line below the list, and its colour."""
        meaning = meaning_of(self.intent)
        if self.listening:
            cancel = key_label("back") if active.on_pad else key_cap("ESCAPE")
            return say("keys.listening", meaning=meaning, cancel=cancel), "bright"
        if self.refusal:
            return self.refusal, "bad"
        if clashes := active.keymap.clashes[self.intent]:
            name, other = clashes[0]
            words = say("keys.clash", key=key_cap(name), meaning=meaning, other=meaning_of(other))
            return words, "bad"
        if self.names != (usual := active.keymap.defaults[self.intent]):
            return say("keys.usually", keys=", ".join(map(key_cap, usual))), "soft"
        return say("keys.how"), "dim"

    def _paint_foot(self, canvas: Canvas) -> None:
        key_button(canvas, BACK_BUTTON, say("hint.back"), self.back, "back")
        reset = self.ask_to_reset_all if self.services.settings.keys else None
        box = BACK_BUTTON._replace(x=956, w=300)
        key_button(canvas, box, say("keys.reset_all"), reset, "reset")
        actions, intents = self._actions(), ("confirm", "remove", "other")
        row = [hint_for(intent, f"keys.hint.{intent}", actions[intent]) for intent in intents]
        hints(canvas, (575, 676), row)
