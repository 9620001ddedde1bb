"""Plays a replay again. The viewer steps and seeks in it, and `verify` checks all of it."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from msgspec.structs import replace

from game.content.checks.stored_game import InvalidGameError
from game.engine.achievements.tally import Tally
from game.engine.canonical import canonical
from game.engine.records import Refusal
from game.engine.session import Event, Session
from game.storage.chapters import Chapter, Keyframe, Step
from game.storage.errors import OutOfStepError
from game.storage.recorder import Recorder
from game.storage.replay import Replay


class Timeline:
    """Moves forwards and backwards through a replay.

    `session` is the game after `index` of its `length` commands, and any move may replace it.

    A rule may have been corrected since the game was played. Where the rules and the replay
    disagree, a step goes on from the next keyframe and a seek falls back to the one before, so
    the whole replay can still be watched. `difference` is the first one that was met.
    """

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.length = replay.end.index
        self.difference: OutOfStepError | None = None
        self._starts = replay.starts()
        self._decoded: dict[int, list[Step]] = {}  # It caches the last chapter that was read.
        self.first = self._starts[0].commands  # It is 0, unless the oldest chapters were dropped.
        self._jump_to(0)

    def seek(self, index: int) -> None:
        """Go to an index, or as near before it as the replay allows."""
        index = max(self.first, min(index, self.length))
        chapter = self._chapter_at(index)
        if not self._starts[chapter].commands <= self.index <= index:
            self._jump_to(chapter)
        if index == self._starts[chapter].commands:
            return
        try:
            while self.index < index:
                self._advance()
        except OutOfStepError as error:
            self._note_difference(error)
            self._jump_to(chapter)

    def seek_as_played(self, index: int) -> None:
        """Seek, but never to a state that the player did not have.

        A step with no hash is known to be right only once the rest of its chapter is.
        """
        self.seek(index)
        index, chapter, step = self.index, self._chapter_at(self.index), self.upcoming()
        if step and not step.digest:
            try:
                while self._chapter_at(self.index) == chapter:
                    self._advance()
            except OutOfStepError as error:
                self._note_difference(error)
                index = self._starts[chapter].commands
            self._jump_to(chapter)
            self.seek(index)

    def step(self) -> Sequence[Event]:
        """Play the next command, and return its events. There are none at the end, or on a jump."""
        if self.index == self.length:
            return ()
        chapter = self._chapter_at(self.index)
        try:
            return self._advance()
        except OutOfStepError as error:
            self._note_difference(error)
            self._jump_to(chapter + 1)
            return ()

    def upcoming(self) -> Step | None:
        """Return what `step` will play, if it can be read. Its `turn` tells how long it lasts."""
        chapter = self._chapter_at(self.index)
        with suppress(OutOfStepError):
            if steps := self._steps_of(chapter):
                return steps[self.index - self._starts[chapter].commands]
        return None

    def index_at(self, turn: int) -> int:
        """Return the last index at which the game had not passed `turn`, or else the first."""
        chapter = max(0, bisect_right(self._starts, turn, key=lambda start: start.turn) - 1)
        steps: list[Step] = []
        with suppress(OutOfStepError):
            steps = self._steps_of(chapter)
        return self._starts[chapter].commands + sum(step.turn <= turn for step in steps)

    def branch(self, index: int) -> Recorder:
        """Seek, and return a game of its own that goes on from there. It is marked as assisted."""
        self.seek(index)
        chapter = self._chapter_at(self.index)
        chapters = self.replay.chapters.before(chapter)
        if played := self.index - self._starts[chapter].commands:
            steps = self._steps_of(chapter)[:played]
            chapters = chapters.plus(Chapter.of(self._keyframe(chapter), steps))
        end, view = Keyframe.of(self.session, self.index), self.replay.view
        view = replace(view, blow_seen_at=None)
        so_far = replace(self.replay, chapters=chapters, end=end, assisted=True, view=view)
        story = so_far.story.until(self.index)
        return Recorder.resume(replace(so_far, story=story, tally=Tally()))

    def _chapter_at(self, index: int) -> int:
        return bisect_right(self._starts, index, key=lambda start: start.commands) - 1

    def _keyframe(self, chapter: int) -> Keyframe:
        at_end = chapter == len(self._starts) - 1
        return self.replay.end if at_end else self.replay.chapters[chapter].start

    def _steps_of(self, chapter: int) -> list[Step]:
        if chapter == len(self._starts) - 1:
            return []
        if chapter not in self._decoded:
            start, end = self._starts[chapter : chapter + 2]
            with _errors_as_difference(start.turn + 1):
                steps = self.replay.chapters[chapter].read()
            if len(steps) != end.commands - start.commands:
                raise OutOfStepError(start.turn + 1)
            self._decoded = {chapter: steps}
        return self._decoded[chapter]

    def _jump_to(self, chapter: int) -> None:
        """Go to a chapter's start. If that is damaged, go to the end, which is known to be good."""
        try:
            with _errors_as_difference(self._starts[chapter].turn):
                keyframe = self._keyframe(chapter)
                self.session: Session = keyframe.restore(self.replay.opening)
        except OutOfStepError as error:
            self._note_difference(error)
            keyframe = self.replay.end
            self.session = keyframe.restore(self.replay.opening)
        self.index: int = keyframe.index

    def _advance(self) -> Sequence[Event]:
        """Play one step, or raise OutOfStepError and leave a session that must not be used."""
        chapter = self._chapter_at(self.index)
        start, steps = self._starts[chapter], self._steps_of(chapter)
        step = steps[self.index - start.commands]
        since = None if step.digest else start.turn + 1
        with _errors_as_difference(step.turn, since):
            outcome = self.session.apply(step.command)
        if isinstance(outcome, Refusal) or not _led_to(step, self.session):
            raise OutOfStepError(step.turn, since)
        if self.index + 1 == start.commands + len(steps):
            with _errors_as_difference(step.turn):
                agrees = _matches(self._keyframe(chapter + 1), self.session)
            if not agrees:
                raise OutOfStepError(step.turn, since)
        self.index += 1
        return outcome

    def _note_difference(self, difference: OutOfStepError) -> None:
        self.difference = self.difference or difference


def verify(replay: Replay) -> tuple[Session, Sequence[Event]]:
    """Play it all again, and return the session and the last events, or raise OutOfStepError."""
    timeline = Timeline(replay)
    if timeline.index == 0:
        with _errors_as_difference(0):
            fresh = Session(replay.opening)
        if not _matches(Keyframe.of(timeline.session, 0), fresh):
            raise OutOfStepError(0)
    events: Sequence[Event] = ()
    while timeline.index < timeline.length and not timeline.difference:
        events = timeline.step()
    if timeline.difference:
        raise timeline.difference
    return timeline.session, events


def _led_to(step: Step, session: Session) -> bool:
    return session.turn == step.turn and (not step.digest or session.digest() == step.digest.hex())


def _matches(keyframe: Keyframe, session: Session) -> bool:
    kept = (keyframe.turn, keyframe.rng_step, keyframe.read())
    return canonical(kept) == canonical((session.turn, session.dice.rng_step, session.game.state))


@contextmanager
def _errors_as_difference(turn: int, since: int | None = None) -> Iterator[None]:
    """Treat any error as a difference, because the recorded game got through this turn."""
    try:
        yield
    except Exception as error:
        cause = str(error) if isinstance(error, InvalidGameError) else ""
        raise OutOfStepError(turn, since, cause) from error
