"""Picking up items and using them (rule I1)."""

import pytest

from game.engine.tower.commands import Use
from game.engine.tower.events import (
    PickedUp,
    WoreOff,
)
from game.engine.tower.geometry import SECOND
from game.engine.tower.rules import ITEMS
from tests.engine.tower.helpers import (
    LONG_CORRIDOR,
    Climb,
    distance_walked,
)


def test_items_are_picked_up_by_walking_over_them():
    climb = Climb("@hdrsh.X")
    distance_walked(climb, 240)
    assert [event.item for event in climb.seen(PickedUp)] == [*ITEMS, "haste"]
    assert climb.hero.items == {"haste": 2, "dexterity": 1, "revert": 1, "stop": 1}
    assert climb.session.commands()[1:] == [*map(Use, ITEMS)]


@pytest.mark.parametrize(("item", "seconds"), [*zip(ITEMS, (10, 10, 20, 20), strict=True)])
def test_using_an_item_again_restarts_its_time(item, seconds):
    climb = Climb(LONG_CORRIDOR)
    climb.use(item)
    climb.hold(100)
    climb.use(item)
    assert (climb.session.turn, climb.hero.items[item]) == (100, 0)
    assert climb.hold(seconds * SECOND - 1) == []
    assert climb.hold(1) == [WoreOff(item)]


def test_i1_haste_is_two_and_a_half_times_the_speed_for_ten_seconds():
    climb = Climb(LONG_CORRIDOR)
    climb.use("haste")
    assert distance_walked(climb, 10 * SECOND) == pytest.approx(37.5)
    assert distance_walked(climb) == pytest.approx(1.5)
