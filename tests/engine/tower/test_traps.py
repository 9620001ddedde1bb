"""Spikes, darts, rubble and weights (rules X1 to X3 and X5)."""

import pytest

from game.engine.records import Continue
from game.engine.session import Session
from game.engine.tower.events import (
    DartShot,
    FloorCleared,
    Hit,
    PanelClicked,
)
from game.engine.tower.floor import Weight
from game.engine.tower.geometry import SECOND
from tests.engine.tower.helpers import (
    EAST,
    Climb,
    distance_walked,
)


def test_x1_spikes_hurt_once_each_time_they_are_up():
    climb = Climb("@^.X")
    climb.hero.at = 15_000, 5_000
    turns = []
    for _ in range(3):
        assert climb.until_hurt().cause == "spikes"
        turns.append(climb.session.turn)
    assert turns == [30, 198, 366]


def test_x1_a_row_of_spikes_can_be_walked_with_its_wave():
    for wait, is_hurt in ((60, False), (20, True)):
        climb = Climb("@^^^^.X")
        climb.hold(wait)
        climb.hold(300, "forward", EAST)
        assert bool(climb.seen(Hit)) == is_hurt


@pytest.mark.parametrize("panel", "o?")
def test_x2_a_panel_shoots_darts_down_the_corridor(panel):
    climb = Climb(f"@{panel}....X")
    assert climb.until(PanelClicked, "forward", EAST) == PanelClicked(1, 0)
    climb.hold(120)
    assert climb.seen(DartShot) == [DartShot(6, 0)] * 3
    assert [hit.cause for hit in climb.seen(Hit)] == ["dart"] * 3


def test_x2_the_click_comes_early_enough_to_dodge_even_next_to_the_holes():
    climb = Climb("0,1|20,0; 0,9|1,0")
    climb.until(PanelClicked, "forward", EAST)
    climb.hold(SECOND // 2)
    climb.hold(90, "left")
    assert climb.seen(DartShot)
    assert not climb.seen(Hit)


def test_x2_a_plate_can_be_passed_along_the_wall():
    climb = Climb("@o.X")
    climb.hold(300, "forward", 60)
    assert climb.session.scene == "victory"
    assert not climb.seen(PanelClicked)


def test_x3_rubble_slows_to_35_percent_and_i2_dexterity_lifts_that():
    climb = Climb("@%%%%%X")
    distance_walked(climb, 21)
    assert distance_walked(climb) == pytest.approx(1.5 * 0.35, abs=0.005)
    climb.use("dexterity")
    assert distance_walked(climb) == pytest.approx(1.5)


@pytest.mark.parametrize(
    "weight",
    [Weight("swing", (1, 0), "y", 200), Weight("roll", (1, 0), "x", 400, cells=2, ahead=200)],
)
def test_x3_weights_hurt_and_throw(weight):
    climb = Climb("@....X", weights=(weight,))
    distance_walked(climb, 40)
    assert climb.until_hurt().cause == weight.kind
    assert climb.hero.knock != (0, 0)


def test_x3_a_pendulum_can_be_timed():
    climb = Climb("@.X", weights=(Weight("swing", (1, 0), "y", 200),))
    climb.hold(10)
    distance_walked(climb, 100)
    assert (climb.session.scene, climb.seen(Hit)) == ("victory", [])


def on_floor(number, drawn, **changes):
    """Climb over empty floors, so that the drawn floor has this number."""
    climb = Climb(*["@X....."] * (number - 1), drawn, **changes)
    for _ in range(number - 1):
        climb.until(FloorCleared, "forward", EAST)
    return climb


@pytest.mark.parametrize(
    ("drawn", "weights", "damages"),
    [
        ("@..^..X", (), [20, 24, 39]),
        ("@..o..X", (), [9, 11, 17]),
        ("@.....X", (Weight("swing", (3, 0), "y", 120),), [25, 31, 49]),
        ("@.....X", (Weight("roll", (3, 0), "x", 240, cells=2),), [35, 43, 68]),
    ],
)
def test_x5_each_kind_of_trap_grows_stronger_from_floor_to_floor(drawn, weights, damages):
    for number, damage in zip((1, 3, 9), damages, strict=True):
        climb = on_floor(number, drawn, weights=weights)
        climb.hero.at = 35_000, 5_000
        assert climb.until_hurt().damage == damage


def test_x5_holds_in_a_continued_game_and_after_a_death():
    climb = on_floor(9, "@..^..X")
    climb.session = Session.restore(climb.session.snapshot())
    climb.game = climb.session.game
    for _ in range(2):
        climb.hero.at, climb.hero.hp = (35_000, 5_000), 39
        assert climb.until_hurt().damage == 39
        climb.do(Continue())
