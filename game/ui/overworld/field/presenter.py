"""Shows the Journey out of doors, for the player and for the replay viewer."""

from collections.abc import Sequence

from game.content.wording import Line, has, name_of, say
from game.engine.campaign import events as told
from game.engine.campaign.game import CampaignGame
from game.engine.grid import around
from game.engine.overworld.map import Map
from game.engine.overworld.threats import opponent
from game.engine.records import Cell
from game.engine.session import Session
from game.ui.campaign.overlay import site_name
from game.ui.campaign.region_maps import SECRET, known_map
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.overworld.field import guards, hud
from game.ui.overworld.field.compass import Compass
from game.ui.overworld.field.intent import intent_of
from game.ui.overworld.field.log import FieldNarrator
from game.ui.overworld.field.minimap import FieldCharts
from game.ui.overworld.field.overhead import Overhead
from game.ui.overworld.presenter import ClassicPresenter
from game.ui.overworld.scene.actor_sprite import ActorSprite
from game.ui.overworld.scene.scenery import Scenery
from game.ui.overworld.scene.wild_animator import WildAnimator
from game.ui.overworld.scene.wild_scene import WildScene
from game.ui.services import Services
from game.ui.terrain.land import Land
from game.ui.widgets.banner import Banner, Headline
from game.ui.widgets.frames import Trail

ENTRANCE_SECONDS = 2.4
BETWEEN_FOES = 0.47  # of the window's height, while the camera is between the hero and a boss
FALL_SECONDS = 1.6  # until a boss's fall is proclaimed


