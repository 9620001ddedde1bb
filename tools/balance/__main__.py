"""Prints the tables that docs/develop/balance.md describes, and draws its chart."""

import argparse
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from pathlib import Path
from statistics import mean

from game.bots.campaign.player import Bot
from game.bots.campaign.styles import STYLES, Style
from game.content.wording import name_of
from game.engine.campaign.rules import Difficulty
from tools.balance import chart, length
from tools.balance.explorer import Rambler
from tools.balance.runs import CONTENT, TOWER, Ledger, opening, run
from tools.balance.tally import Tally, share
from tools.balance.trials import attempt

CAMPAIGN = CONTENT.campaign
CLASSES = list(CAMPAIGN.overworld.classes)
STAGES = [*CAMPAIGN.regions, TOWER]
BOSSES = [kind.id for kind in CAMPAIGN.overworld.creatures.values() if kind.boss]
TABLES = ("runs", "bosses", "camps", "gentle", "harsh", "length")
FALLIBLE = partial(Bot, "greedy", overlooks=30)  # This stands in for a new player.
REFLEX_TRIES = 3  # The reflex bot is cheap, so it meets each boss on this many sets of dice.
Runs = dict[str, list[Ledger]]  # These are by class.


def table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    for row in (head, ["---"] * len(head), *rows):
        print("|", " | ".join(map(str, row)), "|")
    print(flush=True)


@cache
def play_all(bot: Callable[[], Bot], seeds: range, difficulty: Difficulty = "standard") -> Runs:
    return {
        name: [run(opening(name, seed, difficulty), bot()) for seed in seeds] for name in CLASSES
    }


def every(runs: Runs) -> list[Ledger]:
    return [ledger for some in runs.values() for ledger in some]


def fought(runs: Runs, names: Iterable[str], style: Style, tries: int = 1) -> Tally:
    """Add up some of the planner's fights, or the same fights played again by another bot."""
    total: Tally = Counter()
    for name in names:
        for ledger in (one for one in every(runs) if name in one.fights):
            if style == "planner":
                total += ledger.fights[name]
            else:
                for dice in range(tries):
                    total += attempt(ledger.snapshots[name], Bot(style), dice)
    return total


def costs(tally: Tally) -> list[str]:
    means = (f"{tally[figure] / tally['fights']:.0f}" for figure in ("turns", "wounds"))
    return [f"{tally['won']} of {tally['fights']}", *means]


def report_runs(title: str, runs: Runs) -> None:
    def by_stage(figures: list[dict[str, int]]) -> str:
        reached = ([one[stage] for one in figures if stage in one] for stage in STAGES)
        return " / ".join(f"{mean(values):.0f}" if values else "-" for values in reached)

    rows = (
        [
            name,
            f"{sum(one.won for one in some)} of {len(some)}",
            sum(one.deaths.total() for one in some),
            f"{max(one.seconds for one in some):.0f} s",
            by_stage([one.level for one in some]),
            by_stage([one.rewards for one in some]),
        ]
        for name, some in runs.items()
    )
    table([title, "wins", "deaths", "longest run", "level at each boss", "choices by then"], rows)


def report_bosses(runs: Runs) -> None:
    rows = (
        [name_of(boss), style, *costs(fought(runs, [boss], style, tries))]
        for boss in BOSSES
        for style, tries in zip(STYLES, (REFLEX_TRIES, 1, 1), strict=True)
    )
    table(["boss", "bot", "wins", "turns", "wounds"], rows)


def report_camps(runs: Runs, picture: Path | None) -> None:
    tallies = {
        region.id: {style: fought(runs, region.sites, style) for style in STYLES}
        for region in CAMPAIGN.regions.values()
    }
    rows = []
    for style in STYLES:
        total = sum((by_style[style] for by_style in tallies.values()), Counter[str]())
        stands = [("stood", "on stripes"), ("stood to the last", "about to be struck")]
        shares = (share(total, *pair) for pair in (*stands, ("indirect", "kills")))
        rows.append([style, *costs(total), total["wards lost"], *shares])
    head = ["bot", "survives", "turns", "wounds", "wards lost", "no step on stripes"]
    table([*head, "no step as they fall", "indirect kills"], rows)
    if picture:
        levels = {
            stage: {name: mean(one.level.get(stage, 0) for one in runs[name]) for name in CLASSES}
            for stage in STAGES
        }
        wounds: chart.Series = {
            region: {style: one["wounds"] / one["fights"] for style, one in by_style.items()}
            for region, by_style in tallies.items()
        }
        titles = "Level on meeting the boss", "Wounds in a camp: reflex, greedy and planner"
        chart.draw(picture, dict(zip(titles, (levels, wounds), strict=True)))


def report_length(routes: dict[str, Runs]) -> None:
    counts = {
        name: {act: mean(one.acts[act] for one in every(runs)) for act in length.SECONDS}
        for name, runs in routes.items()
    }
    rows = [
        [act, " / ".join(f"{seconds:.2f}" for seconds in pace)]
        + [f"{acts[act]:,.0f}" for acts in counts.values()]
        for act, pace in length.SECONDS.items()
    ]
    deaths = (mean(one.deaths.total() for one in every(runs)) for runs in routes.values())
    rows.append(["deaths, whose retries are in the above", "", *(f"{n:.1f}" for n in deaths)])
    hours = (" / ".join(f"{n:.1f}" for n in length.hours(acts)) for acts in counts.values())
    rows.append(["**hours**", "", *hours])
    table(["what a run holds", "seconds each", *routes], rows)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.balance", description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="the first seed")
    parser.add_argument("--runs", type=int, default=1, help="the runs for each class")
    parser.add_argument("--chart", type=Path, metavar="PNG", help="drawn with the camps' table")
    parser.add_argument(
        "--only", nargs="+", choices=TABLES, default=TABLES, help="the tables to print"
    )
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.runs)
    if "runs" in options.only:
        report_runs("planner", play_all(Bot, seeds))
    if "bosses" in options.only:
        report_bosses(play_all(Bot, seeds))
    if "camps" in options.only:
        report_camps(play_all(Bot, seeds), options.chart)
    if "gentle" in options.only:
        report_runs("fallible, gentle", play_all(FALLIBLE, seeds, "gentle"))
    if "harsh" in options.only:
        report_runs("greedy, harsh", play_all(partial(Bot, "greedy"), seeds, "harsh"))
    if "length" in options.only:
        thorough = play_all(partial(Rambler, overlooks=30), seeds)
        fallible = play_all(FALLIBLE, seeds)
        report_length({"planner": play_all(Bot, seeds), "fallible": fallible, "thorough": thorough})


if __name__ == "__main__":
    main()
