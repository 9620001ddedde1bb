"""Catacomb mode's screens."""

from functools import partial

from game.engine.catacomb.game import Catacomb
from game.ui.catacomb import codex
from game.ui.catacomb.board import BoardView
from game.ui.catacomb.chest import ChestView
from game.ui.catacomb.duel import DuelView
from game.ui.catacomb.ending import EndingView
from game.ui.catacomb.play import Play
from game.ui.catacomb.presenter import CatacombPresenter
from game.ui.catacomb.sounds import CatacombSounds
from game.ui.play.run import Run
from game.ui.screen import Screen
from game.ui.services import Mode, Services

VIEWS = {
    "catacomb": BoardView,
    "duel": DuelView,
    "chest": ChestView,
    "seal": ChestView,
    "ambush": ChestView,
    "victory": EndingView,
    "defeat": EndingView,
}


def _stats_of(game: Catacomb) -> dict[str, int]:
    state = game.state
    return {
        "score": game.score,
        "gold": state.hero.gold,
        "kills": len(state.felled),
        "turns": state.turn,
    }


def _view_for(services: Services, run: Run) -> Screen:
    return Play(services, run, VIEWS).view()


CATACOMB = Mode[Catacomb](
    turns_a_second=0.8,  # time for a round to play out
    rewind_turns=3,
    view_for=_view_for,
    presenter_for=partial(CatacombPresenter, spectated=True),
    sounds_for=CatacombSounds,
    stats_of=_stats_of,
    codex_pages=codex.pages,
    met_in=codex.met_in,
)
