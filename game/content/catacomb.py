"""The catacomb's rules, read from their TOML files."""

from pathlib import Path

from msgspec import to_builtins

from game.content.checks.catacomb import faults_in_catacomb
from game.content.tables import convert, read_record, read_table, read_toml, refuse
from game.engine.campaign.catacomb_rules import Foes, Tombs
from game.engine.catacomb.rules import Gear, Rules, Tuning
from game.files import BadFileError, located


def load_catacomb_rules(folder: Path) -> Rules:
    tuning = read_record(folder / "tuning.toml", Tuning)
    gear = read_table(folder / "gear.toml", Gear)
    try:
        rules = Rules(tuning, gear)
    except ValueError as error:
        raise BadFileError(located(folder / "gear.toml", f"{error}.")) from error
    refuse(faults_in_catacomb(rules), folder)
    return rules


def load_tombs(folder: Path) -> Tombs:
    """The Journey's catacombs."""
    path, foes = folder / "catacombs.toml", read_record(folder / "catacomb_foes.toml", Foes)
    parts = to_builtins({"foes": foes, "gear": read_table(folder / "catacomb_gear.toml", Gear)})
    return convert(read_toml(path) | parts, Tombs, path, "")
