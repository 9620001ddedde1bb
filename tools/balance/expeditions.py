"""Measures Expeditions with the three bots: python -m tools.balance.expeditions."""

import argparse
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations
from statistics import mean

from game.bots.campaign.player import Bot
from game.bots.campaign.styles import STYLES, Style
from game.bots.running import play
from game.content.content import Content
from game.content.new_game import Choices, opening_for
from game.engine.campaign.events import Chosen, Offered
from game.engine.campaign.game import CampaignGame
from game.engine.overworld.state import Death
from game.engine.records import Refusal
from game.engine.session import Command, Event, Session
from game.storage.recorder import Recorder
from game.storage.timeline import verify
from tools.balance import length

CONTENT = Content()
PIECES = CONTENT.campaign.overworld.pieces
CLASSES = list(CONTENT.campaign.overworld.classes)
MOST_TURNS = 2500  # A run that takes more turns than this outdoors has stalled, and is lost.


@dataclass
class Run:
    seed: int
    hero_class: str
    won: bool = False
    seconds: float = 0  # This is processor time.
    build: list[str] = field(default_factory=list)
    sites: int = 0  # It has won or used this many.
    killers: list[str] = field(default_factory=list)
    offered: Counter[str] = field(default_factory=Counter)
    taken: Counter[str] = field(default_factory=Counter)
    acts: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))


def play_run(seed: int, style: Style, rank: int) -> Run:
    """The classes take turns by seed. The replay is verified, and raises an error if it differs."""
    run, began = Run(seed, CLASSES[seed % len(CLASSES)]), time.process_time()
    choices = Choices("expedition", run.hero_class, str(seed), rank=rank)
    recorder = Recorder(Session(opening_for(choices, CONTENT)))
    game = recorder.session.game
    assert isinstance(game, CampaignGame)

    def apply(command: Command) -> Sequence[Event] | Refusal:
        for act, count in length.acts_of(game, command).items():
            run.acts[act] += count
        return recorder.apply(command)

    for events in play(recorder.session, Bot(style), Bot.turn_limit, apply):
        if game.state.world.turn > MOST_TURNS:
            run.killers.append("(stalled)")
            break
        run.acts["words"] += length.words_read(game, events)
        for event in events:
            match event:
                case Offered(pieces):
                    run.offered.update(pieces)
                case Chosen(piece):
                    run.taken[piece] += 1
                case Death(killer):
                    run.killers.append(killer)
    landmarks = (one for land in game.campaign.regions.values() for one in land.landmarks.values())
    run.sites = sum(game.has(one.site) or game.has(f"{one.id}_guards") for one in landmarks)
    run.won, run.build, run.seconds = game.state.won, game.worn, time.process_time() - began
    verify(recorder.replay())
    return run


def report(style: Style, runs: list[Run]) -> None:
    wins = [run for run in runs if run.won]
    by_class = Counter(run.hero_class for run in wins)
    played = Counter(run.hero_class for run in runs)
    print(f"{style}: won {len(wins)} of {len(runs)}")
    print("  by class:", ", ".join(f"{name} {by_class[name]}/{played[name]}" for name in played))
    print("  killers:", Counter(one for run in runs for one in run.killers).most_common(8))
    seconds = [run.seconds for run in runs]
    print(f"  processor seconds: mean {mean(seconds):.0f}, longest {max(seconds):.0f}")
    if len(wins) < 2:
        return
    schools = {PIECES[name].school for run in wins for name in run.build}
    shared = (
        len({*one.build} & {*other.build}) / max(min(len(one.build), len(other.build)), 1)
        for one, other in combinations(wins, 2)
    )
    offered = sum((run.offered for run in runs), Counter[str]())
    taken = sum((run.taken for run in runs), Counter[str]())
    favourites = sorted(offered, key=lambda name: -taken[name] / offered[name])[:8]
    minutes = zip(*(length.hours(run.acts) for run in wins), strict=True)
    print(f"  schools in winning builds: {len(schools)}; pieces in common: {mean(shared):.0%}")
    print("  most often taken:", *(f"{name} {taken[name]}/{offered[name]}" for name in favourites))
    print(f"  sites in a won run: {mean(run.sites for run in wins):.1f}")
    print("  minutes (floor, brisk, deliberate):", [round(60 * mean(one)) for one in minutes])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="the first seed")
    parser.add_argument("--runs", type=int, default=60)
    parser.add_argument("--rank", type=int, default=0)
    parser.add_argument("--styles", nargs="+", default=STYLES, choices=STYLES)
    options = parser.parse_args()
    for style in options.styles:
        runs = []
        for seed in range(options.seed, options.seed + options.runs):
            runs.append(run := play_run(seed, style, options.rank))
            outcome = "won" if run.won else "lost"
            print(seed, run.hero_class, outcome, f"{run.seconds:.0f} s", *run.killers, flush=True)
        report(style, runs)


if __name__ == "__main__":
    main()
