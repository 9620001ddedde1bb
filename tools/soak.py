"""Lets the bots play in the real window, and prints its memory as they go. Linux only.

python -m tools.soak [MINUTES]      minutes of play, at the pace of a replay; default 60
python -m tools.soak --journeys 2   whole Journeys, with a line for each place when first reached
"""

import argparse
import os
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from game.bots.player import PLAYERS
from game.cli.commands.bench import peak_megabytes
from game.content.content import Content
from game.content.new_game import Choices
from game.engine.campaign.game import CampaignGame
from game.engine.session import Session
from game.ui.app import new_window
from game.ui.campaign.character import CharacterView
from game.ui.campaign.world_map import WorldMapView
from game.ui.graphics.atlas import AtlasFullError
from game.ui.graphics.hotspots import Hotspots
from game.ui.graphics.pixel_layer import NO_TINT
from game.ui.overworld.view import OverworldView
from game.ui.services import Presenter
from game.ui.window import GameWindow

MODES = ("classic", "catacomb", "tower", "expedition", "journey")
SECONDS_A_FRAME = 1 / 3  # This is play time. Few frames are drawn, so that the run ends sooner.
JOURNEY_SECONDS_A_FRAME = 2


def resident_megabytes() -> int:
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") >> 20


def soak(window: GameWindow, minutes: int) -> None:
    """The modes take turns, two minutes each."""

    for played, seed in zip(range(2, minutes + 1, 2), count(), strict=False):
        mode = MODES[seed % len(MODES)]
        for session in _play(window, Choices(mode, seed=str(seed)), SECONDS_A_FRAME):
            if session.turn >= 120 * window.services.mode_of(session).turns_a_second:
                break
        print(f"{played:3} min  {mode:9}{resident_megabytes():5} MB", flush=True)


def journey(window: GameWindow, number: int) -> None:
    reached = set()
    for session in _play(window, Choices("journey", seed=str(number)), JOURNEY_SECONDS_A_FRAME):
        assert isinstance(session.game, CampaignGame)
        place = f"{session.game.state.region}: {session.scene}"
        if place not in reached:
            reached.add(place)
            _open_screens(window)
            print(f"{number}  {place:32}{resident_megabytes():5} MB", flush=True)
    print(f"{number}  {'peak so far':32}{peak_megabytes():5} MB", flush=True)


def _play(window: GameWindow, choices: Choices, seconds_a_frame: float) -> Iterator[Session]:
    """Pauses after each command."""

    window.games.begin(choices)
    run, bot = window.games.run, PLAYERS[choices.mode]
    assert run
    assert bot
    session, player, undrawn = run.session, bot(), 0.0
    presenter = window.services.mode_of(session).presenter_for(window.services, session)
    while session.commands():
        run.watcher, before = presenter, session.turn
        assert isinstance(run.send(player.choose(session.game)), list)
        undrawn += (session.turn - before) / window.services.part_mode_of(session).turns_a_second
        if undrawn >= seconds_a_frame:
            _draw(window, presenter, undrawn)
            undrawn = 0
        yield session


def _draw(window: GameWindow, presenter: Presenter, seconds: float) -> None:
    presenter.update(seconds)
    window.on_update(seconds)
    try:
        presenter.draw_scene(NO_TINT)
        presenter.paint(canvas := window.begin_interface(Hotspots()))
        window.compositor.draw(canvas)
    except AtlasFullError:
        window.forget_pictures()
    window.flip()


def _open_screens(window: GameWindow) -> None:
    """Draw the scene. In a campaign's overworld, also draw the character sheet and the map."""
    window.games.show_scene()
    screen = window.screen_shown
    screen.on_draw()
    if isinstance(screen, OverworldView) and screen.campaign:
        run = screen.run
        world_map = WorldMapView(screen, run)
        world_map.pictures[screen.campaign.state.region].painted().result()
        for view in (CharacterView(screen, run), world_map, screen):
            window.show_view(view)
            view.on_draw()


def main() -> None:
    parser = argparse.ArgumentParser(description="Watch the memory while bots play.")
    parser.add_argument("minutes", type=int, nargs="?", default=60)
    parser.add_argument("--journeys", type=int, default=0)
    options = parser.parse_args()
    if window := new_window(Content()):
        window.set_vsync(False)
        for number in range(1, options.journeys + 1):
            journey(window, number)
        if not options.journeys:
            soak(window, options.minutes)
        window.games.leave()
        window.close()


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["LOST_GRACE_HOME"] = home
        main()
