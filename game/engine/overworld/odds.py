"""O1: exact chances for a command, from the rules alone."""

from fractions import Fraction
from math import prod

from game.engine.overworld.attacks import Blow
from game.engine.overworld.commands import Command, Spin, Strike
from game.engine.overworld.damage import accuracy_on, after_blow
from game.engine.overworld.death_chance import NEVER, chance_of_death
from game.engine.overworld.hero_actions import blow_of
from game.engine.overworld.outcomes import CERTAIN
from game.engine.overworld.state import Creature
from game.engine.overworld.world import World
from game.engine.records import Record


class Odds(Record, frozen=True):
    death: Fraction
    hit: Fraction | None = None
    kill: Fraction | None = None


def odds_of(world: World, command: Command) -> Odds:
    """The odds of a command that is on offer."""
    death = chance_of_death(world, command)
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
