"""The settings. Each takes effect at once."""

from functools import partial
from typing import NamedTuple

from game.content.wording import language_name, languages, say
from game.storage.settings import range_of, settings_path
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, Point, clamp
from game.ui.menus.key_bindings import KeysView
from game.ui.screen import Overlay
from game.ui.widgets.buttons import BUTTON_HEIGHT, button, slider
from game.ui.widgets.frames import frame, gem, page_title, panel, row_art
from game.ui.widgets.text import ASIDE, BODY, SMALL, VALUE, paragraph, shortened

ROW = 46
STEPS = {"field_of_view": 5, "animation_speed": 25}  # any other number goes in tens


class Group(NamedTuple):
    name: str
    box: Box
    settings: tuple[str, ...]


GROUPS = (
    Group(
        "sound",
        Box(24, 100, 608, 258),
        ("master_volume", "music_volume", "effects_volume", "ambience_volume"),
    ),
    Group(
        "tower",
        Box(24, 366, 608, 258),
        ("look_sensitivity", "field_of_view", "invert_look", "head_bob"),
    ),
    Group(
        "comfort",
        Box(648, 100, 608, 524),
        (
            "full_screen",
            "interface_size",
            "animation_speed",
            "reduced_motion",
            "reduced_flashing",
            "glyph_mode",
            "hints",
            "language",
        ),
    ),
)
ORDER = [name for group in GROUPS for name in group.settings]


class SettingsView(Overlay):
    def handle(self, intent: str) -> bool:
        focus = self.spots.focus
        if intent in ("left", "right") and isinstance(focus, str) and focus in ORDER:
            self.nudge(focus, 1 if intent == "right" else -1)
        elif intent in ("up", "down"):  # one list through both columns, since left and right adjust
            names = [spot.id for spot in self.spots.all if spot.focusable]
            at = names.index(focus) if focus in names else 0
            self.spots.focus = names[(at + (1 if intent == "down" else -1)) % len(names)]
        else:
            return super().handle(intent)
        return True

    def scroll(self, notches: int) -> None:
        if isinstance(self.spots.focus, str) and self.spots.focus in ORDER:
            self.nudge(self.spots.focus, 1 if notches > 0 else -1)

    def nudge(self, name: str, way: int) -> None:
        value = getattr(self.services.settings, name)
        if isinstance(value, bool):
            self.services.change_setting(name, not value)
        elif isinstance(value, str):
            codes = languages()
            at = codes.index(value) if value in codes else 0
            self.services.change_setting(name, codes[(at + way) % len(codes)])
        else:
            self._set_number(name, value + way * STEPS.get(name, 10))

    def _set_number(self, name: str, value: float) -> None:
        step = STEPS.get(name, 10)
        self.services.change_setting(name, int(clamp(round(value / step) * step, *range_of(name))))

    def paint(self, canvas: Canvas) -> None:
        with canvas.page():
            page_title(canvas, say("settings.heading"))
            for group in GROUPS:
                panel(canvas, group.box, say(f"settings.group.{group.name}"))
                for index, name in enumerate(group.settings):
                    row = Box(
                        group.box.x + 16, group.box.y + 62 + index * ROW, group.box.w - 32, ROW - 2
                    )
                    self._paint_row(canvas, row, name)
            self._paint_foot(canvas)

    def _paint_row(self, canvas: Canvas, row: Box, name: str) -> None:
        value, y = getattr(self.services.settings, name), row.centre[1]
        is_number = type(value) is int
        if canvas.spots.add(name, row, None if is_number else partial(self.nudge, name, 1)):
            row_art(canvas, row, True)
        canvas.text((row.x + 16, y), say(f"settings.{name}.label"), BODY.coloured("text"), room=250)
        if isinstance(value, bool):
            shown = say("settings.on" if value else "settings.off")
            box = Box(row.right - 130, y - 12, 24, 24)
            canvas.fill(box, "void")
            frame(canvas, box, "gold2")
            if value:
                gem(canvas, (box.centre[0] + 1, box.centre[1] + 1), large=True)
        elif is_number:
            least, most = range_of(name)

            def drag(point: Point) -> None:
                self.spots.focus = name
                self._set_number(name, least + point[0] * (most - least))

            track = Box(row.right - 296, y - 6, 190, 12)
            slider(canvas, track, (name, "slider"), (value - least) / (most - least), drag)
            shown = f"{value}°" if name == "field_of_view" else f"{value}%"
        else:
            shown = language_name(value)
        canvas.text(
            (row.right - 16, y), shown, VALUE, "right", room=250 if isinstance(value, str) else 80
        )

    def _paint_foot(self, canvas: Canvas) -> None:
        focus = self.spots.focus
        if isinstance(focus, str) and focus in ORDER:
            paragraph(
                canvas,
                (680, 566),
                say(f"settings.{focus}.about"),
                ASIDE.coloured("soft"),
                544,
                height=60,
            )
        button(canvas, Box(24, 652, 170, BUTTON_HEIGHT), say("hint.back"), self.back, "back")
        keys = Box(1016, 652, 240, BUTTON_HEIGHT)
        button(canvas, keys, say("settings.keys"), lambda: self.window.show_view(KeysView(self)))
        where = shortened(say("settings.where", path=settings_path()), SMALL, 720)
        canvas.text((590, 676), where, SMALL, "centre")
