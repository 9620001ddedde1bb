"""Creatures follow, fight or wander, each kind in its own way (rules C1 to C4, and J6)."""

from itertools import combinations

import pytest
from msgspec.structs import replace

from game.engine.overworld.events import Attacked, CreatureHealed, Moved, Robbed, Vanished
from game.engine.overworld.state import HERO_ID
from tests.arena import (
    Script,
    always_area,
    always_hit,
    always_lucky,
    always_miss,
    arena,
    only,
    rows,
)
from tests.campaign_arena import fight, rules

KINDS = rules().creatures


def blows(events):
    return [(blow.actor, blow.target) for blow in only(Attacked, events)]


def test_c1_a_creature_that_begins_next_to_the_hero_follows_from_then_on():
    game = arena("h@___", dice=always_miss)
    game.wait()
    assert game.the("h").following
    game.do("move e", "move e", "move e")
    assert game.the("h").following
    assert game.picture() == ".h__@"


def test_c1_ending_an_action_next_to_the_hero_is_not_enough():
    game = arena("h.@", dice=always_hit)
    assert game.wait() == [Moved(1, 1, 0)]
    assert not game.the("h").following


def test_c1_a_hero_who_steps_away_first_is_not_followed():
    game = arena("h@.", dice=always_hit)
    game.do("move e")
    assert not game.the("h").following


def test_c2_a_creature_that_is_not_following_may_vanish_before_it_acts():
    game = arena("@#hC")
    dice = game.use(always_lucky)
    assert game.wait() == [Vanished(1), Vanished(2)]
    assert dice.asked == [10, 10]
    assert game.picture() == "@#.."


def test_c2_a_follower_never_vanishes_nor_one_that_has_just_begun_to():
    game = arena("h@__", dice=always_lucky)
    assert only(Vanished, game.do("wait", "move e", "move e", "wait")) == []


def test_c2_1_the_hero_comes_before_a_rival():
    game = arena("@hG .C.", dice=always_miss)
    assert blows(game.wait())[0] == (1, 0)


@pytest.mark.parametrize("ground", "_U")
def test_c2_1_floor_is_no_shelter_from_a_neighbour(ground):
    game = arena("h@", grounds=f".{ground}", dice=always_hit)
    game.wait()
    assert game.hero.hp == 455 - 97


def test_c2_2_a_creature_attacks_another_family():
    game = arena("@#hC.", dice=always_miss)
    assert blows(game.wait()) == [(1, 2), (2, 1)]


@pytest.mark.parametrize("kin", ["qb", "hG", "CR", "qX"])
def test_c2_2_a_creature_spares_its_own_family(kin):
    assert blows(arena(f"@#{kin}", dice=always_hit).wait()) == []


def test_c2_2_a_pile_is_a_rival_too():
    game = arena("@#hX", dice=always_hit)
    game.wait()
    assert game.picture() == "@#h."


def test_c2_2_of_several_rivals_the_first_clockwise_from_north_is_attacked():
    game = arena("@#X.. ##.h. ##X.X", dice=always_hit)
    game.wait()
    assert game.picture() == rows("@#X.. ##.h. ##X..")


def test_c2_2_a_rival_is_never_followed():
    game = arena("@#.hC..", dice=always_miss)
    game.wait()
    wolf = game.the("h")
    assert not wolf.following
    game.world.move(game.the("C"), (6, 0))
    game.use(always_lucky)
    assert Vanished(wolf.id) in game.wait()


def test_c2_2_a_rival_comes_before_following():
    game = arena("@..hC", dice=always_miss)
    game.the("h").following = True
    assert blows(game.wait())[0] == (1, 2)
    assert game.picture() == "@..hC"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("@... .... ...h", "@... ..h. ...."),
        # The straight line counts, and not the number of steps.
        ("..... @...h .....", "..... @..h. ....."),
        ("..... @..#h .....", "..... @..#. ...h."),  # In a tie, south-west comes before north-west.
        ("..... h#..@ .....", ".h... .#..@ ....."),
        ("..... @..Kh .....", "..... @..K. ...h."),
        ("...#. @.._h ...#.", "...#. @.._h ...#."),  # Only farther cells are free.
        ("@.. .#h ##.", "@h. .#. ##."),
        ("@## ##h #.#", "@## ##h #.#"),  # It does not step to a cell that is equally near.
    ],
)
def test_c2_3_a_follower_steps_to_the_free_cell_nearest_the_hero(before, after):
    game = arena(before, dice=always_hit)
    game.the("h").following = True
    game.wait()
    assert game.picture() == rows(after)


def test_c2_4_a_creature_with_nowhere_to_go_stays():
    assert arena("@#h", dice=always_hit).wait() == []


