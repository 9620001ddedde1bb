"""Keeps what the player has earned over all games: feats, ranks, and the last run's champion.

Each change is made to the file as it is at that moment, under a lock, so that two copies of the
game lose nothing of each other's. The file before it stays as a backup.
"""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from msgspec import Struct, field

from game.engine.campaign.state import Haunt
from game.engine.records import Small
from game.storage.player_folder import home
from game.storage.safe_io import (
    locked,
    prepare_folder,
    read_json,
    read_to_keep,
    write_atomically,
    write_json,
)
from game.storage.saves import backup_of, kept_copy_of

PROFILE_FILE = "profile.json"


class Profile(Struct, frozen=True):
    """Holds what the player has earned. It is stored as profile.json."""

    feats: dict[str, date] = field(default_factory=dict)  # Each was first earned on this day.
    rank: Small = 0  # This is one above the highest rank that has been won.
    haunt: Haunt | None = None  # The next Expedition from a random seed meets this champion.
    format: int = 1


Change = Callable[[Profile], Profile]


def read_profile() -> Profile:
    """If the file is missing or damaged, read its backup. With neither, nothing is earned yet."""
    path = home() / PROFILE_FILE
    return read_json(path, Profile) or read_json(backup_of(path), Profile) or Profile()


def change_profile(change: Change) -> None:
    """Store a change, or raise WriteError."""
    path = home() / PROFILE_FILE
    prepare_folder(home())
    with locked(home()):
        changed = change(read_profile())
        _keep_old_file(path)
        write_json(path, changed)


def _keep_old_file(path: Path) -> None:
    """Make a good file the backup. Keep a damaged one under another name, and leave the backup."""
    if path.exists():
        old = read_to_keep(path)
        write_atomically(backup_of(path) if read_json(path, Profile) else kept_copy_of(path), old)
