"""The flag `--pack`, and the loading of packs for a command that has it."""

import argparse
import os
from pathlib import Path
from typing import Literal

from game.cli.messages import print_warnings
from game.content.adventures.finding import pack_around
from game.content.content import Content
from game.content.new_game import CAMPAIGNS
from game.content.packs.text import PackText
from game.content.wording import use_packs
from game.storage.installed_packs import list_packs

# This says when `content_for` checks the installed packs. A command that does not check them
# starts sooner. With "never", they are not even opened.
PackLoading = Literal["always", "in_campaigns", "never"]


def add_pack_option(parser: argparse.ArgumentParser, loading: PackLoading = "always") -> None:
    parser.add_argument(
        "--pack", dest="packs", type=Path, action="append", default=[], metavar="PATH",
        help="a pack's folder or .zip to load too; may be repeated",
    )  # fmt: skip
    parser.set_defaults(pack_loading=loading)


def content_for(options: argparse.Namespace) -> Content:
    """Return the game's data with the packs that the command takes.

    A broken installed pack is left out, and is named in `options.pack_problems` and in a warning.
    A broken pack that was asked for raises BadFileError.
    """
    loading: PackLoading = getattr(options, "pack_loading", "never")
    if loading == "never":
        return Content()
    found = list_packs(asked_packs(options.packs, getattr(options, "map_path", None)))
    if loading == "always" or found.asked or options.mode in CAMPAIGNS or options.adventure:
        found.check()
    options.pack_problems = [one for problems in found.problems.values() for one in problems]
    print_warnings(f"a pack is left out: {problem}" for problem in options.pack_problems)
    use_packs(list(map(PackText, found.content.packs)))
    return found.content


def asked_packs(named: list[Path], map_path: Path | None = None) -> list[Path]:
    """A map that lies in a pack brings that pack with it. No pack is asked for twice."""
    around = pack_around(map_path) if map_path else None
    sources = [*named, around] if around else named
    by_place: dict[str, Path] = {}
    for path in sources:
        by_place.setdefault(os.path.realpath(path), path)
    return list(by_place.values())
