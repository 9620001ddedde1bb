"""Check a map or a tower floor, and report every problem in it."""

import argparse
import json
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from game.content.content import Content
from game.files import BadFileError, located
from game.maps.legend import Legend
from game.maps.maze.reader import is_maze
from game.maps.warnings import missing_features


@dataclass(frozen=True)
class Report:
    width: int | None = None
    height: int | None = None
    rows: Sequence[str] | None = None
    warnings: Sequence[str] = ()
    errors: Sequence[str] = ()

    def as_json(self) -> str:
        return json.dumps({"ok": not self.errors, **vars(self)})


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("map", type=Path, metavar="MAP", help=".txt, .tmx, .tmj, .json or .maze")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(options: argparse.Namespace, content: Content) -> int:
    check = _check_maze if is_maze(options.map) else _check_map
    try:
        report = check(options.map, content)
    except BadFileError as error:
        if options.json:
            print(Report(errors=error.problems).as_json())
        raise
    if options.json:
        print(report.as_json())
        return 0
    for warning in report.warnings:
        print(f"warning: {warning}", file=sys.stderr)
    print(f"{options.map}: ok, {report.width} x {report.height} cells.")
    return 0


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
