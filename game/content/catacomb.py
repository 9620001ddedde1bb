"""The catacomb's rules, read from their TOML files."""

from functools import cache
from pathlib import Path

from game.content.paths import RESOURCES
from game.content.tables import read_record, read_table
from game.engine.catacomb.rules import Figures, Gear, Rules
from game.maps.problems import BadFileError, located


@cache
def load_catacomb_rules(folder: Path = RESOURCES / "data" / "catacomb") -> Rules:
    figures = read_record(folder / "figures.toml", Figures)
    gear = read_table(folder / "gear.toml", Gear)
    try:
        return Rules(figures, gear)
    except ValueError as error:
        raise BadFileError(located(folder / "gear.toml", f"{error}.")) from error
