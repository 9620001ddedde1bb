"""The GAME flags that several commands share."""

import argparse
from pathlib import Path

from game.content.openings import MODES, Choices
from game.content.overworld import load_rules

MAX_RUNES = 10**12


def add_game_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("the game")
    group.add_argument("--mode", choices=list(MODES), help="default: classic")
    group.add_argument(
        "--class", dest="hero_class", metavar="CLASS", help="samurai (default), bandit or wretch"
    )
    group.add_argument("--seed", help="any whole number or word; default: a random one")
    group.add_argument("--map", dest="map_path", type=Path, metavar="FILE", help="a map to play")
    group.add_argument("--runes", type=_runes, metavar="N", help="runes to start with")


def choices_from(options: argparse.Namespace) -> Choices:
    classes = load_rules().classes
    if options.hero_class is not None and options.hero_class not in classes:
        options.usage_error(f"--class must be one of {', '.join(classes)}")
    names = ("mode", "hero_class", "seed", "map_path", "runes")
    return Choices(
        **{name: given for name in names if (given := getattr(options, name)) is not None}
    )


def _runes(typed: str) -> int:
    if typed.isascii() and typed.isdigit() and int(typed) <= MAX_RUNES:
        return int(typed)
    raise argparse.ArgumentTypeError(f"{typed!r} is not a whole number from 0 to {MAX_RUNES:,}")
