"""Open the window: at the title screen, or straight in a game if --mode or --load is given."""

import argparse
from pathlib import Path

from game.cli.game_options import add_game_options, choices_from, recorder_from


def configure(parser: argparse.ArgumentParser) -> None:
    add_game_options(parser)
    parser.add_argument(
        "--screenshot", type=Path, metavar="PNG", help="save the first settled frame, and exit"
    )


def run(options: argparse.Namespace) -> int:
    from game.ui.app import play  # only here, because importing the window takes half a second

    choices_from(options)
    recorder = recorder_from(options) if options.mode or options.load else None
    return play(recorder, options.screenshot)
