"""Walking, and walls (rules P2 and P3)."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.engine.tower.events import Hit
from game.engine.tower.geometry import CELL, cell_of, heading
from tests.engine.tower.helpers import (
    EAST,
    TUNING,
    Climb,
    holds,
)

HALL = "....... ....... ....... ...@... ....... ....... ......X"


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
    climb.monster.at = (12_000, 5_000)
    climb.hold(120, "forward attack", EAST)
    assert climb.monster.at[0] - climb.hero.at[0] < TUNING.hero.swing.reach
    assert not climb.seen(Hit)


@st.composite
def mazes(draw):
    """Draw random walls and monsters, but keep a way to the exit open round the edge."""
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
    """Look for a direct chain of open cells between two points, without the engine's `sees`."""
    (x, y), goal = cell_of(before), cell_of(after)
    if (x, y) == goal:
        return False
    nearer = [
        way
        for way in layout.neighbours[x, y]
        if math.dist(way, goal) < math.dist((x, y), goal) and (way[0] == x or way[1] == y)
    ]
    return all(crosses_a_wall(layout, (a * CELL, b * CELL), after) for a, b in nearer)


@pytest.mark.slow
@given(mazes(), st.lists(holds, min_size=5, max_size=15), st.sampled_from([250, 1000, 2400]))
def test_p3_no_input_takes_anyone_through_a_wall(maze, played, speed):
    climb = Climb(maze)
    world = climb.game.world
    climb.hero.traits, climb.hero.hp = replace(climb.hero.traits, speed=speed), 10**6
    climb.use("haste")
    fighters = [climb.hero, *world.attempt.monsters]
    for hold in played:
        if hold.left and hold.right:  # This throws the hero harder than any blow does.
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
