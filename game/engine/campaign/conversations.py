"""Conversations as data: topics, and replies that have a price, give a gift and are remembered."""

from typing import Annotated

from msgspec import Meta

from game.engine.campaign.rules import Gift, MarkId
from game.engine.records import (
    Amount,
    Few,
    Id,
    OneOrMore,
    PositiveSmall,
    Record,
    Small,
    Table,
    refers_to,
)

ConversationId = Annotated[str, refers_to("conversations")]
PartOfHealth = Annotated[int, Meta(ge=0, le=90)]  # This is a percentage of full health.


class Price(Record, frozen=True):
    """What the hero must give up for a reply."""

    runes: Amount = 0
    wounds: PartOfHealth = 0
    max_health: PartOfHealth = 0  # This is given up for good.
    flasks: Small = 0
    embers: Small = 0
    turns: Small = 0  # The clock of the collapse moves on by this many.


class Reply(Record, frozen=True):
    """One thing that the hero can say, when it is offered, and what comes of it."""

    id: Id
    after: Few[MarkId] = ()  # It is offered only when all of these are held.
    at_least: PositiveSmall | None = None  # With this, so many of `after` are enough.
    unless: Few[MarkId] = ()  # It is not offered when any of these is held.
    price: Price | None = None
    gift: Gift | None = None
    settles: bool = False  # It marks the site as done, and so hides every reply that settles.
    then: Id | None = None  # This topic comes next. Without one, the talk ends.
    ending: Id | None = None  # It wins the campaign, with this ending.
    leaves_tower: bool = False  # The hero goes down to the tower's door, and may come back.

    @property
    def is_always_open(self) -> bool:
        return not (self.after or self.unless or self.price or self.settles)


class Topic(Record, frozen=True):
    """One speech in a conversation, with the replies to it. Its words are in the wording."""

    replies: OneOrMore[Reply]
    opens_after: Few[MarkId] = ()  # The talk begins here when any of these is held.


class Conversation(Record, frozen=True):
    """It begins with its first topic, or else with the last one that a mark has opened."""

    id: Id
    topics: Table[Topic]

    def mark_of(self, reply: Reply) -> str:
        """Name the mark by which a reply is remembered."""
        return f"{self.id}.{reply.id}"

    @property
    def reply_marks(self) -> list[str]:
        return [self.mark_of(reply) for topic in self.topics.values() for reply in topic.replies]
