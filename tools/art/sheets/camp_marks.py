"""Load the marks that show camps on maps."""

from pathlib import Path

from PIL import Image

from tools.art import pixels

SOURCE = Path(pixels.__file__).parent / "journey" / "camp_marks.sprite"


def sprites() -> dict[str, Image.Image]:
    return pixels.parse(SOURCE.read_text(), SOURCE.name)
