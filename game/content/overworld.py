"""The overworld's rules, read from their TOML files and checked against one another."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from game.content.paths import RESOURCES
from game.content.tables import read_record, read_table
from game.engine.overworld.rules import Figures, Ground, HeroClass, Rules, Skill, Species, Weapon
from game.maps.legend import START_GLYPH
from game.maps.problems import BadFileError, located

Fault = tuple[str, str, str]  # the file's stem, the section, the cause


@cache
def load_rules(folder: Path = RESOURCES / "data" / "overworld") -> Rules:
    rules = Rules(
        figures=read_record(folder / "figures.toml", Figures),
        grounds=read_table(folder / "grounds.toml", Ground),
        skills=read_table(folder / "skills.toml", Skill),
        weapons=read_table(folder / "weapons.toml", Weapon),
        creatures=read_table(folder / "creatures.toml", Species),
        classes=read_table(folder / "classes.toml", HeroClass),
    )
    checks = (_unknown_names, _shared_glyphs, _unplayable_creatures, _uneven_area_attacks)
    faults = [fault for check in checks for fault in check(rules)]
    if faults:
        raise BadFileError(
            *(
                located(folder / f"{stem}.toml", f"in [{at}]: {cause}.")
                for stem, at, cause in faults
            )
        )
    return rules


def _unknown_names(rules: Rules) -> Iterator[Fault]:
    uses: list[tuple[str, str, str | None, Mapping[str, object]]] = [
        ("figures", "unarmed", rules.figures.unarmed, rules.weapons),
        *(("weapons", arm.id, arm.skill, rules.skills) for arm in rules.weapons.values()),
        *(("classes", hero.id, hero.weapon, rules.weapons) for hero in rules.classes.values()),
    ]
    for ground in rules.grounds.values():
        spawns = filter(None, (ground.west, ground.east))
        uses += [("grounds", ground.id, spawn.kind, rules.creatures) for spawn in spawns]
    for kind in rules.creatures.values():
        uses += [("creatures", kind.id, weapon, rules.weapons) for weapon in kind.weapons]
        uses.append(("creatures", kind.id, kind.falls_to, rules.creatures))
        if kind.body:
            uses.append(("creatures", kind.id, kind.body.skill, rules.skills))
        if kind.remains:
            uses.append(("creatures", kind.id, kind.remains.placed_as, rules.creatures))
    for stem, section, name, known in uses:
        if name is not None and name not in known:
            yield stem, section, f"{name!r} is none of {', '.join(known)}"


def _shared_glyphs(rules: Rules) -> Iterator[Fault]:
    owners = {START_GLYPH: "the start"}
    tables: dict[str, Mapping[str, Ground | Species | Weapon]] = {
        "grounds": rules.grounds,
        "weapons": rules.weapons,
        "creatures": rules.creatures,
    }
    for stem, table in tables.items():
        for name, entry in table.items():
            if entry.glyph and owners.setdefault(entry.glyph, name) != name:
                yield stem, name, f"the glyph {entry.glyph!r} belongs to {owners[entry.glyph]}"


def _unplayable_creatures(rules: Rules) -> Iterator[Fault]:
    for kind in rules.creatures.values():
        if kind.runes[0] > kind.runes[1]:
            yield "creatures", kind.id, "runes must be [least, most]"
        attacks = any(name.startswith("attack") for name in kind.behaviours)
        if attacks and not (kind.weapons or kind.body):
            yield "creatures", kind.id, "it attacks, but has neither weapons nor a body"
        pile = rules.creatures.get(kind.falls_to or "")
        if pile and not pile.remains:
            yield "creatures", kind.id, f"it falls to {pile.id}, which has no remains"


def _uneven_area_attacks(rules: Rules) -> Iterator[Fault]:
    """The odds rely on C4: it makes no difference to a target which way it is struck."""
    for skill in rules.skills.values():
        if skill.area and (skill.damage_percent != 100 or skill.accuracy is not None):
            yield "skills", skill.id, "an area attack keeps its weapon's damage and accuracy"
