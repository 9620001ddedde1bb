"""Classic mode's screens."""

from typing import TYPE_CHECKING

from game.engine.overworld.game import Overworld
from game.engine.session import Session
from game.ui.overworld.death import DeathView
from game.ui.overworld.presenter import ClassicPresenter
from game.ui.overworld.view import WorldView
from game.ui.play.run import Run
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.ui.window import GameWindow

TURNS_A_SECOND = 3.0
REWIND_TURNS = 5


def figures_of(session: Session) -> dict[str, int]:
    assert isinstance(session.game, Overworld)
    state = session.game.state
    return {
        "runes": state.hero.runes,
        "kills": state.kills,
        "deaths": state.deaths,
        "turns": state.turn,
    }


def view_for(window: "GameWindow", run: Run) -> Screen:
    world = WorldView(window, run)
    return DeathView(world, world.play) if run.session.scene == "death" else world


def presenter_for(window: "GameWindow", session: Session) -> ClassicPresenter:
    return ClassicPresenter(window, session)
