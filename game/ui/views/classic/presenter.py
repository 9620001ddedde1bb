"""Shows a Classic session, for the player and for the replay viewer."""

from collections import deque
from collections.abc import Sequence
from itertools import islice
from typing import TYPE_CHECKING

from game.engine.overworld.events import Attacked, witnessed
from game.engine.overworld.game import Classic
from game.engine.overworld.offers import arms
from game.engine.overworld.region import Region
from game.engine.overworld.state import HERO_ID
from game.engine.session import Session
from game.ui.geometry import Box
from game.ui.land.land import Land
from game.ui.render.canvas import Canvas
from game.ui.render.fonts import rehearsal
from game.ui.render.layer import Mood
from game.ui.render.overworld.scene import Scene
from game.ui.render.overworld.stage import Stage
from game.ui.views.classic import hud
from game.ui.views.classic.charts import Charts
from game.ui.views.classic.narrator import Narrator
from game.ui.widgets.frames import Trail

if TYPE_CHECKING:
    from game.ui.window import GameWindow

LETTERS_A_FRAME = 3
# Frames. The first plays a turn and the second works out the odds, so these two come after.
LOG_WAITS, CHART_WAITS = 2, 3


class ClassicPresenter:
    NARRATOR, CHARTS = Narrator, Charts

    def __init__(self, window: "GameWindow", session: Session, biome: str = "") -> None:
        assert isinstance(session.part, Classic)
        self.world = session.part.world
        self.place = session.opening.place
        land = window.games.workshop.land_for(self._region_seen(), self.world.rules, biome)
        self.scene = self._scene_of(window, land)
        self.scene.held = arms(self.world)[0]
        self.stage, self.camera = self.scene.stage, self.scene.camera
        self.narrator = self.NARRATOR(self.world)
        self.charts = self.CHARTS(self.world, land, self.camera)
        self.health = Trail(self.stage.hero.hp / self.stage.hero.max_hp)
        self.spectating = True  # with no player to choose, the hero holds what it last swung
        self._since_turn = CHART_WAITS  # frames
        self.panels: list[Box] = []  # of the interface, if the view would have them kept clear
        self._seen: dict[int, str] = {}
        self._rehearsal = rehearsal(hud.CHANGING_TEXT, window.layout_scale)

    def _region_seen(self) -> Region:
        return self.world.region

    def _scene_of(self, window: "GameWindow", land: Land) -> Scene:
        return Scene(window, Stage(self.world), land)

    def settle(self) -> None:
        self.stage.settle()
        near = self.world.creatures_in(*self.camera.cells())
        near += self.world.creatures_around(self.world.hero.cell)
        self._seen = {creature.id: creature.kind for creature in near}
        self.narrator.begin_turn(near)

    def show(self, events: Sequence[object]) -> None:
        events = witnessed(self.stage.puppets, events)
        if self.spectating:
            blows = (e.weapon for e in events if isinstance(e, Attacked) and e.actor == HERO_ID)
            self.scene.held = next(blows, self.scene.held)
        if self.scene.held not in arms(self.world):
            self.scene.held = arms(self.world)[0]
        self.narrator.narrate(events, self._seen)
        self.stage.show(events)
        self.charts.forget()
        self._since_turn = CHART_WAITS if self.spectating else 0

    def update(self, seconds: float) -> None:
        seconds *= self.scene.window.settings.animation_speed / 100
        self.scene.update(seconds)
        if not self.stage.busy:
            deque(islice(self._rehearsal, LETTERS_A_FRAME))
        self.health.update(self.stage.hero.hp / self.stage.hero.max_hp, seconds)

    def draw_scene(self, mood: Mood) -> None:
        self.scene.draw(mood)

    def paint(self, canvas: Canvas) -> None:
        hud.paint_over_figures(canvas, self.scene)
        canvas.cut()
        hud.paint_vitals(canvas, self.scene, self.health)
        self._paint_records(canvas)

    def _paint_records(self, canvas: Canvas) -> None:
        since, self._since_turn = self._since_turn, self._since_turn + 1
        canvas.paint_or_repeat(since < CHART_WAITS, self.charts.paint_minimap, self.place)
        canvas.paint_or_repeat(since < LOG_WAITS, hud.paint_log, self.narrator)
