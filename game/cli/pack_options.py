"""The flag `--pack`, and the loading of packs for a command that has it."""

import argparse
import os
import sys
from pathlib import Path

from game.content.adventures.finding import pack_around
from game.content.content import Content
from game.content.new_game import CAMPAIGNS
from game.content.packs.text import PackText
from game.content.wording import use_packs
from game.storage.installed_packs import list_packs


def add_pack_option(parser: argparse.ArgumentParser, always_needed: bool = True) -> None:
    """A command whose packs are not `always_needed` takes the installed ones only in a campaign."""
    parser.add_argument(
        "--pack", dest="packs", type=Path, action="append", default=[], metavar="PATH",
        help="a pack's folder or .zip to load too; may be repeated",
    )  # fmt: skip
    parser.set_defaults(needs_packs=always_needed)


def content_for(options: argparse.Namespace) -> Content:
    """A broken installed pack is named and left out. One that is asked for raises BadFileError."""
    if "needs_packs" not in options:
        return Content()
    found = list_packs(asked_packs(options.packs, getattr(options, "map_path", None)))
    is_campaign = getattr(options, "mode", None) in CAMPAIGNS or getattr(options, "adventure", None)
    if options.needs_packs or found.asked or is_campaign:
        found.check()
    options.pack_problems = [
        problem for problems in found.problems.values() for problem in problems
    ]
    for problem in options.pack_problems:
        print(f"warning: a pack is left out: {problem}", file=sys.stderr)
    use_packs(list(map(PackText, found.content.packs)))
    return found.content


def asked_packs(named: list[Path], map_path: Path | None) -> list[Path]:
    """A map that lies in a pack brings that pack with it. No pack is asked for twice."""
    around = pack_around(map_path) if map_path else None
    sources = [*named, around] if around else named
    return list({os.path.realpath(path): path for path in reversed(sources)}.values())[::-1]
