"""The overworld on screen: the scene, and the panels over it."""

from collections.abc import Hashable, Sequence
from math import inf
from typing import NamedTuple

from game.content.wording import Line, line
from game.engine.overworld import collapse
from game.engine.overworld.commands import Act, Command, Move
from game.engine.overworld.state import Creature
from game.engine.records import Cell
from game.engine.session import Event
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.graphics.pixel_layer import NO_TINT, Tint
from game.ui.input.controls import key_label
from game.ui.overworld import collapse_facts, lessons, previews
from game.ui.overworld.aiming import CLASS_MOVE
from game.ui.overworld.hud import (
    action_bar,
    boss_bar,
    collapse_clock,
    fight_panels,
    goals,
    intent_column,
    markers,
    messages,
    vitals,
)
from game.ui.overworld.hud.minimap import minimap_box
from game.ui.overworld.hud.result_card import clear_place, paint_result_card
from game.ui.overworld.input import OverworldInput
from game.ui.overworld.next_screens import NextScreens
from game.ui.overworld.pointing import Pointed, result_for
from game.ui.overworld.presenter import OverworldPresenter
from game.ui.overworld.results import Result
from game.ui.overworld.scene.board import Highlights
from game.ui.overworld.tooltips.blows import risk_rows
from game.ui.overworld.tooltips.creatures import foe_tip
from game.ui.overworld.turn_facts import TurnFacts, facts_of
from game.ui.play.lessons import LessonPicker
from game.ui.play.run import Run
from game.ui.services import Services
from game.ui.widgets.text import line_for_device
from game.ui.widgets.tooltip import Tip, paint_tip, tip_size, tooltip

LESSON_SECONDS = 20
EMBERS_ROOM = 26
TIP_DELAY = 0.7  # Beside a result card, a creature's tooltip waits for this long.


class Foretold(NamedTuple):
    """The action that is pointed at, on a cell or in the bar."""

    command: Command | None = None
    result: Result | None = None
    cell: Cell | None = None  # The card's leader goes here.


