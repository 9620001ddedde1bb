import pytest

from game.engine.records import Continue
from game.engine.session import Session
from game.engine.tower.commands import Use
from game.engine.tower.events import (
    DartShot,
    FloorCleared,
    Hit,
    PanelClicked,
    PickedUp,
    Slain,
    WoreOff,
)
from game.engine.tower.floor import Weight
from game.engine.tower.geometry import SECOND
from game.engine.tower.rules import ITEMS, Pace
from tests.engine.tower.staging import EAST, FIGURES, WEST, Climb

LONG = "@" + "." * 60 + "X"


def covered(climb, ticks=60):
    start = climb.place[0]
    climb.hold(ticks, "forward", EAST)
    return climb.place[0] - start


def test_x1_spikes_hurt_once_each_time_they_are_up():
    climb = Climb("@^.X")
    climb.hero.at = 15_000, 5_000
    turns = []
    for _ in range(3):
        assert climb.wound().cause == "spikes"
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
    covered(climb, 21)
    assert covered(climb) == pytest.approx(1.5 * 0.35, abs=0.005)
    climb.use("dexterity")
    assert covered(climb) == pytest.approx(1.5)


@pytest.mark.parametrize(
    "weight",
    [Weight("swing", (1, 0), "y", 200), Weight("roll", (1, 0), "x", 400, cells=2, ahead=200)],
)
def test_x3_weights_hurt_and_throw(weight):
    climb = Climb("@....X", weights=(weight,))
    covered(climb, 40)
    assert climb.wound().cause == weight.kind
    assert climb.hero.knock != (0, 0)


def test_x3_a_pendulum_can_be_timed():
    climb = Climb("@.X", weights=(Weight("swing", (1, 0), "y", 200),))
    climb.hold(10)
    covered(climb, 100)
    assert (climb.session.scene, climb.seen(Hit)) == ("victory", [])


def test_x4_the_ceiling_cracks_then_falls_by_walking_distance():
    climb = Climb("0,1|0,0|0,0|0,0|0,9; 1,0|1,0|0,0|1,0|1,0", pace=FIGURES.pace)
    ceiling = climb.game.world.ceiling
    covered(climb, 125)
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
    climb = Climb(LONG, pace=Pace(0, 10**4))
    covered(climb, 130)
    climb.hold(300, "forward", WEST)
    assert (climb.place[0], climb.session.scene) == (1.18, "tower")


def test_x4_it_kills_whoever_is_under_it():
    climb = Climb("0,6|0,0; 0,0|0,1; 1,9|0,0", pace=Pace(0, 1))
    climb.foe.at = climb.hero.at[0] - 4500, climb.hero.at[1]
    climb.hold(1000)
    assert (climb.session.turn < 130, climb.game.state.attempt.death.killer) == (True, "ceiling")
    assert climb.seen(Slain) == [Slain(1, "skeleton_guard", 0)]


def test_items_are_picked_up_by_walking_over_them():
    climb = Climb("@hdrsh.X")
    covered(climb, 240)
    assert [event.item for event in climb.seen(PickedUp)] == [*ITEMS, "haste"]
    assert climb.hero.items == {"haste": 2, "dexterity": 1, "revert": 1, "stop": 1}
    assert climb.session.commands()[1:] == [*map(Use, ITEMS)]


@pytest.mark.parametrize(("item", "seconds"), [*zip(ITEMS, (10, 10, 20, 20), strict=True)])
def test_using_an_item_again_restarts_its_time(item, seconds):
    climb = Climb(LONG)
    climb.use(item)
    climb.hold(100)
    climb.use(item)
    assert (climb.session.turn, climb.hero.items[item]) == (100, 0)
    assert climb.hold(seconds * SECOND - 1) == []
    assert climb.hold(1) == [WoreOff(item)]


def test_i1_haste_is_two_and_a_half_times_the_speed_for_ten_seconds():
    climb = Climb(LONG)
    climb.use("haste")
    assert covered(climb, 10 * SECOND) == pytest.approx(37.5)
    assert covered(climb) == pytest.approx(1.5)


def test_i3_revert_raises_the_ceilings_and_they_fall_again_with_warning():
    climb = Climb(LONG, pace=Pace(0, 200))
    covered(climb, 330)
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
    climb = Climb(LONG, pace=Pace(0, 200))
    covered(climb, 330)
    climb.use("revert")
    climb.hold(400, "forward", WEST)
    assert climb.place[0] == 0.18


def test_i4_stop_holds_even_a_cracking_ceiling():
    climb = Climb(LONG, pace=Pace(0, 200))
    climb.hold(100)
    climb.use("stop")
    climb.hold(3000)
    assert (climb.session.scene, climb.session.turn) == ("death", 22 * SECOND)


def on_floor(number, drawn, **changes):
    """A climb that has just reached such a floor, over empty ones."""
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
        assert climb.wound().damage == damage


def test_x5_holds_in_a_continued_game_and_after_a_death():
    climb = on_floor(9, "@..^..X")
    climb.session = Session.restore(climb.session.snapshot())
    climb.game = climb.session.game
    for _ in range(2):
        climb.hero.at, climb.hero.hp = (35_000, 5_000), 39
        assert climb.wound().damage == 39
        climb.do(Continue())
