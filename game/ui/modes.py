"""Finds each mode's views: the package in game/ui/views that is named after the mode."""

from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Protocol, cast

from game.content.openings import MODES
from game.engine.catacomb.game import Catacomb
from game.engine.overworld.game import Classic
from game.engine.session import Event, Session
from game.engine.tower.game import Tower
from game.storage.timeline import Timeline
from game.ui.render.canvas import Canvas
from game.ui.render.layer import Mood
from game.ui.run import Run
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.ui.window import GameWindow

PART_MODES = {Classic: "classic", Catacomb: "catacomb", Tower: "tower"}


class Presenter(Protocol):
    """Shows a session and takes no input: what a mode's views and the replay viewer share."""

    def settle(self) -> None:
        """Finish any animation: a command is about to be applied."""

    def show(self, events: Sequence[Event]) -> None:
        """A command has been applied."""

    def update(self, seconds: float) -> None: ...

    def draw_scene(self, mood: Mood) -> None: ...

    def paint(self, canvas: Canvas) -> None:
        """What a spectator sees over the scene, clear of the bottom centre and right."""


class Mode(Protocol):
    TURNS_A_SECOND: float  # of a replay at normal speed
    REWIND_TURNS: int  # how far back Rewind goes

    def figures_of(self, session: Session) -> dict[str, int]:
        """What the history keeps of a finished run. Each is named under `figure` in the wording."""

    def view_for(self, window: "GameWindow", run: Run) -> Screen:
        """The view for the session's scene."""

    def presenter_for(self, window: "GameWindow", session: Session) -> Presenter: ...


def playable_modes() -> list[str]:
    return [name for name in MODES if find_spec(f"game.ui.views.{name}")]


def mode_of(session: Session) -> Mode:
    """Imported only when first played, so that the title screen comes up sooner."""
    return cast(Mode, import_module(f"game.ui.views.{session.mode}"))


def pace_of(session: Session) -> Mode:
    """The mode whose TURNS_A_SECOND and REWIND_TURNS apply: that of the rule set in play."""
    return cast(Mode, import_module(f"game.ui.views.{PART_MODES[type(session.part)]}"))


def turns_back(run: Run, rewinds: int = 1) -> int:
    """Never past the tower's door, before which a turn is a whole command and no longer a tick."""
    session = run.session
    turns = rewinds * pace_of(session).REWIND_TURNS
    if session.part is session.game or not isinstance(session.part, Tower):
        return turns
    timeline = Timeline(run.recorder.replay())
    timeline.seek(timeline.index_at(session.turn - turns))
    while not isinstance(timeline.session.part, Tower):
        timeline.step()
    return min(turns, session.turn - timeline.session.turn)
