"""Load the icons of pieces, schools, champions and statuses, and the small signs of a fight."""

from pathlib import Path

from PIL import Image

from tools.art import pixels

FOLDER = Path(pixels.__file__).parent / "builds"


def sprites() -> dict[str, Image.Image]:
    return pixels.load(FOLDER)
