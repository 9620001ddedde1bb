"""Shows an overworld game and takes no input. The view and the replay viewer both use it."""

from collections import deque
from collections.abc import Sequence
from functools import cache, lru_cache, partial
from itertools import islice

from game.content.wording import Line, name_of, say, say_or
from game.engine.campaign import events as campaign_events
from game.engine.campaign.arenas import turns_until_choking
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.sites import Camp
from game.engine.grid import around
from game.engine.overworld.commands import Wait
from game.engine.overworld.events import Attacked, witnessed
from game.engine.overworld.game import Overworld
from game.engine.overworld.legal_commands import usable_weapons
from game.engine.overworld.preview import preview
from game.engine.overworld.state import HERO_ID
from game.engine.overworld.threats import damage_to_hero_in, opponent
from game.engine.overworld.turn import Turn
from game.engine.session import Session
from game.ui.campaign.overlay import region_name, site_name
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import warm_up
from game.ui.graphics.geometry import Box
from game.ui.graphics.pixel_layer import Tint
from game.ui.overworld import carriers, site_news, sites
from game.ui.overworld.collapse_facts import clock_of
from game.ui.overworld.coming_blows import ComingBlow, coming_blows
from game.ui.overworld.compass import Compass
from game.ui.overworld.hud import (
    action_bar,
    collapse_clock,
    fight_panels,
    intent_column,
    labels,
    messages,
)
from game.ui.overworld.hud.boss_bar import BossBar
from game.ui.overworld.hud.minimap import Minimap, minimap_box
from game.ui.overworld.hud.vitals import paint_vitals, vitals_box
from game.ui.overworld.knowledge import Knowledge
from game.ui.overworld.log import Log
from game.ui.overworld.previews import Forecast
from game.ui.overworld.scene.scene import Scene
from game.ui.services import Services
from game.ui.widgets.banner import Banner, Headline
from game.ui.widgets.campaign_wording import collects_seals, own
from game.ui.widgets.frames import Trail
from game.ui.widgets.text import BODY

GOOD_NEWS = campaign_events.GraceFound | campaign_events.CampCleared | campaign_events.Received
LETTERS_A_FRAME = 3
# A turn's first frame plays it and its second works out the odds, so these two wait some frames.
LOG_WAITS, MINIMAP_WAITS = 2, 3
ENTRANCE_SECONDS = 2.4  # A boss's name stays on screen for this long.
FALL_SECONDS = 1.6  # A boss's fall is announced this long after the last blow.
STILL_FIGHTING = 10  # A fight that has begun goes on while a hunter is within this many steps.
EMBERS_END = 370, 113  # In the vitals they take the place of the seals.
BETWEEN_FOES = 0.47  # At this share of the window's height, a banner is between hero and boss.


