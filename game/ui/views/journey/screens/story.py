"""How the Journey begins and how it ends: the same tower, dark and then alight."""

from math import inf, sin
from typing import TYPE_CHECKING

from game.content.wording import name_of, paragraphs, say
from game.engine.journey.game import Journey
from game.ui.geometry import Box, Point
from game.ui.land.scatter import spot_hash
from game.ui.modes import mode_of
from game.ui.render.canvas import Canvas
from game.ui.render.fonts import Style
from game.ui.render.layer import CLEAR, Mood
from game.ui.run import Run
from game.ui.screen import Screen
from game.ui.views import summaries
from game.ui.views.journey.screens.base import JourneyOverlay
from game.ui.views.journey.screens.hero_panel import paint_seals
from game.ui.widgets.buttons import BUTTON_HEIGHT, button
from game.ui.widgets.frames import panel, rule
from game.ui.widgets.text import BANNER, BODY, clock, figure_row, paragraph

if TYPE_CHECKING:
    from game.ui.window import GameWindow

PAINTING, FLAME = (320, 180), (236, 30)
COLUMN = Box(64, 0, 560, 720)
TELLING = Style(20, "text")
SECONDS_A_PART = 2.5


def _draw_tower(screen: Screen, lit: bool, mood: Mood) -> None:
    canvas = screen.window.layer.begin(PAINTING)
    canvas.sprite("beacon_lit" if lit else "beacon_dark", (0, 0), 1)
    age = 0 if screen.window.settings.reduced_motion else screen.age
    if lit:
        canvas.glow(FLAME, 30 + sin(age * 5) * 2, "gold3", 0.35)
    for spark in range(24 * (lit and age > 0)):
        roll = spot_hash(spark, 3)
        life = (age / (3 + roll % 4) + (roll >> 8) % 100 / 100) % 1
        x = FLAME[0] + ((roll >> 16) % 90 - 55) * life + sin(age * 2 + spark) * 2
        canvas.fill(Box(x, FLAME[1] - life * 34, 1, 1), "gold4", round((1 - life) * 15) * 17)
    screen.window.layer.present_covering(mood)


def _paint_heading(canvas: Canvas, y: int, words: str) -> None:
    canvas.text((COLUMN.centre[0], y), words, BANNER, "centre", room=COLUMN.w)
    rule(canvas, (COLUMN.centre[0], y + 36), COLUMN.w, set_gem=True)


class OpeningView(JourneyOverlay):
    def draw_scene(self, mood: Mood = CLEAR) -> None:
        _draw_tower(self, False, mood)

    def click_scene(self, point: Point, button: int) -> None:
        self.back()

    def paint(self, canvas: Canvas) -> None:
        cycle, x = self.game.setup.cycle, COLUMN.centre[0]
        with canvas.page():
            _paint_heading(
                canvas, 190, say("tale.dark" if cycle == 1 else "tale.cycle", cycle=cycle)
            )
            words = say("story.opening" if cycle == 1 else "tale.again")
            paragraph(
                canvas, (x, 272), words, TELLING._replace(size=22), COLUMN.w, "centre", height=240
            )
            box = Box(x - 130, 520, 260, BUTTON_HEIGHT)
            button(canvas, box, say("tale.wake"), self.back, "confirm", primary=True)


class EndingView(Screen):
    """The ending's lines, and then the run's figures and the way on."""

    scene_moves_for = inf

    def __init__(self, window: "GameWindow", run: Run) -> None:
        super().__init__(window)
        assert isinstance(run.session.game, Journey)
        self.run = run
        self.game = run.session.game
        self.parts = paragraphs("story.ending")
        self.told = False
        self.spots.focus = "onward"

    def go_on(self) -> None:
        """The first press hurries the lines, so that a last blow's click cannot skip them."""
        whole = SECONDS_A_PART * len(self.parts)
        self.told, self.age = self.age >= whole, max(self.age, whole)

    def back(self) -> None:
        self.told, self.spots.focus = not self.told, "onward"

    def draw_scene(self, mood: Mood = CLEAR) -> None:
        _draw_tower(self, True, mood)

    def paint(self, canvas: Canvas) -> None:
        with canvas.page():
            _paint_heading(canvas, 76, say("tale.lit"))
            if self.told:
                self._paint_reckoning(canvas)
            else:
                self._paint_lines(canvas)

    def _paint_lines(self, canvas: Canvas) -> None:
        x, y = COLUMN.centre[0], 156.0
        for index, part in enumerate(self.parts):
            if self.age >= SECONDS_A_PART * index:
                y = paragraph(canvas, (x, y), part, TELLING, COLUMN.w, "centre", height=110) + 20
        box = Box(x - 130, 644, 260, BUTTON_HEIGHT)
        button(canvas, box, say("words.go_on"), self.go_on, "confirm", name="onward", primary=True)

    def _paint_reckoning(self, canvas: Canvas) -> None:
        game, session, x = self.game, self.run.session, COLUMN.centre[0]
        box = Box(COLUMN.x + 40, 136, COLUMN.w - 80, 344)
        panel(canvas, box)
        paint_seals(canvas, game, (x, box.y + 20))
        figures = {"cycle": game.setup.cycle, **mode_of(session).figures_of(session)}
        figures.pop("seals", None)
        rows = summaries.named(figures) | {
            say("summary.play_time"): clock(self.run.recorder.play_time)
        }
        rows[say("figure.difficulty")] = name_of(game.state.difficulty)
        for index, row in enumerate(rows.items()):
            figure_row(canvas, Box(box.x + 36, box.y + 108 + index * 31, box.w - 72, 30), *row)
        paragraph(canvas, (x, 504), say("tale.next"), BODY, COLUMN.w, "centre", height=68)
        onward = self.window.games.begin_next_cycle
        label = say("tale.begin", cycle=game.setup.cycle + 1)
        # Neither lies where "Go on" did, so that a double click cannot skip this page.
        begin = Box(COLUMN.x, 580, 330, BUTTON_HEIGHT)
        button(canvas, begin, label, onward, "confirm", name="onward")
        title = Box(begin.right + 16, begin.y, COLUMN.w - begin.w - 16, begin.h)
        button(canvas, title, say("death.title"), self.window.show_title)
