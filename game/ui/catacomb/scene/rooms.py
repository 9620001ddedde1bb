"""Draws the board: its rooms and chests, and the figures that slide from room to room."""

from collections.abc import Sequence
from functools import partial
from math import ceil, floor
from typing import NamedTuple

from PIL import Image

from game.engine.catacomb.enemy_movement import exposed_rooms
from game.engine.catacomb.events import Killed, Moved
from game.engine.catacomb.game import Catacomb
from game.engine.catacomb.state import HERO_ID
from game.engine.grid import beside
from game.engine.records import Cell
from game.ui.catacomb.scene import animation, furnishings, layout
from game.ui.catacomb.scene.layout import ART, feet_in
from game.ui.catacomb.scene.looks import FOOT, MIDDLE, Figure, PlaceLook
from game.ui.graphics import poses
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas, cached_paint
from game.ui.graphics.geometry import Box, Point, clamp
from game.ui.graphics.sprites import sprite_image

STEP_SECONDS, ENEMY_STEP_SECONDS = 0.16, 0.3
ENEMY_DELAY = 0.06  # Enemies set off one after another (rule B5).
WALL_TILE, CHAIN_LINKS = 64, 13


class Slide(NamedTuple):
    """A figure's way through some rooms, with when it starts and how long it takes."""

    rooms: tuple[Cell, ...]
    start: float
    seconds: float


