"""A recorder keeps only whole, accepted commands, and the rules that they were played by."""

from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from game.engine.overworld.commands import Attack, Move, Recover, Wait
from game.engine.records import Continue, Refusal
from game.engine.session import Session
from game.storage.recorder import Recorder
from game.storage.replay import read_replay, write_replay
from game.storage.timeline import verify
from tests.storage.games import more, new_game, played


@pytest.mark.slow
def test_refused_and_free_commands_never_put_a_replay_out_of_step():
    plain, noisy = new_game(), new_game()
    free, random = 0, Random(0)
    while free < 2:
        for nonsense in (Attack(10**6, "fist"), Move("n"), Recover(), Continue()):
            if nonsense not in noisy.session.commands():
                assert isinstance(noisy.apply(nonsense), Refusal)
        turn = plain.session.turn
        command = random.choice(plain.session.commands())
        assert plain.apply(command) == noisy.apply(command)
        if plain.session.turn == turn:
            free += 1
        assert plain.length < 20_000
    assert noisy.replay() == plain.replay()
    assert verify(noisy.replay())[0].digest() == plain.session.digest()


@pytest.mark.slow
def test_a_replay_keeps_the_rules_it_was_played_with(tmp_path):
    opening = new_game().session.opening
    rules = opening.setup.rules
    tuned = replace(rules, classes={"samurai": replace(rules.classes["samurai"], hp=7)})
    recorder = Recorder(Session(replace(opening, setup=replace(opening.setup, rules=tuned))))
    write_replay(tmp_path / "old", more(recorder, 200).replay())
    session, _ = verify(read_replay(tmp_path / "old"))
    assert session.game.state.hero.max_hp == 7 != played(0).session.game.state.hero.max_hp


def test_an_error_in_mid_turn_leaves_the_replay_at_the_last_whole_one(monkeypatch):
    recorder = played(5)
    before = recorder.session.digest()
    with monkeypatch.context() as broken, suppress(KeyboardInterrupt):
        broken.setattr(Session, "digest", lambda _: (_ for _ in ()).throw(KeyboardInterrupt))
        recorder.apply(Wait())
    assert recorder.session.digest() != before
    assert verify(recorder.replay())[0].digest() == before
