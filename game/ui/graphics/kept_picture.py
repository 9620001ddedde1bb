"""Copies a costly drawing from the frame before, for as long as it would come out the same."""

from collections.abc import Callable

from arcade import ArcadeContext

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
        ctx, target, is_still = self._ctx, self._ctx.active_framebuffer, area == self._area
        if is_still and made_from == self._made_from:
            ctx.copy_framebuffer(self._copy, target, depth=False)
            return
        draw()
        self._area, self._made_from = area, made_from if is_still else None
        if is_still:
            if self._copy.size != target.size:
                self._copy = pixel_target(ctx, target.size)
            ctx.copy_framebuffer(target, self._copy, depth=False)
