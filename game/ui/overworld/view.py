"""The overworld on screen: the scene, the panels over it, and the screens that events lead to."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from game.content.wording import Line, line
from game.engine.campaign.commands import Use
from game.engine.campaign.events import BossBeaten, Found
from game.engine.grid import steps_between
from game.engine.overworld.commands import Command
from game.engine.overworld.events import WorldReset
from game.engine.overworld.routes import Trip
from game.engine.overworld.state import Creature
from game.engine.session import Event
from game.ui.campaign.dialogue import DialogueView, SpoilsView
from game.ui.campaign.grace import GraceView
from game.ui.campaign.reward import RewardView
from game.ui.campaign.shop import ShopView
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.graphics.pixel_layer import NO_TINT, Tint
from game.ui.input.controls import key_label
from game.ui.overworld import lessons, previews, sites
from game.ui.overworld.hud import action_bar, goals, markers, messages, vitals
from game.ui.overworld.hud.minimap import minimap_box
from game.ui.overworld.input import OverworldInput
from game.ui.overworld.pointing import Pointed
from game.ui.overworld.presenter import FALL_SECONDS, OverworldPresenter
from game.ui.overworld.scene.board import Highlights
from game.ui.overworld.screens.death import DeathView
from game.ui.overworld.screens.trader import TraderView
from game.ui.play.lessons import LessonPicker
from game.ui.play.run import Run
from game.ui.services import Services
from game.ui.widgets.text import line_for_device
from game.ui.widgets.tooltip import Tip, tooltip

LESSON_SECONDS = 20
SPOILS_SECONDS = FALL_SECONDS + 2.4  # This leaves time to read that the boss has fallen.
TIP_ROOM = 380  # In a fight, a tooltip has this much room at the window's right edge.


class TurnFacts(NamedTuple):
    """What is worked out once for each turn, although it is drawn in every frame."""

    slots: list[action_bar.Slot]
    pouch: list[action_bar.Slot]
    marked: list[Creature]
    steps_to_runes: int
    warning: str
    lessons: list[str]


class OverworldView(OverworldInput):
    """The one view of the overworld. `paint` gives the order of all that lies over the scene."""

    scene_moves_for = inf

    def __init__(self, services: Services, run: Run) -> None:
        super().__init__(services, run)
        self.lessons = LessonPicker(
            services.journal, services.settings, run.session.mode, LESSON_SECONDS
        )
        self.control.on_arrival, self.control.on_events = self._arrive, self._follow
        self._spoils: Sequence[Event] = ()
        self._until_spoils = 0.0
        if compass := self.presenter.compass:
            compass.wanted = run.view_state.goal
            compass.refresh()
        before = run.watcher if isinstance(run.watcher, OverworldPresenter) else None
        self.presenter.spectating = False
        self.presenter.arrive(run.latest_events, before)
        run.watcher, run.latest_events = self.presenter, ()

    @property
    def facts(self) -> TurnFacts:
        return self.control.cache.get(self._work_out_facts, may_lag=True)

    def _work_out_facts(self) -> TurnFacts:
        control, game, hero = self.control, self.campaign, self.world.hero.cell
        steps = 0
        if lost := self.world.state.lost_runes:
            walk = control.compass.steps(hero, lost.cell) if control.compass else None
            steps = steps_between(hero, lost.cell) if walk is None else len(walk)
        return TurnFacts(
            action_bar.slots(control),
            action_bar.pouch(control),
            markers.worth_marking(control.known),
            steps,
            sites.warning_nearby(game) if game else "",
            lessons.lessons_due(self.services.content, control.known, game) if game else [],
        )

    # These let time pass, and open the screens that the game leads to.

    def on_show_view(self) -> None:
        super().on_show_view()
        self._has_left()

    def update(self, seconds: float) -> None:
        if self._has_left():
            return
        super().update(seconds)
        self.presenter.update(seconds)
        self.control.cache.begin_frame()
        self.lessons.update(seconds, self.facts.lessons if self.campaign else [])
        self._until_spoils -= seconds
        if self.world.state.death:
            self.window.show_view(DeathView(self, self.presenter))
        elif self._spoils and self._until_spoils <= 0 and self.window.current_view is self:
            spoils, self._spoils = self._spoils, ()
            self.window.show_view(SpoilsView(self, self.run, spoils))
        elif self._is_reward_due() and self.window.current_view is self:
            self.window.show_view(RewardView(self, self.run))

    def _is_reward_due(self) -> bool:
        is_offered = self.campaign is not None and bool(self.campaign.state.offers)
        return is_offered and not (self._spoils or self.scene.animator.busy)

    def _has_left(self) -> bool:
        """Give way to another view if the hero has gone elsewhere, by whichever screen."""
        if self.presenter.left and self.window.current_view is self:
            self.services.games.show_scene()
            self.services.games.save()
        return self.presenter.left

    def _arrive(self, trip: Trip) -> None:
        host = self.world.creatures.get(trip.creature or -1)
        if host is None or trip.then is not None:
            return
        if self.world.species(host).fixture:
            self.control.send(Use(host.id))
        elif self.world.species(host).merchant and self.campaign:
            self.window.show_view(ShopView(self, self.run, host))
        elif self.world.species(host).merchant:
            self.window.show_view(TraderView(self, self.presenter, self.control, host))

    def _follow(self, events: Sequence[Event]) -> None:
        if not self.campaign:
            return
        learnt = lessons.lessons_learnt(self.services.content, events)
        self.services.journal.note(f"lesson.{self.run.session.mode}.{name}" for name in learnt)
        for event in [] if self._has_left() or self.world.state.death else events:
            if isinstance(event, Found) and BossBeaten(event.kind) in events:
                self._spoils, self._until_spoils = events, SPOILS_SECONDS
            elif isinstance(event, Found):
                self.window.show_view(DialogueView(self, self.run, event))
            elif isinstance(event, WorldReset):
                self.window.show_view(GraceView(self, self.run))

    # These draw.

    def lay_out(self) -> None:
        if self.control.cache.catch_up():
            self._painted = False
        super().lay_out()

    def draw_scene(self, tint: Tint = NO_TINT) -> None:
        if self.window.current_view is self:
            self.scene.board.highlights = self._highlights()
        self.scene.draw(tint)

    def paint(self, canvas: Canvas) -> None:
        control, scene, facts, pointed = self.control, self.scene, self.facts, self.pointed()
        arrow = markers.paint_compass_arrow(canvas, scene, control.compass)
        markers.paint_rune_pointer(canvas, scene, facts.steps_to_runes)
        markers.paint_deadly_steps(canvas, scene, control.deadly_steps())
        self.presenter.paint(canvas, self._forecast(), arrow)
        canvas.cut()
        upper = self._paint_upper_panels(canvas)
        canvas.cut()
        order = None if self.looking else control.order_at_hand()
        lower, tip = action_bar.paint_actions(canvas, control, facts.slots, facts.pouch, order)
        keys = messages.paint_screen_keys(canvas, self.actions, lower, bool(self.campaign))
        scene.camera.panels = panels = [*self.presenter.panels(canvas), *upper, *lower, keys]
        banner = [self.presenter.banner.band(canvas)] if self.presenter.banner.headline else []
        self.markers = markers.paint_markers(canvas, scene, facts.marked, panels + banner)
        caption = messages.paint_caption(
            canvas, self._caption(pointed), min(one.y for one in lower)
        )
        hero = scene.camera.box_of(self.world.hero.cell)
        if tip:  # Above all, an action's tooltip leaves two cells clear each way from the hero.
            foe = self.world.creatures.get(scene.board.foe or -1)
            clear = [hero.inset(-2 * hero.w), *panels, *caption]
            tooltip(canvas, *tip, [*clear, scene.camera.box_of(foe.cell)] if foe else clear)
        elif pointed and pointed.tip:
            self._paint_cell_tip(canvas, pointed, pointed.tip, hero)
        vitals.paint_rack_tip(canvas, control)

    def _paint_upper_panels(self, canvas: Canvas) -> list[Box]:
        """Paint those that only a player sees, and make the presenter's own take clicks."""
        own = vitals.vitals_box(self.world)
        clickable = {"pack": own, "swap": vitals.weapon_box(self.world), "map": minimap_box(canvas)}
        for intent, box in (clickable | {"log": messages.log_box(canvas)}).items():
            canvas.spots.add(intent, box, self.actions[intent], focusable=False)
        boxes = goals.paint_goals(canvas, self.control, own, self.handle)
        if self.lessons.lesson:
            below = [own, *boxes][-1] if self.presenter.boss_bar.boss else None
            boxes.append(messages.paint_lesson(canvas, self.lessons, below))
        return boxes + vitals.paint_rack(canvas, self.control)

    def _paint_cell_tip(self, canvas: Canvas, pointed: Pointed, tip: Tip, hero: Box) -> None:
        """In a fight it keeps to the window's edge, so that it hides no announced cell."""
        camera, highlights = self.scene.camera, pointed.highlights
        cell = camera.box_of(pointed.cell)
        if self.scene.board.foe is not None and cell.right <= canvas.width - TIP_ROOM:
            top = Box(0, 0, canvas.width, vitals.rack_box(canvas, self.control).bottom)
            tooltip(
                canvas, tip, minimap_box(canvas)._replace(y=0, h=top.h), [hero.inset(-hero.w), top]
            )
            return
        with_words = Box(hero.x, hero.y - 40, hero.w, hero.h + 40).inset(-8)
        figures = [camera.box_of(figure.cell) for figure in self.scene.board.figures.values()]
        target = cell.inset(-cell.w if highlights.reach or highlights.covered[1:] else -8)
        tooltip(canvas, tip, target, [with_words, *camera.panels], figures)

    def _slot(self, intent: object) -> action_bar.Slot | None:
        slots = (*self.facts.slots, *self.facts.pouch)
        return next((slot for slot in slots if slot.intent == intent), None)

    def _forecast(self) -> previews.Forecast | None:
        """Forecast the cell or the action that is pointed at, or else what has been readied."""
        is_entrance = self.scene.board.now < self.presenter.entrance_ends
        if self.control.walk or self.scene.animator.busy or is_entrance:
            return None
        if pointed := self.pointed():
            return pointed.forecast
        slot = self._slot(self.spots.hovered) or self._slot(self.control.readied)
        command: Command | None = slot.command if slot else None
        return self.control.cache.get(previews.forecast_of, self.control.known, command)

    def _highlights(self) -> Highlights:
        if walk := self.control.walk:
            return Highlights(route=walk.ahead, outlined=walk.trip.creature)
        if pointed := self.pointed():
            return pointed.highlights
        if (forecast := self._forecast()) and forecast.covered:
            return Highlights(covered=forecast.covered)
        target = previews.target_of(self.world, self.facts.slots[0].command)
        return Highlights(target.cell if target and not self.scene.animator.busy else None)

    def _caption(self, pointed: Pointed | None) -> Line:
        if slot := self._slot(self.control.readied):
            keys = {"key": action_bar.key_of(slot), "back": key_label("back")}
            return line_for_device("wilds.readied", name=slot.tip.title, **keys)
        is_busy = self.looking or (pointed and self.scene.board.foe is not None)
        if self.facts.warning and not is_busy:
            return line("wilds.caution", words=self.facts.warning)
        if self.presenter.boss_bar.boss:  # A caption would hide a row of the arena.
            return ()
        if pointed and pointed.caption:
            return pointed.caption
        keys = {intent: key_label(intent) for intent in ("confirm", "options", "next", "back")}
        return line("caption.looking", **keys) if self.looking else ()
