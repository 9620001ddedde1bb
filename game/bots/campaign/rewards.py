"""How the campaign's bot chooses among the pieces and the replies that it is offered."""

from random import Random

from game.engine.campaign import talking
from game.engine.campaign.builds import has_room_for
from game.engine.campaign.commands import Choose, Decline, Say
from game.engine.campaign.conversations import Price, Reply
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.rules import Gift
from game.engine.campaign.state import OpenTalk


def answer_offer(game: CampaignGame) -> Choose | Decline:
    """Take any piece that has a free slot, so that over many runs every piece is tried."""
    wearable = [piece for piece in game.state.offers if has_room_for(game, piece)]
    return Choose(Random(" ".join(game.state.offers)).choice(wearable)) if wearable else Decline()


def answer_talk(game: CampaignGame, talk: OpenTalk) -> Say:
    """Take the best bargain on offer, or else leave."""
    replies = talking.replies(game, talk)
    return max(talking.legal_replies(game, talk), key=lambda say: _worth(replies[say.number - 1]))


def _worth(reply: Reply) -> tuple[float, bool]:
    """A piece is worth about 3."""
    gift, price = reply.gift or Gift(), reply.price or Price()
    gain = (
        3 * (gift.reward + len(gift.pieces)) + len(gift.goods) + 2 * (gift.levels + gift.upgrades)
    )
    gain += 6 * (gift.embers - price.embers) + 2 * gift.refill - price.flasks
    rest = (gift.runes - price.runes) / 250 + (gift.turns - price.turns) / 10
    return gain + rest - price.wounds / 30 - price.max_health / 6, reply.then is None
