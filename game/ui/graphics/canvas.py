"""What screens paint on: fills, sprites and text, in layout units from the top left."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache, wraps
from itertools import pairwise
from math import inf
from typing import Concatenate, Literal, ParamSpec, TypeVar

from game.content.wording import Line, Span
from game.ui.graphics import fonts
from game.ui.graphics.atlas import Picture, Slot
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import PAGE, Box, Point
from game.ui.graphics.hotspots import Hotspots
from game.ui.graphics.quads import QUAD, QuadPainter
from game.ui.graphics.shaders import Light
from game.ui.graphics.sprites import rgb

Align = Literal["left", "centre", "right"]
LEFT_SHARE: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}
MAX_CACHED = 1000
P = ParamSpec("P")
T = TypeVar("T")
# A letter has an offset from the pen, a slot and the slot's stamp.
Glyph = tuple[int, int, Slot, int]


class QuadCache(dict[Hashable, bytes]):
    """Keeps painted quads. When it is full, it loses only those that are no longer asked for."""

    def __init__(self) -> None:
        self._older: dict[Hashable, bytes] = {}

    def recall(self, key: Hashable) -> bytes | None:
        quads = self.get(key)
        if quads is None and (quads := self._older.get(key)) is not None:
            self[key] = quads
        return quads

    def age(self) -> None:
        if len(self) > MAX_CACHED:
            self._older = dict(self)
            super().clear()

    def clear(self) -> None:
        self._older = {}
        super().clear()


def cached_paint(
    paint: Callable[Concatenate["Canvas", P], None],
) -> Callable[Concatenate["Canvas", P], None]:
    """Decorate painting that depends on its arguments alone, so that a repeat is only a copy."""

    @wraps(paint)
    def paint_or_copy(canvas: "Canvas", /, *args: P.args, **kwargs: P.kwargs) -> None:
        key = (paint, canvas.origin, args, *kwargs.items())
        quads = canvas.cache.recall(key)
        if quads is not None:
            canvas.quads += quads
            return
        start = len(canvas.quads)
        paint(canvas, *args, **kwargs)
        if not canvas.lacks_letters:
            canvas.cache[key] = bytes(canvas.quads[start:])

    return paint_or_copy


@lru_cache(maxsize=2048)
def _rgba(colour: str, alpha: int, additive: bool = False) -> bytes:
    """Return a colour with its alpha multiplied in. An additive one only adds light."""
    alpha = min(max(alpha, 0), 255)
    return bytes([*(level * alpha // 255 for level in rgb(colour)), 0 if additive else alpha])


def _mixed(base: str, over: str, cover: int, alpha: int) -> bytes:
    layers = zip(_rgba(base, alpha), _rgba(over, cover), strict=True)
    return bytes(upper + lower * (255 - cover) // 255 for lower, upper in layers)


class Canvas:
    """Collects the quads of one frame, in the order of painting. Nothing is drawn until later.

    A colour is the name of one in the palette. `spots` collects what can be clicked.
    """

    def __init__(self, painter: QuadPainter) -> None:
        self._painter = painter
        self._atlas = painter.atlas
        self.quads = bytearray()
        self.cache = QuadCache()
        self._glyphs: dict[Hashable, Glyph] = {}
        self._glyphs_since = self._atlas.cleared_at
        self.scale, self._text_size = 1.0, 100
        self.begin(PAGE)

    def begin(
        self, pixels: tuple[int, int], scale: float = 1, spots: Hotspots | None = None
    ) -> None:
        """Start a frame on a target of `pixels`, with `scale` of them to a layout unit."""
        if (scale, fonts.TextSize.percent) != (self.scale, self._text_size):
            self.cache.clear()
        self._text_size = fonts.TextSize.percent
        if self._glyphs_since != self._atlas.cleared_at:
            self._glyphs, self._glyphs_since = {}, self._atlas.cleared_at
        self.cache.age()
        self.pixels, self.scale = pixels, scale
        self.width, self.height = pixels[0] / scale, pixels[1] / scale
        self.origin: Point = (0, 0)
        self.spots = spots or Hotspots()
        self.new_letters_left = inf  # Any more new letters wait for the next frame.
        self.lacks_letters = False
        self._cuts: list[int] = []
        self.quads.clear()

    def flush(self, light: Light | None = None) -> None:
        self._painter.draw(self.quads, self.pixels, light)
        self.quads.clear()

    def cut(self) -> None:
        """Mark that what follows changes at other times than what came before, to save work."""
        self._cuts.append(len(self.quads))

    def pieces(self) -> list[bytes]:
        whole = bytes(self.quads)
        return [whole[start:end] for start, end in pairwise([0, *self._cuts, len(whole)])]

    def paint_or_repeat(self, repeat: bool, paint: Callable[["Canvas", T], None], what: T) -> None:
        """Call `paint`, or with `repeat` copy what it painted the last time."""
        key, start = (paint.__name__, self.pixels), len(self.quads)
        self.cut()
        if repeat and (quads := self.cache.recall(key)) is not None:
            self.quads += quads
            return
        paint(self, what)
        self.cache[key] = bytes(self.quads[start:])

    @contextmanager
    def shifted(self, dx: float, dy: float) -> Iterator[None]:
        before = self.origin
        self.origin = self.spots.origin = (before[0] + dx, before[1] + dy)
        yield
        self.origin = self.spots.origin = before

    @contextmanager
    def page(self) -> Iterator[None]:
        """Paint on a 1280 x 720 page in the middle of the window, whatever the window's shape."""
        with self.shifted((self.width - PAGE[0]) // 2, (self.height - PAGE[1]) // 2):
            yield

    @property
    def whole(self) -> Box:
        return Box(-self.origin[0], -self.origin[1], self.width, self.height)

    def fill(self, box: Box, colour: str, alpha: int = 255) -> None:
        rgba = _rgba(colour, alpha)
        self._quad(box, self._atlas.white, rgba, rgba)

    def gradient(self, box: Box, colour: str, stops: Sequence[int], down: bool = False) -> None:
        """Fill a box with an alpha that runs through `stops`, from left to right or `down`."""
        x, y, w, h = box
        step = (h if down else w) / (len(stops) - 1)
        for index, (start, end) in enumerate(pairwise(stops)):
            part = Box(x, y + index * step, w, step) if down else Box(x + index * step, y, step, h)
            if start or end:
                self._quad(part, self._atlas.white, _rgba(colour, start), _rgba(colour, end), down)

    def fill_shaded(
        self, box: Box, base: str, over: str, stops: tuple[int, int], depth: float, alpha: int = 255
    ) -> None:
        """Fill a box with `base`, under a gradient of `over` that ends `depth` below the top."""
        top, bottom = (_mixed(base, over, stop, alpha) for stop in stops)
        self._quad(box._replace(h=depth), self._atlas.white, top, bottom, down=True)
        rest = Box(box.x, box.y + depth, box.w, box.h - depth)
        self._quad(rest, self._atlas.white, bottom, bottom)

    def glow(self, at: Point, radius: float, colour: str = "gold2", strength: float = 0.5) -> None:
        rgba = _rgba(colour, round(strength * 255), additive=True)
        box = Box(at[0] - radius, at[1] - radius, radius * 2, radius * 2)
        slot = self._atlas.slot("glow")
        self._quad(box, slot, rgba, rgba, stamp=self._atlas.stamps[slot])

    def sprite(
        self,
        picture: str | Picture,
        at: Point,
        zoom: float = 2,
        anchor: Point = (0, 0),
        *,
        flip: bool = False,
        upside_down: bool = False,
        tint: str = "plain",
        alpha: int = 255,
        lit: bool = False,
    ) -> None:
        """Paint a sprite with its `anchor` on `at`. The anchor (0.5, 1) is its bottom centre."""
        u, v, w, h = slot = self._atlas.slot(picture)
        left, top = at[0] - int(w * anchor[0]) * zoom, at[1] - int(h * anchor[1]) * zoom
        box = left, top, w * zoom, h * zoom  # A Box takes much longer to make.
        if flip:
            u, w = u + w, -w
        if upside_down:
            v, h = v + h, -h
        rgba = _rgba(tint, alpha)
        self._quad(box, (u, v, w, h), rgba, rgba, lit=lit, stamp=self._atlas.stamps[slot])

    def load(self, picture: Picture) -> None:
        """Put a picture in the atlas ahead of time, so that many need not be in one frame."""
        self._atlas.slot(picture)

    def sprite_part(self, picture: Picture, whole: Box, part: Box, flip: bool, alpha: int) -> None:
        """Paint only a `part` of a picture that, at its own size, would fill `whole`."""
        u, v, w, _ = slot = self._atlas.slot(picture)
        left, top, wide = int(part.x - whole.x), int(part.y - whole.y), int(part.w)
        source = u + (w - left if flip else left), v + top, -wide if flip else wide, int(part.h)
        rgba = _rgba("plain", alpha)
        self._quad(part, source, rgba, rgba, stamp=self._atlas.stamps[slot])

    def stretch(self, picture: str | Picture, box: Box, alpha: int = 255) -> None:
        rgba, slot = _rgba("plain", alpha), self._atlas.slot(picture)
        self._quad(box, slot, rgba, rgba, stamp=self._atlas.stamps[slot])

    def text(
        self,
        at: Point,
        words: str | Line,
        style: Style,
        align: Align = "left",
        alpha: int = 255,
        *,
        room: float | None = None,
    ) -> float:
        """Paint one line, with its capitals centred on the height of `at`. Return its right edge.

        Words that are wider than `room`, as a translation may be, are made smaller to fit.
        """
        spans = (Span(words),) if isinstance(words, str) else words
        plain = "".join([span.words for span in spans])
        style = fonts.as_shown(style) if room is None else fonts.shrunk(plain, style, room)
        width = fonts.width_of(plain, style)
        left = at[0] - width * LEFT_SHARE[align]
        self._write((left, at[1]), spans, style, alpha)
        return left + width

    @cached_paint
    def _write(self, at: Point, spans: Line, style: Style, alpha: int) -> None:
        words = "".join(span.words for span in spans)
        size = style.size * self.scale
        left = (at[0] + self.origin[0]) * self.scale
        starts = fonts.offsets(words, style.face, style.spacing / style.size)
        pens = [left + start * size for start in starts]
        baseline = round((at[1] + self.origin[1]) * self.scale + size * 0.34)
        dark = [_rgba("void", alpha)] * len(words)
        if style.edge == "outline":
            self._letters(words, pens, baseline, style, dark, fonts.outline_for(size))
        elif style.edge == "shadow":
            self._letters(words, pens, baseline + 1 + int(size / 30), style, dark)
        colours = [_rgba(span.colour or style.colour, alpha) for span in spans for _ in span.words]
        self._letters(words, pens, baseline, style, colours)

    def _letters(
        self,
        words: str,
        pens: list[float],
        baseline: int,
        style: Style,
        colours: list[bytes],
        outline: int = 0,
    ) -> None:
        size = style.size * self.scale
        between_pixels = fonts.starts_between_pixels(style, size)
        for char, pen, rgba in zip(words, pens, colours, strict=False):
            if char.isspace():
                continue
            x, phase = (
                divmod(round(pen * fonts.OVERSAMPLING), fonts.OVERSAMPLING)
                if between_pixels
                else (round(pen), 0)
            )
            key = (char, style.face, size, phase, outline)
            if key not in self._glyphs:
                if self.new_letters_left <= 0:
                    self.lacks_letters = True
                    return
                self.new_letters_left -= 1
                image, left, top = fonts.letter(*key)
                slot = self._atlas.slot(Picture(key, image.copy))
                self._glyphs[key] = left, top, slot, self._atlas.stamps[slot]
            left, top, (u, v, w, h), stamp = self._glyphs[key]
            x, y = x + left, baseline + top
            self.quads += QUAD.pack(x, y, w, h, u, v, w, h, rgba, rgba, 0, 0, stamp)

    def _quad(
        self,
        box: tuple[float, float, float, float],
        source: Slot,
        start: bytes,
        end: bytes,
        down: bool = False,
        *,
        lit: bool = False,
        stamp: int = 0,
    ) -> None:
        """Add a quad. Its edges snap to whole pixels, so that art is crisp and neighbours meet."""
        scale, (x, y, w, h) = self.scale, box
        x, y = (x + self.origin[0]) * scale + 0.5, (y + self.origin[1]) * scale + 0.5
        left, top = x // 1, y // 1
        width, height = (x + w * scale) // 1 - left, (y + h * scale) // 1 - top
        if width > 0 and height > 0:
            self.quads += QUAD.pack(left, top, width, height, *source, start, end, down, lit, stamp)
