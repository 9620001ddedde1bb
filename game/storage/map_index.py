"""Where the player's custom maps are, so that a continued game can find its map's art.

A save holds only a random key. The paths stay in this index, which nobody shares.
"""

import secrets
from contextlib import suppress
from pathlib import Path

import msgspec

from game.files import BadFileError, read_bytes
from game.storage.format_and_checksum import storable
from game.storage.player_folder import home
from game.storage.safe_io import locked, prepare_folder, write_atomically
from game.storage.summary import Origin

INDEX = "map-index.json"


def remember_map(path: Path) -> Origin:
    """The origin of a game on this map. If the index cannot be written, only art is lost."""
    wanted = storable(str(path.absolute()))
    with suppress(BadFileError):
        prepare_folder(home())
        with locked(home()):
            index = _read()
            key = next((key for key, known in index.items() if known == wanted), None)
            if key is None:
                key = secrets.token_hex(8)
                text = msgspec.json.format(msgspec.json.encode(index | {key: wanted}))
                write_atomically(home() / INDEX, text)
            return Origin(custom_map=True, map_key=key)
    return Origin(custom_map=True)


def find_map(origin: Origin) -> Path | None:
    """Nothing, if the game was begun on another machine."""
    path = _read().get(origin.map_key) if origin.map_key else None
    return Path(path) if path else None


def _read() -> dict[str, str]:
    try:
        return msgspec.json.decode(read_bytes(home() / INDEX), type=dict[str, str])
    except (BadFileError, msgspec.MsgspecError, UnicodeError):
        return {}
