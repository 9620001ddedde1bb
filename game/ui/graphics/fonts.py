"""Letters, drawn by Pillow at the screen's own resolution and alike on every system."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from importlib.resources import files
from itertools import pairwise, product
from string import ascii_letters, digits
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw, ImageFont

Face = Literal["body", "bold", "italic", "title", "display"]

SMALLEST = 10
COMMON = f"{digits}+-\N{MINUS SIGN}{ascii_letters}"
FINE = 4  # letters are drawn this much larger and reduced, for even spacing
# The .ttf files of Source Serif Pro give wrong widths for % and some other signs.
FILES: dict[Face, tuple[str, str]] = {
    "body": ("font_source_serif_pro", "SourceSerifPro-Regular.otf"),
    "bold": ("font_source_serif_pro", "SourceSerifPro-Semibold.otf"),
    "italic": ("font_source_serif_pro", "SourceSerifPro-It.otf"),
    "title": ("fontpkg_cinzel", "Cinzel[wght].ttf"),
    "display": ("fontpkg_cinzel", "Cinzel[wght].ttf"),
}
WEIGHTS = {"title": 700, "display": 560}
# Light letters on a dark ground look thin unless their edges are lifted.
LIFT = [round(255 * (level / 255) ** 0.8) for level in range(256)]


class Style(NamedTuple):
    size: int = 16
    colour: str = "text"
    face: Face = "body"
    spacing: int = 0
    edge: Literal["shadow", "outline", "none"] = "shadow"

    def coloured(self, colour: str) -> "Style":
        return self._replace(colour=colour)


class Letter(NamedTuple):
    image: Image.Image
    left: int  # from the pen, which is on the baseline
    top: int


@lru_cache(maxsize=4096)
def offsets(words: str, face: Face, spacing: float = 0) -> tuple[float, ...]:
    """Where each letter starts, then where the last one ends, for a size of 1."""
    found = [0.0]
    for letter, following in pairwise([*words, ""]):
        found.append(found[-1] + _advance(letter, following, face) + (spacing if following else 0))
    return tuple(found)


def width_of(words: str, style: Style) -> float:
    return offsets(words, style.face, style.spacing / style.size)[-1] * style.size


@lru_cache(maxsize=512)
def shrunk(words: str, style: Style, width: float) -> Style:
    """The style, made small enough for the words to fit."""
    while style.size > SMALLEST and width_of(words, style) > width:
        style = style._replace(size=style.size - 1)
    return style


def outline_for(size: float) -> int:
    return max(1, round(size / 10))


def starts_between_pixels(style: Style, size: float) -> bool:
    """Only small, bare letters need to."""
    return size < 28 and style.edge != "outline"


def warm_up(styles: Sequence[Style], scale: float) -> Iterator[Letter]:
    """Draws common letters, one at each asking, so that no frame has whole new words to draw."""
    for char, style in product(COMMON, styles):
        size = style.size * scale
        phases = range(FINE if starts_between_pixels(style, size) else 1)
        for phase, outline in product(phases, {0, outline_for(size) * (style.edge == "outline")}):
            yield letter(char, style.face, size, phase, outline)


@lru_cache(maxsize=2048)
def letter(char: str, face: Face, size: float, phase: int, outline: int) -> Letter:
    """A white letter, `phase` quarters of a pixel to the right and `outline` pixels fatter."""
    fine, left, top = _fine_letter(char, face, size, outline)
    mask = fine.crop((-phase, 0, fine.width - phase, fine.height))
    image = Image.new("RGBA", (mask.width // FINE, mask.height // FINE), "white")
    image.putalpha(mask.reduce(FINE).point(LIFT))
    return Letter(image, left, top)


@lru_cache(maxsize=128)
def _fine_letter(char: str, face: Face, size: float, outline: int) -> Letter:
    """The enlarged mask, which is slow to draw and serves for every phase."""
    font = _font(face_with(char, face), round(size * FINE))
    stroke = outline * FINE
    left, top, right, bottom = map(int, font.getbbox(char, anchor="ls", stroke_width=stroke))
    left, top = left // FINE, top // FINE
    mask = Image.new("L", ((right // FINE + 2 - left) * FINE, (bottom // FINE + 1 - top) * FINE))
    pen = (-left * FINE, -top * FINE)
    ImageDraw.Draw(mask).text(pen, char, 255, font, "ls", stroke_width=stroke)
    return Letter(mask, left, top)


@lru_cache(maxsize=2048)
def face_with(char: str, face: Face) -> Face:
    """Only the upright Source Serif has Greek and Cyrillic, so it stands in for the others."""
    if char.isascii():
        return face
    font = _font(face, 32)
    lacks = bytes(font.getmask(char)) == bytes(font.getmask("\uffff"))
    return face if not lacks else "body" if face == "italic" else "bold"


@lru_cache(maxsize=16384)
def _advance(char: str, following: str, face: Face) -> float:
    """A letter's width for a size of 1, kerned against the next."""
    font = _font(face_with(char, face), 1000)
    return (font.getlength(char + following) - font.getlength(following)) / 1000


@lru_cache(maxsize=20)
def _font(face: Face, size: int) -> ImageFont.FreeTypeFont:
    package, name = FILES[face]
    # By its path, or each size would hold a copy. Pillow reads those that FreeType cannot open.
    path = str(files(package) / "files" / name)
    font = ImageFont.FreeTypeFont(path, size, layout_engine=ImageFont.Layout.BASIC)
    if face in WEIGHTS:
        font.set_variation_by_axes([WEIGHTS[face]])
    return font
