"""Statuses: powers that an actor has for some turns."""

from game.engine.effects.conditions import StatusId
from game.engine.effects.triggers import Moment, Powers
from game.engine.records import Few, Id, Record, Small

# The rules of announced attacks give these two, so data with such attacks must define them.
DAZED = "dazed"  # A creature loses one action for each turn of this.
BARED = "bared"  # A creature's armour stands open.


class Respite(Record, frozen=True):
    """Keeps a status from being given again and again (rule A9).

    The bearer gains a second status, which lasts `turns` longer. Until that ends, the bearer cannot
    gain any status that names it.
    """

    status: StatusId
    turns: Small = 0


class Status(Powers, frozen=True):
    """One entry of statuses.toml."""

    id: Id
    helpful: bool = False  # If so, it outlasts a rest, and gaining it is no affliction.
    prevents: Few[StatusId] = ()  # It cures these, and keeps them off while it lasts.
    ends_on: Moment | None = None  # It is used up when this moment comes to its bearer.
    respite: Respite | None = None
    outcast: bool = False  # The blows of the bearer's own family hurt it.
    lures: bool = False  # A foe goes for the bearer, unless the hero is nearer to it.
    misleads: bool = False  # Foes aim at the cell that the hero last left.
