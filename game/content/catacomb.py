"""The catacomb's rules, read from their TOML files."""

from pathlib import Path

from msgspec import to_builtins

from game.content.checks.catacomb import faults_in_catacomb_rules
from game.content.tables import convert, read_record, read_table, read_toml, refuse
from game.engine.campaign.catacomb_rules import CatacombTuning, Enemies
from game.engine.catacomb.rules import Gear, Rules, Tuning
from game.files import BadFileError, located


def load_catacomb_rules(folder: Path) -> Rules:
    tuning = read_record(folder / "tuning.toml", Tuning)
    gear = read_table(folder / "gear.toml", Gear)
    try:
        rules = Rules(tuning, gear)
    except ValueError as error:
        raise BadFileError(located(folder / "gear.toml", f"{error}.")) from error
    refuse(faults_in_catacomb_rules(rules), folder)
    return rules


def load_catacomb_tuning(folder: Path) -> CatacombTuning:
    """The Journey's catacombs."""
    path, foes = folder / "catacombs.toml", read_record(folder / "catacomb_enemies.toml", Enemies)
    parts = to_builtins({"enemies": foes, "gear": read_table(folder / "catacomb_gear.toml", Gear)})
    return convert(read_toml(path) | parts, CatacombTuning, path, "")
