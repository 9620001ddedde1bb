"""The view of the board. It turns keys, buttons and clicks on rooms into steps and walks."""

from collections.abc import Collection
from functools import partial

from game.content.wording import name_of, say
from game.engine.catacomb import enemy_movement
from game.engine.catacomb.commands import Attack, Command, Defend, Drink, Leave, Move, Pray, Rest
from game.engine.catacomb.enemy_movement import Danger
from game.engine.catacomb.state import PlacedShrine
from game.engine.grid import Direction, direction_to, shifted
from game.engine.records import Cell, Continue
from game.ui.campaign.character import CharacterView
from game.ui.catacomb import tooltips
from game.ui.catacomb.board_hud import paint_floor_mark
from game.ui.catacomb.play import MENU_INTENTS, CatacombView, Play, is_printable
from game.ui.catacomb.scene.layout import board_middle
from game.ui.catacomb.scene.rooms import STEP_SECONDS
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, Point
from game.ui.input.controls import intents_of, key_label
from game.ui.screen import screen_shown
from game.ui.widgets.buttons import BUTTON_HEIGHT, button, hints, keycap
from game.ui.widgets.campaign_wording import own
from game.ui.widgets.frames import gem, panel
from game.ui.widgets.text import BODY
from game.ui.widgets.tooltip import Tip, tooltip

DIRECTIONS: dict[Direction, str] = {"n": "north", "w": "west", "s": "south", "e": "east"}
DUEL_KEYS: dict[str, Command] = {
    "duel_attack": Attack(1),
    "duel_defend": Defend(),
    "duel_rest": Rest(),
}
CHARACTER_BUTTON = Box(36, 592, 242, 38)


