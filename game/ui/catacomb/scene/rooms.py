"""The board as it is drawn: torchlit rooms, and figures that slide between them."""

from collections.abc import Sequence
from math import ceil, floor
from typing import NamedTuple

from game.engine.catacomb.enemy_movement import exposed_rooms
from game.engine.catacomb.events import Killed, Moved
from game.engine.catacomb.game import Catacomb
from game.engine.catacomb.state import HERO_ID
from game.engine.grid import beside
from game.engine.records import Cell
from game.ui.catacomb.scene import layout
from game.ui.catacomb.scene.backdrop import Setting
from game.ui.catacomb.scene.sprites import ART, Look, breathing, enemy_look, flicker, stand
from game.ui.graphics import poses
from game.ui.graphics.canvas import Canvas, cached_paint
from game.ui.graphics.geometry import Box, Point, clamp

STEP_SECONDS, SLIDE_SECONDS = 0.16, 0.3
STAGGER_SECONDS = 0.06  # B5: enemies move one at a time
TILE = 64
LINKS = 13  # of a chain between two rooms
FOOT, MIDDLE = (0.5, 1), (0.5, 0.5)


class Slide(NamedTuple):
    rooms: tuple[Cell, ...]  # from the one left to the one reached
    start: float
    pace: float  # seconds for each step

    @property
    def seconds(self) -> float:
        return self.pace * (len(self.rooms) - 1)


def board_middle(columns: int) -> int:
    """From the left of the page."""
    return layout.board_corner(columns)[0] * ART + layout.board_size(columns)[0]


