"""The overworld's rules, read from their TOML files and checked against one another."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import TypeVar

from game.content.paths import RESOURCES
from game.content.tables import read_record, read_table
from game.engine.overworld.arms import Edge, Heavy, Skill, Weapon
from game.engine.overworld.rules import STRIKE, Figures, Ground, HeroClass, Rules, Species, Tonic
from game.maps.legend import START_GLYPH
from game.maps.problems import BadFileError, located

T = TypeVar("T")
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
        heavies=_read_optional(folder / "heavies.toml", Heavy),
        tonics=_read_optional(folder / "tonics.toml", Tonic),
    )
    checks = (
        _unknown_names,
        _shared_glyphs,
        _unplayable_creatures,
        _uneven_area_attacks,
        _tangled_blows,
        _unsure_loosed_attacks,
    )
    faults = [fault for check in checks for fault in check(rules)]
    if faults:
        raise BadFileError(
            *(
                located(folder / f"{stem}.toml", f"in [{at}]: {cause}.")
                for stem, at, cause in faults
            )
        )
    return rules


def _read_optional(path: Path, kind: type[T]) -> dict[str, T]:
    return read_table(path, kind) if path.exists() else {}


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
        moves = [name for name in (*kind.pattern, *kind.second_pattern) if name != STRIKE]
        kin = [*kind.splits_into, kind.grows.into if kind.grows else None]
        uses += [("creatures", kind.id, name, rules.heavies) for name in moves]
        uses += [("creatures", kind.id, name, rules.creatures) for name in kin]
        uses += [("creatures", kind.id, name, rules.grounds) for name in kind.unharmed_by]
    for heavy in rules.heavies.values():
        uses += [("heavies", heavy.id, name, rules.heavies) for name in heavy.sequels]
        uses += [("heavies", heavy.id, name, rules.creatures) for name in heavy.summons]
    uses += [(stem, name, edge.leaves, rules.grounds) for stem, name, edge in _edges(rules)]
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
        if "fight" in kind.behaviours[1:]:  # the odds take it that nothing comes before
            yield "creatures", kind.id, "fight must be its first behaviour"
        pile = rules.creatures.get(kind.falls_to or "")
        if pile and not pile.remains:
            yield "creatures", kind.id, f"it falls to {pile.id}, which has no remains"


def _uneven_area_attacks(rules: Rules) -> Iterator[Fault]:
    """The odds rely on C4: it makes no difference to a target which way it is struck."""
    arms = filter(None, (_arm_if_known(rules, kind) for kind in rules.creatures.values()))
    for skill in (rules.skills[name] for name in rules.skills.keys() & {arm.skill for arm in arms}):
        if skill.area and (skill.damage_percent != 100 or skill.accuracy is not None):
            yield "skills", skill.id, "an area attack keeps its weapon's damage and accuracy"


def _arm_if_known(rules: Rules, kind: Species) -> Weapon | None:
    return rules.weapons.get(kind.weapons[0]) if kind.weapons else kind.body


def _tangled_blows(rules: Rules) -> Iterator[Fault]:
    """The odds rely on the hero's rolls not hanging on one another, nor setting the hero alight."""
    for stem, name, edge in _edges(rules):
        if stem == "heavies":
            continue
        area = stem == "skills" and rules.skills[name].area
        if (edge.shape != "one" and edge.shoves) or (
            area and (edge.drains or edge.shoves not in (0, 1))
        ):
            yield stem, name, "a blow at many can drain none, and shove only one cell, all round"
        if edge.leaves and edge.shape == "burst" and edge.reach[0] <= edge.size:
            yield stem, name, "it would spill on the hero's own cell"


def _unsure_loosed_attacks(rules: Rules) -> Iterator[Fault]:
    """The odds rely on each creature rolling against the hero only once in a turn."""
    for heavy in rules.heavies.values():
        for name in heavy.all_loosed:
            if any(one.accuracy < 100 for one in rules.chain_of(name)):
                yield "heavies", name, "a loosed attack, and any that it leads to, must always hit"


def _edges(rules: Rules) -> Iterator[tuple[str, str, Edge]]:
    yield from (("weapons", arm.id, arm.edge) for arm in rules.weapons.values())
    yield from (("skills", skill.id, skill.edge) for skill in rules.skills.values() if skill.edge)
    yield from (("heavies", heavy.id, heavy.edge) for heavy in rules.heavies.values())
