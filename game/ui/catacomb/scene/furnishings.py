"""Draws what a campaign adds to a board: its feature, shrines, walls and face-down rooms."""

from game.engine.catacomb.game import Catacomb
from game.engine.catacomb.rules import Board
from game.engine.records import Cell
from game.ui.catacomb.scene.layout import ROOM_HEIGHT, ROOM_WIDTH, feet_in
from game.ui.catacomb.scene.looks import FOOT
from game.ui.graphics.canvas import Canvas

FRAMES_A_SECOND = 3
GLOWS = {"candles": "gold2", "vents": "blood3"}


def draw(canvas: Canvas, game: Catacomb, ambient: float) -> None:
    state, frame = game.state, int(ambient * FRAMES_A_SECOND) % 2
    if feature := game.tuning.feature:
        for room in state.marked_next if feature.kind == "vents" else ():
            canvas.sprite("crypt_vents_cold", _corner_of(room), 1)
        for room in state.marked:
            if feature.kind in GLOWS and room not in state.face_down:
                canvas.glow(feet_in(room), 30, GLOWS[feature.kind], 0.55)
            alpha = 175 if feature.kind == "tide" else 255
            canvas.sprite(f"crypt_{feature.kind}_{frame}", _corner_of(room), 1, alpha=alpha)
    for shrine in state.shrines:
        x, y = feet_in(shrine.cell)
        if shrine.cell not in state.face_down:
            tint = "stone2" if shrine.used else "plain"
            canvas.sprite("crypt_shrine", (x + 17, y - 2), 1, FOOT, tint=tint)


def draw_barriers(canvas: Canvas, board: Board, face_down: list[Cell]) -> None:
    for room in face_down:
        canvas.sprite("crypt_face_down", _corner_of(room), 1)
    for before, room in board.walls:
        x, y = _corner_of(room)
        if before in face_down and room in face_down:
            continue
        if before[0] == room[0]:
            canvas.sprite("crypt_wall_across", (x + 6, y - 1), 1)
        else:
            canvas.sprite("crypt_wall_down", (x - 6, y + 4), 1)


def _corner_of(room: Cell) -> tuple[int, int]:
    return room[0] * ROOM_WIDTH, room[1] * ROOM_HEIGHT
