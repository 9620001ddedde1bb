"""The Journey's overworld: turns clicks and keys into orders."""

from game.engine.journey.commands import Use
from game.engine.records import Cell
from game.ui.run import Run
from game.ui.views.classic.play import Play
from game.ui.views.classic.world import WorldView
from game.ui.views.journey.presenter import FieldPresenter


class FieldView(WorldView):
    def _take_up(self, run: Run) -> Play:
        self._part = run.session.part
        return Play(self.window, run, FieldPresenter(self.window, run.session), self._arrive)

    def update(self, seconds: float) -> None:
        if self.play.run.session.part is self._part:
            super().update(seconds)
        else:
            self.window.games.show_scene()

    def _act_on(self, cell: Cell) -> None:
        fixture = self.world.creature_at(cell)
        if (
            fixture in self.world.creatures_around(self.world.hero.cell)
            and fixture
            and self.world.species(fixture).fixture
        ):
            self.play.run.send(Use(fixture.id))
        else:
            super()._act_on(cell)
