"""What a build is made of: talismans, arts, spells, and what a class is born with."""

from typing import Annotated, Literal

from game.engine.effects.areas import Reach
from game.engine.effects.conditions import Conditional, GroundId, StatusId
from game.engine.effects.triggers import Powers
from game.engine.records import Few, Id, Small, refers_to

PieceId = Annotated[str, refers_to("pieces")]
# The last three cannot be found or bought. Every hero has the "basic" ones, such as the shove.
Slot = Literal["talisman", "art", "spell", "basic", "move", "passive"]


class Aim(Conditional, frozen=True):
    """What the player points at to use a piece. The conditions are asked about that creature."""

    at: Literal["self", "creature", "cell", "empty"]
    reach: tuple[Reach, Reach] = (1, 1)  # These are the least and the most steps to it.
    straight: bool = False  # It must lie in one of the eight directions.


class Piece(Powers, frozen=True):
    """One entry of pieces.toml. A piece with an aim is an action, and fires "use" triggers."""

    id: Id
    slot: Slot
    school: Id | None = None
    aim: Aim | None = None
    focus: Small = 0  # This is the cost of using it.
    prevents: Few[StatusId] = ()
    unharmed_by: Few[GroundId] = ()
