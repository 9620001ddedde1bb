"""Open the window: at the title screen, or straight in a game with --mode, --map or --load."""

import argparse
from pathlib import Path

from game.cli.game_options import add_game_options, choices_from, recorder_from
from game.content.content import Content
from game.storage.slots import load_slot


def configure(parser: argparse.ArgumentParser) -> None:
    add_game_options(parser)
    parser.add_argument(
        "--screenshot", type=Path, metavar="PNG", help="save the first settled frame, and exit"
    )


def run(options: argparse.Namespace, content: Content) -> int:
    # Only here, because the other commands must start without the window.
    from game.ui.app import play
    from game.ui.play.run import Run

    choices = choices_from(options, content)
    if options.load:
        return play(content, Run(*load_slot(options.load)), None, options.screenshot)
    run = Run(
        recorder_from(options, content)
    )  # made in any case, so that a bad map is reported at once
    return play(
        content,
        run if options.mode or options.map_path or options.generated else None,
        choices,
        options.screenshot,
    )
