"""The board: stepping by key, button or a click on a room."""

from collections.abc import Collection
from functools import partial

from game.content.wording import name_of, say
from game.engine.catacomb.commands import Attack, Command, Defend, Drink, Leave, Move, Rest
from game.engine.catacomb.enemy_movement import Danger, danger_at, hunters, unguarded_neighbours
from game.engine.catacomb.game import Catacomb
from game.engine.grid import Direction, beside, cheapest_path, direction_to, shifted
from game.engine.records import Cell, Continue
from game.ui.campaign.character import CharacterView
from game.ui.catacomb.board_hud import paint_floor_mark
from game.ui.catacomb.board_tooltips import potion_tip, room_tip, stair_tip
from game.ui.catacomb.play import ASIDES, Play, SceneView, is_character
from game.ui.catacomb.scene.rooms import STEP_SECONDS
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, Point
from game.ui.input.controls import intents_of, key_label
from game.ui.screen import screen_shown
from game.ui.widgets.buttons import BUTTON_HEIGHT, Hint, button, hints, keycap
from game.ui.widgets.frames import gem
from game.ui.widgets.tooltip import tooltip

WAYS: dict[Direction, str] = {"n": "north", "w": "west", "s": "south", "e": "east"}
DUEL_ONLY: dict[str, Command] = {
    "duel_attack": Attack(1),
    "duel_defend": Defend(),
    "duel_rest": Rest(),
}
BUTTONS, BUTTON_GAP = Box(196, 656, 888, BUTTON_HEIGHT), 12
SHEET = Box(36, 592, 242, 38)


def route_to(game: Catacomb, goal: Cell, through: Collection[Cell] = ()) -> list[Cell]:
    """The shortest way that meets no enemy or chest before its end. Empty if there is none."""
    state, board = game.state, game.tuning.board
    taken = state.filled_rooms() - {goal, *through}

    def exits(room: Cell) -> list[tuple[Cell, int]]:
        return [(way, 1) for way in beside(room) if board.contains(way) and way not in taken]

    def estimate(room: Cell) -> int:
        return abs(room[0] - goal[0]) + abs(room[1] - goal[1])

    return list(cheapest_path(state.hero.cell, exits, estimate, board.size) or ())


def walk_toward(game: Catacomb, goal: Cell) -> list[Cell]:
    """A Journey's chest does no harm, so a walk ends at one sooner than go the long way round."""
    state, around = game.state, route_to(game, goal)
    if not game.tuning.board.door:
        return around
    chests = {chest.cell for chest in state.unopened_chests() if not state.guard_of(chest.cell)}
    straight = route_to(game, goal, chests - {enemy.cell for enemy in state.enemies.values()})
    if around and len(around) <= len(straight):
        return around
    return next((straight[:n] for n, room in enumerate(straight, 1) if room in chests), straight)


