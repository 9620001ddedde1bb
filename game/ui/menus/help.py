"""How to play a mode: its ideas on the left, its controls on the right."""

from collections.abc import Iterator
from itertools import count, takewhile

from game.content.wording import Line, has, line, say
from game.engine.catacomb.game import Catacomb
from game.engine.overworld.game import Overworld
from game.engine.session import Session
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, Point
from game.ui.input.controls import key_label, on_pad, pad_label
from game.ui.screen import Overlay, Screen
from game.ui.widgets.buttons import BUTTON_HEIGHT, button, keycap, keycap_width
from game.ui.widgets.frames import panel, slot
from game.ui.widgets.text import BODY, NAME, paragraph, wrapped

IDEAS, CONTROLS = Box(24, 20, 700, 616), Box(740, 20, 516, 616)
TIGHT = BODY._replace(size=13)
JOURNEY_TOWER_CONTROLS = ("tower_flask", "tower_sheet", "leave_tower")


class HelpView(Overlay):
    """Reads `help.MODE.ideas.N` and `help.MODE.controls.N` in the wording, N counting from 1."""

    opened_by = "help"

    def __init__(self, under: Screen, mode: str, ideas: str = "") -> None:
        """`ideas` stands in for the mode on the left."""
        super().__init__(under)
        self.mode = mode
        self._topics = {"ideas": ideas or mode, "controls": mode}

    def paint(self, canvas: Canvas) -> None:
        with canvas.page():
            panel(canvas, IDEAS, say("help.heading"))
            ideas = list(self._numbered("ideas", "title"))
            pitch = (IDEAS.h - 76) // len(ideas)
            for index, key in enumerate(ideas):
                top = IDEAS.y + 70 + index * pitch
                slot(canvas, (IDEAS.x + 22, top), say(f"{key}.sprite"))
                canvas.text(
                    (IDEAS.x + 110, top + 12),
                    say(f"{key}.title"),
                    NAME.coloured("gold"),
                    room=IDEAS.w - 134,
                )
                paragraph(
                    canvas,
                    (IDEAS.x + 110, top + 36),
                    line(f"{key}.text"),
                    BODY,
                    IDEAS.w - 134,
                    height=pitch - 34,
                )
            panel(canvas, CONTROLS, say("help.controls"))
            controls = self._controls()
            for index, (key, caps) in enumerate(controls):
                y = CONTROLS.y + 84 + index * min((CONTROLS.h - 80) // len(controls), 36)
                right = _paint_caps(canvas, y, caps)
                _paint_meaning(canvas, (right, y), line(f"{key}.text"))
            button(canvas, Box(540, 652, 200, BUTTON_HEIGHT), say("hint.back"), self.back, "back")

    def _controls(self) -> list[tuple[str, list[str]]]:
        """Each line with its keycaps, less those that the device in hand has no part in."""
        rows = []
        for key in self._numbered("controls", "text"):
            caps = filter(None, map(self._cap, say(f"{key}.keys").split()))
            rows.append((key, list(dict.fromkeys(caps))))
        return [(key, caps) for key, caps in rows if caps]

    def _cap(self, name: str) -> str:
        """`name` is an intent, or an entry under `key` in the wording."""
        if on_pad():
            return pad_label(name, self.mode)
        return say(f"key.{name}") if has(f"key.{name}") else key_label(name)

    def _numbered(self, part: str, field: str) -> Iterator[str]:
        keys = (f"help.{self._topics[part]}.{part}.{number}" for number in count(1))
        return takewhile(lambda key: has(f"{key}.{field}"), keys)


class CampaignTowerHelpView(HelpView):
    """The tower's controls with the Journey's two, beside the Journey's own ideas."""

    def __init__(self, under: Screen) -> None:
        super().__init__(under, "tower", "ascent")

    def _controls(self) -> list[tuple[str, list[str]]]:
        own = [
            (f"ascent.help.{name}", [key_label(name, "tower")]) for name in JOURNEY_TOWER_CONTROLS
        ]
        return [*super()._controls(), *own]


def help_for(under: Screen, session: Session) -> HelpView:
    """In the Journey, that of wherever the hero is."""
    if session.part is session.game or isinstance(session.part, Overworld):
        return HelpView(under, session.mode)
    if isinstance(session.part, Catacomb):
        return HelpView(under, "catacomb", "delve")
    return CampaignTowerHelpView(under)


def _paint_meaning(canvas: Canvas, at: Point, words: Line) -> None:
    """On two small lines, if one will not hold it."""
    room = CONTROLS.right - 16 - at[0]
    if len(wrapped(words, TIGHT, room)) == 1:
        canvas.text(at, words, BODY, room=room)
    else:
        paragraph(canvas, (at[0], at[1] - 9), words, TIGHT, room, height=36)


def _paint_caps(canvas: Canvas, y: float, caps: list[str]) -> float:
    """They end at one column, unless long names push them past it. Returns where words go."""
    width = sum(keycap_width(cap) + 4 for cap in caps)
    x = CONTROLS.x + max(190 - width, 16)
    for cap in caps:
        keycap(canvas, (x, y), cap)
        x += keycap_width(cap) + 4
    return x + 10
