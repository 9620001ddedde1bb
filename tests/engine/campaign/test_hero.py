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
from tests.campaign_arena import Trek


def damage(trek, weapon="uchigatana"):
    return trek.game.world.rules.weapons[weapon].damage


def test_j1_a_kill_gives_exp_and_each_level_one_trait():
    trek = Trek().go_to("shorewatch")
    assert trek.refusal("raise health") == "no_level_to_spend"
    trek.progress.exp = trek.game.exp_for(2) - 1
    assert only(ev.LevelGained, trek.fell(trek.the("lone_wolf"))) == [ev.LevelGained(2)]
    trek.do("raise health")
    assert trek.refusal("raise health") == "no_level_to_spend"


@pytest.mark.parametrize(
    ("trait", "figure"),
    [
        ("health", lambda trek: trek.hero.max_hp),
        ("strength", damage),
        ("defence", lambda trek: -trek.hero.damage_taken),
        ("speed", lambda trek: trek.hero.speed),
    ],
)
def test_each_trait_does_its_part_in_the_overworld(trait, figure):
    trek = Trek()
    before, trek.progress.unspent = figure(trek), 1
    trek.do(f"raise {trait}")
    assert figure(trek) > before


def test_j1_runes_buy_upgrades_as_far_as_the_seals_held_allow():
    trek = Trek(runes=10**5)
    assert trek.refusal("upgrade uchigatana") == "no_merchant"
    smithing, before = trek.go_to("kale").game.tuning.smithing, damage(trek)
    most = smithing.most_by_seals[0]
    trek.do(*["upgrade uchigatana"] * most)
    assert trek.hero.runes == 10**5 - sum(smithing.prices[:most])
    assert damage(trek) > before
    assert trek.refusal("upgrade uchigatana") == "journey.fully_upgraded"
    trek.game.mark("seal_of_dusk")
    trek.do("upgrade uchigatana")


def test_j1_each_merchant_sells_a_stock_of_their_own_and_supplies_are_capped():
    trek = Trek(runes=10**5).go_to("kale")
    assert trek.refusal("buy thorn_whip") == "not_for_sale"
    trek.do(*["buy fire_pot"] * trek.game.world.rules.tuning.most_supplies)
    assert trek.refusal("buy fire_pot") == "pack_full"
    trek.go_to("odda").do("buy thorn_whip")
    assert trek.refusal("buy thorn_whip") == "journey.owned"


def test_a_keepsake_makes_the_flask_better():
    trek = Trek().go_to("wood_pilgrim")
    trek.do("use wood_pilgrim")
    assert trek.hero.flasks == trek.game.world.rules.tuning.flask_uses == 4


def test_j1_a_merchant_sells_a_keepsake_once_and_no_rest_brings_another():
    trek = Trek().go_to("brann")
    price = trek.game.sites["brann"][1].keepsakes["grace_seed"]
    trek.hero.runes = price - 1
    assert trek.refusal("buy grace_seed") == "journey.too_dear"
    trek.hero.runes = 2 * price
    assert trek.go_to("kiln_yard").refusal("buy grace_seed") == "no_merchant"
    assert trek.go_to("kale").refusal("buy grace_seed") == "not_for_sale"
    assert Buy("grace_seed") in trek.go_to("brann").session.commands()
    trek.do("buy grace_seed", "travel first_step")
    assert (trek.hero.runes, trek.hero.flasks) == (price, 4)
    assert trek.go_to("brann").refusal("buy grace_seed") == "journey.sold_out"


def test_j1_no_keepsake_is_sold_to_a_hero_who_has_the_most():
    trek = Trek(runes=10**5).go_to("brann")
    trek.progress.keepsakes += ["grace_seed"] * trek.game.campaign.keepsakes["grace_seed"].most
    assert trek.refusal("buy grace_seed") == "journey.no_room"


def test_the_difficulty_changes_only_at_a_grace_and_sets_the_damage_taken():
    trek = Trek()
    assert trek.refusal("difficulty harsh") == "journey.only_at_grace"
    standard = trek.go_to("first_step").hero.damage_taken
    trek.do("difficulty harsh")
    harsh = trek.hero.damage_taken
    trek.do("difficulty gentle")
    assert trek.hero.damage_taken < standard < harsh


def test_a_new_cycle_keeps_the_hero_and_hardens_the_world():
    trek = Trek(runes=77)
    trek.game.gain_exp(5000)
    trek.game.mark("toll_knight")
    trek.go_to("wood_pilgrim").do("use wood_pilgrim")
    trek.hero.runes = 77
    trek.game.mark("seal_of_dusk")
    knight = trek.game.world.rules.creatures["toll_knight"]
    again = Session(replace(trek.session.opening, setup=trek.game.next_cycle())).game
    assert (again.progress.level, again.hero.runes) == (trek.progress.level, 77)
    assert again.world.rules.creatures["toll_knight"].hp > 3 * knight.hp
    assert (again.hero.flasks, again.seals) == (4, [])
    assert most_upgrades(again, seals=0) > max(again.tuning.smithing.most_by_seals)
    assert not again.has("toll_knight")
    again.gain_exp(10**5)
    assert again.setup.legacy.progress.level == trek.progress.level


@pytest.mark.slow
@settings(max_examples=12)
@given(st.integers(0, 10**6))
def test_j9_whatever_is_done_something_is_on_offer_and_a_snapshot_plays_on_alike(seed):
    whim, trek = Random(seed), Trek(seed=str(seed), runes=5000)
    trek.go_to(whim.choice(list(trek.game.sites)))
    twin = Session.restore(trek.session.snapshot())
    for step in range(60):
        offered = trek.session.commands()
        kind = whim.choice(list(dict.fromkeys(map(type, offered))))
        command = whim.choice([one for one in offered if type(one) is kind])
        outcome = trek.session.apply(command)
        assert not isinstance(outcome, Refusal)
        assert (twin.apply(command), twin.digest()) == (outcome, trek.session.digest())
        assert trek.hero.weapons
        if step % 7 == 0:
            twin = Session.restore(twin.snapshot())


def test_j1_a_weapon_that_lags_behind_the_best_catches_up_cheaply():
    trek = Trek(runes=10**5).go_to("kale")
    first, second = only(ev.Upgraded, trek.do("upgrade uchigatana", "buy club", "upgrade club"))
    (level,) = only(ev.Upgraded, trek.do("upgrade club"))
    assert second.price < first.price
    assert level.price == trek.game.tuning.smithing.prices[1]
