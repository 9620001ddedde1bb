"""J4 and J6: focus, the Journey's weapons and supplies, and ground that matters."""

from itertools import combinations

from msgspec.structs import replace

from game.engine.overworld import events as ev
from game.engine.overworld.state import FULL_STRIDE
from tests.arena import only
from tests.campaign_arena import POISON_TO_CREATURE, POISON_TO_HERO, fight, rules

ARMS, TUNING = rules().weapons, rules().tuning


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
    for _ in range(2):  # the second time, there is no room behind
        game.do("skill j great_knife")
        assert game.hero.cell == (0, 1)


def test_j6_there_are_fifteen_weapons_or_more_and_no_two_are_alike_in_play():
    def manner(arm):
        skill = replace(rules().skill_of(arm), id="", focus=0, accuracy=None)
        return arm.effects, skill

    arms = [arm for arm in ARMS.values() if arm.glyph]
    assert len(arms) >= 15
    assert not [(a.id, b.id) for a, b in combinations(arms, 2) if manner(a) == manner(b)]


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
    assert only(ev.ExpWon, game.do("attack Y bell_maul"))
    game = fight("@Q^", weapons=["bell_maul"])
    assert not only(ev.Shoved, game.do("attack Q bell_maul"))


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
    blows = [
        e for e in only(ev.Attacked, game.do(f"attack {middle.id} grave_scythe")) if not e.actor
    ]
    assert len(blows) == 3


def test_j6_a_sickle_heals_by_what_it_really_takes():
    game = fight("@m", weapons=["leech_sickle"], hp=100)
    game.the("m").hp = 30
    assert only(ev.Healed, game.do("skill m leech_sickle")) == [ev.Healed(30)]


def test_j6_venom_works_on_after_the_blow_and_its_kill_pays():
    game = fight("@m", weapons=["venom_fang"])
    game.the("m").hp = ARMS["venom_fang"].damage + 2 * POISON_TO_CREATURE
    game.do("attack m venom_fang")
    assert only(ev.ExpWon, game.wait())


def test_a_thrown_supply_is_spent_and_a_fire_pot_sets_the_ground_alight():
    game = fight("..... @.m.. .....")
    game.hero.supplies = {"fire_pot": 1}
    game.do("attack m fire_pot")
    assert len(game.state.spills) == 9
    assert game.refusal("attack m fire_pot") == "not_carried"


def test_fire_burns_to_death_but_poison_never_kills():
    game = fight("@*", hp=10)
    game.do("move e")
    assert game.state.death.killer == "fire"
    game = fight("@,", hp=10)
    game.do("move e", "wait")
    assert game.hero.hp == 1


def test_poison_wears_off_and_moss_wards_against_it():
    turns = rules().grounds["mire"].all_effects()[0].turns
    game = fight("@,.")
    game.do("move e", "move e", *["wait"] * 9)
    assert game.hero.max_hp - game.hero.hp == turns * POISON_TO_HERO
    game.hero.supplies = {"bitter_moss": 1}
    assert not only(ev.Suffered, game.do("consume bitter_moss", "move w", "wait"))


def test_a_snowdrift_saps_focus():
    game = fight("@;", focus=5)
    game.do("move e")
    assert game.hero.focus == 5 - rules().grounds["snowdrift"].all_effects()[0].amount


def test_speed_now_and_then_gives_a_step_that_takes_no_turn():
    game = fight("@..... ...... .....l")
    game.hero.speed = FULL_STRIDE // 2
    game.do("move e", "move w")
    before = game.the("l").cell
    assert only(ev.SteppedFree, game.do("move e"))
    assert (game.state.turn, game.the("l").cell) == (2, before)
    assert game.hero.cell == (1, 0)
