"""Shows screenshots as they look with protanopia, deuteranopia and tritanopia.

    python -m tools.colour_vision SCREENSHOT.png ...

Beside each it writes SCREENSHOT.vision.png: the picture itself, then the three, in reading order.
"""

import sys
from pathlib import Path

import numpy as np
from PIL import Image

# These are from Machado, Oliveira and Fernandes (2009), at full severity, for linear light.
MATRICES = {
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
    "tritanopia": (
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ),
}


def as_seen(picture: Image.Image, vision: str) -> Image.Image:
    levels = np.asarray(picture.convert("RGB")) / 255
    light = np.where(levels <= 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4)
    light = np.clip(light @ np.transpose(MATRICES[vision]), 0, 1)
    levels = np.where(light <= 0.0031308, light * 12.92, 1.055 * light ** (1 / 2.4) - 0.055)
    return Image.fromarray(np.round(levels * 255).astype(np.uint8))


def sheet(picture: Image.Image) -> Image.Image:
    width, height = picture.size
    whole = Image.new("RGB", (width * 2, height * 2))
    for place, seen in enumerate([picture, *(as_seen(picture, vision) for vision in MATRICES)]):
        whole.paste(seen, (place % 2 * width, place // 2 * height))
    return whole


if __name__ == "__main__":
    for path in map(Path, sys.argv[1:]):
        sheet(Image.open(path)).save(path.with_suffix(".vision.png"))
