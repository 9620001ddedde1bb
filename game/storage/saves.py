"""A save file: a summary to list, and the replay so far, whose last keyframe is the snapshot."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from msgspec import Struct

from game.files import BadFileError
from game.storage.errors import NewerFileError, StorageError, WriteError
from game.storage.format_and_checksum import StoredFile
from game.storage.migrations.files import map_path_in
from game.storage.recorder import Recorder
from game.storage.replay import Replay, replay_in
from game.storage.safe_io import explaining, read_patiently, write_atomically
from game.storage.summary import LONGEST_NAME, Summary
from game.storage.verdicts import verdict_on

SAVE_SUFFIX = ".lgsave"


class Save(Struct, frozen=True):
    """A game at one moment. Nothing in it changes, so another thread may write it."""

    summary: Summary
    replay: Replay

    def encode(self, path: Path) -> bytes:
        return self.replay.encode(path, "save", self.summary)

    def resume(self) -> Recorder:
        recorder = Recorder.resume(self.replay)
        recorder.play_time, recorder.progress = self.summary.play_time, self.summary.progress
        recorder.loaded_at = recorder.length
        return recorder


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
    )
    return Save(summary, replay)


def write_save(path: Path, save: Save) -> None:
    """Write to a path of the player's choice, keeping what was there. Raises WriteError."""
    with explaining(path):
        occupied = path.is_file() and path.stat().st_size > 0
    data = save.encode(path)
    if occupied:
        _keep(path)
    write_atomically(path, data)


def read_save(path: Path) -> Recorder:
    """Raises BadFileError."""
    with offering_backup(path):
        return save_in(StoredFile.read(path)).resume()


@contextmanager
def offering_backup(path: Path) -> Iterator[None]:
    """If the save cannot be read and its backup can, the error says so."""
    try:
        yield
    except NewerFileError:
        raise
    except BadFileError as error:
        if backup_summary(path) is None:
            raise
        offer = StorageError(backup_of(path), "backup_offered")
        raise BadFileError(*error.problems, *offer.problems) from error


def save_in(envelope: StoredFile) -> Save:
    return Save(summary_in(envelope), replay_in(envelope))


def summary_in(envelope: StoredFile) -> Summary:
    if envelope.kind != "save":
        raise StorageError(envelope.path, "not_a_save")
    return envelope.head(Summary)


def stored_map_path(envelope: StoredFile) -> str:
    """The path of a custom map, if the save is old enough to hold one."""
    return map_path_in(envelope.kind, envelope.plain_head()) if envelope.is_old else ""


def backup_of(path: Path) -> Path:
    return Path(f"{path}.bak")


def backup_summary(path: Path) -> Summary | None:
    try:
        envelope = StoredFile.read(backup_of(path))
        return None if verdict_on(envelope.path, envelope.data) else summary_in(envelope)
    except BadFileError:
        return None


def _keep(path: Path) -> None:
    """A good save becomes the backup. Anything else is set aside, and the backup stays."""
    try:
        old = read_patiently(path)
    except BadFileError as error:
        raise WriteError(path, "cannot_keep") from error
    try:
        envelope = StoredFile(path, old)
        save = save_in(envelope)
    except NewerFileError as error:
        raise WriteError(path, "holds_a_newer") from error
    except BadFileError:
        write_atomically(Path(f"{path}.kept"), old)
    else:
        write_atomically(backup_of(path), save.encode(path) if stored_map_path(envelope) else old)
