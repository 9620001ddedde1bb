"""The questions that a modifier or a trigger can ask before it applies."""

from typing import Annotated, Literal

from game.engine.effects.areas import Reach
from game.engine.records import Amount, Few, Id, Percent, Record, Small, refers_to

StatusId = Annotated[str, refers_to("statuses")]
GroundId = Annotated[str, refers_to("grounds")]
# "self" owns the modifier or the trigger. "other" is the actor that it strikes or is struck by.
# Where there is no second actor, as when ground burns somebody, both mean the same one.
Who = Literal["self", "other"]


class BaseCondition(Record, frozen=True, kw_only=True):
    who: Who = "self"


class IsHero(BaseCondition, frozen=True, tag="hero"):
    """The actor is the hero."""


class Unaware(BaseCondition, frozen=True, tag="unaware"):
    """The actor is a creature that has not noticed the hero."""


class Open(BaseCondition, frozen=True, tag="open"):
    """The actor is a creature that is winding up or dazed."""


class HpBelow(BaseCondition, frozen=True, tag="hp_below"):
    """The actor has less than this share of its full health."""

    percent: Percent


class OfFamily(BaseCondition, frozen=True, tag="family"):
    """The actor is a creature of one of these families."""

    families: Few[Id]


class HasStatus(BaseCondition, frozen=True, tag="status"):
    """The actor has this status."""

    status: StatusId


class WindingUp(BaseCondition, frozen=True, tag="winding_up"):
    """The actor is a creature that has announced an attack."""


class Unmovable(BaseCondition, frozen=True, tag="unmovable"):
    """The actor is a boss or a champion, which no shove moves."""


class Hostile(BaseCondition, frozen=True, tag="hostile"):
    """The actor is a creature that fights."""


class OnStripes(BaseCondition, frozen=True, tag="on_stripes"):
    """At least this many attacks of others are announced on the actor's cell."""

    at_least: Small = 1
    due: bool = False  # If so, only those count that fall in this turn.


class OnGround(BaseCondition, frozen=True, tag="on_ground"):
    """The actor stands on one of these grounds."""

    grounds: Few[GroundId]


class Beside(BaseCondition, frozen=True, tag="beside"):
    """The actor stands next to such a thing."""

    what: Literal["wall", "drop", "object"]


class Backed(BaseCondition, frozen=True, tag="backed"):
    """There is a wall or an object straight behind the actor, as seen from the second actor."""


class Neighbours(BaseCondition, frozen=True, tag="neighbours"):
    """At least this many foes stand next to the actor."""

    at_least: Small = 1


class Apart(BaseCondition, frozen=True, tag="apart"):
    """The two actors are from the least to the most steps apart."""

    steps: tuple[Reach, Reach]


class Stepped(BaseCondition, frozen=True, tag="stepped"):
    """The hero's last step went this way.

    "past" kept the hero next to the other. "towards" and "away" went along the straight line
    through the other. "onward" went the same way as the step before it.
    """

    way: Literal["past", "towards", "away", "onward"]


class Has(BaseCondition, frozen=True, tag="has"):
    """The actor is the hero, and has at least this much."""

    focus: Small = 0
    runes: Amount = 0


Condition = (
    IsHero | Unaware | Open | HpBelow | OfFamily | HasStatus | WindingUp | Unmovable | Hostile
    | OnStripes | OnGround | Beside | Backed | Neighbours | Apart | Stepped | Has
)  # fmt: skip
# These are true only of the hero, or only of a creature.
HeroCondition = IsHero | Has
CreatureCondition = Unaware | Open | OfFamily | WindingUp | Unmovable | Hostile


class Conditional(Record, frozen=True, kw_only=True):
    """Something that applies only if all of `when` hold and none of `unless` does."""

    when: Few[Condition] = ()
    unless: Few[Condition] = ()
