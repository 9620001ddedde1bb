"""Finds paths in the player's folder. It makes no folder: the code that writes there does."""

import os
import secrets
import time
from pathlib import Path
from typing import Literal

from platformdirs import user_data_path

Subfolder = Literal["saves", "replays", "maps", "packs", "old-packs", "reports"]


def home() -> Path:
    if chosen := os.environ.get("LOST_GRACE_HOME"):
        return Path(chosen).expanduser()
    return user_data_path("lost-grace", appauthor=False)


def folder(name: Subfolder) -> Path:
    return home() / name


def unique_path(parent: Path, suffix: str) -> Path:
    """Return a name that tells its date, and that no other copy of the game will pick."""
    return parent / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(4)}{suffix}"


def files_in(name: Subfolder, suffix: str) -> list[Path]:
    """Return an empty list if the folder is missing or cannot be read."""
    try:
        found = sorted(folder(name).glob(f"*{suffix}"))
        # A name with a leading dot is the system's own, such as the ._ files of macOS.
        return [path for path in found if path.is_file() and not path.name.startswith(".")]
    except OSError:
        return []
