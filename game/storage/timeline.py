"""Plays a replay again: anywhere at once for the viewer, or from end to end as a check."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from game.engine.records import Refusal
from game.engine.session import Event, Session
from game.storage.errors import OutOfStepError
from game.storage.recorder import Recorder
from game.storage.replay import Chapter, Keyframe, Replay, Step, digest_of


class Timeline:
    """`session` is the game after `index` of its `length` commands. A seek may replace it.

    Any move raises OutOfStepError if the rules no longer agree with the replay. The timeline
    then stands at the keyframe before, and can still be used.
    """

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.length = replay.end.index
        self._keyframes = replay.keyframes()
        self._decoded: dict[int, list[Step]] = {}  # the chapter last looked at
        self._stand_at(0)

    def seek(self, index: int) -> None:
        """Go to any index. One beyond either end goes to that end."""
        index = max(0, min(index, self.length))
        number = self._number_at(index)
        if not self._keyframes[number].index <= self.index <= index:
            self._stand_at(number)
        while self.index < index:
            self._advance(checked=self.index + 1 == index)

    def step(self) -> Sequence[Event]:
        """Play the next command, and give its events. At the end there are none."""
        return self._advance(checked=True) if self.index < self.length else ()

    def upcoming(self) -> Step | None:
        """What `step` will play. Its `turn` tells how long it lasts."""
        if self.index == self.length:
            return None
        number = self._number_at(self.index)
        return self._steps_of(number)[self.index - self._keyframes[number].index]

    def index_at(self, turn: int) -> int:
        """The last index at which the game had not passed `turn`, or else 0."""
        number = max(0, bisect_right(self._keyframes, turn, key=lambda frame: frame.turn) - 1)
        steps = self._steps_of(number)
        return self._keyframes[number].index + sum(step.turn <= turn for step in steps)

    def branch(self, index: int) -> Recorder:
        """Seek, and give a game of its own that goes on from there. It is marked as assisted."""
        self.seek(index)
        number = self._number_at(self.index)
        start, chapters = self._keyframes[number], self.replay.chapters[:number]
        if steps := self._steps_of(number)[: self.index - start.index]:
            chapters += (Chapter.of(start, steps),)
        end = Keyframe.of(self.session, self.index)
        return Recorder.resume(replace(self.replay, chapters=chapters, end=end, assisted=True))

    def _number_at(self, index: int) -> int:
        return bisect_right(self._keyframes, index, key=lambda frame: frame.index) - 1

    def _steps_of(self, number: int) -> list[Step]:
        if number == len(self.replay.chapters):
            return []
        if number not in self._decoded:
            start, end = self._keyframes[number : number + 2]
            with _expecting(start.turn + 1):
                steps = self.replay.chapters[number].read()
            if len(steps) != end.index - start.index:
                raise OutOfStepError(start.turn + 1)
            self._decoded = {number: steps}
        return self._decoded[number]

    def _stand_at(self, number: int) -> None:
        keyframe = self._keyframes[number]
        with _expecting(keyframe.turn):
            self.session: Session = keyframe.restore(self.replay.opening)
        self.index: int = keyframe.index

    def _advance(self, checked: bool) -> Sequence[Event]:
        step = self.upcoming()
        assert step is not None
        try:
            events = _repeat(self.session, step, checked)
        except OutOfStepError:
            self._stand_at(self._number_at(self.index))
            raise
        self.index += 1
        return events


def verify(replay: Replay) -> tuple[Session, Sequence[Event]]:
    """Play it all again. Gives the game at its end and its last events, or OutOfStepError."""
    with _expecting(0):
        session = Session(replay.opening)
    index = 0
    events: Sequence[Event] = ()
    for chapter in replay.chapters:
        _compare(replay, chapter.start, session, index)
        with _expecting(session.turn + 1):
            steps = chapter.read()
        for step in steps:
            events = _repeat(session, step, checked=True)
        index += len(steps)
    _compare(replay, replay.end, session, index)
    return session, events


def _repeat(session: Session, step: Step, checked: bool) -> Sequence[Event]:
    with _expecting(step.turn):
        outcome = session.apply(step.command)
    if isinstance(outcome, Refusal) or (checked and digest_of(session) != step.digest):
        raise OutOfStepError(step.turn)
    return outcome


def _compare(replay: Replay, keyframe: Keyframe, session: Session, index: int) -> None:
    with _expecting(session.turn):
        kept = keyframe.restore(replay.opening)
    if (keyframe.index, kept.digest()) != (index, session.digest()):
        raise OutOfStepError(session.turn)


@contextmanager
def _expecting(turn: int) -> Iterator[None]:
    """The recorded game got through this turn, so any error in it is a difference."""
    try:
        yield
    except Exception as error:
        raise OutOfStepError(turn) from error
