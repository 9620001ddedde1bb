"""Draw ground markers and small parts of widgets. Each has its own shape, so none needs colour."""

import numpy as np
from PIL import Image, ImageDraw

from tools.art import pixels
from tools.art.pixels import rgba

CORNER = (
    "0000000.",
    "0DDCCBB0",
    "0DE0000.",
    "0C0C0...",
    "0C00....",
    "0B0.....",
    "0B0.....",
    ".0......",
)


def sprites() -> dict[str, Image.Image]:
    found = {
        "brackets": _brackets(),
        "hero_ring": _hero_ring(),
        "shadow": _oval((24, 8), rgba("void", 95)),
        "shadow_large": _oval((36, 12), rgba("void", 95)),
        "ripple": _oval((30, 8), rgba("water1", 160), rgba("water4", 192)),
        "ripple_large": _oval((46, 12), rgba("water1", 160), rgba("water4", 192)),
        "glow": _glow(),
        "gem": _diamond((4, "ink"), (2, "gold3")),
        "gem_large": _diamond((4, "ink"), (3, "gold3")),
        "path_dot": _dot(),
        "path_goal": _diamond((9, "ink"), (8, "gold4"), (6, "ink"), (3, "gold3")),
        "corner_lit": _corner(""),
        "corner": _corner("EDCBA"),
    }
    for frame in range(4):
        found[f"shock_{frame}"] = _shock(frame)
        found[f"whirl_{frame}"] = _whirl(frame)
        found[f"mist_{frame}"] = _mist(frame)
    return found


def _brackets() -> Image.Image:
    y, x = np.indices((32, 32))
    dx, dy = np.minimum(x, 31 - x), np.minimum(y, 31 - y)
    mark = (np.minimum(dx, dy) == 1) & (np.maximum(dx, dy) < 8)
    data = np.zeros((32, 32, 4), np.uint8)
    data[pixels.grow(mark)] = rgba("ink")
    data[mark] = rgba("gold4")
    return Image.fromarray(data)


def _hero_ring() -> Image.Image:
    ring = Image.new("RGBA", (30, 12))
    pen = ImageDraw.Draw(ring)
    pen.ellipse((0, 0, 29, 11), outline=rgba("ink", 150), width=3)
    pen.ellipse((1, 1, 28, 10), outline=rgba("gold3"))
    return ring


def _oval(
    size: tuple[int, int], fill: tuple[int, ...], rim: tuple[int, ...] | None = None
) -> Image.Image:
    image = Image.new("RGBA", size)
    ImageDraw.Draw(image).ellipse((0, 0, size[0] - 1, size[1] - 1), fill, rim)
    return image


def _dot() -> Image.Image:
    dot = Image.new("RGBA", (4, 4), rgba("ink", 150))
    dot.paste(rgba("gold4"), (1, 1, 3, 3))
    return dot


def _glow() -> Image.Image:
    y, x = np.indices((192, 192)) - 95.5
    data = np.full((192, 192, 4), 255, np.uint8)
    data[..., 3] = np.clip(1 - np.hypot(x, y) / 96, 0, 1) ** 2 * 255
    return Image.fromarray(data)


def _diamond(*rings: tuple[int, str]) -> Image.Image:
    size = rings[0][0] * 2 + 1
    y, x = np.abs(np.indices((size, size)) - size // 2)
    data = np.zeros((size, size, 4), np.uint8)
    for radius, colour in rings:
        data[x + y <= radius] = rgba(colour)
    return Image.fromarray(data)


def _corner(dimming: str) -> Image.Image:
    """Draw a panel's gold corner, with each key in `dimming` replaced by the next."""
    table = str.maketrans(dimming[:-1] + ".", dimming[1:] + "\0")
    return pixels.to_image(
        np.array([list(row.translate(table).encode()) for row in CORNER], np.uint8)
    )


def _polar(size: int, squash: float) -> tuple[pixels.Field, pixels.Field]:
    y, x = np.indices((size, size)) - (size - 1) / 2
    return np.hypot(x, y / squash), np.arctan2(y / squash, x) / np.pi / 2 % 1


def _shock(frame: int) -> Image.Image:
    """Draw a slam's ring of dust, which spreads and breaks up."""
    radius, angle = _polar(104, 0.8)
    front = (22, 35, 44, 48)[frame] + np.sin(angle * np.pi * 22) * 1.4
    whole = np.sin(angle * np.pi * 34) > (-2, -2, -0.5, 0.3)[frame]
    keys = np.zeros(radius.shape, np.uint8)
    for depth, key in ((7 - frame, "k"), (5 - frame, "l"), (2, "M")):
        keys[(radius < front) & (radius > front - depth) & whole] = ord(key)
    return pixels.to_image(keys)


def _whirl(frame: int) -> Image.Image:
    """Draw a spin as two opposite blades of light, each with a thinning tail."""
    radius, angle = _polar(96, 0.8)
    along = (angle - frame / 7) * 2 % 1
    keys = np.zeros(radius.shape, np.uint8)
    for depth, key in ((10, "t"), (7, "u"), (4, "w")):
        keys[(radius < 42) & (radius > 42 - depth * (along - 0.25) / 0.75)] = ord(key)
    return pixels.to_image(keys)


def _mist(frame: int) -> Image.Image:
    """Draw the wisps that rise where a creature comes or goes."""
    y, x = np.indices((32, 32))
    data = np.zeros((32, 32, 4), np.uint8)
    for strand, (left, height) in enumerate(((6, 9), (12, 15), (19, 13), (25, 10))):
        foot = 29 - frame * 4
        across = np.abs(x - left - np.sin(y / 2.5 + strand * 2) * 1.6)
        within = (y <= foot) & (y > foot - height + frame * 2)
        data[within & (across < 2 - frame * 0.4)] = rgba("steel1", 110)
        data[within & (across < 0.6)] = rgba("steel2", 210 - frame * 40)
    return Image.fromarray(data)
