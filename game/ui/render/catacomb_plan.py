"""Where things lie in the painted board and hall, in art pixels. The baking tools read it too."""

from game.engine.records import Cell

ROOMS = 5  # to a side
ROOM_WIDTH, ROOM_HEIGHT = 64, 54
BOARD_SIZE = (ROOMS * ROOM_WIDTH + 6, ROOMS * ROOM_HEIGHT + 12)
BOARD_CORNER = (157, 38)  # on the page
TORCH_ROOMS = [(x, y) for y in range(ROOMS) for x in range(ROOMS) if (x + y) % 2 == 0]

HALL_SIZE = (860, 360)  # wider and higher than the page, for windows of other shapes
HALL_CORNER = (-110, -62)
FLAME_FRAMES = 4


def feet_in(room: Cell) -> tuple[int, int]:
    """Where a figure stands, from the board's corner."""
    return room[0] * ROOM_WIDTH + 35, room[1] * ROOM_HEIGHT + 45


def torch_in(room: Cell) -> tuple[int, int]:
    """The top left of a room's torch, from the board's corner."""
    return room[0] * ROOM_WIDTH + 13, room[1] * ROOM_HEIGHT + 2
