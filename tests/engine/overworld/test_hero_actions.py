"""The hero begins as a class, drinks the flask and trades (rules H1, H2, and M1 to M3)."""

import pytest

from game.engine.overworld.events import Attacked, Bought, CouldNotAfford, Healed, Sold, SteppedFree
from game.engine.overworld.state import FULL_STRIDE
from tests.arena import always_area, always_hit, always_lucky, arena, only
from tests.campaign_arena import fight


@pytest.mark.parametrize(
    ("name", "hp", "weapon"),
    [("samurai", 455, "uchigatana"), ("bandit", 414, "great_knife"), ("wretch", 414, "club")],
)
def test_h1_each_class_begins_with_its_health_and_weapon(name, hp, weapon):
    hero = arena("@", hero_class=name).hero
    assert (hero.hp, hero.max_hp, hero.runes, hero.flasks, hero.weapons) == (hp, hp, 0, 2, [weapon])


def test_h2_the_flask_heals_250_up_to_the_maximum_twice():
    game = arena("@", hp=5)
    assert (game.do("flask"), game.hero.hp) == ([Healed(250)], 255)
    assert (game.do("flask"), game.hero.hp) == ([Healed(200)], 455)
    assert (game.session.turn, game.hero.flasks) == (2, 0)
    assert game.refusal("flask") == "flask_empty"


def test_h2_a_drink_at_full_health_is_still_used_up():
    game = arena("@")
    assert (game.do("flask"), game.hero.flasks) == ([Healed(0)], 1)


def test_h2_the_healing_comes_before_the_creatures_blows():
    game = arena("@h", hp=1, dice=always_hit)
    game.do("flask")
    assert game.hero.hp == 251 - 97


@pytest.mark.parametrize("line", ["drop flask", "sell flask"])
def test_h2_the_flask_cannot_be_dropped_or_sold(line):
    assert arena("@K").refusal(line) == "not_carried"


@pytest.mark.parametrize("picture", [".K.@", ".K@."])
def test_m1_kale_never_moves_follows_or_vanishes(picture):
    game = arena(picture, dice=always_lucky)
    assert game.wait(5) == []
    assert (game.picture(), game.the("K").following) == (picture, False)


def test_m1_the_hero_cannot_attack_kale():
    game = arena("@K", weapons=["uchigatana", "scimitar"])
    assert game.refusal("attack K fist") == "merchant_is_safe"
    assert game.refusal("skill K uchigatana") == "merchant_is_safe"
    assert game.refusal("spin scimitar") == "nobody_in_reach"


def test_m1_creatures_leave_kale_alone():
    assert arena("@#RK", dice=always_hit).wait() == []


def test_m1_area_attacks_pass_kale_by():
    game = arena("@K C.", weapons=["scimitar"], dice=always_area)
    blows = only(Attacked, game.do("spin scimitar"))
    assert [(blow.skill, blow.target) for blow in blows] == [("spin", 2), ("slam", 0)]


@pytest.mark.parametrize(
    ("weapon", "price"),
    [("uchigatana", 5000), ("great_knife", 3500), ("club", 600), ("scimitar", 600)],
)
def test_m2_buying_takes_a_turn_and_the_stock_never_runs_out(weapon, price):
    game = arena("@. .K", weapons=[], runes=price * 20)
    assert game.do(*[f"buy {weapon}"] * 20) == [Bought(weapon, price)] * 20
    assert (game.hero.weapons, game.hero.runes, game.session.turn) == ([weapon] * 20, 0, 20)


@pytest.mark.parametrize(
    ("weapon", "price"),
    [
        ("uchigatana", 500),
        ("great_knife", 350),
        ("club", 100),
        ("scimitar", 100),
        ("grossmesser", 100),
    ],
)
def test_m2_selling_parts_with_one_weapon_and_takes_a_turn(weapon, price):
    game = arena("@K", weapons=[weapon, weapon], runes=1)
    assert game.do(f"sell {weapon}") == [Sold(weapon, price)]
    assert (game.hero.weapons, game.hero.runes, game.session.turn) == ([weapon], 1 + price, 1)


def test_m2_what_kale_buys_does_not_join_his_stock():
    game = arena("@K", weapons=["grossmesser"], runes=9999)
    game.do("sell grossmesser")
    assert game.refusal("buy grossmesser") == "not_for_sale"


@pytest.mark.parametrize("line", ["buy club", "sell uchigatana"])
def test_m2_trade_needs_kale_next_to_the_hero(line):
    assert arena("h@.K", runes=9999).refusal(line) == "no_merchant"


def test_m2_the_fist_is_not_traded():
    game = arena("@K")
    assert (game.refusal("buy fist"), game.refusal("sell fist")) == ("not_for_sale", "not_carried")


def test_m3_a_purchase_beyond_the_heros_means_fails_but_takes_the_turn():
    game = arena("h@K", runes=599, dice=always_hit)
    assert "buy club" in game.actions()
    assert game.do("buy club")[0] == CouldNotAfford("club", 600)
    assert (game.hero.runes, game.hero.weapons) == (599, ["uchigatana"])
    assert (game.session.turn, game.hero.hp) == (1, 455 - 97)


def test_speed_now_and_then_gives_a_step_that_takes_no_turn():
    game = fight("@..... ...... .....l")
    game.hero.speed = FULL_STRIDE // 2
    game.do("move e", "move w")
    before = game.the("l").cell
    assert only(SteppedFree, game.do("move e"))
    assert (game.state.turn, game.the("l").cell) == (2, before)
    assert game.hero.cell == (1, 0)
