"""The questions that a modifier or a trigger can ask before it applies."""

from typing import Annotated, Literal

from game.engine.records import Few, Id, Percent, Record, refers_to

StatusId = Annotated[str, refers_to("statuses")]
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


Condition = IsHero | Unaware | Open | HpBelow | OfFamily | HasStatus


class Conditional(Record, frozen=True, kw_only=True):
    """Something that applies only if all of `when` hold and none of `unless` does."""

    when: Few[Condition] = ()
    unless: Few[Condition] = ()