class BoardView(SceneView):
    remark_at = 18
    repeats = False  # each step spends a move, and may begin a duel

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self.rooms = self.presenter.rooms
        self._walk: list[Cell] = []
        self._leaving = False  # the walk goes on, turn after turn, as far as the door
        self._next_step = 0.0
        self._inspected: int | None = None  # the enemy that Tab has singled out
        self._warned_of: tuple[int, list[Cell]] | None = None  # a turn, and the rooms asked for

    def order(self, command: Command | Continue) -> None:
        hero, allowed = self.game.state.hero, command in self.game.commands()
        rooms = [shifted(hero.cell, command.direction)] if isinstance(command, Move) else []
        if isinstance(command, Drink) and hero.hp < hero.max_hp:
            rooms = [hero.cell]
        if not (allowed and self._warns_of(rooms)):
            super().order(command)

    def set_out(self, goal: Cell) -> None:
        if guard := self.game.state.guard_of(goal):
            self.tell(say("delve.tip.barred", guard=name_of(guard.kind)))
            return
        walk, hero = self._walk_to(goal), self.game.state.hero
        if not walk:
            self.tell(say("catacomb.board." + ("no_waiting" if goal == hero.cell else "barred")))
        elif not self._warns_of(walk):
            self._walk = walk
            self._step()

    def _walk_to(self, goal: Cell) -> list[Cell]:
        """As far as this turn's moves go, if the enemies will stand elsewhere after that."""
        figures, state = self.game.tuning, self.game.state
        walk = (route_to if self._leaving else walk_toward)(self.game, goal)
        all_still = figures.enemies.guard_and_hunt and not hunters(figures, state)
        return walk if all_still else walk[: state.hero.moves]

    def leave(self) -> None:
        """J9. From any other room, it is first a walk to the door."""
        door = self.game.tuning.board.start
        if self.game.state.hero.cell == door:
            self.order(Leave())
        elif self._peril_of(route_to(self.game, door)):
            self.tell(say("delve.tip.hunted"))
        else:
            self._leaving = bool(route_to(self.game, door))
            self.set_out(door)

    def show_sheet(self) -> None:
        """J1: where a level is spent."""
        self.window.show_view(CharacterView(self, self.play.run))

    def update(self, seconds: float) -> None:
        if self.rooms.now >= self._next_step:
            if self._walk:
                self._step()
            elif self._leaving and self.game.scene == "catacomb":
                self._go_on_leaving()
        if self.play.run.session.part is self.game or self.window.current_view is self:
            super().update(seconds)

    def _go_on_leaving(self) -> None:
        """To leave without the seal is asked for again at the door."""
        self._leaving = False
        if self.game.keeper and self.game.state.hero.cell == self.game.tuning.board.start:
            self.tell(say("catacomb.action.unsealed"))
        else:
            self.leave()

    def handle(self, intent: str) -> bool:
        if intent in DUEL_ONLY:
            self.order(DUEL_ONLY[intent])
        elif intent == "next":
            later = (
                number for number in self.game.state.enemies if number > (self._inspected or 0)
            )
            self._inspected = next(later, None)
            self.tell("")  # a remark would cover the tooltip
        elif intent == "confirm":
            self.tell(say("catacomb.board.no_waiting"))
        elif intent in ASIDES or self.spots.for_intent(intent):
            return super().handle(intent)
        else:
            return False
        return True

    def point(self, point: Point) -> None:
        self._inspected = None

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self._walk, self._leaving = [], False
        if self._skip_arrival():
            screen_shown(self.window).on_key_press(symbol, modifiers)
            return
        if is_character(symbol) and ASIDES.isdisjoint(intents_of(symbol, self.context)):
            self.tell(say("catacomb.board.unknown_key"))  # unless it turns out to mean something
        super().on_key_press(symbol, modifiers)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._walk, self._leaving = [], False
        if not self._skip_arrival():  # a double click must not land on the duel's buttons
            super().on_mouse_press(x, y, button, modifiers)

    def paint_controls(self, canvas: Canvas) -> None:
        if self.game.scene != "catacomb":
            return
        for room in self.game.tuning.board.rooms():
            canvas.spots.add(
                room, self.rooms.box_of(room), partial(self.set_out, room), focusable=False
            )
        if self.game.tuning.board.door:
            canvas.spots.add("stair", self.rooms.stair_box(), self.leave, focusable=False)
        self._paint_ways(canvas)
        count = len(WAYS) + 1 + self.game.tuning.board.door
        pitch = (BUTTONS.w + BUTTON_GAP) // count
        first = BUTTONS._replace(w=pitch - BUTTON_GAP)
        for index, (way, name) in enumerate(WAYS.items()):
            box = first.moved(index * pitch, 0)
            self.offer(canvas, box, say(f"catacomb.action.{name}"), f"room_{name}", Move(way))
        box = first.moved(len(WAYS) * pitch, 0)
        self.offer(canvas, box, say("catacomb.action.potion"), "drink_potion", Drink())
        if self.game.tuning.board.door:
            label = say("catacomb.action.leave")
            button(
                canvas, box.moved(pitch, 0), label, self.leave, "leave_catacomb", focusable=False
            )
        if quest := self.presenter.quest:
            self._paint_sheet_button(canvas, quest.unspent)
        hints(
            canvas, (24, 680), [Hint(key_label("help"), say("hint.help"), self.show_help)], "left"
        )
        hints(canvas, (1256, 680), [Hint(key_label("back"), say("hint.menu"), self.back)], "right")
        self._paint_tip(canvas, box)

    def _paint_sheet_button(self, canvas: Canvas, unspent: int) -> None:
        label = say("delve.sheet." + ("unspent" if unspent else "plain"))
        button(
            canvas,
            SHEET,
            label,
            self.show_sheet,
            "hero_sheet",
            focusable=False,
            primary=unspent > 0,
        )

    def _step(self) -> None:
        self._next_step = self.rooms.now + STEP_SECONDS
        super().order(Move(direction_to(self.game.state.hero.cell, self._walk.pop(0))))

    def _skip_arrival(self) -> bool:
        """Cut short the step into a duel or a chest, if that is all that keeps the board up."""
        if self.game.scene == "catacomb":
            return False
        self.presenter.update(1)
        self.follow_scene()
        return True

    def _peril_of(self, rooms: list[Cell]) -> Danger | None:
        """Of spending a move on each of these rooms in turn, as far as the moves go."""
        state, walk = self.game.state, rooms[: self.game.state.hero.moves]
        if not walk:
            return None
        return danger_at(self.game.tuning, state, walk[-1], state.hero.moves - len(walk))

    def _warns_of(self, rooms: list[Cell]) -> bool:
        """J7: what leads to an ambush must be asked for twice, if a step would avoid one."""
        state, asked = self.game.state, (self.game.state.turn, rooms)
        peril, ways = (
            self._peril_of(rooms),
            unguarded_neighbours(self.rooms.board, state, state.hero.cell),
        )
        if not peril or asked == self._warned_of or all(self._peril_of([way]) for way in ways):
            return False
        self._warned_of = asked
        self.tell(say(f"delve.peril.{peril}.warning"), lasting=True)
        return True

    def _pointed_room(self) -> Cell | None:
        return next((r for r in self.game.tuning.board.rooms() if r == self.spots.hovered), None)

    def _paint_ways(self, canvas: Canvas) -> None:
        state, goal = self.game.state, self._pointed_room()
        goal = None if goal and state.guard_of(goal) else goal
        route = self._walk or (self._walk_to(goal) if goal else [])
        filled = state.filled_rooms()
        keyed = {shifted(state.hero.cell, way): f"room_{name}" for way, name in WAYS.items()}
        keyed = {room: intent for room, intent in keyed.items() if not state.guard_of(room)}
        for room in filter(self.game.tuning.board.contains, {*keyed, *route}):
            x, y = self.rooms.feet_on_page(room)
            if room in keyed or room == route[-1]:
                paint_floor_mark(canvas, Box(x - 54, y - 50, 108, 64), room in route)
            if room in keyed:
                at = (x - 50, y - 2) if room in filled else (x - 10, y - 19)
                keycap(canvas, at, key_label(keyed[room]))
            elif room not in filled:
                gem(canvas, (x, y - 18), large=True)

    def _paint_tip(self, canvas: Canvas, potion_button: Box) -> None:
        state, room = self.game.state, self._pointed_room()
        enemy = state.enemies.get(self._inspected or 0)
        room = enemy.cell if enemy else room
        walk = self._walk_to(room) if room else []
        if room and (tip := room_tip(self.game, room, self._peril_of(walk), room in walk)):
            things = sorted({state.hero.cell, *state.filled_rooms()})
            keep_clear = [self.rooms.box_of(thing).inset(20) for thing in things]
            way = [self.rooms.box_of(step) for step in walk]
            tooltip(canvas, tip, self.rooms.box_of(room).inset(12), keep_clear, way)
        elif self.spots.hovered == "stair":
            tooltip(canvas, stair_tip(), self.rooms.stair_box())
        elif self.spots.hovered == "drink_potion" and state.hero.potions:
            tip = potion_tip(self.game, self._peril_of([state.hero.cell]))
            tooltip(canvas, tip, potion_button)
