"""Writes and reads one save file, with its backup and its mark.

A save is a summary to list, and the replay so far. The game goes on from the last keyframe.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from msgspec import Struct

from game import __version__
from game.engine.campaign.state import ExpeditionSetup
from game.files import BadFileError
from game.storage.errors import NewerFileError, StorageError, WriteError
from game.storage.format_and_checksum import StoredFile, checksum_in
from game.storage.migrations.format_1 import map_path_in
from game.storage.recorder import Recorder
from game.storage.replay import Replay, replay_in
from game.storage.safe_io import (
    as_write_error,
    read_json,
    read_to_keep,
    write_atomically,
    write_json,
)
from game.storage.summary import LONGEST_NAME, Summary

SAVE_SUFFIX, BACKUP_SUFFIX = ".lgsave", ".bak"
# A save was refused on opening, crashed the game, or is of a finished game and awaits deletion.
MarkKind = Literal["refused", "crashed", "finished"]


class Save(Struct, frozen=True):
    """Holds a game at one moment. Nothing in it changes, so another thread may write it."""

    summary: Summary
    replay: Replay

    def encode(self, path: Path) -> bytes:
        return self.replay.encode(path, "save", self.summary)

    def resume(self) -> Recorder:
        recorder = Recorder.resume(self.replay)
        recorder.play_time, recorder.progress = self.summary.play_time, self.summary.progress
        recorder.loaded_at = recorder.length
        return recorder

    def resume_from(self, path: Path) -> Recorder:
        """A backup is a step back in time, so it marks an Expedition as assisted (rule N8)."""
        recorder = self.resume()
        if path.suffix == BACKUP_SUFFIX and isinstance(self.replay.opening.setup, ExpeditionSetup):
            recorder.assisted = True
        return recorder


class Mark(Struct, frozen=True):
    """Notes what is wrong with a save, in a small file beside it.

    It holds only for the bytes with this checksum, so saving again ends it.
    """

    kind: MarkKind
    cause: str
    checksum: str
    release: str


def capture(recorder: Recorder, picture: bytes = b"") -> Save:
    replay = recorder.replay()
    summary = Summary(
        mode=recorder.session.mode,
        hero_class=replay.opening.setup.hero_class[:LONGEST_NAME],
        place=replay.opening.place[:LONGEST_NAME],
        seed=replay.opening.seed,
        turn=replay.end.turn,
        play_time=recorder.play_time,
        saved_at=datetime.now(UTC),
        assisted=replay.assisted,
        picture=picture,
        origin=replay.origin,
        progress=recorder.progress,
        packs=tuple(pack.name for pack in replay.opening.packs),
    )
    return Save(summary, replay)


def write_save(path: Path, save: Save) -> None:
    """Write to a path of the player's choice, and keep what was there, or raise WriteError."""
    with as_write_error(path):
        is_occupied = path.is_file() and path.stat().st_size > 0
    data = save.encode(path)
    if is_occupied:
        _keep_old_file(path)
    write_atomically(path, data)


def read_save(path: Path) -> Recorder:
    """Open a save to go on with it, or raise BadFileError."""
    with offering_backup(path):
        return save_in(StoredFile.read(path)).resume_from(path)


def save_in(file: StoredFile) -> Save:
    return Save(summary_in(file), replay_in(file))


def summary_in(file: StoredFile) -> Summary:
    if file.kind != "save":
        raise StorageError(file.path, "not_a_save")
    return file.head(Summary)


def stored_map_path(file: StoredFile) -> str:
    """Return the path of a custom map, if the save is old enough to hold one."""
    return map_path_in(file.kind, file.plain_head()) if file.is_old else ""


def backup_of(path: Path) -> Path:
    return Path(f"{path}{BACKUP_SUFFIX}")


def kept_copy_of(path: Path) -> Path:
    """A damaged file is copied here before it is replaced, so that it never becomes the backup."""
    return Path(f"{path}.kept")


def backup_summary(path: Path) -> Summary | None:
    """Return the summary of a save's backup, if it has one that is fit to load."""
    try:
        backup = StoredFile.read(backup_of(path))
        return None if read_mark(backup) else summary_in(backup)
    except BadFileError:
        return None


@contextmanager
def offering_backup(path: Path) -> Iterator[None]:
    """If the save cannot be read and its backup can, add that to the error."""
    try:
        yield
    except BadFileError as error:
        if isinstance(error, NewerFileError) or backup_summary(path) is None:
            raise
        offer = StorageError(backup_of(path), "backup_offered")
        raise BadFileError(*error.problems, *offer.problems) from error


def mark_file_of(path: Path) -> Path:
    return Path(f"{path}.mark")


def write_mark(path: Path, data: bytes, kind: MarkKind, cause: str = "") -> bool:
    """Mark the save that holds `data`, and tell whether the mark could be written."""
    try:
        write_json(mark_file_of(path), Mark(kind, cause, checksum_in(data).hex(), __version__))
    except WriteError:
        return False
    return True


def read_mark(file: StoredFile) -> Mark | None:
    mark = read_json(mark_file_of(file.path), Mark)
    if mark is None or mark.checksum != checksum_in(file.data).hex():
        return None
    # Another release may have fixed the bug, so it tries a refused or crashed save again.
    return mark if mark.kind == "finished" or mark.release == __version__ else None


def _keep_old_file(path: Path) -> None:
    """Make a good save the backup. Keep anything else under another name, and leave the backup."""
    old = read_to_keep(path)
    try:
        file = StoredFile(path, old)
        save = save_in(file)
    except NewerFileError as error:
        raise WriteError(path, "holds_a_newer") from error
    except BadFileError:
        write_atomically(kept_copy_of(path), old)
    else:  # An old save is encoded again if that takes a private path out of it.
        write_atomically(backup_of(path), save.encode(path) if stored_map_path(file) else old)
