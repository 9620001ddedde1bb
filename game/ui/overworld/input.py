"""Turns clicks and keys in the overworld into orders, and opens the screens that they ask for."""

from collections.abc import Callable, Hashable
from functools import partial
from math import dist
from typing import NamedTuple

from pyglet.window import mouse

from game.engine.grid import (
    DIRECTIONS,
    OFFSETS,
    Direction,
    nearest,
    shifted,
    sign_toward,
    steps_between,
)
from game.engine.overworld.commands import Move
from game.engine.overworld.routes import Trip, route
from game.engine.overworld.state import Creature
from game.engine.records import Cell
from game.ui.campaign.character import CharacterView
from game.ui.campaign.land_map.view import map_for
from game.ui.graphics.geometry import Box, Point
from game.ui.graphics.hotspots import Action
from game.ui.input.controls import intents_of, key_label
from game.ui.menus.codex import CodexView
from game.ui.menus.help import help_for
from game.ui.menus.pause import PauseView
from game.ui.overworld import aiming, orders, pointing
from game.ui.overworld.carriers import where_runes_are
from game.ui.overworld.hero_control import HeroControl
from game.ui.overworld.knowledge import bearing
from game.ui.overworld.presenter import OverworldPresenter
from game.ui.overworld.scene.board import Highlights
from game.ui.overworld.screens.context_menu import ContextMenuView
from game.ui.overworld.screens.full_map import FullMapView
from game.ui.overworld.screens.log_history import LogView
from game.ui.overworld.screens.pack import PackView
from game.ui.play.run import Run
from game.ui.screen import Screen
from game.ui.services import Services

CHORD_SECONDS = 0.05  # A first direction waits this long for a second.
FIRST_REPEAT, REPEAT = 0.28, 0.12
STILL = 6  # A pointer that has moved no more layout units than this has not been moved on purpose.


class Click(NamedTuple):
    point: Point
    hero: Cell
    cell: Cell


class HeldKeys:
    """Turns held direction keys into steps. Two at once make a diagonal, and holding repeats."""

    def __init__(self, step: Callable[[Direction, bool], None]) -> None:
        self._step = step  # It is given the direction, and whether the step is a repeat.
        self._held: dict[int, Direction] = {}
        self._wait = 0.0
        self._is_fresh = False

    def press(self, key: int, direction: Direction) -> None:
        self._held[key] = direction
        if not self._is_fresh:
            self._is_fresh, self._wait = True, CHORD_SECONDS

    def release(self, key: int) -> None:
        """A tap that is shorter than the wait for a chord steps now."""
        tapped = self._direction() if self._is_fresh else None
        if self._held.pop(key, None):
            self._is_fresh, self._wait = False, FIRST_REPEAT
            if tapped:
                self._step(tapped, False)

    def update(self, seconds: float) -> None:
        self._wait -= seconds
        if self._wait <= 0 and (direction := self._direction()):
            is_repeat, self._is_fresh = not self._is_fresh, False
            self._wait = REPEAT if is_repeat else FIRST_REPEAT
            self._step(direction, is_repeat)

    def stop(self) -> None:
        self._held, self._is_fresh = {}, False

    def _direction(self) -> Direction | None:
        dx, dy = (sum(OFFSETS[way][axis] for way in self._held.values()) for axis in (0, 1))
        return DIRECTIONS.get((max(min(dx, 1), -1), max(min(dy, 1), -1)))


