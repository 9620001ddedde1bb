"""Checks the overworld's rules against one another, and a map and a state against the rules."""

from collections.abc import Iterator, Mapping
from itertools import chain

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
from game.engine.overworld.attacks import AttackEffects, Skill, TelegraphedAttack, Weapon
from game.engine.overworld.map import Map
from game.engine.overworld.rules import STRIKE, Ground, Rules, Species
from game.engine.overworld.state import Creature, WorldState
from game.maps.legend import START_GLYPH
from game.maps.limits import MAX_SIDE, TOO_LARGE

WILD_BEHAVIOURS = frozenset(("fight", "feud", "flee", "hunt", "roam"))
NEEDS_WILDS = "needs [wilds] in tuning.toml"


def tables_of(rules: Rules) -> Tables:
    thrown = {arm.id for arm in rules.weapons.values() if arm.thrown}
    carried = rules.weapons.keys() - thrown
    return {
        "classes": rules.classes,
        "creatures": rules.creatures,
        "grounds": rules.grounds,
        "skills": rules.skills,
        "weapons": rules.weapons,
        "weapons that can be carried": carried,
        "supplies": {*rules.tonics, *thrown},
        "heavy attacks": rules.attacks,
        "attacks": {STRIKE, *rules.attacks},
        "things that can be placed": {*rules.creatures, *carried},
    }


def faults_in_rules(rules: Rules) -> list[Fault]:
    """Stray names are reported alone, because the other checks look names up."""
    return list(bad_names(rules, tables_of(rules))) or [
        *_shared_glyphs(rules),
        *_unplayable_entries(rules),
        *_unsure_loosed_attacks(rules),
    ]


def bad_names(rules: Rules, tables: Tables) -> Iterator[Fault]:
    yield from (("tuning.toml", cause) for cause in bad_references(rules.tuning, tables))
    for stem in ("grounds", "skills", "weapons", "creatures", "classes", "attacks", "tonics"):
        yield from bad_references_in(f"{stem}.toml", getattr(rules, stem), tables)


def faults_in_map(region: Map, rules: Rules) -> Iterator[str]:
    """What the readers of map files make sure of."""
    rows = region.grounds
    if len(rows) > MAX_SIDE or any(len(row) > MAX_SIDE for row in rows):
        yield TOO_LARGE
    elif len(set(map(len, rows))) != 1:
        yield "its rows must be of one length."
    else:
        yield from bad_references(region, {**tables_of(rules), CELLS: area_of(region)})
        glyphs = {ground.glyph for ground in rules.grounds.values()}
        taken = [region.start, *(thing.cell for thing in region.things)]
        yield from unmet(
            {
                "every cell must be of a known ground": glyphs.issuperset("".join(rows)),
                "the start and every thing must each have a cell": are_distinct(taken),
            }
        )


def area_of(region: Map) -> Area:
    return Area(region.width, region.height)


def faults_in_world(state: WorldState, rules: Rules, region: Map) -> Iterator[str]:
    """Only the first is sure to come, because each check relies on those before it."""
    tables = {**tables_of(rules), CELLS: area_of(region)}
    yield from bad_references(state, tables)
    hero, creatures = state.hero, state.creatures.values()
    taken = [hero.cell, *(one.cell for one in creatures)]
    has_wild_state = (hero.max_focus or hero.poison or hero.supplies or state.spills) or any(
        one.home or one.windup or one.delayed for one in creatures
    )
    yield from unmet(
        {
            "the hero and every creature must each have a cell": are_distinct(taken),
            "last_id must be the highest id": state.last_id >= max(state.creatures, default=0),
            "the hero's hp must be from 1 to max_hp": 1 <= hero.hp <= hero.max_hp,
            "the hero's focus must not be over max_focus": hero.focus <= hero.max_focus,
            "only weapons can lie on the ground": all(
                one.kind in tables["weapons that can be carried"] for one in state.loose_weapons
            ),
            "each creature must be within its pattern of attacks": all(
                _is_within_pattern(one, rules.creatures[one.kind]) for one in creatures
            ),
            f"part of it {NEEDS_WILDS}": rules.tuning.wilds or not has_wild_state,
        }
    )