class Rooms:
    """Draws the board, and says where each room lies on the page.

    Its clock runs only while it is shown, so moves made during a duel are seen afterwards.
    """

    def __init__(self, game: Catacomb, hero: Figure, place: PlaceLook) -> None:
        self._game = game
        self._state, self._tuning, self._hero, self._place = game.state, game.tuning, hero, place
        columns, enemies = game.tuning.board.width, game.state.enemies.values()
        self._area = Box(*layout.board_corner(columns), *layout.board_size(columns))
        self.now = 0.0
        self._cells = {HERO_ID: game.state.hero.cell} | {enemy.id: enemy.cell for enemy in enemies}
        self._slides: dict[int, Slide] = {}
        self._hero_faces_left = False
        self._exposed = exposed_rooms(game.tuning, game.state)

    def feet_on_page(self, room: Cell) -> Point:
        x, y = feet_in(room)
        return (self._area.x + x) * ART, (self._area.y + y) * ART

    def box_of(self, room: Cell) -> Box:
        """Return a room's box on the page, with its walls."""
        x, y = self.feet_on_page(room)
        return Box(x - 64, y - 90, layout.ROOM_WIDTH * ART, layout.ROOM_HEIGHT * ART)

    def stair_box(self) -> Box:
        """The stair goes down through the wall below the first room."""
        x, y = self.feet_on_page(self._tuning.board.start)
        return Box(x - 32, y + 8, 64, 40)

    def show(self, events: Sequence[object]) -> None:
        start, last_enemy = self.now + STEP_SECONDS, None
        self._exposed = exposed_rooms(self._tuning, self._state)
        for event in events:
            if isinstance(event, Killed):
                self._slides.clear()
            if not isinstance(event, Moved):
                continue
            actor, old, new = event.actor, self._cells[event.actor], (event.x, event.y)
            self._cells[actor] = new
            if actor == HERO_ID:
                self._slides[actor] = Slide((old, new), self.now, STEP_SECONDS)
                if new[0] != old[0]:
                    self._hero_faces_left = new[0] < old[0]
            else:  # A hunter may run through several rooms.
                passed = self._slides[actor].rooms if actor == last_enemy else (old,)
                start, last_enemy = start + ENEMY_DELAY, actor
                self._slides[actor] = Slide((*passed, new), start, ENEMY_STEP_SECONDS * len(passed))

    def draw(self, canvas: Canvas, ambient: float) -> None:
        """`ambient` is the clock of the flames and of breathing."""
        board, name = self._tuning.board, f"{self._place.sprites}_board"
        hidden, seen = self._state.face_down, [one.id for one in self._game.enemies_seen]
        guards = [(one.cell, one.guards) for one in self._state.enemies.values() if one.guards]
        exposed = [feet_in(room) for room in self._exposed if room not in hidden]
        _draw_wall(canvas, canvas.whole, self._area)
        with canvas.shifted(self._area.x, self._area.y):
            painting = Picture((name, board.width), partial(_cut_to_width, name, board.width))
            canvas.sprite(painting, (0, 0), 1)
            if board.door:
                (x, y), (keeper_x, keeper_y) = feet_in(board.start), feet_in(board.keeper_room)
                canvas.sprite("crypt_stair", (x, y + 22), 1, FOOT)
                canvas.glow((x, y + 16), 26, "gold1", 0.35)
                canvas.sprite("crypt_dais", (keeper_x, keeper_y + 9), 1, FOOT)
            self._draw_light(canvas, ambient)
            furnishings.draw(canvas, self._game, ambient)
            self._draw_remains_and_chests(canvas)
            furnishings.draw_barriers(canvas, board, hidden)
            for x, y in exposed:
                canvas.glow((x, y - 8), 30, "blood2", 0.4)
            for guard, room in guards:
                if guard not in hidden or room not in hidden:
                    _draw_chain(canvas, feet_in(guard), feet_in(room))
            for actor in sorted([*seen, HERO_ID], key=lambda a: self._feet_of(a)[1]):
                self._draw_figure(canvas, actor, ambient)
            for x, y in (feet_in(room) for _, room in guards if room not in hidden):
                canvas.sprite("crypt_bars", (x, y + 8), 1, FOOT)
            for x, y in exposed:  # Claw marks are outlined, and on top of all.
                for at in beside((x + 18, y - 9)):
                    canvas.sprite("crypt_claws", at, 1, MIDDLE, tint="void")
                canvas.sprite("crypt_claws", (x + 18, y - 9), 1, MIDDLE)

    def _feet_of(self, actor: int) -> Point:
        if (slide := self._slides.get(actor)) is None:
            return feet_in(self._cells[actor])
        done = clamp((self.now - slide.start) / slide.seconds, 0, 1)
        steps = done * done * (3 - 2 * done) * (len(slide.rooms) - 1)  # It eases in and out.
        (x, y), (to_x, to_y) = feet_in(slide.rooms[floor(steps)]), feet_in(slide.rooms[ceil(steps)])
        return x + (to_x - x) * (steps % 1), y + (to_y - y) * (steps % 1)

    def _draw_light(self, canvas: Canvas, ambient: float) -> None:
        for number, room in enumerate(filter(layout.has_torch, self._tuning.board.rooms())):
            (x, y), (frame, brightness) = layout.torch_in(room), animation.flicker(ambient, number)
            canvas.sprite(f"{self._place.sprites}_sconce_{frame}", (x, y), 1)
            canvas.glow((x + 3, y + 5), 20, self._place.board_light, 0.3 + brightness * 0.16)
        feet = self._feet_of(HERO_ID)
        canvas.glow((feet[0], feet[1] - 8), 46, "gold1", 0.6)

    def _draw_remains_and_chests(self, canvas: Canvas) -> None:
        for x, y in (feet_in(enemy.cell) for enemy in self._state.felled):
            canvas.sprite("crypt_remains", (x - 8, y + 4), 1, FOOT)
        for chest in self._state.chests:
            x, y = feet_in(chest.cell)
            if chest.cell in self._state.face_down:
                continue
            if not chest.opened:
                canvas.glow((x, y - 10), 30, "gold2", 0.5)
                canvas.sprite("chest_closed", (x, y + 2), 1, FOOT)
            elif self._state.opened_chest and chest.cell == self._state.hero.cell:
                canvas.sprite("chest_open", (x, y + 2), 1, FOOT)
            else:
                canvas.sprite("chest_empty", (x - 12, y - 6), 1, FOOT, tint="stone2")

    def _draw_figure(self, canvas: Canvas, actor: int, ambient: float) -> None:
        x, y = map(round, self._feet_of(actor))
        slide, pose = self._slides.get(actor), animation.breathing(ambient, actor)
        if slide and 0 <= self.now - slide.start < slide.seconds:
            pose = poses.WALK[int((self.now - slide.start) / 0.08) % 2]
        if self._state.ambusher and actor in (HERO_ID, self._state.ambusher):
            x += -12 if actor == HERO_ID else 12  # The two share a room.
        if actor == HERO_ID:
            figure, ring, flip = self._hero, "hero_ring", self._hero_faces_left
        else:
            figure, ring = Figure(self._state.enemies[actor].kind), "crypt_enemy_ring"
            flip = self._cells[actor][0] >= self._cells[HERO_ID][0]
        canvas.sprite(ring, (x, y), 1, MIDDLE)
        figure.draw(canvas, (x, y), pose, flip=flip)


def _draw_chain(canvas: Canvas, start: Point, end: Point) -> None:
    for link in range(CHAIN_LINKS):
        x, y = (round(a + (b - a) * link / CHAIN_LINKS) for a, b in zip(start, end, strict=True))
        canvas.sprite("crypt_link", (x, y - 3), 1, MIDDLE)


@cached_paint
def _draw_wall(canvas: Canvas, area: Box, covered: Box) -> None:
    for row in range(floor(area.y / WALL_TILE), ceil(area.bottom / WALL_TILE)):
        for column in range(floor(area.x / WALL_TILE), ceil(area.right / WALL_TILE)):
            tile = Box(column * WALL_TILE, row * WALL_TILE, WALL_TILE, WALL_TILE)
            if tile.overlap(covered) < WALL_TILE**2:
                canvas.sprite("crypt_wall", (tile.x, tile.y), 1)


def _cut_to_width(painting: str, columns: int) -> Image.Image:
    """Keep the western rooms of a painted board, and close them with its own east wall."""
    whole, (width, height) = sprite_image(painting), layout.board_size(columns)
    board = whole.crop((0, 0, width, height))
    wall = whole.crop((whole.width - layout.SIDE_WALL, 0, whole.width, height))
    board.paste(wall, (columns * layout.ROOM_WIDTH, 0))
    return board
