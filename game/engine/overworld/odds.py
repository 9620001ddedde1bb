"""The exact chances that a command hits, kills, and ends in the hero's death (rule O1)."""

from fractions import Fraction
from math import prod

from game.engine.dice import Dice, every_outcome
from game.engine.overworld.attacks import Blow
from game.engine.overworld.combat import strike_for_hero
from game.engine.overworld.commands import Command, Spin, Strike
from game.engine.overworld.death_chance import NEVER, chance_of_death
from game.engine.overworld.hero_actions import blow_of
from game.engine.overworld.outcomes import CERTAIN
from game.engine.overworld.state import Creature
from game.engine.overworld.stats import accuracy_of, damage_of
from game.engine.overworld.turn import Turn
from game.engine.overworld.world import World
from game.engine.records import Record


class Odds(Record, frozen=True):
    """`hit` and `kill` are None for a command that strikes nobody."""

    death: Fraction
    hit: Fraction | None = None
    kill: Fraction | None = None


def odds_of(world: World, command: Command) -> Odds:
    """The command must be legal. A spin hits or kills if it does so to any neighbour."""
    death = chance_of_death(world, command)
    if not isinstance(command, Strike):
        return Odds(death)
    targets = (
        world.hero_targets() if isinstance(command, Spin) else [world.creatures[command.target]]
    )
    blow = blow_of(world.rules, command)
    misses = prod((1 - _chance_to_hit(world, one, blow) for one in targets), start=CERTAIN)
    spares = prod((1 - chance_to_kill(world, one, blow) for one in targets), start=CERTAIN)
    return Odds(death, 1 - misses, 1 - spares)


def chance_to_kill(world: World, target: Creature, blow: Blow) -> Fraction:
    """The chance that the blow itself kills. Poison or fire that would do so later is left out."""
    if damage_of(world, world.hero, target, blow).value >= target.hp:
        return _chance_to_hit(world, target, blow)
    if world.has_plain_rules:
        return NEVER

    def kills(dice: Dice) -> bool:
        fork = world.fork()
        return strike_for_hero(Turn(fork, dice), [fork.creatures[target.id]], blow)

    # A trigger may finish it, as a shove over a drop does, so the blow is tried out.
    return sum((chance for chance, killed in every_outcome(kills) if killed), start=NEVER)


def _chance_to_hit(world: World, target: Creature, blow: Blow) -> Fraction:
    return Fraction(accuracy_of(world, world.hero, target, blow), 100)