def _is_within_pattern(creature: Creature, kind: Species) -> bool:
    if not (creature.order or kind.boss):  # any other goes round its pattern from any place
        return True
    pattern = kind.second_pattern if creature.enraged else kind.pattern
    is_an_order = not creature.order or sorted(creature.order) == list(range(len(pattern)))
    return is_an_order and creature.place < len(pattern)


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
    for arm in rules.weapons.values():
        yield from in_section("weapons.toml", arm.id, _in_weapon(arm, rules))
    for skill in rules.skills.values():
        yield from in_section("skills.toml", skill.id, _in_skill(skill, rules))
    for attack in rules.attacks.values():
        yield from in_section("attacks.toml", attack.id, _in_heavy(attack))
    if rules.tuning.wilds is None:
        yield from ((file, f"in [{name}]: it {NEEDS_WILDS}.") for file, name in _wild(rules))


def _in_species(kind: Species, rules: Rules) -> Iterator[str]:
    attacks = any(name.startswith("attack") for name in kind.behaviours)
    pile = rules.creatures.get(kind.falls_to or "")
    return unmet(
        {
            "runes must be [least, most]": kind.runes[0] <= kind.runes[1],
            "it attacks, but has neither weapons nor a body": rules.arm_of(kind) or not attacks,
            # The odds take it that nothing comes before.
            "fight must be its first behaviour": "fight" not in kind.behaviours[1:],
            f"it falls to {kind.falls_to}, which has no remains": not pile or pile.remains,
            "a boss must have a pattern, all of heavy attacks": not kind.boss
            or (kind.pattern and STRIKE not in kind.pattern + kind.second_pattern),
        }
    )


def _in_weapon(arm: Weapon, rules: Rules) -> Iterator[str]:
    is_fist = arm.id == rules.tuning.unarmed
    own = unmet({"the hero's bare hands cannot be thrown": not (is_fist and arm.thrown)})
    return chain(own, _in_blow(arm.effects, area=False))


def _in_skill(skill: Skill, rules: Rules) -> Iterator[str]:
    """The odds rely on C4: it makes no difference to a target which way a creature strikes it."""
    arms = filter(None, map(rules.arm_of, rules.creatures.values()))
    is_uneven = skill.area and (skill.damage_percent != 100 or skill.accuracy is not None)
    if is_uneven and any(arm.skill == skill.id for arm in arms):
        yield "an area attack keeps its weapon's damage and accuracy."
    if skill.effects:
        yield from _in_blow(skill.effects, skill.area)


def _in_heavy(attack: TelegraphedAttack) -> Iterator[str]:
    spans = filter(None, (attack.effects.reach, attack.scatters))
    return unmet({"steps must be [least, most]": all(least <= most for least, most in spans)})


def _in_blow(effects: AttackEffects, area: bool) -> Iterator[str]:
    """The odds rely on the hero's rolls not hanging on one another, nor setting the hero alight."""
    is_tangled = (effects.shape != "one" and effects.shoves) or (
        area and (effects.drains or effects.shoves not in (0, 1))
    )
    spills_back = effects.leaves and effects.shape == "burst" and effects.reach[0] <= effects.size
    return unmet(
        {
            "reach must be [least, most]": effects.reach[0] <= effects.reach[1],
            "a blow at many can drain none, and shove only one cell, all round": not is_tangled,
            "it would spill on the hero's own cell": not spills_back,
        }
    )


def _wild(rules: Rules) -> Iterator[tuple[str, str]]:
    """The file and the id of each entry that uses an option whose figures are in [wilds]."""

    def is_wild(effects: AttackEffects | None) -> bool:
        return effects is not None and bool(effects.leaves or effects.poisons)

    for kind in rules.creatures.values():
        strikes_wildly = kind.body and is_wild(kind.body.effects)
        if kind.sight or strikes_wildly or WILD_BEHAVIOURS.intersection(kind.behaviours):
            yield "creatures.toml", kind.id
    arms = rules.weapons.values()
    yield from (("weapons.toml", arm.id) for arm in arms if arm.thrown or is_wild(arm.effects))
    yield from (("skills.toml", one.id) for one in rules.skills.values() if is_wild(one.effects))
    yield from (("grounds.toml", one.id) for one in rules.grounds.values() if one.poisons)
    yield from (("tonics.toml", name) for name in rules.tonics)


def _unsure_loosed_attacks(rules: Rules) -> Iterator[Fault]:
    """The odds rely on each creature rolling against the hero only once in a turn."""
    delayed = (name for attack in rules.attacks.values() for name in attack.all_loosed)
    for attack in rules.chain_of(*dict.fromkeys(delayed)):
        if attack.accuracy < 100:
            cause = "a loosed attack, and any that it leads to, must always hit."
            yield "attacks.toml", f"in [{attack.id}]: {cause}"
