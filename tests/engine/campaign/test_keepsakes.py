"""A keepsake improves the hero for good, and a merchant sells each only once (rule J1)."""

from game.engine.overworld.commands import Buy
from tests.campaign_arena import Journey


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
