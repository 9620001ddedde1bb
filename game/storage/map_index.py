"""Remembers where the player's custom maps are, so that a continued game can find its map's art.

A save holds only a random key, because players share saves. The paths stay in this index.
"""

import secrets
from contextlib import suppress
from pathlib import Path

from game.files import BadFileError
from game.storage.format_and_checksum import encodable
from game.storage.player_folder import home
from game.storage.safe_io import locked, prepare_folder, read_json, write_json
from game.storage.summary import Origin

INDEX_FILE = "map-index.json"


def remember_map(path: Path) -> Origin:
    """Return the origin of a game on this map. If the index cannot be written, only art is lost."""
    wanted = encodable(str(path.absolute()))
    with suppress(BadFileError):
        prepare_folder(home())
        with locked(home()):
            index = _read_index()
            key = next((key for key, known in index.items() if known == wanted), None)
            if key is None:
                key = secrets.token_hex(8)
                write_json(home() / INDEX_FILE, index | {key: wanted})
            return Origin(custom_map=True, map_key=key)
    return Origin(custom_map=True)


def find_map(origin: Origin) -> Path | None:
    """Return None if the game was begun on another machine."""
    path = _read_index().get(origin.map_key) if origin.map_key else None
    return Path(path) if path else None


def _read_index() -> dict[str, str]:
    return read_json(home() / INDEX_FILE, dict[str, str]) or {}
