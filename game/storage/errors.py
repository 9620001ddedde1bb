"""What can go wrong with stored games. Each message is ready to show to the player."""

from pathlib import Path

from game.content.wording import say
from game.maps.problems import BadFileError, located


class StorageError(BadFileError):
    """`cause` is a key under `storage` in the wording."""

    def __init__(self, path: Path, cause: str, **values: object) -> None:
        super().__init__(located(path, say(f"storage.{cause}", **values)))


class WriteError(StorageError):
    """Nothing was written, and what was there before is whole."""


class NewerFileError(StorageError):
    """The file is sound, but needs a later release."""


class OutOfStepError(BadFileError):
    """The rules no longer do what the replay says they did."""

    def __init__(self, turn: int) -> None:
        super().__init__(say("storage.out_of_step", turn=turn))
        self.turn = turn
