"""Writes and reads a recorded game. It is the body of every save, replay and finished run."""

from itertools import pairwise
from pathlib import Path

from msgspec import Raw, Struct, field, msgpack
from msgspec.structs import replace

from game.content.checks.stored_game import InvalidGameError, check_opening
from game.content.wording import say
from game.engine.achievements.story import Story
from game.engine.achievements.tally import Tally
from game.engine.records import Few, Id, Mutable, Record
from game.engine.session import Opening
from game.storage import limits
from game.storage.chapters import Chapter, Chapters, ChapterStart, Keyframe
from game.storage.errors import OutOfStepError, WriteError
from game.storage.format_and_checksum import MAGIC, Kind, StoredFile, encode_file
from game.storage.migrations.format_1 import OldBody
from game.storage.safe_io import write_atomically
from game.storage.summary import Origin

REPLAY_SUFFIX = ".lgreplay"


class ViewState(Mutable):
    """Holds what the window wants back after loading. It is not part of the game."""

    held: str = ""  # A click attacks with this weapon.
    goal: str = ""  # The compass follows this goal.
    blow_seen_at: int | None = None  # A final blow was dismissed after this many commands.
    feats: Few[Id] = ()  # The player first earned these in this game.
    time_waits: bool = False  # A campaign's player chose this at the tower's door (rule J20).


class Replay(Record, frozen=True):
    """Holds a whole game: what it began from, every command since, and where it stands now."""

    opening: Opening
    chapters: Chapters
    end: Keyframe  # A save goes on from here, without playing the chapters again.
    assisted: bool = False
    origin: Origin = Origin()
    view: ViewState = field(default_factory=ViewState)
    from_older_release: bool = False  # An older release played all of it, or its first part.
    tally: Tally = field(default_factory=Tally)
    story: Story = Story()  # Only an Expedition has one.

    def explain(self, difference: OutOfStepError) -> str:
        """Say where today's rules disagree with it, and why that need not mean damage."""
        if self.from_older_release:
            return f"{difference} {say('storage.older_rules')}"
        return str(difference)

    def starts(self) -> list[ChapterStart]:
        """List where each keyframe stands, with the end as the last."""
        return [*self.chapters.starts(), ChapterStart(self.end.index, self.end.turn)]

    def encode(self, path: Path, kind: Kind, head: object = None) -> bytes:
        """Return the bytes of a file with this as its body, or raise WriteError."""
        if not (limits.fits(msgpack.encode(self.opening)) and limits.fits(self.end.state)):
            raise WriteError(path, "too_large")
        return encode_file(path, kind, head, self)


class _OpeningOnly(Struct):
    """Reads only the opening of a body, and leaves it encoded, so that it can be measured."""

    opening: Raw


def write_replay(path: Path, replay: Replay) -> None:
    """Raise WriteError if it cannot be written, or would replace a save."""
    if _holds_a_save(path):
        raise WriteError(path, "holds_a_save")
    write_atomically(path, replay.encode(path, "replay"))


def read_replay(path: Path) -> Replay:
    """Return the replay in a replay file, a finished run or a save, or raise BadFileError."""
    return replay_in(StoredFile.read(path))


def replay_in(file: StoredFile) -> Replay:
    """Check the opening and the end. Any other keyframe is checked when it is restored."""
    with file.errors_as_damage():
        replay = _migrate(file) if file.is_old else _decode_and_check(file.packed_body())
        for start, following in pairwise(replay.starts()):
            if start.commands >= following.commands or start.turn > following.turn:
                raise InvalidGameError(say("storage.out_of_order"))
        return replace(replay, from_older_release=True) if file.from_older_release else replay


def _decode_and_check(body: limits.Packed) -> Replay:
    if not limits.fits(limits.decode(body, _OpeningOnly, "recording").opening):
        raise limits.too_large("opening")
    replay = limits.decode(body, Replay, "recording")
    check_opening(replay.opening)
    replay.end.restore(replay.opening)
    return replay


def _migrate(file: StoredFile) -> Replay:
    old = OldBody(file.kind, file.plain_head(), file.packed_body())
    body = {"opening": old.opening(), "chapters": {}, "end": old.end(), **old.other_fields()}
    replay = _decode_and_check(msgpack.encode(body))
    chapters = (limits.decode(msgpack.encode(one), Chapter, "recording") for one in old.chapters())
    return replace(replay, chapters=Chapters.of(chapters))


def _holds_a_save(path: Path) -> bool:
    prefix = MAGIC + b"save "
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return file.read(len(prefix)) == prefix
    except OSError:
        return False
