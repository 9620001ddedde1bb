"""Lets the bots play in the real window, and prints its memory as they go.

python -m tools.soak [MINUTES]    minutes of play, at the pace of a replay; default 60. Linux only.
"""

import os
import sys
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from game.bots import player_for
from game.content.openings import Choices
from game.ui.app import new_window

TURNS_A_FRAME = {"classic": 1, "catacomb": 1, "tower": 30}


def resident_megabytes() -> int:
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") >> 20


def soak(minutes: int) -> None:
    """The modes take turns, two minutes each. Only some frames are drawn, to finish sooner."""
    from game.ui.hotspots import Hotspots
    from game.ui.modes import mode_of
    from game.ui.render.atlas import AtlasFullError
    from game.ui.render.layer import CLEAR

    window = new_window()
    if window is None:
        return
    window.set_vsync(False)
    for played, seed in zip(range(2, minutes + 1, 2), count(), strict=False):
        mode = list(TURNS_A_FRAME)[seed % len(TURNS_A_FRAME)]
        window.begin(Choices(mode, seed=str(seed)))
        run, bot = window.games.run, player_for(mode)
        assert run
        assert bot
        session, player, views = run.session, bot(), mode_of(run.session)
        presenter, drawn_on = views.presenter_for(window, session), 0
        while session.turn < 120 * views.TURNS_A_SECOND and session.commands():
            presenter.settle()
            events = run.send(player.choose(session.game))
            assert isinstance(events, list)
            presenter.show(events)
            if session.turn >= drawn_on + TURNS_A_FRAME[mode]:
                seconds, drawn_on = (session.turn - drawn_on) / views.TURNS_A_SECOND, session.turn
                presenter.update(seconds)
                window.on_update(seconds)
                try:
                    presenter.draw_scene(CLEAR)
                    presenter.paint(canvas := window.begin_interface(Hotspots()))
                    window.compositor.draw(canvas)
                except AtlasFullError:
                    window.forget_pictures()
                window.flip()
        print(f"{played:3} min  {mode:9}{resident_megabytes():5} MB", flush=True)
    window.games.leave()
    window.close()


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["LOST_GRACE_HOME"] = home
        soak(int(sys.argv[1]) if sys.argv[1:] else 60)
