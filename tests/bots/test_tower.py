import os

import pytest

from game.bots.running import play
from game.bots.tower.perception import Perception
from game.bots.tower.player import Bot
from game.content.new_game import Choices, opening_for
from game.engine.session import Session
from game.engine.tower.events import Slain, WoundUp
from game.engine.tower.geometry import SECOND
from tests.engine.tower.helpers import Climb
from tests.shipped import CONTENT
from tools.balance.careless_bots import ChargingBot

SEEDS = [str(seed) for seed in range(1, 1 + int(os.environ.get("TOWER_SEEDS", "1")))]


def run(bot, seed):
    session = Session(opening_for(Choices("tower", seed=seed), CONTENT))
    events = [event for caused in play(session, bot, 30 * 60 * SECOND) for event in caused]
    state = session.game.state
    print(f"floor {state.floor}, {state.turn / SECOND / 60:.1f} min, {state.deaths} deaths")
    return session.game, events


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_the_bot_climbs_the_tower_and_fells_the_warden(seed):
    game, events = run(Bot(), seed)
    assert Bot().won(game)
    assert "hollow_warden" in [
        event.kind for event in events if isinstance(event, Slain) and event.exp
    ]


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_a_bot_that_only_charges_keeps_dying(seed):
    game, _ = run(ChargingBot(), seed)
    assert not game.state.won
    assert game.state.deaths > 10


def test_the_bot_learns_of_a_wind_up_a_quarter_of_a_second_late():
    climb, perception = Climb("@K.X"), Perception()
    climb.until(WoundUp)
    began = climb.session.turn
    while not perception.perceive(climb.game.world, climb.session.turn).monsters:
        climb.hold(1)
    assert climb.session.turn - began == SECOND // 4
