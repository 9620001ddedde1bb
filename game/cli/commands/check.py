"""Check a map and report every problem in it."""

import argparse
import json
import sys
from pathlib import Path

from game.content.overworld import load_rules
from game.maps.legend import Legend
from game.maps.loader import load_map
from game.maps.problems import BadFileError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("map", type=Path, metavar="MAP")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(options: argparse.Namespace) -> int:
    rules = load_rules()
    try:
        loaded = load_map(options.map, rules)
    except BadFileError as error:
        if options.json:
            empty: dict[str, object] = {"width": None, "height": None, "rows": None, "warnings": []}
            print(json.dumps({"ok": False, **empty, "errors": error.problems}))
        raise
    size = {"width": loaded.region.width, "height": loaded.region.height}
    if options.json:
        rows = Legend(rules).picture(loaded.region)
        print(
            json.dumps(
                {"ok": True, **size, "rows": rows, "warnings": loaded.warnings, "errors": []}
            )
        )
        return 0
    for warning in loaded.warnings:
        print(f"warning: {warning}", file=sys.stderr)
    print(f"{options.map}: ok, {size['width']} x {size['height']} cells.")
    return 0
