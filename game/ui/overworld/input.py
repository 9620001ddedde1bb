"""Turns clicks and keys in the overworld into orders."""

from collections.abc import Hashable
from functools import partial

from pyglet.window import mouse

from game.engine.grid import OFFSETS, Direction, shifted
from game.engine.overworld.commands import Move
from game.engine.overworld.routes import Trip
from game.engine.overworld.state import Creature
from game.engine.records import Cell
from game.ui.graphics.geometry import Point
from game.ui.graphics.hotspots import Action
from game.ui.input.controls import intents_of
from game.ui.menus.codex import CodexView
from game.ui.menus.help import HelpView
from game.ui.menus.pause import PauseView
from game.ui.overworld.aim import Aim, aim_at, cell_under
from game.ui.overworld.context_menu import OptionsView
from game.ui.overworld.full_map import FullMapView
from game.ui.overworld.held_keys import Stepping
from game.ui.overworld.log_view import LogView
from game.ui.overworld.orders import creatures_by_distance, nearest_merchant
from game.ui.overworld.pack import PackView
from game.ui.overworld.play import Play
from game.ui.overworld.presenter import ClassicPresenter
from game.ui.overworld.scene.scene import Marks
from game.ui.overworld.trader import TraderView
from game.ui.play.run import Run
from game.ui.screen import Screen
from game.ui.services import Services


class SteeredView(Screen):
    is_play = True
    context = "classic"
    steers = True

    def __init__(self, services: Services, run: Run) -> None:
        super().__init__(services)
        self.play = self._take_up(run)
        self.world, self.scene = self.play.world, self.play.scene
        self.looking: Cell | None = None  # the keyboard's cursor
        self._by_mouse = False
        self._stepping = Stepping()
        self._aim_for: tuple[Hashable, Aim] | None = None
        self._keys = self._key_actions()

    def _take_up(self, run: Run) -> Play:
        return Play(self.services, run, ClassicPresenter(self.services, run.session), self._arrive)

    def _key_actions(self) -> dict[str, Action]:
        play, show = self.play, self.window.show_view
        return {
            "pack": lambda: show(PackView(self, play)),
            "map": lambda: show(FullMapView(self, play)),
            "log": lambda: show(LogView(self, play.narrator)),
            "help": lambda: show(HelpView(self, play.run.session.mode)),
            "codex": lambda: show(CodexView(self)),
            "back": self.back,
            "next": self._look_at_next_creature,
            "look": self._toggle_look,
            "options": lambda: self._list_options(self.looking or self.world.hero.cell),
            "swap": play.hold_next,
            "zoom_in": partial(self.scroll, 1),
            "zoom_out": partial(self.scroll, -1),
            "go_grace": lambda: self._go_to(self.world.hero.home),
            "go_merchant": lambda: self._go_to(nearest_merchant(self.world)),
            "go_runes": self._go_to_runes,
        }

    def update(self, seconds: float) -> None:
        if due := self._stepping.update(seconds):
            self._step(*due)
        self.scene.watched = self.looking
        self.play.update(seconds)

    def aim(self) -> Aim | None:
        pointer = self.window.pointer if self._by_mouse and self.spots.hovered is None else None
        cell = self.looking or (pointer and self._cell_under(pointer))
        if not cell or self.play.travel or self.world.state.death:
            return None
        key = (cell, self.looking, self.play.moment)
        if self._aim_for is None or self._aim_for[0] != key:
            self._aim_for = key, self._aim_at(cell)
        return self._aim_for[1]

    def _aim_at(self, cell: Cell) -> Aim:
        return aim_at(self.play, cell, by_keys=bool(self.looking))

    def _cell_under(self, point: Point) -> Cell:
        return cell_under(self.play, point)

    def on_hide_view(self) -> None:
        self._stepping.stop()
        self.play.halt()
        self.scene.marks = Marks()

    def on_deactivate(self) -> None:
        self._stepping.stop()  # a step must not follow once the hands are off

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        intents = intents_of(symbol, self.context)
        if not intents or self.world.state.death:
            return
        self._by_mouse = False
        if self.play.halt() and "back" in intents:
            return
        direction = next((way for way in OFFSETS if way in intents), None)
        if direction:
            self._stepping.press(symbol, direction)
        else:
            super().on_key_press(symbol, modifiers)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        if direction := self._stepping.release(symbol):
            self._step(direction)

    def handle(self, intent: str) -> bool:
        spot = self.spots.for_intent(intent)
        if intent in ("use", "confirm") and self.looking:
            self._act_on(self.looking)
        elif spot and spot.action:
            self.looking = None
            spot.action()
        elif intent in self._keys:
            self._keys[intent]()
        else:
            return False
        return True

    def back(self) -> None:
        if self.looking:
            self.looking = None
        else:
            self.window.show_view(PauseView(self, self.play.run))

    def point(self, point: Point) -> None:
        self._by_mouse, self.looking = True, None

    def scroll(self, notches: int) -> None:
        if self.spots.hovered == "log":
            self._keys["log"]()
        else:
            self.scene.camera.change_zoom(notches)

    def enemy_at(self, point: Point) -> int | None:
        creature = self.world.creature_at(self._cell_under(point))
        return creature.id if creature and not self.world.species(creature).harmless else None

    def click_scene(self, point: Point, button: int) -> None:
        if self.world.state.death:
            return
        if button == mouse.LEFT:
            self._act_on(self._cell_under(point))
        elif button == mouse.RIGHT and self.play.travel:
            self.play.halt()
        elif button == mouse.RIGHT:
            self._list_options(self._cell_under(point))

    def _step(self, direction: Direction, repeat: bool = False) -> None:
        world = self.world
        if self.looking:
            cell = shifted(self.looking, direction)
            self.looking = cell if world.ground_at(cell) else self.looking
            return
        cell = shifted(world.hero.cell, direction)
        if repeat and self.play.needs_care(cell):
            self._stepping.stop()  # near danger, each step needs a press of its own
        elif world.creature_at(cell):
            self._act_on(cell)
        else:
            self.play.order(Move(direction))

    def _act_on(self, cell: Cell) -> None:
        self.looking = None
        self.play.act_on(cell)

    def _list_options(self, cell: Cell) -> None:
        if orders := self.play.orders_at(cell, every=True):
            marks, self.looking = self._aim_at(cell).marks, None
            self.window.show_view(
                OptionsView(self, self.play, cell, orders, self.play.name_at(cell))
            )
            self.scene.marks = marks

    def _creatures_in_view(self) -> list[Creature]:
        return creatures_by_distance(self.world, self.scene.camera.cells())

    def _arrive(self, trip: Trip) -> None:
        merchant = self.world.merchant_nearby()
        if merchant and trip.creature is not None and trip.then is None:
            self.window.show_view(TraderView(self, self.play, merchant))

    def _toggle_look(self) -> None:
        self.looking = None if self.looking else self.world.hero.cell

    def _look_at_next_creature(self) -> None:
        creatures = self._creatures_in_view()
        cells = [creature.cell for creature in creatures]
        if cells:
            index = (cells.index(self.looking) + 1) % len(cells) if self.looking in cells else 0
            self.looking, self.play.target = cells[index], creatures[index].id

    def _go_to_runes(self) -> None:
        lost = self.world.state.lost_runes
        self._go_to(lost.cell if lost else None)

    def _go_to(self, cell: Cell | None) -> None:
        if cell is None:
            self.play.narrator.tell("travel.nowhere")
        else:
            self._act_on(cell)
