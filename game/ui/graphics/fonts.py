"""Draws and measures letters with Pillow, so that they look the same on every system."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from importlib.resources import files
from itertools import pairwise, product
from pathlib import Path
from string import ascii_letters, digits
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw, ImageFont

from game.ui.graphics.spare_fonts import PROBE_SIZE, FontFile, SpareFonts, has_letter

Face = Literal["body", "bold", "italic", "title", "display"]

SMALLEST, TIGHTEST = 10, 12
COMMON_LETTERS = f"{digits}+-\N{MINUS SIGN}{ascii_letters}"
OVERSAMPLING = 4  # Letters are drawn this much larger and then reduced, for even spacing.
# The .ttf files of Source Serif Pro give wrong widths for % and some other signs.
FILES: dict[Face, tuple[str, str]] = {
    "body": ("font_source_serif_pro", "SourceSerifPro-Regular.otf"),
    "bold": ("font_source_serif_pro", "SourceSerifPro-Semibold.otf"),
    "italic": ("font_source_serif_pro", "SourceSerifPro-It.otf"),
    "title": ("fontpkg_cinzel", "Cinzel[wght].ttf"),
    "display": ("fontpkg_cinzel", "Cinzel[wght].ttf"),
}
WEIGHTS = {"title": 700, "display": 560}
# Light letters on a dark ground look thin unless their edges are brightened.
BRIGHTEN = bytes(round(255 * (level / 255) ** 0.8) for level in range(256))

_spare_fonts = SpareFonts()


class Style(NamedTuple):
    """How a line of text looks. Sizes are in layout units."""

    size: int = 16
    colour: str = "text"
    face: Face = "body"
    spacing: int = 0
    edge: Literal["shadow", "outline", "none"] = "shadow"
    is_exact: bool = False  # If so, the player's choice of size has no more effect on it.

    def coloured(self, colour: str) -> "Style":
        return self._replace(colour=colour)

    def exactly(self, size: int) -> "Style":
        return self._replace(size=size, is_exact=True)

    @property
    def tightest(self) -> "Style":
        """Words that do not fit in this style must be cut short."""
        return self.exactly(TIGHTEST)


class TextSize:
    """A screen that fills the window cannot grow, so its text grows inside it by this much."""

    percent = 100


def as_shown(style: Style) -> Style:
    if TextSize.percent == 100 or style.is_exact:
        return style
    return style.exactly(round(style.size * TextSize.percent / 100))


class Letter(NamedTuple):
    image: Image.Image
    left: int  # It is measured from the pen, which is on the baseline.
    top: int


@lru_cache(maxsize=4096)
def offsets(words: str, face: Face, spacing: float = 0) -> tuple[float, ...]:
    """Return where each letter starts and where the last one ends, for a size of 1."""
    found = [0.0]
    for letter, following in pairwise([*words, ""]):
        found.append(found[-1] + _advance(letter, following, face) + (spacing if following else 0))
    return tuple(found)


def width_of(words: str, style: Style) -> float:
    style = as_shown(style)
    return offsets(words, style.face, style.spacing / style.size)[-1] * style.size


def shrunk(words: str, style: Style, width: float) -> Style:
    """Return the style, made small enough for the words to fit."""
    return _shrunk(words, as_shown(style), width)


@lru_cache(maxsize=512)
def _shrunk(words: str, style: Style, width: float) -> Style:
    while style.size > SMALLEST and width_of(words, style) > width:
        style = style._replace(size=style.size - 1)
    return style


def outline_for(size: float) -> int:
    return max(1, round(size / 10))


def starts_between_pixels(style: Style, size: float) -> bool:
    """Small letters with no outline must start between pixels, to be evenly spaced."""
    return size < 28 and style.edge != "outline"


def warm_up(styles: Sequence[Style], scale: float) -> Iterator[Letter]:
    """Draw the common letters one at a time, so that no frame has whole new words to draw."""
    for char, style in product(COMMON_LETTERS, styles):
        size = style.size * scale
        phases = range(OVERSAMPLING if starts_between_pixels(style, size) else 1)
        outlines = (0, outline_for(size)) if style.edge == "outline" else (0,)
        for phase, outline in product(phases, outlines):
            yield letter(char, style.face, size, phase, outline)


@lru_cache(maxsize=2048)
def letter(char: str, face: Face, size: float, phase: int, outline: int) -> Letter:
    """Draw a white letter, `phase` quarters of a pixel to the right and `outline` pixels fatter."""
    enlarged, left, top = _enlarged_letter(char, face, size, outline)
    mask = enlarged.crop((-phase, 0, enlarged.width - phase, enlarged.height))
    mask = mask.reduce(OVERSAMPLING)
    image = Image.new("RGBA", mask.size, "white")
    # Pillow's `point` would prepare its table anew for every letter.
    image.putalpha(Image.frombytes("L", mask.size, mask.tobytes().translate(BRIGHTEN)))
    return Letter(image, left, top)


@lru_cache(maxsize=128)
def _enlarged_letter(char: str, face: Face, size: float, outline: int) -> Letter:
    """Draw the enlarged mask, which is slow to draw and serves for every phase."""
    font = _font(face_with(char, face), round(size * OVERSAMPLING))
    stroke = outline * OVERSAMPLING
    left, top, right, bottom = map(int, font.getbbox(char, anchor="ls", stroke_width=stroke))
    left, top = left // OVERSAMPLING, top // OVERSAMPLING
    mask = Image.new(
        "L",
        (
            (right // OVERSAMPLING + 2 - left) * OVERSAMPLING,
            (bottom // OVERSAMPLING + 1 - top) * OVERSAMPLING,
        ),
    )
    pen = (-left * OVERSAMPLING, -top * OVERSAMPLING)
    ImageDraw.Draw(mask).text(pen, char, 255, font, "ls", stroke_width=stroke)
    return Letter(mask, left, top)


def use_pack_fonts(paths: Sequence[Path]) -> None:
    if tuple(paths) != _spare_fonts.of_packs:
        _spare_fonts.of_packs = tuple(paths)
        for cached in (face_with, _advance, _enlarged_letter, letter, offsets, _shrunk):
            cached.cache_clear()


@lru_cache(maxsize=8192)
def face_with(char: str, face: Face) -> Face | FontFile:
    """Only the upright Source Serif has Greek and Cyrillic, so it stands in for the others.

    A letter that it lacks too comes from a pack's font or the system's (rule U6).
    """
    if char.isascii():
        return face
    stand_in: Face = "body" if face in ("body", "italic") else "bold"
    for own in (face, stand_in):
        if has_letter(_font(own, PROBE_SIZE), char):
            return own
    return _spare_fonts.file_with(char) or stand_in


@lru_cache(maxsize=16384)
def _advance(char: str, following: str, face: Face) -> float:
    """Return a letter's width for a size of 1, kerned against the next."""
    font = _font(face_with(char, face), 1000)
    return (font.getlength(char + following) - font.getlength(following)) / 1000


@lru_cache(maxsize=32)
def _font(face: Face | FontFile, size: int) -> ImageFont.FreeTypeFont:
    if isinstance(face, FontFile):
        return face.at_size(size)
    package, name = FILES[face]
    # Pillow is given the path, because with bytes each size would hold a copy of the font.
    path = str(files(package) / "files" / name)
    font = ImageFont.FreeTypeFont(path, size, layout_engine=ImageFont.Layout.BASIC)
    if face in WEIGHTS:
        font.set_variation_by_axes([WEIGHTS[face]])
    return font
