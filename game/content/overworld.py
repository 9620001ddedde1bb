"""The overworld's rules, read from their TOML files."""

from functools import cache
from pathlib import Path
from typing import TypeVar

from game.content.overworld_checks import faults_in_rules
from game.content.paths import RESOURCES
from game.content.tables import read_record, read_table, refuse
from game.engine.overworld.arms import Heavy, Skill, Weapon
from game.engine.overworld.rules import Figures, Ground, HeroClass, Rules, Species, Tonic

T = TypeVar("T")


@cache
def load_rules(folder: Path = RESOURCES / "data" / "overworld") -> Rules:
    rules = Rules(
        figures=read_record(folder / "figures.toml", Figures),
        grounds=read_table(folder / "grounds.toml", Ground),
        skills=read_table(folder / "skills.toml", Skill),
        weapons=read_table(folder / "weapons.toml", Weapon),
        creatures=read_table(folder / "creatures.toml", Species),
        classes=read_table(folder / "classes.toml", HeroClass),
        heavies=_read_optional(folder / "heavies.toml", Heavy),
        tonics=_read_optional(folder / "tonics.toml", Tonic),
    )
    refuse(faults_in_rules(rules), folder)
    return rules


def _read_optional(path: Path, kind: type[T]) -> dict[str, T]:
    return read_table(path, kind) if path.exists() else {}