class BoardView(CatacombView):
    """Takes the hero's steps. A click on a far room begins a walk, which any key or click stops."""

    message_top = 18
    repeats = False  # Each step spends a move, and it may begin a duel.

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self.rooms = play.presenter.rooms
        self._board, self._state = play.game.tuning.board, play.game.state
        self._walk: list[Cell] = []
        self._next_step_at = 0.0
        self._leaving = False  # The walk goes on, turn after turn, as far as the door.
        self._inspected = 0  # Tab has chosen the enemy with this id.
        self._warned_of: tuple[int, list[Cell]] | None = None  # This is a turn and a walk.

    def send(self, command: Command | Continue) -> None:
        hero = self._state.hero
        rooms = [shifted(hero.cell, command.direction)] if isinstance(command, Move) else []
        if isinstance(command, Drink) and hero.hp < hero.max_hp:
            rooms = [hero.cell]
        if not (command in self.game.commands() and self._warns_of(rooms)):
            super().send(command)

    def walk_to(self, goal: Cell) -> None:
        if goal in self._state.face_down:
            self.tell(say("delve.tip.face_down"))
        elif guard := self._state.guard_of(goal):
            self.tell(say("delve.tip.barred", guard=name_of(guard.kind)))
        elif goal == self._state.hero.cell:
            self.tell(say("catacomb.board.no_waiting"))
        elif not (walk := self._plan_walk(goal)):
            self.tell(say("catacomb.board.barred"))
        elif not self._warns_of(walk):
            self._walk = walk
            self._step()

    def leave(self) -> None:
        """Leave by the door, after walking there if need be (rule J9)."""
        door = self._board.start
        if self._state.hero.cell == door:
            self.send(Leave())
        elif self._danger_of(self._route_to(door)):
            self.tell(say("delve.tip.hunted"))
        else:
            self._leaving = bool(self._route_to(door))
            self.walk_to(door)

    def show_character(self) -> None:
        self.window.show_view(CharacterView(self, self.play.run))

    def update(self, seconds: float) -> None:
        is_step_due = self.rooms.now >= self._next_step_at
        if is_step_due and self._walk:
            self._step()
        elif is_step_due and self._leaving and self.game.scene == "catacomb":
            self._leaving = False
            if self.game.keeper and self._state.hero.cell == self._board.start:
                # The player must choose Leave again.
                self.tell(say(own(self.presenter.campaign, "catacomb.action.unsealed")))
            else:
                self.leave()
        if self.play.run.session.part is self.game or self.window.current_view is self:
            super().update(seconds)

    def handle(self, intent: str) -> bool:
        if intent in DUEL_KEYS:
            self.send(DUEL_KEYS[intent])  # It is refused, and the player is told why.
        elif intent == "next":
            self._inspected = next(
                (one.id for one in self.game.enemies_seen if one.id > self._inspected), 0
            )
            self.tell("")  # A message would cover the tooltip.
        elif intent == "confirm":
            self.tell(say("catacomb.board.no_waiting"))
        elif intent in MENU_INTENTS or self.spots.for_intent(intent):
            return super().handle(intent)
        else:
            return False
        return True

    def point(self, point: Point) -> None:
        self._inspected = 0

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if self._interrupt():
            screen_shown(self.window).on_key_press(symbol, modifiers)
            return
        if is_printable(symbol) and MENU_INTENTS.isdisjoint(intents_of(symbol, self.context)):
            self.tell(say("catacomb.board.unknown_key"))  # A key that has a meaning replaces this.
        super().on_key_press(symbol, modifiers)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if not self._interrupt():  # A double click must not land on the duel's buttons.
            super().on_mouse_press(x, y, button, modifiers)

    def _interrupt(self) -> bool:
        """Stop any walk. If only the last step into another scene was left, skip it and say so."""
        self._walk, self._leaving = [], False
        if self.game.scene == "catacomb":
            return False
        self.presenter.update(1)
        self.follow_scene()
        return True

    def _step(self) -> None:
        self._next_step_at = self.rooms.now + STEP_SECONDS
        super().send(Move(direction_to(self._state.hero.cell, self._walk.pop(0))))

    def _route_to(self, goal: Cell, through: Collection[Cell] = ()) -> list[Cell]:
        """Find the shortest route that meets no enemy or chest before its end, if there is one."""
        blocked = self._state.filled_rooms() - {goal, *through} | set(self._state.face_down)
        return enemy_movement.shortest_route(self._board, self._state.hero.cell, goal, blocked)

    def _plan_walk(self, goal: Cell) -> list[Cell]:
        """A walk ends with the hero's moves, if enemies may stand elsewhere after that."""
        tuning, state, walk = self.game.tuning, self._state, self._route_to(goal)
        if self._board.door and not self._leaving:
            # These chests do no harm, so a walk stops at one instead of going the long way round.
            chests = {one.cell for one in state.unopened_chests() if not state.guard_of(one.cell)}
            direct = self._route_to(goal, chests - {enemy.cell for enemy in state.enemies.values()})
            if not walk or len(direct) < len(walk):
                to_chests = (direct[:n] for n, room in enumerate(direct, 1) if room in chests)
                walk = next(to_chests, direct)
        all_still = tuning.enemies.guard_and_hunt and not enemy_movement.hunters(tuning, state)
        return walk if all_still else walk[: state.hero.moves]

    def _danger_of(self, rooms: list[Cell]) -> Danger | None:
        """Judge spending one move on each of these rooms, for as long as the moves last."""
        moves = self._state.hero.moves
        if not (walk := rooms[:moves]):
            return None
        return enemy_movement.danger_at(self.game.tuning, self._state, walk[-1], moves - len(walk))

    def _warns_of(self, rooms: list[Cell]) -> bool:
        """A walk into an ambush must be chosen twice, if some step would avoid one (rule J7)."""
        state, danger = self._state, self._danger_of(rooms)
        steps = enemy_movement.unguarded_neighbours(self._board, state, state.hero.cell)
        is_repeated = self._warned_of == (state.turn, rooms)
        if not danger or is_repeated or all(self._danger_of([room]) for room in steps):
            return False
        self._warned_of = state.turn, rooms
        self.tell(say(f"delve.peril.{danger}.warning"), lasting=True)
        return True

    def paint_controls(self, canvas: Canvas) -> None:
        if self.game.scene != "catacomb":
            return
        for room in self._board.rooms():
            walk = partial(self.walk_to, room)
            canvas.spots.add(room, self.rooms.box_of(room), walk, focusable=False)
        pointed = next((room for room in self._board.rooms() if room == self.spots.hovered), None)
        self._paint_steps(canvas, pointed)
        pitch = 150 if self._board.door else 180
        box = Box(196, 656, pitch - 12, BUTTON_HEIGHT)
        for direction, name in DIRECTIONS.items():
            label = say(f"catacomb.action.{name}")
            self.command_button(canvas, box, label, f"room_{name}", Move(direction))
            box = box.moved(pitch, 0)
        self.command_button(canvas, box, say("catacomb.action.potion"), "drink_potion", Drink())
        if self._board.door:
            canvas.spots.add("stair", self.rooms.stair_box(), self.leave, focusable=False)
            last, label = box.moved(pitch, 0), say("catacomb.action.leave")
            button(canvas, last, label, self.leave, "leave_catacomb", focusable=False)
        if campaign := self.presenter.campaign:
            lit, show = campaign.progress.unspent > 0, self.show_character
            label = say("delve.sheet.unspent" if lit else "delve.sheet.plain")
            button(
                canvas, CHARACTER_BUTTON, label, show, "hero_sheet", focusable=False, primary=lit
            )
        if shrine := self._state.shrine_at(self._state.hero.cell):
            self._paint_bargain(canvas, shrine)
        help_hint, menu_hint = self.menu_hints()
        hints(canvas, (24, 680), [help_hint], "left")
        hints(canvas, (1256, 680), [menu_hint], "right")
        self._paint_tooltip(canvas, pointed, box)

    def _paint_bargain(self, canvas: Canvas, shrine: PlacedShrine) -> None:
        """The bargain goes in the half of the board that the hero is not in."""
        top = 120 if shrine.cell[1] * 2 >= self._board.height else 440
        box = Box(board_middle(self._board.width) - 240, top, 480, 172)
        price, gift = tooltips.bargain_of(self.game, shrine)
        panel(canvas, box, name_of(shrine.kind), lit=True, solid=True)
        for y, words, colour in ((68, price, "bad"), (92, gift, "good")):
            at = box.centre[0], box.y + y
            canvas.text(at, words, BODY.coloured(colour), "centre", room=box.w - 32)
        place = Box(box.centre[0] - 100, box.y + 112, 200, 44)
        self.command_button(canvas, place, say("catacomb.action.pray"), "pray", Pray(), lit=True)

    def _paint_steps(self, canvas: Canvas, goal: Cell | None) -> None:
        """Mark the rooms that are one key away, and the walk that a click would begin."""
        state, filled = self._state, self._state.filled_rooms()
        walk = self._walk or (self._plan_walk(goal) if goal and not state.guard_of(goal) else [])
        steps = {shifted(state.hero.cell, step): name for step, name in DIRECTIONS.items()}
        ways = enemy_movement.unguarded_neighbours(self._board, state, state.hero.cell)
        steps = {room: name for room, name in steps.items() if room in ways}
        for room in {*steps, *walk}:
            x, y = self.rooms.feet_on_page(room)
            if room in steps or room == walk[-1]:
                paint_floor_mark(canvas, Box(x - 54, y - 50, 108, 64), room in walk)
            if room in steps:
                at = (x - 50, y - 2) if room in filled else (x - 10, y - 19)
                keycap(canvas, at, key_label(f"room_{steps[room]}"))
            elif room not in filled:
                gem(canvas, (x, y - 18), large=True)

    def _paint_tooltip(self, canvas: Canvas, room: Cell | None, potion_button: Box) -> None:
        state, box_of = self._state, self.rooms.box_of
        if enemy := state.enemies.get(self._inspected):
            room = enemy.cell
        walk = self._plan_walk(room) if room else []
        danger = self._danger_of(walk)
        if room and (tip := tooltips.for_room(self.game, room, danger, room in walk)):
            things = sorted({state.hero.cell, *state.filled_rooms()})
            keep_clear = [box_of(thing).inset(20) for thing in things]
            tooltip(canvas, tip, box_of(room).inset(12), keep_clear, list(map(box_of, walk)))
        elif self.spots.hovered == "stair":
            tip = Tip(say("delve.tip.stair"), remark=say("delve.tip.way_out"))
            tooltip(canvas, tip, self.rooms.stair_box())
        elif self.spots.hovered == "drink_potion" and state.hero.potions:
            tip = tooltips.for_potion(self.game, self._danger_of([state.hero.cell]))
            tooltip(canvas, tip, potion_button)
