import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.engine.records import Continue, Refusal
from game.engine.session import Session
from game.engine.tower.commands import Hold, Raise, Use
from game.engine.tower.events import FloorCleared, Hit, Slain
from game.engine.tower.geometry import CELL, CIRCLE, angle_of, cell_of, heading, sine
from game.engine.tower.rules import Pace
from tests.engine.tower.staging import EAST, FIGURES, NORTH, Climb

HALL = "....... ....... ....... ...@... ....... ....... ......X"
MELEE = "@.^.K.. .o...I. h%..R.. s?....W r.d...X"
holds = st.builds(
    Hold,
    ticks=st.integers(1, 45),
    forward=st.sampled_from([True, True, False]),
    **dict.fromkeys(["back", "left", "right", "attack", "block"], st.booleans()),
    face=st.integers(0, CIRCLE) | st.sampled_from(range(0, CIRCLE, CIRCLE // 8)),
)


@given(st.integers(-CIRCLE, 2 * CIRCLE))
def test_p1_whole_number_angles_agree_with_real_ones(angle):
    assert abs(sine(angle) - CELL * math.sin(math.radians(angle / 100))) < 0.51
    assert (angle_of(heading(angle)) - angle) % CIRCLE in (0, 1, CIRCLE - 1)


@given(st.lists(holds, min_size=8, max_size=20), st.integers(1, 7))
def test_p1_splitting_holds_changes_nothing(played, piece):
    whole, split = Climb(MELEE, pace=Pace(200, 40)), Climb(MELEE, pace=Pace(200, 40))
    for hold in played:
        if whole.session.scene == "tower":
            whole.do(hold)
        for done in range(0, hold.ticks, piece):
            if split.session.scene == "tower":
                split.do(replace(hold, ticks=min(piece, hold.ticks - done)))
    assert split.events == whole.events
    assert split.session.digest() == whole.session.digest()


@given(st.lists(holds, min_size=8, max_size=20))
def test_p1_a_game_restored_after_every_command_goes_on_the_same(played):
    climb = Climb(MELEE, pace=Pace(200, 40))
    copy = Session.restore(climb.session.snapshot())
    for hold in played:
        for command in (Continue(), Use("haste"), Use("revert"), Raise("speed"), hold):
            assert copy.apply(command) == climb.session.apply(command)
        copy = Session.restore(copy.snapshot())
    assert copy.digest() == climb.session.digest()


def test_p1_the_seed_decides_the_rhythm_of_a_fight():
    def first_wound(seed):
        climb = Climb("@K.X", seed=seed)
        climb.wound()
        return climb.session.turn

    assert first_wound("a") == first_wound("a")
    assert len({first_wound(seed) for seed in "abcdef"}) > 2


@pytest.mark.parametrize(
    ("keys", "place"),
    [
        ("forward", (5.0, 3.5)),
        ("back", (2.0, 3.5)),
        ("left", (3.5, 2.0)),
        ("right", (3.5, 5.0)),
        ("forward back", (3.5, 3.5)),
    ],
)
def test_p2_keys_move_a_cell_and_a_half_a_second(keys, place):
    climb = Climb(HALL)
    climb.hold(60, keys, EAST)
    assert climb.place == place


@pytest.mark.parametrize("face", [0, 17, 45, 200.5])
def test_p2_diagonal_movement_is_no_faster(face):
    climb = Climb(HALL)
    climb.hold(60, "forward right", face)
    assert math.dist(climb.place, (3.5, 3.5)) == pytest.approx(1.5, abs=0.005)


def test_p3_walking_into_a_wall_slides_along_it():
    climb = Climb("@.....X")
    climb.hold(120, "forward", 45)
    assert climb.place == pytest.approx((0.5 + 3 * math.sqrt(0.5), 0.18), abs=0.01)


def test_p3_the_end_of_a_wall_is_slipped_round():
    climb = Climb("0,1|0,0|0,0; 0,0|1,0|1,9")
    climb.hold(16, "forward", 180)
    climb.hold(100, "forward", EAST)
    assert climb.place[0] > 2


def test_p3_blows_do_not_pass_through_walls():
    climb = Climb("2,1|0,6; 0,0|0,0; 0,9|1,0")
    climb.foe.at = (12_000, 5_000)
    climb.hold(120, "forward attack", EAST)
    assert climb.foe.at[0] - climb.hero.at[0] < FIGURES.hero.swing.reach
    assert not climb.seen(Hit)


@st.composite
def mazes(draw):
    """Random walls among monsters, with a way to the exit kept open round the edge."""
    rows = []
    for y in range(4):
        walls = [
            draw(st.integers(0, 3)) & (1 if y == 0 else 3) & (2 if x == 3 else 3) for x in range(4)
        ]
        things = [draw(st.sampled_from([0, 0, 0, 0, 6, 7, 8, 66])) for _ in range(4)]
        rows.append([f"{wall},{thing}" for wall, thing in zip(walls, things, strict=True)])
    rows[0][0], rows[3][3] = "0,1", "0,9"
    return ";".join("|".join(row) for row in rows)


def crosses_a_wall(layout, before, after):
    """Judged apart from the engine's own sight: some shortest chain of open gaps must link them."""
    (x, y), goal = cell_of(before), cell_of(after)
    if (x, y) == goal:
        return False
    nearer = [
        way
        for way in layout.neighbours[x, y]
        if math.dist(way, goal) < math.dist((x, y), goal) and (way[0] == x or way[1] == y)
    ]
    return all(crosses_a_wall(layout, (a * CELL, b * CELL), after) for a, b in nearer)


@given(mazes(), st.lists(holds, min_size=5, max_size=15), st.sampled_from([250, 1000, 2400]))
def test_p3_no_input_takes_anyone_through_a_wall(maze, played, speed):
    climb = Climb(maze)
    world = climb.game.world
    climb.hero.traits, climb.hero.hp = replace(climb.hero.traits, speed=speed), 10**6
    climb.use("haste")
    fighters = [climb.hero, *world.attempt.monsters]
    for hold in played:
        if hold.left and hold.right:  # harder than any blow throws
            climb.hero.knock = tuple(part // 4 for part in heading(hold.face + 4500))
        for _ in range(hold.ticks):
            if climb.session.scene != "tower":
                return
            before = [fighter.at for fighter in fighters]
            climb.do(replace(hold, ticks=1))
            for fighter, was in zip(fighters, before, strict=True):
                assert cell_of(fighter.at) in world.layout.neighbours
                assert not crosses_a_wall(world.layout, was, fighter.at)
            assert cell_of(climb.hero.at) in world.layout.steps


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
