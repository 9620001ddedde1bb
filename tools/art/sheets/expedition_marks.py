"""Load the marks of the collapse, the embers and a land's map."""

from pathlib import Path

from PIL import Image

from tools.art import pixels

SOURCE = Path(pixels.__file__).parent / "journey" / "expedition_marks.sprite"


def sprites() -> dict[str, Image.Image]:
    return pixels.parse(SOURCE.read_text(), SOURCE.name)
