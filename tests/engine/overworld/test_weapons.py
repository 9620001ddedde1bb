"""W1 to W4."""

import pytest

from game.engine.overworld.events import Attacked, Moved
from tests.arena import Script, always_hit, always_miss, arena, only, rows

ALL = ["uchigatana", "great_knife", "club", "scimitar", "grossmesser"]


@pytest.mark.parametrize(
    ("weapon", "damage", "accuracy"),
    [
        ("uchigatana", 115, 80),
        ("great_knife", 75, 70),
        ("club", 103, 80),
        ("scimitar", 118, 88),
        ("grossmesser", 115, 85),
        ("fist", 11, 100),
    ],
)
def test_w1_any_carried_weapon_or_the_fist_may_strike(weapon, damage, accuracy):
    game = arena("@G.", weapons=ALL)
    dice = game.use(always_hit)
    assert game.do(f"attack G {weapon}")[0] == Attacked(0, 1, weapon, None, True, damage)
    assert (dice.asked[0], game.the("G").hp) == (accuracy, 693 - damage)


def test_w1_each_kind_of_weapon_is_offered_once_with_its_own_skill():
    game = arena("@h", weapons=ALL * 2)
    strikes = [line for line in game.actions() if line.startswith(("attack", "skill", "spin"))]
    assert sorted(strikes) == sorted(
        [f"attack 1 {weapon}" for weapon in [*ALL, "fist"]]
        + ["skill 1 uchigatana", "skill 1 great_knife", "spin scimitar", "spin grossmesser"]
    )


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("attack 1 great_knife", "not_carried"),
        ("attack 1 bite", "not_carried"),
        ("spin grossmesser", "not_carried"),
        ("attack 2 club", "out_of_reach"),
        ("attack 0 club", "out_of_reach"),
        ("attack 99 club", "out_of_reach"),
        ("skill 1 club", "no_aimed_skill"),
        ("skill 1 fist", "no_aimed_skill"),
        ("skill 1 scimitar", "no_aimed_skill"),
        ("spin uchigatana", "no_spin"),
        ("drop fist", "not_carried"),
        ("take club", "not_lying_here"),
    ],
)
def test_w1_what_cannot_be_done_with_a_weapon(line, reason):
    game = arena("!@hG", weapons=["club", "scimitar", "uchigatana"])
    assert game.refusal(line) == reason


def test_w1_weapons_are_dropped_and_taken_one_a_turn():
    game = arena("@!", hero_class="wretch")
    game.do("move e", "take club")
    assert game.hero.weapons == ["club", "club"]
    game.do("drop club", "drop club")
    assert (game.hero.weapons, game.world.weapons_at((1, 0))) == ([], ["club", "club"])
    game.do("take club", "move w")
    assert (game.hero.weapons, game.picture(), game.session.turn) == (["club"], "@!", 6)


def test_w1_taking_leaves_the_same_weapon_on_other_cells():
    game = arena("!@!")
    game.do("move e", "take club", "move w")
    assert game.picture() == "!@."


def test_w1_there_is_no_limit_to_what_is_carried():
    game = arena("@!", weapons=["club"] * 500)
    game.do("move e", "take club")
    assert len(game.hero.weapons) == 501


def test_w2_unsheathe_doubles_the_damage_at_60_percent():
    game = arena("@G")
    dice = game.use(always_hit)
    assert game.do("skill G uchigatana")[0] == Attacked(0, 1, "uchigatana", "unsheathe", True, 230)
    assert (dice.asked[0], game.the("G").hp) == (60, 693 - 230)


@pytest.mark.parametrize(("hit", "damage"), [(True, 75), (False, 0)])
def test_w3_quickstep_is_a_normal_attack_and_then_a_step_hit_or_miss(hit, damage):
    game = arena("_@G", hero_class="bandit")
    dice = game.use(Script(hit))
    assert game.do("skill G great_knife")[:2] == [
        Attacked(0, 1, "great_knife", "quickstep", hit, damage),
        Moved(0, 0, 0),
    ]
    assert (dice.asked[0], game.hero.hp) == (70, 414)


@pytest.mark.parametrize(
    ("picture", "landing"),
    [
        pytest.param("h##.# h.@G# h####", (1, 1), id="out of reach, however crowded"),
        pytest.param("h.## #.@G ####", (1, 0), id="equal crowds: the farthest"),
        pytest.param("#.## ##@G h.##", (1, 0), id="the smaller crowd"),
        pytest.param("#### #.@G #.## h###", (1, 1), id="crowd before distance"),
        pytest.param("... .@G ...", (0, 2), id="a tie: first clockwise from north"),
        pytest.param("#.. #@G ###", (1, 0), id="in reach, if nothing else is free"),
        pytest.param("#.@G #.## XK##", (1, 1), id="piles and Kale are no crowd"),
        pytest.param("#@G", (1, 0), id="nowhere to go"),
        pytest.param("K@G", (1, 0), id="an actor is in the way"),
    ],
)
def test_w3_where_quickstep_lands(picture, landing):
    game = arena(picture, hero_class="bandit", dice=always_miss)
    game.do("skill G great_knife")
    assert game.hero.cell == landing


@pytest.mark.parametrize(("glyph", "after"), [("h", ".@"), ("q", "@X")])
def test_w3_the_cell_of_a_slain_target_is_free_unless_bones_lie_there(glyph, after):
    game = arena(f"@{glyph}", hero_class="bandit", dice=always_hit)
    game.the(glyph).hp = 75
    game.do(f"skill {glyph} great_knife")
    assert game.picture() == after


def test_w3_a_slain_target_is_no_part_of_the_crowd():
    game = arena("#. @h", hero_class="bandit", dice=always_hit)
    game.the("h").hp = 75
    game.do("skill h great_knife")
    assert game.picture() == rows("#@ ..")


def test_w3_a_plain_attack_with_the_knife_does_not_step():
    game = arena(".@G", hero_class="bandit", dice=always_miss)
    game.do("attack G great_knife")
    assert game.picture() == ".@G"


@pytest.mark.parametrize(("weapon", "damage"), [("scimitar", 118), ("grossmesser", 115)])
def test_w4_spin_rolls_against_each_neighbour(weapon, damage):
    game = arena("XG.G .@.. C...", weapons=[weapon], dice=Script(True, False, True))
    assert only(Attacked, game.do(f"spin {weapon}"))[:3] == [
        Attacked(0, 2, weapon, "spin", True, damage),
        Attacked(0, 4, weapon, "spin", False, 0),
        Attacked(0, 1, weapon, "spin", True, damage),
    ]


def test_w4_one_spin_does_not_both_fell_a_skeleton_and_break_its_pile():
    game = arena("q@ .q", weapons=["scimitar"], dice=always_hit)
    for skeleton in game.all("q"):
        skeleton.hp = 1
    game.do("spin scimitar")
    assert game.picture() == rows("X@ .X")


def test_w4_c4_spin_needs_a_target():
    assert arena("@.h", weapons=["scimitar"]).refusal("spin scimitar") == "nobody_in_reach"
