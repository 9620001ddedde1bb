"""Packs a sheet's sprites into one PNG, with an index of where each lies."""

import json
import pkgutil
from importlib import import_module
from pathlib import Path

import numpy as np
from PIL import Image

from tools.art import pixels, sheets

SHEET_WIDTH = 1024
Index = dict[str, list[int]]


def sheet_names() -> list[str]:
    return [found.name for found in pkgutil.iter_modules(sheets.__path__)]


def packed(name: str) -> tuple[Image.Image, Index]:
    """Shelves of sprites, the tallest first."""
    sprites: dict[str, Image.Image] = import_module(f"{sheets.__name__}.{name}").sprites()
    index: Index = {}
    x = top = bottom = 0
    for key in sorted(sprites, key=lambda key: (-sprites[key].height, key)):
        width, height = sprites[key].size
        if x + width > SHEET_WIDTH:
            x, top = 0, bottom
        index[key] = [x, top, width, height]
        x, bottom = x + width, max(bottom, top + height)
    sheet = Image.new("RGBA", (SHEET_WIDTH, bottom))
    for key, (x, y, _, _) in index.items():
        sheet.paste(sprites[key], (x, y))
    return sheet, index


def bake_sheet(name: str, resources: Path) -> None:
    sheet, index = packed(name)
    folder = resources / "sprites"
    folder.mkdir(exist_ok=True)
    _indexed(sheet).save(folder / f"{name}.png", optimize=True)
    _write_json(folder / f"{name}.json", index)


def _indexed(sheet: Image.Image) -> Image.Image:
    """The same picture at one byte a pixel, if it has few enough colours."""
    colours, numbers = np.unique(np.array(sheet).view(np.uint32), return_inverse=True)
    if len(colours) > 256:
        return sheet
    indexed = Image.frombytes("P", sheet.size, numbers.astype(np.uint8).tobytes())
    indexed.putpalette(colours.tobytes(), "RGBA")
    return indexed


def bake_palette(resources: Path) -> None:
    named = {name: list(colour) for name, colour in pixels.palette().items() if len(name) > 1}
    _write_json(resources / "palette.json", named)


def _write_json(path: Path, table: Index) -> None:
    """One entry a line, so that a change is easy to read in a diff."""
    entries = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in sorted(table.items()))
    path.write_text("{\n" + ",\n".join(entries) + "\n}\n", newline="\n")
