"""What the Journey's bot spends its runes on."""

from game.engine.campaign import keepsakes
from game.engine.campaign.commands import Upgrade
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.legal_commands import upgrade_price
from game.engine.overworld.commands import Buy


def purchase(game: CampaignGame) -> Buy | Upgrade | None:
    """Choose the cheapest upgrade or keepsake in this region that the hero can pay for."""
    weapon, wants = game.progress.wielded, dict[Buy | Upgrade, int]()
    if price := upgrade_price(game, weapon):
        wants[Upgrade(weapon)] = price
    for keepsake, price in keepsakes.prices(game).items():
        if not keepsakes.why_illegal(game, keepsake):
            wants[Buy(keepsake)] = price
    affordable = (want for want in wants if wants[want] <= game.hero.runes)
    return min(affordable, key=wants.__getitem__, default=None)
