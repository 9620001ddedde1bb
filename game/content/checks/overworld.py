"""Checks the overworld's rules against one another, and a map and a state against the rules."""

from collections.abc import Iterator, Mapping
from itertools import chain, pairwise

from game.content.checks.effects import faults_in_powers
from game.content.checks.references import (
    CELLS,
    Area,
    Fault,
    Tables,
    are_distinct,
    bad_references,
    bad_references_in,
    in_section,
    unmet,
)
from game.engine.effects.statuses import BARED, DAZED
from game.engine.overworld.attacks import AttackEffects, Skill, TelegraphedAttack, Weapon
from game.engine.overworld.map import STANDS, STOPS_CLOCK, Collapse, Map, band_letter
from game.engine.overworld.rules import STRIKE, Ground, Rules, Species
from game.engine.overworld.state import Creature, WorldState
from game.maps.legend import START_GLYPH
from game.maps.limits import MAX_SIDE, TOO_LARGE


def tables_of(rules: Rules) -> Tables:
    thrown = {weapon.id for weapon in rules.weapons.values() if weapon.thrown}
    carried = rules.weapons.keys() - thrown
    return {
        "classes": rules.classes,
        "creatures": rules.creatures,
        "grounds": rules.grounds,
        "skills": rules.skills,
        "weapons": rules.weapons,
        "weapons that can be carried": carried,
        "supplies": {*rules.tonics, *thrown},
        "statuses": rules.statuses,
        "pieces": rules.pieces,
        "champions": rules.champions,
        "reactions": rules.reactions,
        "announced attacks": rules.attacks,
        "attacks": {STRIKE, *rules.attacks},
        "things that can be placed": {*rules.creatures, *carried},
    }


def faults_in_rules(rules: Rules) -> list[Fault]:
    """Stray names are reported alone, because the other checks look names up."""
    return list(bad_names(rules, tables_of(rules))) or [
        *_shared_glyphs(rules),
        *_unplayable_entries(rules),
        *_launched_attacks_that_miss(rules),
        *faults_in_powers(rules),
    ]


def bad_names(rules: Rules, tables: Tables) -> Iterator[Fault]:
    yield from (("tuning.toml", cause) for cause in bad_references(rules.tuning, tables))
    for stem in (name for name in Rules.__struct_fields__ if name != "tuning"):
        yield from bad_references_in(f"{stem}.toml", getattr(rules, stem), tables)


def faults_in_map(map_: Map, rules: Rules) -> Iterator[str]:
    """Check a stored map for all that the readers of map files make sure of."""
    rows = map_.grounds
    if len(rows) > MAX_SIDE or any(len(row) > MAX_SIDE for row in rows):
        yield TOO_LARGE
    elif len(set(map(len, rows))) != 1:
        yield "its rows must be of one length."
    else:
        yield from bad_references(map_, {**tables_of(rules), CELLS: area_of(map_)})
        glyphs = {ground.glyph for ground in rules.grounds.values()}
        taken = [map_.start, *(thing.cell for thing in map_.things)]
        yield from unmet(
            {
                "every cell must be of a known ground": glyphs.issuperset("".join(rows)),
                "the start and every thing must each have a cell": are_distinct(taken),
            }
        )
        if map_.collapse:
            yield from _in_collapse(map_.collapse, map_, rules)


def _in_collapse(collapse: Collapse, map_: Map, rules: Rules) -> Iterator[str]:
    letters = {STANDS, STOPS_CLOCK, *map(band_letter, range(len(collapse.falls_on)))}
    graces = (c for one in rules.grounds.values() if one.grace for c in map_.cells_of(one.glyph))
    ground = rules.grounds.get(collapse.ground)
    fits_map = list(map(len, collapse.bands)) == list(map(len, map_.grounds))
    return unmet(
        {
            "every cell must be in a band": fits_map
            and letters.issuperset("".join(collapse.bands)),
            "the bands must fall in order": all(a < b for a, b in pairwise(collapse.falls_on)),
            "a fallen band must leave a drop": ground and ground.drop,
            "one grace must never fall": any(collapse.band_at(cell) is None for cell in graces),
        }
    )


def area_of(map_: Map) -> Area:
    return Area(map_.width, map_.height)


def faults_in_world(state: WorldState, rules: Rules, map_: Map) -> Iterator[str]:
    """The caller must stop at the first fault, because each check relies on those before it."""
    tables = {**tables_of(rules), CELLS: area_of(map_)}
    yield from bad_references(state, tables)
    hero, creatures = state.hero, state.creatures.values()
    schedule = map_.collapse.falls_on if map_.collapse else ()
    taken = [hero.cell, *(cell for one in creatures for cell in one.cells)]
    yield from unmet(
        {
            "the hero and every creature must each have a cell": are_distinct(taken),
            "last_id must be the highest id": state.last_id >= max(state.creatures, default=0),
            "the hero's hp must be from 1 to max_hp": 1 <= hero.hp <= hero.max_hp,
            "only the map's bands can have fallen": state.fallen_bands <= len(schedule),
            "the hero's focus must not be over max_focus": hero.focus <= hero.max_focus,
            "only weapons can lie on the ground": all(
                one.kind in tables["weapons that can be carried"] for one in state.loose_weapons
            ),
            "each creature must be within its pattern of attacks": all(
                _is_within_pattern(one, rules.creatures[one.kind]) for one in creatures
            ),
        }
    )


