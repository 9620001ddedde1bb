"""A region's own look: its colours, light and weather, and the sheet that it is composed from."""

import json
from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta, field
from PIL import Image

from game.content.content import Content
from game.content.paths import RESOURCES
from game.engine.records import Record
from game.ui.graphics.shaders import Sky
from game.ui.graphics.sprites import RGB, rgb, sprite_image
from game.ui.terrain.sizes import CHUNK

Hex = Annotated[str, Meta(pattern="^[0-9a-f]{6}$")]
Decals = dict[str, tuple[int, tuple[str, ...]]]  # by material: tries a cell, and what may lie there


class Weather(Record, frozen=True):
    sprites: Annotated[tuple[str, ...], Meta(min_length=1)]
    count: int
    speed: tuple[float, float]
    sway: float
    blinks: bool = False


class Biome(Record, frozen=True):
    id: str
    decals: Decals
    ramps: dict[str, tuple[Hex, ...]] = field(default_factory=dict)
    surround: Literal["tree", "crag"] = "tree"
    lava: bool = False  # glows at the foot of its cliffs
    sky: Sky = Sky()
    weather: Weather | None = None

    def ramp(self, name: str) -> list[RGB]:
        levels = map(bytes.fromhex, self.ramps.get(name, ()))
        return [(red, green, blue) for red, green, blue in levels]

    def rgb(self, colour: str) -> RGB:
        """A step of one of its own ramps, such as "grass2", or else the palette's colour."""
        ramp, step = self.ramp(colour[:-1]), colour[-1]
        return ramp[int(step)] if ramp and int(step) < len(ramp) else rgb(colour)

    def image(self, name: str) -> Image.Image:
        """Its own version of a sprite, or else the common one. Copy it before changing it."""
        own = own_sheet(self.id).get(name) if self.id else None
        return own or sprite_image(name)


_TUFTS = ("tuft_a", "tuft_b")
_MEADOW = (*_TUFTS * 6, *("flowers_gold", "flowers_pale", "pebbles", "leaf_litter") * 2)
_SHADE = (*_TUFTS * 3, *("fern", "fern", "flowers_dusk", "leaf_litter") * 2)
CLASSIC = Biome(
    "",
    {  # nothing here looks solid
        "grass": (2, (*_MEADOW, "marigolds")),
        "lush": (2, (*_SHADE, "heather")),
        "dry": (3, ("wheat", "wheat", "wheat", "flowers_gold")),
        "dirt": (1, ("pebbles", "tuft_b", "leaf_litter", "")),
        "shore": (1, ("tuft_a", "pebbles")),
        "water": (1, ("lily", "reeds", "reeds", "", "", "")),
        "deep": (1, ("lily", *[""] * 9)),
    },
)


def biomes_in(content: Content) -> dict[str, Biome]:
    return content.table("journey/biomes", Biome)


class OwnSheet:
    """A biome's sprites, left at one byte a pixel until they are asked for."""

    def __init__(self, biome: str) -> None:
        path = RESOURCES / "sprites" / f"land_{biome}.json"
        self._prefix = f"{biome}_"
        self._boxes: dict[str, list[int]] = json.loads(path.read_bytes())
        self._cut: dict[str, Image.Image] = {}
        with Image.open(path.with_suffix(".png")) as file:
            self._whole: Image.Image = file.copy()

    def get(self, name: str) -> Image.Image | None:
        if name in self._cut or self._prefix + name not in self._boxes:
            return self._cut.get(name)
        x, y, width, height = self._boxes[self._prefix + name]
        sprite = self._whole.crop((x, y, x + width, y + height)).convert("RGBA")
        if width < CHUNK:  # a material is large, and wanted only once a chunk
            self._cut[name] = sprite
        return sprite


own_sheet = lru_cache(maxsize=1)(OwnSheet)  # unlike other sheets, only the last shown is kept
