import pytest

from game.bots.catacomb import Bot
from game.bots.running import play
from game.engine.catacomb.commands import Attack, Defend, Drink, Move, Rest
from game.engine.catacomb.state import Loot
from game.engine.session import Session
from tests.engine.catacomb.helpers import from_picture, in_duel, new_run


@pytest.mark.slow
def test_it_wins_at_least_95_of_100_seeds():
    sessions = [new_run(seed) for seed in range(1, 101)]
    for session in sessions:
        list(play(session, Bot(), Bot.turn_limit))
    assert sum(session.scene == "victory" for session in sessions) >= 95


@pytest.mark.parametrize("seed", range(5))
def test_it_chooses_alike_whatever_the_chests_hold(seed):
    session = new_run(seed)
    for _ in play(session, Bot(), Bot.turn_limit):
        for gear in () if session.game.over else ("radevs_mug", "richards_hatred"):
            other = Session.restore(session.snapshot())
            for chest in other.game.state.unopened_chests():
                chest.loot = Loot(200, gear, True)
            assert Bot().choose(other.game) == Bot().choose(session.game)


@pytest.mark.parametrize(
    ("foe", "hero", "choice"),
    [
        ({"stamina": 40}, {"stamina": 60}, Attack(41)),
        ({"stamina": 40}, {}, Attack(80)),
        ({}, {"stamina": 80}, Defend()),
        ({"stamina": 0}, {"stamina": 10}, Rest()),
        ({}, {"stamina": 5, "hp": 3}, Drink()),
    ],
)
def test_it_reads_the_enemy(foe, hero, choice):
    assert Bot().choose(in_duel(foe, **hero).game) == choice


def test_it_walks_round_a_chest_while_an_enemy_lives():
    assert Bot().choose(from_picture("@ce").game) == Move("s")


def test_a_refused_command_stops_the_run():
    class Stubborn(Bot):
        def choose(self, game):
            return Move("s")

    with pytest.raises(RuntimeError, match="edge"):
        list(play(new_run(1), Stubborn(), 10))
