"""Catacomb mode's screens."""

from typing import TYPE_CHECKING

from game.engine.catacomb.game import Catacomb
from game.engine.session import Session
from game.ui.catacomb.board import BoardView
from game.ui.catacomb.chest import ChestView
from game.ui.catacomb.duel import DuelView
from game.ui.catacomb.ending import EndingView
from game.ui.catacomb.play import Play
from game.ui.catacomb.presenter import CatacombPresenter
from game.ui.play.run import Run
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.ui.window import GameWindow

TURNS_A_SECOND = 0.8  # time for a round to play out
REWIND_TURNS = 3
VIEWS = {
    "catacomb": BoardView,
    "duel": DuelView,
    "chest": ChestView,
    "seal": ChestView,
    "ambush": ChestView,
    "victory": EndingView,
    "defeat": EndingView,
}


def figures_of(session: Session) -> dict[str, int]:
    assert isinstance(session.game, Catacomb)
    state = session.game.state
    return {
        "score": session.game.score,
        "gold": state.hero.gold,
        "kills": len(state.slain),
        "turns": state.turn,
    }


def view_for(window: "GameWindow", run: Run) -> Screen:
    return Play(window, run, VIEWS).view()


def presenter_for(window: "GameWindow", session: Session) -> CatacombPresenter:
    return CatacombPresenter(window, session, spectated=True)
