"""What a campaign's bot spends its runes on."""

from game.engine.campaign import keepsakes
from game.engine.campaign.commands import Upgrade
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.legal_commands import upgrade_price
from game.engine.campaign.sites import Shop
from game.engine.overworld.commands import Buy


def purchase(game: CampaignGame, shop: Shop | None = None) -> Buy | Upgrade | None:
    """Choose the cheapest upgrade or keepsake that the hero can pay for, in one shop or in any."""
    weapon, wants = game.progress.wielded, dict[Buy | Upgrade, int]()
    if (price := upgrade_price(game, weapon)) and (shop is None or shop.smith):
        wants[Upgrade(weapon)] = price
    for keepsake, price in (shop.keepsakes if shop else keepsakes.prices(game)).items():
        if not keepsakes.why_illegal(game, keepsake):
            wants[Buy(keepsake)] = price
    affordable = (want for want in wants if wants[want] <= game.hero.runes)
    return min(affordable, key=wants.__getitem__, default=None)
