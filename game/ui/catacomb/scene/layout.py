"""Where things lie in the painted boards and halls, in art pixels. The baking tools read it too."""

from game.engine.records import Cell

ROOMS = 5  # from north to south, and across the narrowest board
WIDEST = 7  # a Journey's board is painted this wide, and cut down
ROOM_WIDTH, ROOM_HEIGHT = 64, 54
SIDE_WALL = 6

HALL_SIZE = (860, 360)  # wider and higher than the page, for windows of other shapes
HALL_CORNER = (-110, -62)
FLAME_FRAMES = 4


def board_size(columns: int) -> tuple[int, int]:
    return columns * ROOM_WIDTH + SIDE_WALL, ROOMS * ROOM_HEIGHT + 12


def board_corner(columns: int) -> tuple[int, int]:
    """On the page. A wide board takes the place of the panels on the right."""
    return 157 if columns <= ROOMS else 394 - board_size(columns)[0] // 2, 38


def has_torch(room: Cell) -> bool:
    return sum(room) % 2 == 0


def feet_in(room: Cell) -> tuple[int, int]:
    """Where a figure stands, from the board's corner."""
    return room[0] * ROOM_WIDTH + 35, room[1] * ROOM_HEIGHT + 45


def torch_in(room: Cell) -> tuple[int, int]:
    """The top left of a room's torch, from the board's corner."""
    return room[0] * ROOM_WIDTH + 13, room[1] * ROOM_HEIGHT + 2
