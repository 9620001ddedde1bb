"""The flags that several commands share: those that choose a game, and `--record`."""

import argparse
import signal
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from game.cli.pack_options import add_pack_option
from game.content.content import Content
from game.content.new_game import (
    CAMPAIGNS,
    MODES,
    Choices,
    UnfitChoiceError,
    campaign_for,
    opening_for,
)
from game.engine.campaign.rules import DIFFICULTIES
from game.engine.session import Session
from game.files import BadFileError
from game.storage.crash import report_crash
from game.storage.recorder import Recorder
from game.storage.replay import write_replay
from game.storage.saves import read_save

MAX_RUNES, MAX_RANK = 10**12, 10
CHOICES = (
    "mode",
    "hero_class",
    "seed",
    "map_path",
    "runes",
    "generated",
    "difficulty",
    "rank",
    "adventure",
)
ENDING_SIGNALS = [kind for kind in signal.Signals if kind.name in ("SIGTERM", "SIGHUP", "SIGBREAK")]


def add_game_options(parser: argparse.ArgumentParser, opens_window: bool = False) -> None:
    group = parser.add_argument_group("the game")
    group.add_argument("--mode", choices=list(MODES), help="default: classic")
    group.add_argument(
        "--class",
        dest="hero_class",
        metavar="CLASS",
        help="samurai (default), bandit or wretch; in a campaign also kindler, ringer or trapper",
    )
    group.add_argument("--seed", help="any whole number or word; default: a random one")
    group.add_argument("--map", dest="map_path", type=Path, metavar="FILE", help="a map to play")
    group.add_argument("--adventure", metavar="ID", help="a pack's adventure; `list` names them")
    group.add_argument(
        "--runes", type=whole_number(0, MAX_RUNES), metavar="N", help="runes to start with"
    )
    group.add_argument(
        "--generated", action="store_true", default=None, help="a tower that the seed builds"
    )
    group.add_argument("--difficulty", choices=DIFFICULTIES, help="of a Journey; default: standard")
    group.add_argument(
        "--rank", type=whole_number(0, MAX_RANK), metavar="N", help="of an Expedition; default: 0"
    )
    group.add_argument("--load", type=Path, metavar="SAVE", help="continue a save instead")
    add_pack_option(parser, always_needed=opens_window)


def recorder_from(options: argparse.Namespace, content: Content) -> Recorder:
    """Begin or load the game that the flags ask for. This may raise BadFileError."""
    choices = choices_from(options, content)
    if options.load:
        return read_save(options.load)
    try:
        return Recorder(Session(opening_for(choices, content)))
    except UnfitChoiceError as error:
        options.usage_error(str(error))
        raise


def choices_from(options: argparse.Namespace, content: Content) -> Choices:
    given = {name: value for name in CHOICES if (value := getattr(options, name)) is not None}
    if given and options.load:
        options.usage_error("--load cannot go with the flags for a new game")
    choices = Choices(**given)
    if options.hero_class is not None:
        classes = _classes_for(choices, content)
        if options.hero_class not in classes:
            options.usage_error(f"--class must be one of {', '.join(classes)}")
    return choices


def _classes_for(choices: Choices, content: Content) -> Collection[str]:
    if choices.mode not in CAMPAIGNS:
        return content.overworld.classes
    is_known = not choices.adventure or choices.adventure in content.adventures.listed
    return (campaign_for(choices, content) if is_known else content.campaign).overworld.classes


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """Return a `type` for argparse, which takes plain digits within these limits."""

    def number(typed: str) -> int:
        if typed.isascii() and typed.isdigit() and least <= int(typed) <= most:
            return int(typed)
        limits = f"from {least} to {most:,}"
        raise argparse.ArgumentTypeError(f"{typed!r} is not a whole number {limits}")

    return number


def add_record_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--record", type=Path, metavar="FILE", help="write the game's replay")


@contextmanager
def recording(recorder: Recorder, path: Path | None) -> Iterator[None]:
    """However the game inside ends, its replay is written and an unexpected error reported."""
    if path:
        write_replay(path, recorder.replay())  # A bad path fails now, and not after the game.
    try:
        with _signals_as_exits():
            yield
    except (BadFileError, BrokenPipeError):
        raise
    except Exception as error:
        raise SystemExit(report_crash(error, recorder).message) from error
    finally:
        if path:
            write_replay(path, recorder.replay())


@contextmanager
def _signals_as_exits() -> Iterator[None]:
    """Turn the signals into SystemExit, or they would end Python without running any `finally`."""

    def leave(number: int, _frame: object) -> None:
        raise SystemExit(128 + number)

    fatal = [kind for kind in ENDING_SIGNALS if signal.getsignal(kind) == signal.SIG_DFL]
    for kind in fatal:
        signal.signal(kind, leave)
    try:
        yield
    finally:
        for kind in fatal:
            signal.signal(kind, signal.SIG_DFL)
