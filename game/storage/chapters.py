"""Keeps the course of a game as chapters. A chapter is a keyframe and the steps after it.

States and steps stay encoded until they are looked at, so writing a long game is little more than
a copy. Decoding a damaged one raises InvalidGameError.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from typing import Annotated, NamedTuple, cast

from backports import zstd
from msgspec import Meta, Raw, msgpack
from msgspec.structs import replace

from game.content.checks.stored_game import InvalidGameError, check_state
from game.content.wording import say
from game.engine.overworld.state import WorldState
from game.engine.records import Count, Record, keeps_last_answer
from game.engine.session import Command, Opening, Session, State
from game.storage.limits import MAX_PART, MB, decode, decode_part, unpack

MAX_CHAPTER_STEPS = 8192
BLOCK_BYTES, BLOCK_CHAPTERS = MB, 256  # Whichever is reached first closes a block.
MAX_BLOCKS, MAX_BYTES_IN_BLOCKS = 1000, 32 * MB


class Step(Record, frozen=True, array_like=True):
    """Holds an accepted command, with the turn and the hash that it led to."""

    command: Command
    turn: Count
    digest: bytes = b""  # A migrated step has none, so the next keyframe checks it.


@keeps_last_answer
def _encoded(value: object) -> Raw:
    return Raw(msgpack.encode(value))


class Keyframe(Record, frozen=True):
    """Holds the whole state of the game after `index` commands."""

    index: Count
    turn: Count
    rng_step: Count
    state: Raw

    @classmethod
    def of(cls, session: Session, index: int) -> "Keyframe":
        state = session.game.state
        if isinstance(state, WorldState) and state.loose_weapons:  # There may be thousands.
            state = replace(state, loose_weapons=_encoded(state.loose_weapons))
        return cls(index, session.turn, session.dice.rng_step, Raw(msgpack.encode(state)))

    def read(self) -> State:
        return decode_part(self.state, cast(type[State], State), "state")

    def restore(self, opening: Opening) -> Session:
        """Check the state, and make a session of it. The opening must be checked already."""
        state = self.read()
        check_state(opening, state)
        if state.turn != self.turn:
            raise InvalidGameError(say("storage.out_of_order"))
        return Session(opening, state, self.rng_step)


class Chapter(Record, frozen=True):
    """Holds a keyframe, and the steps that lead from it to the next one."""

    start: Keyframe
    steps: Raw

    @classmethod
    def of(cls, start: Keyframe, steps: Sequence[Step]) -> "Chapter":
        return cls(start, Raw(msgpack.encode(steps)))

    def read(self) -> list[Step]:
        shape = Annotated[list[Step], Meta(max_length=MAX_CHAPTER_STEPS)]
        return decode_part(self.steps, shape, "steps")


class ChapterStart(NamedTuple):
    """Says how many commands and turns had passed when a chapter began."""

    commands: Count
    turn: Count


ChapterTuple = Annotated[tuple[Chapter, ...], Meta(max_length=BLOCK_CHAPTERS)]


class Block(Record, frozen=True):
    """Holds some chapters that are compressed together.

    Each keyframe repeats most of the one before it, such as every weapon that lies on the ground.
    Compressed together, they take only the room of what has changed.
    """

    starts: Annotated[tuple[ChapterStart, ...], Meta(min_length=1, max_length=BLOCK_CHAPTERS)]
    packed: bytes


class Chapters(Record, frozen=True):
    """Lists all the chapters of a game in order. The older ones are in compressed blocks."""

    blocks: Annotated[tuple[Block, ...], Meta(max_length=MAX_BLOCKS)] = ()
    recent: ChapterTuple = ()

    @classmethod
    def of(cls, chapters: Iterable[Chapter]) -> "Chapters":
        return reduce(cls.plus, chapters, cls())

    def __len__(self) -> int:
        return sum(len(block.starts) for block in self.blocks) + len(self.recent)

    def __iter__(self) -> Iterator[Chapter]:
        for block in self.blocks:
            yield from _unpack_block(block)
        yield from self.recent

    def __getitem__(self, number: int) -> Chapter:
        _, chapters, index = self._locate(number)
        return chapters[index]

    def starts(self) -> list[ChapterStart]:
        """List where each chapter begins, without unpacking anything."""
        older = (start for block in self.blocks for start in block.starts)
        return [*older, *_starts_of(self.recent)]

    def before(self, number: int) -> "Chapters":
        earlier_blocks, chapters, index = self._locate(number)
        return Chapters(earlier_blocks, chapters[:index])

    def plus(self, chapter: Chapter) -> "Chapters":
        """Add a chapter. After millions of commands the oldest are dropped, so saving goes on."""
        recent = (*self.recent, chapter)
        size = sum(len(each.start.state) + len(each.steps) for each in recent)
        if size < BLOCK_BYTES and len(recent) < BLOCK_CHAPTERS:
            return Chapters(self.blocks, recent)
        newest = Block(_starts_of(recent), zstd.compress(msgpack.encode(recent)))
        blocks = (*self.blocks, newest)[-MAX_BLOCKS:]
        while sum(len(block.packed) for block in blocks) > MAX_BYTES_IN_BLOCKS:
            blocks = blocks[1:]
        return Chapters(blocks)

    def _locate(self, number: int) -> tuple[tuple[Block, ...], tuple[Chapter, ...], int]:
        """Return the blocks before a chapter, the chapters around it, and its index in those."""
        for count, block in enumerate(self.blocks):
            if number < len(block.starts):
                return self.blocks[:count], _unpack_block(block), number
            number -= len(block.starts)
        return self.blocks, self.recent, number


@lru_cache(maxsize=2)
def _unpack_block(block: Block) -> tuple[Chapter, ...]:
    packed = unpack(block.packed, BLOCK_BYTES + 2 * MAX_PART, "recording")
    chapters = decode(packed, ChapterTuple, "recording")
    if _starts_of(chapters) != block.starts:
        raise InvalidGameError(say("storage.out_of_order"))
    return chapters


def _starts_of(chapters: Sequence[Chapter]) -> tuple[ChapterStart, ...]:
    return tuple(ChapterStart(chapter.start.index, chapter.start.turn) for chapter in chapters)
