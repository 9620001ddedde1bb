"""In a campaign, a parry or a dodge pays better than a block. In Tower mode it does not."""

from itertools import pairwise

import pytest

from game.engine.tower.combat import ticks_until_blow
from game.engine.tower.events import Enraged, Hit, Slain, WoundUp
from game.engine.tower.geometry import SECOND
from tests.engine.campaign.tower_helpers import CampaignClimb
from tests.engine.tower.helpers import EAST, RULES, Climb

HALL = "......... ......... @.W...... ......... ........X"


def warden_winds_up(climb, move):
    """Put the hero within the Warden's reach, and make him begin a move."""
    world, warden = climb.game.world, climb.monster
    climb.hero.at = warden.at[0] - 7500, warden.at[1]
    world.set_awake(warden, True)
    warden.move = move
    warden.begin("windup", world.rules.moves[move].windup)
    return climb


def block_blow(climb, ticks_before=30):
    climb.hold(climb.monster.duration - ticks_before, face=EAST)
    return climb.until_hurt("block")


def ticks_left_open(climb, keys=""):
    while climb.monster.phase not in ("recover", "stagger"):
        climb.hold(1, keys, EAST)
    return climb.monster.duration


def test_a_parry_costs_nothing_and_opens_him_for_twice_as_long_as_a_block():
    parry, block = (warden_winds_up(CampaignClimb(HALL), "cleave") for _ in range(2))
    assert (block_blow(parry, 5).parried, parry.hero.hp) == (True, parry.hero.traits.health)
    assert block_blow(block).damage > 0
    assert ticks_left_open(parry) >= 2 * ticks_left_open(block)


def test_in_tower_mode_a_parry_still_costs_what_a_block_does():
    parry, block = (warden_winds_up(Climb(HALL), "cleave") for _ in range(2))
    assert block_blow(parry, 5).damage == block_blow(block).damage


@pytest.mark.parametrize("move", ["charge", "quake"])
def test_most_of_a_heavy_blow_comes_through_a_block_but_only_in_the_journey(move):
    for begin, comes_through in ((CampaignClimb, True), (Climb, False)):
        whole = warden_winds_up(begin(HALL), move).until_hurt(face=EAST).damage
        assert (
            block_blow(warden_winds_up(begin(HALL), move)).damage > whole * 0.75
        ) == comes_through


@pytest.mark.parametrize(("move", "keys"), [("charge", "right"), ("quake", "back")])
def test_a_dodge_begun_half_a_second_late_works_and_opens_him_for_far_longer(move, keys):
    dodge, block = (warden_winds_up(CampaignClimb(HALL), move) for _ in range(2))
    dodge.hold(30, face=EAST)
    block_blow(block)
    assert ticks_left_open(dodge, keys) > 3 * ticks_left_open(block)
    assert not dodge.seen(Hit)


def test_standing_under_a_rockfall_costs_more_than_any_blow_and_walking_nothing():
    stands, walks = (warden_winds_up(CampaignClimb(HALL), "rockfall") for _ in range(2))
    stands.hold(230, face=EAST)
    walks.hold(60, face=EAST)
    for keys in ("left", "back", "right"):
        walks.hold(57, keys)
    quake = warden_winds_up(CampaignClimb(HALL), "quake").until_hurt(face=EAST).damage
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
    orders = [moves_of(CampaignClimb(HALL, seed=seed), 12) for seed in "123"]
    assert len(set(map(tuple, orders))) == 3
    for order in orders:
        assert set(order) == set(pattern)
        assert all(one == "cleave" for one, two in pairwise(order) if one == two)


@pytest.mark.parametrize("seed", "123")
def test_his_second_phase_always_opens_with_the_rockfall(seed):
    climb = CampaignClimb(HALL, seed=seed)
    climb.monster.hp //= 2
    climb.until(Enraged)
    assert moves_of(climb, 1) == ["rockfall"]


@pytest.mark.parametrize(("begin", "pushed"), [(CampaignClimb, False), (Climb, True)])
def test_a_parry_gives_ground_in_tower_mode_alone(begin, pushed):
    climb = warden_winds_up(begin(HALL), "cleave")
    stood = climb.hero.at
    assert block_blow(climb, 5).parried
    climb.hold(40, face=EAST)
    assert (climb.hero.at != stood) == pushed


@pytest.mark.parametrize(("begin", "goes_on"), [(CampaignClimb, False), (Climb, True)])
def test_his_stones_and_the_collapse_outlive_him_in_tower_mode_alone(begin, goes_on):
    climb = warden_winds_up(begin(HALL), "rockfall")
    attempt = climb.game.world.attempt
    climb.hero.at, climb.monster.hp = (climb.monster.at[0] - 6000, climb.monster.at[1]), 1
    while not attempt.stones:
        climb.hold(1, face=EAST)
    climb.until(Slain, "attack", EAST)
    collapse = attempt.collapse
    climb.hold(200)
    assert (climb.hero.hp < climb.hero.traits.health) == goes_on
    assert (attempt.collapse > collapse) == goes_on


def tap_after_the_glint(climb, seconds):
    world = climb.game.world
    while (
        due := ticks_until_blow(world, climb.monster)
    ) is None or due > world.tuning.guard.parry_within:
        climb.hold(1, face=EAST)
    began = len(climb.events)
    for tick in range(SECOND):
        climb.hold(1, "block" if tick == round(seconds * SECOND) else "")
    return next(event for event in climb.events[began:] if hasattr(event, "parried"))


@pytest.mark.parametrize("monster", "KIRW")
@pytest.mark.parametrize("seconds", [0.02, 0.2, 0.35])
@pytest.mark.parametrize("difficulty", ["standard", "harsh"])
def test_a_tap_within_a_persons_reaction_to_the_glint_parries(monster, seconds, difficulty):
    hit = tap_after_the_glint(CampaignClimb(f"@.{monster}..X", difficulty=difficulty), seconds)
    assert (hit.parried, hit.damage) == (True, 0)


def test_a_tap_half_a_second_after_the_glint_is_too_late():
    assert not tap_after_the_glint(CampaignClimb("@.K..X"), 0.5).blocked


def test_tower_mode_keeps_its_short_window():
    assert tap_after_the_glint(Climb("@.K..X"), 0.1).parried
    assert not tap_after_the_glint(Climb("@.K..X"), 0.25).blocked


def test_a_reeling_monster_takes_more_than_one_that_recovers():
    reeling, recovering = (
        CampaignClimb("@.R..X").first_hit(phase=one) for one in ("stagger", "recover")
    )
    assert reeling.damage == recovering.damage * 130 // 100
