"""The flags that choose a game, which `play`, `headless` and `bot` share."""

import argparse
from collections.abc import Callable, Collection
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
from game.storage.recorder import Recorder
from game.storage.saves import read_save

MAX_RUNES, MAX_RANK = 10**12, 10
# Each of these flags sets the field of `Choices` that has its name.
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
    add_pack_option(parser, loading="always" if opens_window else "in_campaigns")


def recorder_from(options: argparse.Namespace, content: Content) -> Recorder:
    """Begin or load the game that the flags ask for. This may raise BadFileError."""
    choices = choices_from(options, content)
    if options.load:
        return read_save(options.load)
    try:
        return Recorder(Session(opening_for(choices, content)))
    except UnfitChoiceError as error:
        options.usage_error(str(error))
        raise  # This is never reached, because a usage error exits.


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
