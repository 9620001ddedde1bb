"""Puts a reply's price and gift into words and icons, and says why the hero cannot pay."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.content.wording import has, name_of, say
from game.engine.campaign import talking
from game.engine.campaign.conversations import Price, Reply
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.rules import Gift
from game.engine.campaign.state import OpenTalk
from game.engine.overworld.collapse import turns_left
from game.ui.campaign.item_cards import counted_name, icon_of
from game.ui.widgets.descriptions import piece_text, purpose_of
from game.ui.widgets.pieces import piece_icon

ICONS = {
    "runes": "icon_runes",
    "wounds": "icon_health",
    "max_health": "icon_health",
    "flasks": "icon_flask",
    "refill": "icon_flask",
    "embers": "hud_ember",
    "turns": "icon_collapse",
    "reward": "prize_piece",
    "levels": "icon_level",
    "upgrades": "icon_upgrade",
}


class Term(NamedTuple):
    """One part of a price or a gift, as it is shown."""

    icon: str
    words: str
    meaning: str = ""  # This is shown while its reply is the chosen one.


class Offer(NamedTuple):
    """Holds all that the screen says of one reply."""

    words: str
    price: list[Term]
    gift: list[Term]
    why_not: str


def offers_in(game: CampaignGame, talk: OpenTalk) -> list[Offer]:
    """List the replies in the order of their numbers, and then those that are not yet earned."""
    conversation = talking.conversation_at(game, talk.site).id
    offered = [
        Offer(
            reply_words(conversation, reply.id),
            list(_price_terms(game, reply.price or Price())),
            list(_gift_terms(game, reply.gift or Gift())),
            _why_not(game, reply),
        )
        for reply in talking.replies(game, talk)
    ]
    for reply in talking.unearned_replies(game, talk):
        tally = say("terms.tally", held=talking.marks_held(game, reply), needed=reply.at_least)
        offered.append(Offer(reply_words(conversation, reply.id), [], [], tally))
    return offered


def reply_words(conversation: str, reply: str) -> str:
    key = f"talk.{conversation}.replies.{reply}"
    return say(key) if has(key) else name_of(reply)


def means_of(game: CampaignGame) -> Iterator[Term]:
    """Yield what the hero has to pay with."""
    hero = game.hero
    yield Term(ICONS["runes"], f"{hero.runes:,}")
    yield Term(ICONS["wounds"], say("terms.has.health", hp=hero.hp, most=hero.max_hp))
    most = game.world.rules.tuning.flask_uses
    yield Term(ICONS["flasks"], say("sheet.flask", left=hero.flasks, most=most))
    if game.tuning.embers is not None:
        yield Term(ICONS["embers"], say("terms.has.embers", count=game.state.embers))
    if left := turns_left(game.world, hero.cell):
        yield Term(ICONS["turns"], say("terms.has.turns", count=left))


def _price_terms(game: CampaignGame, price: Price) -> Iterator[Term]:
    amounts = {
        "runes": price.runes,
        "wounds": talking.wound_of(game, price),
        "max_health": price.max_health,
        "flasks": price.flasks,
        "embers": price.embers,
        "turns": price.turns,
    }
    return _terms("price", amounts)


def _gift_terms(game: CampaignGame, gift: Gift) -> Iterator[Term]:
    rules, builds = game.world.rules, game.tuning.builds
    for good, count in Counter(gift.goods).items():
        name = counted_name(good, count)
        purpose = purpose_of(game.campaign, rules, good)
        yield Term(icon_of(good), name, say("effect.status", name=name_of(good), does=purpose))
    for piece in gift.pieces:
        does = "".join(span.words for span in piece_text(rules.pieces[piece]))
        meaning = say("effect.status", name=name_of(piece), does=does)
        if game.owns_piece(piece):
            meaning = say("terms.owned", name=name_of(piece))
        yield Term(piece_icon(piece), name_of(piece), meaning)
    amounts = {
        "reward": builds.offered if gift.reward and builds else 0,
        "runes": gift.runes,
        "levels": gift.levels,
        "upgrades": gift.upgrades,
        "embers": gift.embers,
        "turns": gift.turns,
        "refill": int(gift.refill),
    }
    yield from _terms("gift", amounts)


def _terms(side: str, amounts: dict[str, int]) -> Iterator[Term]:
    for name, amount in amounts.items():
        if amount:
            meaning = f"terms.{side}_means.{name}"
            words = say(f"terms.{side}.{name}", count=amount)
            yield Term(ICONS[name], words, say(meaning) if has(meaning) else "")


def _why_not(game: CampaignGame, reply: Reply) -> str:
    if (lack := talking.lacking(game, reply)) is None:
        return ""
    return say(f"terms.lacks.{lack}", runes=(reply.price or Price()).runes - game.hero.runes)
