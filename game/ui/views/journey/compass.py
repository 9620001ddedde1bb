"""J8: the goal in hand, and the way to walk to it."""

from math import atan2, cos, sin, tau

from game.bots.travel import ways_to
from game.content.wording import Line, line, name_of
from game.engine.grid import steps_between
from game.engine.journey.game import Journey
from game.engine.journey.goals import open_goals, waypoint
from game.engine.overworld.foresight import opponent
from game.engine.records import Cell
from game.ui.render.canvas import Canvas
from game.ui.render.overworld.scene import Scene
from game.ui.widgets.frames import MIDDLE

LOOKS_AHEAD, BEARINGS = 3, 16


class Compass:
    """Call `refresh` after every command."""

    def __init__(self, journey: Journey) -> None:
        self.journey = journey
        self.words: Line = ()
        self.cell: Cell | None = None  # of the goal, or of the road that leads towards it
        self._resting = False
        self._ways: tuple[object, dict[Cell, Cell]] = (None, {})
        self.refresh()

    def refresh(self) -> None:
        journey = self.journey
        goal = next(iter(open_goals(journey)), None)
        self._resting = opponent(journey.world) is not None
        if boss := journey.boss:
            self.words, self.cell = line("wilds.goal.boss", name=name_of(boss.kind)), None
        elif goal:
            self.words, self.cell = line(f"goal.{goal.id}"), waypoint(journey, goal.site).cell
        else:
            self.words, self.cell = (), None

    def ahead(self) -> Cell | None:
        """A few steps on along the way. The land is surveyed again only when a way has opened."""
        world, key = self.journey.world, (self.cell, len(self.journey.state.marks))
        if self.cell is None or self._resting or steps_between(self.cell, world.hero.cell) <= 1:
            return None
        if self._ways[0] != key:
            self._ways = key, ways_to(world, self.cell)
        cell = world.hero.cell
        for _ in range(LOOKS_AHEAD):
            cell = self._ways[1].get(cell, cell)
        return None if cell == world.hero.cell else cell

    def paint(self, canvas: Canvas, scene: Scene) -> None:
        if (ahead := self.ahead()) is None:
            return
        now, (x, y) = scene.stage.now, self.journey.hero.cell
        angle, hero = (
            atan2(ahead[1] - y, ahead[0] - x),
            scene.camera.box_of(scene.stage.hero.position(now)),
        )
        far = hero.w * 0.8 + (0 if scene.window.settings.reduced_motion else sin(now * 4) * 3)
        at = round(hero.centre[0] + cos(angle) * far), round(hero.centre[1] + sin(angle) * far)
        canvas.sprite(f"compass_{round(angle / tau * BEARINGS) % BEARINGS}", at, 2, MIDDLE)
