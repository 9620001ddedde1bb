"""Reads the baked sprites as Pillow images, and the palette's colours."""

import json
from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from backports import zstd
from PIL import Image

from game.content.paths import RESOURCES
from game.ui.graphics.pack_sprites import PackSprites

RGB = tuple[int, int, int]
LARGE, HUGE = 64 * 64, 256 * 256  # These are areas in pixels.

STAND_IN, ICON_STAND_IN = "stand_in", "icon_stand_in"

# The wording and the widgets have these names for some of the palette's colours.
ROLES = {
    "text": "bone3",
    "soft": "bone2",
    "dim": "bone1",
    "gold": "gold3",
    "bright": "gold4",
    "bad": "blood4",
    "good": "vigour1",
}


class _Packed(NamedTuple):
    size: tuple[int, int]
    pixels: bytes


class MissingSprites:
    """The sprites that were asked for and do not exist. The listener hears of each one once."""

    def __init__(self) -> None:
        self.names: list[str] = []
        self.listener: Callable[[], None] | None = None

    def add(self, name: str) -> None:
        if name not in self.names:
            self.names.append(name)
            if self.listener:
                self.listener()


missing_sprites = MissingSprites()
_pack_sprites = PackSprites(())


@cache
def rgb(colour: str) -> RGB:
    if colour == "plain":  # As a tint, it leaves a sprite as it is.
        return 255, 255, 255
    red, green, blue = _palette()[ROLES.get(colour, colour)]
    return red, green, blue


def has_sprite(name: str) -> bool:
    return name in _index() or (":" in name and _from_packs(name) is not None)


def has_own_sprite(name: str) -> bool:
    """Whether a pack has drawn it, and it is not borrowed from an original."""
    return has_sprite(name) and _pack_sprites.original_of(name) is None


def use_pack_sprites(sprites: PackSprites) -> None:
    global _pack_sprites
    _pack_sprites = sprites
    _from_packs.cache_clear()
    missing_sprites.names.clear()


@lru_cache(maxsize=512)
def _from_packs(name: str) -> Image.Image | None:
    """A copy with no picture of its own has those of its original."""
    if picture := _pack_sprites.image(name):
        return picture
    borrowed = _pack_sprites.original_of(name)
    return sprite_image(borrowed) if borrowed and has_sprite(borrowed) else None


def sprite_or(name: str, fallback: str) -> str:
    return name if has_sprite(name) else fallback


def sprite_or_stand_in(name: str, stand_in: str = "") -> str:
    """Use this for a sprite that ought to exist. Unlike `sprite_or`, it reports a missing one."""
    if has_sprite(name):
        return name
    missing_sprites.add(name)
    return stand_in or (ICON_STAND_IN if name.startswith("icon_") else STAND_IN)


def sprite_image(name: str) -> Image.Image:
    """Return a sprite at its own size. It is shared, so copy it before changing it."""
    name = sprite_or_stand_in(name)
    if ":" in name and (picture := _from_packs(name)):
        return picture
    sprite = _sheet(_index()[name][0])[name]
    if not isinstance(sprite, _Packed):
        return sprite
    width, height = sprite.size
    return _unpack_huge(sprite) if width * height > HUGE else _unpack_large(sprite)


def load_every_sheet() -> None:
    """Call this on a spare thread, so that no frame has to wait for a sheet."""
    for sheet in dict.fromkeys(sheet for sheet, _ in _index().values()):
        _sheet(sheet)


@cache
def _palette() -> dict[str, list[int]]:
    return dict(json.loads((RESOURCES / "palette.json").read_bytes()))


@cache
def _index() -> dict[str, tuple[str, list[int]]]:
    return {
        name: (path.stem, box)
        for path in sorted((RESOURCES / "sprites").glob("*.json"))
        for name, box in json.loads(path.read_bytes()).items()
    }


@cache
def _sheet(wanted: str) -> dict[str, Image.Image | _Packed]:
    """Large sprites are most of the memory and are seldom asked for, so they are kept packed."""
    sprites: dict[str, Image.Image | _Packed] = {}
    with Image.open(RESOURCES / "sprites" / f"{wanted}.png") as whole:
        for name, (sheet, (x, y, width, height)) in _index().items():
            if sheet == wanted:
                sprites[name] = sprite = whole.crop((x, y, x + width, y + height)).convert("RGBA")
                if width * height > LARGE:
                    sprites[name] = _Packed(sprite.size, zstd.compress(sprite.tobytes(), 1))
    return sprites


def _unpack(sprite: _Packed) -> Image.Image:
    return Image.frombytes("RGBA", sprite.size, zstd.decompress(sprite.pixels))


_unpack_large = lru_cache(maxsize=16)(_unpack)
_unpack_huge = lru_cache(maxsize=2)(_unpack)  # The atlas holds these once they have been drawn.
