"""The Journey's overworld: Classic's view, with its people, places, supplies and lessons."""

from collections.abc import Callable, Sequence
from functools import partial

from game.content.wording import Line, line
from game.engine.campaign.events import BossBeaten, Found
from game.engine.grid import nearest
from game.engine.overworld.events import WorldReset
from game.engine.overworld.routes import Trip, route
from game.engine.overworld.state import Creature
from game.engine.records import Cell
from game.engine.session import Event
from game.ui.campaign.character import CharacterView
from game.ui.campaign.dialogue import DialogueView, SpoilsView
from game.ui.campaign.grace import GraceView
from game.ui.campaign.reward import RewardView
from game.ui.campaign.shop import ShopView
from game.ui.campaign.world_map import WorldMapView
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, Point
from game.ui.graphics.hotspots import Action
from game.ui.input.controls import key_label
from game.ui.overworld.action_bar import Slot, bar_box, deed_box
from game.ui.overworld.aim import Aim, paint_tip
from game.ui.overworld.field import (
    action_bar,
    aim,
    guidance,
    hud,
    lessons,
    markers,
    orders,
    weapon_rack,
)
from game.ui.overworld.field.death import FieldDeathView
from game.ui.overworld.field.play import FieldPlay
from game.ui.overworld.field.presenter import FALL_SECONDS, FieldPresenter
from game.ui.overworld.field.survey import Survey, survey_of
from game.ui.overworld.scene.scene import Marks
from game.ui.overworld.scene.wild_scene import WildScene
from game.ui.overworld.view import WorldView
from game.ui.play.lessons import LessonPicker
from game.ui.play.run import Run
from game.ui.screen import Screen
from game.ui.services import Services
from game.ui.widgets.text import line_for_device
from game.ui.widgets.tooltip import Tip, tooltip

LESSON_SECONDS = 20
SPOILS_SECONDS = FALL_SECONDS + 2.4  # time to read that the boss is felled
TIP_ROOM = 380  # at the window's right edge


