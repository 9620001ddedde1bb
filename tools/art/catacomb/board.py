"""Paint the catacomb's rooms and their torchlight. The game adds flames and figures as it runs."""

from random import Random

import numpy as np
from PIL import Image

from game.ui.catacomb.scene import layout
from game.ui.catacomb.scene.layout import ROOM_HEIGHT, ROOM_WIDTH, ROOMS, board_size, has_torch
from tools.art.catacomb.parts import part
from tools.art.catacomb.styles import BoardStyle, recolour
from tools.art.tower.sculpt import Canvas
from tools.art.tower.stonework import moss

PLAIN = BoardStyle()
CAPSTONE = "00000000 07776650 07666550 06666550 06555540 03333220 00000000"


def brickwork(c: Canvas, rng: Random, left: int, top: int, width: int, rows: int) -> None:
    """Paint a wall as seen from above and in front, with a pale top over dark rows of brick."""
    for row in range(rows):
        for x in range(width):
            joint = (left + x + row * 5) % 10 == 0
            tone = 3 if Random((left + x + row * 5) // 10 * 31 + top + row).random() < 0.6 else 2
            for j, shade in enumerate([3, tone, tone, 1]):
                c.dot(left + x, top + 6 + row * 4 + j, "stone", 1 if joint else shade)
    for x in range(left, left + width):
        for j, tone in enumerate([0, 7, 6, 6, 6 if rng.random() < 0.7 else 5, 1]):
            c.dot(x, top + j, "stone", min(tone, 5) if x % 9 == 0 else tone)
    for j, by in enumerate([-3, -2, -1]):
        c.score([(left, top + 6 + rows * 4 + j), (left + width - 1, top + 6 + rows * 4 + j)], by)


def side_wall(c: Canvas, left: int, top: int, bottom: int) -> None:
    for y in range(top, bottom):
        for i, tone in enumerate([0, 7, 6, 6, 5, 0]):
            c.dot(left + i, y, "stone", min(tone, 5) if y % 8 == 7 else tone)
        c.shift(left + 6, y, -2)


def flagstone(c: Canvas, rng: Random, x: int, y: int) -> None:
    for j in range(9):
        for i in range(16):
            c.dot(x + i, y + j, "wood", 2 if i == 15 or j == 8 else 3)
    c.line([(x + 1, y), (x + rng.randrange(2, 11), y)], "wood", 4)
    for _ in range(2):
        i, j = x + rng.randrange(1, 12), y + rng.randrange(2, 7)
        c.line([(i, j), (i + rng.randrange(2), j)], "wood", 2)


def doorway(c: Canvas, x: int, y: int) -> None:
    """Paint an arch in the north wall of the room whose corner is at x, y."""
    crown = c.oval(x + 34.5, y + 12, 9, 8) & (c.ys < y + 13)
    c.solid(crown | c.box(x + 26, y + 12, x + 43, y + 17), "stone", 5, 1, 1)
    door = c.oval(x + 34.5, y + 13, 6.6, 6.6) | c.box(x + 28, y + 13, x + 41, y + 20)
    for tone, top in enumerate([0, 13, 16, 19]):
        c.fill(door & (c.ys >= y + top), "wood", tone)


def rooms(columns: int) -> list[tuple[int, int]]:
    return [(x, y) for y in range(ROOMS) for x in range(columns)]


def stonework(columns: int, style: BoardStyle) -> Canvas:
    c, rng = Canvas(*board_size(columns)), Random(7)
    for y in range(0, c.height, 9):
        for x in range(-5, c.width, 16):
            flagstone(c, rng, x + y // 9 % 2 * 8 - 8, y)
    for column, row in rooms(columns):
        style.litter(c, rng, column * ROOM_WIDTH, row * ROOM_HEIGHT)
    for column, row in rooms(columns):
        x, y = column * ROOM_WIDTH, row * ROOM_HEIGHT
        i, j = x + rng.randrange(10, 48), y + rng.randrange(24, 44)
        c.score([(i, j), (i + 3, j + 2), (i + 4, j + 5), (i + 8, j + 6)], -2)
        brickwork(c, rng, x, y, ROOM_WIDTH, 3)
        if row:
            doorway(c, x, y)
        if rng.random() < style.moss:
            moss(c, rng, x + rng.choice([7, 52]), y + 4, 10, 8)
    for column in range(columns + 1):
        for row in range(ROOMS):
            x, y = column * ROOM_WIDTH, row * ROOM_HEIGHT
            if column in (0, columns):
                side_wall(c, x, y, y + ROOM_HEIGHT + 1)
            else:
                side_wall(c, x, y - (10 if row else 0), y + 26)
                c.stamp("055550 022210 033320 011110 032320 111111", x, y + 26, "stone")
            c.stamp(CAPSTONE, x - 1, y - 1, "stone")
    brickwork(c, rng, 0, ROOMS * ROOM_HEIGHT, c.width, 2)
    return recolour(c, style.recolour)


def torchlight(
    image: Image.Image, lamps: list[tuple[int, int, int, float]], style: BoardStyle
) -> Image.Image:
    """Light the image with a cold light all over, and a warm pool round each lamp.

    A lamp is its x, its y, its reach and its strength.
    """
    ys, xs = np.mgrid[: image.height, : image.width]
    warm = np.zeros(xs.shape)
    for x, y, reach, strength in lamps:
        warm += np.clip(1 - np.hypot(xs - x, (ys - y) * 1.1) / reach, 0, 1) ** 1.5 * strength
    light = np.array(style.ambient) + (np.round(warm * 9) / 9)[..., None] * style.torchlight
    cells = np.array(image, float)
    cells[..., :3] *= light
    return Image.fromarray(cells.clip(0, 255).astype(np.uint8))


def board(columns: int = ROOMS, style: BoardStyle = PLAIN) -> Image.Image:
    image, rng = stonework(columns, style).image(), Random(12)
    lamps, candles = [], []
    for cell in rooms(columns):
        x, y = cell[0] * ROOM_WIDTH, cell[1] * ROOM_HEIGHT
        lamps.append((x + 35, y + 36, 34, 0.36))
        if has_torch(cell):
            left, top = layout.torch_in(cell)
            lamps.append((left + 7, top + 19, 46, 0.95))
        else:
            image.alpha_composite(part("cobweb"), (x + 6, y + 6))
        if rng.random() < 0.45:
            image.alpha_composite(part("ossuary"), (x + 48, y + 7))
        prop = rng.choice(style.props)
        spot = (x + 51, y + (15 if prop == "coffin" else rng.choice([16, 42])))
        if prop == "candles":
            candles.append(spot)
            lamps.append((spot[0] + 5, spot[1] + 5, 24, 0.55))
        else:
            image.alpha_composite(part(prop), spot)
    image = torchlight(image, lamps, style)
    for spot in candles:
        image.alpha_composite(part("candles"), spot)
    return image
