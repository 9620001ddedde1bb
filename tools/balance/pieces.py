"""Measures how much each piece matters: python -m tools.balance.pieces.

The planner plays small fights in random builds. In each position it is asked again with one piece
taken off. A piece earns its place if the planner then chooses another action often enough.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Collection
from itertools import count
from random import Random

from game.bots.campaign.navigation import steps_to_foes
from game.bots.campaign.styles import Search, is_foe
from game.content.content import Content
from game.engine.overworld.commands import Act, Command
from game.engine.overworld.rules import Rules
from game.engine.overworld.world import World
from tools.balance.fights import load_fights, play, set_up

BAR = 0.1  # A piece must change this share of the planner's actions.
BUILD = {"talisman": 4, "art": 1, "spell": 1}
MOST_FROM_A_FIGHT = 20  # A fight that drags on must not outweigh the others.

Tallies = defaultdict[str, Counter[str]]


def without(world: World, name: str) -> World:
    bare = world.fork()
    bare.born_with = [piece for piece in world.born_with if piece.id != name]
    bare.hero.pieces = tuple(worn for worn in world.hero.pieces if worn != name)
    bare.hero.arts = tuple((weapon, art) for weapon, art in world.hero.arts if art != name)
    return bare


def planned(world: World) -> Command:
    seen = list(world.creatures.values())
    foes = [one for one in seen if is_foe(world, one)]
    return Search(world, seen, steps_to_foes(world, foes)).choose("planner")


def compare(world: World, chosen: Command, name: str, tally: Counter[str]) -> None:
    """Count one position. No second search is needed if the planner chose the piece itself."""
    tally["positions"] += 1
    is_used = isinstance(chosen, Act) and chosen.piece == name
    if is_used:
        tally["used"] += 1
    if is_used or planned(without(world, name)) != chosen:
        tally["changed"] += 1


def draw_build(rules: Rules, short_by: Counter[str], random: Random) -> tuple[str, list[str]]:
    """Draw a class and six pieces at random, from those that still lack the most positions."""
    pieces = random.sample(list(rules.pieces.values()), len(rules.pieces))
    pieces.sort(key=lambda piece: -short_by[piece.id])
    worn = []
    for slot, room in BUILD.items():
        worn += [piece.id for piece in pieces if piece.slot == slot][:room]
    random.shuffle(worn)
    classes = random.sample(list(rules.classes.values()), len(rules.classes))
    return max(classes, key=lambda one: sum(short_by[name] for name in one.pieces)).id, worn


def measure(rules: Rules, names: Collection[str], positions: int, seed: int) -> Tallies:
    tallies: Tallies = defaultdict(Counter)
    fights, random = list(load_fights().values()), Random(seed)
    for number in count(seed):
        short_by = +Counter({name: positions - tallies[name]["positions"] for name in names})
        if not short_by:
            break
        hero_class, worn = draw_build(rules, short_by, random)
        start = set_up(rules, random.choice(fights), hero_class, worn, number)
        asked = [name for name in (*rules.classes[hero_class].pieces, *worn) if name in short_by]
        for turn, (world, chosen) in enumerate(play(start, "planner", Counter()), 1):
            for name in asked:
                compare(world, chosen, name, tallies[name])
            if turn == MOST_FROM_A_FIGHT:
                break
    return tallies


def main() -> None:
    rules = Content().campaign.overworld
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pieces", nargs="*", metavar="PIECE", help="the default is every piece")
    parser.add_argument("--positions", type=int, default=200, help="the least for each piece")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if unknown := [name for name in options.pieces if name not in rules.pieces]:
        parser.error(f"there is no piece named {', '.join(unknown)}")
    if options.positions < 1:
        parser.error("--positions must be at least 1")
    names = options.pieces or list(rules.pieces)
    tallies = measure(rules, names, options.positions, options.seed)
    print("| piece | slot | positions | used | changed | share | meets the bar |")
    print("| --- | --- | --- | --- | --- | --- | --- |")
    for name in names:
        tally = tallies[name]
        share = tally["changed"] / tally["positions"]
        print(
            f"| {name} | {rules.pieces[name].slot} | {tally['positions']} | {tally['used']}"
            f" | {tally['changed']} | {share:.1%} | {'yes' if share >= BAR else 'no'} |"
        )


if __name__ == "__main__":
    main()
