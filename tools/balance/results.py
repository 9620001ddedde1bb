"""What each run came to, kept in a file so that a long measure can be stopped and taken up."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

import msgspec

from game.bots.campaign.player import Bot
from game.bots.campaign.styles import STYLES, Style
from game.engine.campaign.rules import Difficulty
from tools.balance.explorer import Rambler
from tools.balance.runs import opening, run
from tools.balance.tally import Tally
from tools.balance.trials import attempt

OVERLOOKS = 30  # A bot that overlooks this percentage of warnings stands in for a new player.
BOTS: dict[str, Callable[[], Bot]] = {
    "planner": Bot,
    "greedy": partial(Bot, "greedy"),
    "fallible": partial(Bot, "greedy", overlooks=OVERLOOKS),
    "thorough": partial(Rambler, overlooks=OVERLOOKS),
}


class Entry(msgspec.Struct, frozen=True):
    """All that decides a run."""

    bot: str
    hero_class: str
    seed: int
    difficulty: Difficulty = "standard"


class Result(msgspec.Struct, frozen=True):
    entry: Entry
    won: bool
    seconds: float
    deaths: int
    level: dict[str, int]
    acts: dict[str, float]
    fights: dict[Style, dict[str, dict[str, int]]]  # Only the planner's runs have these.


def play(entry: Entry) -> Result:
    """Play a run. The other styles then try each of the planner's fights, from where it began."""
    ledger = run(opening(entry.hero_class, entry.seed, entry.difficulty), BOTS[entry.bot]())
    fights: dict[Style, dict[str, dict[str, int]]] = {}
    for style in STYLES if entry.bot == "planner" else ():
        fights[style] = {
            name: dict(own if style == "planner" else attempt(ledger.snapshots[name], Bot(style)))
            for name, own in ledger.fights.items()
        }
    deaths, acts = ledger.deaths.total(), dict(ledger.acts)
    return Result(entry, ledger.won, ledger.seconds, deaths, ledger.level, acts, fights)


def fought(results: Iterable[Result], style: Style, names: Iterable[str]) -> Tally:
    """Add up some fights, as one style played them."""
    wanted, total = set(names), Counter[str]()
    for result in results:
        for name in wanted.intersection(result.fights[style]):
            total.update(result.fights[style][name])
    return total


class Results:
    """Plays each run once. With a file, it adds a line for each, and skips those already there."""

    def __init__(self, path: Path | None = None, player: Callable[[Entry], Result] = play) -> None:
        self._path, self._play = path, player
        lines = path.read_bytes().splitlines() if path and path.exists() else []
        kept = (msgspec.json.decode(line, type=Result) for line in lines)
        self._known = {result.entry: result for result in kept}

    def of(self, entry: Entry) -> Result:
        if entry not in self._known:
            self._known[entry] = self._play(entry)
            if self._path:
                with self._path.open("ab") as file:
                    file.write(msgspec.json.encode(self._known[entry]) + b"\n")
        return self._known[entry]
