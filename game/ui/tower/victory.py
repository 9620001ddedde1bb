"""P4: the top of the tower, with the time, level and deaths of the climb."""

from game.content.wording import say
from game.engine.tower.geometry import SECOND
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box
from game.ui.graphics.pixel_layer import NO_TINT, Tint
from game.ui.screen import Screen
from game.ui.services import Services
from game.ui.tower.play import Play
from game.ui.widgets.banner import paint_outcome
from game.ui.widgets.buttons import BUTTON_HEIGHT, button
from game.ui.widgets.frames import panel
from game.ui.widgets.text import ASIDE, BODY, clock

GILDED = Tint(1.25, 0.95, 0.5, 0.55)
FADE_SECONDS = 1.0
REPORT = Box(300, 432, 680, 160)


class VictoryView(Screen):
    scene_moves_for = FADE_SECONDS + 0.5

    def __init__(self, services: Services, play: Play) -> None:
        super().__init__(services)
        self.play = play

    @property
    def faded(self) -> float:
        return min(self.age / FADE_SECONDS, 1)

    def watch(self) -> None:
        self.services.games.watch(self.play.run.recorder.replay())

    def update(self, seconds: float) -> None:
        self.play.presenter.update(seconds)

    def draw_scene(self, tint: Tint = NO_TINT) -> None:
        self.play.presenter.draw_scene(
            NO_TINT.toward(GILDED, self.faded) if tint == NO_TINT else tint
        )

    def paint(self, canvas: Canvas) -> None:
        whole_tower = len(self.play.game.setup.floors) > 1
        heading = say("tower.victory.heading" if whole_tower else "tower.victory.heading_one")
        with canvas.page():
            paint_outcome(canvas, heading, self.faded, won=True)
            if self.faded == 1:
                self._paint_report(canvas)
                box = Box(REPORT.x, 608, 332, BUTTON_HEIGHT)
                button(canvas, box, say("death.title"), self.services.games.show_title, "back")
                button(canvas, box.moved(348, 0), say("tower.victory.watch"), self.watch, "watch")

    def _paint_report(self, canvas: Canvas) -> None:
        state = self.play.game.state
        figures = {
            "tower.victory.time": clock(state.turn / SECOND),
            "figure.level": state.attempt.hero.level,
            "figure.deaths": state.deaths,
            "figure.kills": state.kills,
        }
        panel(canvas, REPORT, lit=True)
        for index, (key, value) in enumerate(figures.items()):
            x = REPORT.x + 100 + index * 160
            canvas.text((x, REPORT.y + 48), str(value), Style(38, "bright", "bold"), "centre")
            canvas.text((x, REPORT.y + 90), say(key), BODY, "centre", room=150)
        whole = len(self.play.game.setup.floors) > 1
        closing = (
            "assisted" if self.play.run.recorder.assisted else "closing" if whole else "closing_one"
        )
        words = say(f"tower.victory.{closing}")
        canvas.text(
            (640, REPORT.y + 128), words, ASIDE.coloured("soft"), "centre", room=REPORT.w - 40
        )
