"""The player's folder. Asking for a path makes nothing: whoever writes there makes the folder."""

import os
from pathlib import Path
from typing import Literal

from platformdirs import user_data_path

Subfolder = Literal["saves", "replays", "maps", "reports"]


def home() -> Path:
    if chosen := os.environ.get("LOST_GRACE_HOME"):
        return Path(chosen).expanduser()
    return user_data_path("lost-grace", appauthor=False)


def folder(name: Subfolder) -> Path:
    return home() / name
