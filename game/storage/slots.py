"""The saves in the player's folder: one file a slot, with the save before it as a backup."""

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
from game.storage.safe_io import locked, patiently, prepare_folder, read_patiently, write_atomically
from game.storage.saves import (
    SAVE_SUFFIX,
    Save,
    backup_of,
    backup_summary,
    offering_backup,
    save_in,
    stored_map_path,
    summary_in,
)
from game.storage.summary import Summary
from game.storage.verdicts import give_verdict, verdict_file_of, verdict_on


@dataclass(frozen=True)
class Listing:
    """A slot as it lies on the disk."""

    path: Path
    status: Literal["good", "crashed", "damaged", "newer"]
    summary: Summary | None = None  # of a damaged slot: its backup's, if that is whole
    problem: str = ""
    has_backup: bool = False  # of a slot that crashed the game: whether the save before it is whole

    @property
    def loadable(self) -> Path | None:
        """What to give to `load_slot`: the save, or the backup of a damaged one."""
        if self.summary is None:
            return None
        return backup_of(self.path) if self.status == "damaged" else self.path


class Slot:
    """Where one running game saves. `Slot()` is a new one, with no file until it is written.

    It only ever replaces the bytes that it last read or wrote. If it finds any others, be they
    another copy's or damage, it leaves them and moves to a new file.
    """

    def __init__(
        self, path: Path | None = None, holding: bytes | None = None, backup: bytes | None = None
    ) -> None:
        self.path = path or unique_path(folder("saves"), SAVE_SUFFIX)
        self.was_continued = holding is not None  # its game was loaded from this very slot
        self._holding = holding
        self._next_backup = backup or holding

    @property
    def is_written(self) -> bool:
        return self._holding is not None

    def is_at(self, path: Path) -> bool:
        try:
            return self.path.samefile(path)
        except (OSError, ValueError):
            return False

    def write(self, save: Save) -> bool:
        """Gives whether it had to move to a new file. Raises WriteError."""
        data = save.encode(self.path)
        prepare_folder(self.path.parent)
        with locked(self.path.parent):
            forked = self._changed_from_outside()
            path = unique_path(self.path.parent, SAVE_SUFFIX) if forked else self.path
            if self._next_backup and not forked:
                write_atomically(backup_of(path), self._next_backup)
            write_atomically(path, data)
        self.path, self._holding, self._next_backup = path, data, data
        return forked

    def mark_crashed(self) -> None:
        """Continue passes it over, until it has been loaded by hand and saved again."""
        if self._holding:
            give_verdict(self.path, self._holding, "crashed")

    def discard(self) -> None:
        """Delete the save of a game that is over, unless another copy has made it its own.

        If the system refuses, `list_slots` hides the save and tries again each time.
        """
        if not self._holding:
            return
        try:
            with locked(self.path.parent):
                if not self._changed_from_outside():
                    delete_slot(self.path)
        except WriteError:
            if not give_verdict(self.path, self._holding, "finished"):
                raise
        self.path = unique_path(self.path.parent, SAVE_SUFFIX)
        self._holding = self._next_backup = None

    def _changed_from_outside(self) -> bool:
        """Raises WriteError if that cannot be told, since a refused read is no change."""
        if self._holding is None:
            return False
        try:
            return read_patiently(self.path) != self._holding
        except BadFileError as error:
            refusal = error.__cause__
            if isinstance(refusal, OSError) and not isinstance(refusal, FileNotFoundError):
                raise WriteError(self.path, "cannot_keep") from error
            return True


def list_slots() -> list[Listing]:
    """The latest first. Last come those that crashed the game or cannot be loaded."""
    return sorted(filter(None, map(_listing, files_in("saves", SAVE_SUFFIX))), key=_rank)


def load_slot(path: Path) -> tuple[Recorder, Slot]:
    """Continue any save. A backup, or a file from elsewhere, goes on in a new slot."""
    with offering_backup(path):
        envelope = StoredFile.read(path)
        is_own = path.absolute().parent.resolve() == folder("saves").resolve()
        try:
            save = save_in(envelope)
        except StorageError as error:
            if is_own and not isinstance(error, NewerFileError):
                give_verdict(path, envelope.data, "refused", error.cause)
            raise
    backup = None
    # A path in a file from elsewhere is not followed: it could name anything, on any machine.
    if is_own and (map_path := stored_map_path(envelope)):
        origin = remember_map(Path(map_path))
        save = Save(replace(save.summary, origin=origin), replace(save.replay, origin=origin))
        backup = save.encode(path)
    is_slot = is_own and path.suffix == SAVE_SUFFIX
    return save.resume(), Slot(path.absolute(), envelope.data, backup) if is_slot else Slot()


def delete_slot(path: Path) -> None:
    """Raises WriteError."""
    backup = backup_of(path)
    for file in (backup, verdict_file_of(backup), path, verdict_file_of(path)):
        try:
            patiently(partial(file.unlink, missing_ok=True))
        except OSError as error:
            raise WriteError(file, "undeletable", reason=error.strerror) from error


def _listing(path: Path) -> Listing | None:
    """Reads only the summary. Nothing, for the save of a game that is over."""
    try:
        envelope = StoredFile.read(path)
        summary = summary_in(envelope)
    except NewerFileError as error:
        return Listing(path, "newer", problem=str(error))
    except BadFileError as error:
        return Listing(path, "damaged", backup_summary(path), str(error))
    verdict = verdict_on(path, envelope.data)
    if verdict is None:
        return Listing(path, "good", summary)
    if verdict.finding == "crashed":
        return Listing(path, "crashed", summary, has_backup=backup_summary(path) is not None)
    if verdict.finding == "refused":
        problem = located(path, printable(verdict.cause))
        return Listing(path, "damaged", backup_summary(path), problem)
    with suppress(WriteError):
        delete_slot(path)
    return None


def _rank(listing: Listing) -> tuple[int, float]:
    if listing.summary is None:
        return 2, 0
    saved_at = listing.summary.saved_at.timestamp()
    if saved_at > time.time():  # a wrong clock must not keep a save in front for ever
        with suppress(OSError):
            saved_at = listing.path.stat().st_mtime
    return (1 if listing.status == "crashed" else 0), -saved_at
