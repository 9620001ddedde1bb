"""Check a map, a tower floor or a pack, and report every problem in it."""

import argparse
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from game.cli.messages import print_warnings
from game.cli.pack_options import add_pack_option, asked_packs
from game.content.adventures.finding import pack_around
from game.content.content import Content
from game.content.packs.files import MANIFEST, may_be_pack
from game.files import BadFileError, located
from game.maps.legend import Legend
from game.maps.maze.reader import is_maze
from game.maps.warnings import missing_features
from game.storage.installed_packs import list_packs


@dataclass(frozen=True)
class Report:
    """What the check found. Its fields are those that `--json` prints."""

    width: int | None = None
    height: int | None = None
    rows: Sequence[str] | None = None
    warnings: Sequence[str] = ()
    errors: Sequence[str] = ()

    def as_json(self) -> str:
        return json.dumps({"ok": not self.errors, **vars(self)})


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "path", type=Path, metavar="PATH",
        help="a map (.txt, .tmx, .tmj or .json), a .maze, or a pack's folder or .zip",
    )  # fmt: skip
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    parser.add_argument(
        "--mode", choices=("classic", "journey"), help="default: as the map suggests"
    )
    # This command loads the packs itself, so that their problems go into its report.
    add_pack_option(parser, loading="never")


def run(options: argparse.Namespace, content: Content) -> int:
    try:
        report = _check(options, content)
    except BadFileError as error:
        report = Report(errors=error.problems)
    if options.json:
        print(report.as_json())
    else:
        print_warnings(report.warnings)
    if report.errors:
        raise BadFileError(*report.errors)
    if not options.json:
        size = f", {report.width} x {report.height} cells" if report.width else ""
        print(f"{options.path}: ok{size}.")
    return 0


def _check(options: argparse.Namespace, content: Content) -> Report:
    path: Path = options.path
    if path.name.lower() == MANIFEST:
        path = path.parent
    if may_be_pack(path):
        return _check_pack(path, options.packs)
    if is_maze(path):
        return _check_maze(path, content)
    found = list_packs(asked_packs(options.packs, path))
    found.check()
    if (options.mode or _suggested_mode(path, found.content)) == "journey":
        return _check_adventure(path, found.content)
    return _check_map(path, found.content)


def _suggested_mode(path: Path, content: Content) -> str:
    return "journey" if pack_around(path) or content.is_adventure(path) else "classic"


def _check_pack(path: Path, needed: list[Path]) -> Report:
    from game.content.pack_review import PackReview  # A map is checked sooner without it.

    found = list_packs(asked_packs([path, *needed]))
    found.check()
    review = PackReview(found.opened[path], found.content)
    return Report(warnings=review.warnings, errors=review.errors)


def _check_adventure(path: Path, content: Content) -> Report:
    adventure = content.adventures.read(path)
    campaign = adventure.campaign
    drawn = campaign.regions[campaign.tuning.first_region].map
    return Report(
        drawn.width, drawn.height, Legend(campaign.overworld).rows_of(drawn), adventure.warnings
    )


def _check_map(path: Path, content: Content) -> Report:
    rules, loaded = content.overworld, content.read_map(path)
    region = loaded.map
    warnings = [
        *loaded.warnings,
        *(located(path, cause) for cause in missing_features(region, rules)),
    ]
    return Report(region.width, region.height, Legend(rules).rows_of(region), warnings)


def _check_maze(path: Path, content: Content) -> Report:
    loaded = content.read_floor(path)
    return Report(loaded.floor.width, loaded.floor.height, warnings=loaded.warnings)
