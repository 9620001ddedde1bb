"""Numbers that modifiers can change, and that remember what changed them."""

from typing import Literal, NamedTuple

from game.engine.effects.conditions import Conditional
from game.engine.records import Change, Factor

StatName = Literal[
    "damage",  # This is the damage of the actor's blows.
    "damage_taken",  # This is the damage of blows at the actor.
    "accuracy",  # This is the percentage of the actor's blows that hit.
    "armour",  # This is the percentage of the hero's blows that a creature turns aside.
    "healing",  # This is the health that the actor gains when it is healed.
    "reach",  # This is the most steps from which the hero's weapons strike.
    "shove",  # This is the number of cells by which the actor's shoves move others.
    "pace",  # This is the number of steps that a creature takes in a turn.
    "focus_cost",  # This is the focus that the hero pays for a skill, an art or a spell.
]


class Modifier(Conditional, frozen=True):
    """Changes a stat. It adds first, and then takes a percentage, rounded down."""

    stat: StatName
    add: Change = 0
    percent: Factor = 100


class Part(NamedTuple):
    """One reason why a stat is what it is. `source` is the id of what caused the change."""

    source: str
    add: int
    percent: int


class Stat(NamedTuple):
    """A number with its reasons. Rules and bots read the value, and tooltips list the parts."""

    value: int
    parts: tuple[Part, ...] = ()

    def changed(self, source: str, add: int = 0, percent: int = 100) -> "Stat":
        if add == 0 and percent == 100:
            return self
        value = max(self.value + add, 0) * percent // 100
        return Stat(value, (*self.parts, Part(source, add, percent)))
