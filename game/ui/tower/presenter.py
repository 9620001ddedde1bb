"""Shows a climb, for the player and for the replay viewer."""

from collections.abc import Sequence

from game.content.wording import name_of, say
from game.engine.campaign.events import BossBeaten
from game.engine.campaign.game import CampaignGame
from game.engine.session import Session
from game.engine.tower.events import Enraged, FloorBegan, FloorCleared, Noticed, Swung, WoundUp
from game.engine.tower.game import Tower
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.pixel_layer import Tint
from game.ui.services import Services
from game.ui.tower import campaign_hud, crosshair, hud
from game.ui.tower.floor_text import floor_name
from game.ui.tower.foe_bar import FoeBar
from game.ui.tower.messages import News
from game.ui.tower.minimap import paint_minimap
from game.ui.tower.parry_ring import paint_parry_ring
from game.ui.tower.scene.boss_death import TOPPLES
from game.ui.tower.scene.scene import Scene
from game.ui.widgets.banner import LOW, Banner, Headline
from game.ui.widgets.frames import Trail

GOLDEN, BLACK = Tint(7, 5.4, 2.6, 0.7), Tint(0, 0, 0)
ARRIVAL_SECONDS = 0.8
ENTRANCE_SECONDS = 3.0
FALL_SECONDS = TOPPLES + 0.5  # until a boss's fall is proclaimed


class TowerPresenter:
    def __init__(self, services: Services, session: Session) -> None:
        assert isinstance(session.part, Tower)
        self.services, self.game = services, session.part
        self.journey = session.game if isinstance(session.game, CampaignGame) else None
        self.place = session.opening.place
        self.scene = Scene(services, self.game)
        self._arrival, self._arrived_from = 0.0, BLACK
        self._start_afresh()

    def _start_afresh(self) -> None:
        self.news = News(self.scene)
        self.banner = Banner()
        self.foe = FoeBar(self.scene)
        self.health = Trail(hud.health_of(self.game.world.hero))

    @property
    def floor_name(self) -> str:
        return floor_name(self.game.world.floor, self.place)

    @property
    def hint(self) -> str:
        return crosshair.hint_of(self.game.world, self.journey is not None)

    def settle(self) -> None:
        self.scene.playback.remember()

    def show(self, events: Sequence[object]) -> None:
        self.scene.show(events)
        kinds = set(map(type, events))
        if FloorBegan in kinds:
            dazzles = FloorCleared in kinds and not self.services.settings.reduced_flashing
            self._arrival, self._arrived_from = 1, GOLDEN if dazzles else BLACK
            self._start_afresh()
        else:
            self.news.hear(events)
            for event in events:
                self._proclaim(event)

    def _proclaim(self, event: object) -> None:
        """Words about a living boss go low, clear of his head and his weapon."""
        boss = self.game.world.boss
        first_meeting = self.journey and not self.game.world.attempt.at_hall
        match event:
            case Noticed(actor) if boss and boss.id == actor and first_meeting:
                words = Headline(name_of(boss.kind), say(f"boss.{boss.kind}.title"), "bad", LOW)
                self.banner.show(words, seconds=ENTRANCE_SECONDS)
            case Enraged(actor) if boss and boss.id == actor:
                words = Headline(say("tower.rage.title"), say("tower.rage.remark"), "bad", LOW)
                self.banner.show(words)
            case WoundUp(actor) if boss and boss.id == actor and not boss.enraged:
                self.banner.fade_out()
            case Swung(actor) if boss and boss.id == actor:
                self.banner.fade_out()
            case BossBeaten(kind):
                felled = say("wilds.hud.felled", name=name_of(kind))
                self.banner.show(Headline(felled, say(f"boss.{kind}.falls")), FALL_SECONDS)

    def update(self, seconds: float) -> None:
        self._arrival = max(self._arrival - seconds / ARRIVAL_SECONDS, 0)
        self.scene.update(seconds)
        self.news.update(seconds)
        self.banner.update(seconds)
        self.foe.update(seconds)
        self.health.update(hud.health_of(self.game.world.hero), seconds)

    def draw_scene(self, tint: Tint) -> None:
        self.scene.draw(tint.toward(self._arrived_from, self._arrival**2))

    def paint(self, canvas: Canvas) -> None:
        world = self.game.world
        if world.attempt.stones:  # their warning has the banner's place
            crosshair.paint_overhead(canvas, world)
        else:
            self.banner.paint(canvas)
        self.news.paint(canvas)
        crosshair.paint_wounds(canvas, self.scene)
        crosshair.paint_crosshair(canvas, self.scene)
        paint_parry_ring(canvas, self.scene)
        hud.paint_vitals(canvas, world, self.health)
        warned = hud.paint_ceiling_warning(canvas, world)
        hud.paint_belt(canvas, world, campaign_hud.PURSE_HEIGHT if self.journey else 0)
        minimap = paint_minimap(canvas, self.scene)
        if self.journey:
            campaign_hud.paint_levels(canvas, self.journey, hud.WARNING if warned else hud.VITALS)
            campaign_hud.paint_purse(canvas, self.journey, hud.belt_top(canvas))
            campaign_hud.paint_goal(canvas, campaign_hud.goal_of(self.journey, self.game), minimap)
        self.foe.paint(canvas)
        busy = self.foe.monster or self.banner.headline  # the card would hide a wind-up
        if world.attempt.clock < crosshair.CARD_TICKS and not busy:
            crosshair.paint_floor_card(canvas, self.game, self.floor_name, self.hint)
