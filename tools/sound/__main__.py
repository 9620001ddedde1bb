"""Bake the sounds: python -m tools.sound [NAME ...]"""

import argparse

from game.content.paths import RESOURCES
from tools.sound.bake import bake, sources

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("names", nargs="*", help="the start of a name, such as music or effects/cut")
wanted = tuple(parser.parse_args().names) or ("",)
chosen = [name for name in sources() if name.startswith(wanted)]
if not chosen:
    parser.error(f"no such sound: {', '.join(wanted)}")
for name in chosen:
    bake(name, RESOURCES / "sounds")
