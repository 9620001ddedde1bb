"""The burial hall behind the duel, the chest and the endings."""

from functools import cache

import numpy as np
from PIL import Image

from tools.art import light
from tools.art.catacomb.parts import part
from tools.art.catacomb.perspective import Camera, Frame, Light, Quad
from tools.art.pixels import rgba

CAMERA = Camera((0, 3.1, 0.46), 0)
TORCHLIGHT = (3.9, 2.5, 0.62)
DUEL_LIGHTS = [
    Light((-0.52, 1.25, 0.3), (4.6, 3.0, 0.8), 1.0),
    Light((0.52, 1.25, 0.3), (1.4, 3.0, 3.2), 1.0),
]
TREASURE_LIGHTS = [Light((0, 1.0, 0.4), (4.2, 2.8, 0.6), 1.5)]
CANDLES = ((1.33, 0.6), (-1.95, 0.5))
PROPS = (
    ("urn", -1.7, 0.4),
    ("urn", 1.62, 0.3),
    ("bone_heap", 1.75, 0.7),
    ("bone_heap", -1.35, 0.55),
)


def hall(floor_lights: list[Light]) -> Image.Image:
    lights = [Light((0, -2.2, 0.5), (0.5, 2.6, 3.4), 2.6, 0.9), *floor_lights]
    for x in (-1.45, 1.45):
        lights.append(Light((x, 0.5, 0.68), TORCHLIGHT, 1.5))
        lights.append(Light((x, 0.25, 0.68), (0.4, 0.26, 0.06), 0.5, 0.42))
    lights += [Light((x, y + 0.1, 0.16), (1.8, 1.1, 0.25), 0.65, 0.14) for x, y in CANDLES]
    image = _frame().shade(lights)
    # It fades out on every side, so that a window of any shape can go on in plain dark.
    light.wash(image, "void", (255, 60, 0, 0, 0, 0, 0, 0, 0, 0, 150, 235, 255), down=True)
    light.wash(image, "void", (255, 70, 0, 0, 0, 0, 0, 0, 0, 70, 255))
    return image


def rays() -> Image.Image:
    """A fan of light that spreads up from the middle of its bottom edge."""
    reach = 135
    ys, xs = np.mgrid[:reach, : 2 * reach]
    across, up = xs - reach, reach - ys
    angle = np.arctan2(across, up)
    in_ray = (np.cos(angle * 15) > 0.1) & (abs(angle) < 1.4)
    power = in_ray * np.clip(1 - np.hypot(across, up) / reach, 0, 1)
    data = np.full((*xs.shape, 4), rgba("gold3"), np.uint8)
    data[..., 3] = np.round(power**1.4 * 8) * 24
    return Image.fromarray(data)


@cache
def _frame() -> Frame:
    frame = Frame(CAMERA)
    for quad in (*_masonry(), *_furniture()):
        frame.draw(quad)
    return frame


def _furniture() -> list[Quad]:
    quads = [CAMERA.billboard(part("rubble"), (2.05, 0.45, 0), 0.8)]
    for name, x, y in (*PROPS, *(("candles", x, y) for x, y in CANDLES)):
        glow = 0.8 if name == "candles" else 0
        quads.append(CAMERA.billboard(part(name), (x, y, 0), part(name).height / 60, glow))
    return quads


def _masonry() -> list[Quad]:
    quads = []
    names = ["wall", "wall_niche", "wall_moss", "", "wall_moss", "wall_niche", "wall"]
    for i, name in enumerate(names):
        x = i - 3.5
        if name:
            quads.append(Quad(part(name), (x, 0, 1), (1, 0, 0), (0, 0, -1)))
        quads.append(Quad(part("frieze"), (x, 0, 1.25), (1, 0, 0), (0, 0, -0.25)))
        quads.append(Quad(part("wall"), (x, 0, 2.25), (1, 0, 0), (0, 0, -1)))
        quads += [Quad(part("floor"), (x, y, 0), (1, 0, 0), (0, 1, 0)) for y in range(-6, 3)]
    for y in (0, -1.5, -3):
        quads.append(Quad(part("archway"), (-0.5, y, 1), (1, 0, 0), (0, 0, -1)))
    for y in range(-6, 0):
        quads += [Quad(part("wall_niche"), (x, y, 1), (0, 1, 0), (0, 0, -1)) for x in (-0.5, 0.5)]
        quads.append(Quad(part("ceiling"), (-0.5, y, 1), (1, 0, 0), (0, 1, 0)))
    for x in (-2.5, -1.45, 1.45, 2.5):
        for top in (1.25, 2.5):
            quads.append(
                Quad(part("tower_pillar"), (x - 0.125, 0.2, top), (0.25, 0, 0), (0, 0, -1.25))
            )
            quads += [
                Quad(part("tower_pillar"), (x + s, 0, top), (0, 0.2, 0), (0, 0, -1.25))
                for s in (-0.125, 0.125)
            ]
    return quads