class OverworldView(OverworldInput):
    """The one view of the overworld. `paint` gives the order of all that lies over the scene."""

    scene_moves_for = inf

    def __init__(self, services: Services, run: Run) -> None:
        super().__init__(services, run)
        self.lessons = LessonPicker(
            services.journal, services.settings, lessons.TOPIC, LESSON_SECONDS
        )
        self._rests_on: tuple[Hashable, float] = (None, 0)  # The pointer has been here since then.
        if compass := self.presenter.compass:
            compass.wanted = run.view_state.goal
            compass.refresh()
        before = run.watcher if isinstance(run.watcher, OverworldPresenter) else None
        self.presenter.spectating = False
        self.presenter.arrive(run.latest_events, before)
        is_new_land = before is not None and before.place != self.presenter.place
        shows_map = is_new_land and bool(self.campaign and self.campaign.region.landmarks)
        self._next_screens = NextScreens(self, self.presenter, self.control, shows_map)
        self.control.on_arrival, self.control.on_events = self._next_screens.arrive, self._follow
        run.watcher, run.latest_events = self.presenter, ()
        self._remarks = messages.Remarks(self.presenter.log)

    @property
    def facts(self) -> TurnFacts:
        return self.control.cache.get(facts_of, self.control, self.presenter.in_fight, may_lag=True)

    # These let time pass.

    def on_show_view(self) -> None:
        super().on_show_view()
        self._next_screens.has_left()

    def update(self, seconds: float) -> None:
        if self._next_screens.has_left():
            return
        super().update(seconds)
        self.presenter.update(seconds)
        self.has_room_for_awards = self.has_room_for_saved = not self.presenter.in_fight
        self.control.cache.begin_frame()
        self.lessons.update(seconds, self.facts.lessons if self.campaign else [])
        rests_on = self.pointed_cell(), self.run.recorder.length
        if rests_on != self._rests_on[0]:
            self._rests_on = rests_on, self.age - seconds
        self._next_screens.update(seconds)

    def _follow(self, events: Sequence[Event]) -> None:
        self._remarks.clear()
        if self.campaign:
            learnt = lessons.lessons_learnt(self.services.content, self.campaign, events)
            self.services.journal.note(f"lesson.{lessons.TOPIC}.{name}" for name in learnt)
        self._next_screens.follow(events)

    # These draw.

    def lay_out(self) -> None:
        if self.control.cache.catch_up():
            self._painted = False
        super().lay_out()

    def draw_scene(self, tint: Tint = NO_TINT) -> None:
        if self.window.current_view is self:
            self._mark_scene(self.pointed())
        self.scene.draw(tint)

    def _mark_scene(self, pointed: Pointed | None) -> Foretold:
        """Tell the scene what to show of the thing that is pointed at."""
        control, scene, foretold = self.control, self.scene, self._foretold(pointed)
        scene.preview = control.outlook.result(foretold.command) if foretold.result else None
        slot = self._slot(self.hovered)
        scene.aims = control.aims(slot.intent if slot and not slot.disabled else control.readied)
        creature = self.world.creature_at(pointed.cell) if pointed else None
        is_unaware = creature and control.known.is_foe(creature) and not creature.following
        scene.sight_of = creature.id if creature and is_unaware else None
        scene.board.highlights = self._highlights(pointed, foretold)
        return foretold

    def paint(self, canvas: Canvas) -> None:
        if self.scene.is_dark:
            return
        control, scene, facts, pointed = self.control, self.scene, self.facts, self.pointed()
        if self.reading:
            canvas.spots.hovered = self.reading
        foretold = self._mark_scene(pointed)
        arrow = markers.paint_compass_arrow(canvas, scene, control.compass)
        markers.paint_rune_pointer(canvas, scene, facts.steps_to_runes)
        markers.paint_deadly_steps(canvas, scene, control.outlook.deadly_steps())
        self.presenter.paint(canvas, control.outlook.forecast(foretold.command), arrow)
        canvas.cut()
        upper = self._paint_upper_panels(canvas)
        canvas.cut()
        middle, corner = self._paint_lower_panels(canvas, foretold)
        scene.panels = panels = [*self.presenter.panels(canvas), *upper, *middle, *corner]
        banner = [self.presenter.banner.band(canvas)] if self.presenter.banner.headline else []
        self.markers = markers.paint_markers(canvas, scene, facts.marked, panels + banner)
        taken = [*scene.taken(), *panels] if self.presenter.in_fight else []
        above = middle[-1].y
        if not self.presenter.in_fight:  # The log grows by a line when an entry is wrapped.
            above = min(above, self.presenter.log_box(canvas).y - messages.LOG_PITCH)
        caption = messages.paint_caption(canvas, self._caption(pointed), above, taken)
        canvas.cut()
        marked = [markers.room_of(*one) for one in self.markers]
        self._paint_explanations(canvas, pointed, foretold, [*panels, *caption, *marked])
        self.readable = [spot.id for spot in canvas.spots.all if self._is_readable(spot.id)]
        self.readable.sort(key=lambda name: self._slot(name) is None)

    def _paint_upper_panels(self, canvas: Canvas) -> list[Box]:
        """Paint those that only a player sees, and make the presenter's own take clicks."""
        shown, control = self.presenter, self.control
        if shown.in_fight:
            own = fight_panels.paint_screen_buttons(canvas, self.actions)
            others = [own]
        else:
            own, weapon = vitals.vitals_box(self.world), vitals.weapon_box(self.world)
            clickable = {"pack": own, "swap": weapon, "map": minimap_box(canvas)}
            for intent, box in (clickable | {"log": shown.log_box(canvas)}).items():
                canvas.spots.add(intent, box, self.actions[intent], focusable=False)
            others = vitals.paint_rack(canvas, control)
        if self.world.map.collapse:
            clock = shown.clock_box(canvas)
            canvas.spots.add(collapse_clock.SPOT, clock, self.actions["map"], focusable=False)
        if embers := shown.embers_box(canvas):
            canvas.spots.add(collapse_clock.EMBERS_SPOT, embers, focusable=False)
        boxes = goals.paint_goals(
            canvas, goals.goal_rows(control, shown.in_fight), own, self.handle
        )
        if self.lessons.lesson:
            below = [own, *boxes][-1] if shown.in_fight or shown.boss_bar.boss else None
            move = control.abilities.get(CLASS_MOVE)
            boxes.append(
                messages.paint_lesson(canvas, self.lessons, below, move.id if move else "")
            )
        return boxes + others

    def _paint_lower_panels(
        self, canvas: Canvas, foretold: Foretold
    ) -> tuple[list[Box], list[Box]]:
        """Return the boxes in the middle, from the lowest up, and those in the corners."""
        control, facts = self.control, self.facts
        middle, aside = [action_bar.paint_bar(canvas, self.world, facts.slots)], []
        if order := None if self.looking or control.readied else control.order_at_hand():
            # The window is wider than a fight, but hardly as tall, so the button stands aside.
            health = fight_panels.health_box(canvas).moved(0, -EMBERS_ROOM)
            if self.presenter.in_fight:
                aside.append(action_bar.paint_use_button(canvas, control, order, health))
            else:
                middle.append(action_bar.paint_use_button(canvas, control, order, middle[0]))
        if self.presenter.in_fight:
            lit = foretold.result.pieces if foretold.result else ()
            corner = fight_panels.paint_talismans(canvas, self.world, lit)
        else:
            corner = messages.paint_screen_keys(
                canvas, self.actions, middle[:1], bool(self.campaign)
            )
        is_crowded = canvas.width - len(facts.pouch) * action_bar.POCKET - 10 < middle[0].right
        above = min(corner.y, middle[0].y) if is_crowded else corner.y
        return middle, [corner, *aside, *action_bar.paint_pouch(canvas, facts.pouch, above)]

    def _paint_explanations(
        self, canvas: Canvas, pointed: Pointed | None, foretold: Foretold, panels: list[Box]
    ) -> None:
        """Paint the result card and any tooltip. In a fight, both keep off figures and areas."""
        camera, spot = self.scene.camera, canvas.spots.named(self.hovered)
        tip = pointed.tip if pointed else self._panel_tip(self.hovered)
        is_under_banner = self.presenter.banner.headline and not self.presenter.in_fight
        if foretold.result and foretold.cell and not is_under_banner:
            cell, clear = camera.box_of(foretold.cell), [*self._taken(), *panels]
            figures, labels = self.scene.figure_boxes(), self.presenter.labels.taken
            card = paint_result_card(canvas, foretold.result, cell, clear, figures, labels)
            panels = [*panels, card]
            is_creature = pointed and self.world.creature_at(pointed.cell)
            if is_creature and self.age < self._rests_on[1] + TIP_DELAY:
                return
        target = camera.box_of(pointed.cell) if pointed else spot.box if spot else None
        if tip is None or target is None:
            vitals.paint_rack_tip(canvas, self.control)
        elif self.presenter.in_fight:
            taken = (*self._taken(), *panels)
            paint_tip(canvas, tip, clear_place(canvas.whole, tip_size(tip), target, taken))
        elif pointed:
            self._paint_cell_tip(canvas, pointed, tip, panels)
        else:  # Above all, an action's tooltip leaves two cells clear each way from the hero.
            hero = camera.box_of(self.world.hero.cell)
            beside = next((box for box in panels if box.overlap(target)), target)
            tooltip(canvas, tip, beside, [hero.inset(-2 * hero.w), *panels])

    def _taken(self) -> list[Box]:
        """List what nothing may cover: figures, areas, aims, labels and the hero's steps."""
        camera = self.scene.camera
        hero = camera.box_of(self.world.hero.cell)
        aims, labels = map(camera.box_of, self.scene.aims), self.presenter.labels.taken
        return [hero.inset(-hero.w), *self.scene.taken(), *aims, *labels]

    def _paint_cell_tip(
        self, canvas: Canvas, pointed: Pointed, tip: Tip, panels: list[Box]
    ) -> None:
        camera, highlights = self.scene.camera, pointed.highlights
        cell, hero = camera.box_of(pointed.cell), camera.box_of(self.world.hero.cell)
        with_words = Box(hero.x, hero.y - 40, hero.w, hero.h + 40).inset(-8)
        cells = [*(figure.cell for figure in self.scene.board.figures.values()), *highlights.route]
        target = cell.inset(-cell.w if highlights.reach or highlights.covered[1:] else -8)
        tooltip(canvas, tip, target, [with_words, *panels], [*map(camera.box_of, cells)])

    # These work out what is pointed at, and what is said of it.

    def _slot(self, intent: object) -> action_bar.Slot | None:
        slots = (*self.facts.slots, *self.facts.pouch)
        return next((slot for slot in slots if slot.intent == intent), None)

    def _creature_of(self, spot: Hashable) -> Creature | None:
        """Find the creature that a row of intents, or the boss's bar, is about."""
        if spot == boss_bar.SPOT:
            return self.control.known.boss
        blows = (one for one in self.presenter.blows if intent_column.spot_of(one) == spot)
        return next((self.world.creatures.get(one.maker) for one in blows), None)

    def _is_readable(self, spot: Hashable) -> bool:
        is_talisman = isinstance(spot, tuple) and spot[0] == "talisman"
        is_clock = spot in (collapse_clock.SPOT, collapse_clock.EMBERS_SPOT)
        return bool(is_talisman or is_clock or self._slot(spot) or self._creature_of(spot))

    def _panel_tip(self, spot: Hashable) -> Tip | None:
        control = self.control
        if slot := self._slot(spot):
            return None if slot.lit and control.chosen else action_bar.tip_of(control, slot)
        if creature := self._creature_of(spot):
            return foe_tip(control.known, creature, [], [])
        match spot:
            case collapse_clock.SPOT | ("intent", _, collapse.COLLAPSE):
                return collapse_facts.clock_tip(self.world, self.presenter.fog_in)
            case collapse_clock.EMBERS_SPOT if self.campaign:
                return collapse_clock.embers_tip(self.campaign)
            case ("talisman", str(piece)):
                return fight_panels.piece_tip(self.world.rules.pieces[piece])
            case "use" if (order := control.order_at_hand()) and (plan := control.plan(order.trip)):
                rows = risk_rows(self.world, None, plan.death)
                return Tip(order.label, rows) if rows else None
        return None

    def _foretold(self, pointed: Pointed | None) -> Foretold:
        """Foretell the cell or the slot that is pointed at, or else what has been readied."""
        control, hero = self.control, self.world.hero.cell
        is_entrance = self.scene.board.now < self.presenter.entrance_ends
        if control.walk or self.scene.animator.busy or is_entrance:
            return Foretold()
        if pointed:
            is_step = isinstance(pointed.command, Move) and pointed.highlights.route
            cell = pointed.highlights.route[0] if is_step else pointed.cell
            return Foretold(pointed.command, pointed.result, cell)
        slot = self._slot(self.hovered) or self._slot(control.readied)
        if slot is None:
            return Foretold()
        command, target = slot.command, previews.target_of(self.world, slot.command)
        result = control.cache.get(result_for, control, command, slot.tip.title, slot.icon)
        if isinstance(command, Act):
            return Foretold(command, result, (command.x, command.y))
        return Foretold(command, result, target.face(hero) if target else hero)

    def _highlights(self, pointed: Pointed | None, foretold: Foretold) -> Highlights:
        if walk := self.control.walk:
            return Highlights(route=walk.ahead, outlined=walk.trip.creature)
        if pointed:
            return pointed.highlights
        if creature := self._creature_of(self.hovered):
            return Highlights(creature.cell, outlined=creature.id)
        if (forecast := self.control.outlook.forecast(foretold.command)) and forecast.covered:
            return Highlights(covered=forecast.covered)
        target = previews.target_of(self.world, self.facts.slots[0].command)
        is_shown = not (self.scene.animator.busy or self.control.chosen)
        return Highlights(target.face(self.world.hero.cell) if target and is_shown else None)

    def _caption(self, pointed: Pointed | None) -> Line:
        keys = {intent: key_label(intent) for intent in ("confirm", "options", "next", "back")}
        if self.presenter.in_fight and (remark := self._remarks.current(self.age)):
            return remark
        if self.reading:
            return line("caption.reading", **keys)
        if slot := self._slot(self.control.readied):
            keys |= {"key": action_bar.key_of(slot), "name": slot.tip.title}
            if self.control.chosen:
                return line("wilds.aiming_by_keys" if self.looking else "wilds.aiming", **keys)
            return line_for_device("wilds.readied", **keys)
        is_busy = self.looking or (pointed and self.scene.board.foe is not None)
        if self.facts.warning and not is_busy:
            return line("wilds.caution", words=self.facts.warning)
        if self.presenter.boss_bar.boss:  # A caption would hide a row of the arena.
            return ()
        if pointed and pointed.caption:
            return pointed.caption
        return line("caption.looking", **keys) if self.looking else ()
