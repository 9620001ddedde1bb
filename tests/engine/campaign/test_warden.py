"""In the Journey the right answer to a blow pays better than a block. Tower mode is as it was."""

from itertools import pairwise

import pytest

from game.engine.tower.events import Enraged, Hit, Slain, WoundUp
from tests.engine.campaign.tower_visits import Ascent
from tests.engine.tower.staging import EAST, RULES, Climb

HALL = "......... ......... @.W...... ......... ........X"


def facing(climb, move):
    """The Warden, at sword's length, has just begun a move."""
    world, warden = climb.game.world, climb.foe
    climb.hero.at = warden.at[0] - 7500, warden.at[1]
    world.set_awake(warden, True)
    warden.move = move
    warden.begin("windup", world.rules.moves[move].windup)
    return climb


def blocked(climb, ticks_before=30):
    climb.hold(climb.foe.duration - ticks_before, face=EAST)
    return climb.wound("block")


def opening(climb, keys=""):
    while climb.foe.phase not in ("recover", "stagger"):
        climb.hold(1, keys, EAST)
    return climb.foe.duration


def test_a_parry_costs_nothing_and_opens_him_for_twice_as_long_as_a_block():
    parry, block = (facing(Ascent(HALL), "cleave") for _ in range(2))
    assert (blocked(parry, 5).parried, parry.hero.hp) == (True, parry.hero.traits.health)
    assert blocked(block).damage > 0
    assert opening(parry) >= 2 * opening(block)


def test_in_tower_mode_a_parry_still_costs_what_a_block_does():
    parry, block = (facing(Climb(HALL), "cleave") for _ in range(2))
    assert blocked(parry, 5).damage == blocked(block).damage


@pytest.mark.parametrize("move", ["charge", "quake"])
def test_most_of_a_heavy_blow_comes_through_a_block_but_only_in_the_journey(move):
    for begin, comes_through in ((Ascent, True), (Climb, False)):
        whole = facing(begin(HALL), move).wound(face=EAST).damage
        assert (blocked(facing(begin(HALL), move)).damage > whole * 0.75) == comes_through


@pytest.mark.parametrize(("move", "keys"), [("charge", "right"), ("quake", "back")])
def test_a_dodge_begun_half_a_second_late_works_and_opens_him_for_far_longer(move, keys):
    dodge, block = (facing(Ascent(HALL), move) for _ in range(2))
    dodge.hold(30, face=EAST)
    blocked(block)
    assert opening(dodge, keys) > 3 * opening(block)
    assert not dodge.seen(Hit)


def test_standing_under_a_rockfall_costs_more_than_any_blow_and_walking_nothing():
    stands, walks = (facing(Ascent(HALL), "rockfall") for _ in range(2))
    stands.hold(230, face=EAST)
    walks.hold(60, face=EAST)
    for keys in ("left", "back", "right"):
        walks.hold(57, keys)
    quake = facing(Ascent(HALL), "quake").wound(face=EAST).damage
    assert sum(hit.damage for hit in stands.seen(Hit)) > 2 * quake
    assert not walks.seen(Hit)


def moves_of(climb, count):
    moves = []
    while len(moves) < count:
        climb.hero.hp = climb.hero.traits.health
        moves += [event.move for event in climb.hold(10) if isinstance(event, WoundUp)]
    return moves


def test_his_order_varies_in_the_journey_alone_and_no_heavy_blow_comes_twice_running():
    pattern = RULES.monsters["hollow_warden"].pattern
    assert moves_of(Climb(HALL), 8) == [*pattern] * 2
    orders = [moves_of(Ascent(HALL, seed=seed), 12) for seed in "123"]
    assert len(set(map(tuple, orders))) == 3
    for order in orders:
        assert set(order) == set(pattern)
        assert all(one == "cleave" for one, two in pairwise(order) if one == two)


@pytest.mark.parametrize("seed", "123")
def test_his_second_phase_always_opens_with_the_rockfall(seed):
    climb = Ascent(HALL, seed=seed)
    climb.foe.hp //= 2
    climb.until(Enraged)
    assert moves_of(climb, 1) == ["rockfall"]


@pytest.mark.parametrize(("begin", "pushed"), [(Ascent, False), (Climb, True)])
def test_a_parry_gives_ground_in_tower_mode_alone(begin, pushed):
    climb = facing(begin(HALL), "cleave")
    stood = climb.hero.at
    assert blocked(climb, 5).parried
    climb.hold(40, face=EAST)
    assert (climb.hero.at != stood) == pushed


@pytest.mark.parametrize(("begin", "goes_on"), [(Ascent, False), (Climb, True)])
def test_his_stones_and_the_collapse_outlive_him_in_tower_mode_alone(begin, goes_on):
    climb = facing(begin(HALL), "rockfall")
    attempt = climb.game.world.attempt
    climb.hero.at, climb.foe.hp = (climb.foe.at[0] - 6000, climb.foe.at[1]), 1
    while not attempt.stones:
        climb.hold(1, face=EAST)
    climb.until(Slain, "attack", EAST)
    collapse = attempt.collapse
    climb.hold(200)
    assert (climb.hero.hp < climb.hero.traits.health) == goes_on
    assert (attempt.collapse > collapse) == goes_on
