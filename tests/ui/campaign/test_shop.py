"""The Journey's merchants, as a player deals with them."""

import pytest

from game.content.wording import name_of, say
from game.engine.overworld.attacks import blow_with
from tests.ui.campaign.helpers import (
    enter,
    enter_first_release,
    remove_foes,
    shop,
    to_the_fullest_shop,
    with_a_build,
)


def test_the_shop_sells_upgrades_as_previewed_and_asks_before_buying_a_weapon_back(player):
    game = enter(player, lambda game, _: setattr(game.hero, "runes", 20_000))
    shop(player, game)
    assert "Mind the anvil" in player.reads()
    player.click("Fire Pot")
    player.press("ENTER")
    assert game.hero.supplies["fire_pot"] == 4
    held = game.progress.wielded
    promised = player.view.preview(held, 1)
    player.press("TAB", "O")
    assert game.world.rules.weapons[held].damage == promised.weapon.damage
    assert player.view.preview(held) == promised
    player.press("DELETE")
    assert held in game.hero.weapons
    player.click("Sell it")
    assert held not in game.hero.weapons


def test_keys_work_one_of_a_merchants_lists_at_a_time_and_never_an_empty_pack(player):
    shop(player, enter(player))
    stock, pack, lists = player.view.stock, player.view.pack, player.view.lists
    player.press("DOWN", "RIGHT", "DOWN", "DOWN")
    assert (stock.index, pack.index, lists.buying) == (1, 2, False)
    player.press("TAB")
    pack.counts.clear()
    player.press("LEFT")
    assert lists.buying


def test_the_shop_sells_its_keepsake_once(player):
    game = enter(player, lambda game, _: setattr(game.hero, "runes", 20_000))
    uses = game.world.rules.tuning.flask_uses
    shop(player, game)
    player.click("Grace Seed")
    player.press("ENTER", "ENTER")
    assert game.world.rules.tuning.flask_uses == uses + 1
    assert say("refusal.journey.sold_out") in player.reads()


@pytest.mark.slow
def test_the_wheel_scrolls_the_stock_and_the_list_says_how_many_more_there_are(player):
    shop(player, enter(player, to_the_fullest_shop))
    stock = player.view.stock
    chosen, hidden = stock.chosen, len(stock.counts) - stock.scroll.rows_shown
    player.point(f"↓ {hidden} more")
    for _ in range(hidden + 3):
        player.wheel(-1)
    assert {f"↑ {hidden} more", name_of(list(stock.counts)[-1])} <= set(player.reads().splitlines())
    assert stock.chosen == chosen


def test_a12_one_button_smiths_every_weapon(player):
    game = enter(player, with_a_build)
    shop(player, game)
    player.click("Smith to +5")
    assert {game.progress.upgrades[name] for name in ("club", "bell_maul")} == {5}
    assert "To hit" not in player.reads()


def test_a12_a_third_weapon_is_stowed_and_can_be_swapped_in_at_once(player):
    game = enter(player, to_the_fullest_shop)
    remove_foes(game)
    game.hero.runes = 99_000
    game.hero.weapons.append("club")
    shop(player, game)
    while (bought := player.view.stock.chosen) not in game.campaign.tower_weapons:
        player.press("DOWN")
    player.press("ENTER")
    assert game.progress.stowed == [bought]
    player.click("Club")
    player.press("ESCAPE")
    assert (player.screen, game.hero.weapons[1]) == ("Shop", bought)
    assert list(player.view.pack.counts) == [*game.hero.weapons, "club"]
    assert "stowed" in player.reads().splitlines()


def test_the_first_release_smiths_each_weapon_by_itself(player, monkeypatch):
    game = enter_first_release(player, monkeypatch)
    shop(player, game)
    player.press("TAB", "DOWN", "ENTER")
    assert game.progress.upgrades == {"uchigatana": 4, "club": 1}
    assert "To hit" in player.reads()
    assert "Smith to" not in player.reads()


def test_a_weapon_for_sale_is_also_shown_at_the_heros_best_upgrade(player, monkeypatch):
    game = enter_first_release(player, monkeypatch, to_the_fullest_shop)
    shop(player, game)
    best, stock = max(game.progress.upgrades.values()), player.view.stock
    while stock.chosen not in game.campaign.tower_weapons:
        player.press("DOWN")
    matched = player.view.preview(stock.chosen, best).weapon.damage
    assert {f"At +{best}", str(matched)} <= set(player.reads().splitlines())
    assert f"Upgrades to +{best} cost" in player.reads()


def test_an_upgrade_shows_the_skills_damage_before_and_after(player):
    game = enter(player)
    shop(player, game)
    player.press("TAB")
    rules, held = game.world.rules, player.view.pack.chosen
    weapons = (player.view.preview(held, more).weapon for more in (0, 1))
    before, after = (blow_with(weapon, rules.skill_of(weapon)).damage for weapon in weapons)
    assert f"{before} → {after} damage" in player.reads()


def test_the_list_of_stock_says_in_words_what_cannot_be_afforded(player):
    game = enter(player)
    game.hero.runes, prices = 100, game.world.rules.prices()
    shop(player, game)
    read = player.reads().splitlines()
    assert f"needs {prices['fire_pot']}" in read
    assert str(prices["throwing_dart"]) in read


def test_what_cannot_be_afforded_takes_no_turn(player):
    game = enter(player, lambda game, _: setattr(game.hero, "runes", 0))
    shop(player, game)
    turn = player.session.turn
    player.press("ENTER", "O")
    assert player.session.turn == turn
    assert say("trader.lacking") in player.reads()
