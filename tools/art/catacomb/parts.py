"""The pictures from which the board and the hall are put together."""

from functools import cache

from PIL import Image

from tools.art.catacomb import facings
from tools.art.sheets import depths
from tools.art.tower import textures


def part(name: str) -> Image.Image:
    """It is shared: copy it before changing it."""
    return _parts()[name]


@cache
def _parts() -> dict[str, Image.Image]:
    sculpted = textures.build() | facings.build()
    return depths.sprites() | {name: canvas.image() for name, canvas in sculpted.items()}
