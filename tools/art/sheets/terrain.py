"""What the ground is composed from: each material's sheet and ragged edge, and the walls."""

import numpy as np
from PIL import Image

from game.ui.land.scatter import WALL_VARIANTS
from tools.art import pixels, walls
from tools.art.pixels import Field
from tools.art.textures import noise, sheet

# How far each material's edge strays from the cells: (slow wobble, fine fray).
ROUGHNESS = {
    "lush": (0.13, 0.13),
    "dry": (0.13, 0.13),
    "dirt": (0.13, 0.055),
    "soil": (0.05, 0.05),
    "wind": (0.05, 0.08),
    "water": (0.08, 0.008),
    "deep": (0.14, 0.16),
    "floor": (0.04, 0.03),
}


def sprites() -> dict[str, Image.Image]:
    found = {f"sheet_{name}": pixels.to_image(sheet(name)) for name in ("grass", *ROUGHNESS)}
    for name, (wobble, fray) in ROUGHNESS.items():
        grain = noise(2, 3, 0.6) if name == "deep" else noise(2, 0.7, 1.1)
        found[f"edge_{name}"] = _grey(noise(1, 4.5) * wobble + grain * fray)
    found["patches"] = _grey(noise(7, 1.9, 1.4) / 8)  # one pixel a cell
    for joined in range(16):
        for column, row in np.ndindex(*WALL_VARIANTS):
            found[f"wall_{joined}_{column}_{row}"] = walls.piece(joined, column, row)
    return found


def _grey(field: Field) -> Image.Image:
    """A field from -0.5 to 0.5 as greys, in steps coarse enough to compress well."""
    levels = np.clip(np.round(field * 64) * 4 + 128, 0, 255)
    return Image.fromarray(levels.astype(np.uint8)).convert("RGBA")
