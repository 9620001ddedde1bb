"""A region's own look: its colours, light and weather, and the sheet that it is composed from."""

import json
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, field
from PIL import Image

from game.content.content import Content
from game.content.paths import RESOURCES
from game.engine.records import Record
from game.ui.graphics.shaders import Sky
from game.ui.graphics.sprites import RGB, rgb, sprite_image
from game.ui.terrain.sizes import CHUNK

Hex = Annotated[str, Meta(pattern="^[0-9a-f]{6}$")]


class Weather(Record, frozen=True):
    """Specks that drift over the land, such as leaves or snow."""

    sprites: Annotated[tuple[str, ...], Meta(min_length=1)]
    count: int
    speed: tuple[float, float]
    sway: float
    blinks: bool = False


class Biome(Record, frozen=True):
    """One entry of journey/biomes.toml, which explains each field."""

    id: str
    decals: dict[str, tuple[int, tuple[str, ...]]]
    ramps: dict[str, tuple[Hex, ...]] = field(default_factory=dict)
    surround: str = ""
    lava: bool = False  # It glows at the foot of the cliffs.
    sky: Sky = Sky()
    weather: Weather | None = None

    @property
    def is_plain(self) -> bool:
        """Whether it is the look of a map that is no region, and has no sheet of its own."""
        return not self.id

    def ramp(self, name: str) -> list[RGB]:
        levels = map(bytes.fromhex, self.ramps.get(name, ()))
        return [(red, green, blue) for red, green, blue in levels]

    def rgb(self, colour: str) -> RGB:
        """Return a step of one of its own ramps, such as "grass2", or else the palette's colour."""
        ramp, step = self.ramp(colour[:-1]), colour[-1]
        return ramp[int(step)] if ramp and int(step) < len(ramp) else rgb(colour)

    def image(self, name: str) -> Image.Image:
        """Return its own version of a sprite, or else the common one. Never change the result."""
        own = None if self.is_plain else own_sheet(self.id).get(name)
        return own or sprite_image(name)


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
        if width < CHUNK:  # A material is large, and is wanted only once a chunk.
            self._cut[name] = sprite
        return sprite


own_sheet = lru_cache(maxsize=1)(OwnSheet)  # Only the last sheet that was shown is kept.
