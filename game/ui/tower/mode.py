"""Tells the window what it needs to know to show Tower mode."""

from game.engine.tower.game import Tower
from game.engine.tower.geometry import SECOND
from game.ui.play.run import Run
from game.ui.screen import Screen
from game.ui.services import Mode, Services
from game.ui.tower import codex
from game.ui.tower.presenter import TowerPresenter
from game.ui.tower.sounds import TowerSounds
from game.ui.tower.view import ClimbView


def _stats_of(game: Tower) -> dict[str, int]:
    state = game.state
    return {
        "floor": state.floor,
        "level": state.attempt.hero.level,
        "deaths": state.deaths,
        "kills": state.kills,
        "seconds": state.turn // SECOND,
    }


def _view_for(services: Services, run: Run) -> Screen:
    climb = ClimbView(services, run)
    return climb.ending() or climb.introduction() or climb


TOWER = Mode[Tower](
    turns_a_second=float(SECOND),
    rewind_turns=6 * SECOND,
    view_for=_view_for,
    presenter_for=TowerPresenter,
    sounds_for=lambda _content, game: TowerSounds(game),
    stats_of=_stats_of,
    codex_pages=codex.pages,
    met_in=codex.met_in,
)
