"""How the course of a game is kept: steps, keyframes to seek by, and volumes for the older ones.

A chapter is a keyframe and the steps after it. States and steps stay encoded until they are
looked at, so writing a long game is little more than a copy.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Annotated, NamedTuple, cast

from backports import zstd
from msgspec import Meta, Raw, msgpack

from game.content.checks.stored_game import InvalidGameError, check_state
from game.content.wording import say
from game.engine.records import Count, Record
from game.engine.session import Command, Opening, Session, State
from game.storage.limits import MAX_PART, MB, decode, decode_part, unpack

MAX_STEPS = 8192  # in a chapter
VOLUME_BYTES, VOLUME_CHAPTERS = MB, 256  # whichever is reached first closes a volume
MAX_VOLUMES, MAX_VOLUME_BYTES_IN_ALL = 1000, 32 * MB


class Step(Record, frozen=True, array_like=True):
    """An accepted command, with the turn and the hash that it led to."""

    command: Command
    turn: Count
    digest: bytes = b""  # a migrated step has none, and the next keyframe checks it


class Keyframe(Record, frozen=True):
    """The game after `index` commands."""

    index: Count
    turn: Count
    rng_step: Count
    state: Raw

    @classmethod
    def of(cls, session: Session, index: int) -> "Keyframe":
        state = Raw(msgpack.encode(session.game.state))
        return cls(index, session.turn, session.dice.rng_step, state)

    def read(self) -> State:
        """Raises InvalidGameError."""
        return decode_part(self.state, cast(type[State], State), "state")

    def restore(self, opening: Opening) -> Session:
        """The opening must have passed its own check. Raises InvalidGameError."""
        state = self.read()
        check_state(opening, state)
        if state.turn != self.turn:
            raise InvalidGameError(say("storage.out_of_order"))
        return Session(opening, state, self.rng_step)


class Chapter(Record, frozen=True):
    start: Keyframe
    steps: Raw

    @classmethod
    def of(cls, start: Keyframe, steps: Sequence[Step]) -> "Chapter":
        return cls(start, Raw(msgpack.encode(steps)))

    def read(self) -> list[Step]:
        """Raises InvalidGameError."""
        shape = Annotated[list[Step], Meta(max_length=MAX_STEPS)]
        return decode_part(self.steps, shape, "steps")


class Start(NamedTuple):
    """Where a chapter begins."""

    commands: Count
    turn: Count


SomeChapters = Annotated[tuple[Chapter, ...], Meta(max_length=VOLUME_CHAPTERS)]


class Volume(Record, frozen=True):
    """Some chapters, compressed together.

    Each keyframe repeats most of the one before it, such as every weapon that lies on the ground.
    Compressed together, they take only the room of what has changed.
    """

    starts: Annotated[tuple[Start, ...], Meta(min_length=1, max_length=VOLUME_CHAPTERS)]
    packed: bytes

    @classmethod
    def of(cls, chapters: Sequence[Chapter]) -> "Volume":
        return cls(_starts_of(chapters), zstd.compress(msgpack.encode(chapters)))


class Chapters(Record, frozen=True):
    """All the chapters of a game, in order. Reading a damaged one raises InvalidGameError."""

    volumes: Annotated[tuple[Volume, ...], Meta(max_length=MAX_VOLUMES)] = ()
    loose: SomeChapters = ()  # the latest ones

    @classmethod
    def of(cls, chapters: Iterable[Chapter]) -> "Chapters":
        whole = cls()
        for chapter in chapters:
            whole = whole.plus(chapter)
        return whole

    def __len__(self) -> int:
        return sum(len(volume.starts) for volume in self.volumes) + len(self.loose)

    def __iter__(self) -> Iterator[Chapter]:
        for volume in self.volumes:
            yield from _chapters_in(volume)
        yield from self.loose

    def __getitem__(self, number: int) -> Chapter:
        whole_volumes, rest = self._locate(number)
        return self._after(whole_volumes)[rest]

    def starts(self) -> list[Start]:
        """Known without unpacking anything."""
        older = (start for volume in self.volumes for start in volume.starts)
        return [*older, *_starts_of(self.loose)]

    def before(self, number: int) -> "Chapters":
        whole_volumes, rest = self._locate(number)
        return Chapters(self.volumes[:whole_volumes], self._after(whole_volumes)[:rest])

    def plus(self, chapter: Chapter) -> "Chapters":
        """After millions of commands the oldest are forgotten, so that saving never stops."""
        loose = (*self.loose, chapter)
        size = sum(len(one.start.state) + len(one.steps) for one in loose)
        if size < VOLUME_BYTES and len(loose) < VOLUME_CHAPTERS:
            return Chapters(self.volumes, loose)
        volumes = (*self.volumes, Volume.of(loose))[-MAX_VOLUMES:]
        while sum(len(volume.packed) for volume in volumes) > MAX_VOLUME_BYTES_IN_ALL:
            volumes = volumes[1:]
        return Chapters(volumes)

    def _locate(self, number: int) -> tuple[int, int]:
        """How many volumes come before a chapter, and its place after them."""
        for count, volume in enumerate(self.volumes):
            if number < len(volume.starts):
                return count, number
            number -= len(volume.starts)
        return len(self.volumes), number

    def _after(self, whole_volumes: int) -> tuple[Chapter, ...]:
        if whole_volumes == len(self.volumes):
            return self.loose
        return _chapters_in(self.volumes[whole_volumes])


def digest_of(session: Session) -> bytes:
    return bytes.fromhex(session.digest())


@lru_cache(maxsize=2)
def _chapters_in(volume: Volume) -> tuple[Chapter, ...]:
    packed = unpack(volume.packed, VOLUME_BYTES + 2 * MAX_PART, "recording")
    chapters = decode(packed, SomeChapters, "recording")
    if _starts_of(chapters) != volume.starts:
        raise InvalidGameError(say("storage.out_of_order"))
    return chapters


def _starts_of(chapters: Sequence[Chapter]) -> tuple[Start, ...]:
    return tuple(Start(chapter.start.index, chapter.start.turn) for chapter in chapters)
