"""Classic mode's screens."""

from game.engine.overworld.game import Overworld
from game.ui.overworld import codex
from game.ui.overworld.death import DeathView
from game.ui.overworld.presenter import ClassicPresenter
from game.ui.overworld.sounds import OverworldSounds
from game.ui.overworld.view import WorldView
from game.ui.play.run import Run
from game.ui.screen import Screen
from game.ui.services import Mode, Services


def _stats_of(game: Overworld) -> dict[str, int]:
    state = game.state
    return {
        "runes": state.hero.runes,
        "kills": state.kills,
        "deaths": state.deaths,
        "turns": state.turn,
    }


def _view_for(services: Services, run: Run) -> Screen:
    world = WorldView(services, run)
    return DeathView(world, world.play) if run.session.scene == "death" else world


CLASSIC = Mode[Overworld](
    turns_a_second=3.0,
    rewind_turns=5,
    view_for=_view_for,
    presenter_for=ClassicPresenter,
    sounds_for=lambda game: OverworldSounds(game.world),
    stats_of=_stats_of,
    codex_pages=codex.pages,
    met_in=codex.met_in,
)
