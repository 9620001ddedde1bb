"""Load the Journey's weapons, skills, goods, signs, marks, people, fixtures, wards and objects."""

from pathlib import Path

from PIL import Image

from tools.art import pixels

FOLDER = Path(pixels.__file__).parent / "journey"
FILES = (
    "weapons",
    "skills",
    "goods",
    "signs",
    "marks",
    "folk",
    "quest_folk",
    "fixtures",
    "wards_and_objects",
)


def sprites() -> dict[str, Image.Image]:
    drawn: dict[str, Image.Image] = {}
    for name in FILES:
        path = FOLDER / f"{name}.sprite"
        drawn |= pixels.parse(path.read_text(), path.name)
    return drawn
