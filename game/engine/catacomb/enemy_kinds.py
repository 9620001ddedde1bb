"""J7: enemies that show what they mean to do. Only the Journey's catacombs have them."""

from typing import Annotated, Literal

from msgspec import Meta, field

from game.engine.records import (
    Factor,
    Few,
    Id,
    OneOrMore,
    Percent,
    PositiveFactor,
    Record,
    Small,
)

Action = Literal["attack", "defend", "rest", "potion"]
# What an enemy can answer: the hero's last choice, or that it all but emptied or refilled stamina.
Cue = Literal[Action, "spent", "refilled"]
# A blow that slips lands even if it loses the clash. One that crushes is not softened by a guard.
# A guard that parries takes nothing, and turns the hero's attack back, unless that is light.
Manner = Literal["plain", "slips", "crushes", "parries"]
Step = OneOrMore[Id]  # tells, of which the dice pick one

WINDED = "winded"  # the tell of any enemy that is out of stamina


class Tell(Record, frozen=True):
    """What an enemy does in the round for which it shows this."""

    action: Literal["attack", "defend", "rest"] = "attack"
    forces: Few[tuple[Percent, Percent]] = ()  # spans of its maximum stamina
    echoes: Percent = 0  # of the hero's last attack, added to its own
    manner: Manner = "plain"
    misses: Percent = 0  # of its maximum stamina: the heaviest attack that gets under a parry

    def __post_init__(self) -> None:
        if bool(self.forces) != (self.action == "attack"):
            raise ValueError("an attack has forces, and nothing else has")
        if self.manner == "parries" and self.action != "defend":
            raise ValueError("only a guard parries")
        if any(least > most for least, most in self.forces):
            raise ValueError("a force must be [least, most]")


class Nature(Record, frozen=True):
    """A kind of enemy. Health and stamina are percentages of what is rolled for it."""

    temperament: Id  # only a name for how it fights
    health: PositiveFactor
    stamina: PositiveFactor
    exp: Factor
    pattern: OneOrMore[Step]  # gone through, round and round
    wounded: Few[Step] = ()  # its pattern from half health down
    answers: dict[Cue, Id] = field(default_factory=dict)
    pace: Small = 0  # the rooms that it hunts through in a turn; without any, it stands guard

    def tells(self) -> list[str]:
        steps = (*self.pattern, *self.wounded, self.answers.values())
        return list(dict.fromkeys(tell for step in steps for tell in step))


class Keeper(Record, frozen=True):
    """It holds a seal, and never leaves the room across the board from the door."""

    kind: Id
    seal: Id
    weakens: Annotated[int, Meta(ge=0, le=99)]  # the share of its health lost with each other enemy
