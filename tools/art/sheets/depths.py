"""The catacomb's figures and furniture, and the icons of the catacomb and the tower."""

from pathlib import Path

from PIL import Image

from tools.art import pixels
from tools.art.depths import icons


def sprites() -> dict[str, Image.Image]:
    drawn = pixels.load(Path(icons.__file__).parent)
    return drawn | {name: canvas.image() for name, canvas in icons.build().items()}
