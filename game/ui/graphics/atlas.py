"""Keeps every sprite and letter in one texture, so that a whole layer is one draw call."""

from collections.abc import Callable, Hashable
from math import ceil
from typing import NamedTuple

from arcade import ArcadeContext
from arcade.gl import Framebuffer, Texture2D
from PIL import Image
from pyglet import gl

from game.ui.graphics.sprites import sprite_image

SIDE, LARGEST_SIDE, SHELF_STEP = 2048, 8192, 16
NEARLY_FULL = 0.8
Slot = tuple[int, int, int, int]  # These are x, y, width and height in the texture.


class Picture(NamedTuple):
    """An image that is made at run time, when first drawn and again when `version` changes."""

    key: Hashable
    make: Callable[[], Image.Image]
    version: Hashable = None


class AtlasFullError(Exception):
    """The atlas has no room. Clear it, and draw the frame again."""


def pixel_texture(ctx: ArcadeContext, size: tuple[int, int]) -> Texture2D:
    """Return a texture with no smoothing, which is also what software OpenGL samples fastest."""
    edge = ctx.CLAMP_TO_EDGE
    return ctx.texture(size, filter=(ctx.NEAREST, ctx.NEAREST), wrap_x=edge, wrap_y=edge)


def pixel_target(ctx: ArcadeContext, size: tuple[int, int]) -> Framebuffer:
    """Return a framebuffer that stores blue first, which software OpenGL copies twice as fast."""
    texture = pixel_texture(ctx, size)
    texture.use(0)
    gl.glTexImage2D(
        gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None
    )
    return ctx.framebuffer(color_attachments=[texture])


class Atlas:
    """Puts each picture in the texture when it is first asked for, on a shelf of its height."""

    def __init__(self, ctx: ArcadeContext) -> None:
        self._ctx = ctx
        self.texture = pixel_texture(ctx, (SIDE, SIDE))
        self.version = 0  # It counts every change to the texture.
        self.clear()

    def clear(self) -> None:
        if self.texture.width != SIDE:
            self.texture = pixel_texture(self._ctx, (SIDE, SIDE))
        self.cleared_at = self.version  # A slot from an earlier version is no longer valid.
        # This has the next free place for each height.
        self._shelves: dict[int, tuple[int, int]] = {}
        self._bottom = 0
        self._all_needed = True
        self._held: dict[Hashable, tuple[Slot, Hashable]] = {}
        self.stamps: dict[Slot, int] = {}  # Each slot was written at this version.
        x, y, _, _ = self.slot(Picture("white", lambda: Image.new("RGBA", (3, 3), "white")))
        self.white: Slot = (x + 1, y + 1, 1, 1)

    def slot(self, picture: str | Picture) -> Slot:
        """Return where a picture, or the baked sprite of this name, lies in the texture."""
        key, _, version = (picture, None, None) if isinstance(picture, str) else picture
        held = self._held.get(key)
        if held and held[1] == version:
            return held[0]
        image = sprite_image(picture) if isinstance(picture, str) else picture.make()
        slot = held[0] if held and held[0][2:] == image.size else self._allocate(*image.size)
        self.texture.write(image.convert("RGBA").convert("RGBa").tobytes(), viewport=slot)
        self._held[key] = slot, version
        self.stamps[slot] = self.version = self.version + 1
        return slot

    @property
    def is_nearly_full(self) -> bool:
        return self.texture.width == SIDE and self._bottom > SIDE * NEARLY_FULL

    def end_frame(self) -> None:
        """Note that a frame is over, so some of the pictures here may no longer be needed."""
        self._all_needed = False

    def _allocate(self, width: int, height: int) -> Slot:
        """Find room on a shelf. pyglet's allocator mixes heights, and so fills much sooner."""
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
        """Double the texture, but only if one frame needs all of it, so clearing would not help."""
        old, side = self.texture, self.texture.width * 2
        if not self._all_needed or side > min(LARGEST_SIDE, self._ctx.info.MAX_TEXTURE_SIZE):
            raise AtlasFullError
        self.texture = pixel_texture(self._ctx, (side, side))
        self.texture.write(old.read(), viewport=(0, 0, *old.size))
