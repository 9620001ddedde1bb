"""Where each command of a replay lies along the viewer's track."""

from bisect import bisect_right
from itertools import pairwise

from game.content.checks.stored_game import InvalidGameError
from game.engine.tower.commands import Hold
from game.engine.tower.geometry import SECOND
from game.storage.chapters import Chapters
from game.storage.timeline import Timeline
from game.ui.menus.replay_marks import Kind, milestones
from game.ui.widgets.text import clock

REAL_TIME = 30  # turns a second, from which on a turn is shown as time


class Track:
    """By turns."""

    def __init__(self, timeline: Timeline, rate: float) -> None:
        self.timeline = timeline
        self.rate = rate  # turns a second
        self.marks: list[tuple[Kind, float]] = []  # each with its share of the track

    @property
    def share(self) -> float:
        return self.timeline.session.turn / max(self.timeline.replay.end.turn, 1)

    def index_at(self, share: float) -> int:
        return self.timeline.index_at(round(share * self.timeline.replay.end.turn)) if share else 0

    def caption(self) -> str:
        turns = self.timeline.session.turn, self.timeline.replay.end.turn
        return " / ".join(
            clock(n / self.rate) if self.rate >= REAL_TIME else f"{n:,}" for n in turns
        )


class JourneyTrack(Track):
    """By roughly the time that it takes to watch, or the tower's ticks would take up all of it."""

    def __init__(self, timeline: Timeline, rate: float) -> None:
        super().__init__(timeline, rate)
        replay = timeline.replay
        starts = replay.starts()
        self._indices: list[float] = [start.commands for start in starts]
        self._seconds = [0.0]
        for number, (start, end) in enumerate(pairwise(starts)):
            commands = end.commands - start.commands - _holds_in(replay.chapters, number)
            ticks = max(end.turn - start.turn - commands, 0)
            self._seconds.append(self._seconds[-1] + commands / self.rate + ticks / SECOND)
        self.marks = [(kind, self._share_at(index)) for kind, index in milestones(replay)]

    @property
    def share(self) -> float:
        return self._share_at(self.timeline.index)

    def _share_at(self, index: int) -> float:
        return _along(self._indices, self._seconds, index) / (self._seconds[-1] or 1)

    def index_at(self, share: float) -> int:
        return round(_along(self._seconds, self._indices, share * self._seconds[-1]))

    def caption(self) -> str:
        return f"{clock(self.share * self._seconds[-1])} / {clock(self._seconds[-1])}"


def track_for(timeline: Timeline, rate: float) -> Track:
    return (JourneyTrack if timeline.session.mode == "journey" else Track)(timeline, rate)


def _holds_in(chapters: Chapters, number: int) -> int:
    try:
        return sum(isinstance(step.command, Hold) for step in chapters[number].read())
    except InvalidGameError:  # the timeline tells the player of a damaged chapter on coming to it
        return 0


def _along(known: list[float], wanted: list[float], at: float) -> float:
    """Interpolates between two rising lists of the same length."""
    after = max(bisect_right(known, at), 1)
    if after == len(known):
        return wanted[-1]
    share = (at - known[after - 1]) / (known[after] - known[after - 1])
    return wanted[after - 1] + share * (wanted[after] - wanted[after - 1])
