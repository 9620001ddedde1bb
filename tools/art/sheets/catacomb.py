"""This sheet holds Catacomb mode's board and hall, with their light baked in, and their flames."""

from PIL import Image

from tools.art.catacomb import board, flames, hall


def sprites() -> dict[str, Image.Image]:
    return {
        "crypt_board": board.board(),
        "crypt_hall_duel": hall.hall(hall.DUEL_LIGHTS),
        "crypt_hall_gold": hall.hall(hall.TREASURE_LIGHTS),
        **flames.frames("crypt"),
    }
