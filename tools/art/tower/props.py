"""Gather the catacomb's figures and furniture, and the icons of the catacomb and the tower."""

from pathlib import Path

from PIL import Image

from tools.art import pixels
from tools.art.tower import icons

# This gear of Catacomb mode has other names in the Journey.
RENAMED = {
    "drowned_salt": "white_powder",
    "cinder_fang": "richards_hatred",
    "ashen_mask": "ugly_facemask",
}


def sprites() -> dict[str, Image.Image]:
    drawn = pixels.load(Path(icons.__file__).parent)
    drawn |= {name: canvas.image() for name, canvas in icons.build().items()}
    return drawn | {name: drawn[original] for name, original in RENAMED.items()}
