"""Says what each picture, sound and font of a pack is for."""

import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.content.packs.pack import Entry, Pack
from game.files import BadFileError, LimitError, located, read_bytes

if TYPE_CHECKING:
    from PIL import Image

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".bmp")
SOUND_SUFFIXES = (".ogg", ".wav", ".flac", ".mp3")
FONT_SUFFIXES = (".ttf", ".otf", ".ttc")
LARGEST_PICTURE = 2048  # This is the most pixels on a side.
TILE, LARGE_FIGURE, BADGE = 32, 72, 17
CUES = ("call", "attack", "hurt", "fall")  # A creature may have a sound for each.


class Use(NamedTuple):
    """How the picture of an entry in one table is used. `{}` stands for the entry's id."""

    frames: tuple[tuple[str, ...], ...]  # Each frame of a strip becomes these sprites.
    side: int = TILE  # A picture that is too large or very small is brought to this height.
    largest: int = TILE


ICON = Use((("icon_{}",),))
USES = {
    "creatures": Use((("{}",), ("{}_walk", "{}_idle"), ("{}_windup",)), TILE, LARGE_FIGURE),
    "classes": Use((("{}", "{}_bare"), ("{}_walk", "{}_bare_walk"))),
    "pieces": Use((("piece_{}",),)),
    "grounds": Use((("ground_{}", "ground_{}_0"), *((f"ground_{{}}_{n}",) for n in (1, 2, 3)))),
    "statuses": Use((("mark_{}",),), BADGE, BADGE),
    "champions": Use((("champion_{}",),), BADGE, BADGE),
    "weapons": ICON,
    "skills": ICON,
    "tonics": ICON,
}
# These are further pictures of an entry, such as `hound_enraged.png` and `held_axe.png`.
VARIANT = re.compile(r"(held_)?(\w+?)((?:_(?:enraged|bared|hidden|walk|windup|idle|b|c))*)")


class Picture(NamedTuple):
    """A file in a pack's `sprites` folder, with the sprites that are cut from it."""

    path: Path
    use: Use  # Its names are filled in.


def use_of(entry: Entry) -> Use | None:
    return USES.get(entry.file.table_name)


def pictures_of(pack: Pack) -> Iterator[Picture]:
    for stem, path in pack.files.under("sprites", *PICTURE_SUFFIXES).items():
        if use := _use_of_file(pack, stem):
            yield Picture(path, use)


def _use_of_file(pack: Pack, stem: str) -> Use | None:
    drawn = {one.name.lower(): one for one in pack.added.values() if use_of(one)}
    if (entry := drawn.get(stem)) and (use := use_of(entry)):
        frames = tuple(tuple(name.format(entry.id) for name in frame) for frame in use.frames)
        return use._replace(frames=frames, side=_side_of(entry, use.side))
    if (found := VARIANT.fullmatch(stem)) and (entry := drawn.get(found[2])):
        name = f"{found[1] or ''}{entry.id}{found[3]}"
        frames = (name,), (f"{name}_walk",), (f"{name}_windup",)
        return Use(frames, _side_of(entry, TILE), LARGE_FIGURE)
    return None


def _side_of(entry: Entry, usual: int) -> int:
    return LARGE_FIGURE if entry.fields.get("boss") or entry.fields.get("size") == 2 else usual


def sounds_of(pack: Pack) -> dict[str, Path]:
    """Each has a name such as `marsh:hound_call`, or `marsh:bite` for an attack or a piece."""
    files = pack.files.under("sounds", *SOUND_SUFFIXES)
    return {
        entry.id + ending: files[stem]
        for entry in pack.added.values()
        for ending in ("", *(f"_{cue}" for cue in CUES))
        if (stem := entry.name.lower() + ending) in files
    }


def fonts_of(pack: Pack) -> list[Path]:
    return list(pack.files.under("fonts", *FONT_SUFFIXES).values())


def open_picture(path: Path) -> "Image.Image":
    """Read a picture as RGBA, or raise BadFileError. Its size is checked before it is decoded."""
    from PIL import Image  # Commands without a window start sooner without it.

    try:
        with Image.open(BytesIO(read_bytes(path)), formats=["PNG", "JPEG", "GIF", "BMP"]) as file:
            if max(file.size) <= LARGEST_PICTURE:
                picture: Image.Image = file.convert("RGBA")
                return picture
    except Image.DecompressionBombError:
        pass
    except (OSError, ValueError, SyntaxError) as error:
        cause = "it is not a whole PNG, JPEG, GIF or BMP picture."
        raise BadFileError(located(path, cause)) from error
    raise LimitError(located(path, f"it is over the limit of {LARGEST_PICTURE} pixels on a side."))
