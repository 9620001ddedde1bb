"""The saves in the player's folder: one file a slot, with the save before it as a backup."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from game.maps.files import read_bytes
from game.maps.problems import BadFileError
from game.storage.atomic import prepare_folder, write_atomically
from game.storage.envelope import Envelope
from game.storage.errors import NewerFileError, WriteError
from game.storage.home import files_in, folder, fresh_path
from game.storage.lock import locked
from game.storage.recorder import Recorder
from game.storage.saves import (
    SAVE_SUFFIX,
    Save,
    Summary,
    backup_of,
    backup_summary,
    offering_backup,
    resume,
    summary_in,
)


@dataclass(frozen=True)
class Listing:
    """A slot as it lies on the disk."""

    path: Path
    status: Literal["good", "damaged", "newer"]
    summary: Summary | None = None  # of a damaged slot: its backup's, if that is whole
    problem: str = ""

    @property
    def loadable(self) -> Path | None:
        """What to give to `load_slot`: the save, or the backup of a damaged one."""
        if self.summary is None:
            return None
        return self.path if self.status == "good" else backup_of(self.path)


class Slot:
    """Where one running game saves. `Slot()` is a new one, with no file until it is written.

    It only ever replaces the bytes that it last read or wrote. If it finds any others, be they
    another copy's or damage, it leaves them and moves to a new file.
    """

    def __init__(self, path: Path | None = None, holding: bytes | None = None) -> None:
        self.path = path or fresh_path(folder("saves"), SAVE_SUFFIX)
        self._holding = holding

    def write(self, save: Save) -> bool:
        """Gives whether it had to move to a new file. Raises WriteError."""
        data = save.sealed(self.path)
        prepare_folder(self.path.parent)
        with locked(self.path.parent):
            forked = self._changed_from_outside()
            path = fresh_path(self.path.parent, SAVE_SUFFIX) if forked else self.path
            if self._holding and not forked:
                write_atomically(backup_of(path), self._holding)
            write_atomically(path, data)
        self.path, self._holding = path, data
        return forked

    def discard(self) -> None:
        """Delete the save of a game that is over, unless another copy has made it its own."""
        if self._holding:
            with locked(self.path.parent):
                if not self._changed_from_outside():
                    delete_slot(self.path)
            self.path, self._holding = fresh_path(self.path.parent, SAVE_SUFFIX), None

    def _changed_from_outside(self) -> bool:
        try:
            return self._holding is not None and read_bytes(self.path) != self._holding
        except BadFileError:
            return True


def list_slots() -> list[Listing]:
    """The latest first, and last those that cannot be loaded."""
    listings = map(_listing, files_in("saves", SAVE_SUFFIX))
    return sorted(listings, key=lambda one: -one.summary.saved_at.timestamp() if one.summary else 0)


def load_slot(path: Path) -> tuple[Recorder, Slot]:
    """Continue any save. A backup, or a file from elsewhere, goes on in a new slot."""
    with offering_backup(path):
        data = read_bytes(path)
        recorder = resume(Envelope(path, data))
    path = path.absolute()
    is_slot = path.suffix == SAVE_SUFFIX and path.parent.resolve() == folder("saves").resolve()
    return recorder, Slot(path, data) if is_slot else Slot()


def delete_slot(path: Path) -> None:
    """Raises WriteError."""
    for file in (backup_of(path), path):
        try:
            file.unlink(missing_ok=True)
        except OSError as error:
            raise WriteError(file, "undeletable", reason=error.strerror) from error


def _listing(path: Path) -> Listing:
    try:
        return Listing(path, "good", summary_in(Envelope.read(path)))
    except NewerFileError as error:
        return Listing(path, "newer", problem=str(error))
    except BadFileError as error:
        return Listing(path, "damaged", backup_summary(path), str(error))
