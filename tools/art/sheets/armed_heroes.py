"""Draw each class that only the Journey has, holding the weapon that it starts with."""

from PIL import Image

from tools.art import pixels
from tools.art.sheets import journey_things
from tools.art.tower.hands import JOURNEY_WEAPONS


def sprites() -> dict[str, Image.Image]:
    parts = pixels.load() | journey_things.sprites()
    return {
        hero + pose: Image.alpha_composite(parts[f"{hero}_bare{pose}"], parts[f"held_{weapon}"])
        for hero, weapon in JOURNEY_WEAPONS.items()
        for pose in ("", "_walk")
    }
