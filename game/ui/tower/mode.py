"""Tower mode's screens."""

from typing import TYPE_CHECKING

from game.engine.session import Session
from game.engine.tower.game import Tower
from game.engine.tower.geometry import SECOND
from game.ui.play.run import Run
from game.ui.screen import Screen
from game.ui.tower.presenter import TowerPresenter
from game.ui.tower.view import ClimbView

if TYPE_CHECKING:
    from game.ui.window import GameWindow

TURNS_A_SECOND = float(SECOND)
REWIND_TURNS = 6 * SECOND


def figures_of(session: Session) -> dict[str, int]:
    assert isinstance(session.game, Tower)
    state = session.game.state
    return {
        "floor": state.floor,
        "level": state.attempt.hero.level,
        "deaths": state.deaths,
        "kills": state.kills,
        "seconds": state.turn // SECOND,
    }


def view_for(window: "GameWindow", run: Run) -> Screen:
    climb = ClimbView(window, run)
    return climb.ending() or climb.introduction() or climb


def presenter_for(window: "GameWindow", session: Session) -> TowerPresenter:
    return TowerPresenter(window, session)
