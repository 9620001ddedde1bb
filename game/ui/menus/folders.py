"""Opens one of the player's folders, and shortens the paths in a problem."""

import re
import webbrowser
from contextlib import suppress

from game.storage.player_folder import Subfolder, folder

FOLDERS = re.compile(r"^(?:[A-Za-z]:)?[^:]*[/\\]")


def open_folder(name: Subfolder) -> None:
    with suppress(OSError, webbrowser.Error):
        folder(name).mkdir(parents=True, exist_ok=True)
        webbrowser.open(folder(name).absolute().as_uri())


def without_folders(problem: str) -> str:
    """The maker knows where the file is, and there is little room."""
    return FOLDERS.sub("", problem)
