"""Checks the chance of death against re-rolled turns: `python -m tools.check_odds [TURNS]`.

A reckless player walks into crowds. On each risky turn, one of the risky actions is played again
many times with fresh dice, and the share of deaths is compared with the chance that the game gave.
"""

import argparse
import time
from collections.abc import Iterator
from itertools import count, islice
from math import sqrt
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

from game.content.content import Content
from game.content.new_game import Choices, opening_for
from game.engine.campaign import regions
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.sites import Grace
from game.engine.dice import Dice
from game.engine.grid import shifted, steps_between
from game.engine.overworld.commands import Command, Move, Strike, Wait
from game.engine.overworld.death_chance import AtMost, chance_of_death
from game.engine.overworld.game import Overworld
from game.engine.overworld.state import OverworldSetup
from game.engine.overworld.world import World
from game.engine.records import Continue
from game.engine.session import Session

CONTENT = Content()
CLASSES = ("samurai", "bandit", "wretch")
TURNS_A_GAME = 200
DEVIATIONS = 4.5  # An honest chance strays this far about once in 150,000 checks.
ROUNDING = 0.01


class RiskyTurn(NamedTuple):
    world: World
    command: Command
    chance: float
    is_bound: bool  # Some action of the turn was given only as "at most".
    seconds: float  # The odds of all its actions took this long.


def risky_turns(mode: str, first_seed: int) -> Iterator[RiskyTurn]:
    for seed in count(first_seed):
        random = Random(seed)
        session = Session(
            opening_for(Choices(mode, CLASSES[seed % len(CLASSES)], str(seed)), CONTENT)
        )
        if isinstance(game := session.game, CampaignGame):
            graces = [name for name, (_, site) in game.sites.items() if isinstance(site, Grace)]
            game.state.grace = random.choice(graces)
            regions.go_to(game, game.state.grace, session.dice)
        for _ in range(TURNS_A_GAME):
            if session.scene == "death":
                session.apply(Continue())
            part = session.part
            assert isinstance(part, Overworld)
            offered = [one for one in session.commands() if isinstance(one, Wait | Move | Strike)]
            began = time.process_time()
            chances = {one: chance_of_death(part.world, one) for one in offered}
            seconds = time.process_time() - began
            if risky := [one for one in offered if chances[one]]:
                command = random.choice(risky)
                is_bound = any(isinstance(chance, AtMost) for chance in chances.values())
                yield RiskyTurn(part.world, command, float(chances[command]), is_bound, seconds)
            session.apply(_reckless(part.world, offered, random))


def _reckless(world: World, offered: list[Wait | Move | Strike], random: Random) -> Command:
    """Choose a command, which is mostly a step towards a creature that is not yet chasing."""
    calm = [
        one.cell for one in world.creatures.values() if world.is_threat(one) and not one.following
    ]
    steps = [one for one in offered if isinstance(one, Move)]
    if not (calm and steps) or random.random() < 0.35:
        return random.choice(offered)
    goal = min(calm, key=lambda cell: steps_between(cell, world.hero.cell))
    return min(
        steps, key=lambda step: steps_between(shifted(world.hero.cell, step.direction), goal)
    )


def share_of_deaths(world: World, command: Command, rolls: int) -> float:
    """Play the whole turn again and again, each time with other dice."""
    game, deaths = (
        Overworld(OverworldSetup(world.rules, world.map, world.hero_class), world.state),
        0,
    )
    for roll in range(rolls):
        game.world = world.fork(world.creatures.values())
        game.apply(command, Dice(f"roll {roll}", world.state.turn))
        if game.scene == "death":
            deaths += 1
    return deaths / rolls


def is_wrong(turn: RiskyTurn, rolls: int) -> bool:
    error = share_of_deaths(turn.world, turn.command, rolls) - turn.chance
    allowed = ROUNDING + DEVIATIONS * sqrt(turn.chance * (1 - turn.chance) / rolls)
    return (error if turn.is_bound else abs(error)) > allowed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("turns", nargs="?", type=int, default=2000)
    parser.add_argument("--mode", choices=("classic", "journey"), default="classic")
    parser.add_argument("--rolls", type=int, default=400)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    wrong, bounds, times = 0, 0, []
    for turn in islice(risky_turns(options.mode, options.seed), options.turns):
        times.append(turn.seconds * 1000)
        if turn.is_bound:
            bounds += 1
        if options.rolls and is_wrong(turn, options.rolls):
            wrong += 1
    print(f"{options.turns} risky turns: {wrong} wrong, {bounds} with an upper bound")
    print(
        f"ms for a turn's odds: median {median(times):.1f}, "
        f"99th percentile {quantiles(times, n=100)[-1]:.0f}, most {max(times):.0f}"
    )


if __name__ == "__main__":
    main()
