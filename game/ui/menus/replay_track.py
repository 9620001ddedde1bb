"""The replay viewer's track: where each command lies along it, and the milestones it marks."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Literal, NamedTuple

from msgspec import Raw, Struct

from game.content.checks.stored_game import InvalidGameError
from game.engine.campaign.state import CampaignSetup
from game.engine.tower.commands import Hold
from game.engine.tower.geometry import SECOND
from game.storage.chapters import Chapters, Keyframe
from game.storage.limits import decode_part
from game.storage.replay import Replay
from game.storage.timeline import Timeline
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.widgets.frames import MIDDLE
from game.ui.widgets.text import clock

REAL_TIME = 30  # A mode with at least this many turns a second shows its turns as time.
Kind = Literal["region", "boss", "tower"]


class Milestone(NamedTuple):
    """Something that the track marks, such as the fall of a boss."""

    kind: Kind
    command: int  # This is the index of the first keyframe after it.


class Track:
    """Spreads a replay evenly by its turns. A share is a place on the track, from 0 to 1."""

    def __init__(self, timeline: Timeline, rate: float) -> None:
        self.timeline = timeline
        self.rate = rate  # It is in turns a second.
        self.marks: list[tuple[Kind, float]] = []

    @property
    def share(self) -> float:
        return self.timeline.session.turn / max(self.timeline.replay.end.turn, 1)

    def index_at(self, share: float) -> int:
        return self.timeline.index_at(round(share * self.timeline.replay.end.turn)) if share else 0

    def caption(self) -> str:
        turn, last = self.timeline.session.turn, self.timeline.replay.end.turn
        if self.rate >= REAL_TIME:
            return f"{clock(turn / self.rate)} / {clock(last / self.rate)}"
        return f"{turn:,} / {last:,}"

    def paint_marks(self, canvas: Canvas, box: Box) -> None:
        """Paint the regions' lines first, so that they cover no icon."""
        for kind, share in sorted(self.marks, key=lambda mark: mark[0] != "region"):
            x = round(box.x + box.w * share)
            if kind == "region":
                canvas.fill(Box(x - 2, box.y - 4, 4, box.h + 8), "void")
                canvas.fill(Box(x - 1, box.y - 4, 2, box.h + 8), "bright")
            elif kind == "boss":
                canvas.sprite("icon_skull", (x, box.centre[1]), 2, MIDDLE)
            else:
                canvas.sprite("map_tower", (x, box.centre[1]), 1, MIDDLE)


class CampaignTrack(Track):
    """Spreads a replay by the time it takes to watch. By turns, the tower would fill the track."""

    def __init__(self, timeline: Timeline, rate: float) -> None:
        super().__init__(timeline, rate)
        starts = timeline.replay.starts()
        self._indices, self._seconds = [start.commands for start in starts], [0.0]
        for number, (start, end) in enumerate(pairwise(starts)):
            commands = end.commands - start.commands - _holds_in(timeline.replay.chapters, number)
            ticks = max(end.turn - start.turn - commands, 0)
            self._seconds.append(self._seconds[-1] + commands / self.rate + ticks / SECOND)
        self.marks = [(kind, self._share_at(index)) for kind, index in milestones(timeline.replay)]

    @property
    def share(self) -> float:
        return self._share_at(self.timeline.index)

    def _share_at(self, index: int) -> float:
        return _interpolate(index, self._indices, self._seconds) / (self._seconds[-1] or 1)

    def index_at(self, share: float) -> int:
        return round(_interpolate(share * self._seconds[-1], self._seconds, self._indices))

    def caption(self) -> str:
        return f"{clock(self.share * self._seconds[-1])} / {clock(self._seconds[-1])}"


def track_for(timeline: Timeline, rate: float) -> Track:
    return (CampaignTrack if timeline.session.base_mode == "journey" else Track)(timeline, rate)


def _interpolate(x: float, xs: Sequence[float], ys: Sequence[float]) -> float:
    """Return the y at `x`, on the line through the points of two rising lists."""
    after = max(bisect_right(xs, x), 1)
    if after == len(xs):
        return ys[-1]
    share = (x - xs[after - 1]) / (xs[after] - xs[after - 1])
    return ys[after - 1] + share * (ys[after] - ys[after - 1])


def _holds_in(chapters: Chapters, number: int) -> int:
    try:
        return sum(isinstance(step.command, Hold) for step in chapters[number].read())
    except InvalidGameError:  # The timeline reports a damaged chapter when it comes to it.
        return 0


class _PartOfState(Struct):
    """Reads the few fields of a campaign's state that milestones need, and skips the rest."""

    region: str
    marks: list[str] = []
    tower_visit: Raw = Raw()


def milestones(replay: Replay) -> Iterator[Milestone]:
    """Yield the first visit to each region and to the tower, and each boss and seal that is won."""
    setup, seen = replay.opening.setup, set[tuple[Kind, str]]()
    assert isinstance(setup, CampaignSetup)
    victories = {*setup.campaign.bosses, *setup.campaign.tuning.seals.values()}
    for frame in _keyframes(replay):
        with suppress(InvalidGameError):  # The timeline reports it when it comes to it.
            state = decode_part(frame.state, _PartOfState, "state")
            facts: set[tuple[Kind, str]] = {("boss", won) for won in victories & {*state.marks}}
            facts.add(("tower", "") if state.tower_visit else ("region", state.region))
            if frame.index:
                yield from (Milestone(kind, frame.index) for kind, _ in sorted(facts - seen))
            seen |= facts


def _keyframes(replay: Replay) -> Iterator[Keyframe]:
    with suppress(InvalidGameError):
        yield from (chapter.start for chapter in replay.chapters)
    yield replay.end
