"""Parse the palette and the ``*.sprite`` text format into RGBA images.

A file holds any number of sprites. Commands paint in order; ``#`` starts a comment line.

    sprite NAME WxH              start a sprite
    outline KEY|none             automatic outer outline (default: ink)
    grid X Y ... end             rows of palette keys; "." skips, "_" erases
    ball RAMP CX CY RX RY        ellipsoid lit from the upper left; RAMP is keys, dark to light
    limb RAMP X Y R X Y R ...    tapered, lit tube through the points
    leaves RAMP CX CY RX RY      a ball made of small overlapping leaf clumps
    poly KEY X Y X Y ...         flat polygon
    line KEY X Y X Y ...         one-pixel polyline
    rect KEY X Y W H             flat rectangle ("_" erases)
    use NAME [X Y [flip]]        paint an earlier sprite, without its outline
    shift X Y W H DX DY          move a rectangle of pixels
    swap FROM TO                 recolour, key for key
    mirror                       copy the left half onto the right

``ball!`` and ``limb!`` also ink their edge where they overlap earlier paint.
Names that start with "_" are parts for ``use``, not finished sprites.
"""

from __future__ import annotations

from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

SPRITES = Path(__file__).resolve().parent / "sprites"
RGB = tuple[int, int, int]
Keys = NDArray[np.uint8]
Mask = NDArray[np.bool_]
Field = NDArray[np.float64]


@cache
def palette() -> dict[str, RGB]:
    """Return every colour, under both its one-character key and its name."""
    colours: dict[str, RGB] = {}
    for line in (SPRITES / "palette.txt").read_text().splitlines():
        if line.strip() and not line.startswith("#"):
            key, code, name = line.split()
            red, green, blue = bytes.fromhex(code)
            colours[key] = colours[name] = (red, green, blue)
    return colours


def rgb(colour: str) -> RGB:
    """Look a colour up by its key ("D") or its name ("gold3")."""
    return palette()[colour]


def rgba(colour: str, alpha: int = 255) -> tuple[int, int, int, int]:
    return (*rgb(colour), alpha)


@cache
def _lookup() -> Keys:
    table = np.zeros((256, 4), np.uint8)
    for key in palette():
        if len(key) == 1:
            table[ord(key)] = rgba(key)
    return table


def to_image(keys: Keys) -> Image.Image:
    """Turn an array of ``ord(key)`` values (0 is transparent) into an image."""
    return Image.fromarray(_lookup()[keys])


def grow(mask: Mask) -> Mask:
    """Return the mask with the pixels above, below and beside it added."""
    wide = np.pad(mask, 1)
    return mask | wide[:-2, 1:-1] | wide[2:, 1:-1] | wide[1:-1, :-2] | wide[1:-1, 2:]


def _code(key: str) -> int:
    if key == "_":
        return 0
    if len(key) != 1 or key not in palette():
        raise ValueError(f"unknown palette key {key!r}")
    return ord(key)


def _shade(keys: Keys, ramp: str, nx: Field, ny: Field, inked: bool) -> None:
    inside = nx**2 + ny**2 <= 1
    nz = np.sqrt(np.clip(1 - nx**2 - ny**2, 0, 1))
    light = np.clip((-0.38 * nx - 0.72 * ny + 0.58 * nz + 0.42) / 1.42, 0, 0.999) ** 1.5
    if inked:
        keys[grow(inside) & (keys > 0)] = ord("1")
    codes = np.array([_code(key) for key in ramp], np.uint8)
    keys[inside] = codes[(light * len(ramp)).astype(int)][inside]


def _leaves(keys: Keys, ramp: str, cx: float, cy: float, rx: float, ry: float) -> None:
    chance = Random(cx * 131 + cy)
    clump = np.array([[0, 1, 1, 0, 0], [1, 1, 1, 1, 0], [1, 1, 1, 1, 1], [0, 1, 0, 1, 0]], np.uint8)
    ys, xs = np.indices(keys.shape) + 0.5
    keys[((xs - cx) / rx) ** 2 + ((ys - cy) / ry) ** 2 < 0.9] = _code(ramp[0])
    spots = []
    for _ in range(int(rx * ry * 0.75)):
        nx, ny = chance.uniform(-1, 1), chance.uniform(-1, 1)
        if nx**2 + ny**2 < 0.9:
            light = 0.5 - 0.2 * nx - 0.5 * ny + chance.uniform(-0.14, 0.14)
            spots.append((min(max(light, 0), 0.999), nx, ny))
    for light, nx, ny in sorted(spots):
        tone, shape = int(light * len(ramp)), clump[:, :: chance.choice((1, -1))]
        left, top = round(cx + nx * rx - 2.5), round(cy + ny * ry - 2)
        if chance.random() < 0.4:
            _paste(keys, shape * _code(ramp[max(tone - 1, 0)]), left, top + 1)
        _paste(keys, shape * _code(ramp[tone]), left, top)


