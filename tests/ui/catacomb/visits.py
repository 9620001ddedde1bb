"""Ways into a Journey's catacomb that its window tests share."""

from game.storage.recorder import Recorder
from game.ui.play.run import Run
from tests.engine.campaign.catacomb_helpers import step_past_guard
from tests.ui.catacomb.helpers import KEYS


def go_in(player, session):
    player.window.games.enter(Run(Recorder(session)))
    player.wait(0.1)
    return session.part


def step_into(player, room):
    player.press(KEYS[step_past_guard(player.session, room).direction])
    player.wait(1, 0.1)


def duel_with(player, kind):
    foe = next(e for e in player.session.part.state.enemies.values() if e.kind == kind)
    step_into(player, foe.cell)
    return foe
