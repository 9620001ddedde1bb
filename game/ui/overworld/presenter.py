"""Shows a Classic session, for the player and for the replay viewer."""

from collections import deque
from collections.abc import Sequence
from itertools import islice

from game.engine.overworld.events import Attacked, witnessed
from game.engine.overworld.game import Overworld
from game.engine.overworld.legal_commands import usable_weapons
from game.engine.overworld.map import Map
from game.engine.overworld.state import HERO_ID
from game.engine.session import Session
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import warm_up
from game.ui.graphics.geometry import Box
from game.ui.graphics.pixel_layer import Tint
from game.ui.overworld import hud
from game.ui.overworld.log import Narrator
from game.ui.overworld.minimap import Charts
from game.ui.overworld.scene.animator import Animator
from game.ui.overworld.scene.scene import Scene
from game.ui.services import Services
from game.ui.terrain.land import Land
from game.ui.widgets.frames import Trail

LETTERS_A_FRAME = 3
# Frames. The first plays a turn and the second works out the odds, so these two come after.
LOG_WAITS, CHART_WAITS = 2, 3


class ClassicPresenter:
    NARRATOR, CHARTS = Narrator, Charts

    def __init__(self, services: Services, session: Session, biome: str = "") -> None:
        assert isinstance(session.part, Overworld)
        self.world = session.part.world
        self.place = session.opening.place
        land = services.lands.land_for(self._region_seen(), self.world.rules, biome)
        self.scene = self._scene_of(services, land)
        self.scene.held = usable_weapons(self.world)[0]
        self.animator, self.camera = self.scene.animator, self.scene.camera
        self.narrator = self.NARRATOR(self.world)
        self.charts = self.CHARTS(self.world, land, self.camera)
        self.health = Trail(self.animator.hero.hp / self.animator.hero.max_hp)
        self.spectating = True  # with no player to choose, the hero holds what it last swung
        self._since_turn = CHART_WAITS  # frames
        self.panels: list[Box] = []  # of the interface, if the view would have them kept clear
        self._seen: dict[int, str] = {}
        self._warm_up = warm_up(hud.CHANGING_TEXT, services.window.layout_scale)

    def _region_seen(self) -> Map:
        return self.world.map

    def _scene_of(self, services: Services, land: Land) -> Scene:
        return Scene(services, Animator(self.world), land)

    def settle(self) -> None:
        self.animator.settle()
        near = self.world.creatures_in(*self.camera.cells())
        near += self.world.creatures_around(self.world.hero.cell)
        self._seen = {creature.id: creature.kind for creature in near}
        self.narrator.begin_turn(near)

    def show(self, events: Sequence[object]) -> None:
        events = witnessed(self.animator.actor_sprites, events)
        if self.spectating:
            blows = (e.weapon for e in events if isinstance(e, Attacked) and e.actor == HERO_ID)
            self.scene.held = next(blows, self.scene.held)
        if self.scene.held not in usable_weapons(self.world):
            self.scene.held = usable_weapons(self.world)[0]
        self.narrator.narrate(events, self._seen)
        self.animator.show(events)
        self.charts.forget()
        self._since_turn = CHART_WAITS if self.spectating else 0

    def update(self, seconds: float) -> None:
        seconds *= self.scene.services.settings.animation_speed / 100
        self.scene.update(seconds)
        if not self.animator.busy:
            deque(islice(self._warm_up, LETTERS_A_FRAME))
        self.health.update(self.animator.hero.hp / self.animator.hero.max_hp, seconds)

    def draw_scene(self, tint: Tint) -> None:
        self.scene.draw(tint)

    def paint(self, canvas: Canvas) -> None:
        hud.paint_over_figures(canvas, self.scene)
        canvas.cut()
        hud.paint_vitals(canvas, self.scene, self.health)
        self._paint_records(canvas)

    def _paint_records(self, canvas: Canvas) -> None:
        since, self._since_turn = self._since_turn, self._since_turn + 1
        canvas.paint_or_repeat(since < CHART_WAITS, self.charts.paint_minimap, self.place)
        canvas.paint_or_repeat(since < LOG_WAITS, hud.paint_log, self.narrator)
