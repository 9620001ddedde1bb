"""Prints the tables that docs/develop/balance.md describes, and draws its chart."""

import argparse
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import mean

from game.bots.campaign.styles import STYLES
from game.content.wording import name_of
from game.engine.campaign.rules import Difficulty
from tools.balance import chart, length
from tools.balance.results import Entry, Result, Results, fought
from tools.balance.runs import CONTENT
from tools.balance.tally import Tally, share

CAMPAIGN = CONTENT.campaign
CLASSES = list(CAMPAIGN.overworld.classes)
SITES = [name for region in CAMPAIGN.regions.values() for name in region.sites]
BOSSES = [kind.id for kind in CAMPAIGN.overworld.creatures.values() if kind.boss]
FIGHTS = [*SITES, *BOSSES]
TABLES = ("runs", "bosses", "fights", "gentle", "harsh", "length")


def table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    for row in (head, ["---"] * len(head), *rows):
        print("|", " | ".join(map(str, row)), "|")
    print(flush=True)


def costs(tally: Tally) -> list[str]:
    turns, wounds = (tally[figure] / max(tally["fights"], 1) for figure in ("turns", "wounds"))
    return [f"{tally['won']:,} of {tally['fights']:,}", f"{turns:.0f}", f"{wounds:.1f}"]


def shares(tally: Tally) -> list[str]:
    return [share(tally, "stood", "on stripes"), share(tally, "indirect", "kills")]


def by_class(runs: list[Result]) -> dict[str, list[Result]]:
    return {name: [one for one in runs if one.entry.hero_class == name] for name in CLASSES}


def bosses_met(runs: list[Result]) -> list[str]:
    return [boss for boss in BOSSES if fought(runs, "planner", [boss])]


def report_runs(title: str, runs: list[Result]) -> None:
    rows = (
        [
            name,
            f"{sum(one.won for one in some)} of {len(some)}",
            sum(one.deaths for one in some),
            f"{mean(one.seconds for one in some):.0f} s",
            f"{max(one.seconds for one in some):.0f} s",
        ]
        for name, some in by_class(runs).items()
    )
    table([title, "wins", "deaths", "mean CPU time", "longest"], rows)


def report_bosses(runs: list[Result]) -> None:
    rows = (
        [name_of(boss), style, *costs(tally := fought(runs, style, [boss])), tally["timed out"]]
        for boss in bosses_met(runs)
        for style in STYLES
    )
    table(["boss", "bot", "wins", "turns", "wounds", "out of turns"], rows)


def report_fights(runs: list[Result]) -> None:
    head = ["no step on stripes", "indirect kills"]
    rows = (
        [kind, style, *costs(tally := fought(runs, style, names)), *shares(tally)]
        for kind, names in (("camps", SITES), ("all", FIGHTS))
        for style in STYLES
    )
    table(["fights", "bot", "wins", "turns", "wounds", *head], rows)
    rows = (
        [name, costs(fought(some, "planner", BOSSES))[1], *shares(fought(some, "planner", FIGHTS))]
        for name, some in by_class(runs).items()
    )
    table(["planner", "turns against a boss", *head], rows)
    total = fought(runs, "planner", FIGHTS)
    speed = 1e6 * total["positions"] / total["microseconds"]
    print(f"The planner looked at {total['positions']:,} positions, {speed:,.0f} a second.\n")


def draw(picture: Path, runs: list[Result]) -> None:
    def series(groups: dict[str, Iterable[str]], figure: str, scale: int = 1) -> chart.Series:
        return {
            group: {
                style: scale * (tally := fought(runs, style, names))[figure] / tally["fights"]
                for style in STYLES
            }
            for group, names in groups.items()
        }

    wins = series({boss: [boss] for boss in bosses_met(runs)}, "won", 100)
    wounds = series({region.id: region.sites for region in CAMPAIGN.regions.values()}, "wounds")
    titles = "Bosses beaten with one life, in 100", "Wounds in a camp, in hundredths of health"
    chart.draw(picture, dict(zip(titles, (wins, wounds), strict=True)))


def report_length(routes: dict[str, list[Result]]) -> None:
    counts = {
        name: {act: mean(one.acts.get(act, 0) for one in runs) for act in length.SECONDS}
        for name, runs in routes.items()
    }
    rows = [
        [act, " / ".join(f"{seconds:.2f}" for seconds in pace)]
        + [f"{acts[act]:,.0f}" for acts in counts.values()]
        for act, pace in length.SECONDS.items()
    ]
    deaths = (mean(one.deaths for one in runs) for runs in routes.values())
    rows.append(["deaths, whose retries are in the above", "", *(f"{n:.1f}" for n in deaths)])
    hours = (" / ".join(f"{n:.1f}" for n in length.hours(acts)) for acts in counts.values())
    rows.append(["**hours**", "", *hours])
    table(["what a run holds", "seconds each", *routes], rows)


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.balance", description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="the first run's; each has its own")
    parser.add_argument("--runs", type=int, default=1, help="the runs for each class")
    parser.add_argument("--keep", type=Path, metavar="FILE", help="holds the runs already played")
    parser.add_argument("--chart", type=Path, metavar="PNG", help="drawn from the planner's runs")
    parser.add_argument(
        "--only", nargs="+", choices=TABLES, default=TABLES, help="the tables to print"
    )
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs must be at least 1")
    return options


def main() -> None:
    options = parse_options()
    results = Results(options.keep)

    def played(bot: str, difficulty: Difficulty = "standard") -> list[Result]:
        heroes = enumerate(CLASSES * options.runs, options.seed)
        return [results.of(Entry(bot, name, seed, difficulty)) for seed, name in heroes]

    if "runs" in options.only:
        report_runs("planner", played("planner"))
    if "bosses" in options.only:
        report_bosses(played("planner"))
    if "fights" in options.only:
        report_fights(played("planner"))
    if options.chart:
        draw(options.chart, played("planner"))
    if "gentle" in options.only:
        report_runs("fallible, gentle", played("fallible", "gentle"))
    if "harsh" in options.only:
        report_runs("greedy, harsh", played("greedy", "harsh"))
    if "length" in options.only:
        report_length({bot: played(bot) for bot in ("planner", "fallible", "thorough")})


if __name__ == "__main__":
    main()
