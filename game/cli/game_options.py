"""The GAME flags that several commands share."""

import argparse
from pathlib import Path

from game.content.content import Content
from game.content.new_game import MODES, Choices, UnfitChoiceError, opening_for
from game.engine.campaign.rules import DIFFICULTIES
from game.engine.session import Session
from game.storage.recorder import Recorder
from game.storage.saves import read_save

MAX_RUNES = 10**12
CHOICES = ("mode", "hero_class", "seed", "map_path", "runes", "generated", "difficulty")


def add_game_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("the game")
    group.add_argument("--mode", choices=list(MODES), help="default: classic")
    group.add_argument(
        "--class", dest="hero_class", metavar="CLASS", help="samurai (default), bandit or wretch"
    )
    group.add_argument("--seed", help="any whole number or word; default: a random one")
    group.add_argument("--map", dest="map_path", type=Path, metavar="FILE", help="a map to play")
    group.add_argument("--runes", type=_runes, metavar="N", help="runes to start with")
    group.add_argument(
        "--generated", action="store_true", default=None, help="a tower that the seed builds"
    )
    group.add_argument("--difficulty", choices=DIFFICULTIES, help="of a Journey; default: standard")
    group.add_argument("--load", type=Path, metavar="SAVE", help="continue a save instead")


def recorder_from(options: argparse.Namespace, content: Content) -> Recorder:
    """The game that the flags ask for, new or loaded. Raises BadFileError."""
    choices = choices_from(options, content)
    if options.load:
        return read_save(options.load)
    try:
        return Recorder(Session(opening_for(choices, content)))
    except UnfitChoiceError as error:
        options.usage_error(str(error))
        raise


def choices_from(options: argparse.Namespace, content: Content) -> Choices:
    classes = content.overworld.classes
    if options.hero_class is not None and options.hero_class not in classes:
        options.usage_error(f"--class must be one of {', '.join(classes)}")
    given = {name: value for name in CHOICES if (value := getattr(options, name)) is not None}
    if given and options.load:
        options.usage_error("--load cannot go with the flags for a new game")
    return Choices(**given)


def _runes(typed: str) -> int:
    if typed.isascii() and typed.isdigit() and int(typed) <= MAX_RUNES:
        return int(typed)
    raise argparse.ArgumentTypeError(f"{typed!r} is not a whole number from 0 to {MAX_RUNES:,}")
