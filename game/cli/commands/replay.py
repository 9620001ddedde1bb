"""Watch a recorded game, or check it with no window."""

import argparse
from pathlib import Path

from game.cli.pack_options import add_pack_option
from game.cli.protocol.lines import state_line
from game.content.content import Content
from game.files import BadFileError, located
from game.storage.errors import OutOfStepError
from game.storage.replay import read_replay
from game.storage.timeline import verify


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a replay or a save")
    parser.add_argument(
        "--verify", action="store_true", help="play it again, and print the last state line"
    )
    add_pack_option(parser)


def run(options: argparse.Namespace, content: Content) -> int:
    if not options.verify:
        from game.ui.app import watch  # Verifying must work without the window.

        return watch(content, options.file)
    replay = read_replay(options.file)
    try:
        session, events = verify(replay)
    except OutOfStepError as error:
        raise BadFileError(located(options.file, replay.explain(error))) from error
    print(state_line(session, events))
    return 0
