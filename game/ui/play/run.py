"""A game as the window plays it. It is recorded, saved as it goes, and ends up in the history."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from game.content.content import Content
from game.content.new_game import Choices, opening_for
from game.engine.records import Refusal
from game.engine.session import Command, Event, Session
from game.storage import history
from game.storage.autosave import Autosaver
from game.storage.map_index import find_map
from game.storage.recorder import Recorder
from game.storage.slots import Slot

AUTOSAVE_SECONDS = 20


class Watcher(Protocol):
    """Shows the game, and so must know of every command, whichever view sent it."""

    def settle(self) -> None:
        """Finish any animation, because a command is about to be applied."""

    def show(self, events: Sequence[Event]) -> None: ...


class Run:
    """Holds one game in play. Views read `session`, and change it only through `send`."""

    def __init__(self, recorder: Recorder, slot: Slot | None = None) -> None:
        self.recorder = recorder
        self.session = recorder.session
        self.view_state = recorder.view
        self.map_path = find_map(recorder.origin)  # It is None unless the map is a custom one.
        self.saver = Autosaver(recorder, slot or Slot())
        self.play_sounds: Callable[[Sequence[Event] | Refusal], None] = lambda outcome: None
        self.after_command: Callable[[Recorder], None] = lambda recorder: None
        self.watcher: Watcher | None = None
        # If they lead to another view, that view reads them.
        self.latest_events: Sequence[Event] = ()
        self.closed = False  # A closed run has ended, and is no longer saved.
        self.finished: history.Run | None = None
        self._last_save = (recorder.play_time, recorder.length)
        self._never_saved = not self.saver.slot.is_written

    def send(self, command: Command) -> Sequence[Event] | Refusal:
        if self.watcher:
            self.watcher.settle()
        outcome = self.recorder.apply(command)
        self.play_sounds(outcome)
        if not isinstance(outcome, Refusal):
            self.latest_events = outcome
            self.after_command(self.recorder)
            if self.watcher:
                self.watcher.show(outcome)
        return outcome

    @property
    def save_is_due(self) -> bool:
        """A game with no save yet needs one after its first command, or a kill would erase it."""
        when, length = self._last_save
        if self.recorder.length <= length:
            return False
        return self._never_saved or self.recorder.play_time > when + AUTOSAVE_SECONDS

    @property
    def has_unsaved_play(self) -> bool:
        return self._last_save != (self.recorder.play_time, self.recorder.length)

    def save(self, picture: Callable[[], bytes]) -> None:
        self._last_save = (self.recorder.play_time, self.recorder.length)
        self._never_saved = False
        if not self.closed:
            self.saver.save(picture)

    def finish(self, outcome: str, stats: Mapping[str, int]) -> None:
        """Move the run from its slot to the history. On a BadFileError, the slot is kept."""
        self.saver.flush()
        self.finished = history.record_run(self.recorder, outcome, stats)
        self.closed = True
        self.saver.slot.discard()

    def replaced_by(self, recorder: Recorder) -> "Run":
        """Close this run, and return another that takes over its slot."""
        self.saver.flush()
        self.closed = True
        return Run(recorder, self.saver.slot)


def new_run(choices: Choices, content: Content) -> Run:
    """Raise BadFileError if the map or the data cannot be used."""
    return Run(Recorder(Session(opening_for(choices, content))))