class Rooms:
    """Its clock runs only while it is shown, so moves made behind a duel are seen afterwards."""

    def __init__(self, game: Catacomb, hero: Look, setting: Setting) -> None:
        self.state = state = game.state
        self.board = game.tuning.board
        self.setting = setting
        columns = self.board.width
        self.area = Box(*layout.board_corner(columns), *layout.board_size(columns))
        self.hero = hero
        self.now = 0.0
        self._cells = {HERO_ID: state.hero.cell} | {e.id: e.cell for e in state.enemies.values()}
        self._slides: dict[int, Slide] = {}
        self._hero_faces_left = False
        self._figures = game.tuning
        self.exposed = exposed_rooms(game.tuning, state)

    def feet_on_page(self, room: Cell) -> Point:
        x, y = layout.feet_in(room)
        return (self.area.x + x) * ART, (self.area.y + y) * ART

    def box_of(self, room: Cell) -> Box:
        """On the page, walls and all."""
        x, y = self.feet_on_page(room)
        return Box(x - 64, y - 90, layout.ROOM_WIDTH * ART, layout.ROOM_HEIGHT * ART)

    def stair_box(self) -> Box:
        """On the page. It goes down through the wall below the first room."""
        x, y = self.feet_on_page(self.board.start)
        return Box(x - 32, y + 8, 64, 40)

    def show(self, events: Sequence[object]) -> None:
        start, mover = self.now + STEP_SECONDS, HERO_ID
        self.exposed = exposed_rooms(self._figures, self.state)
        for event in events:
            if isinstance(event, Killed):
                self._slides.clear()
            elif isinstance(event, Moved):
                origin, self._cells[event.actor] = self._cells[event.actor], (event.x, event.y)
                rooms: tuple[Cell, ...] = (origin, (event.x, event.y))
                if event.actor != HERO_ID:
                    if event.actor == mover:  # a hunter runs on
                        rooms = self._slides[mover].rooms + rooms[1:]
                    start, mover = start + STAGGER_SECONDS, event.actor
                    self._slides[mover] = Slide(rooms, start, SLIDE_SECONDS)
                    continue
                self._slides[HERO_ID] = Slide(rooms, self.now, STEP_SECONDS)
                if event.x != origin[0]:
                    self._hero_faces_left = event.x < origin[0]

    def feet_of(self, actor: int) -> Point:
        """From the board's corner, part of the way through any slide."""
        if actor not in self._slides:
            return layout.feet_in(self._cells[actor])
        slide = self._slides[actor]
        done = clamp((self.now - slide.start) / slide.seconds, 0, 1)
        steps = done * done * (3 - 2 * done) * (len(slide.rooms) - 1)
        (x, y), (to_x, to_y) = (layout.feet_in(slide.rooms[n(steps)]) for n in (floor, ceil))
        return x + (to_x - x) * (steps % 1), y + (to_y - y) * (steps % 1)

    def draw(self, canvas: Canvas, ambient: float) -> None:
        """`ambient` is the time for flames and breath."""
        _tile_wall(canvas, canvas.whole, self.area)
        with canvas.shifted(self.area.x, self.area.y):
            canvas.sprite(self.setting.board(self.board.width), (0, 0), 1)
            if self.board.door:
                self._draw_door_and_dais(canvas)
            self._draw_light(canvas, ambient)
            self._draw_things(canvas)
            self._draw_warnings(canvas)
            actors = [*self.state.enemies, HERO_ID]
            for actor in sorted(actors, key=lambda actor: self.feet_of(actor)[1]):
                self._draw_figure(canvas, actor, ambient)
            for enemy in self.state.enemies.values():
                if enemy.guards:
                    x, y = layout.feet_in(enemy.guards)
                    canvas.sprite("crypt_bars", (x, y + 8), 1, FOOT)
            self._draw_claws(canvas)

    def _draw_door_and_dais(self, canvas: Canvas) -> None:
        x, y = layout.feet_in(self.board.start)
        canvas.sprite("crypt_stair", (x, y + 22), 1, FOOT)
        canvas.glow((x, y + 16), 26, "gold1", 0.35)
        x, y = layout.feet_in(self.board.keeper_room)
        canvas.sprite("crypt_dais", (x, y + 9), 1, FOOT)

    def _draw_light(self, canvas: Canvas, ambient: float) -> None:
        for number, room in enumerate(filter(layout.has_torch, self.board.rooms())):
            (x, y), (frame, brightness) = layout.torch_in(room), flicker(ambient, number)
            canvas.sprite(f"{self.setting.name}_sconce_{frame}", (x, y), 1)
            canvas.glow((x + 3, y + 5), 20, self.setting.firelight[1], 0.3 + brightness * 0.16)
        feet = self.feet_of(HERO_ID)
        canvas.glow((feet[0], feet[1] - 8), 46, "gold1", 0.6)

    def _draw_things(self, canvas: Canvas) -> None:
        for enemy in self.state.felled:
            x, y = layout.feet_in(enemy.cell)
            canvas.sprite("crypt_remains", (x - 8, y + 4), 1, FOOT)
        for chest in self.state.chests:
            x, y = layout.feet_in(chest.cell)
            if not chest.opened:
                canvas.glow((x, y - 10), 30, "gold2", 0.5)
                canvas.sprite("chest_closed", (x, y + 2), 1, FOOT)
            elif self.state.opened_chest and chest.cell == self.state.hero.cell:
                canvas.sprite("chest_open", (x, y + 2), 1, FOOT)
            else:
                canvas.sprite("chest_empty", (x - 12, y - 6), 1, FOOT, tint="stone2")

    def _draw_warnings(self, canvas: Canvas) -> None:
        """A glow where a hunter can pounce, and a chain from each guard to what it bars."""
        for x, y in map(layout.feet_in, self.exposed):
            canvas.glow((x, y - 8), 30, "blood2", 0.4)
        for enemy in self.state.enemies.values():
            if enemy.guards:
                (x, y), (to_x, to_y) = map(layout.feet_in, (enemy.cell, enemy.guards))
                for link in range(LINKS):
                    along = link / LINKS
                    at = round(x + (to_x - x) * along), round(y + (to_y - y) * along) - 3
                    canvas.sprite("crypt_link", at, 1, MIDDLE)

    def _draw_claws(self, canvas: Canvas) -> None:
        """Over all else and edged in black, so that no chest, bar or figure hides them."""
        for x, y in map(layout.feet_in, self.exposed):
            for at in beside((x + 18, y - 9)):
                canvas.sprite("crypt_claws", at, 1, MIDDLE, tint="void")
            canvas.sprite("crypt_claws", (x + 18, y - 9), 1, MIDDLE)

    def _draw_figure(self, canvas: Canvas, actor: int, ambient: float) -> None:
        x, y = map(round, self.feet_of(actor))
        slide, pose = self._slides.get(actor), breathing(ambient, actor)
        if slide and 0 <= self.now - slide.start < slide.seconds:
            pose = poses.WALK[int((self.now - slide.start) / 0.08) % 2]
        if self.state.ambusher and actor in (HERO_ID, self.state.ambusher):
            x += -12 if actor == HERO_ID else 12  # they share a room
        if actor == HERO_ID:
            look, ring, flip = self.hero, "hero_ring", self._hero_faces_left
        else:
            look, ring = enemy_look(self.state.enemies[actor].kind), "crypt_enemy_ring"
            flip = self._cells[actor][0] >= self._cells[HERO_ID][0]
        canvas.sprite(ring, (x, y), 1, (0.5, 0.5))
        stand(canvas, look, (x, y), pose, flip=flip)


@cached_paint
def _tile_wall(canvas: Canvas, area: Box, covered: Box) -> None:
    for row in range(floor(area.y / TILE), ceil(area.bottom / TILE)):
        for column in range(floor(area.x / TILE), ceil(area.right / TILE)):
            tile = Box(column * TILE, row * TILE, TILE, TILE)
            if tile.overlap(covered) < TILE * TILE:
                canvas.sprite("crypt_wall", (tile.x, tile.y), 1)
