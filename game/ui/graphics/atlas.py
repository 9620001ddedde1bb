"""One texture for every sprite and letter, so that a layer is a single draw call."""

from collections.abc import Callable, Hashable
from math import ceil
from typing import NamedTuple

from arcade import ArcadeContext
from arcade.gl import Framebuffer, Texture2D
from PIL import Image
from pyglet import gl

from game.ui.graphics.sprites import sprite_image

SIDE, LARGEST_SIDE, SHELF_STEP = 2048, 8192, 16
Slot = tuple[int, int, int, int]


class Picture(NamedTuple):
    """An image that is made at run time, when first drawn and again when `version` changes."""

    key: Hashable
    make: Callable[[], Image.Image]
    version: Hashable = None


class AtlasFullError(Exception):
    """Clear the atlas and draw the frame again."""


def pixel_texture(ctx: ArcadeContext, size: tuple[int, int]) -> Texture2D:
    """Nearest and clamped, which is also what software OpenGL samples fastest."""
    edge = ctx.CLAMP_TO_EDGE
    return ctx.texture(size, filter=(ctx.NEAREST, ctx.NEAREST), wrap_x=edge, wrap_y=edge)


def pixel_target(ctx: ArcadeContext, size: tuple[int, int]) -> Framebuffer:
    """Stored blue first: between such targets, software OpenGL copies rectangles twice as fast."""
    texture = pixel_texture(ctx, size)
    texture.use(0)
    gl.glTexImage2D(
        gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None
    )
    return ctx.framebuffer(color_attachments=[texture])


class Atlas:
    def __init__(self, ctx: ArcadeContext) -> None:
        self._ctx = ctx
        self.texture = pixel_texture(ctx, (SIDE, SIDE))
        self.version = 0  # counts every change to the texture
        self.clear()

    def clear(self) -> None:
        if self.texture.width != SIDE:
            self.texture = pixel_texture(self._ctx, (SIDE, SIDE))
        self.cleared_at = self.version  # a slot from before then is void
        self._shelves: dict[int, tuple[int, int]] = {}  # by height: where the next picture goes
        self._bottom = 0
        self._all_needed = True
        self._held: dict[Hashable, tuple[Slot, Hashable]] = {}
        self.stamps: dict[Slot, int] = {}  # the version at which each was written
        x, y, _, _ = self.slot(Picture("white", lambda: Image.new("RGBA", (3, 3), "white")))
        self.white: Slot = (x + 1, y + 1, 1, 1)

    def slot(self, picture: str | Picture) -> Slot:
        """Where a picture, or a baked sprite by name, lies in the texture."""
        key, version = (picture, None) if isinstance(picture, str) else picture[::2]
        held = self._held.get(key)
        if held and held[1] == version:
            return held[0]
        image = sprite_image(picture) if isinstance(picture, str) else picture.make()
        slot = held[0] if held and held[0][2:] == image.size else self._allocate(*image.size)
        self.texture.write(image.convert("RGBA").convert("RGBa").tobytes(), viewport=slot)
        self._held[key] = slot, version
        self.stamps[slot] = self.version = self.version + 1
        return slot

    def frame_fitted(self) -> None:
        """From now on there may be pictures that are no longer needed."""
        self._all_needed = False

    def _allocate(self, width: int, height: int) -> Slot:
        """Like heights share a shelf. pyglet's allocator mixes them, and fills much sooner."""
        tall, side = ceil(height / SHELF_STEP) * SHELF_STEP + 1, self.texture.width
        x, y = self._shelves.get(tall, (side, 0))
        if x + width > side:
            x, y = 0, self._bottom
            self._bottom += tall
        while max(x + width, y + tall) > self.texture.width:
            self._grow()
        self._shelves[tall] = x + width + 1, y
        return x, y, width, height

    def _grow(self) -> None:
        """Only when clearing would not help, for one frame needs all that is here."""
        old, side = self.texture, self.texture.width * 2
        if not self._all_needed or side > min(LARGEST_SIDE, self._ctx.info.MAX_TEXTURE_SIZE):
            raise AtlasFullError
        self.texture = pixel_texture(self._ctx, (side, side))
        self.texture.write(old.read(), viewport=(0, 0, *old.size))
