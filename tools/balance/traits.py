"""Compares heroes who raise one trait with one who raises all: python -m tools.balance.traits.

The greedy bot plays whole Journeys, and overlooks some warnings, as a person would.
"""

import argparse
from statistics import mean, median

from game.bots.campaign.player import Bot
from game.engine.campaign.rules import TRAITS, Trait
from tools.balance.runs import CONTENT, opening, run

OVERLOOKS = 10
SPREADS: dict[str, tuple[Trait, ...]] = {
    "mixed": ("strength", "health", "defence", "strength", "health", "speed"),
    **{trait: (trait,) for trait in TRAITS},
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="the first seed")
    parser.add_argument("--runs", type=int, default=6)
    options, classes = parser.parse_args(), list(CONTENT.campaign.overworld.classes)
    print("| spread | won | deaths, mean | deaths, median | turns in fights |")
    for name, training in SPREADS.items():
        seeds = range(options.seed, options.seed + options.runs)
        starts = (opening(classes[seed % len(classes)], seed) for seed in seeds)
        runs = [run(start, Bot("greedy", OVERLOOKS, training)) for start in starts]
        deaths = [one.deaths.total() for one in runs]
        turns = (one.acts["turns in a fight"] + one.acts["turns against a boss"] for one in runs)
        print(
            f"| {name} | {sum(one.won for one in runs)} of {len(runs)} | {mean(deaths):.1f}"
            f" | {median(deaths):g} | {mean(turns):,.0f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
