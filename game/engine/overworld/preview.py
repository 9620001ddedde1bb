"""The whole result of an action, found by playing the turn on a fork (rule A2)."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from game.engine.dice import BranchingDice, every_outcome
from game.engine.overworld.commands import Command
from game.engine.overworld.game import play_to_the_dice
from game.engine.overworld.state import Creature
from game.engine.overworld.turn import Turn
from game.engine.overworld.world import World


def preview(world: World, command: Command, creatures: Iterable[Creature] | None = None) -> Turn:
    """Play a legal command up to the point where dice would roll. The world itself is unchanged.

    The turn that is returned holds the events and the world that follow. If blows can miss, as in
    Classic, it is the case in which all of them hit.
    """
    return play_to_the_dice(world.fork(creatures), command, BranchingDice(()))


def every_preview(world: World, command: Command) -> Iterator[tuple[Fraction, Turn]]:
    """Yield each way in which the turn can go, with its chance. Without misses there is one."""
    return every_outcome(lambda dice: play_to_the_dice(world.fork(), command, dice))
