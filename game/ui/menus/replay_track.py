"""The turning points of a Journey, as marks on the replay viewer's track."""

from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import Literal, NamedTuple

from msgspec import Raw, Struct

from game.content.checks.stored_game import InvalidGameError
from game.content.wording import has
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

Kind = Literal["land", "boss", "tower"]


class Milestone(NamedTuple):
    kind: Kind
    command: int  # the index of the first keyframe after it


class _Glance(Struct):
    """The little of a Journey's state that is needed. The rest of a keyframe is skipped."""

    region: str
    marks: list[str] = []
    tower_visit: Raw = Raw()


def milestones(replay: Replay) -> Iterator[Milestone]:
    """Each land when first reached, each boss and keeper when beaten, and the way up."""
    setup, known = replay.opening.setup, set[tuple[Kind, str]]()
    assert isinstance(setup, CampaignSetup)
    seals = setup.campaign.tuning.seals.values()
    for frame in _keyframes(replay):
        try:
            state = decode_part(frame.state, _Glance, "state")
        except InvalidGameError:  # the timeline tells the player of it on coming to it
            continue
        facts: set[tuple[Kind, str]] = {
            ("tower", "") if state.tower_visit else ("land", state.region)
        }
        for mark in state.marks:
            if ("boss", mark) not in known and (mark in seals or has(f"boss.{mark}.falls")):
                facts.add(("boss", mark))
        if frame.index:
            yield from (Milestone(kind, frame.index) for kind, _ in sorted(facts - known))
        known |= facts


def _keyframes(replay: Replay) -> Iterator[Keyframe]:
    with suppress(InvalidGameError):
        yield from (chapter.start for chapter in replay.chapters)
    yield replay.end


def paint_mark(canvas: Canvas, track: Box, kind: Kind, share: float) -> None:
    x = round(track.x + track.w * share)
    if kind == "land":
        canvas.fill(Box(x - 2, track.y - 4, 4, track.h + 8), "void")
        canvas.fill(Box(x - 1, track.y - 4, 2, track.h + 8), "bright")
    elif kind == "boss":
        canvas.sprite("icon_skull", (x, track.centre[1]), 2, MIDDLE)
    else:
        canvas.sprite("tower_door", (x, track.centre[1]), 0.35, MIDDLE)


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