class FieldView(WorldView):
    context = "journey"
    DEATH = FieldDeathView
    CLEAR_FROM = 262
    PACK = "hero"
    play: FieldPlay
    scene: WildScene

    def __init__(self, services: Services, run: Run) -> None:
        self._before = run.watcher if isinstance(run.watcher, FieldPresenter) else None
        self._markers: list[tuple[Creature, Box]] = []
        self._spoils: Sequence[Event] = ()
        self._until_spoils = 0.0
        self.coach = LessonPicker(services.journal, services.settings, "journey", LESSON_SECONDS)
        super().__init__(services, run)

    def _take_up(self, run: Run) -> FieldPlay:
        presenter = FieldPresenter(self.services, run.session)
        return FieldPlay(self.services, run, presenter, self._arrive, self._follow)

    def _greet(self) -> None:
        run = self.play.run
        self.play.presenter.arrive(run.latest_events, self._before)
        self._before, run.latest_events = None, ()

    def _key_actions(self) -> dict[str, Action]:
        def opening(view: Callable[[Screen, Run], Screen]) -> Action:
            return lambda: self.window.show_view(view(self, self.play.run))

        keys = super()._key_actions() | {
            "pack": opening(CharacterView),
            "map": opening(WorldMapView),
            "go_goal": self._go_to_goal,
            "go_grace": self._go_to_grace,
            "other_goal": self.play.switch_goal,
        }
        walks = ("go_goal", "go_grace", "go_merchant", "go_runes")
        return keys | {intent: partial(self._in_peace, keys[intent]) for intent in walks}

    def _in_peace(self, walk: Action) -> None:
        if self.play.fighting:
            self.play.narrator.tell("travel.fighting")
        else:
            walk()

    # Time and drawing

    def on_show_view(self) -> None:
        super().on_show_view()
        self._move_on()

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self.play.presenter.banner.fade_out()

    def _move_on(self) -> bool:
        """Give way to another view if the hero has gone elsewhere, by whichever screen."""
        if self.play.presenter.left and self.window.current_view is self:
            self.services.games.show_scene()
            self.services.games.save()
        return self.play.presenter.left

    def update(self, seconds: float) -> None:
        if not self._move_on():
            super().update(seconds)
            self.coach.update(seconds, self._survey().lessons)
            self._until_spoils -= seconds
            if self._spoils and self._until_spoils <= 0 and self.window.current_view is self:
                spoils, self._spoils = self._spoils, ()
                self.window.show_view(SpoilsView(self, self.play.run, spoils))
            elif self.play.journey.state.offers and not (self._spoils or self.scene.animator.busy):
                self.window.show_view(RewardView(self, self.play.run))

    def _survey(self) -> Survey:
        return self.turn_cache.recall(self._look_round)

    def _look_round(self) -> Survey:
        return survey_of(self.play, self._slots())

    def _steps_to_runes(self, cell: Cell) -> int:
        return self._survey().to_runes

    def _forecast(self) -> aim.Forecast | None:
        """Of what is pointed at: a cell, or an action. Failing both, of what has been readied."""
        animator = self.scene.animator
        if (
            self.play.travel
            or animator.busy
            or animator.now < self.play.presenter.scene.boss_shown_until
        ):
            return None
        if isinstance(pointed := self.aim(), aim.FieldAim):
            return pointed.forecast
        forecast = self._survey().forecast
        return forecast(self.spots.hovered) or forecast(self.play.readied)

    def _marks(self) -> Marks:
        if self.play.travel or self.aim():
            return super()._marks()
        forecast, attack = self._forecast(), self._slots()[0].command
        if forecast and forecast.covered:
            return Marks(covered=forecast.covered)
        target = orders.target_of(self.world, attack)
        return Marks(target.cell if target and not self.scene.animator.busy else None)

    def paint(self, canvas: Canvas) -> None:
        forecast, presenter = self._forecast(), self.play.presenter
        presenter.at_stake, presenter.overhead.foreseen = forecast.harm.most if forecast else 0, ""
        arrow = presenter.compass.paint(canvas, self.scene)
        presenter.taken = [arrow] if arrow else []
        if forecast:
            fighting = self._survey().fighting
            presenter.taken += guidance.paint_forecast(canvas, presenter, forecast, fighting)
        super().paint(canvas)
        if self.spots.hovered in action_bar.SUPPLIES:
            action_bar.paint_pouch_tip(canvas, self._survey().pouch, self._kept_clear(canvas))
        weapon_rack.paint_rack_tip(
            canvas, self.play, self._rack_box(canvas), self._panels(canvas)["map"]
        )

    def _panels(self, canvas: Canvas) -> dict[str, Box]:
        return super()._panels(canvas) | {"pack": hud.VITALS, "swap": hud.WEAPON}

    def _rack_box(self, canvas: Canvas) -> Box:
        return weapon_rack.rack_box(
            self.play.presenter.charts.minimap_box(canvas), len(self.play.arms)
        )

    def _paint_guidance(self, canvas: Canvas) -> None:
        presenter, survey, racked = self.play.presenter, self._survey(), self._rack_box(canvas)
        action_bar.paint_pouch(canvas, survey.pouch)
        weapon_rack.paint_rack(canvas, self.play, racked)
        panels = [*self._panels(canvas).values(), racked, self._ways_out]
        panels += [bar_box(canvas), self._bar_box(canvas)]
        goals = guidance.paint_goals(canvas, presenter, self.handle)
        panels += goals
        panels += [hud.boss_box(canvas)] * presenter.shows_boss
        panels += [deed_box(canvas)] if self.play.deed_at_hand() and not self.looking else []
        if self.coach.lesson:
            words = self.coach.words(**{intent: key_label(intent) for intent in lessons.KEYS})
            below = [hud.VITALS, *goals][-1] if presenter.shows_boss else None
            panels.append(guidance.paint_lesson(canvas, words, below))
        presenter.panels = self.scene.panels = panels = [panel for panel in panels if panel.h]
        shunned = panels + [presenter.banner.band(canvas)] * bool(presenter.banner.headline)
        self._markers = list(markers.markers(self.scene, survey.marked, canvas.whole, shunned))
        for one, box in self._markers:
            markers.paint_marker(canvas, self.scene, one, box)

    def _paint_tip(self, canvas: Canvas, aim: Aim, tip: Tip) -> None:
        """In a fight it keeps to the window's edge, so that it hides no announced cell."""
        target, panels = self.scene.camera.box_of(aim.cell), self.play.presenter.panels
        if not self._survey().fighting or target.right > canvas.width - TIP_ROOM:
            paint_tip(canvas, self.scene, aim, tip, panels)
            return
        own = self.scene.camera.box_of(self.world.hero.cell)
        steps, top = own.inset(-own.w), Box(0, 0, canvas.width, self._rack_box(canvas).bottom)
        tooltip(canvas, tip, self._panels(canvas)["map"]._replace(y=0, h=top.h), [steps, top])

    def _kept_clear(self, canvas: Canvas) -> list[Box]:
        foe = self.world.creatures.get(self.scene.foe or 0)
        return super()._kept_clear(canvas) + ([self.scene.camera.box_of(foe.cell)] if foe else [])

    def _bar_box(self, canvas: Canvas) -> Box:
        pockets = len(self._survey().pouch)
        return action_bar.pouch_box(canvas, pockets) if pockets else super()._bar_box(canvas)

    def _caption(self, aim: Aim | None) -> Line:
        if readied := self.play.readied:
            slot = next(s for s in (*self._slots(), *self._survey().pouch) if s.intent == readied)
            return line_for_device(
                "wilds.readied", name=slot.tip.title, key=key_label(readied), back=key_label("back")
            )
        survey = self._survey()
        if (caution := survey.caution) and not (self.looking or (survey.fighting and aim)):
            return line("wilds.caution", words=caution)
        return () if self.play.presenter.shows_boss else super()._caption(aim)  # it hides a row

    def _aim_at(self, cell: Cell) -> Aim:
        return aim.aim_at(self.play, cell, by_keys=bool(self.looking))

    def _cell_under(self, point: Point) -> Cell:
        marked = (one.cell for one, box in self._markers if box.holds(point))
        return next(marked, None) or aim.cell_under(self.play, point)

    def _fill_slots(self) -> list[Slot]:
        return action_bar.slots(self.play)

    # Input

    def back(self) -> None:
        if self.play.readied:
            self.play.readied = None
        else:
            super().back()

    def _creatures_in_view(self) -> list[Creature]:
        unmarked = (None, "cracked_wall", "coffer_open")
        seen = [one for one in super()._creatures_in_view() if orders.seeming(one) not in unmarked]
        seen = [one for one in seen if one.cell not in self.scene.animator.secret]
        return sorted(seen, key=lambda one: not orders.is_foe(self.world, one))

    def _go_to_goal(self) -> None:
        self.looking = None
        self.play.go_to_goal()

    def _go_to_grace(self) -> None:
        """One in view, found or not, before the nearest that has been found."""
        world, (columns, rows) = self.world, self.scene.camera.cells()
        sites, hero = self.play.journey.region.sites, world.hero.cell
        in_view = [(x, y) for x, y in world.graces if x in columns and y in rows]
        open_to_hero = [cell for cell in in_view if route(world, Trip(cell)) is not None]
        found = [sites[one].cell for one in self.play.journey.graces if one in sites]
        self._go_to(nearest(hero, open_to_hero or found))

    def _arrive(self, trip: Trip) -> None:
        host = self.world.creatures.get(trip.creature or -1)
        if host and trip.then is None and self.world.species(host).merchant:
            self.window.show_view(ShopView(self, self.play.run, host))
        elif host and trip.then is None and self.world.species(host).fixture:
            self.play.use(host.id)

    def _follow(self, events: Sequence[Event]) -> None:
        """Open the screen, if any, that the player's command has led to."""
        self.services.journal.note(
            f"lesson.journey.{name}" for name in lessons.lessons_shown_by(events)
        )
        if self._move_on() or self.world.state.death:
            return
        for event in events:
            if isinstance(event, Found) and BossBeaten(event.kind) in events:
                self._spoils, self._until_spoils = events, SPOILS_SECONDS
            elif isinstance(event, Found):
                self.window.show_view(DialogueView(self, self.play.run, event))
            elif isinstance(event, WorldReset):
                self.window.show_view(GraceView(self, self.play.run))
