"""Reads one frame of the real window, and says which text does not fit or cannot be read."""

import re
from itertools import combinations
from typing import NamedTuple
from unittest.mock import patch

import numpy as np
import pytest

from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style, width_of
from game.ui.graphics.geometry import Box
from game.ui.graphics.sprites import rgb
from tools.colour_vision import MATRICES

LEAST_CONTRAST, LEAST_SIZE = 4.5, 12
LARGE, LEAST_LARGE_CONTRAST = 48, 3  # WCAG 2 asks less of large text.
STRAY_PIXELS = 5  # This percentage behind a line is ignored, since a spark hides no word.
LEAST_PLATE, LEAST_BAR, OPAQUE = 18, 12, 200
MARGIN = 4  # Text must keep this far inside a panel.
WEIGHTS = np.transpose(
    [(0.2126, 0.7152, 0.0722) @ np.array(one) for one in (np.eye(3), *MATRICES.values())]
)


class Text(NamedTuple):
    order: int
    box: Box  # It runs from the top of the capitals to a little under the baseline.
    words: str
    style: Style
    colours: set
    alpha: int


class Plate(NamedTuple):
    """A plate is a divider, or the body of a panel, button, bar or keycap."""

    order: int
    box: Box


class Proof:
    """One frame, with every line of text and every plate that was painted on it."""

    def __init__(self, window, floating=False):
        """With `floating`, the last panel is a tooltip or notice, which may hide what is under."""
        self.texts, self.plates = [], []
        self._photograph(window)
        self.scale, self.whole = window.interface.scale, window.interface.whole
        if floating:
            cover = [plate for plate in self.plates if plate.box.h > 36 and plate.box.w > 120][-1]
            self.texts = [
                text
                for text in self.texts
                if text.order > cover.order or not text.box.overlap(cover.box.inset(-6))
            ]

    def misfits(self):
        for text in self.texts:
            if not holds(self.whole, text.box):
                yield f"{text.words!r} leaves the window"
            if text.style.size < LEAST_SIZE:
                yield f"{text.words!r} is shrunk to {text.style.size}"
            if plate := self._plate_crossed(text):
                yield f"{text.words!r} crosses the edge of {plate.box}"
        for one, other in combinations(self.texts, 2):
            if one.box._replace(x=one.box.x - 2, w=one.box.w + 4).overlap(other.box):
                yield f"{one.words!r} overlaps {other.words!r}"

    def faint(self):
        for text in self.texts:
            least = LEAST_LARGE_CONTRAST if text.style.size >= LARGE else LEAST_CONTRAST
            if text.alpha == 255 and (ratio := self.contrast_of(text)) < least:
                yield f"{text.words!r} in {sorted(text.colours)} has a contrast of {ratio:.1f}"

    def reads(self):
        return "\n".join(text.words for text in self.texts)

    def english(self):
        """In the pseudo-locale, each word of a catalogue that has a vowel has an accent."""
        words = words_in(self.reads())
        return {word for word in words if word.isascii() and re.search("(?i)[aeiou]", word)}

    def contrast_of(self, text):
        x, y, w, h = (round(length * self.scale) for length in text.box)
        behind = self._ground[max(y, 0) : y + h, max(x, 0) : x + w]
        ground = luminance(rgb("void") if text.style.edge == "outline" else behind) + 0.05
        colours = [luminance(rgb(colour)) + 0.05 for colour in text.colours]
        ratios = (np.maximum(colour / ground, ground / colour).reshape(-1, 4) for colour in colours)
        least = (np.percentile(ratio, STRAY_PIXELS, axis=0).min() for ratio in ratios)
        return min(least) if behind.size else 21

    def _plate_crossed(self, text):
        """Plates that lie under the one on which the text stands do not matter."""
        for plate in reversed(self.plates):
            inside = plate.box.inset(MARGIN) if plate.box.h > 80 else plate.box
            if plate.order < text.order and min(inside[2:]) > 0 and holds(inside, text.box):
                return None
            if plate.box.overlap(text.box) and not is_round_button(plate, text):
                return plate
        return None

    def _photograph(self, window):
        """Draw the frame without its letters, and note where they would be."""
        begin, fill, gradient, shade = (
            Canvas.begin,
            Canvas.fill,
            Canvas.gradient,
            Canvas.fill_shaded,
        )

        def start_over(canvas, *arguments):
            if canvas is window.interface:  # It begins again if the atlas fills up.
                self.texts, self.plates = [], []
            begin(canvas, *arguments)

        def note_divider(canvas, box, *arguments, **named):
            if canvas is window.interface and min(box.w, box.h) == 2:
                self.plates.append(Plate(self._count, box.moved(*canvas.origin)))
            gradient(canvas, box, *arguments, **named)

        def note_panel(canvas, box, *arguments):
            if canvas is window.interface:
                self.plates.append(Plate(self._count, box.moved(*canvas.origin)))
            shade(canvas, box, *arguments)

        def note_fill(canvas, box, colour, alpha=255):
            placed = box.moved(*canvas.origin)
            least = LEAST_BAR if colour == "void" else LEAST_PLATE
            if canvas is window.interface:
                if box.h == 2 and any(placed.overlap(text.box) for text in self.texts[-2:]):
                    return  # A line that strikes words through is not behind them.
                if box.h >= least and box.w >= LEAST_BAR and alpha >= OPAQUE:
                    self.plates.append(Plate(self._count, placed))
            fill(canvas, box, colour, alpha)

        def note_text(canvas, *arguments):
            self._note_text(canvas is window.interface, canvas.origin, *arguments)

        with (
            patch.object(Canvas, "begin", start_over),
            patch.object(Canvas, "gradient", note_divider),
            patch.object(Canvas, "fill_shaded", note_panel),
            patch.object(Canvas, "fill", note_fill),
            patch.object(Canvas, "_write", note_text),
            patch.object(window.interface.cache, "recall", {}.get),  # Nothing is copied unseen.
        ):
            self._ground = np.asarray(window.photograph())

    def _note_text(self, on_interface, origin, at, spans, style, alpha):
        words = "".join(span.words for span in spans).rstrip()
        if on_interface and words:
            width, size = width_of(words, style), style.size
            box = Box(at[0], at[1] - size * 0.36, width, size * 0.8).moved(*origin)
            colours = {span.colour or style.colour for span in spans if span.words.strip()}
            self.texts.append(Text(self._count, box, words, style, colours, alpha))

    @property
    def _count(self):
        return len(self.texts) + len(self.plates)


def is_round_button(plate, text):
    """A pad's button is painted in strips, of which the last is the narrowest."""
    return plate.box.h == LEAST_PLATE and plate.box.centre[0] == pytest.approx(text.box.centre[0])


def words_in(text):
    return set(re.findall(r"[^\W\d_]+", text))


def holds(outer, inner):
    return inner.overlap(outer) >= inner.w * inner.h - 0.01


def luminance(colours):
    """Return the relative luminance of WCAG 2, with full colour vision and with each lack of it."""
    levels = np.asarray(colours)[..., :3] / 255
    linear = np.where(levels <= 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4)
    return linear @ WEIGHTS
