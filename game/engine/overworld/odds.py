"""O1: exact chances for a command, from the rules alone."""

from collections import defaultdict
from fractions import Fraction
from math import prod

from game.engine.overworld.arms import Blow
from game.engine.overworld.blows import accuracy_on, after_blow
from game.engine.overworld.commands import Command, Spin, Strike
from game.engine.overworld.hero import blow_of
from game.engine.overworld.prospects import CERTAIN, Prospect, prospects_of
from game.engine.overworld.state import Creature
from game.engine.overworld.world import World
from game.engine.records import Record

NEVER = Fraction(0)


class Odds(Record, frozen=True):
    death: Fraction
    hit: Fraction | None = None
    kill: Fraction | None = None


def odds_of(world: World, command: Command) -> Odds:
    """The odds of a command that is on offer."""
    deadly = (one for one in prospects_of(world, command) if _could_kill(one))
    death = sum((one.chance * _death(one) for one in deadly), start=NEVER)
    if not isinstance(command, Strike):
        return Odds(death)
    blow = blow_of(world.rules, command)
    targets = (
        world.hero_targets() if isinstance(command, Spin) else [world.creatures[command.target]]
    )
    hit = 1 - prod((1 - _chance_to_hit(world, one, blow) for one in targets), start=CERTAIN)
    kill = 1 - prod((1 - chance_to_fell(world, one, blow) for one in targets), start=CERTAIN)
    return Odds(death, hit, kill)


def chance_to_fell(world: World, target: Creature, blow: Blow) -> Fraction:
    survives = after_blow(world, target, blow, hit=True).hp
    return NEVER if survives else _chance_to_hit(world, target, blow)


def _chance_to_hit(world: World, target: Creature, blow: Blow) -> Fraction:
    return Fraction(accuracy_on(world, target, blow), 100)


def _could_kill(prospect: Prospect) -> bool:
    return sum(map(max, prospect.harms)) >= prospect.hp_left


def _death(prospect: Prospect) -> Fraction:
    hp_left = {prospect.hp_left: CERTAIN}
    for harm in prospect.harms:
        after: defaultdict[int, Fraction] = defaultdict(Fraction)
        for left, chance in hp_left.items():
            after[left] += chance * (1 - sum(harm.values()))
            for damage, likelihood in harm.items():
                after[max(left - damage, 0)] += chance * likelihood
        hp_left = after
    return hp_left[0]
