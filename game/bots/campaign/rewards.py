"""How the campaign's bot chooses among the pieces that it is offered."""

from random import Random

from game.engine.campaign.builds import has_room_for
from game.engine.campaign.commands import Choose, Decline
from game.engine.campaign.game import CampaignGame


def answer_offer(game: CampaignGame) -> Choose | Decline:
    """Take any piece that has a free slot, so that over many runs every piece is tried."""
    wearable = [piece for piece in game.state.offers if has_room_for(game, piece)]
    return Choose(Random(" ".join(game.state.offers)).choice(wearable)) if wearable else Decline()
