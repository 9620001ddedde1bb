"""A recorded game: its opening, its chapters and its end. This is the body of every stored game."""

from itertools import pairwise
from pathlib import Path

from msgspec import Raw, Struct, field, msgpack
from msgspec.structs import replace

from game.content.checks.stored_game import InvalidGameError, check_opening
from game.content.wording import say
from game.engine.records import Mutable, Record
from game.engine.session import Opening
from game.storage import limits
from game.storage.chapters import Chapter, Chapters, Keyframe, Start
from game.storage.errors import WriteError
from game.storage.format_and_checksum import MAGIC, Kind, StoredFile, encode_file
from game.storage.migrations.files import OldBody
from game.storage.safe_io import write_atomically
from game.storage.summary import Origin

REPLAY_SUFFIX = ".lgreplay"


class ViewState(Mutable):
    """What the window wants back after loading. It is no part of the game."""

    held: str = ""  # the weapon that a click attacks with
    goal: str = ""  # the goal that the compass follows
    blow_seen_at: int | None = None  # the number of commands, when a final blow was dismissed


class Replay(Record, frozen=True):
    opening: Opening
    chapters: Chapters
    end: Keyframe  # all that a save needs to go on
    assisted: bool = False
    origin: Origin = Origin()
    view: ViewState = field(default_factory=ViewState)

    def starts(self) -> list[Start]:
        """Where each keyframe stands, the end included."""
        return [*self.chapters.starts(), Start(self.end.index, self.end.turn)]

    def encode(self, path: Path, kind: Kind, head: object = None) -> bytes:
        """The bytes of a file with this as its body. Raises WriteError."""
        if not (limits.fits(msgpack.encode(self.opening)) and limits.fits(self.end.state)):
            raise WriteError(path, "too_large")
        return encode_file(path, kind, head, self)


class _Outline(Struct):
    """A body of which nothing is decoded yet, so that its opening can be measured first."""

    opening: Raw


def write_replay(path: Path, replay: Replay) -> None:
    """Raises WriteError."""
    if _holds_a_save(path):
        raise WriteError(path, "holds_a_save")
    write_atomically(path, replay.encode(path, "replay"))


def read_replay(path: Path) -> Replay:
    """The replay in a replay file, a finished run or a save. Raises BadFileError."""
    return replay_in(StoredFile.read(path))


def replay_in(envelope: StoredFile) -> Replay:
    """Checks the opening and the end. Any other keyframe is checked when it is restored."""
    with envelope.distrusted():
        replay = _migrated(envelope) if envelope.is_old else _checked(envelope.packed_body())
        for start, following in pairwise(replay.starts()):
            if start.commands >= following.commands or start.turn > following.turn:
                raise InvalidGameError(say("storage.out_of_order"))
        return replay


def _checked(body: limits.Packed) -> Replay:
    if not limits.fits(limits.decode(body, _Outline, "recording").opening):
        raise limits.too_large("opening")
    replay = limits.decode(body, Replay, "recording")
    check_opening(replay.opening)
    replay.end.restore(replay.opening)
    return replay


def _migrated(envelope: StoredFile) -> Replay:
    old = OldBody(envelope.kind, envelope.plain_head(), envelope.packed_body())
    body = {"opening": old.opening(), "chapters": {}, "end": old.end(), **old.other_fields()}
    replay = _checked(msgpack.encode(body))
    chapters = (limits.decode(msgpack.encode(one), Chapter, "recording") for one in old.chapters())
    return replace(replay, chapters=Chapters.of(chapters))


def _holds_a_save(path: Path) -> bool:
    mark = MAGIC + b"save "
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return file.read(len(mark)) == mark
    except OSError:
        return False
