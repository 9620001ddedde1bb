"""Panels, dividers, icon slots, the rows of lists, and bars."""

from collections.abc import Hashable

from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas, cached_paint
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box, Point
from game.ui.graphics.hotspots import Action
from game.ui.graphics.sprites import sprite_or
from game.ui.widgets.text import HEADING, PAGE_TITLE

SLOT = 72
MIDDLE = (0.5, 0.5)  # This anchor centres a sprite.
BARS = {  # Each has colours for its lower edge, its body, its upper edge and its tip.
    "health": ("blood1", "blood2", "blood3", "blood4"),
    "gold": ("gold0", "gold1", "gold2", "gold3"),
    "spirit": ("water1", "spirit0", "spirit1", "spirit2"),
    "vigour": ("grass1", "grass3", "vigour0", "vigour1"),
}


def frame(canvas: Canvas, box: Box, colour: str, alpha: int = 255) -> None:
    """Paint a thin border with notched corners."""
    x, y, w, h = box
    for top in (y, y + h - 2):
        canvas.fill(Box(x + 2, top, w - 4, 2), colour, alpha)
    for left in (x, x + w - 2):
        canvas.fill(Box(left, y + 2, 2, h - 4), colour, alpha)


def gem(canvas: Canvas, at: Point, large: bool = False) -> None:
    canvas.sprite("gem_large" if large else "gem", (at[0] - 1, at[1] - 1), 2, MIDDLE)


@cached_paint
def divider(
    canvas: Canvas, at: Point, length: float, colour: str = "gold1", set_gem: bool = False
) -> None:
    """Paint a line that is centred on `at` and fades at both ends."""
    canvas.gradient(Box(at[0] - length / 2, at[1] - 1, length, 2), colour, (0, 220, 255, 220, 0))
    if set_gem:
        gem(canvas, at)


def page_title(canvas: Canvas, words: str) -> None:
    canvas.text((640, 48), words, PAGE_TITLE, "centre", room=600)
    divider(canvas, (640, 82), 520, set_gem=True)


def panel(
    canvas: Canvas, box: Box, title: str = "", lit: bool = False, solid: bool = False
) -> None:
    """Paint a dark panel that keeps clicks from the scene. `lit` marks the chosen one."""
    canvas.spots.block(box)
    panel_art(canvas, box, lit, solid)
    if title:
        canvas.text((box.centre[0], box.y + 28), title, HEADING, "centre", room=box.w - 40)
        divider(canvas, (box.centre[0], box.y + 50), box.w - 48, set_gem=True)


@cached_paint
def panel_art(canvas: Canvas, box: Box, lit: bool = False, solid: bool = False) -> None:
    x, y, w, h = box
    canvas.fill(Box(x + 4, y + h, w - 4, 4), "void", 90)
    sheen = "gold0" if lit else "shade"
    canvas.fill_shaded(box.inset(2), "ink", sheen, (130, 0), min(h // 2, 90), 255 if solid else 244)
    frame(canvas, box, "void")
    frame(canvas, box.inset(2), "gold2" if lit else "earth2")
    frame(canvas, box.inset(4), "void", 170)
    corner = "corner_lit" if lit else "corner"
    for left, flip in ((x, False), (x + w - 16, True)):
        for top, upside_down in ((y, False), (y + h - 16, True)):
            canvas.sprite(corner, (left, top), flip=flip, upside_down=upside_down)


def slot(
    canvas: Canvas,
    at: Point,
    icon: str | Picture,
    lit: bool = False,
    disabled: bool = False,
    zoom: float = 2,
) -> None:
    """Paint an icon in a framed square. With "" for an icon, the square is empty."""
    box = Box(*at, SLOT, SLOT)
    _slot_art(canvas, box, lit)
    if icon:
        canvas.sprite(icon, box.centre, zoom, MIDDLE, alpha=90 if disabled else 255)


@cached_paint
def _slot_art(canvas: Canvas, box: Box, lit: bool) -> None:
    canvas.fill_shaded(box.inset(2), "shade", "gold0" if lit else "stone0", (30, 220), box.h - 4)
    frame(canvas, box, "void")
    frame(canvas, box.inset(2), "gold" if lit else "earth2")


@cached_paint
def row_art(canvas: Canvas, box: Box, lit: bool) -> None:
    """Paint the background of one row in a list."""
    if lit:
        canvas.gradient(box, "gold0", (230, 170, 70))
        frame(canvas, box, "gold")
    else:
        canvas.gradient(box, "shade", (220, 120))


def list_row(
    canvas: Canvas, name: Hashable, box: Box, choose: Action, lit: bool, intent: str | None = None
) -> None:
    """Paint the background of a row that a click chooses. The pointer gives it a frame."""
    row_art(canvas, box, lit)
    if canvas.spots.add(name, box, choose, intent=intent, focusable=False):
        frame(canvas, box, "gold2")


def idle_sprite(name: str, age: float, period: float = 0.6) -> str:
    """Return a sprite and its idle frame by turns, or only the sprite if it has no such frame."""
    return sprite_or(f"{name}_idle", name) if int(age / period) % 2 else name


@cached_paint
def bar(
    canvas: Canvas, box: Box, share: float, kind: str = "health", label: str = "", lost: float = 0
) -> None:
    """Paint a bar that is `share` full. `lost` is the share that a hit has just taken."""
    low, body, high, tip = BARS[kind]
    canvas.fill(box, "void")
    if box.h >= 16:
        frame(canvas, box.inset(-2), "earth2")
    x, y, w, h = box.inset(2)
    full = max(round(w * min(share, 1) / 2) * 2, 2) if share > 0 else 0
    canvas.fill(Box(x + full, y, w - full, h), "shade")
    canvas.fill(Box(x + full, y, min(w * lost, w - full), h), "earth3" if label else "bone2")
    canvas.fill(Box(x, y, full, h), body)
    canvas.fill(Box(x, y, full, 2), high)
    if h >= 8 and full:
        canvas.fill(Box(x, y + h - 4, full, 4), low)
        canvas.fill(Box(x + full - 2, y, 2, h), tip)
    if label:
        style = Style(min(16, int(h)), "white", "bold", edge="outline")
        canvas.text(box.centre, label, style, "centre")


class Trail:
    """The pale end of a bar, which lingers after a loss and then catches up."""

    def __init__(self, share: float) -> None:
        self.share = self._end = share
        self._linger = 0.0

    @property
    def lost(self) -> float:
        return round(self._end - self.share, 3)

    def update(self, share: float, seconds: float) -> None:
        self._linger = 0.5 if share < self.share else self._linger - seconds
        self.share = share
        self._end = max(share, self._end - (seconds * 0.6 if self._linger <= 0 else 0))
