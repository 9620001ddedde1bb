"""The pause menu, for every mode."""

from game.content.wording import name_of, say
from game.ui.geometry import Box
from game.ui.hotspots import Action
from game.ui.render.canvas import Canvas
from game.ui.run import Run
from game.ui.screen import Overlay, Screen
from game.ui.views.help import HelpView
from game.ui.widgets.buttons import BUTTON_HEIGHT, button
from game.ui.widgets.frames import panel
from game.ui.widgets.text import BODY, DIM, shortened

WIDTH, PITCH = 440, 58


class PauseView(Overlay):
    def __init__(self, under: Screen, run: Run) -> None:
        super().__init__(under)
        self.run = run

    def entries(self) -> list[tuple[str, Action, str | None]]:
        window = self.window
        return [
            ("resume", self.back, "back"),
            ("help", lambda: window.show_view(HelpView(self, self.run.session.mode)), "help"),
            ("window" if window.fullscreen else "full_screen", window.toggle_full_screen, None),
            ("title", window.show_title, None),
            ("quit", window.close, None),
        ]

    def paint(self, canvas: Canvas) -> None:
        entries, opening = self.entries(), self.run.session.opening
        height = 146 + PITCH * len(entries)
        box = Box((1280 - WIDTH) // 2, (720 - height) // 2, WIDTH, height)
        with canvas.page():
            panel(canvas, box, say("pause.heading"))
            game = say("pause.game", name=name_of(opening.setup.hero_class), place=opening.place)
            canvas.text((640, box.y + 78), shortened(game, BODY, WIDTH - 48), BODY, "centre")
            seed = say("pause.seed", seed=opening.seed)
            canvas.text((640, box.y + 104), shortened(seed, DIM, WIDTH - 48), DIM, "centre")
            for index, (name, action, intent) in enumerate(entries):
                row = Box(box.x + 32, box.y + 130 + index * PITCH, WIDTH - 64, BUTTON_HEIGHT)
                button(canvas, row, say(f"pause.{name}"), action, intent)
