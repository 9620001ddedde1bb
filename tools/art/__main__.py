"""Bake the art: python -m tools.art [SHEET ...]"""

import argparse

from game.content.paths import RESOURCES
from tools.art.bake import SHEETS, bake_palette, bake_sheet

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("sheets", nargs="*", help=f"any of {', '.join(SHEETS)}; default: all")
chosen = parser.parse_args().sheets or SHEETS
if unknown := sorted(set(chosen) - set(SHEETS)):
    parser.error(f"no such sheet: {', '.join(unknown)}")
bake_palette(RESOURCES)
for name in chosen:
    bake_sheet(name, RESOURCES)
