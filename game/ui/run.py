"""A game as the window plays it."""

from collections.abc import Sequence

from game.content.openings import Choices, opening_for
from game.engine.records import Refusal
from game.engine.session import Command, Event, Session
from game.storage.recorder import Recorder


class Run:
    """Views read `session`, and change it only through `send`."""

    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder
        self.session = recorder.session
        self.notes = recorder.notes

    @classmethod
    def new(cls, choices: Choices) -> "Run":
        return cls(Recorder(Session(opening_for(choices))))

    def send(self, command: Command) -> Sequence[Event] | Refusal:
        return self.recorder.apply(command)
