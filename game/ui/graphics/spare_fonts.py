"""Finds a font for a letter that the game's own lack, among those of packs and of the system."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from PIL import ImageFont

PROBE_SIZE = 32
MOST_FACES = 12  # A collection holds a face for each of several languages.
# Files whose names begin like these are tried first. They are the usual ones for Chinese.
FAVOURITES = (
    "notoserifcjk", "notoserifsc", "sourcehanserif", "notosanscjk", "notosanssc", "sourcehansans",
    "msyh", "simsun", "pingfang", "hiragino sans gb", "stheiti", "wqy", "notoserif", "notosans",
)  # fmt: skip


class FontFile(NamedTuple):
    path: Path
    face: int = 0

    def at_size(self, size: int) -> ImageFont.FreeTypeFont:
        return ImageFont.FreeTypeFont(
            self.path, size, self.face, layout_engine=ImageFont.Layout.BASIC
        )


def has_letter(font: ImageFont.FreeTypeFont, char: str) -> bool:
    """A font draws every letter that it lacks alike."""
    return bytes(font.getmask(char)) != bytes(font.getmask("\uffff"))


class SpareFonts:
    """The system's fonts are listed only when a letter first needs one."""

    def __init__(self) -> None:
        self.of_packs: tuple[Path, ...] = ()
        self._useful: dict[FontFile, ImageFont.FreeTypeFont] = {}  # These are asked first.

    def file_with(self, char: str) -> FontFile | None:
        for file, font in self._candidates():
            with suppress(OSError):
                if has_letter(font, char):
                    self._useful[file] = font
                    return file
        return None

    def _candidates(self) -> Iterator[tuple[FontFile, ImageFont.FreeTypeFont]]:
        yield from _opened(self.of_packs)
        yield from [pair for pair in self._useful.items() if pair[0].path in self._of_system]
        yield from _opened(self._of_system)

    @cached_property
    def _of_system(self) -> list[Path]:
        from find_system_fonts_filename import (
            FindSystemFontsFilenameException,
            get_system_fonts_filename,
        )

        try:
            return sorted(map(Path, get_system_fonts_filename()), key=_preference)
        except FindSystemFontsFilenameException:
            return []


def _preference(path: Path) -> tuple[int, bool, int, str]:
    name = path.stem.lower()
    ranks = (rank for rank, start in enumerate(FAVOURITES) if name.startswith(start))
    return next(ranks, len(FAVOURITES)), "regular" not in name, len(name), name


def _opened(paths: Iterable[Path]) -> Iterator[tuple[FontFile, ImageFont.FreeTypeFont]]:
    for path in paths:
        with suppress(OSError):
            file = _best_face(path)
            yield file, file.at_size(PROBE_SIZE)


@cache
def _best_face(path: Path) -> FontFile:
    """Of a collection, take the face for Simplified Chinese, which the game ships."""
    with suppress(OSError):
        for file in (FontFile(path, face) for face in range(MOST_FACES)):
            if (file.at_size(PROBE_SIZE).getname()[0] or "").endswith(" SC"):
                return file
    return FontFile(path)
