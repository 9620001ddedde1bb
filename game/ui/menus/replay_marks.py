"""The turning points of a Journey, as marks on the replay viewer's track."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Literal, NamedTuple

from msgspec import Raw, Struct

from game.content.checks.stored_game import InvalidGameError
from game.content.wording import has
from game.engine.campaign.state import CampaignSetup
from game.storage.chapters import Keyframe
from game.storage.limits import decode_part
from game.storage.replay import Replay
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.widgets.frames import MIDDLE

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
