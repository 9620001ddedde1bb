"""A recorded game: its opening, every accepted command, and keyframes to seek by.

States and steps are kept encoded. Writing a long game is then little more than a copy, and
reading one decodes only the chapter that is looked at.
"""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Raw, msgpack

from game.engine.records import Record
from game.engine.session import Command, Opening, Session, State
from game.storage.atomic import write_atomically
from game.storage.envelope import MAGIC, Envelope, seal
from game.storage.errors import WriteError

REPLAY_SUFFIX = ".lgreplay"


class Step(Record, frozen=True, array_like=True):
    """An accepted command, with the turn and the hash that it led to."""

    command: Command
    turn: int
    digest: bytes


class Keyframe(Record, frozen=True):
    """The game after `index` commands."""

    index: int
    turn: int
    shakes: int
    state: Raw

    @classmethod
    def of(cls, session: Session, index: int) -> "Keyframe":
        state = Raw(msgpack.encode(session.game.state))
        return cls(index, session.turn, session.dice.shakes, state)

    def restore(self, opening: Opening) -> Session:
        return Session(opening, msgpack.decode(self.state, type=State), self.shakes)


class Chapter(Record, frozen=True):
    start: Keyframe
    steps: Raw

    @classmethod
    def of(cls, start: Keyframe, steps: Sequence[Step]) -> "Chapter":
        return cls(start, Raw(msgpack.encode(steps)))

    def read(self) -> list[Step]:
        return msgpack.decode(self.steps, type=list[Step])


class Replay(Record, frozen=True):
    opening: Opening
    chapters: tuple[Chapter, ...]
    end: Keyframe  # all that a save needs to go on
    assisted: bool = False

    def keyframes(self) -> list[Keyframe]:
        return [*(chapter.start for chapter in self.chapters), self.end]


def digest_of(session: Session) -> bytes:
    return bytes.fromhex(session.digest())


def write_replay(path: Path, replay: Replay) -> None:
    """Raises WriteError."""
    if _holds_a_save(path):
        raise WriteError(path, "holds_a_save")
    write_atomically(path, seal(path, "replay", None, replay))


def read_replay(path: Path) -> Replay:
    """The replay in a replay file, a finished run or a save. Raises BadFileError."""
    return replay_in(Envelope.read(path))


def replay_in(envelope: Envelope) -> Replay:
    replay = envelope.body(Replay)
    with envelope.distrusted():
        indexes = [keyframe.index for keyframe in replay.keyframes()]
        if indexes[0] != 0 or indexes != sorted(set(indexes)):
            raise ValueError("the keyframes are out of order")
        replay.end.restore(replay.opening).commands()
    return replay


def _holds_a_save(path: Path) -> bool:
    mark = MAGIC + b"save "
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return file.read(len(mark)) == mark
    except OSError:
        return False
