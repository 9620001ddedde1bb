"""The board, the hall and the flames of Mourners' Rest."""

from PIL import Image

from tools.art.catacomb import tombs


def sprites() -> dict[str, Image.Image]:
    return tombs.sprites_of("mourners_rest")
