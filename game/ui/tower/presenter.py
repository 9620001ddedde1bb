"""Shows a climb, to a player or in the replay viewer."""

from collections.abc import Sequence

from game.content.wording import name_of, say, say_or
from game.engine.campaign.events import BossBeaten
from game.engine.campaign.game import CampaignGame
from game.engine.session import Session
from game.engine.tower import events as ev
from game.engine.tower.game import Tower
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.pixel_layer import Tint
from game.ui.services import Services
from game.ui.tower import crosshair, goals, hud, minimap
from game.ui.tower.messages import Messages
from game.ui.tower.monster_bar import MonsterBar
from game.ui.tower.scene.monsters import BOSS_FALLS_AT
from game.ui.tower.scene.scene import Scene
from game.ui.widgets.banner import LOW, Banner, Headline
from game.ui.widgets.frames import Trail

GOLDEN, BLACK = Tint(7, 5.4, 2.6, 0.7), Tint(0, 0, 0)  # A floor fades in from one of these.
FADE_SECONDS, BOSS_TITLE_SECONDS = 0.8, 3.0


class TowerPresenter:
    """Passes events to the scene and to each part of the interface, and draws them in order."""

    def __init__(self, services: Services, session: Session) -> None:
        assert isinstance(session.part, Tower)
        self.services, self.game, self._place = services, session.part, session.opening.place
        self.campaign = session.game if isinstance(session.game, CampaignGame) else None
        self.scene = Scene(services, self.game)
        self.scene.points_to_stair = self.campaign is not None
        self._fade, self._fade_from = 0.0, BLACK
        self._begin_attempt()

    def _begin_attempt(self) -> None:
        world = self.game.world
        self.messages, self.banner, self.bar = Messages(world), Banner(), MonsterBar(world)
        self._health = Trail(world.hero.hp / world.hero.traits.health)

    @property
    def floor_name(self) -> str:
        """A floor that the wording does not know is named after its file."""
        return say_or(f"floor.{self.game.world.floor.name}.name", self._place)

    @property
    def floor_hint(self) -> str:
        return goals.floor_hint(self.game.world, self.campaign is not None)

    def settle(self) -> None:
        self.scene.motion.before_command()

    def show(self, events: Sequence[object]) -> None:
        self.scene.show(events)
        kinds = set(map(type, events))
        if ev.FloorBegan in kinds:
            is_golden = ev.FloorCleared in kinds and not self.services.settings.reduced_flashing
            self._fade, self._fade_from = 1, GOLDEN if is_golden else BLACK
            self._begin_attempt()
        else:
            self.messages.show(events)
            for event in events:
                self._show_banner(event)

    def _show_banner(self, event: object) -> None:
        """A banner about a living boss goes low, and it leaves when the boss attacks."""
        if isinstance(event, BossBeaten):
            title = say("wilds.hud.felled", name=name_of(event.kind))
            headline = Headline(title, say_or(f"boss.{event.kind}.falls", ""))
            self.banner.show(headline, delay=BOSS_FALLS_AT[-1] + 0.5)
        if (boss := self.game.world.boss) is None:
            return
        match event:
            case ev.Noticed(boss.id) if self.campaign and not self.game.world.attempt.at_hall:
                words = name_of(boss.kind), say_or(f"boss.{boss.kind}.title", "")
                self.banner.show(Headline(*words, "bad", LOW), seconds=BOSS_TITLE_SECONDS)
            case ev.Enraged(boss.id):
                words = say("tower.rage.title"), say("tower.rage.remark")
                self.banner.show(Headline(*words, "bad", LOW))
            case ev.WoundUp(boss.id) if not boss.enraged:
                self.banner.fade_out()
            case ev.Swung(boss.id):
                self.banner.fade_out()

    def update(self, seconds: float) -> None:
        self._fade = max(self._fade - seconds / FADE_SECONDS, 0)
        for part in (self.scene, self.messages, self.banner, self.bar):
            part.update(seconds)
        self._health.update(self.game.world.hero.hp / self.game.world.hero.traits.health, seconds)

    def draw_scene(self, tint: Tint) -> None:
        self.scene.draw(tint.toward(self._fade_from, self._fade**2))

    def paint(self, canvas: Canvas) -> None:
        world, campaign = self.game.world, self.campaign
        if warning := self.scene.stone_warning():
            crosshair.paint_stone_warning(canvas, warning)
        elif not world.attempt.stones:  # The warning of a stone needs the banner's place.
            self.banner.paint(canvas)
        self.messages.paint(canvas, self.scene.camera)
        crosshair.paint_danger_arrows(canvas, self.scene)
        crosshair.paint_crosshair(canvas, world)
        crosshair.paint_parry_ring(canvas, world, self.scene.camera.yaw)
        hud.paint_vitals(canvas, world, self._health)
        lowest = hud.WARNING if hud.paint_collapse_warning(canvas, world) else hud.VITALS
        hud.paint_items(canvas, world, campaign)
        minimap_box = minimap.paint_minimap(canvas, self.scene)
        if campaign:
            hud.paint_goal(canvas, goals.next_goal(campaign, self.game), minimap_box)
        if campaign and campaign.progress.unspent:
            hud.paint_unspent_levels(canvas, campaign.progress.unspent, lowest)
        self.bar.paint(canvas)
        # The title would hide a wind-up.
        is_busy = self.banner.headline or any(one.awake for one in world.attempt.monsters)
        if world.attempt.clock < hud.TITLE_TICKS and not is_busy:
            notice = goals.floor_notice(world, campaign)
            hud.paint_floor_title(canvas, self.game, self.floor_name, self.floor_hint, notice)
