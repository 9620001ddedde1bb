"""What the hero can be told to do in a campaign, besides what each engine offers.

None of these gives the creatures a turn.
"""

from game.engine.campaign.rules import Difficulty, Trait
from game.engine.records import Record


class Use(Record, frozen=True, tag="journey.use"):
    """Open, read, speak to or pass through a fixture next to the hero."""

    target: int


class Travel(Record, frozen=True, tag="journey.travel"):
    grace: str


class Raise(Record, frozen=True, tag="journey.raise"):
    trait: Trait


class Wield(Record, frozen=True, tag="journey.wield"):
    weapon: str


class Upgrade(Record, frozen=True, tag="journey.upgrade"):
    weapon: str


class SetDifficulty(Record, frozen=True, tag="journey.difficulty"):
    difficulty: Difficulty


class Leave(Record, frozen=True, tag="journey.leave"):
    """Go back out of a catacomb or the tower."""


class Wear(Record, frozen=True, tag="journey.wear"):
    """Take up a stowed weapon or piece."""

    thing: str


class Stow(Record, frozen=True, tag="journey.stow"):
    thing: str


class Fit(Record, frozen=True, tag="journey.fit"):
    """Put an art on a weapon, in place of the skill or the art that it has."""

    art: str
    weapon: str


class Choose(Record, frozen=True, tag="journey.choose"):
    piece: str


class Decline(Record, frozen=True, tag="journey.decline"):
    """Take runes in place of the pieces that are offered."""


class Say(Record, frozen=True, tag="journey.say"):
    number: int  # The replies that are offered are counted from 1.


Command = (
    Use | Travel | Raise | Wield | Upgrade | SetDifficulty | Leave
    | Wear | Stow | Fit | Choose | Decline | Say
)  # fmt: skip
