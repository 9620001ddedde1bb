"""Lists, loads and deletes the save slots. A slot is one file, with the save before as a backup."""

import time
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

from msgspec.structs import replace

from game.files import BadFileError, located
from game.storage.errors import NewerFileError, StorageError, WriteError, printable
from game.storage.format_and_checksum import StoredFile
from game.storage.map_index import remember_map
from game.storage.player_folder import files_in, folder, unique_path
from game.storage.recorder import Recorder
from game.storage.safe_io import (
    locked,
    prepare_folder,
    read_with_retries,
    with_retries,
    write_atomically,
)
from game.storage.saves import (
    SAVE_SUFFIX,
    Save,
    backup_of,
    backup_summary,
    mark_file_of,
    offering_backup,
    read_mark,
    save_in,
    stored_map_path,
    summary_in,
    write_mark,
)
from game.storage.summary import Summary


@dataclass(frozen=True)
class Listing:
    """Describes a slot as it is on the disk."""

    path: Path
    status: Literal["good", "crashed", "damaged", "newer"]
    summary: Summary | None = None  # A damaged slot has the summary of its backup, if any.
    problem: str = ""
    has_backup: bool = False  # It is set only for a slot that crashed the game.

    @property
    def loadable(self) -> Path | None:
        """Return the path to give to `load_slot`: the save, or the backup of a damaged one."""
        if self.summary is None:
            return None
        return backup_of(self.path) if self.status == "damaged" else self.path


class Slot:
    """Writes the saves of one running game. `Slot()` is new, and has no file until it is written.

    It replaces only the bytes that it last read or wrote. If another copy of the game or some
    damage has changed them, it leaves them alone and moves to a new file.
    """

    def __init__(
        self, path: Path | None = None, data: bytes | None = None, backup: bytes | None = None
    ) -> None:
        self.path = path or unique_path(folder("saves"), SAVE_SUFFIX)
        self.was_continued = data is not None  # Its game was loaded from this same slot.
        self._last_data = data
        self._next_backup = backup or data

    @property
    def is_written(self) -> bool:
        return self._last_data is not None

    def is_at(self, path: Path) -> bool:
        try:
            return self.path.samefile(path)
        except (OSError, ValueError):
            return False

    def write(self, save: Save) -> bool:
        """Write a save, or raise WriteError. Tell whether the slot had to move to a new file."""
        data = save.encode(self.path)
        prepare_folder(self.path.parent)
        with locked(self.path.parent):
            must_move = self._changed_from_outside()
            path = unique_path(self.path.parent, SAVE_SUFFIX) if must_move else self.path
            if self._next_backup and not must_move:
                write_atomically(backup_of(path), self._next_backup)
            write_atomically(path, data)
        self.path, self._last_data, self._next_backup = path, data, data
        return must_move

    def mark_crashed(self) -> None:
        """Make Continue skip this slot, until the player has chosen it and saved it again."""
        if self._last_data:
            write_mark(self.path, self._last_data, "crashed")

    def discard(self) -> None:
        """Delete the save of a game that is over, unless another copy has made it its own.

        If the system refuses, `list_slots` hides the save and tries again each time.
        """
        if not self._last_data:
            return
        try:
            with locked(self.path.parent):
                if not self._changed_from_outside():
                    delete_slot(self.path)
        except WriteError:
            if not write_mark(self.path, self._last_data, "finished"):
                raise
        self.path = unique_path(self.path.parent, SAVE_SUFFIX)
        self._last_data = self._next_backup = None

    def _changed_from_outside(self) -> bool:
        """Raise WriteError if the system refuses the read, because the answer is then unknown."""
        if self._last_data is None:
            return False
        try:
            return read_with_retries(self.path) != self._last_data
        except BadFileError as error:
            refusal = error.__cause__
            if isinstance(refusal, OSError) and not isinstance(refusal, FileNotFoundError):
                raise WriteError(self.path, "cannot_keep") from error
            return True


def list_slots() -> list[Listing]:
    """List the latest slot first. Those that crashed the game or cannot be loaded come last."""
    return sorted(filter(None, map(_listing, files_in("saves", SAVE_SUFFIX))), key=_sort_key)


def load_slot(path: Path) -> tuple[Recorder, Slot]:
    """Continue any save. A backup, or a file from elsewhere, goes on in a new slot."""
    with offering_backup(path):
        file = StoredFile.read(path)
        is_own = path.absolute().parent.resolve() == folder("saves").resolve()
        try:
            save = save_in(file)
        except StorageError as error:
            if is_own and not isinstance(error, NewerFileError):
                write_mark(path, file.data, "refused", error.cause)
            raise
    backup = None
    # A path in a file from elsewhere is not followed: it could name anything, on any machine.
    if is_own and (map_path := stored_map_path(file)):
        origin = remember_map(Path(map_path))
        save = Save(replace(save.summary, origin=origin), replace(save.replay, origin=origin))
        backup = save.encode(path)
    is_slot = is_own and path.suffix == SAVE_SUFFIX
    slot = Slot(path.absolute(), file.data, backup) if is_slot else Slot()
    return save.resume_from(path), slot


def delete_slot(path: Path) -> None:
    """Delete a save with its backup and their marks, or raise WriteError."""
    backup = backup_of(path)
    for file in (backup, mark_file_of(backup), path, mark_file_of(path)):
        try:
            with_retries(partial(file.unlink, missing_ok=True))
        except OSError as error:
            raise WriteError(file, "undeletable", reason=error.strerror) from error


def _listing(path: Path) -> Listing | None:
    """Read only the summary. Delete the save of a game that is over, and return None for it."""
    try:
        file = StoredFile.read(path)
        summary = summary_in(file)
    except NewerFileError as error:
        return Listing(path, "newer", problem=str(error))
    except BadFileError as error:
        return Listing(path, "damaged", backup_summary(path), str(error))
    mark = read_mark(file)
    if mark is None:
        return Listing(path, "good", summary)
    if mark.kind == "crashed":
        return Listing(path, "crashed", summary, has_backup=backup_summary(path) is not None)
    if mark.kind == "refused":
        problem = located(path, printable(mark.cause))
        return Listing(path, "damaged", backup_summary(path), problem)
    with suppress(WriteError):
        delete_slot(path)
    return None


def _sort_key(listing: Listing) -> tuple[int, float]:
    if listing.summary is None:
        return 2, 0
    saved_at = listing.summary.saved_at.timestamp()
    if saved_at > time.time():  # A wrong clock must not keep a save in front for ever.
        with suppress(OSError):
            saved_at = listing.path.stat().st_mtime
    return (1 if listing.status == "crashed" else 0), -saved_at
