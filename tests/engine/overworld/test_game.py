"""A turn has a fixed order, and a rest or a death resets the world (rules T1, and R1 to R6)."""

import pytest

from game.engine.overworld.events import (
    Attacked,
    RunesRecovered,
    Spawned,
    WorldReset,
)
from game.engine.overworld.state import Death, LostRunes
from tests.arena import (
    always_hit,
    always_lucky,
    arena,
    only,
    rules_with,
)


def blows(events):
    return [(blow.actor, blow.target) for blow in only(Attacked, events)]


def die(game, line="wait"):
    """Give a command in a turn that a crayfish to the south makes fatal, and go on."""
    x, y = game.hero.cell
    game.world.add("giant_crayfish", (x, y + 1))
    (death,) = only(Death, game.do(line))
    game.do("continue")
    return death


def lane(row, **options):
    """Make an arena with this row to walk on, and a row below it for `die` to use."""
    return arena(f"{row} {'.' * len(row)}", dice=always_hit, **options)


def test_t1_hero_then_creatures_then_spawns():
    game = arena("h@h#n", dice=always_lucky)
    events = game.do("attack 2 fist")
    assert [type(event) for event in events] == [Attacked, Attacked, Attacked, Spawned]
    assert [event.actor for event in events] == [0, 1, 2, 3]
    assert game.session.turn == 1


def test_t1_creatures_act_in_order_of_arrival_not_of_place():
    game = arena("&@h", dice=always_lucky)
    game.wait()
    assert game.picture() == "h@h"
    assert [game.world.creatures[actor].cell for actor, _ in blows(game.wait())] == [(2, 0), (0, 0)]


def test_t1_a_new_creature_first_acts_on_the_next_turn():
    game = arena("&@", dice=always_lucky)
    assert game.wait() == [Spawned(1, "lone_wolf", 0, 0)]
    assert not game.the("h").following
    assert blows(game.wait()) == [(1, 0)]


def test_t1_a_creature_slain_earlier_in_the_turn_does_not_act():
    game = arena("@#Ch", dice=always_hit)
    assert blows(game.wait()) == [(1, 2)]


def test_t1_a_refused_action_costs_no_turn_and_rolls_no_dice():
    game = arena("#@h&")
    dice = game.use(always_lucky)
    game.refusal("move w")
    assert (game.session.turn, dice.rng_step, dice.asked) == (0, 0, [])


def test_r1_rest_is_offered_only_on_a_grace():
    game = arena("@U")
    assert game.refusal("rest") == "no_grace"
    game.do("move e")
    assert "rest" in game.actions()


@pytest.mark.parametrize(
    ("picture", "first_step"),
    [
        ("U..@.U", (5, 0)),
        ("@..U .... .... ...U", (3, 0)),
        # It is nearest in a straight line, though it takes more steps.
        ("@...U ..... ..... ...U.", (4, 0)),
        ("U.U .@. U.U", (2, 0)),
        ("U.. .@. U..", (0, 2)),
        ("@..", None),
    ],
)
def test_r1_the_first_step_is_the_grace_nearest_the_start(picture, first_step):
    assert arena(picture).world.first_step == first_step


def test_r1_a_grace_under_kale_is_not_the_first_step():
    assert arena("@K.U", grounds=".U.U").world.first_step == (3, 0)


def test_r2_resting_clears_creatures_and_piles_refills_and_ends_the_turn():
    game = arena("R@qbhGCXK!n", grounds=".U........n", hp=1, runes=9, dice=always_lucky)
    game.hero.flasks = 0
    assert game.do("rest") == [WorldReset()]
    assert game.picture() == ".@......K!n"
    assert (game.hero.hp, game.hero.flasks, game.hero.runes) == (455, 2, 9)
    assert (game.hero.weapons, game.session.turn) == (["uchigatana"], 1)


def test_r2_dying_resets_likewise_and_ends_the_turn():
    game = arena("UR@hXK!n", weapons=["club", "scimitar"], dice=always_lucky)
    game.hero.flasks = 0
    events = game.wait()
    assert [blow.actor for blow in only(Attacked, events)] == [1]
    assert (only(Spawned, events), events[-1]) == ([], WorldReset())
    assert game.picture() == "@.$..K!n"
    assert (game.hero.hp, game.hero.flasks, game.hero.weapons) == (455, 2, ["club", "scimitar"])


def test_r2_whether_a_creature_leaves_is_part_of_its_definition():
    game = arena("@hG", grounds="U..", rules=rules_with("lone_wolf", leaves_on_reset=False))
    game.do("rest")
    assert game.picture() == "@h."


