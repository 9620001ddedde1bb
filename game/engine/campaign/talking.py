"""The scene `talk`: which replies the hero can give, and what comes of each."""

from game.engine.campaign import gifts
from game.engine.campaign.commands import Say
from game.engine.campaign.conversations import Conversation, Price, Reply
from game.engine.campaign.events import Replied, Spoke
from game.engine.campaign.parts import PartEvent
from game.engine.campaign.playthrough import Playthrough
from game.engine.campaign.sites import Talk
from game.engine.campaign.state import OpenTalk
from game.engine.dice import Dice
from game.engine.overworld import collapse
from game.engine.overworld.turn import Turn

MOST_HEALTH_GIVEN = 90


def begin(game: Playthrough, site: Talk) -> Spoke:
    topics = game.campaign.conversations[site.conversation].topics
    opened = [name for name, topic in topics.items() if any(map(game.has, topic.opens_after))]
    game.state.talk = OpenTalk(site.id, opened[-1] if opened else next(iter(topics)))
    return Spoke(site.id, game.state.talk.topic)


def conversation_of(game: Playthrough, talk: OpenTalk) -> Conversation:
    site = game.sites[talk.site][1]
    assert isinstance(site, Talk), "only such a site begins a talk"
    return game.campaign.conversations[site.conversation]


def replies(game: Playthrough, talk: OpenTalk) -> list[Reply]:
    """List the replies that are offered, whether or not the hero can pay for them."""
    return [
        reply
        for reply in conversation_of(game, talk).topics[talk.topic].replies
        if all(map(game.has, reply.after)) and not any(map(game.has, reply.unless))
        if not (reply.settles and game.has(talk.site))
    ]


def legal_replies(game: Playthrough, talk: OpenTalk) -> list[Say]:
    offered = map(Say, range(1, len(replies(game, talk)) + 1))
    return [say for say in offered if why_illegal(game, talk, say) is None]


def why_illegal(game: Playthrough, talk: OpenTalk, say: Say) -> str | None:
    offered = replies(game, talk)
    if not 1 <= say.number <= len(offered):
        return "journey.not_offered"
    hero, price = game.hero, offered[say.number - 1].price or Price()
    if price.runes > hero.runes:
        return "journey.too_dear"
    if price.turns and not collapse.can_spare(game.world, price.turns):
        return "no_time"
    can_pay = (
        price.flasks <= hero.flasks
        and price.embers <= game.state.embers
        and price.wounds * hero.max_hp // 100 < hero.hp
        and price.max_health + game.progress.health_given <= MOST_HEALTH_GIVEN
    )
    return None if can_pay else "journey.cannot_pay"


def answer(game: Playthrough, talk: OpenTalk, say: Say, dice: Dice) -> list[PartEvent]:
    reply = replies(game, talk)[say.number - 1]
    game.mark(conversation_of(game, talk).mark_of(reply))
    if reply.settles:
        game.mark(talk.site)
    events: list[PartEvent] = [Replied(talk.site, reply.id)]
    if reply.price:
        events += _pay(game, reply.price, dice)
    if reply.gift:
        events += gifts.give(game, talk.site, reply.gift)
    game.state.talk = OpenTalk(talk.site, reply.then) if reply.then else None
    return [*events, Spoke(talk.site, reply.then)] if reply.then else events


def _pay(game: Playthrough, price: Price, dice: Dice) -> list[PartEvent]:
    hero, turn = game.hero, Turn(game.world, dice)
    hero.runes -= price.runes
    hero.flasks -= price.flasks
    hero.hp -= price.wounds * hero.max_hp // 100
    game.state.embers -= price.embers
    game.progress.health_given += price.max_health
    game.update_stats()
    collapse.pass_turns(turn, price.turns)
    return [*turn.events]
