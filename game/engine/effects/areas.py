"""The words for where a blow or an effect falls."""

from typing import Annotated, Literal

from msgspec import Meta

from game.engine.records import Record

MOST_STEPS = 20  # The cost of working out an area grows with the cube of its size.

Steps = Annotated[int, Meta(ge=0, le=MOST_STEPS)]
Reach = Annotated[int, Meta(ge=1, le=MOST_STEPS)]
# The first seven lie around the attacker, the next three point at the target, and the rest are
# centred on the target. The overworld's shapes.py lists the cells of each.
Shape = Literal[
    "around", "ring", "cross", "diagonals", "star", "rows", "chequer",
    "arc", "line", "cone",
    "one", "burst", "plus", "bar", "flurry",
]  # fmt: skip
Place = Literal[
    "self",  # This is the owner of the trigger.
    "other",  # This is the other actor, or else the cell that the hero aimed at.
    "origin",  # This is the cell that a step left, or the attacker's cell in a crossfire.
    "cells",  # These are the cells of the blow, or the cell that a shove ran into.
    "between",  # These are the cells between the owner and the other.
    "nearest",  # This is the foe nearest to the origin, apart from the other.
    "neighbour",  # This is a foe that stands next to the other.
    "stripes",  # These are the cells that the other has announced.
]


class Area(Record, frozen=True, kw_only=True):
    """A shape at a place. An effect acts on these cells, or on whoever stands on them."""

    at: Place = "other"
    shape: Shape = "one"
    size: Reach = 1
