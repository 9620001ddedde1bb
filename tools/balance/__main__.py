"""Prints the tables that docs/develop/balance.md describes, and draws its chart."""

import argparse
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from statistics import mean

from game.bots.campaign.player import Bot
from game.content.wording import name_of
from tools.balance import chart, length
from tools.balance.explorer import Rambler
from tools.balance.runs import CONTENT, TOWER, WARDEN, Ledger, opening, run
from tools.balance.trials import Result, attempt, beaten

CAMPAIGN = CONTENT.campaign
CLASSES = list(CAMPAIGN.overworld.classes)
STAGES = [*CAMPAIGN.regions, TOWER]
BOSSES = [*(kind.id for kind in CAMPAIGN.overworld.creatures.values() if kind.boss), WARDEN]
FALLIBLE = 30  # the percentage of warnings that the stand-in for a new player overlooks
TABLES = ("stages", "length", "difficulties", "bosses")
RAMBLES = 2  # for each class
Runs = dict[str, list[Ledger]]  # by class


def table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    for row in (head, ["---"] * len(head), *rows):
        print("|", " | ".join(row), "|")
    print(flush=True)


def play_all(bot: Callable[[], Bot], seeds: range) -> Runs:
    return {name: [run(opening(name, seed), bot()) for seed in seeds] for name in CLASSES}


def by_stage(runs: Runs, figure: Callable[[Ledger], dict[str, int]]) -> chart.Series:
    return {
        world: {name: mean(figure(one).get(world, 0) for one in runs[name]) for name in CLASSES}
        for world in STAGES
    }


def report_stages(careful: Runs, fallible: Runs, picture: Path | None) -> None:
    columns = {
        "level at the boss": by_stage(careful, lambda one: one.level),
        "kills": by_stage(careful, lambda one: one.kills),
        "wounds": by_stage(careful, lambda one: one.wounds),
        "runes at the boss": by_stage(careful, lambda one: one.purse),
        "deaths": by_stage(careful, lambda one: one.deaths),
        "deaths, fallible": by_stage(fallible, lambda one: one.deaths),
    }

    def cell(title: str, world: str) -> str:
        digits = int(title.startswith("deaths"))
        return " / ".join(f"{value:.{digits}f}" for value in columns[title][world].values())

    for title, runs in (("careful", careful), ("fallible", fallible)):
        print(title, "wins:", {name: sum(one.won for one in runs[name]) for name in CLASSES})
    rows = ([name_of(world), *(cell(title, world) for title in columns)] for world in STAGES)
    table(["stage", *columns], rows)
    if picture:
        panels = {
            "Level on meeting the boss": columns["level at the boss"],
            "Deaths of the fallible bot": columns["deaths, fallible"],
        }
        chart.draw(picture, panels)


def report_length(routes: dict[str, Runs]) -> None:
    ledgers = {
        name: [one for some in runs.values() for one in some] for name, runs in routes.items()
    }
    counts = {
        name: {act: mean(one.acts[act] for one in runs) for act in length.SECONDS}
        for name, runs in ledgers.items()
    }
    rows = [
        [act, " / ".join(f"{seconds:.2f}" for seconds in pace)]
        + [f"{acts[act]:,.0f}" for acts in counts.values()]
        for act, pace in length.SECONDS.items()
    ]
    deaths = (mean(one.deaths.total() for one in runs) for runs in ledgers.values())
    rows.append(["deaths, whose retries are in the above", "", *(f"{n:.1f}" for n in deaths)])
    hours = (" / ".join(f"{n:.1f}" for n in length.hours(acts)) for acts in counts.values())
    rows.append(["**hours**", "", *hours])
    table(["what a run holds", "seconds each", *routes], rows)


def report_difficulties(careful: Runs, fallible: Runs, seed: int) -> None:
    """Each class on the first seed. A second cycle follows the careful bot's victory."""
    standard = [runs[0] for runs in careful.values()]
    settings = {
        "gentle": [run(opening(name, seed, "gentle"), Bot()) for name in CLASSES],
        "standard": standard,
        "harsh": [run(opening(name, seed, "harsh"), Bot()) for name in CLASSES],
        "standard, second cycle": [run(one.next_cycle, Bot()) for one in standard],
        "standard, fallible": [runs[0] for runs in fallible.values()],
        "second cycle, fallible": [
            run(one.next_cycle, Bot(overlooks=FALLIBLE)) for one in standard
        ],
    }
    rows = (
        [
            name,
            f"{sum(one.won for one in runs)} of {len(runs)}",
            f"{mean(one.wounds.total() for one in runs):,.0f}",
            f"{mean(one.deaths.total() for one in runs):.1f}",
        ]
        for name, runs in settings.items()
    )
    table(["difficulty", "wins", "wounds", "deaths"], rows)


def report_bosses(careful: Runs) -> None:
    def fights(boss: str, overlooks: int) -> list[list[Result]]:
        return [
            [attempt(one.snapshots[boss], Bot(overlooks=overlooks), beaten(boss)) for one in runs]
            for runs in careful.values()
        ]

    def wins(by_class: list[list[Result]]) -> str:
        results = [result for some in by_class for result in some]
        return f"{sum(result.won for result in results)} of {len(results)}"

    def means(by_class: list[list[Result]], figure: Callable[[Result], int]) -> str:
        return " / ".join(f"{mean(map(figure, some)):.0f}" for some in by_class)

    rows = []
    for boss in BOSSES:
        heeded = fights(boss, 0)
        costs = means(heeded, lambda one: one.turns), means(heeded, lambda one: one.wounds)
        rows.append([name_of(boss), wins(heeded), *costs, wins(fights(boss, 100))])
    table(["boss", "careful wins", "its turns", "its wounds", "heedless wins"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.balance", description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="the first")
    parser.add_argument("--runs", type=int, default=3, help="for each class")
    parser.add_argument("--chart", type=Path, metavar="PNG")
    parser.add_argument(
        "--only", nargs="+", choices=TABLES, default=TABLES, help="the tables to print"
    )
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.runs)
    careful, fallible = play_all(Bot, seeds), play_all(partial(Bot, overlooks=FALLIBLE), seeds)
    if "stages" in options.only:
        report_stages(careful, fallible, options.chart)
    if "length" in options.only:
        thorough = play_all(partial(Rambler, overlooks=FALLIBLE), seeds[:RAMBLES])
        report_length({"careful": careful, "fallible": fallible, "fallible, thorough": thorough})
    if "difficulties" in options.only:
        report_difficulties(careful, fallible, options.seed)
    if "bosses" in options.only:
        report_bosses(careful)


if __name__ == "__main__":
    main()
