"""Tells the window what it needs to know to show Catacomb mode."""

from functools import partial

from game.engine.catacomb.game import Catacomb
from game.ui.catacomb import codex
from game.ui.catacomb.board import BoardView
from game.ui.catacomb.duel import DuelView
from game.ui.catacomb.ending import EndingView
from game.ui.catacomb.play import Play, Views
from game.ui.catacomb.presenter import CatacombPresenter
from game.ui.catacomb.sounds import CatacombSounds
from game.ui.services import Mode

# Every other scene only waits for Continue.
VIEWS: Views = {
    "catacomb": BoardView,
    "duel": DuelView,
    "victory": EndingView,
    "defeat": EndingView,
}


def _stats_of(game: Catacomb) -> dict[str, int]:
    gold, kills = game.state.hero.gold, len(game.state.felled)
    return {"score": game.score, "gold": gold, "kills": kills, "turns": game.state.turn}


CATACOMB = Mode[Catacomb](
    turns_a_second=0.8,  # This leaves time for a round to play out.
    rewind_turns=3,
    view_for=lambda services, run: Play(services, run, VIEWS).new_view(),
    presenter_for=partial(CatacombPresenter, in_replay=True),
    sounds_for=lambda _content, game: CatacombSounds(game),
    stats_of=_stats_of,
    codex_pages=codex.pages,
    met_in=codex.met_in,
)
