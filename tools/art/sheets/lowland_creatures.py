"""Load the Journey's soldiers, the creatures of Sallowmere, two bosses, and Classic's wind-ups."""

from pathlib import Path

import numpy as np
from PIL import Image

from tools.art import pixels

JOURNEY = Path(__file__).resolve().parents[1] / "journey"
LOWLANDS = JOURNEY.with_name("lowlands")
FILES = (
    "soldiers.sprite",
    "marsh.sprite",
    "toll_knight.sprite",
    "mire_mother.sprite",
    "large_crayfish.sprite",
)
WINDUPS = "classic_windups.sprite"


def sprites() -> dict[str, Image.Image]:
    drawn = _classic_windups()
    for name in FILES:
        drawn |= pixels.parse((JOURNEY / name).read_text(), name)
    return {name: _single_outline(image) for name, image in drawn.items()}


def wild_sprites() -> dict[str, Image.Image]:
    """Load what only an Expedition meets in these lands."""
    return {name: _single_outline(image) for name, image in pixels.load(LOWLANDS).items()}


def _single_outline(image: Image.Image) -> Image.Image:
    """Thin the outline. Each part has its own, which would make it double at the figure's rim."""
    colours = np.array(image)
    empty = colours[..., 3] == 0
    paint = ~empty & (colours != pixels.rgba("ink")).any(axis=2)
    colours[pixels.grow(empty) & ~pixels.grow(paint)] = 0
    return Image.fromarray(colours)


def _classic_windups() -> dict[str, Image.Image]:
    """These are posed from the parts of Classic's creatures, so the two files are read as one."""
    source = (pixels.SPRITES / "creatures.sprite").read_text() + (JOURNEY / WINDUPS).read_text()
    both = pixels.parse(source, f"creatures.sprite followed by {WINDUPS}")
    return {name: image for name, image in both.items() if name not in pixels.load()}
