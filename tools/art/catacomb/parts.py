"""The board and the hall are put together from these pictures."""

from functools import cache

from PIL import Image

from tools.art.catacomb import facings
from tools.art.tower import props, textures


def part(name: str) -> Image.Image:
    """Return a picture that all callers share. Copy it before you change it."""
    return _parts()[name]


@cache
def _parts() -> dict[str, Image.Image]:
    sculpted = textures.build() | facings.build()
    return props.sprites() | {name: canvas.image() for name, canvas in sculpted.items()}
