"""Opens one of the player's folders in the system's file manager."""

import webbrowser
from contextlib import suppress

from game.storage.player_folder import Subfolder, folder


def open_folder(name: Subfolder) -> None:
    with suppress(OSError, webbrowser.Error):
        folder(name).mkdir(parents=True, exist_ok=True)
        webbrowser.open(folder(name).absolute().as_uri())
