"""The lines of text round the window's edges: the log, a lesson, the caption and the keys."""

from collections.abc import Mapping, Sequence

from game.content.wording import Line, name_of, say
from game.ui.graphics.canvas import Canvas, cached_paint
from game.ui.graphics.fonts import width_of
from game.ui.graphics.geometry import Box
from game.ui.graphics.hotspots import Action
from game.ui.input.controls import key_label
from game.ui.overworld.hud.minimap import minimap_box
from game.ui.overworld.hud.vitals import VITALS
from game.ui.overworld.log import CONCERNS_HERO, LOG_LINES, Entry, Log
from game.ui.overworld.scene.camera import SIDE_PANELS
from game.ui.play.lessons import HINT_LINE, LessonPicker
from game.ui.widgets.buttons import Hint, hints, hints_width
from game.ui.widgets.frames import panel_art
from game.ui.widgets.text import BODY, paragraph, wrapped

LOG_WIDTH, NARROWEST_LOG, LOG_PITCH = 450, 296, 23
BAR_HEIGHT, TOP_WIDTH, HIGH_CAPTION = 92, 516, 86
LOG_SHADE = (225, 225, 220, 220, 215, 215, 210, 210, 205, 200, 190, 0)  # These are alphas.
REMARK_SECONDS = 3.5
LESSON_KEYS = (
    "use", "next", "skill", "flask", "pack", "go_goal", "wait", "swap", "map",
    "shove", "class_move",
)  # fmt: skip


class Remarks:
    """A fight hides the log, so this picks out what the log has been told between two turns."""

    def __init__(self, log: Log) -> None:
        self._log = log
        self.clear()

    def clear(self) -> None:
        self._seen, self._until = self._log.latest, 0.0

    def current(self, now: float) -> Line:
        if self._log.latest is not self._seen:
            self._seen, self._until = self._log.latest, now + REMARK_SECONDS
        return self._seen[-1].line if self._seen and now < self._until else ()


def line_width(words: Line) -> int:
    return round(width_of("".join(span.words for span in words), HINT_LINE))


def log_box(canvas: Canvas, bar_width: float) -> Box:
    """It keeps clear of the action bar. In a small window it is taller, or stands above the bar."""
    width, bottom = min((canvas.width - bar_width) // 2 - 14, LOG_WIDTH), round(canvas.height) - 12
    if width < NARROWEST_LOG:
        width, bottom = NARROWEST_LOG, bottom - BAR_HEIGHT
    height = LOG_PITCH * (LOG_LINES + 2 if width < LOG_WIDTH else LOG_LINES) + 12
    return Box(0, bottom - height, width, height)


def paint_log(canvas: Canvas, log: Log, box: Box) -> None:
    if log.latest:
        _paint_entries(canvas, box, log.latest)


@cached_paint
def _paint_entries(canvas: Canvas, box: Box, entries: tuple[Entry, ...]) -> None:
    lines = []
    for entry in entries:
        is_fresh = entry.turn == entries[-1].turn and entry.rank >= CONCERNS_HERO
        style = BODY.coloured("text" if is_fresh else "dim")
        lines += [(line, style) for line in wrapped(entry.line, style, box.w - 30)]
    top = box.bottom - 12 - LOG_PITCH * max(len(lines), LOG_LINES)
    canvas.gradient(Box(0, top, box.w, box.bottom - top), "void", LOG_SHADE)
    canvas.gradient(Box(0, top - 2, box.w, 2), "gold0", (255, 200, 0))
    for index, (line, style) in enumerate(reversed(lines)):
        canvas.text((18, box.bottom - 17 - index * LOG_PITCH), line, style)


def top_room(canvas: Canvas) -> Box:
    """Return the room between the vitals and the minimap."""
    left, right = VITALS.right + 12, minimap_box(canvas).x - 12
    width = min(right - left, TOP_WIDTH)
    return Box(max((canvas.width - width) // 2, left), 12, width, 0)


def paint_lesson(canvas: Canvas, lessons: LessonPicker, below: Box | None, move: str) -> Box:
    """It goes at the top, or else `below` the goals, where it takes no row from a fight.

    `move` is the id of the class's move, which one lesson names.
    """
    keys = {intent: key_label(intent) for intent in LESSON_KEYS}
    words = lessons.words(move=name_of(move), **keys)
    room = Box(VITALS.x, below.bottom + 6, SIDE_PANELS - VITALS.x, 0) if below else top_room(canvas)
    box = room._replace(h=20 + 22 * len(wrapped(words, BODY, room.w - 44)))
    _paint_lesson(canvas, box, words)
    return box


@cached_paint
def _paint_lesson(canvas: Canvas, box: Box, words: Line) -> None:
    panel_art(canvas, box, lit=True)
    at = box.centre[0], box.y + 21
    paragraph(canvas, at, words, BODY.coloured("text"), box.w - 44, "centre")


def paint_caption(canvas: Canvas, words: Line, above: float, taken: Sequence[Box]) -> list[Box]:
    """It goes under the panels at the top instead, if it would hide more of what is `taken`."""
    if not words:
        return []
    width = line_width(words) + 140
    low = Box(canvas.width // 2 - width // 2, above - 34, width, 28)
    box = min(low, low._replace(y=HIGH_CAPTION), key=lambda one: sum(map(one.overlap, taken)))
    canvas.gradient(box, "void", (0, *[205] * 6, 0))
    canvas.text(box.centre, words, HINT_LINE, "centre", room=canvas.width - 40)
    return [box]


def paint_screen_keys(
    canvas: Canvas, actions: Mapping[str, Action], bars: Sequence[Box], has_hero_screen: bool
) -> Box:
    """Paint the keys to the other screens, in the corner that the action bar leaves free."""
    pack, bar = "hero" if has_hero_screen else "pack", max(bars, key=lambda box: box.right)
    words = {"log": "log", "help": "help", "pack": pack, "map": "map", "back": "menu"}
    items = [Hint(key_label(key), say(f"hint.{words[key]}"), actions[key]) for key in words]
    rows, right = [items[:2], items[2:]], canvas.width - 22
    if right - hints_width(rows[1]) < bar.right + 12:
        rows = [items[:1], items[1:3], items[3:]]
    bottom = bar.y if right - hints_width(rows[-1]) < bar.right else canvas.height
    for place, row in enumerate(reversed(rows)):
        hints(canvas, (right, bottom - 26 - place * 34), row, "right", backed=True)
    width, height = max(map(hints_width, rows)) + 12, len(rows) * 34 + 10
    return Box(right + 6 - width, bottom - height, width, height)
