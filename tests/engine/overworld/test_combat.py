"""Weapons, skills and thrown supplies strike as the rules say (rules W1 to W4, J4 and J6)."""

from itertools import combinations

import pytest
from msgspec.structs import replace

from game.engine.overworld.events import Attacked, ExpWon, Healed, Moved, Shoved
from tests.arena import Script, always_hit, always_miss, arena, only, rows
from tests.campaign_arena import POISON_TO_CREATURE, fight, rules

ALL = ["uchigatana", "great_knife", "club", "scimitar", "grossmesser"]
WEAPONS, TUNING = rules().weapons, rules().tuning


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


def test_j4_a_skill_costs_focus_and_only_plain_hits_bring_it_back():
    cost = rules().skills["unsheathe"].focus
    game = fight("@R", focus=cost)
    game.the("R").statuses["dazed"] = 9
    game.do("skill R uchigatana")
    assert game.refusal("skill R uchigatana") == "no_focus"
    game.wait(2)
    assert game.hero.focus == 0
    game.do("attack R fist")
    assert game.hero.focus == TUNING.focus_per_hit


def test_j4_every_skill_costs_more_than_a_hit_gives_back():
    assert all(skill.focus > TUNING.focus_per_hit for skill in rules().skills.values())


def test_j4_quickstep_springs_straight_back_whatever_is_announced_there():
    game = fight("..... .@j.a .....", weapons=["great_knife"])
    game.the("j").hp = 10**6
    game.wait()
    assert (0, 1) in game.world.announced()
    for _ in range(2):  # The second time, there is no room behind the hero.
        game.do("skill j great_knife")
        assert game.hero.cell == (0, 1)


def test_j6_there_are_fifteen_weapons_or_more_and_no_two_are_alike_in_play():
    def manner(weapon):
        skill = replace(rules().skill_of(weapon), id="", focus=0, accuracy=None)
        return weapon.effects, skill

    weapons = [weapon for weapon in WEAPONS.values() if weapon.glyph]
    assert len(weapons) >= 15
    assert not [(a.id, b.id) for a, b in combinations(weapons, 2) if manner(a) == manner(b)]


def test_j6_reach_needs_a_clear_line_and_a_bow_needs_room():
    assert fight("@^l", weapons=["pilgrim_spear"]).do("attack l pilgrim_spear")
    for picture, weapon in (
        ("@#l", "pilgrim_spear"),
        ("@..l", "pilgrim_spear"),
        ("@l", "hunting_bow"),
    ):
        assert fight(picture, weapons=[weapon]).refusal(f"attack l {weapon}") == "out_of_range"


def test_j6_a_maul_shoves_a_creature_off_a_cliff_but_not_a_boss():
    game = fight("@Y^", weapons=["bell_maul"])
    assert only(ExpWon, game.do("attack Y bell_maul"))
    game = fight("@Q^", weapons=["bell_maul"])
    assert not only(Shoved, game.do("attack Q bell_maul"))


def test_j6_a_club_leaves_no_bones_to_rise():
    game = fight("@q", weapons=["club"])
    game.the("q").hp = 1
    game.do("attack q club")
    assert game.picture() == "@."


def test_j6_a_whip_pulls_and_a_rapier_closes_in():
    game = fight("@..l", weapons=["thorn_whip"])
    game.do("skill l thorn_whip")
    assert game.picture() == "@l.."
    game = fight("@..m", weapons=["duelling_rapier"])
    game.do("skill m duelling_rapier")
    assert game.picture() == "..@m"


def test_j6_a_scythe_cuts_an_arc():
    game = fight("..l l@l ..l", weapons=["grave_scythe"])
    middle = game.world.creature_at((2, 1))
    blows = [e for e in only(Attacked, game.do(f"attack {middle.id} grave_scythe")) if not e.actor]
    assert len(blows) == 3


def test_j6_a_sickle_heals_by_what_it_really_takes():
    game = fight("@m", weapons=["leech_sickle"], hp=100)
    game.the("m").hp = 30
    assert only(Healed, game.do("skill m leech_sickle")) == [Healed(30)]


def test_j6_venom_works_on_after_the_blow_and_its_kill_pays():
    game = fight("@m", weapons=["venom_fang"])
    game.the("m").hp = WEAPONS["venom_fang"].damage + 2 * POISON_TO_CREATURE
    game.do("attack m venom_fang")
    assert only(ExpWon, game.wait())


def test_a_thrown_supply_is_spent_and_a_fire_pot_sets_the_ground_alight():
    game = fight("..... @.m.. .....")
    game.hero.supplies = {"fire_pot": 1}
    game.do("attack m fire_pot")
    assert len(game.state.spills) == 9
    assert game.refusal("attack m fire_pot") == "not_carried"
