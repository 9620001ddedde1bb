"""A campaign limits when the hero may buy, sell and rest (rules J1, J2 and J9)."""

from tests.campaign_arena import Journey


def test_j1_each_merchant_sells_a_stock_of_their_own_and_supplies_are_capped():
    journey = Journey(runes=10**5).go_to("kale")
    assert journey.refusal("buy hunting_bow") == "not_for_sale"
    journey.do(*["buy fire_pot"] * journey.game.world.rules.tuning.most_supplies)
    assert journey.refusal("buy fire_pot") == "pack_full"
    journey.go_to("odda").do("buy hunting_bow")
    assert journey.refusal("buy hunting_bow") == "journey.owned"


def test_j9_the_last_weapon_cannot_be_sold_or_dropped():
    journey = Journey(runes=9999).go_to("kale")
    assert journey.refusal("sell uchigatana") == "journey.last_weapon"
    assert journey.refusal("drop uchigatana") == "not_now"
    journey.do("buy club", "sell uchigatana")
    assert journey.progress.wielded == "club"


def test_j2_there_is_no_rest_with_a_hunter_near():
    journey = Journey().go_to("shorewatch")
    world, wolf = journey.game.world, journey.the("lone_wolf")
    world.move(wolf, world.room_for(world.species(wolf), journey.hero.cell, 1)[0])
    wolf.following = True
    assert journey.refusal("rest") == "journey.beset"
