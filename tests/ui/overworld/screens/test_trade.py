"""The trader, the pack and a campaign's shop, as they open from the overworld."""

from game.engine.campaign.events import Found
from tests.ui.overworld.helpers import all_text, click_cell, start_classic, start_journey, the


def test_the_keyboard_alone_aims_lists_and_trades(player):
    game = start_classic(player, "K__@__! ___U___", runes=600)
    player.press("X", "D", "D", "D", "ENTER")
    player.wait(1.5)
    assert game.hero.weapons == ["uchigatana", "club"]
    player.press("TAB", "O")
    assert player.screen == "ContextMenu"
    player.press("ENTER")
    player.wait(1.5)
    player.press("TAB", "DOWN", "ENTER", "ESCAPE")
    assert (game.hero.weapons, game.hero.runes) == (["uchigatana"], 700)
    player.press("G")
    player.wait(1.5)
    assert "The Tarnished rests" in player.reads()


def test_m3_a_purchase_beyond_the_purse_can_be_chosen_and_takes_the_turn(player):
    game = start_classic(player, "@K")
    click_cell(player, (1, 0))
    player.click("Buy for 600")
    assert (game.state.turn, game.hero.weapons) == (1, ["uchigatana"])
    assert "Count again" in player.reads()


def test_a_blow_closes_the_trader(player):
    start_classic(player, "h@K")
    click_cell(player, (2, 0))
    player.click("Buy for 600")
    assert player.screen == "Overworld"


def test_w1_the_pack_changes_the_weapon_for_free_and_drops_one_for_a_turn(player):
    game = start_classic(player, "@.", weapons=["uchigatana", "club"])
    player.click("Pack")
    player.click("Club")
    player.click("Hold")
    assert (player.view.control.held, game.state.turn) == ("club", 0)
    player.click("Drop")
    assert (player.view.control.held, game.world.weapons_at((0, 0))) == ("uchigatana", ["club"])


def test_selling_the_only_weapon_in_hand_asks_first(player):
    game = start_classic(player, "@K")
    player.press("D", "TAB", "ENTER", "ENTER")
    assert game.hero.weapons == ["uchigatana"]
    player.press("ENTER")
    player.click("Sell it")
    assert game.hero.weapons == []


def test_a_found_weapon_is_set_beside_the_wielded_one(player):
    from game.ui.campaign.dialogue import DialogueView

    journey = start_journey(player)
    found = Found("camp_chest", "coffer", 0, ("war_pick",))
    player.window.show_view(DialogueView(player.view, player.view.run, found))
    for name in ("war_pick", journey.progress.wielded):
        weapon = journey.world.rules.weapons[name]
        assert f"{weapon.damage} damage" in all_text(player)


def test_the_stock_leaves_out_what_the_hero_owns(player):
    from game.ui.campaign.shop import ShopView

    journey = start_journey(player, site="shorewatch")
    journey.hero.weapons.append("scimitar")
    player.window.show_view(ShopView(player.view, player.view.run, the(journey, "merchant_kale")))
    assert "pilgrim_spear" in player.view.stock.counts
    assert "scimitar" not in player.view.stock.counts
