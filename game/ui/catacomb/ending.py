"""Victory or defeat: the score (E2), the best scores with their replays, and what to do next."""

from functools import partial

from game.content.new_game import Choices
from game.content.wording import say
from game.storage import history
from game.ui.catacomb.play import Play, SceneView
from game.ui.catacomb.presenter import VERDICT_SECONDS
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.menus.after_death import paint_assists
from game.ui.widgets.buttons import BUTTON_HEIGHT, button
from game.ui.widgets.frames import panel, row_art
from game.ui.widgets.text import ASIDE, BODY, SMALL, VALUE, shortened

BEST = Box(808, 200, 440, 380)
PLACES, PITCH = 5, 55


class EndingView(SceneView):
    context = "common"

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self.run = play.run
        self._read_history()

    def begin(self, seed: str | None) -> None:
        self.services.games.begin(Choices(self.run.session.mode, self.game.hero_class, seed))

    def back(self) -> None:
        self.services.games.show_title()

    def update(self, seconds: float) -> None:
        if self._filed is not self.run.finished:  # it is filed a moment after it ends
            self._read_history()
        super().update(seconds)

    def paint_controls(self, canvas: Canvas) -> None:
        # The buttons wait for the verdict, so that a press meant for the duel cannot skip it.
        if self.presenter.beat >= VERDICT_SECONDS:
            again, same = partial(self.begin, None), partial(self.begin, self.presenter.seed)
            for x, name, action, intent in (
                (264, "again", again, "confirm"),
                (520, "same_seed", same, None),
                (776, "title", self.back, "back"),
            ):
                box = Box(x, 656, 240, BUTTON_HEIGHT)
                button(canvas, box, say(f"catacomb.ending.{name}"), action, intent)
            if self.game.scene == "defeat":
                paint_assists(canvas, self, Box(344, 596, 592, BUTTON_HEIGHT))
        self._paint_best(canvas)

    def _read_history(self) -> None:
        self._filed = self.run.finished
        mode = self.run.session.mode
        self.best = history.best_first(
            run for run in history.list_runs() if run.summary.mode == mode
        )
        mine = self._filed.replay if self._filed else None
        self.place = next((n for n, run in enumerate(self.best, 1) if run.replay == mine), None)

    def _paint_best(self, canvas: Canvas) -> None:
        panel(canvas, BEST, say("catacomb.ending.best"))
        for place in range(1, PLACES + 1):
            row = Box(BEST.x + 16, BEST.y + 7 + place * PITCH, BEST.w - 32, PITCH - 4)
            row_art(canvas, row, place == self.place)
            canvas.text((row.x + 20, row.centre[1]), str(place), BODY, "centre")
            if place <= len(self.best):
                self._paint_run(canvas, row, self.best[place - 1])
        if self.run.recorder.assisted:
            key = "assisted"
        elif self.place is None:
            return
        else:
            key = "new_best" if self.place == 1 and self.game.score > 0 else "placed"
        words = say(f"catacomb.ending.{key}", place=self.place, runs=len(self.best))
        ink = "gold" if key == "new_best" else "dim"
        canvas.text((BEST.centre[0], BEST.bottom - 25), words, ASIDE.coloured(ink), "centre")

    def _paint_run(self, canvas: Canvas, row: Box, run: history.Run) -> None:
        y = row.centre[1]
        score = str(run.statistics["score"]).replace("-", "−")
        canvas.text((row.x + 96, y), score, VALUE._replace(size=24, colour="bright"), "right")
        outcome = "victory" if run.outcome == "victory" else "defeat"
        story = say(f"catacomb.ending.run.{outcome}", turns=run.summary.turn)
        canvas.text((row.x + 112, y - 10), story, BODY.coloured("text"), room=186)
        seed = say("catacomb.ending.run_seed", seed=run.summary.seed)
        canvas.text((row.x + 112, y + 11), shortened(seed, SMALL, 186), SMALL.coloured("soft"))
        if self.presenter.beat >= VERDICT_SECONDS:
            box, watch = (
                Box(row.right - 104, y - 19, 98, 38),
                partial(self.services.games.watch_file, run.replay),
            )
            button(canvas, box, say("catacomb.ending.watch"), watch, name=run.replay)
