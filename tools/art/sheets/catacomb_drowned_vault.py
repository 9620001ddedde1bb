"""The board, the hall and the flames of the Drowned Vault."""

from PIL import Image

from tools.art.catacomb import tombs


def sprites() -> dict[str, Image.Image]:
    return tombs.sprites_of("drowned_vault")
