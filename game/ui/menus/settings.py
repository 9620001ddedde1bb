"""The settings screen. Each change takes effect at once."""

from functools import cache, partial

from game.content.wording import language_name, languages, say
from game.storage.settings import range_of, settings_path
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, Point, clamp
from game.ui.menus.key_bindings import KeysView
from game.ui.screen import Overlay, Screen
from game.ui.widgets.buttons import BACK_BUTTON, button, slider
from game.ui.widgets.frames import frame, gem, page_title, panel, row_art
from game.ui.widgets.lists import SIDE_STEPS, STEPS, next_in
from game.ui.widgets.text import ASIDE, BODY, SMALL, VALUE, paragraph, shortened

PITCH = 40
UNITS = {"field_of_view": "°", "most_frames": ""}  # Any other number is a percentage.
# Any other number goes in tens.
INCREMENTS = {"field_of_view": 5, "animation_speed": 25, "most_frames": 30}
SOUND = ("master_volume", "music_volume", "effects_volume", "ambience_volume")
TOWER = ("look_sensitivity", "field_of_view", "invert_look", "head_bob")
DISPLAY = ("full_screen", "interface_size", "animation_speed", "most_frames")
COMFORT = (
    "reduced_motion",
    "reduced_flashing",
    "glyph_mode",
    "hints",
    "everything_open",
    "language",
)
ORDER = SOUND + TOWER + DISPLAY + COMFORT
GROUPS = (
    ("sound", Box(24, 100, 608, 258), SOUND),
    ("tower", Box(24, 366, 608, 258), TOWER),
    ("comfort", Box(648, 100, 608, 524), DISPLAY + COMFORT),
)


class SettingsView(Overlay):
    """Shows each setting by its type, as a switch, a slider or a choice of language."""

    def __init__(self, under: Screen) -> None:
        super().__init__(under)
        self._language_name = cache(language_name)  # It reads a file.

    @property
    def focused_setting(self) -> str | None:
        return next((name for name in ORDER if name == self.spots.focus), None)

    def handle(self, intent: str) -> bool:
        if intent in SIDE_STEPS and self.focused_setting:
            self.adjust(self.focused_setting, SIDE_STEPS[intent])
        elif intent in STEPS:  # Left and right adjust, so these go through both columns.
            names = [spot.id for spot in self.spots.all if spot.focusable]
            self.spots.focus = next_in(names, self.spots.focus, STEPS[intent])
        else:
            return super().handle(intent)
        return True

    def scroll(self, notches: int) -> None:
        if self.focused_setting:
            self.adjust(self.focused_setting, 1 if notches > 0 else -1)

    def adjust(self, name: str, step: int) -> None:
        value = getattr(self.services.settings, name)
        if isinstance(value, bool):
            self.services.change_setting(name, not value)
        elif isinstance(value, str):
            self.services.change_setting(name, next_in(languages(), value, step))
        else:
            self._set_number(name, value + step * INCREMENTS.get(name, 10))

    def _set_number(self, name: str, value: float) -> None:
        unit = INCREMENTS.get(name, 10)
        self.services.change_setting(name, int(clamp(round(value / unit) * unit, *range_of(name))))

    def paint(self, canvas: Canvas) -> None:
        with canvas.page():
            page_title(canvas, say("settings.heading"))
            for group, box, names in GROUPS:
                panel(canvas, box, say(f"settings.group.{group}"))
                for index, name in enumerate(names):
                    row = Box(box.x + 16, box.y + 62 + index * PITCH, box.w - 32, PITCH - 2)
                    self._paint_row(canvas, row, name)
            if self.focused_setting:
                about = say(f"settings.{self.focused_setting}.about")
                if self.focused_setting == "language":
                    about = f"{say('language.note')} {about}".strip()
                paragraph(canvas, (680, 576), about, ASIDE.coloured("soft"), 544, height=48)
            button(canvas, BACK_BUTTON, say("hint.back"), self.back, "back")
            box = BACK_BUTTON._replace(x=1016, w=240)
            button(canvas, box, say("settings.keys"), lambda: self.window.show_view(KeysView(self)))
            where = shortened(say("settings.where", path=settings_path()), SMALL, 720)
            canvas.text((590, 676), where, SMALL, "centre")

    def _paint_row(self, canvas: Canvas, row: Box, name: str) -> None:
        value, y, room = getattr(self.services.settings, name), row.centre[1], 80
        is_number = type(value) is int
        if canvas.spots.add(name, row, None if is_number else partial(self.adjust, name, 1)):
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
            shown = f"{value}{UNITS.get(name, '%')}"
        else:
            shown, room = self._language_name(value), 250
        canvas.text((row.right - 16, y), shown, VALUE, "right", room=room)
