"""Where the window was when the game last ended, so that it opens there again."""

from contextlib import suppress
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.maps.files import read_bytes
from game.maps.problems import BadFileError
from game.storage.atomic import prepare_folder, write_atomically
from game.storage.home import home

FILE = "window.json"
# X11 and Windows both pass a window's place and size in 16 bits.
Coordinate = Annotated[int, Meta(ge=-32768, le=32767)]
Length = Annotated[int, Meta(ge=1, le=32767)]


class Placement(Struct, frozen=True):
    """The inside of the window, from the desktop's top left: in pixels, or in points on macOS."""

    x: Coordinate
    y: Coordinate
    width: Length
    height: Length


def read_placement() -> Placement | None:
    """Return None if there is none, or it cannot be read. The window then opens as it first did."""
    try:
        return msgspec.json.decode(read_bytes(home() / FILE), type=Placement)
    except (BadFileError, msgspec.MsgspecError, UnicodeError, RecursionError):
        return None


def write_placement(placement: Placement) -> None:
    """A failure is not reported, because the game is ending and no play is lost by it."""
    with suppress(BadFileError):
        prepare_folder(home())
        write_atomically(home() / FILE, msgspec.json.encode(placement))
