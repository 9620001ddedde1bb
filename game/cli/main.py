"""Finds the command of `lost-grace`, runs it, and turns a bad file into a plain message."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from typing import Protocol

from game import __version__
from game.cli.commands import (
    bench,
    bot,
    check,
    convert,
    headless,
    list_ids,
    new_pack,
    play,
    replay,
    translation,
)
from game.cli.pack_options import content_for
from game.content.content import Content
from game.files import BadFileError

FAILED = 1
INTERRUPTED = 130


class Subcommand(Protocol):
    """A module of `game.cli.commands`. Its docstring is its line in the help."""

    def configure(self, parser: argparse.ArgumentParser) -> None:
        """Add the command's arguments to its parser."""

    def run(self, options: argparse.Namespace, content: Content) -> int:
        """Carry out the command, and return its exit status."""


COMMANDS: dict[str, Subcommand] = {
    "bench": bench,
    "bot": bot,
    "check": check,
    "convert": convert,
    "headless": headless,
    "list": list_ids,
    "new-pack": new_pack,
    "play": play,
    "replay": replay,
    "translation": translation,
}


def main(arguments: Sequence[str] | None = None) -> int:
    _use_utf8()
    arguments = sys.argv[1:] if arguments is None else arguments
    parser = _parser()
    if arguments and _is_stray_option(arguments[0]):
        parser.error(f"{arguments[0]} needs a COMMAND first. For the window: lost-grace play")
    options = parser.parse_args(arguments or ["play"])
    try:
        return int(options.run(options, content_for(options)))
    except BadFileError as error:
        print(error, file=sys.stderr)
        return FAILED
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has gone. Python would complain again when it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="lost-grace", description="With no arguments, opens the title screen."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    choices = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, module in COMMANDS.items():
        # Without abbreviations, a new flag can never break a script that shortened an old one.
        command = choices.add_parser(
            name, help=module.__doc__, description=module.__doc__, allow_abbrev=False
        )
        module.configure(command)
        command.set_defaults(run=module.run, usage_error=command.error)
    return parser


def _is_stray_option(word: str) -> bool:
    """Whether the word is an option that needs a command before it."""
    stands_alone = "--help".startswith(word) or "--version".startswith(word)
    return word.startswith("--") and not stands_alone


def _use_utf8() -> None:
    """Read and write the same bytes on every system, whatever its locale."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            newline = None if stream is sys.stdin else "\n"
            stream.reconfigure(encoding="utf-8", errors="replace", newline=newline)
