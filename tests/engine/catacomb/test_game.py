"""A whole run: what always holds, how it is saved, and how it ends (rule E1)."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.bots.catacomb import Bot
from game.bots.running import play
from game.content.wording import has
from game.engine.catacomb.commands import Attack, Defend, Drink, Move, Rest
from game.engine.catacomb.events import Ended
from game.engine.grid import OFFSETS
from game.engine.records import Continue
from game.storage.recorder import Recorder
from game.storage.saves import capture, read_save, write_save
from tests.engine.catacomb.helpers import (
    check_invariants,
    do,
    from_picture,
    in_duel,
    new_run,
    refused,
)

MANY_COMMANDS = [
    *map(Move, OFFSETS),
    *map(Attack, (0, 1, 50, 200)),
    Defend(),
    Rest(),
    Drink(),
    Continue(),
]
SEEDS = st.integers(0, 10**6)


def play_at_random(session, chance, length):
    """Play each kind of command as often as any other, and yield after each command."""
    for _ in range(length):
        if offered := session.commands():
            kind = chance.choice(list(dict.fromkeys(map(type, offered))))
            do(session, chance.choice([offer for offer in offered if type(offer) is kind]))
            yield


@pytest.mark.slow
@given(SEEDS, st.randoms(use_true_random=True), st.integers(0, 40))
def test_any_play_keeps_the_invariants_and_can_still_be_ended(seed, chance, length):
    session = new_run(seed)
    for _ in play_at_random(session, chance, length):
        check_invariants(session.game)
    for _ in play(session, Bot(), 500):
        check_invariants(session.game)
    assert session.game.over


@pytest.mark.slow
@given(SEEDS, st.randoms(use_true_random=True))
def test_what_is_not_offered_is_refused_in_words(seed, chance):
    session = new_run(seed)
    for _ in play_at_random(session, chance, 15):
        offered = session.commands()
        for command in MANY_COMMANDS:
            assert command in offered or has(f"refusal.{refused(session, command)}")


@pytest.mark.parametrize("choice", [Defend(), Rest()])
@pytest.mark.parametrize("foe", [{}, {"hp": 1, "stamina": 0}])
def test_a_duel_ends_even_if_the_hero_never_strikes(choice, foe):
    session = in_duel(foe, stamina=0)
    while session.scene == "duel" and session.turn < 200:
        do(session, choice)
    assert session.scene == "defeat"


@pytest.mark.slow
def test_a_save_at_any_moment_shows_the_same_and_plays_on_alike(tmp_path):
    recorder, scenes = Recorder(new_run(3)), set()
    session, path = recorder.session, tmp_path / "run.save"
    while not session.game.over:
        write_save(path, capture(recorder))
        loaded = read_save(path).session
        assert loaded.game.state == session.game.state
        scenes.add((loaded.scene, loaded.game.state.last_round is not None))
        command = Bot().choose(session.game)
        assert loaded.apply(command) == recorder.apply(command)
        assert loaded.digest() == session.digest()
    assert scenes >= {("duel", True), ("catacomb", True), ("chest", False)}


def test_e1_the_last_chest_is_shown_before_the_victory():
    session = from_picture("@ec")
    do(session, Move("e"), Attack(100))
    assert session.scene == "catacomb"
    do(session, Move("e"))
    assert session.scene == "chest"
    assert do(session, Continue()) == [Ended(True, 110)]
    assert (session.scene, session.commands()) == ("victory", [])


def test_e1_the_last_kill_wins_at_once_and_its_round_is_kept():
    session = from_picture("@ce")
    fought, _, ended = do(session, Move("e"), Continue(), Move("e"), Attack(100))
    assert (session.scene, ended) == ("victory", Ended(True, 110))
    assert session.game.state.last_round == fought


def test_e1_health_at_zero_is_defeat():
    session = in_duel(hp=16, gold=7)
    fought, ended = do(session, Rest())
    assert (session.scene, session.commands(), ended) == ("defeat", [], Ended(False, 7))
    assert session.game.state.last_round == fought
    assert refused(session, Drink()) == "catacomb.over"
