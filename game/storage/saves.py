"""A save file: a summary to list, and the replay so far, whose last keyframe is the snapshot."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.engine.session import Opening
from game.maps.files import read_bytes
from game.maps.problems import BadFileError
from game.storage.atomic import explaining, write_atomically
from game.storage.envelope import Envelope, seal, storable
from game.storage.errors import NewerFileError, StorageError, WriteError
from game.storage.recorder import Recorder
from game.storage.replay import Replay, replay_in

SAVE_SUFFIX = ".lgsave"
Seconds = Annotated[float, Meta(ge=0, le=1e12)]
Moment = Annotated[datetime, Meta(tz=True)]


class Summary(Struct, frozen=True):
    """What a list of games shows. Fields that a later release adds are passed over."""

    mode: str
    hero_class: str  # empty in a mode that has no classes
    place: str
    seed: str
    turn: int
    play_time: Seconds
    saved_at: Moment
    assisted: bool
    notes: dict[str, str]
    picture: bytes  # a PNG, or nothing


class Save(Struct, frozen=True):
    """A game at one moment. Nothing in it changes, so another thread may write it."""

    summary: Summary
    replay: Replay

    def sealed(self, path: Path) -> bytes:
        return seal(path, "save", self.summary, self.replay)


def capture(recorder: Recorder, picture: bytes = b"") -> Save:
    replay = recorder.replay()
    summary = Summary(
        mode=recorder.session.mode,
        hero_class=_class_in(replay.opening),
        place=replay.opening.place,
        seed=replay.opening.seed,
        turn=replay.end.turn,
        play_time=recorder.play_time,
        saved_at=datetime.now(UTC),
        assisted=replay.assisted,
        notes={name: storable(note) for name, note in recorder.notes.items()},
        picture=picture,
    )
    return Save(summary, replay)


def write_save(path: Path, save: Save) -> None:
    """Write to a path of the player's choice, keeping what was there. Raises WriteError."""
    with explaining(path):
        occupied = path.is_file() and path.stat().st_size > 0
    data = save.sealed(path)
    if occupied:
        _keep(path)
    write_atomically(path, data)


def read_save(path: Path) -> Recorder:
    """Raises BadFileError."""
    with offering_backup(path):
        return resume(Envelope.read(path))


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


def resume(envelope: Envelope) -> Recorder:
    summary = summary_in(envelope)
    recorder = Recorder.resume(replay_in(envelope))
    recorder.play_time, recorder.notes = summary.play_time, summary.notes
    return recorder


def summary_in(envelope: Envelope) -> Summary:
    if envelope.kind != "save":
        raise StorageError(envelope.path, "not_a_save")
    return envelope.head(Summary)


def backup_of(path: Path) -> Path:
    return Path(f"{path}.bak")


def backup_summary(path: Path) -> Summary | None:
    try:
        return summary_in(Envelope.read(backup_of(path)))
    except BadFileError:
        return None


def _keep(path: Path) -> None:
    """A good save becomes the backup. Anything else is set aside, and the backup stays."""
    try:
        old = read_bytes(path)
    except BadFileError as error:
        raise WriteError(path, "cannot_keep") from error
    try:
        resume(Envelope(path, old))
    except NewerFileError as error:
        raise WriteError(path, "holds_a_newer") from error
    except BadFileError:
        write_atomically(Path(f"{path}.kept"), old)
    else:
        write_atomically(backup_of(path), old)


def _class_in(opening: Opening) -> str:
    return getattr(opening.setup, "hero_class", "")
