"""Lists of textured quads in space, packed as tower.vert reads them."""

from collections.abc import Sequence
from functools import lru_cache
from struct import Struct
from typing import NamedTuple

from game.ui.graphics.atlas import Atlas, Picture
from game.ui.graphics.sprites import rgb
from game.ui.tower.scene.space import Spot, Vec

Art = str | Picture
Part = tuple[float, float, float, float]  # left, top, right, bottom; past 1 the sprite repeats
Lamp = tuple[float, float, float, int]  # a place and a kind

# Corner, across, down, place in the atlas, part, glow, manner and wash. Three lamps follow.
QUAD, LAMPS = Struct("9f4f4f2f4s"), Struct("12f")
QUAD_BYTES = QUAD.size + LAMPS.size
SURFACE, FIGURE, BILLBOARD = range(3)  # a figure is lit from all sides; a billboard also turns
NO_LAMP, TORCH, STAIR, EMBER = range(4)
WHOLE: Part = (0, 0, 1, 1)
NO_WASH = bytes(4)


def pack_lamps(lamps: Sequence[Lamp]) -> bytes:
    """The first three."""
    figures = [figure for lamp in lamps[:3] for figure in lamp]
    return LAMPS.pack(*figures, *[NO_LAMP] * (12 - len(figures)))


def dye(colour: str, strength: float = 1) -> bytes:
    """A wash for something solid: it takes on the colour and keeps its shading."""
    return bytes([*rgb(colour), round(255 * min(max(strength, 0), 1))])


def veil(colour: str, strength: float = 1, adds: bool = False) -> bytes:
    """A wash for haze, which covers what is behind it or else `adds` light."""
    return _veil(colour, round(63 * min(max(strength, 0), 1)), adds)


@lru_cache(maxsize=2048)
def _veil(colour: str, level: int, adds: bool) -> bytes:
    return bytes([*(each * level // 63 for each in rgb(colour)), 0 if adds else level * 255 // 63])


class Mesh:
    """Set `lamps` to those of a cell before adding what stands in it."""

    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self.data = bytearray()
        self.lamps = pack_lamps(())

    def quad(
        self,
        art: Art,
        corner: Vec,
        across: Vec,
        down: Vec,
        part: Part = WHOLE,
        *,
        glow: float = 0,
        wash: bytes = NO_WASH,
        manner: int = SURFACE,
    ) -> None:
        """A picture hung from its top left corner. With a `glow` of 1 it ignores light and fog."""
        slot = self._atlas.slot(art)
        self.data += QUAD.pack(*corner, *across, *down, *slot, *part, glow, manner, wash)
        self.data += self.lamps

    def billboard(
        self,
        art: Art,
        foot: Vec,
        height: float,
        part: Part = WHOLE,
        *,
        glow: float = 0,
        wash: bytes = NO_WASH,
        widened: float = 1,
    ) -> None:
        """A picture that stands on `foot` and always faces the eye."""
        _, _, wide, high = self._atlas.slot(art)
        width = widened * height * abs(wide * (part[2] - part[0]) / (high * (part[3] - part[1])))
        top = foot[0], foot[1], foot[2] + height
        self.quad(
            art, top, (width, 0, 0), (0, 0, -height), part, glow=glow, wash=wash, manner=BILLBOARD
        )

    def speck(self, art: Art, middle: Vec, size: float, wash: bytes, glow: float = 0) -> None:
        """A billboard, by its middle."""
        foot = middle[0], middle[1], middle[2] - size / 2
        self.billboard(art, foot, size, glow=glow, wash=wash)

    def flat(
        self,
        art: Art,
        middle: Spot,
        z: float,
        side: float,
        part: Part = WHOLE,
        *,
        glow: float = 0,
        wash: bytes = NO_WASH,
    ) -> None:
        """A level square."""
        corner = middle[0] - side / 2, middle[1] - side / 2, z
        self.quad(art, corner, (side, 0, 0), (0, side, 0), part, glow=glow, wash=wash)


class Sketch:
    """All that moves in one frame, in the order in which it is drawn."""

    def __init__(self, atlas: Atlas) -> None:
        self.solid = Mesh(atlas)
        self.haze = Mesh(atlas)  # blended, and hidden by what is solid
        self.held = Mesh(atlas)  # in front of everything


class Stone(NamedTuple):
    """Packed quads. Those with no holes, glow or wash are kept apart, since they draw faster."""

    whole: bytes
    cut_out: bytes
