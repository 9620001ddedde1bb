"""Where things lie in the painted boards and halls. The tools that paint them read this too."""

from game.engine.records import Cell

ART = 2
ROOMS = 5  # Every board is this high, and the narrowest is this wide.
WIDEST = 7  # A campaign's board is painted this wide, and is then cut down.
ROOM_WIDTH, ROOM_HEIGHT, SIDE_WALL = 64, 54, 6
HALL_SIZE, HALL_CORNER = (860, 360), (-110, -62)  # It overlaps the page, for other window shapes.
FLAME_FRAMES = 4


def board_size(columns: int) -> tuple[int, int]:
    return columns * ROOM_WIDTH + SIDE_WALL, ROOMS * ROOM_HEIGHT + 12


def board_corner(columns: int) -> tuple[int, int]:
    """A wide board takes the place of the panels on the right."""
    return 157 if columns <= ROOMS else 394 - board_size(columns)[0] // 2, 38


def board_middle(columns: int) -> int:
    """Return the x of the board's middle, in units of the page."""
    return board_corner(columns)[0] * ART + board_size(columns)[0]


def has_torch(room: Cell) -> bool:
    return sum(room) % 2 == 0


def feet_in(room: Cell) -> tuple[int, int]:
    """Return where a figure stands, measured from the board's corner."""
    return room[0] * ROOM_WIDTH + 35, room[1] * ROOM_HEIGHT + 45


def torch_in(room: Cell) -> tuple[int, int]:
    return room[0] * ROOM_WIDTH + 13, room[1] * ROOM_HEIGHT + 2
