"""Which catacomb is on screen: the paintings that show it, and the colours of its light."""

from functools import partial
from typing import NamedTuple

from PIL import Image

from game.ui.catacomb.scene.layout import ROOM_WIDTH, SIDE_WALL, board_size
from game.ui.graphics.atlas import Picture
from game.ui.graphics.sprites import sprite_image


class Setting(NamedTuple):
    name: str  # its sprites' names begin with this
    firelight: tuple[str, str] = ("gold1", "gold2")  # round a torch of the hall, and of the board
    motes: str = "gold"
    gilded: str = "hall_duel"  # the hall in which treasure is found
    flooded: bool = False

    def board(self, columns: int) -> Picture:
        return Picture((self.name, columns), partial(_cut_down, f"{self.name}_board", columns))


PLAIN = Setting("crypt", gilded="hall_gold")
SETTINGS = {
    setting.name: setting
    for setting in (
        Setting("mourners_rest", motes="dusk3"),
        Setting("drowned_vault", ("grass4", "vigour0"), "vigour1", flooded=True),
        Setting("kiln_ossuary", ("blood2", "gold2"), "blood4"),
    )
}


def _cut_down(painting: str, columns: int) -> Image.Image:
    """The western rooms of a board, closed by its own east wall."""
    whole, (width, height) = sprite_image(painting), board_size(columns)
    board = whole.crop((0, 0, width, height))
    wall = whole.crop((whole.width - SIDE_WALL, 0, whole.width, height))
    board.paste(wall, (columns * ROOM_WIDTH, 0))
    return board
