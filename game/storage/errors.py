"""Names what can go wrong with a stored game. Each message is ready to show to the player."""

from pathlib import Path

from game.content.wording import say
from game.files import CONTROL_CHARACTER, BadFileError, located

MAX_CAUSE_LENGTH = 300  # A cause may quote the file, which can be of any length.


class StorageError(BadFileError):
    """A stored file cannot be used. `key` finds the cause under `storage` in the wording."""

    def __init__(self, path: Path, key: str, **values: object) -> None:
        self.cause = printable(say(f"storage.{key}", **values))
        super().__init__(located(path, self.cause))


class WriteError(StorageError):
    """Nothing was written, and what was there before is unharmed."""


class NewerFileError(StorageError):
    """The file is not damaged, but it needs a later release."""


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
    shown = text if len(text) <= MAX_CAUSE_LENGTH else f"{text[:MAX_CAUSE_LENGTH]}..."
    return CONTROL_CHARACTER.sub("?", shown.strip())