class OverworldPresenter:
    """It serves one stay on one map. Once the hero has `left`, a new one must be made."""

    def __init__(self, services: Services, session: Session) -> None:
        assert isinstance(session.part, Overworld)
        self.campaign = game = session.game if isinstance(session.game, CampaignGame) else None
        self.known = Knowledge(services.content, session.part.world, game)
        self.scene = Scene(services, self.known, game.region.biome if game else "")
        self.world, self.board, self.camera = self.known.world, self.scene.board, self.scene.camera
        self.place = region_name(game.region.id) if game else session.opening.place
        self.compass = Compass(self.known, game) if game else None
        self.log, self.banner = Log(self.known), Banner()
        self.minimap = Minimap(self.scene, self.compass)
        self.labels, self.boss_bar = labels.Labels(self.scene), BossBar(self.board)
        self.health = Trail(self.board.hero.hp / self.board.hero.max_hp)
        self.spectating = True  # With no player to choose, the hero holds what it last swung.
        self.left = False
        self._is_fighting = False
        self._blows_after = lru_cache(maxsize=3)(partial(coming_blows, self.world))
        self._waiting = cache(partial(preview, self.world, Wait()))
        self.entrance_ends = 0.0  # A boss's name is shown until this time.
        self._frames_since_turn = MINIMAP_WAITS
        self._warm_up = warm_up((labels.NUMBER, labels.MINOR, BODY), services.window.layout_scale)
        self._catch_up()

    @property
    def in_fight(self) -> bool:
        """Whether the large panels have given way to those of a fight, as they do in a campaign."""
        return self._is_fighting and self.campaign is not None and not self.spectating

    @property
    def blows(self) -> list[ComingBlow]:
        return self._blows_after(self.scene.preview or self._if_waiting())

    def _if_waiting(self) -> Turn | None:
        """One blow may kill the maker of the next, so at rest the panels foretell a wait.

        They do not for a hero with a piece that waiting sets off, whom other actions serve worse.
        """
        is_due = self._blows_after(None) and not (self.world.has_misses or self.world.state.death)
        if not is_due or self.scene.animator.busy:
            return None
        triggers = (trigger for piece in self.world.worn() for trigger in piece.triggers)
        return None if any(trigger.on == "wait" for trigger in triggers) else self._waiting()

    def arrive(self, events: Sequence[object], before: "OverworldPresenter | None") -> None:
        """Take over from the last stay, with the events that ended it, and greet the player."""
        if before:
            self.log.entries, self.log.latest = before.log.entries, before.log.latest
            self.camera.level, self.camera.zoom = before.camera.level, before.camera.zoom
            self.camera.jump_to(self.board.hero.cell)
        if self.campaign and not self.world.state.death:
            self._arrive_in_region(self.campaign, events, before)
        elif not (self.campaign or before):
            self.log.tell(
                "log.welcome_back" if self.world.state.turn else "log.welcome", place=self.place
            )
            if self.scene.settings.hints and not self.world.state.turn:
                self.log.tell("log.welcome_click")
                self.log.tell("log.welcome_help")
        self.log.narrate([event for event in events if isinstance(event, campaign_events.Event)])

    def _arrive_in_region(
        self, game: CampaignGame, events: Sequence[object], before: "OverworldPresenter | None"
    ) -> None:
        self.scene.arrived_at, tell = self.board.now, self.log.tell
        if (before is None or before.place != self.place) and not opponent(self.world):
            blurb = say_or(own(game, f"region.{game.region.id}.blurb"))
            self.banner.show(Headline(self.place, blurb))
        site = game.region.site_at(game.hero.cell)
        if site and any(isinstance(event, campaign_events.Arrived) for event in events):
            tell("log.arrive_at", name=site_name(site.id), place=self.place)
        else:
            tell("log.arrive", place=self.place)
        if events:  # The log has heard nothing of what was done in a catacomb.
            for door in filter(None, map(game.region.site_at, around(game.hero.cell))):
                if game.has(seal := game.tuning.seals.get(door.id, "")) and collects_seals(game):
                    tell("log.seal", name=name_of(seal))
        elif before is None and game.state.turn:
            # A save keeps no log, so this says how things stand.
            tell("log.will_wake", name=site_name(game.state.grace))
            goal: Line = self.compass.words if self.compass else ()
            if goal:
                tell("log.goal", goal="".join(span.words for span in goal))

    def settle(self) -> None:
        if not self.left:
            self.scene.animator.settle()
            in_view = self.world.creatures_in(*self.camera.cells())
            self.log.begin_turn(in_view + self.world.creatures_around(self.world.hero.cell))

    def show(self, events: Sequence[object]) -> None:
        events = witnessed(self.board.figures, events)
        self.left |= any(isinstance(event, campaign_events.Arrived) for event in events)
        if self.left:
            return
        self.entrance_ends = 0
        if opponent(self.world):
            self.banner.fade_out()
        self._name_new_place()
        for event in events:
            self._react_to(event)
        self.log.narrate(events)
        self.scene.animator.show(events)
        self._catch_up()
        self._frames_since_turn = MINIMAP_WAITS if self.spectating else 0

    def _name_new_place(self) -> None:
        game, compass = self.campaign, self.compass
        is_alive = not self.world.state.death
        if game and compass and is_alive and (landmark := compass.landmarks.newly_reached()):
            self.log.tell("log.come_upon", name=site_name(landmark.id))
            if not game.is_hunted:  # The name would hide the fight.
                self.banner.show(site_news.headline_at(game, landmark))

    def _react_to(self, event: object) -> None:
        if isinstance(event, GOOD_NEWS) and opponent(self.world):
            return  # Its banner would hide the fight, and the log has it.
        match event:
            case _ if headline := site_news.headline_of(event):
                self.banner.show(headline, seconds=ENTRANCE_SECONDS)
            case Attacked(actor, _, weapon) if actor == HERO_ID and self.spectating:
                self.board.held = weapon
            case campaign_events.WayOpened():
                self.known.update_secrets()
                self.scene.update_land()
            case campaign_events.BossWoke(_, kind):
                words = say_or(own(self.campaign, f"boss.{kind}.title"))
                title = Headline(name_of(kind), words, "bad", BETWEEN_FOES)
                self.banner.show(title, seconds=ENTRANCE_SECONDS)
                self.entrance_ends = self.board.now + ENTRANCE_SECONDS
            case campaign_events.BossBeaten(kind):
                felled = say("wilds.hud.felled", name=name_of(kind))
                words = say_or(own(self.campaign, f"boss.{kind}.falls"))
                self.banner.show(Headline(felled, words), FALL_SECONDS)
            case campaign_events.CampCleared(site, saved) if self._has_reward(site):
                key = "wilds.hud.camp_won" if saved else "wilds.hud.camp_lost"
                colour = "gold" if saved else "bad"
                self.banner.show(Headline(say(f"{key}.title"), say(f"{key}.remark"), colour))
            case campaign_events.Received(site) if self._has_reward(site):
                remark = say("news.camp_gift", gifts=site_news.gifts_in(event))
                self.banner.show(Headline(say("wilds.hud.camp_won.title"), remark))
            case campaign_events.GraceFound(site):
                self.banner.show(Headline(site_name(site, "grace"), say("wilds.hud.grace")))

    def _has_reward(self, site: str) -> bool:
        camp = self.campaign.region.sites.get(site) if self.campaign else None
        return isinstance(camp, Camp) and camp.reward

    @property
    def fog_in(self) -> int | None:
        return turns_until_choking(self.campaign) if self.campaign else None

    def _catch_up(self) -> None:
        board, foe, boss = self.board, opponent(self.world), self.known.boss
        board.foe, board.boss = foe.id if foe else None, boss.id if boss else board.boss
        if self.campaign and self.compass:
            board.held, self.labels.guards = (
                self.campaign.progress.wielded,
                sites.guard_posts(self.campaign),
            )
            self.labels.loads = carriers.loads(self.campaign)
            self.compass.refresh()
        elif board.held not in usable_weapons(self.world):
            board.held = usable_weapons(self.world)[0]
        is_hunted = bool(self.world.foes_near(self.world.hero.cell, STILL_FIGHTING))
        if foe and not (self._is_fighting or boss):
            self.banner.fade_out()
        self._is_fighting = foe is not None or (self._is_fighting and is_hunted)
        self.scene.preview = None
        self.scene.mist.fog_in = self.fog_in
        self._blows_after.cache_clear()
        self._waiting.cache_clear()
        self.boss_bar.refresh()
        self.minimap.refresh()

    def update(self, seconds: float) -> None:
        self.banner.update(seconds)
        self.boss_bar.update(seconds, is_wide=self.in_fight)
        seconds *= self.scene.settings.animation_speed / 100
        self.scene.update(seconds)
        self.health.update(self.board.hero.hp / self.board.hero.max_hp, seconds)
        if not self.scene.animator.busy:
            deque(islice(self._warm_up, LETTERS_A_FRAME))

    def draw_scene(self, tint: Tint) -> None:
        self.scene.draw(tint)

    def panels(self, canvas: Canvas) -> list[Box]:
        """List the panels that a spectator sees too."""
        boxes = [self.boss_bar.box(canvas)] if self.boss_bar.boss else []
        boxes += [self.clock_box(canvas)] if self.world.map.collapse else []
        if blows := self._blows_after(None):  # No preview may move the camera.
            boxes.append(intent_column.column_box(canvas, blows, self._column_top(canvas)))
        if self.in_fight:
            embers = filter(None, [self.embers_box(canvas)])
            return [fight_panels.health_box(canvas), *embers, *boxes]
        return [vitals_box(self.world), minimap_box(canvas), self.log_box(canvas), *boxes]

    def log_box(self, canvas: Canvas) -> Box:
        return messages.log_box(canvas, action_bar.bar_width(self.world))

    def clock_box(self, canvas: Canvas) -> Box:
        """It lies under the minimap, or in a fight over the intents."""
        minimap, width = minimap_box(canvas), intent_column.WIDTH
        if self.in_fight:
            return Box(minimap.right - width, minimap.y, width, collapse_clock.HEIGHT)
        return minimap._replace(y=minimap.bottom + 4, h=collapse_clock.HEIGHT)

    def _column_top(self, canvas: Canvas) -> float:
        if self.world.map.collapse:
            return self.clock_box(canvas).bottom + (4 if self.in_fight else 44)
        return 12 if self.in_fight else minimap_box(canvas).bottom + 44

    def paint(
        self, canvas: Canvas, forecast: Forecast | None = None, taken: Sequence[Box] = ()
    ) -> None:
        """The view passes the forecast of what is pointed at, and what it has put on the land."""
        if self.spectating:
            self.camera.panels = self.panels(canvas)
        if self.banner.headline and self.board.now >= self.entrance_ends:
            self.banner.avoid(canvas, self.camera.box_of(self.world.hero.cell).inset(-8))
        self.labels.paint(canvas, forecast if self.world.has_misses else None, taken)
        self.banner.paint(canvas, self._banner_hides_someone(canvas), self.camera.panels)
        canvas.cut()
        self.boss_bar.paint(canvas)
        intent_column.paint_column(canvas, self.blows, self._column_top(canvas))
        if clock := clock_of(self.world, self.fog_in):
            collapse_clock.paint_clock(canvas, self.clock_box(canvas), clock)
        frames, self._frames_since_turn = self._frames_since_turn, self._frames_since_turn + 1
        loss = self._coming_loss(forecast)
        if self.in_fight:
            fight_panels.paint_health(canvas, self.world, self.board.hero, self.health, loss)
            self._paint_embers(canvas)
            return
        paint_vitals(canvas, self.board, self.health, loss)
        self._paint_embers(canvas)
        canvas.paint_or_repeat(frames < MINIMAP_WAITS, self.minimap.paint_minimap, self.place)
        canvas.paint_or_repeat(frames < LOG_WAITS, self._paint_log, self.log)

    def embers_box(self, canvas: Canvas) -> Box | None:
        """They lie by the hero's health, wherever that is."""
        if self.campaign is None or self.campaign.tuning.embers is None:
            return None
        health = fight_panels.health_box(canvas)
        if self.in_fight:
            return collapse_clock.embers_box(self.campaign, (health.right - 12, health.y - 14))
        return collapse_clock.embers_box(self.campaign, EMBERS_END)

    def _paint_embers(self, canvas: Canvas) -> None:
        if self.campaign and (box := self.embers_box(canvas)):
            collapse_clock.paint_embers(canvas, self.campaign, box, is_backed=self.in_fight)

    def _paint_log(self, canvas: Canvas, log: Log) -> None:
        messages.paint_log(canvas, log, self.log_box(canvas))

    def _coming_loss(self, forecast: Forecast | None) -> int:
        """With nothing pointed at, it is what the hero would lose by staying put."""
        if forecast:
            return forecast.harm.most
        if self.scene.animator.busy:
            return 0
        if waiting := self._if_waiting():
            return damage_to_hero_in(waiting)
        return sum(one.damage for one in self.blows if one.hits_hero and one.left == 1)

    def _banner_hides_someone(self, canvas: Canvas) -> bool:
        if self.banner.headline is None or self.boss_bar.boss:
            return False
        band, figures = self.banner.band(canvas), self.board.figures.values()
        actors = (one for one in figures if one.species and not (one.is_fixture or one.lurking))
        return any(band.holds(self.camera.box_of(one.cell).centre) for one in actors)
