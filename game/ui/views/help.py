"""How to play a mode: its ideas on the left, its controls on the right."""

from collections.abc import Iterator
from itertools import count, takewhile

from game.content.wording import has, line, say
from game.ui.controls import key_label
from game.ui.geometry import Box
from game.ui.render.canvas import Canvas
from game.ui.screen import Overlay, Screen
from game.ui.widgets.buttons import BUTTON_HEIGHT, button, keycap, keycap_width
from game.ui.widgets.frames import panel, slot
from game.ui.widgets.text import BODY, NAME, paragraph

IDEAS, CONTROLS = Box(24, 20, 700, 616), Box(740, 20, 516, 616)


class HelpView(Overlay):
    """Reads `help.MODE.ideas.N` and `help.MODE.controls.N` in the wording, N counting from 1."""

    opened_by = "help"

    def __init__(self, under: Screen, mode: str) -> None:
        super().__init__(under)
        self.mode = mode

    def paint(self, canvas: Canvas) -> None:
        with canvas.page():
            panel(canvas, IDEAS, say("help.heading"))
            ideas = list(self._numbered("ideas", "title"))
            for index, key in enumerate(ideas):
                top = IDEAS.y + 70 + index * ((IDEAS.h - 76) // len(ideas))
                slot(canvas, (IDEAS.x + 22, top), say(f"{key}.sprite"))
                canvas.text((IDEAS.x + 110, top + 12), say(f"{key}.title"), NAME.inked("gold"))
                paragraph(
                    canvas, (IDEAS.x + 110, top + 36), line(f"{key}.text"), BODY, IDEAS.w - 134
                )
            panel(canvas, CONTROLS, say("help.controls"))
            controls = list(self._numbered("controls", "text"))
            for index, key in enumerate(controls):
                y = CONTROLS.y + 84 + index * min((CONTROLS.h - 80) // len(controls), 36)
                _paint_keys(canvas, (CONTROLS.x + 186, y), say(f"{key}.keys").split())
                canvas.text((CONTROLS.x + 200, y), line(f"{key}.text"), BODY)
            button(canvas, Box(540, 652, 200, BUTTON_HEIGHT), say("hint.back"), self.back, "back")

    def _numbered(self, part: str, field: str) -> Iterator[str]:
        keys = (f"help.{self.mode}.{part}.{number}" for number in count(1))
        return takewhile(lambda key: has(f"{key}.{field}"), keys)


def _paint_keys(canvas: Canvas, right: tuple[float, float], names: list[str]) -> None:
    """`names` are intents, or entries under `key` in the wording."""
    x, y = right
    for name in reversed(names):
        label = say(f"key.{name}") if has(f"key.{name}") else key_label(name)
        x -= keycap_width(label)
        keycap(canvas, (x, y), label)
        x -= 4
