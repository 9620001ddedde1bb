"""The collapse, and the items that hold it (rules X4, I3 and I4)."""

from game.engine.tower.events import (
    Slain,
)
from game.engine.tower.geometry import SECOND
from game.engine.tower.rules import Pace
from tests.engine.tower.helpers import LONG_CORRIDOR, TUNING, WEST, Climb, distance_walked


def test_x4_the_ceiling_cracks_then_falls_by_walking_distance():
    climb = Climb("0,1|0,0|0,0|0,0|0,9; 1,0|1,0|0,0|1,0|1,0", pace=TUNING.pace)
    ceiling = climb.game.world.ceiling
    distance_walked(climb, 125)
    climb.hold(20 * SECOND - 126)
    assert ceiling.cracking() == []
    climb.hold(1)
    assert (ceiling.cracking(), climb.fallen) == ([(0, 0)], [])
    climb.hold(2 * SECOND - 1)
    assert climb.fallen == []
    climb.hold(1)
    assert (ceiling.cracking(), climb.fallen) == ([], [(0, 0)])
    climb.hold(8 * SECOND)
    assert climb.fallen == [(0, 0), (1, 0), (2, 0)]


def test_x4_a_fallen_cell_blocks_the_way():
    climb = Climb(LONG_CORRIDOR, pace=Pace(0, 10**4))
    distance_walked(climb, 130)
    climb.hold(300, "forward", WEST)
    assert (climb.place[0], climb.session.scene) == (1.18, "tower")


def test_x4_it_kills_whoever_is_under_it():
    climb = Climb("0,6|0,0; 0,0|0,1; 1,9|0,0", pace=Pace(0, 1))
    climb.monster.at = climb.hero.at[0] - 4500, climb.hero.at[1]
    climb.hold(1000)
    assert (climb.session.turn < 130, climb.game.state.attempt.death.killer) == (True, "ceiling")
    assert climb.seen(Slain) == [Slain(1, "skeleton_guard", 0)]


def test_i3_revert_raises_the_ceilings_and_they_fall_again_with_warning():
    climb = Climb(LONG_CORRIDOR, pace=Pace(0, 200))
    distance_walked(climb, 330)
    fallen = climb.fallen
    climb.use("revert")
    climb.hold(20 * SECOND - 1)
    assert (fallen, climb.fallen) == ([(0, 0), (1, 0)], [])
    assert climb.game.world.ceiling.cracking() == []
    climb.hold(1)
    assert climb.game.world.ceiling.cracking() == fallen
    climb.hold(2 * SECOND - 1)
    assert climb.fallen == []
    climb.hold(1)
    assert climb.fallen == fallen


def test_i3_raised_cells_can_be_walked():
    climb = Climb(LONG_CORRIDOR, pace=Pace(0, 200))
    distance_walked(climb, 330)
    climb.use("revert")
    climb.hold(400, "forward", WEST)
    assert climb.place[0] == 0.18


def test_i4_stop_holds_even_a_cracking_ceiling():
    climb = Climb(LONG_CORRIDOR, pace=Pace(0, 200))
    climb.hold(100)
    climb.use("stop")
    climb.hold(3000)
    assert (climb.session.scene, climb.session.turn) == ("death", 22 * SECOND)
