"""The scene `talk`: which replies the hero can give, and what comes of each."""

from game.engine.campaign import gifts
from game.engine.campaign.commands import Say
from game.engine.campaign.conversations import Conversation, Price, Reply
from game.engine.campaign.events import Replied, Spoke
from game.engine.campaign.parts import PartEvent
from game.engine.campaign.playthrough import Playthrough
from game.engine.campaign.sites import Talk, TowerDoor
from game.engine.campaign.state import Exchange, OpenTalk
from game.engine.dice import Dice
from game.engine.grid import steps_between
from game.engine.overworld import collapse
from game.engine.overworld.turn import Turn
from game.engine.records import Refusal

MOST_HEALTH_GIVEN = 90
REFUSALS = {"runes": "journey.too_dear", "turns": "no_time"}
CALLS_WITHIN = 3  # A call is heard in a ring this wide, so that no leap can cross it.


def begin(game: Playthrough, site: Talk | TowerDoor) -> Spoke:
    if isinstance(site, Talk) and site.calls_at:
        game.mark(site.id)
    game.state.talk = OpenTalk(site.id, _first_topic(game, conversation_at(game, site.id)))
    return Spoke(site.id, game.state.talk.topic)


def call_out(game: Playthrough) -> list[Spoke]:
    """Begin the talk of anyone who would otherwise be walked past (rule J14)."""
    for site in game.region.sites.values():
        if isinstance(site, Talk) and site.calls_at and not game.has(site.id):
            beyond = steps_between(site.cell, game.hero.cell) - site.calls_at
            is_heard = 0 <= beyond < CALLS_WITHIN and game.world.creature_at(site.cell)
            if is_heard and not game.is_hunted:
                return [begin(game, site)]
    return []


def has_news(game: Playthrough, site: Talk) -> bool:
    """Whether a talk here would begin with something that the hero has not heard."""
    topic = _first_topic(game, conversation_at(game, site.id))
    return not any((one.site, one.topic) == (site.id, topic) for one in game.state.exchanges)


def _first_topic(game: Playthrough, talk: Conversation) -> str:
    opened = [name for name, topic in talk.topics.items() if any(map(game.has, topic.opens_after))]
    return opened[-1] if opened else next(iter(talk.topics))


def conversation_at(game: Playthrough, site_id: str) -> Conversation:
    site = game.sites[site_id][1]
    assert isinstance(site, Talk | TowerDoor), "only these sites begin a talk"
    assert site.conversation, "a door that is silent begins none"
    return game.campaign.conversations[site.conversation]


def replies(game: Playthrough, talk: OpenTalk) -> list[Reply]:
    """List the replies that are offered, whether or not the hero can pay for them."""
    return [
        reply
        for reply in conversation_at(game, talk.site).topics[talk.topic].replies
        if _is_earned(game, reply) and not _is_withdrawn(game, talk, reply)
    ]


def unearned_replies(game: Playthrough, talk: OpenTalk) -> list[Reply]:
    """List the replies that count marks and lack some. The player is shown how near each is."""
    return [
        reply
        for reply in conversation_at(game, talk.site).topics[talk.topic].replies
        if (reply.at_least or 0) > 1
        if not (_is_earned(game, reply) or _is_withdrawn(game, talk, reply))
    ]


def marks_held(game: Playthrough, reply: Reply) -> int:
    return sum(map(game.has, reply.after))


def _is_earned(game: Playthrough, reply: Reply) -> bool:
    return marks_held(game, reply) >= (reply.at_least or len(reply.after))


def _is_withdrawn(game: Playthrough, talk: OpenTalk, reply: Reply) -> bool:
    return any(map(game.has, reply.unless)) or (reply.settles and game.has(talk.site))


def legal_replies(game: Playthrough, talk: OpenTalk) -> list[Say]:
    offered = map(Say, range(1, len(replies(game, talk)) + 1))
    return [say for say in offered if why_illegal(game, talk, say) is None]


def why_illegal(game: Playthrough, talk: OpenTalk, say: Say) -> str | None:
    offered = replies(game, talk)
    if not 1 <= say.number <= len(offered):
        return "journey.not_offered"
    lack = lacking(game, offered[say.number - 1])
    return lack and REFUSALS.get(lack, "journey.cannot_pay")


def wound_of(game: Playthrough, price: Price) -> int:
    """Return the health that paying a price would take from the hero."""
    return price.wounds * game.hero.max_hp // 100


def lacking(game: Playthrough, reply: Reply) -> str | None:
    """Name the first part of a reply's price that the hero cannot pay."""
    hero, price = game.hero, reply.price or Price()
    lacks = {
        "runes": price.runes > hero.runes,
        "turns": price.turns and not collapse.can_spare(game.world, price.turns),
        "flasks": price.flasks > hero.flasks,
        "embers": price.embers > game.state.embers,
        "wounds": wound_of(game, price) >= hero.hp,
        "max_health": price.max_health + game.progress.health_given > MOST_HEALTH_GIVEN,
    }
    return next((part for part, is_lacking in lacks.items() if is_lacking), None)


def apply(
    game: Playthrough, talk: OpenTalk, command: object, dice: Dice
) -> list[PartEvent] | Refusal:
    if not isinstance(command, Say):
        return Refusal("journey.answer_first")
    if reason := why_illegal(game, talk, command):
        return Refusal(reason)
    dice.advance()
    return _answer(game, talk, command, dice)


def _answer(game: Playthrough, talk: OpenTalk, say: Say, dice: Dice) -> list[PartEvent]:
    reply = replies(game, talk)[say.number - 1]
    game.mark(conversation_at(game, talk.site).mark_of(reply))
    if (exchange := Exchange(talk.site, talk.topic, reply.id)) not in game.state.exchanges:
        game.state.exchanges.append(exchange)
    if reply.ending:
        game.state.won, game.state.ending, game.state.talk = True, reply.ending, None
        return [Replied(talk.site, reply.id)]
    if reply.settles:
        game.mark(talk.site)
    events: list[PartEvent] = [Replied(talk.site, reply.id)]
    if reply.price:
        events += _pay(game, reply.price, dice)
    if reply.gift:
        events += gifts.give(game, talk.site, reply.gift)
    if reply.leaves_tower and game.state.tower_visit:
        events.append(game.leave_tower())
    game.state.talk = OpenTalk(talk.site, reply.then) if reply.then else None
    return [*events, Spoke(talk.site, reply.then)] if reply.then else events


def _pay(game: Playthrough, price: Price, dice: Dice) -> list[PartEvent]:
    hero, turn = game.hero, Turn(game.world, dice)
    hero.runes -= price.runes
    hero.flasks -= price.flasks
    hero.hp -= wound_of(game, price)
    game.state.embers -= price.embers
    game.progress.health_given += price.max_health
    game.update_stats()
    collapse.pass_turns(turn, price.turns)
    return [*turn.events]
