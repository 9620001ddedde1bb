"""Draw each frame of the torches in the hall and on the board."""

from math import pi, sin

import numpy as np
from PIL import Image

from game.ui.catacomb.scene.layout import FLAME_FRAMES
from tools.art.catacomb.parts import part
from tools.art.pixels import rgba
from tools.art.tower import hazards
from tools.art.tower.ramps import RAMPS


def frames(look: str, colours: str = RAMPS["fire"]) -> dict[str, Image.Image]:
    """Return every frame by name. `colours` are the palette keys that replace the fire's own."""
    found = {}
    for frame in range(FLAME_FRAMES):
        found[f"{look}_torch_{frame}"] = hazards.flame(frame).image()
        found[f"{look}_sconce_{frame}"] = _swayed(part("wall_torch"), 6, frame)
    return {name: _dyed(image, colours) for name, image in found.items()}


def _dyed(image: Image.Image, colours: str) -> Image.Image:
    before, after = np.array(image), np.array(image)
    for old, new in zip(RAMPS["fire"], colours, strict=True):
        after[(before == rgba(old)).all(axis=2)] = rgba(new)
    return Image.fromarray(after)


def _swayed(torch: Image.Image, flame_rows: int, frame: int) -> Image.Image:
    """A wave runs up the flame, and moves its tip the most."""
    image = torch.copy()
    for y in range(flame_rows):
        sway = sin(y * 0.7 + frame * 2 * pi / FLAME_FRAMES) * 1.7 * (1 - y / flame_rows)
        shift = round(sway)
        image.paste(torch.crop((shift, y, torch.width + shift, y + 1)), (0, y))
    return image
