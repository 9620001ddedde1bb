"""Add soft light and shade to pictures that are lit ahead of time."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from tools.art.pixels import rgb, rgba


def gradient(image: Image.Image, colour: str, stops: Sequence[int], down: bool = False) -> None:
    """Cover the image in a colour whose alpha runs through `stops`, left to right or `down`."""
    length = image.height if down else image.width
    ramp = np.interp(np.linspace(0, len(stops) - 1, length), range(len(stops)), stops)
    overlay = np.full((image.height, image.width, 4), rgba(colour), np.uint8)
    overlay[..., 3] = ramp[:, None] if down else ramp
    image.alpha_composite(Image.fromarray(overlay))


def glow(
    image: Image.Image, at: tuple[int, int], radius: int, colour: str, strength: float
) -> None:
    """Brighten the image with a round light, by a screen blend."""
    data = np.array(image, float)
    y, x = np.indices(data.shape[:2])
    light = np.clip(1 - np.hypot(x - at[0], y - at[1]) / radius, 0, 1)[..., None] ** 2 * strength
    data[..., :3] += (255 - data[..., :3]) * np.clip(light * np.array(rgb(colour)) / 255, 0, 1)
    image.paste(Image.fromarray(data.astype(np.uint8)))


def vignette(image: Image.Image, strength: float = 0.6) -> None:
    y, x = np.indices((image.height, image.width))
    distance = np.hypot(x / image.width - 0.5, y / image.height - 0.5) / 0.707
    overlay = np.full((image.height, image.width, 4), rgba("void"), np.uint8)
    overlay[..., 3] = np.clip(distance**2.4 * strength, 0, 1) * 255
    image.alpha_composite(Image.fromarray(overlay))
