"""The overworld's rules, read from their TOML files."""

from pathlib import Path
from typing import TypeVar

from game.content.checks.overworld import faults_in_rules
from game.content.tables import read_record, read_table, refuse
from game.engine.effects.statuses import Status
from game.engine.overworld.attacks import Skill, TelegraphedAttack, Weapon
from game.engine.overworld.rules import Ground, HeroClass, Rules, Species, Tonic, Tuning

T = TypeVar("T")


def load_rules(folder: Path) -> Rules:
    rules = Rules(
        tuning=read_record(folder / "tuning.toml", Tuning),
        grounds=read_table(folder / "grounds.toml", Ground),
        skills=read_table(folder / "skills.toml", Skill),
        weapons=read_table(folder / "weapons.toml", Weapon),
        creatures=read_table(folder / "creatures.toml", Species),
        classes=read_table(folder / "classes.toml", HeroClass),
        attacks=_read_optional(folder / "attacks.toml", TelegraphedAttack),
        tonics=_read_optional(folder / "tonics.toml", Tonic),
        statuses=_read_optional(folder / "statuses.toml", Status),
    )
    refuse(faults_in_rules(rules), folder)
    return rules


def _read_optional(path: Path, kind: type[T]) -> dict[str, T]:
    return read_table(path, kind) if path.exists() else {}
