"""J1: levels, traits, upgrades, difficulty and the next cycle."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.engine.campaign import events as ev
from game.engine.campaign.legal_commands import most_upgrades
from game.engine.overworld.commands import Buy
from game.engine.records import Refusal
from game.engine.session import Session
from tests.arena import only
from tests.campaign_arena import Journey, first_campaign


def damage(journey, weapon="uchigatana"):
    return journey.game.world.rules.weapons[weapon].damage


def test_j1_a_kill_gives_exp_and_each_level_one_trait():
    journey = Journey().go_to("shorewatch")
    assert journey.refusal("raise health") == "no_level_to_spend"
    journey.progress.exp = journey.game.exp_for(2) - 1
    assert only(ev.LevelGained, journey.fell(journey.the("lone_wolf"))) == [ev.LevelGained(2)]
    journey.do("raise health")
    assert journey.refusal("raise health") == "no_level_to_spend"


@pytest.mark.parametrize(
    ("trait", "figure"),
    [
        ("health", lambda journey: journey.hero.max_hp),
        ("strength", damage),
        ("defence", lambda journey: -journey.hero.damage_taken),
        ("speed", lambda journey: journey.hero.speed),
    ],
)
def test_each_trait_does_its_part_in_the_overworld(trait, figure):
    journey = Journey()
    before, journey.progress.unspent = figure(journey), 1
    journey.do(f"raise {trait}")
    assert figure(journey) > before


def test_j1_runes_buy_upgrades_as_far_as_the_seals_held_allow():
    journey = Journey(runes=10**5)
    assert journey.refusal("upgrade uchigatana") == "no_merchant"
    smithing, before = journey.go_to("kale").game.tuning.smithing, damage(journey)
    most = smithing.most_by_seals[0]
    journey.do(*["upgrade uchigatana"] * most)
    assert journey.hero.runes == 10**5 - sum(smithing.prices[:most])
    assert damage(journey) > before
    assert journey.refusal("upgrade uchigatana") == "journey.fully_upgraded"
    journey.game.mark("seal_of_dusk")
    journey.do("upgrade uchigatana")


def test_j1_each_merchant_sells_a_stock_of_their_own_and_supplies_are_capped():
    journey = Journey(runes=10**5).go_to("kale")
    assert journey.refusal("buy thorn_whip") == "not_for_sale"
    journey.do(*["buy fire_pot"] * journey.game.world.rules.tuning.most_supplies)
    assert journey.refusal("buy fire_pot") == "pack_full"
    journey.go_to("odda").do("buy thorn_whip")
    assert journey.refusal("buy thorn_whip") == "journey.owned"


def test_a_keepsake_makes_the_flask_better():
    journey = Journey().go_to("wood_pilgrim")
    journey.do("use wood_pilgrim")
    assert journey.hero.flasks == journey.game.world.rules.tuning.flask_uses == 4


def test_j1_a_merchant_sells_a_keepsake_once_and_no_rest_brings_another():
    journey = Journey().go_to("brann")
    price = journey.game.sites["brann"][1].keepsakes["grace_seed"]
    journey.hero.runes = price - 1
    assert journey.refusal("buy grace_seed") == "journey.too_dear"
    journey.hero.runes = 2 * price
    assert journey.go_to("kiln_yard").refusal("buy grace_seed") == "no_merchant"
    assert journey.go_to("kale").refusal("buy grace_seed") == "not_for_sale"
    assert Buy("grace_seed") in journey.go_to("brann").session.commands()
    journey.do("buy grace_seed", "travel first_step")
    assert (journey.hero.runes, journey.hero.flasks) == (price, 4)
    assert journey.go_to("brann").refusal("buy grace_seed") == "journey.sold_out"


def test_j1_no_keepsake_is_sold_to_a_hero_who_has_the_most():
    journey = Journey(runes=10**5).go_to("brann")
    journey.progress.keepsakes += ["grace_seed"] * journey.game.campaign.keepsakes[
        "grace_seed"
    ].most
    assert journey.refusal("buy grace_seed") == "journey.no_room"


def test_the_difficulty_changes_only_at_a_grace_and_sets_the_damage_taken():
    journey = Journey()
    assert journey.refusal("difficulty harsh") == "journey.only_at_grace"
    standard = journey.go_to("first_step").hero.damage_taken
    journey.do("difficulty harsh")
    harsh = journey.hero.damage_taken
    journey.do("difficulty gentle")
    assert journey.hero.damage_taken < standard < harsh


def test_a_new_cycle_keeps_the_hero_and_hardens_the_world():
    journey = Journey(runes=77)
    journey.game.gain_exp(5000)
    journey.game.mark("toll_knight")
    journey.go_to("wood_pilgrim").do("use wood_pilgrim")
    journey.hero.runes = 77
    journey.game.mark("seal_of_dusk")
    knight = journey.game.world.rules.creatures["toll_knight"]
    again = Session(replace(journey.session.opening, setup=journey.game.next_cycle())).game
    assert (again.progress.level, again.hero.runes) == (journey.progress.level, 77)
    assert again.world.rules.creatures["toll_knight"].hp > 3 * knight.hp
    assert (again.hero.flasks, again.seals) == (4, [])
    assert most_upgrades(again, seals=0) > max(again.tuning.smithing.most_by_seals)
    assert not again.has("toll_knight")
    again.gain_exp(10**5)
    assert again.setup.legacy.progress.level == journey.progress.level


@pytest.mark.slow
@settings(max_examples=12)
@given(st.integers(0, 10**6))
def test_j9_whatever_is_done_something_is_on_offer_and_a_snapshot_plays_on_alike(seed):
    random, journey = Random(seed), Journey(seed=str(seed), runes=5000)
    journey.go_to(random.choice(list(journey.game.sites)))
    twin = Session.restore(journey.session.snapshot())
    for step in range(60):
        offered = journey.session.commands()
        kind = random.choice(list(dict.fromkeys(map(type, offered))))
        command = random.choice([one for one in offered if type(one) is kind])
        outcome = journey.session.apply(command)
        assert not isinstance(outcome, Refusal)
        assert (twin.apply(command), twin.digest()) == (outcome, journey.session.digest())
        assert journey.hero.weapons
        if step % 7 == 0:
            twin = Session.restore(twin.snapshot())


def test_j1_a_weapon_that_lags_behind_the_best_catches_up_cheaply():
    journey = Journey(runes=10**5, campaign=first_campaign()).go_to("kale")
    first, second = only(ev.Upgraded, journey.do("upgrade uchigatana", "buy club", "upgrade club"))
    (level,) = only(ev.Upgraded, journey.do("upgrade club"))
    assert second.price < first.price
    assert level.price == journey.game.tuning.smithing.prices[1]
