"""How the campaign's bot chooses among the pieces and the replies that it is offered."""

from collections.abc import Iterable

from game.bots.campaign.rehearsal import play_out
from game.bots.campaign.scoring import Scorer
from game.engine.campaign import talking
from game.engine.campaign.builds import has_room_for
from game.engine.campaign.commands import Choose, Decline, Say
from game.engine.campaign.conversations import Price, Reply
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.rules import Gift
from game.engine.campaign.state import OpenTalk
from game.engine.overworld.world import World

REHEARSED_TURNS = 10


def answer_offer(game: CampaignGame, last_fights: Iterable[World]) -> Choose | Decline:
    """Of the pieces that have a free slot, take the one with which the last fights go best."""

    def worth(piece: str) -> float:
        return sum(_rehearse(fight, piece) for fight in last_fights)

    wearable = [piece for piece in game.state.offers if has_room_for(game, piece)]
    return Choose(max(wearable, key=worth)) if wearable else Decline()


def _rehearse(fight: World, piece: str) -> float:
    """Score a fight that is played again with one more piece. An early gain counts for more."""
    world = fight.fork()
    hero, scorer = world.hero, Scorer(world, lambda _: 0)
    if world.rules.pieces[piece].slot == "art":
        hero.arts = ((hero.weapons[0], piece), *hero.arts)
    else:
        hero.pieces += (piece,)
    scores = [scorer.score(world) for _ in play_out(world, "greedy", REHEARSED_TURNS)]
    return sum(scores) + (REHEARSED_TURNS - len(scores)) * scorer.score(world)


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
