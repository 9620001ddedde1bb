"""Ticks, floors and deaths (rules P1, P4 and P5)."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.engine.records import Continue, Refusal
from game.engine.session import Session
from game.engine.tower.commands import Hold, Raise, Use
from game.engine.tower.events import FloorCleared, Slain
from game.engine.tower.rules import Pace
from tests.engine.tower.helpers import EAST, NORTH, Climb, holds

CROWDED_FLOOR = "@.^.K.. .o...I. h%..R.. s?....W r.d...X"


@pytest.mark.slow
@given(st.lists(holds, min_size=8, max_size=20), st.integers(1, 7))
def test_p1_splitting_holds_changes_nothing(played, piece):
    whole, split = (
        Climb(CROWDED_FLOOR, pace=Pace(200, 40)),
        Climb(CROWDED_FLOOR, pace=Pace(200, 40)),
    )
    for hold in played:
        if whole.session.scene == "tower":
            whole.do(hold)
        for done in range(0, hold.ticks, piece):
            if split.session.scene == "tower":
                split.do(replace(hold, ticks=min(piece, hold.ticks - done)))
    assert split.events == whole.events
    assert split.session.digest() == whole.session.digest()


@pytest.mark.slow
@given(st.lists(holds, min_size=8, max_size=20))
def test_p1_a_game_restored_after_every_command_goes_on_the_same(played):
    climb = Climb(CROWDED_FLOOR, pace=Pace(200, 40))
    copy = Session.restore(climb.session.snapshot())
    for hold in played:
        for command in (Continue(), Use("haste"), Use("revert"), Raise("speed"), hold):
            assert copy.apply(command) == climb.session.apply(command)
        copy = Session.restore(copy.snapshot())
    assert copy.digest() == climb.session.digest()


def test_p1_the_seed_decides_the_rhythm_of_a_fight():
    def first_wound(seed):
        climb = Climb("@K.X", seed=seed)
        climb.until_hurt()
        return climb.session.turn

    assert first_wound("a") == first_wound("a")
    assert len({first_wound(seed) for seed in "abcdef"}) > 2


def test_p4_the_exit_ends_the_hold_and_items_go_up_the_stairs():
    climb = Climb("@hX", "@...X")
    climb.hero.hp = 1
    climb.hold(600, "forward", EAST)
    assert (climb.game.state.floor, climb.session.turn, climb.place) == (2, 60, (0.5, 0.5))
    assert (climb.hero.items["haste"], climb.hero.hp) == (1, 100)


def test_p4_clearing_the_last_floor_wins():
    climb = Climb("@X")
    assert climb.hold(600, "forward", EAST) == [FloorCleared(1)]
    assert (climb.session.scene, climb.session.commands()) == ("victory", [])
    assert climb.session.apply(Hold()) == Refusal("tower_climbed")


def test_p5_death_starts_the_floor_again_with_the_hero_as_they_entered():
    climb = Climb("@hX", "@sI....X", pace=Pace(900, 10))
    climb.hold(600, "forward", EAST)
    entered = climb.session.snapshot().state.attempt
    climb.do(Use("haste"))
    climb.hold(12, "forward", EAST)
    climb.until(Slain, "attack", EAST)
    climb.hold(2000)
    assert climb.session.scene == "death"
    assert climb.game.state.attempt.death.killer == "ceiling"
    assert climb.session.apply(Hold()) == Refusal("tower_dead")
    turn = climb.session.turn
    climb.do(Continue())
    assert climb.game.state.attempt == entered
    assert (climb.session.turn, climb.game.state.floor, climb.game.state.deaths) == (turn, 2, 1)


def test_the_minimap_shows_what_has_been_in_sight():
    climb = Climb("0,1|0,0|0,0; 1,9|1,0|0,0")
    assert bytes(climb.game.state.seen) == bytes([1, 1, 1, 0, 0, 0])
    climb.hold(80, "forward", EAST)
    assert climb.game.has_seen((2, 1))
    assert not climb.game.has_seen((0, 1))


@pytest.mark.parametrize(
    "command", [Hold(0), Hold(-1), Hold(10**9), Use("stop"), Raise("speed"), Continue()]
)
def test_a_refused_command_changes_nothing(command):
    climb = Climb("@K.X")
    climb.hold(30, face=NORTH)
    before = climb.session.digest()
    assert isinstance(climb.session.apply(command), Refusal)
    assert climb.session.digest() == before
