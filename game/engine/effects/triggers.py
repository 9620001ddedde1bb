"""What can be made to happen, and the moments at which it can."""

from typing import Annotated, Literal

from msgspec import Meta

from game.engine.effects.conditions import Conditional, StatusId, Who
from game.engine.effects.stats import Modifier
from game.engine.records import Amount, Few, Id, Percent, PositiveSmall, Record, Small, refers_to

GroundId = Annotated[str, refers_to("grounds")]

Moment = Literal[
    "turn",  # The owner has a status, or stands on a ground, for one more turn.
    "use",  # The hero uses up a tonic.
    "strike",  # The owner's blow falls on its cells, whether or not it hits anybody.
    "hit",  # The owner's blow hits the other.
    "struck",  # The other's blow hits the owner.
]


class BaseEffect(Record, frozen=True, kw_only=True):
    to: Who = "other"


class Give(BaseEffect, frozen=True, tag="give"):
    """Give a status for some turns. If the actor already has it for longer, that stays."""

    status: StatusId
    turns: PositiveSmall


class Damage(BaseEffect, frozen=True, tag="damage"):
    """Take health without a blow, so that nothing can miss and no shield helps."""

    amount: Amount
    cause: Id | None = None  # Events name this. It is the owner's id if it is left out.
    kills: bool = True  # If not, it leaves 1 HP.
    armour: bool = False  # If so, a creature's armour lessens it.


class Heal(BaseEffect, frozen=True, tag="heal"):
    """Give back health."""

    amount: Amount


class Shove(BaseEffect, frozen=True, tag="shove"):
    """Push the actor straight away from the owner. A negative number of cells pulls."""

    cells: Annotated[int, Meta(ge=-20, le=20)]


class SapFocus(BaseEffect, frozen=True, tag="sap_focus"):
    """Take focus from the hero."""

    amount: Small


class GainFocus(Record, frozen=True, tag="gain_focus"):
    """Give focus to the hero who owns it. A hit on something that cannot fight gives none."""

    amount: Small


class Drain(Record, frozen=True, tag="drain"):
    """Heal the owner by a share of the health that its blow took."""

    percent: Percent


class Steal(Record, frozen=True, tag="steal"):
    """Move runes from the hero to the creature that owns it, until that is killed."""

    runes: Amount


class Lay(Record, frozen=True, tag="lay"):
    """Cover the cells of the blow with a ground. With no blow, cover the owner's cell."""

    ground: GroundId
    turns: PositiveSmall


Effect = Give | Damage | Heal | Shove | SapFocus | GainFocus | Drain | Steal | Lay


class Trigger(Conditional, frozen=True):
    """Effects that happen in order, whenever a moment comes and the conditions hold."""

    on: Moment
    do: Few[Effect]


class Powers(Record, frozen=True, kw_only=True):
    """All that a thing does beyond its plain numbers."""

    modifiers: Few[Modifier] = ()
    triggers: Few[Trigger] = ()

    def all_effects(self) -> list[Effect]:
        """List the effects of every trigger, whatever its moment and conditions."""
        return [effect for trigger in self.triggers for effect in trigger.do]
