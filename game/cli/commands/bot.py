"""Let a bot play, and print a JSON line for each run."""

import argparse
import json
import re
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain
from multiprocessing import Pool

from game.bots.campaign.player import Bot as CampaignBot
from game.bots.campaign.styles import STYLES, Style
from game.bots.player import PLAYERS, Player
from game.bots.running import play
from game.cli import game_options
from game.cli.recording import add_record_option, recording
from game.content.content import Content
from game.content.new_game import opening_for
from game.engine.campaign.game import CampaignGame
from game.engine.session import Session, Snapshot
from game.storage.recorder import Recorder

MAX_COUNT, MAX_JOBS = 10**9, 256
NUMBER = re.compile(r"0|-?[1-9][0-9]{0,999}")  # int() refuses very long numbers.


def configure(parser: argparse.ArgumentParser) -> None:
    game_options.add_game_options(parser)
    add_record_option(parser)
    count = game_options.whole_number(1, MAX_COUNT)
    parser.add_argument(
        "--runs", type=count, default=1, metavar="N", help="how many, with seeds counting up"
    )
    parser.add_argument(
        "--turns", type=count, metavar="N", help="stop a run after N turns; default: by mode"
    )
    parser.add_argument(
        "--style", choices=STYLES, help="how it fights in a campaign; default: planner"
    )
    parser.add_argument(
        "--jobs", type=game_options.whole_number(1, MAX_JOBS), default=1, metavar="N",
        help="how many runs to play at a time",
    )  # fmt: skip


def run(options: argparse.Namespace, content: Content) -> int:
    from tqdm import tqdm  # The other commands start sooner without it.

    if options.load and options.runs > 1:
        options.usage_error("--load cannot go with --runs: a save has only one seed")
    if options.record and options.jobs > 1:
        options.usage_error("--record cannot go with --jobs: the runs would share one file")
    first = game_options.recorder_from(options, content)
    if options.style and not isinstance(first.session.game, CampaignGame):
        options.usage_error("--style goes only with a campaign")
    games = chain([first], _later_games(first, options, content))
    with tqdm(
        total=options.runs,
        unit="run",
        leave=False,
        disable=None,  # The bar is shown only if standard error is a terminal.
        miniters=0,  # The clock redraws it, so that it counts the turns of a long run.
        smoothing=0,  # Those redraws would distort a smoothed rate.
    ) as bar:

        def show_turn(turn: int) -> None:
            bar.set_postfix_str(f"turn {turn}", refresh=False)
            bar.update(0)

        for result in _results(games, options, show_turn):
            bar.update()
            bar.write(json.dumps(result, ensure_ascii=False), file=sys.stdout)
            sys.stdout.flush()
    return 0


def _results(
    games: Iterator[Recorder], options: argparse.Namespace, show_turn: Callable[[int], None]
) -> Iterator[dict[str, object]]:
    if options.jobs > 1:
        snapshots = (recorder.session.snapshot() for recorder in games)
        with Pool(options.jobs) as pool:
            yield from pool.imap(partial(_play_in_worker, options.style, options.turns), snapshots)
        return
    for recorder in games:
        with recording(recorder, options.record):
            result = _play(recorder, options.style, options.turns, show_turn)
        yield result


def _play_in_worker(style: Style | None, turns: int | None, start: Snapshot) -> dict[str, object]:
    return _play(Recorder(Session.restore(start)), style, turns, lambda _turn: None)


def _play(
    recorder: Recorder, style: Style | None, turns: int | None, show_turn: Callable[[int], None]
) -> dict[str, object]:
    session, game = recorder.session, recorder.session.game
    player: Player = CampaignBot(style) if style else PLAYERS[session.mode]()
    for _ in play(session, player, turns or player.turn_limit, recorder.apply):
        show_turn(session.turn)
    return {
        "seed": _as_json(session.opening.seed),
        "won": player.won(game),
        "turns": session.turn,
        "deaths": player.deaths(game),
        "build": game.worn if isinstance(game, CampaignGame) else [],
    }


def _later_games(
    first: Recorder, options: argparse.Namespace, content: Content
) -> Iterator[Recorder]:
    for count in range(1, options.runs):
        seed = _seed_after(first.session.opening.seed, count)
        choices = replace(game_options.choices_from(options, content), seed=seed)
        yield Recorder(Session(opening_for(choices, content)))


def _seed_after(seed: str, count: int) -> str:
    """Return the seed `count` places on, as in 7, 8, 9, or in ash, ash+1, ash+2."""
    return str(int(seed) + count) if NUMBER.fullmatch(seed) else f"{seed}+{count}"


def _as_json(seed: str) -> int | str:
    return int(seed) if NUMBER.fullmatch(seed) else seed
