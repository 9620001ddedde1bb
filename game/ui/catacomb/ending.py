"""The view after a victory or a defeat. It lists the best scores, and offers another run."""

from functools import partial

from game.content.new_game import Choices
from game.content.wording import say
from game.storage import history
from game.ui.catacomb.play import CatacombView, Play
from game.ui.catacomb.presenter import OUTCOME_SECONDS
from game.ui.catacomb.rewards import signed
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.menus.after_death import paint_assists
from game.ui.widgets.buttons import BUTTON_HEIGHT, button
from game.ui.widgets.frames import panel, row_art
from game.ui.widgets.text import ASIDE, BODY, SMALL, VALUE, shortened

BEST = Box(808, 200, 440, 380)
PLACES, PITCH = 5, 55


class EndingView(CatacombView):
    """Ends a run. Its buttons come late, so that a press meant for the duel cannot skip it."""

    context = "common"

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self.run = play.run
        self._read_history()

    def play_again(self, seed: str | None = None) -> None:
        self.services.games.begin(Choices(self.run.session.mode, self.game.hero_class, seed))

    def back(self) -> None:
        self.services.games.show_title()

    def update(self, seconds: float) -> None:
        if self._entry is not self.run.finished:  # A run enters the history just after it ends.
            self._read_history()
        super().update(seconds)

    def paint_controls(self, canvas: Canvas) -> None:
        if self.presenter.age >= OUTCOME_SECONDS:
            box = Box(264, 656, 240, BUTTON_HEIGHT)
            same_seed = partial(self.play_again, self.run.session.opening.seed)
            button(canvas, box, say("catacomb.ending.again"), self.play_again, "confirm")
            button(canvas, box.moved(256, 0), say("catacomb.ending.same_seed"), same_seed)
            button(canvas, box.moved(512, 0), say("catacomb.ending.title"), self.back, "back")
            if self.game.scene == "defeat":
                paint_assists(canvas, self, Box(344, 596, 592, BUTTON_HEIGHT))
        self._paint_best(canvas)

    def _read_history(self) -> None:
        self._entry, mode = self.run.finished, self.run.session.mode
        self._best = history.best_first(r for r in history.list_runs() if r.summary.mode == mode)
        replay = self._entry.replay if self._entry else None
        self._place = next((n for n, run in enumerate(self._best, 1) if run.replay == replay), None)

    def _paint_best(self, canvas: Canvas) -> None:
        panel(canvas, BEST, say("catacomb.ending.best"))
        for place in range(1, PLACES + 1):
            row = Box(BEST.x + 16, BEST.y + 7 + place * PITCH, BEST.w - 32, PITCH - 4)
            row_art(canvas, row, place == self._place)
            canvas.text((row.x + 20, row.centre[1]), str(place), BODY, "centre")
            if place <= len(self._best):
                self._paint_run(canvas, row, self._best[place - 1])
        if self.run.recorder.assisted:
            key = "assisted"
        elif self._place is None:
            return
        else:
            key = "new_best" if self._place == 1 and self.game.score > 0 else "placed"
        words = say(f"catacomb.ending.{key}", place=self._place, runs=len(self._best))
        style = ASIDE.coloured("gold" if key == "new_best" else "dim")
        canvas.text((BEST.centre[0], BEST.bottom - 25), words, style, "centre")

    def _paint_run(self, canvas: Canvas, row: Box, run: history.Run) -> None:
        y, score = row.centre[1], signed(run.statistics["score"]).removeprefix("+")
        canvas.text((row.x + 96, y), score, VALUE._replace(size=24, colour="bright"), "right")
        outcome = "victory" if run.outcome == "victory" else "defeat"
        words = say(f"catacomb.ending.run.{outcome}", turns=run.summary.turn)
        canvas.text((row.x + 112, y - 10), words, BODY.coloured("text"), room=186)
        seed = say("catacomb.ending.run_seed", seed=run.summary.seed)
        canvas.text((row.x + 112, y + 11), shortened(seed, SMALL, 186), SMALL.coloured("soft"))
        if self.presenter.age >= OUTCOME_SECONDS:
            watch = partial(self.services.games.watch_file, run.replay)
            box = Box(row.right - 104, y - 19, 98, 38)
            button(canvas, box, say("catacomb.ending.watch"), watch, name=run.replay)