def test_r2_g1_even_a_creature_that_stays_gives_up_the_cell_where_the_hero_returns():
    game = lane("h@..", rules=rules_with("lone_wolf", leaves_on_reset=False))
    game.do("move e")
    assert game.the("h").cell == game.hero.home
    die(game)
    assert (game.hero.cell, game.all("h")) == ((1, 0), [])


def test_r2_ids_are_not_used_again_after_a_reset():
    game = arena("@#h#n", grounds="U#.#n", dice=always_lucky)
    assert only(Spawned, game.do("rest", "wait"))[0].actor == 2


def test_r3_death_tells_what_killed_and_what_was_lost():
    game = arena("@h", hp=97, runes=120, dice=always_hit)
    (death,) = only(Death, game.wait())
    assert death == Death("lone_wolf", "bite", None, 97, 97, (0, 0), LostRunes((0, 0), 120), 0)
    assert (game.session.scene, game.state.death) == ("death", death)


def test_r3_one_hit_point_is_enough_to_live():
    game = arena("@h", hp=98, dice=always_hit)
    game.wait()
    assert (game.session.scene, game.hero.hp) == ("overworld", 1)


def test_r3_only_continue_leaves_the_death_scene_and_it_takes_no_turn():
    game = arena("@R", dice=always_hit)
    assert game.refusal("continue") == "not_now"
    game.wait()
    assert (game.actions(), game.refusal("wait")) == (["continue"], "dead")
    assert game.do("continue") == []
    assert (game.session.scene, game.session.turn, game.session.dice.rng_step) == (
        "overworld",
        1,
        1,
    )


@pytest.mark.parametrize(
    ("row", "steps", "home"),
    [
        pytest.param("U..@.U", "w", 5, id="before any, the first step"),
        pytest.param(".U.@U.", "www", 1, id="stepped on, not rested at"),
        pytest.param(".U.@U.", "wweeee", 4, id="the last of several"),
        pytest.param(".@...", "ee", 1, id="no grace, the start"),
    ],
)
def test_r3_where_the_hero_returns(row, steps, home):
    game = lane(row)
    game.do(*(f"move {step}" for step in steps))
    die(game)
    assert game.hero.cell == (home, 0)


def test_r3_a_grace_stepped_on_in_the_fatal_turn_counts():
    game = lane("U@.U")
    game.do("move e")
    die(game, "move e")
    assert game.hero.cell == (3, 0)


def test_r3_a_grace_reached_by_quickstep_counts():
    game = arena("#U# U@G", hero_class="bandit", dice=always_hit)
    assert game.hero.home == (1, 0)
    game.do("skill G great_knife")
    assert game.hero.home == game.hero.cell == (0, 1)


@pytest.mark.parametrize("runes", [0, 120])
def test_r4_runes_are_left_where_the_fatal_turn_began(runes):
    game = arena("U.. .@. ... .R.", runes=runes, dice=always_hit)
    game.do("move s")
    assert (game.state.lost_runes, game.hero.runes) == (LostRunes((1, 1), runes), 0)


def test_r4_runes_won_in_the_fatal_turn_are_left_too():
    game = arena("Uh@R", runes=5, dice=always_hit)
    game.fell("h")
    assert game.state.lost_runes == LostRunes((2, 0), 5 + 55)


@pytest.mark.parametrize("runes", [0, 120])
def test_r5_runes_are_recovered_from_their_cell_in_a_turn(runes):
    game = lane("U@", runes=runes)
    die(game)
    assert game.refusal("recover") == "no_runes_here"
    game.do("move e")
    game.hero.runes = 3
    assert "recover" in game.actions()
    assert game.world.runes_at(game.hero.cell) == runes
    assert game.do("recover") == [RunesRecovered(runes)]
    assert (game.hero.runes, game.session.turn) == (3 + runes, 3)
    assert game.refusal("recover") == "no_runes_here"


def test_r6_dying_again_removes_the_earlier_runes():
    game = lane("U.@", runes=120)
    die(game)
    game.do("move e")
    assert die(game).forfeited == 120
    assert game.state.lost_runes == LostRunes((1, 0), 0)


def test_r6_runes_recovered_in_a_fatal_turn_are_left_again_not_forfeited():
    game = lane("U@", runes=120)
    die(game)
    game.do("move e")
    assert die(game, "recover").forfeited == 0
    assert game.state.lost_runes == LostRunes((1, 0), 120)


def test_r6_resting_keeps_the_runes_on_the_ground():
    game = lane("U@", runes=120)
    die(game)
    game.do("rest")
    assert game.state.lost_runes == LostRunes((1, 0), 120)
