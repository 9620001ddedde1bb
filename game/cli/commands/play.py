"""Open the window: at the title screen, or straight in a game with --mode, --map or --load."""

import argparse
from pathlib import Path

from game.cli import game_options
from game.content.content import Content
from game.storage.slots import load_slot


def configure(parser: argparse.ArgumentParser) -> None:
    game_options.add_game_options(parser, opens_window=True)
    parser.add_argument(
        "--screenshot", type=Path, metavar="PNG", help="save the first settled frame, and exit"
    )


def run(options: argparse.Namespace, content: Content) -> int:
    # The window is imported only here, because the other commands must start without it.
    from game.ui.app import play
    from game.ui.play.run import Run

    choices = game_options.choices_from(options, content)
    if options.load:
        return play(
            content, Run(*load_slot(options.load)), None, options.screenshot, options.pack_problems
        )
    # The game is made in any case, so that a bad map is reported before the window opens.
    game = Run(game_options.recorder_from(options, content))
    skips_title = options.mode or options.map_path or options.generated or options.adventure
    return play(
        content, game if skips_title else None, choices, options.screenshot, options.pack_problems
    )
