"""What the window needs from each mode, and the table of modes."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

from game.content.new_game import MODES
from game.engine.session import Event, Session
from game.engine.tower.game import Tower
from game.storage.timeline import Timeline
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.pixel_layer import Mood
from game.ui.play.run import Run
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.ui.window import GameWindow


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


def mode_named(name: str) -> Mode:
    """Import a mode only when it is first played, so that the title screen comes up sooner."""
    match name:
        case "classic":
            from game.ui.overworld import mode as classic

            return classic
        case "catacomb":
            from game.ui.catacomb import mode as catacomb

            return catacomb
        case "tower":
            from game.ui.tower import mode as tower

            return tower
        case _:
            from game.ui.campaign import mode as campaign

            return campaign


def playable_modes() -> list[str]:
    return list(MODES)


def mode_of(session: Session) -> Mode:
    return mode_named(session.mode)


def pace_of(session: Session) -> Mode:
    """The mode whose TURNS_A_SECOND and REWIND_TURNS apply: that of the rule set in play."""
    return mode_named(session.part_mode)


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
