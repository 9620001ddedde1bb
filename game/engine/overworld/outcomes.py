"""Tries the hero's action on a fork of the world, and tells what may then strike the hero."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction

from game.engine.dice import Dice, every_outcome
from game.engine.grid import steps_between
from game.engine.overworld.attack_patterns import coming_blow
from game.engine.overworld.attacks import blow_with
from game.engine.overworld.commands import Command, Strike
from game.engine.overworld.delayed_attacks import due_on
from game.engine.overworld.game import play_hero
from game.engine.overworld.hero_actions import blow_of
from game.engine.overworld.state import Creature
from game.engine.overworld.stats import accuracy_of, damage_of
from game.engine.overworld.turn import Turn
from game.engine.overworld.world import World

CERTAIN = Fraction(1)
HORIZON = 12  # A creature that has announced nothing is out of the fight at this many steps.


def outcomes_of(
    world: World, command: Command, creatures: list[Creature] | None = None
) -> Iterator[tuple[Fraction, Turn]]:
    """Yield each way in which a legal command can turn out, before the creatures act.

    Each is played on a fork that holds only `creatures`, or else all that are near.
    """
    near = _in_the_fight(world, command) if creatures is None else creatures

    def play(dice: Dice) -> Turn:
        return play_hero(world.fork(near), command, dice)

    return every_outcome(play)


def _in_the_fight(world: World, command: Command) -> list[Creature]:
    hero, horizon = world.hero.cell, HORIZON
    if isinstance(command, Strike):
        effects = blow_of(world.rules, command).effects
        horizon = max(HORIZON, effects.reach[1] + effects.size + world.rules.tuning.aid_range)
    return [
        one
        for one in world.creatures.values()
        if steps_between(one.cell, hero) <= horizon or one.windup or one.delayed or one.grudge
    ]


def attackers(world: World) -> list[Creature]:
    """List those who might strike the hero in this turn, if the hero has already acted."""
    near = (*world.creatures_around(world.hero.cell), *world.winding_up())
    return list({one.id: one for one in near}.values())


def harms_from(world: World, creature: Creature) -> dict[int, int]:
    """Return the per cent chance of each damage that a creature will do to the hero, if it acts.

    It rolls against the hero at most once in a turn, and what it has launched never misses.
    """
    hero = world.hero
    launched = map(blow_with, due_on(world, creature, hero.cell))
    sure = sum(damage_of(world, creature, hero, blow).value for blow in launched)
    harms: defaultdict[int, int] = defaultdict(int)
    hits = 0
    if blow := coming_blow(world, creature, hero.cell):
        hits = accuracy_of(world, creature, hero, blow)
        harms[sure + damage_of(world, creature, hero, blow).value] += hits
    if sure and hits < 100:
        harms[sure] += 100 - hits
    return harms
