"""What can be made to happen, and the moments at which it can."""

from typing import Annotated, Literal

from msgspec import Meta

from game.engine.effects.areas import Area, Place, Reach
from game.engine.effects.conditions import Conditional, GroundId, StatusId
from game.engine.effects.stats import Modifier
from game.engine.records import (
    Amount,
    Factor,
    Few,
    Id,
    Percent,
    PositiveSmall,
    Record,
    Small,
    refers_to,
)

CreatureId = Annotated[str, refers_to("creatures")]

Moment = Literal[
    "turn",  # The owner has a status, or stands on a ground, for one more turn.
    "use",  # The hero uses a tonic, an art, a spell or a move.
    "act",  # The hero has used any piece that is an action, such as the shove.
    "strike",  # The owner's blow falls on its cells, whether or not it hits anybody.
    "hit",  # The owner's blow hits the other.
    "struck",  # The other's blow hits the owner.
    "kill",  # The other dies in the hero's fight.
    "death",  # The owner, which is a creature, dies.
    "step",  # The hero takes a step. The other is a foe nearby.
    "free_step",  # The hero takes a step that takes no turn.
    "dodge",  # The hero leaves a cell that the other is about to strike.
    "wait",  # The hero waits while the other, a foe, is near.
    "approach",  # The other walks up to the hero.
    "enter",  # A creature comes onto a trap.
    "collide",  # The other is shoved into something. It comes to the hero and to that creature.
    "crossfire",  # The other is hit by a foe's announced attack.
    "announce",  # The owner, which is a creature, announces an attack.
]


class Give(Area, frozen=True, tag="give"):
    """Give a status for some turns. If the actor already has it for longer, that stays."""

    status: StatusId
    turns: PositiveSmall


class Damage(Area, frozen=True, tag="damage"):
    """Take health without a blow, so that nothing can miss and no shield helps."""

    amount: Amount
    share: Percent = 0  # A creature that can be shoved also loses this share of its full health.
    cause: Id | None = None  # Events name this. It is the owner's id if it is left out.
    kills: bool = True  # If not, it leaves 1 HP.
    armour: bool = False  # If so, a creature's armour lessens it.


class Heal(Area, frozen=True, tag="heal"):
    """Give back health."""

    amount: Amount


class Shove(Area, frozen=True, tag="shove"):
    """Push the actor straight away from a place. A negative number of cells pulls."""

    cells: Annotated[int, Meta(ge=-20, le=20)]
    away_from: Place = "self"


class SapFocus(Area, frozen=True, tag="sap_focus"):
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


class Spend(Record, frozen=True, tag="spend"):
    """Make the hero who owns it pay. Health is a share of the full health, and 1 HP is left."""

    focus: Small = 0
    runes: Amount = 0
    purse: Percent = 0  # The hero also pays this share of the runes that are left.
    health: Percent = 0


class Stagger(Area, frozen=True, tag="stagger"):
    """Wear down the poise of a boss or a champion."""

    poise: PositiveSmall = 1


class Lay(Area, frozen=True, tag="lay"):
    """Cover cells with a ground for some turns. Without `turns`, it replaces them until a rest."""

    ground: GroundId
    turns: PositiveSmall | None = None


class Crack(Area, frozen=True, tag="crack"):
    """Strike the ground hard, so that a bridge or ice begins to break."""


# A blow carries these out at once. The effects below wait until its maker's action is over.
SimpleEffect = (
    Give | Damage | Heal | Shove | SapFocus | GainFocus | Drain | Steal | Spend | Stagger | Lay
    | Crack
)  # fmt: skip


class Strike(Area, frozen=True, tag="strike"):
    """The hero strikes, for a percentage of the damage of the weapon in hand."""

    percent: Factor = 100


class Announce(Area, frozen=True, tag="announce"):
    """The hero announces a blow, which falls after some more actions."""

    percent: Factor = 100
    turns: Reach = 1
    follows: bool = False  # Its cells move with the hero.


class Leap(Record, frozen=True, tag="leap"):
    """The hero jumps to the cell that was aimed at, or one cell straight back from the other."""

    to: Literal["aim", "back"] = "aim"


class Swap(Record, frozen=True, tag="swap"):
    """The hero and the other change places. Announced cells stay where they are."""


class Swing(Record, frozen=True, tag="swing"):
    """The other is swung clockwise round the hero, and its announced cells go with it."""

    quarters: Literal[1, 2, 3] = 1


class FreeStep(Record, frozen=True, tag="free_step"):
    """The hero's next step takes no turn. A free step never gives another."""


class Put(Area, frozen=True, tag="put"):
    """Put an object, such as a decoy, on the first free cell."""

    kind: CreatureId


class Delay(Area, frozen=True, tag="delay"):
    """An announced attack falls later, and may spread. Each attack can be changed only once."""

    turns: Reach = 1
    grows: bool = False


class Hasten(Area, frozen=True, tag="hasten"):
    """An announced attack falls now."""

    spares: bool = False  # If so, it leaves out the hero's cell.


class Echo(Area, frozen=True, tag="echo"):
    """An announced attack falls a second time, some turns after the first."""

    turns: Reach = 1


class Mirror(Area, frozen=True, tag="mirror"):
    """An announced attack turns to the far side of its maker, or falls on both sides."""

    both: bool = False


class Lead(Area, frozen=True, tag="lead"):
    """An announced attack also covers the cells behind the hero and on the hero's way."""


class Extend(Area, frozen=True, tag="extend"):
    """The attack that the owner has announced also covers these cells."""


class Retarget(Area, frozen=True, tag="retarget"):
    """An announced attack is aimed anew at a place. No boss is fooled in this way."""

    towards: Place = "nearest"


class Provoke(Area, frozen=True, tag="provoke"):
    """A creature announces its next attack at once, at the hero or else at a place."""

    towards: Place | None = None


Effect = (
    SimpleEffect | Strike | Announce | Leap | Swap | Swing | FreeStep | Put | Delay | Hasten | Echo
    | Mirror | Lead | Extend | Retarget | Provoke
)  # fmt: skip
# These do nothing if their owner is a creature.
HeroEffect = GainFocus | Spend | Strike | Announce | Leap | Swap | Swing | FreeStep


class Trigger(Conditional, frozen=True):
    """Effects that happen in order, whenever a moment comes and the conditions hold."""

    on: Moment
    do: Few[Effect]


class Powers(Record, frozen=True, kw_only=True):
    """All that a thing does beyond its plain numbers."""

    modifiers: Few[Modifier] = ()
    triggers: Few[Trigger] = ()

    @property
    def has_powers(self) -> bool:
        return bool(self.modifiers or self.triggers)

    def all_effects(self) -> list[Effect]:
        """List the effects of every trigger, whatever its moment and conditions."""
        return [effect for trigger in self.triggers for effect in trigger.do]
