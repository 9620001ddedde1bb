"""Lists of textured quads in space, packed as the shader tower.vert reads them."""

from collections.abc import Sequence
from functools import lru_cache
from struct import Struct
from typing import NamedTuple

from PIL import Image

from game.ui.graphics.atlas import Atlas, Picture
from game.ui.graphics.sprites import rgb
from game.ui.tower.scene.space import Side, Spot, Vec

Texture = str | Picture
Part = tuple[float, float, float, float]  # It is left, top, right and bottom. Past 1, it repeats.
Lamp = tuple[float, float, float, int]  # It is a position and a kind.

# A quad is its corner, two edges, slot in the atlas, part, glow, style and tint, and three lamps.
QUAD, LAMPS = Struct("9f4f4f2f4s"), Struct("12f")
SURFACE, FIGURE, BILLBOARD = range(3)  # A figure is lit from all sides. A billboard also turns.
NO_LAMP, TORCH, STAIR, EMBER = range(4)
WHOLE: Part = (0, 0, 1, 1)
PIXEL = Picture("white pixel", lambda: Image.new("RGBA", (1, 1), "white"))


class Paint(NamedTuple):
    """How a quad is coloured. With a `glow` of 1, it ignores light and fog."""

    glow: float = 0
    tint: bytes = bytes(4)


PLAIN = Paint()


def dye(colour: str, strength: float = 1, glow: float = 0) -> Paint:
    """Make paint for a solid quad, which takes on the colour but keeps its shading."""
    return Paint(glow, bytes([*rgb(colour), round(255 * min(max(strength, 0), 1))]))


def blend(colour: str, strength: float = 1, glow: float = 0, adds: bool = False) -> Paint:
    """Make paint for a blended quad. It covers what is behind it, or else it `adds` light."""
    return _blend(colour, round(63 * min(max(strength, 0), 1)), glow, adds)


@lru_cache(maxsize=2048)
def _blend(colour: str, level: int, glow: float, adds: bool) -> Paint:
    alpha = 0 if adds else level * 255 // 63
    return Paint(glow, bytes([*(channel * level // 63 for channel in rgb(colour)), alpha]))


def pack_lamps(lamps: Sequence[Lamp]) -> bytes:
    """Pack the first three lamps, which is as many as can light one quad."""
    numbers = [number for lamp in lamps[:3] for number in lamp]
    return LAMPS.pack(*numbers, *[NO_LAMP] * (12 - len(numbers)))


class Mesh:
    """A list of quads. Set `lamps` to those of a cell before adding what stands in that cell."""

    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self.data = bytearray()
        self.lamps = pack_lamps(())

    def quad(
        self,
        texture: Texture,
        corner: Vec,
        across: Vec,
        down: Vec,
        paint: Paint = PLAIN,
        part: Part = WHOLE,
        style: int = SURFACE,
    ) -> None:
        """Add a picture by its top left corner and its two edges."""
        slot = self._atlas.slot(texture)
        self.data += QUAD.pack(*corner, *across, *down, *slot, *part, paint.glow, style, paint.tint)
        self.data += self.lamps

    def billboard(
        self,
        texture: Texture,
        foot: Vec,
        height: float,
        paint: Paint = PLAIN,
        part: Part = WHOLE,
        widen: float = 1,
    ) -> None:
        """Add a picture that stands on `foot`, and always faces the camera."""
        _, _, wide, high = self._atlas.slot(texture)
        width = widen * height * abs(wide * (part[2] - part[0]) / (high * (part[3] - part[1])))
        top = foot[0], foot[1], foot[2] + height
        self.quad(texture, top, (width, 0, 0), (0, 0, -height), paint, part, BILLBOARD)

    def speck(self, texture: Texture, middle: Vec, size: float, paint: Paint) -> None:
        """Add a billboard by its middle."""
        self.billboard(texture, (middle[0], middle[1], middle[2] - size / 2), size, paint)

    def flat(
        self, texture: Texture, middle: Vec, size: float, paint: Paint = PLAIN, part: Part = WHOLE
    ) -> None:
        """Add a level square."""
        corner = middle[0] - size / 2, middle[1] - size / 2, middle[2]
        self.quad(texture, corner, (size, 0, 0), (0, size, 0), paint, part)

    def hang(
        self, texture: Texture, top: Vec, side: Side, size: Spot, paint: Paint, part: Part = WHOLE
    ) -> None:
        """Add a picture along a side of a cell, by the middle of its top edge."""
        across = -side[1] * size[0], side[0] * size[0], 0.0
        corner = top[0] - across[0] / 2, top[1] - across[1] / 2, top[2]
        self.quad(texture, corner, across, (0, 0, -size[1]), paint, part)
