"""Classic as a mode of the window. A campaign uses the same view and presenter."""

from game.engine.overworld.game import Overworld
from game.ui.overworld import codex
from game.ui.overworld.presenter import OverworldPresenter
from game.ui.overworld.screens.death import DeathView
from game.ui.overworld.sounds import OverworldSounds
from game.ui.overworld.view import OverworldView
from game.ui.play.run import Run
from game.ui.screen import Screen
from game.ui.services import Mode, Services


def view_for(services: Services, run: Run) -> Screen:
    view = OverworldView(services, run)
    return DeathView(view, view.presenter) if view.world.state.death else view


def _stats_of(game: Overworld) -> dict[str, int]:
    state = game.state
    return {
        "runes": state.hero.runes,
        "kills": state.kills,
        "deaths": state.deaths,
        "turns": state.turn,
    }


CLASSIC = Mode[Overworld](
    turns_a_second=3.0,
    rewind_turns=5,
    view_for=view_for,
    presenter_for=OverworldPresenter,
    sounds_for=lambda content, game: OverworldSounds(content, game.world),
    stats_of=_stats_of,
    codex_pages=codex.pages,
    met_in=codex.met_in,
)
