"""The question, on the first start, whether to play in the system's language."""

from functools import partial

from game.content.wording import ENGLISH, language_name, say, use_language
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.screen import Overlay, Screen
from game.ui.widgets.buttons import BUTTON_HEIGHT, button
from game.ui.widgets.frames import panel
from game.ui.widgets.text import ASIDE, paragraph

PANEL = Box(350, 256, 580, 196)


class LanguageOfferView(Overlay):
    """Each button names its language in that language. Either answer is stored."""

    def __init__(self, under: Screen, code: str) -> None:
        super().__init__(under)
        self._code = code
        use_language(code)
        self._heading, self._note = say("settings.language.label"), say("language.note")
        use_language(self.services.settings.language)
        self._names = {one: language_name(one) for one in (ENGLISH, code)}
        self.spots.focus = code

    def back(self) -> None:
        self._choose(ENGLISH)

    def _choose(self, code: str) -> None:
        self.services.change_setting("language", code)
        super().back()

    def paint(self, canvas: Canvas) -> None:
        with canvas.page():
            panel(canvas, PANEL, self._heading, lit=True)
            paragraph(
                canvas, (640, PANEL.y + 82), self._note, ASIDE, PANEL.w - 70, "centre", height=40
            )
            box = Box(PANEL.x + 30, PANEL.bottom - 72, 250, BUTTON_HEIGHT)
            for place, (code, name) in enumerate(self._names.items()):
                button(
                    canvas, box.moved(270 * place, 0), name, partial(self._choose, code), name=code
                )
