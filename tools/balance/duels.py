"""Compares a duellist who reads one tell with one who reads both: python -m tools.balance.duels."""

import argparse
from collections import Counter

from game.bots import duellist
from game.content.content import Content
from game.engine.campaign.catacomb_rules import CatacombTuning, Visitor, rules_for
from game.engine.catacomb.game import Catacomb
from game.engine.catacomb.state import CatacombSetup, Round
from game.engine.dice import Dice

# These are the traits and the weapon damage of a hero with each count of seals.
HEROES = (Visitor(1, 2, 2, 0, 112), Visitor(5, 7, 5, 0, 156), Visitor(7, 9, 6, 0, 179))
MOST_ROUNDS = 60


def clear(data: CatacombTuning, place: str, hero: Visitor, seed: int, both: bool) -> Counter[str]:
    """Duel each enemy of a catacomb in turn. The hero is healed between duels, and has no flask."""
    dice, tally = Dice(str(seed)), Counter[str]()
    game = Catacomb(CatacombSetup(rules_for(data, place, "seal", hero), ""), dice)
    state = game.state
    for foe in list(state.enemies.values()):
        state.foe, state.hero.hp, state.hero.potions = foe.id, state.hero.max_hp, 0
        state.marked, state.hero.moves = [], 1
        tally["duels"] += 1
        for _ in range(MOST_ROUNDS):
            if game.scene == "duel":
                game.apply(duellist.choose(game.tuning, state.hero, foe, both), dice)
                assert isinstance(state.last_round, Round)
                tally["wounds"] += 100 * state.last_round.hero_took // state.hero.max_hp
                tally["rounds"] += 1
        tally["lost"] += 1 if foe.hp else 0
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    parser.add_argument("--runs", type=int, default=16, help="visits to each catacomb")
    options, data = parser.parse_args(), Content().campaign.catacomb
    weapons = list(data.moves)
    print("| catacomb | tells read | duels | lost | rounds a duel | wounds a duel |")
    wounds = Counter[bool]()
    for seals, place in enumerate(data.places):
        for both in (False, True):
            tally = Counter[str]()
            for seed in range(options.seed, options.seed + options.runs):
                weapon = weapons[seed % len(weapons)]
                hero = HEROES[seals]._replace(seals=("other",) * seals, weapon=weapon)
                tally += clear(data, place, hero, seed, both)
            duels = tally["duels"]
            wounds[both] += tally["wounds"]
            print(
                f"| {place} | {'both' if both else 'one'} | {duels} | {tally['lost']}"
                f" | {tally['rounds'] / duels:.1f} | {tally['wounds'] / duels:.1f}% |"
            )
    print(f"Reading one tell costs {wounds[False] / wounds[True] - 1:.0%} more health in all.")


if __name__ == "__main__":
    main()
