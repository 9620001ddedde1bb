"""Records a game while it is played."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.engine.achievements.deeds import deeds_of
from game.engine.achievements.story import Story
from game.engine.achievements.tally import Tally
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.state import ExpeditionSetup
from game.engine.records import Refusal
from game.engine.session import Command, Event, Session
from game.storage.chapters import MAX_CHAPTER_STEPS, Chapter, Chapters, Keyframe, Step
from game.storage.format_and_checksum import encodable
from game.storage.replay import Replay, ViewState
from game.storage.summary import GameProgress, Origin

# A chapter closes after this many commands or turns, so a seek never plays more than this again.
CHAPTER_LENGTH = 64
KEYFRAME_BYTES_PER_STEP = 1024  # A huge state gets longer chapters, to keep its file small.


class Recorder:
    """Wraps a session, and keeps every accepted command for a save or a replay.

    Read the game from `session`, but give every command to `apply`.
    """

    def __init__(self, session: Session) -> None:
        self.session = session
        self.assisted = False  # It is true once the player has gone back in time.
        self.play_time = 0.0  # The window adds the seconds to it.
        self.origin = Origin()
        self.progress = GameProgress()
        self.view = ViewState()
        self.tally = Tally() if session.turn else Tally.of_new_game()
        self.story = Story()
        self.loaded_at: int | None = None  # This was its length when it was read from a save.
        self.unfinished: Command | None = None  # An error interrupted this command.
        self.digest = ""  # This is the game's hash just after the last accepted command.
        self._from_older_release = False
        self._chapters = Chapters()
        self._steps: list[Step] = []
        self._start = self._latest = Keyframe.of(session, 0)

    @classmethod
    def resume(cls, replay: Replay) -> "Recorder":
        """Go on from the end of a replay, without playing it again."""
        recorder = cls(replay.end.restore(replay.opening))
        recorder.assisted, recorder.origin = replay.assisted, replay.origin
        recorder.view = replace(replay.view)
        recorder.tally, recorder.story = replay.tally, replay.story
        recorder._from_older_release = replay.from_older_release
        recorder._chapters = replay.chapters
        recorder._start = recorder._latest = replay.end
        return recorder

    @property
    def length(self) -> int:
        """Return the number of commands that have been accepted."""
        return self._latest.index

    def apply(self, command: Command) -> Sequence[Event] | Refusal:
        self.unfinished = command
        outcome = self.session.apply(command)
        if not isinstance(outcome, Refusal):
            self._record(command)
            self._note_deeds(command, outcome)
        self.unfinished = None
        return outcome

    def replay(self) -> Replay:
        """Return the game up to its last whole command, even if an error has since changed it."""
        opening = self.session.opening
        opening = replace(opening, place=encodable(opening.place))
        return Replay(
            opening=opening,
            chapters=self._all_chapters(),
            end=self._latest,
            assisted=self.assisted,
            origin=self.origin,
            view=replace(self.view),
            from_older_release=self._from_older_release,
            tally=self.tally,
            story=self.story,
        )

    def _note_deeds(self, command: Command, events: Sequence[Event]) -> None:
        game, deeds = self.session.game, deeds_of(self.session, command, events)
        self.tally = self.tally.after(deeds)
        if isinstance(game, CampaignGame) and isinstance(game.setup, ExpeditionSetup):
            self.story = self.story.after(game, self.length, events, deeds)

    def _record(self, command: Command) -> None:
        self.digest = self.session.digest()
        step = Step(command, self.session.turn, bytes.fromhex(self.digest))
        latest = Keyframe.of(self.session, self.length + 1)
        # Changes come in single assignments, which Ctrl+C cannot split.
        self._steps, self._latest = [*self._steps, step], latest
        played = max(len(self._steps), latest.turn - self._start.turn)
        enough = max(CHAPTER_LENGTH, len(latest.state) // KEYFRAME_BYTES_PER_STEP)
        if played >= min(enough, MAX_CHAPTER_STEPS):
            self._chapters, self._start, self._steps = self._all_chapters(), latest, []

    def _all_chapters(self) -> Chapters:
        if not self._steps:
            return self._chapters
        return self._chapters.plus(Chapter.of(self._start, self._steps))
