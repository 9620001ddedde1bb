"""Let a bot play, and print a JSON line for each run."""

import argparse
import json
import re
import sys
from collections.abc import Iterator
from dataclasses import replace

from game.bots.player import PLAYERS
from game.bots.running import play
from game.cli import game_options
from game.content.content import Content
from game.content.new_game import opening_for
from game.engine.session import Session
from game.storage.recorder import Recorder

MAX_COUNT = 10**9
NUMBER = re.compile(r"0|-?[1-9][0-9]{0,999}")  # int() refuses very long numbers.


def configure(parser: argparse.ArgumentParser) -> None:
    game_options.add_game_options(parser)
    game_options.add_record_option(parser)
    count = game_options.whole_number(1, MAX_COUNT)
    parser.add_argument(
        "--runs", type=count, default=1, metavar="N", help="how many, with seeds counting up"
    )
    parser.add_argument(
        "--turns", type=count, metavar="N", help="stop a run after N turns; default: by mode"
    )


def run(options: argparse.Namespace, content: Content) -> int:
    from tqdm import tqdm  # The other commands start sooner without it.

    if options.load and options.runs > 1:
        options.usage_error("--load cannot go with --runs: a save has only one seed")
    with tqdm(
        total=options.runs,
        unit="run",
        leave=False,
        disable=None,  # The bar is shown only if standard error is a terminal.
        miniters=0,  # The clock redraws it, so that it counts the turns of a long run.
        smoothing=0,  # Those redraws would distort a smoothed rate.
    ) as bar:
        for recorder in _games(options, content):
            session = recorder.session
            player = PLAYERS[session.mode]()
            with game_options.recording(recorder, options.record):
                for _ in play(session, player, options.turns or player.turn_limit, recorder.apply):
                    bar.set_postfix_str(f"turn {session.turn}", refresh=False)
                    bar.update(0)
            result = {
                "seed": _seed_after(session.opening.seed, 0),
                "won": player.won(session.game),
                "turns": session.turn,
                "deaths": player.deaths(session.game),
            }
            bar.update()
            bar.write(json.dumps(result, ensure_ascii=False), file=sys.stdout)
            sys.stdout.flush()
    return 0


def _games(options: argparse.Namespace, content: Content) -> Iterator[Recorder]:
    first = game_options.recorder_from(options, content)
    yield first
    for count in range(1, options.runs):
        seed = str(_seed_after(first.session.opening.seed, count))
        choices = replace(game_options.choices_from(options, content), seed=seed)
        yield Recorder(Session(opening_for(choices, content)))


def _seed_after(seed: str, count: int) -> int | str:
    """Return the seed `count` places on, as in 7, 8, 9, or in ash, ash+1, ash+2."""
    if NUMBER.fullmatch(seed):
        return int(seed) + count
    return f"{seed}+{count}" if count else seed