def _is_within_pattern(creature: Creature, kind: Species) -> bool:
    if not (creature.pattern_order or kind.boss):  # Any other may be anywhere in its pattern.
        return True
    pattern = kind.second_pattern if creature.enraged else kind.pattern
    order = creature.pattern_order
    is_an_order = not order or sorted(order) == list(range(len(pattern)))
    return is_an_order and creature.pattern_index < len(pattern)


def _shared_glyphs(rules: Rules) -> Iterator[Fault]:
    owners = {START_GLYPH: "the start"}
    tables: dict[str, Mapping[str, Ground | Species | Weapon]] = {
        "grounds.toml": rules.grounds,
        "weapons.toml": rules.weapons,
        "creatures.toml": rules.creatures,
    }
    for file, table in tables.items():
        for name, entry in table.items():
            if entry.glyph and (owner := owners.setdefault(entry.glyph, name)) != name:
                yield file, f"in [{name}]: the glyph {entry.glyph!r} belongs to {owner}."


def _unplayable_entries(rules: Rules) -> Iterator[Fault]:
    for kind in rules.creatures.values():
        yield from in_section("creatures.toml", kind.id, _in_species(kind, rules))
    for weapon in rules.weapons.values():
        yield from in_section("weapons.toml", weapon.id, _in_weapon(weapon, rules))
    for skill in rules.skills.values():
        yield from in_section("skills.toml", skill.id, _in_skill(skill, rules))
    for attack in rules.attacks.values():
        yield from in_section("attacks.toml", attack.id, _in_attack(attack))
    has_patterns = rules.attacks or any(
        kind.lurks or kind.splits_into for kind in rules.creatures.values()
    )
    for name in (DAZED, BARED):
        if has_patterns and name not in rules.statuses:
            yield "statuses.toml", f"it lacks {name!r}, which the rules themselves give."


def _in_species(kind: Species, rules: Rules) -> Iterator[str]:
    attacks = any(name.startswith("attack") for name in kind.behaviours)
    pile = rules.creatures.get(kind.falls_to or "")
    is_announced = kind.pattern and STRIKE not in kind.pattern + kind.second_pattern
    return unmet(
        {
            "runes must be [least, most]": kind.runes[0] <= kind.runes[1],
            "it attacks, but has neither weapons nor a body": rules.weapon_of(kind) or not attacks,
            # The odds assume that no other behaviour comes first.
            "fight must be its first behaviour": "fight" not in kind.behaviours[1:],
            f"it falls to {kind.falls_to}, which has no remains": not pile or pile.remains,
            "a boss must have a pattern, all of announced attacks": not kind.boss or is_announced,
        }
    )


def _in_weapon(weapon: Weapon, rules: Rules) -> Iterator[str]:
    is_fist = weapon.id == rules.tuning.unarmed
    own = unmet({"the hero's bare hands cannot be thrown": not (is_fist and weapon.thrown)})
    return chain(own, _in_blow(weapon.effects))


def _in_skill(skill: Skill, rules: Rules) -> Iterator[str]:
    """The odds rely on a creature's area attack being as strong as its plain one (rule C4)."""
    weapons = filter(None, map(rules.weapon_of, rules.creatures.values()))
    is_uneven = skill.area and (skill.damage_percent != 100 or skill.accuracy is not None)
    if is_uneven and any(weapon.skill == skill.id for weapon in weapons):
        yield "an area attack keeps its weapon's damage and accuracy."
    if skill.effects:
        yield from _in_blow(skill.effects)


def _in_attack(attack: TelegraphedAttack) -> Iterator[str]:
    spans = filter(None, (attack.effects.reach, attack.scatters))
    return unmet({"steps must be [least, most]": all(least <= most for least, most in spans)})


def _in_blow(effects: AttackEffects) -> Iterator[str]:
    return unmet({"reach must be [least, most]": effects.reach[0] <= effects.reach[1]})


def _launched_attacks_that_miss(rules: Rules) -> Iterator[Fault]:
    """The odds rely on each creature rolling against the hero only once in a turn."""
    delayed = (name for attack in rules.attacks.values() for name in attack.all_launched)
    for attack in rules.chain_of(*dict.fromkeys(delayed)):
        if attack.accuracy < 100:
            cause = "a launched attack, and any that it leads to, must always hit."
            yield "attacks.toml", f"in [{attack.id}]: {cause}"