class FieldPresenter(ClassicPresenter):
    """It serves one stay in one region. Once the hero has `left`, a new one must be made."""

    NARRATOR, CHARTS = FieldNarrator, FieldCharts
    scene: WildScene
    charts: FieldCharts

    def __init__(self, services: Services, session: Session) -> None:
        assert isinstance(session.game, CampaignGame)
        self.journey = session.game
        super().__init__(services, session, self.journey.region.id)
        self.place = say(f"region.{self.journey.region.id}.name")
        self.banner = Banner()
        self.compass = Compass(self.journey)
        self.left = False
        self.at_stake = 0
        self.overhead = Overhead(self.journey, self.scene)
        self.taken: list[Box] = []  # by what the view has painted on the land
        self._boss_health = Trail(0)
        self._intent: Line = ()
        self._catch_up()

    def _scene_of(self, services: Services, land: Land) -> WildScene:
        animator = WildAnimator(self.world)
        animator.secret = self._secret_in(land)
        return WildScene(services, animator, land)

    def _region_seen(self) -> Map:
        return known_map(self.journey, self.journey.region)

    def _secret_in(self, land: Land) -> set[Cell]:
        """The cells that pass for rock, but for the cracked walls that lead to them."""
        rows = enumerate(zip(land.region.grounds, self.world.map.grounds, strict=True))
        cells = {
            (x, y)
            for y, (seen, true) in rows
            if seen != true
            for x, glyph in enumerate(true)
            if glyph != seen[x]
        }
        return cells - {one.cell for one in self.world.creatures.values() if one.kind == SECRET}

    def _lay_secret_bare(self) -> None:
        scene, lands = self.scene, self.scene.services.lands
        land = lands.land_for(self._region_seen(), self.world.rules, self.journey.region.id)
        scene.land, scene.scenery = land, Scenery(scene.services, land)
        self.charts = FieldCharts(self.world, land, self.camera)
        scene.animator.secret = self._secret_in(land)

    def arrive(self, events: Sequence[object], before: "FieldPresenter | None") -> None:
        """Take over from the last stay, with the events that ended it."""
        journey = self.journey
        if before:
            self.narrator.entries, self.narrator.latest = (
                before.narrator.entries,
                before.narrator.latest,
            )
            self.camera.level, self.camera.zoom = before.camera.level, before.camera.zoom
            self.camera.jump_to(journey.hero.cell)
        if not journey.state.world.death:
            self.scene.arrived_at = self.animator.now
            if (before is None or before.place != self.place) and not opponent(self.world):
                self.banner.show(Headline(self.place, say(f"region.{journey.region.id}.blurb")))
            site = journey.region.site_at(journey.hero.cell)
            if site and any(isinstance(event, told.Arrived) for event in events):
                self.narrator.tell("log.arrive_at", name=site_name(site.id), place=self.place)
            else:
                self.narrator.tell("log.arrive", place=self.place)
            if before is None and journey.state.turn and not events:
                self._remind()
            elif events:
                self._tell_seal_carried_out()
        own = [event for event in events if isinstance(event, told.Event)]
        self.narrator.narrate(own, {})

    def _tell_seal_carried_out(self) -> None:
        """The log heard nothing of what was done below."""
        journey = self.journey
        for site in map(journey.region.site_at, around(journey.hero.cell)):
            if site and (seal := journey.tuning.seals.get(site.id)) and journey.has(seal):
                self.narrator.tell("log.seal", name=name_of(seal))

    def _remind(self) -> None:
        """A save does not keep the log, so it begins anew with how things stand."""
        self.narrator.tell("log.will_wake", name=site_name(self.journey.state.grace))
        if words := self.compass.words:
            self.narrator.tell("log.goal", goal="".join(span.words for span in words))

    def settle(self) -> None:
        if not self.left:
            super().settle()

    def show(self, events: Sequence[object]) -> None:
        self.left |= any(isinstance(event, told.Arrived) for event in events)
        if self.left:
            return
        if any(isinstance(event, told.WayOpened) and event.kind == SECRET for event in events):
            self._lay_secret_bare()
        super().show(events)
        self._catch_up()
        self.scene.boss_shown_until = 0
        if opponent(self.world):
            self.banner.fade_out()
        for event in events:
            self._proclaim(event)

    def aim_for(self, goal: str) -> None:
        self.compass.wanted = goal
        self._catch_up()
        self.charts.forget()

    def _catch_up(self) -> None:
        self.scene.held = self.journey.progress.wielded
        self.compass.refresh()
        self.overhead.guards = guards.posts(self.journey)
        self.charts.goal, self.charts.secret = self.compass.cell, self.scene.animator.secret
        foe = opponent(self.world)
        self.scene.foe = foe.id if foe else None
        if boss := self.journey.boss:
            self.scene.boss = boss.id
        self._intent = intent_of(self.world, boss) if boss else ()

    def _proclaim(self, event: object) -> None:
        match event:
            case told.BossWoke(_, kind) if has(f"boss.{kind}.title"):
                title = Headline(name_of(kind), say(f"boss.{kind}.title"), "bad", BETWEEN_FOES)
                self.banner.show(title, seconds=ENTRANCE_SECONDS)
                self.scene.boss_shown_until = self.animator.now + ENTRANCE_SECONDS
            case told.BossBeaten(kind) if has(f"boss.{kind}.falls"):
                felled = say("wilds.hud.felled", name=name_of(kind))
                self.banner.show(Headline(felled, say(f"boss.{kind}.falls")), FALL_SECONDS)
            case told.GraceFound(site):
                self.banner.show(Headline(say(f"site.{site}.name"), say("wilds.hud.grace")))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.banner.update(seconds)
        if boss := self._boss():
            self._boss_health.update(boss.hp / boss.max_hp, seconds)

    def _boss(self) -> ActorSprite | None:
        """The one being fought, even if it is too far off to have a puppet."""
        if self.scene.boss is None:
            return None
        actor_sprite, boss = (
            self.animator.actor_sprites.get(self.scene.boss),
            self.world.creatures.get(self.scene.boss),
        )
        if actor_sprite or boss is None:
            return actor_sprite
        return ActorSprite(
            boss.id,
            boss.kind,
            boss.cell,
            boss.hp,
            self.world.species(boss).hp,
            enraged=boss.enraged,
        )

    @property
    def shows_boss(self) -> bool:
        return self._boss() is not None

    def _herald_hides_someone(self, canvas: Canvas) -> bool:
        if self.banner.headline is None or self.shows_boss:
            return False
        band, world = self.banner.band(canvas), self.world
        cast = filter(None, map(world.creatures.get, self.animator.actor_sprites))
        figures = (one for one in cast if not (world.species(one).fixture or one.lurking))
        return any(band.holds(self.camera.box_of(one.cell).centre) for one in figures)

    def paint(self, canvas: Canvas) -> None:
        if not self.panels:  # in a replay, no view tells the camera what to keep clear of
            top = [hud.VITALS, self.charts.minimap_box(canvas)]
            self.scene.panels = top + [hud.boss_box(canvas)] * self.shows_boss
        if self.banner.headline and self.animator.now >= self.scene.boss_shown_until:
            self.banner.avoid(canvas, self.camera.box_of(self.world.hero.cell).inset(-8))
        self.overhead.paint(canvas, self.taken, self.panels)
        self.banner.paint(canvas, self._herald_hides_someone(canvas), self.panels)
        canvas.cut()
        hud.paint_vitals(canvas, self.journey, self.scene, self.health, self.at_stake)
        if boss := self._boss():
            hud.paint_boss(canvas, self.scene, boss, self._boss_health)
            hud.paint_intent(canvas, self._intent)
        self._paint_records(canvas)
