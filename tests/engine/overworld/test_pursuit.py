"""J5 and J6: how the Journey's creatures keep watch, breed and differ."""

from itertools import combinations

from msgspec.structs import replace

from game.engine.overworld import events as ev
from game.engine.overworld import spawning
from game.engine.overworld.state import HERO_ID
from tests.arena import FixedDice, only
from tests.campaign_arena import POISON_TO_CREATURE, fight, rules

KINDS, TUNING = rules().creatures, rules().tuning


def dealt(game, line):
    return next(e.damage for e in only(ev.Attacked, game.do(line)) if e.actor == HERO_ID)


def test_j5_a_patch_breeds_up_to_its_cap_and_no_further():
    game = fight("@#......eee.e ##......eee..", dice=FixedDice(0), hunting=False)
    game.wait(30)
    assert len(game.all("l")) == 2 * rules().grounds["nest"].west.most


def test_j5_a_patch_fills_at_once_but_never_under_the_heros_nose():
    game = fight("@.ee.....ee", hunting=False)
    spawning.fill_patches(game.world, game.session.dice)
    assert [leech.cell for leech in game.all("l")] == [(9, 0), (10, 0)]


def test_j5_a_follower_led_far_from_home_gives_up_heals_and_walks_back():
    game = fight("l.@" + "." * 30)
    leech = game.the("l")
    leech.hp = 5
    events = game.do(*["move e"] * (TUNING.leash + TUNING.patience))
    assert only(ev.GaveUp, events) == [ev.GaveUp(leech.id)]
    game.wait(20)
    assert (leech.hp, leech.cell[0] <= TUNING.roam) == (KINDS["marsh_leech"].hp, True)


def test_a_creature_notices_the_hero_within_its_sight_but_not_through_a_wall_or_in_grass():
    def noticed(picture, grounds=None):
        return bool(only(ev.Noticed, fight(picture, hunting=False, grounds=grounds).wait()))

    assert noticed("@.....m")
    assert not noticed("@......m")
    assert not noticed("@..#..m")
    assert not noticed("@.m", grounds='"..')


def test_tall_grass_lets_a_knife_strike_first_and_hardest():
    game = fight("@m", hunting=False, grounds='".', weapons=["great_knife"])
    assert not only(ev.Announced, game.wait())
    knife = rules().weapons["great_knife"]
    assert (
        dealt(game, "attack m great_knife")
        == knife.damage * knife.effects.modifiers[0].percent // 100
    )


def test_j6_a_wolf_calls_its_pack_from_beyond_sight():
    game = fight("@...h#...h", hunting=False)
    game.wait()
    assert all(wolf.following for wolf in game.all("h"))


def test_j6_a_shield_turns_blows_until_its_bearer_swings_and_a_pick_ignores_it():
    arms = rules().weapons
    game = fight("@d", weapons=["scimitar"])
    assert dealt(game, "attack d scimitar") == arms["scimitar"].damage // 4
    assert dealt(game, "attack d scimitar") == arms["scimitar"].damage
    assert dealt(fight("@d", weapons=["war_pick"]), "attack d war_pick") == arms["war_pick"].damage


def test_j6_a_banner_shields_others_and_not_its_bearer():
    whole = rules().weapons["fist"].damage
    assert dealt(fight("L@N"), "attack L fist") == whole // 2
    assert dealt(fight("L@N"), "attack N fist") == whole


def test_j6_a_slime_splits_and_what_is_left_alone_grows_back():
    game = fight("... @S. ...")
    game.hero.hp = game.hero.max_hp = 10**6
    game.fell("S")
    assert len(game.all("j")) == 2
    game.wait(KINDS["slimelet"].grows.turns)
    assert len(game.all("S")) == 2


def test_j6_a_witch_mends_the_most_wounded_near_her():
    game = fight("@.^ll^w")
    hurt, worse = game.all("l")
    hurt.hp, worse.hp = 100, 20
    assert only(ev.CreatureHealed, game.wait()) == [
        ev.CreatureHealed(game.the("w").id, worse.id, KINDS["fen_witch"].heals)
    ]


def test_j6_a_lurker_springs_with_a_warning_and_never_strikes_unseen():
    game = fight("@..k")
    assert not game.wait()
    events = game.do("move e")
    assert only(ev.Sprang, events)
    assert only(ev.Announced, events)
    assert not only(ev.Attacked, events)


def test_j6_a_thief_runs_with_runes_and_gives_them_back_in_death():
    game = fight("@f.", runes=1000)
    (theft,) = only(ev.Robbed, game.wait())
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


def test_j6_a_priest_summons_only_so_many():
    game = fight("...^. .@.^p ...^.")
    game.world.rules = replace(
        rules(),
        attacks=rules().attacks | {"blow_up": replace(rules().attacks["blow_up"], ends="in_place")},
    )
    game.hero.hp = game.hero.max_hp = 10**6
    game.wait(60)
    assert len(game.all("c")) == TUNING.most_summoned


def test_j6_flyers_cross_a_drop_and_wraiths_a_wall():
    for picture, crosses in (("@.^^^^^^.r", True), ("@.##.g", True), ("@.^^.l", False)):
        game = fight(picture)
        (foe,) = game.world.creatures.values()
        game.hero.hp = game.hero.max_hp = 10**6
        assert any(e.target == HERO_ID for e in only(ev.Attacked, game.wait(9))) == crosses, foe


def test_j6_a_troll_heals_unless_it_is_poisoned():
    game = fight("@#Y")
    troll = game.the("Y")
    troll.hp = 500
    game.wait()
    assert troll.hp == 500 + KINDS["snow_troll"].regenerates
    troll.hp, troll.statuses["poisoned"] = 500, 1
    game.wait()
    assert troll.hp == 500 - POISON_TO_CREATURE


def test_j6_no_two_creatures_differ_only_in_their_numbers():
    def manner(kind):
        moves = [rules().attacks.get(name) for name in kind.pattern]
        ways = [move and replace(move, id="", damage=0, recover=0) for move in moves]
        bare = replace(kind, id="", glyph="?", family="", hp=1, runes=(0, 0), exp=0, sight=0)
        return replace(bare, body=None, pattern=()), ways, kind.body and kind.body.effects

    fighters = [kind for kind in KINDS.values() if kind.pattern and not kind.boss]
    assert len(fighters) >= 24
    assert not [(a.id, b.id) for a, b in combinations(fighters, 2) if manner(a) == manner(b)]


def test_an_attack_from_tall_grass_gives_the_hero_away_to_its_target():
    game = fight("@...m", grounds='"....', weapons=["hunting_bow"])
    assert not only(ev.Announced, game.wait())
    assert only(ev.Announced, game.do("attack m hunting_bow"))
