"""What the player has met and learnt, over all their games. It only ever grows."""

import msgspec
from msgspec import Struct

from game.maps.files import read_bytes
from game.maps.problems import BadFileError
from game.storage.atomic import prepare_folder, write_atomically
from game.storage.home import home
from game.storage.lock import locked


class Journal(Struct):
    entries: list[str]  # such as "classic.lone_wolf"; those of a later release are kept
    format: int = 1


def read_journal() -> set[str]:
    """Empty if there is none, or it cannot be read: nothing in it is needed to play."""
    try:
        return set(msgspec.json.decode(read_bytes(home() / "journal.json"), type=Journal).entries)
    except (BadFileError, msgspec.MsgspecError, UnicodeError):
        return set()


def add_to_journal(entries: frozenset[str]) -> None:
    """Keeps what another copy of the game has added meanwhile. Raises BadFileError."""
    prepare_folder(home())
    with locked(home()):
        journal = Journal(sorted(read_journal() | entries))
        write_atomically(home() / "journal.json", msgspec.json.format(msgspec.json.encode(journal)))
