"""Plays a fight out on a copy of the world, to learn how it would go."""

from collections.abc import Iterator
from typing import NamedTuple

from game.bots.campaign.navigation import steps_to_foes
from game.bots.campaign.styles import Search, Style, is_foe
from game.engine.dice import Dice
from game.engine.overworld.commands import Command
from game.engine.overworld.game import play_to_the_dice, roll_the_rest
from game.engine.overworld.state import Creature
from game.engine.overworld.turn import Turn
from game.engine.overworld.world import World


class Played(NamedTuple):
    """One turn of a fight that was played out."""

    search: Search  # Its world is the position before the command.
    command: Command
    turn: Turn


def foes_in(world: World) -> list[Creature]:
    return [one for one in world.creatures.values() if is_foe(world, one)]


def play_out(world: World, style: Style, most_turns: int) -> Iterator[Played]:
    """Play on in `world` itself, until one side is dead or the turns run out."""
    dice = Dice("fight")
    for _ in range(most_turns):
        if not (world.hero.hp and (foes := foes_in(world))):
            return
        search = Search(world, list(world.creatures.values()), steps_to_foes(world, foes))
        command = search.choose(style)
        dice.advance()
        turn = play_to_the_dice(world, command, dice)
        roll_the_rest(turn)
        yield Played(search, command, turn)
