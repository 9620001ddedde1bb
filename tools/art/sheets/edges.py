"""Make the noise that roughens each material's edge, in every biome."""

import numpy as np
from PIL import Image

from tools.art.pixels import Field
from tools.art.textures import cells, noise

# An edge strays this far from the cells, first in wide curves and then in fine detail.
ROUGHNESS = {
    "lush": (0.13, 0.13),
    "dirt": (0.13, 0.055),
    "soil": (0.05, 0.05),
    "wind": (0.05, 0.08),
    "water": (0.08, 0.008),
    "deep": (0.14, 0.16),
    "floor": (0.04, 0.03),
}


def sprites() -> dict[str, Image.Image]:
    found = {}
    for name, (wobble, fray) in ROUGHNESS.items():
        grain = noise(2, 3, 0.6) if name == "deep" else noise(2, 0.7, 1.1)
        found[f"edge_{name}"] = _grey(noise(1, 4.5) * wobble + grain * fray)
    found["edge_cliff"] = _grey((cells(5, 22, 26).roll - 0.5) * 0.24)  # Rock breaks in slabs.
    found["edge_face"] = _grey((cells(6, 28, 10).roll - 0.5) * 0.21)
    found["patches"] = _grey(noise(7, 1.9, 1.4) / 8)  # Each pixel stands for one cell.
    return found


def _grey(field: Field) -> Image.Image:
    """Turn a field from -0.5 to 0.5 into greys, in steps that are large enough to compress well."""
    levels = np.clip(np.round(field * 64) * 4 + 128, 0, 255)
    return Image.fromarray(levels.astype(np.uint8)).convert("RGBA")
