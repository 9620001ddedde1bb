"""Copies a costly drawing from the frame before, for as long as it would come out the same."""

from collections.abc import Callable

from arcade import ArcadeContext
from arcade.gl import Framebuffer

from game.ui.graphics.atlas import pixel_target
from game.ui.graphics.geometry import Box


class KeptPicture:
    """The drawing must cover the whole of the framebuffer that is in use."""

    def __init__(self, ctx: ArcadeContext) -> None:
        self._ctx = ctx
        self._copy = pixel_target(ctx, (1, 1))
        self._area: Box | None = None
        self._made_from: object = None

    def draw(self, area: Box, made_from: object, draw: Callable[[], None]) -> None:
        """Nothing is kept while the `area` moves, since the next frame could not use it."""
        target, is_still = self._ctx.active_framebuffer, area == self._area
        if is_still and made_from == self._made_from:
            self._blit(self._copy, target)
            return
        draw()
        self._area, self._made_from = area, made_from if is_still else None
        if is_still:
            if self._copy.size != target.size:
                self._copy = pixel_target(self._ctx, target.size)
            self._blit(target, self._copy)

    def _blit(self, source: Framebuffer, onto: Framebuffer) -> None:
        self._ctx.copy_framebuffer(source, onto)
        self._ctx.active_framebuffer.use(force=True)  # Arcade leaves the two bound.
