"""Paint the burial hall that is seen behind the duel, the chest and the endings."""

from functools import cache

import numpy as np
from PIL import Image

from tools.art import light
from tools.art.catacomb.parts import part
from tools.art.catacomb.perspective import Camera, Frame, Light, Quad
from tools.art.catacomb.styles import HallStyle
from tools.art.pixels import rgba

CAMERA = Camera((0, 3.1, 0.46), 0)
DUEL_LIGHTS = [
    Light((-0.52, 1.25, 0.3), (4.6, 3.0, 0.8), 1.0),
    Light((0.52, 1.25, 0.3), (1.4, 3.0, 3.2), 1.0),
]
TREASURE_LIGHTS = [Light((0, 1.0, 0.4), (4.2, 2.8, 0.6), 1.5)]
PLAIN = HallStyle()
SELF_LIT = {"wall_furnace": 0.55, "floor_embers": 0.12}


def hall(floor_lights: list[Light], style: HallStyle = PLAIN) -> Image.Image:
    lights = [Light((0, -2.2, 0.5), style.beyond, 2.6, 0.9), *floor_lights]
    for x in (-1.45, 1.45):
        lights.append(Light((x, 0.5, 0.68), style.torchlight, 1.5))
        lights.append(Light((x, 0.25, 0.68), style.halo, 0.5, 0.42))
    lights += [Light((x, y + 0.1, 0.16), (1.8, 1.1, 0.25), 0.65, 0.14) for x, y in style.candles]
    image = _frame(style).shade(lights, style.ambient, style.fog)
    if style.flooded:
        image = _flooded(image)
    # It fades out on every side, so that a window of any shape can go on in plain dark.
    light.gradient(image, "void", (255, 60, 0, 0, 0, 0, 0, 0, 0, 0, 150, 235, 255), down=True)
    light.gradient(image, "void", (255, 70, 0, 0, 0, 0, 0, 0, 0, 70, 255))
    return image


def rays() -> Image.Image:
    """Draw a fan of light that spreads up from the middle of its bottom edge."""
    reach = 135
    ys, xs = np.mgrid[:reach, : 2 * reach]
    across, up = xs - reach, reach - ys
    angle = np.arctan2(across, up)
    in_ray = (np.cos(angle * 15) > 0.1) & (abs(angle) < 1.4)
    power = in_ray * np.clip(1 - np.hypot(across, up) / reach, 0, 1)
    data = np.full((*xs.shape, 4), rgba("gold3"), np.uint8)
    data[..., 3] = np.round(power**1.4 * 8) * 24
    return Image.fromarray(data)


def _flooded(image: Image.Image) -> Image.Image:
    """The floor lies under water, which mirrors the wall in ripples."""
    cells, shore = np.array(image, float), round(CAMERA.project((0, 0.2, 0))[1]) - 3
    above = cells.copy()
    for depth in range(image.height - shore):
        sway = round(np.sin(depth**0.8 * 1.7) * (1 + depth / 14))
        mirrored = np.roll(above[shore - 1 - depth], sway, axis=0)
        floor = np.roll(above[shore + depth], sway // 2, axis=0)
        crests = np.sin(np.arange(image.width) / (7 + depth / 5) + depth**2 * 1.3) > 0.9
        row = (mirrored * 0.62 + floor * 0.34) * (0.72, 1, 1.05, 1) + (2, 9, 10, 0)
        row[crests & (depth % 4 == 0) | (depth == 0)] *= 1.55
        cells[shore + depth, :, :3] = row[:, :3]
    return Image.fromarray(cells.clip(0, 255).astype(np.uint8))


@cache
def _frame(style: HallStyle) -> Frame:
    frame = Frame(CAMERA)
    for quad in (*_masonry(style), *_furniture(style)):
        frame.draw(quad)
    return frame


def _furniture(style: HallStyle) -> list[Quad]:
    quads = [CAMERA.billboard(part("rubble"), (2.05, 0.45, 0), 0.8)] if style.rubble else []
    for name, x, y in (*style.props, *(("candles", x, y) for x, y in style.candles)):
        glow = 0.8 if name == "candles" else 0
        quads.append(CAMERA.billboard(part(name), (x, y, 0), part(name).height / 60, glow))
    return quads


def _masonry(style: HallStyle) -> list[Quad]:
    quads = []
    names = [*style.walls, "", *reversed(style.walls)]
    floor, embers = part(style.floor), SELF_LIT.get(style.floor, 0)
    for i, name in enumerate(names):
        x = i - 3.5
        if name:
            quads.append(Quad(part(name), (x, 0, 1), (1, 0, 0), (0, 0, -1), SELF_LIT.get(name, 0)))
        quads.append(Quad(part("frieze"), (x, 0, 1.25), (1, 0, 0), (0, 0, -0.25)))
        quads.append(Quad(part(style.walls[0]), (x, 0, 2.25), (1, 0, 0), (0, 0, -1)))
        quads += [Quad(floor, (x, y, 0), (1, 0, 0), (0, 1, 0), embers) for y in range(-6, 3)]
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
