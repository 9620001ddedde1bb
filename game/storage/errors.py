"""What can go wrong with stored games. Each message is ready to show to the player."""

from pathlib import Path

from game.content.wording import say
from game.files import CONTROL_CHARACTER, BadFileError, located

LONGEST_CAUSE = 300  # characters; a cause may quote the file


class StorageError(BadFileError):
    """`cause` is a key under `storage` in the wording."""

    def __init__(self, path: Path, cause: str, **values: object) -> None:
        self.cause = printable(say(f"storage.{cause}", **values))
        super().__init__(located(path, self.cause))


class WriteError(StorageError):
    """Nothing was written, and what was there before is whole."""


class NewerFileError(StorageError):
    """The file is sound, but needs a later release."""


class OutOfStepError(BadFileError):
    """The rules no longer do what the replay says they did.

    Steps that have no hash are checked only at the next keyframe. The difference is then known
    only to lie between `since` and `turn`.
    """

    def __init__(self, turn: int, since: int | None = None, cause: str = "") -> None:
        key = "out_of_step" if since is None or since >= turn else "out_of_step_between"
        super().__init__(printable(f"{say(f'storage.{key}', turn=turn, since=since)} {cause}"))
        self.turn = turn


def printable(text: str) -> str:
    shown = text if len(text) <= LONGEST_CAUSE else f"{text[:LONGEST_CAUSE]}..."
    return CONTROL_CHARACTER.sub("?", shown.strip())