class OverworldInput(Screen):
    """The half of the overworld's view that takes input. `view.py` has the half that draws."""

    is_play = True
    steers = True

    def __init__(self, services: Services, run: Run) -> None:
        super().__init__(services)
        self.run = run
        self.presenter = shown = OverworldPresenter(services, run.session)
        self.control = HeroControl(run, shown.scene, shown.log, shown.compass)
        self.world, self.scene, self.campaign = shown.world, shown.scene, shown.campaign
        self.context = "journey" if self.campaign else "classic"  # These name the files of keys.
        self.looking: Cell | None = None  # This is the keyboard's cursor.
        self.reading: Hashable = None  # The keyboard points at this part of a panel.
        self.readable: list[Hashable] = []  # These are the parts that have something to tell.
        self.markers: list[tuple[Creature, Box]] = []  # A click on one means its creature.
        self.actions = self._actions()
        self._by_mouse = False
        self._was_pointed: Cell | None = None  # This cell was pointed at as a key went down.
        self._held_keys = HeldKeys(self._step)
        self._last_click: Click | None = None

    def _actions(self) -> dict[str, Action]:
        """Return what each intent does, apart from those of the action bar."""
        show, run, control, shown = self.window.show_view, self.run, self.control, self.presenter
        walks = {
            "go_goal": self._go_to_goal,
            "go_grace": lambda: self._go_to(self._best_grace()),
            "go_merchant": lambda: self._go_to(orders.nearest_merchant(self.world)),
            "go_runes": lambda: self._go_to(where_runes_are(self.world, self.campaign)),
        }
        actions: dict[str, Action] = {
            "pack": lambda: show(PackView(self, shown, control)),
            "map": lambda: show(FullMapView(self, shown, control)),
            "log": lambda: show(LogView(self, shown.log)),
            "help": lambda: show(help_for(self, run.session)),
            "codex": lambda: show(CodexView(self)),
            "back": self.back,
            "next": self._next,
            "look": self._toggle_look,
            "read_panels": self._toggle_reading,
            "options": lambda: self._open_context_menu(self.looking or self.world.hero.cell),
            "swap": control.hold_next,
            "zoom_in": partial(self.scroll, 1),
            "zoom_out": partial(self.scroll, -1),
            "other_goal": self._switch_goal,
        }
        if self.campaign:
            actions["pack"] = lambda: show(CharacterView(self, run))
            actions["map"] = lambda: show(map_for(self, run))
        return actions | {
            intent: partial(self._unless_fighting, go) for intent, go in walks.items()
        }

    @property
    def hovered(self) -> Hashable:
        """This is the part of a panel that is pointed at, by the device that was used last."""
        return self.reading or (self.spots.hovered if self._by_mouse else None)

    def pointed_cell(self) -> Cell | None:
        pointer = self.window.pointer if self._by_mouse and self.spots.hovered is None else None
        return self.looking or (self._cell_under(pointer) if pointer else None)

    def pointed(self) -> pointing.Pointed | None:
        cell = self.pointed_cell()
        if not cell or self.control.walk or self.world.state.death:
            return None
        return self.control.cache.get(pointing.pointed_at, self.control, cell, bool(self.looking))

    def update(self, seconds: float) -> None:
        self._held_keys.update(seconds)
        is_aiming = self.looking in self.control.aims(self.control.readied)
        self.scene.camera.watched = None if is_aiming else self.looking
        self.scene.camera.pointer = self.window.pointer if self._by_mouse else None
        self.control.update(seconds)

    def on_hide_view(self) -> None:
        self._held_keys.stop()
        self.control.halt()
        self.presenter.banner.fade_out()
        self.scene.board.highlights = Highlights()
        self.scene.preview, self.scene.aims, self.scene.sight_of = None, (), None

    def on_deactivate(self) -> None:
        self._held_keys.stop()  # No step may follow once the player's hands are off.

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        intents = intents_of(symbol, self.context)
        if not intents or self.world.state.death:
            return
        self._was_pointed, self._by_mouse = self.pointed_cell(), False
        if self.control.halt() and "back" in intents:
            return
        if direction := next((way for way in OFFSETS if way in intents), None):
            self._held_keys.press(symbol, direction)
        else:
            super().on_key_press(symbol, modifiers)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._held_keys.release(symbol)

    def handle(self, intent: str) -> bool:
        spot, is_choice = self.spots.for_intent(intent), intent in ("use", "confirm")
        if is_choice and self.reading:
            spot = self.spots.named(self.reading)
        is_second_press = intent == self.control.readied
        if self.looking and (is_choice or is_second_press):
            self._act_on(self.looking)
        elif spot and spot.action:
            self.looking = self.reading = None
            spot.action()
            self._begin_aiming()
        elif intent in self.actions:
            self.actions[intent]()
        else:
            return False
        return True

    def back(self) -> None:
        if self.control.readied or self.looking or self.reading:
            self.control.readied = self.looking = self.reading = None
        else:
            self.window.show_view(PauseView(self, self.run))

    def point(self, point: Point) -> None:
        self._by_mouse, self.looking, self.reading = True, None, None

    def scroll(self, notches: int) -> None:
        if self.spots.hovered == "log":
            self.actions["log"]()
        else:
            self.scene.camera.change_zoom(notches)

    def enemy_at(self, point: Point) -> int | None:
        creature = self.world.creature_at(self._cell_under(point))
        return creature.id if creature and not self.world.species(creature).harmless else None

    def click_scene(self, point: Point, button: int) -> None:
        if self.world.state.death:
            return
        if button == mouse.LEFT:
            cell = self._cell_under(point)
            self._last_click = (
                Click(point, self.world.hero.cell, cell) if self.control.fighting else None
            )
            self._act_on(cell)
        elif button == mouse.RIGHT and self.control.readied:
            self.control.readied = None
        elif button == mouse.RIGHT and not self.control.halt():
            self._open_context_menu(self._cell_under(point))

    def _cell_under(self, point: Point) -> Cell:
        """A second click in a fight means the same cell, even if the camera has had to move."""
        last = self._last_click
        if last and last.hero == self.world.hero.cell and dist(last.point, point) <= STILL:
            return last.cell
        self._last_click = None
        marked = (creature.cell for creature, box in self.markers if box.holds(point))
        return next(marked, None) or pointing.cell_under(self.control, point)

    def _step(self, direction: Direction, is_repeat: bool) -> None:
        cell = shifted(self.looking or self.world.hero.cell, direction)
        if self.reading:
            self._read_next(-1 if direction in ("w", "n", "nw", "sw") else 1)
        elif self.control.chosen:
            self._aim_towards(direction)
        elif self.looking:
            self.looking = cell if self.world.ground_at(cell) else self.looking
        elif is_repeat and self.control.needs_care(cell):
            self._held_keys.stop()  # Near danger, each step needs a press of its own.
        elif self.world.creature_at(cell):
            self._act_on(cell)
        else:
            self.control.order(Move(direction))

    def _act_on(self, cell: Cell) -> None:
        self.control.act_on(cell)
        if not self.control.chosen:  # After a refusal or a warning, the aim stays where it was.
            self.looking = None

    def _begin_aiming(self) -> None:
        """Put the keyboard's cursor where the slot that has just been readied can be used."""
        if aims := self.control.aims(self.control.readied):
            self.looking = self._was_pointed if self._was_pointed in aims else aims[0]

    def _aim_towards(self, direction: Direction) -> None:
        """Where no two aims lie the same way from the hero, a direction means the one that way."""
        hero, aims = self.world.hero.cell, self.control.aims(self.control.readied)
        by_way = {sign_toward(hero, cell): cell for cell in aims}
        if len(by_way) == len(aims) and OFFSETS[direction] in by_way:
            self.looking = by_way[OFFSETS[direction]]
        else:
            self.looking = aiming.aim_towards(aims, self.looking or hero, direction) or self.looking

    def _toggle_reading(self) -> None:
        self.lay_out()
        self.looking = self.control.readied = None
        self.reading = None if self.reading else next(iter(self.readable), None)

    def _read_next(self, way: int) -> None:
        place = self.readable.index(self.reading) if self.reading in self.readable else -way
        self.reading = self.readable[(place + way) % len(self.readable)]

    def _open_context_menu(self, cell: Cell) -> None:
        if listed := orders.every_order(self.control.known, cell, self.control.held):
            self.looking = self.reading = self.control.readied = None
            self.window.show_view(ContextMenuView(self, self.presenter, self.control, cell, listed))
            self.scene.board.highlights = pointing.pointed_at(self.control, cell, False).highlights

    def _toggle_look(self) -> None:
        self.looking, self.reading = None if self.looking else self.world.hero.cell, None

    def _next(self) -> None:
        if self.reading:
            self._read_next(1)
        elif self.control.chosen and (aims := self.control.aims(self.control.readied)):
            place = aims.index(self.looking) + 1 if self.looking in aims else 0
            self.looking = aims[place % len(aims)]
        else:
            self._look_at_next_creature()

    def _look_at_next_creature(self) -> None:
        """Foes come first, from the nearest to the farthest."""
        known, hero = self.control.known, self.world.hero.cell
        in_view = self.world.creatures_in(*self.scene.camera.cells())
        seen = [one for one in in_view if known.apparent_kind(one) and known.look_of(one).listed]
        seen.sort(key=lambda one: (not known.is_foe(one), steps_between(one.cell, hero)))
        if cells := [creature.cell for creature in seen]:
            index = (cells.index(self.looking) + 1) % len(cells) if self.looking in cells else 0
            self.looking, self.control.target = cells[index], seen[index].id

    def _unless_fighting(self, walk: Action) -> None:
        if self.control.fighting:
            self.control.log.tell("travel.fighting")
        else:
            walk()

    def _go_to(self, cell: Cell | None) -> None:
        if cell is None:
            self.control.log.tell("travel.nowhere")
        else:
            self.control.readied = None
            self._act_on(cell)

    def _best_grace(self) -> Cell | None:
        """In a campaign, a grace in view comes before the nearest that has been found."""
        world, (columns, rows) = self.world, self.scene.camera.cells()
        if self.campaign is None:
            return world.hero.home
        in_view = [(x, y) for x, y in world.graces if x in columns and y in rows]
        reachable = [cell for cell in in_view if route(world, Trip(cell)) is not None]
        sites = self.campaign.region.sites
        found = [sites[name].cell for name in self.campaign.graces if name in sites]
        return nearest(world.hero.cell, reachable or found)

    def _go_to_goal(self) -> None:
        compass, tell, self.looking = self.control.compass, self.control.log.tell, None
        if compass and (trip := compass.trip()):
            if self.world.is_grace(trip.cell):
                tell("travel.by_grace")
            self.control.set_out(trip)
        elif not (compass and compass.cell):
            tell("travel.nowhere")
        elif compass.is_way_unknown:
            tell("travel.unknown_way", way=bearing(self.world.hero.cell, compass.cell, walk=0))
        elif steps_between(compass.cell, self.world.hero.cell) <= 1:
            tell("log.at_goal", key=key_label("use"))
        else:
            tell("travel.no_way")

    def _switch_goal(self) -> None:
        if (compass := self.control.compass) and compass.other:
            self.follow(compass.other)
        else:
            self.control.log.tell("log.one_goal")

    def follow(self, goal: str) -> None:
        """Turn the compass to a goal, or to a landmark."""
        if compass := self.control.compass:
            self.control.walk = self.control.interrupted = None
            compass.wanted = self.run.view_state.goal = goal
            compass.refresh()

    def walk_along(self, steps: list[Cell]) -> None:
        """Take the very way that a map has drawn."""
        if steps:
            self._unless_fighting(partial(self.control.set_out, Trip(steps[-1]), steps))