def _limb_normals(shape: tuple[int, ...], numbers: list[float]) -> tuple[Field, Field]:
    y, x = np.indices(shape) + 0.5
    nx, ny = np.full(shape, 9.0), np.full(shape, 9.0)
    points = zip(numbers[::3], numbers[1::3], numbers[2::3], strict=True)
    for (ax, ay, ar), (bx, by, br) in pairwise(points):
        length = (bx - ax) ** 2 + (by - ay) ** 2 or 1
        t = np.clip(((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / length, 0, 1)
        radius = ar + (br - ar) * t
        dx, dy = (x - ax - (bx - ax) * t) / radius, (y - ay - (by - ay) * t) / radius
        nearer = dx**2 + dy**2 < nx**2 + ny**2
        nx, ny = np.where(nearer, dx, nx), np.where(nearer, dy, ny)
    return nx, ny


def _paste(keys: Keys, part: Keys, left: int, top: int) -> None:
    ys, xs = np.nonzero(part)
    fits = (ys + top >= 0) & (ys + top < keys.shape[0])
    fits &= (xs + left >= 0) & (xs + left < keys.shape[1])
    keys[ys[fits] + top, xs[fits] + left] = part[ys[fits], xs[fits]]


def _flat(keys: Keys, command: str, key: str, numbers: list[int]) -> None:
    mask = Image.new("1", keys.shape[::-1])
    pen = ImageDraw.Draw(mask)
    if command == "rect":
        x, y, w, h = numbers
        pen.rectangle((x, y, x + w - 1, y + h - 1), fill=1)
    elif command == "poly":
        pen.polygon(numbers, fill=1)
    else:
        pen.line(numbers, fill=1)
    keys[np.array(mask)] = _code(key)


def _apply(keys: Keys, command: str, args: list[str], known: dict[str, Keys]) -> None:
    if command in ("ball", "ball!"):
        cx, cy, rx, ry = map(float, args[1:])
        ys, xs = np.indices(keys.shape) + 0.5
        _shade(keys, args[0], (xs - cx) / rx, (ys - cy) / ry, command == "ball!")
    elif command in ("limb", "limb!"):
        nx, ny = _limb_normals(keys.shape, [float(n) for n in args[1:]])
        _shade(keys, args[0], nx, ny, command == "limb!")
    elif command == "leaves":
        _leaves(keys, args[0], *map(float, args[1:]))
    elif command in ("poly", "line", "rect"):
        _flat(keys, command, args[0], [int(n) for n in args[1:]])
    elif command == "use":
        part = known[args[0]]
        x, y = map(int, args[1:3] or ["0", "0"])
        _paste(keys, part[:, ::-1] if "flip" in args[3:] else part, x, y)
    elif command == "shift":
        x, y, w, h, dx, dy = map(int, args)
        part = keys[y : y + h, x : x + w].copy()
        keys[y : y + h, x : x + w] = 0
        _paste(keys, part, x + dx, y + dy)
    elif command == "swap":
        before = keys.copy()
        for old, new in zip(args[0], args[1], strict=True):
            keys[before == _code(old)] = _code(new)
    elif command == "mirror":
        half = keys.shape[1] // 2
        keys[:, -half:] = keys[:, :half][:, ::-1]
    else:
        raise ValueError(f"unknown command {command!r}")


def parse(source: str, origin: str = "<text>") -> dict[str, Image.Image]:
    """Return every finished sprite in ``source``. A mistake raises ValueError with its line."""
    known: dict[str, Keys] = {}
    outlines: dict[str, int] = {}
    name = ""
    cursor: tuple[int, int] | None = None
    for number, raw in enumerate(source.splitlines(), 1):
        line = raw.strip()
        if not line or line.startswith("#"):
            continue
        command, *args = line.split()
        try:
            if cursor and line == "end":
                cursor = None
            elif cursor:
                for x, key in enumerate(line, cursor[0]):
                    if key != ".":
                        known[name][cursor[1], x] = _code(key)
                cursor = (cursor[0], cursor[1] + 1)
            elif command == "sprite":
                name, size = args
                width, height = map(int, size.split("x"))
                known[name], outlines[name] = np.zeros((height, width), np.uint8), ord("1")
            elif command == "outline":
                outlines[name] = 0 if args[0] == "none" else _code(args[0])
            elif command == "grid":
                left, top = map(int, args or ["0", "0"])
                cursor = (left, top)
            else:
                _apply(known[name], command, args, known)
        except (ValueError, IndexError, KeyError) as error:
            raise ValueError(f"{origin}:{number}: {error}") from error
    return {
        name: to_image(np.where(grow(keys > 0) & (keys == 0), outlines[name], keys))
        for name, keys in known.items()
        if not name.startswith("_")
    }


@cache
def load(folder: Path = SPRITES) -> dict[str, Image.Image]:
    """Return every sprite in a folder's ``*.sprite`` files. Copy an image before you change it."""
    sprites: dict[str, Image.Image] = {}
    for path in sorted(folder.glob("*.sprite")):
        sprites |= parse(path.read_text(), path.name)
    return sprites


def scale(image: Image.Image, factor: int = 2) -> Image.Image:
    return image.resize((image.width * factor, image.height * factor), Image.Resampling.NEAREST)