@pytest.mark.parametrize(
    ("glyph", "weapon", "damage", "accuracy", "area_attack"),
    [
        ("q", "grossmesser", 115, 85, "spin"),
        ("b", "scimitar", 118, 88, "spin"),
        ("G", "head", 314, 90, "slam"),
        ("C", "claw", 208, 90, "slam"),
        ("R", "pincer", 527, 100, "slam"),
    ],
)
@pytest.mark.parametrize("area", [False, True])
def test_c3_c4_single_and_area_attacks_strike_alike(
    glyph, weapon, damage, accuracy, area_attack, area
):
    game = arena(f"@{glyph}")
    dice = game.use(Script(area))
    assert game.wait()[0] == Attacked(1, 0, weapon, area_attack if area else None, True, damage)
    assert dice.asked == [50, accuracy]


def test_c3_a_wolf_has_no_area_attack():
    game = arena("@h")
    dice = game.use(always_area)
    assert game.wait() == [Attacked(1, 0, "bite", None, True, 97)]
    assert dice.asked == [95]


def test_c3_a_rival_is_met_with_area_attacks_too():
    game = arena("@#CGC", dice=always_area)
    assert [blow.skill for blow in only(Attacked, game.wait())] == ["slam"] * 4


def test_c4_every_actor_around_is_rolled_for_whatever_its_family():
    game = arena("XXX.X XGhXX @XXX.", dice=always_area)
    struck = [target for actor, target in blows(game.wait()) if actor == game.the("G").id]
    assert struck == [2, 3, 7, 11, 10, 0, 5, 1]


def test_c4_rolls_are_separate_and_spare_no_kin():
    game = arena("CR. @..", hp=455, dice=Script(True, True, False))
    first, second = only(Attacked, game.wait())[:2]
    assert (first.actor, first.target, first.hit, first.damage) == (1, 2, True, 208)
    assert (second.actor, second.target, second.hit, second.damage) == (1, 0, False, 0)


def test_c4_a_creature_with_only_kin_around_makes_no_area_attack():
    assert blows(arena("@#CR", dice=always_area).wait()) == []


@pytest.mark.parametrize("dice", [always_hit, always_miss])
def test_c1_a_creature_that_was_attacked_follows_though_the_hero_has_stepped_away(dice):
    game = arena("..@C", hero_class="bandit", dice=dice)
    game.do("skill C great_knife")
    assert game.the("C").following
    assert game.picture() == ".@C."


def test_c1_a_skeleton_felled_before_it_noticed_follows_when_it_has_risen():
    game = arena("....@q", dice=always_hit)
    game.fell("q")
    game.do("move w", "move w", "move w")
    assert game.the("q").following


def test_j6_a_witch_mends_the_most_wounded_near_her():
    game = fight("@.^ll^w")
    hurt, worse = game.all("l")
    hurt.hp, worse.hp = 100, 20
    assert only(CreatureHealed, game.wait()) == [
        CreatureHealed(game.the("w").id, worse.id, KINDS["fen_witch"].heals)
    ]


def test_j6_a_thief_runs_with_runes_and_gives_them_back_in_death():
    game = fight("@f.", runes=1000)
    (theft,) = only(Robbed, game.wait())
    assert game.hero.runes == 1000 - theft.amount
    game.do("wait", "move e")
    game.fell("f")
    assert game.hero.runes == 1000 + KINDS["ash_pilferer"].runes[0]


def test_j6_a_toads_tongue_drags_the_hero_to_it():
    game = fight("@...t")
    game.wait(2)
    assert game.picture() == "...@t"


def test_j6_a_cinderling_bursts_and_leaves_fire_that_burns_out():
    game = fight("..@c")
    game.do("wait", "move w")
    assert (game.picture(), game.world.hazard_at((2, 0)).id) == (".@..", "fire")
    game.wait(rules().attacks["blow_up"].effects.all_effects()[0].turns)
    assert game.world.hazard_at((2, 0)) is None


def test_j6_flyers_cross_a_drop_and_wraiths_a_wall():
    for picture, crosses in (("@.^^^^^^.r", True), ("@.##.g", True), ("@.^^.l", False)):
        game = fight(picture)
        (foe,) = game.world.creatures.values()
        game.hero.hp = game.hero.max_hp = 10**6
        assert any(e.target == HERO_ID for e in only(Attacked, game.wait(9))) == crosses, foe


def test_j6_no_two_creatures_differ_only_in_their_numbers():
    def manner(kind):
        moves = [rules().attacks.get(name) for name in kind.pattern]
        ways = [move and replace(move, id="", damage=0, recover=0) for move in moves]
        bare = replace(kind, id="", glyph="?", family="", hp=1, runes=(0, 0), exp=0, sight=0)
        return replace(bare, body=None, pattern=()), ways, kind.body and kind.body.effects

    fighters = [kind for kind in KINDS.values() if kind.pattern and not kind.boss]
    assert len(fighters) >= 24
    assert not [(a.id, b.id) for a, b in combinations(fighters, 2) if manner(a) == manner(b)]
