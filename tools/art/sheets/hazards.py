"""This sheet holds what moves on any biome's land: flames, fumes, bubbles, spills and weather."""

from PIL import Image

from tools.art import pixels
from tools.art.land import FOLDER, loops


def sprites() -> dict[str, Image.Image]:
    drawings = (loops.blaze, loops.fumes, loops.bubbles, loops.spill_fire, loops.spill_mire)
    found = {f"{draw.__name__}_{frame}": draw(frame) for draw in drawings for frame in range(4)}
    specks = pixels.parse((FOLDER / "weather.sprite").read_text(), "weather.sprite")
    return found | specks | {"firefly": loops.firefly(), "mire_bank": loops.mire_bank()}
