"""Plays a replay again: anywhere at once for the viewer, or from end to end as a check."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from msgspec.structs import replace

from game.content.checks.stored_game import InvalidGameError
from game.engine.canonical import canonical
from game.engine.records import Refusal
from game.engine.session import Event, Session
from game.storage.chapters import Chapter, Keyframe, Step, digest_of
from game.storage.errors import OutOfStepError
from game.storage.recorder import Recorder
from game.storage.replay import Replay


class Timeline:
    """`session` is the game after `index` of its `length` commands. Any move may replace it.

    A rule may have been corrected since the game was played. Where the rules and the replay
    disagree, a step goes on from the next keyframe and a seek falls back to the one before, so
    the whole replay can still be watched. `difference` is the first that was met.
    """

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.length = replay.end.index
        self.difference: OutOfStepError | None = None
        self._starts = replay.starts()
        self._decoded: dict[int, list[Step]] = {}  # the chapter last looked at
        self.first = self._starts[0].commands  # 0, unless the game is too long to keep whole
        self._stand_at(0)

    def seek(self, index: int) -> None:
        """Go to an index, or as near before it as the replay allows."""
        index = max(self.first, min(index, self.length))
        number = self._number_at(index)
        if not self._starts[number].commands <= self.index <= index:
            self._stand_at(number)
        if index == self._starts[number].commands:
            return
        try:
            while self.index < index:
                self._advance()
        except OutOfStepError as error:
            self._note(error)
            self._stand_at(number)

    def seek_as_played(self, index: int) -> None:
        """The same, but never to a game that the player did not have.

        A step with no hash is known to be right only once the rest of its chapter is.
        """
        self.seek(index)
        index, number, step = self.index, self._number_at(self.index), self.upcoming()
        if step and not step.digest:
            try:
                while self._number_at(self.index) == number:
                    self._advance()
            except OutOfStepError as error:
                self._note(error)
                index = self._starts[number].commands
            self._stand_at(number)
            self.seek(index)

    def step(self) -> Sequence[Event]:
        """Play the next command, and give its events. There are none at the end, or on a jump."""
        if self.index == self.length:
            return ()
        number = self._number_at(self.index)
        try:
            return self._advance()
        except OutOfStepError as error:
            self._note(error)
            self._stand_at(number + 1)
            return ()

    def upcoming(self) -> Step | None:
        """What `step` will play, if that can be read. Its `turn` tells how long it lasts."""
        number = self._number_at(self.index)
        with suppress(OutOfStepError):
            if steps := self._steps_of(number):
                return steps[self.index - self._starts[number].commands]
        return None

    def index_at(self, turn: int) -> int:
        """The last index at which the game had not passed `turn`, or else the first."""
        number = max(0, bisect_right(self._starts, turn, key=lambda start: start.turn) - 1)
        steps: list[Step] = []
        with suppress(OutOfStepError):
            steps = self._steps_of(number)
        return self._starts[number].commands + sum(step.turn <= turn for step in steps)

    def branch(self, index: int) -> Recorder:
        """Seek, and give a game of its own that goes on from there. It is marked as assisted."""
        self.seek(index)
        number = self._number_at(self.index)
        chapters = self.replay.chapters.before(number)
        if played := self.index - self._starts[number].commands:
            steps = self._steps_of(number)[:played]
            chapters = chapters.plus(Chapter.of(self._keyframe(number), steps))
        end, view = Keyframe.of(self.session, self.index), self.replay.view
        view = replace(view, blow_seen_at=None)
        return Recorder.resume(
            replace(self.replay, chapters=chapters, end=end, assisted=True, view=view)
        )

    def _number_at(self, index: int) -> int:
        return bisect_right(self._starts, index, key=lambda start: start.commands) - 1

    def _keyframe(self, number: int) -> Keyframe:
        at_end = number == len(self._starts) - 1
        return self.replay.end if at_end else self.replay.chapters[number].start

    def _steps_of(self, number: int) -> list[Step]:
        if number == len(self._starts) - 1:
            return []
        if number not in self._decoded:
            start, end = self._starts[number : number + 2]
            with _expecting(start.turn + 1):
                steps = self.replay.chapters[number].read()
            if len(steps) != end.commands - start.commands:
                raise OutOfStepError(start.turn + 1)
            self._decoded = {number: steps}
        return self._decoded[number]

    def _stand_at(self, number: int) -> None:
        """At a damaged keyframe it stands at the end, which was checked when the file was read."""
        try:
            with _expecting(self._starts[number].turn):
                keyframe = self._keyframe(number)
                self.session: Session = keyframe.restore(self.replay.opening)
        except OutOfStepError as error:
            self._note(error)
            keyframe = self.replay.end
            self.session = keyframe.restore(self.replay.opening)
        self.index: int = keyframe.index

    def _advance(self) -> Sequence[Event]:
        """Raises OutOfStepError, and the session is then of no use."""
        number = self._number_at(self.index)
        start, steps = self._starts[number], self._steps_of(number)
        step = steps[self.index - start.commands]
        since = None if step.digest else start.turn + 1
        with _expecting(step.turn, since):
            outcome = self.session.apply(step.command)
        if isinstance(outcome, Refusal) or not _led_to(step, self.session):
            raise OutOfStepError(step.turn, since)
        if self.index + 1 == start.commands + len(steps):
            with _expecting(step.turn):
                agrees = _is_at(self._keyframe(number + 1), self.session)
            if not agrees:
                raise OutOfStepError(step.turn, since)
        self.index += 1
        return outcome

    def _note(self, difference: OutOfStepError) -> None:
        self.difference = self.difference or difference


def verify(replay: Replay) -> tuple[Session, Sequence[Event]]:
    """Play it all again. Gives the game at its end and its last events, or OutOfStepError."""
    timeline = Timeline(replay)
    if timeline.index == 0:
        with _expecting(0):
            fresh = Session(replay.opening)
        if not _is_at(Keyframe.of(timeline.session, 0), fresh):
            raise OutOfStepError(0)
    events: Sequence[Event] = ()
    while timeline.index < timeline.length and not timeline.difference:
        events = timeline.step()
    if timeline.difference:
        raise timeline.difference
    return timeline.session, events


def _led_to(step: Step, session: Session) -> bool:
    return session.turn == step.turn and (not step.digest or digest_of(session) == step.digest)


def _is_at(keyframe: Keyframe, session: Session) -> bool:
    kept = (keyframe.turn, keyframe.rng_step, keyframe.read())
    return canonical(kept) == canonical((session.turn, session.dice.rng_step, session.game.state))


@contextmanager
def _expecting(turn: int, since: int | None = None) -> Iterator[None]:
    """The recorded game got through this turn, so any error in it is a difference."""
    try:
        yield
    except Exception as error:
        cause = str(error) if isinstance(error, InvalidGameError) else ""
        raise OutOfStepError(turn, since, cause) from error
