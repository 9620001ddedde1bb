"""Refuses modifiers and triggers that could never apply or fire where they are written."""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple, get_args

from msgspec import Struct

from game.content.checks.references import Fault, in_section, unmet
from game.engine.effects import conditions, triggers
from game.engine.effects.areas import Area
from game.engine.effects.conditions import Conditional
from game.engine.effects.pieces import Piece
from game.engine.effects.stats import StatName
from game.engine.effects.triggers import Effect, Moment, Powers, Trigger
from game.engine.overworld.rules import Rules


class Holder(NamedTuple):
    """Says which moments and stats can be written in one kind of entry that has powers."""

    name: str
    moments: Collection[Moment]
    stats: Collection[StatName] = ()
    owner: str | None = None  # This is "hero" or "creature", unless it can be either.


SHARED: tuple[Moment, ...] = ("turn", "strike", "hit", "struck")
HERO_MOMENTS: tuple[Moment, ...] = (
    *SHARED, "act", "kill", "step", "free_step", "dodge", "wait", "approach", "collide",
    "crossfire",
)  # fmt: skip
CREATURE_MOMENTS: tuple[Moment, ...] = (*SHARED, "announce", "collide", "death")
WITH_CELLS = ("use", "act", "strike", "hit", "struck", "dodge", "collide", "crossfire", "announce")
WITH_NO_OTHER = ("turn", "strike", "free_step", "enter", "death")
STATS: tuple[StatName, ...] = get_args(StatName)

PASSIVE = Holder(
    "a piece with no aim", HERO_MOMENTS, [s for s in STATS if s not in ("armour", "pace")], "hero"
)
ACTION = Holder("a piece with an aim", ["use"], owner="hero")
CREATURE = Holder(
    "a creature",
    CREATURE_MOMENTS,
    [stat for stat in STATS if stat not in ("reach", "focus_cost")],
    "creature",
)
STATUS = Holder("a status", [*dict.fromkeys(HERO_MOMENTS + CREATURE_MOMENTS)], STATS)
GROUND = Holder("a ground that is no trap", ["turn"])
TRAP = Holder("a trap", ["enter"], owner="creature")
TONIC = Holder("a tonic", ["use"], owner="hero")
WEAPON = Holder("a weapon or a skill", ["strike", "hit"], ["damage", "accuracy"])
ATTACK = WEAPON._replace(name="a creature's attack", owner="creature")

ONLY_FOR: dict[str, Any] = {
    "hero": triggers.HeroEffect | conditions.HeroCondition,
    "creature": triggers.Steal | triggers.Extend | conditions.CreatureCondition,
}


def faults_in_powers(rules: Rules) -> Iterator[Fault]:
    for file, name, powers, holder in _all_powers(rules):
        yield from in_section(file, name, _in_powers(rules, powers, holder))
    for piece in rules.pieces.values():
        yield from in_section("pieces.toml", piece.id, _in_piece(piece))
    for status in rules.statuses.values():
        if status.ends_on and status.ends_on not in STATUS.moments:
            cause = f"{status.ends_on!r} never comes to a status, so it cannot end on it."
            yield "statuses.toml", f"in [{status.id}]: {cause}"


def _all_powers(rules: Rules) -> Iterator[tuple[str, str, Powers, Holder]]:
    for name, piece in rules.pieces.items():
        yield "pieces.toml", name, piece, ACTION if piece.aim else PASSIVE
    for name, ground in rules.grounds.items():
        yield "grounds.toml", name, ground, TRAP if ground.trap else GROUND
    for name, kind in rules.creatures.items():
        yield "creatures.toml", name, kind, CREATURE
        if kind.body:
            yield "creatures.toml", name, kind.body.effects, ATTACK
    yield from (("champions.toml", name, one, CREATURE) for name, one in rules.champions.items())
    yield from (("statuses.toml", name, one, STATUS) for name, one in rules.statuses.items())
    yield from (("tonics.toml", name, one, TONIC) for name, one in rules.tonics.items())
    yield from (("attacks.toml", name, one.effects, ATTACK) for name, one in rules.attacks.items())
    yield from (("weapons.toml", name, one.effects, WEAPON) for name, one in rules.weapons.items())
    for name, skill in rules.skills.items():
        if skill.effects:
            yield "skills.toml", name, skill.effects, WEAPON


def _in_powers(rules: Rules, powers: Powers, holder: Holder) -> Iterator[str]:
    for modifier in powers.modifiers:
        if not holder.stats:
            yield f"{holder.name} cannot have modifiers. It can give a status that has them."
        elif modifier.stat not in holder.stats:
            allowed = ", ".join(holder.stats)
            yield f"{holder.name} cannot change {modifier.stat!r}. It can change: {allowed}."
        yield from _in_conditions(modifier, holder)
    for trigger in powers.triggers:
        if trigger.on not in holder.moments:
            allowed = ", ".join(holder.moments)
            yield f"{trigger.on!r} never comes to {holder.name}. Its moments are: {allowed}."
            continue
        yield from unmet({"a trigger must have an effect in 'do'": trigger.do})
        yield from _in_conditions(trigger, holder)
        for effect in trigger.do:
            yield from _in_effect(rules, effect, trigger, holder)


def _in_conditions(rule: Conditional, holder: Holder) -> Iterator[str]:
    for condition in rule.when:
        if condition in rule.unless:
            yield f"{_tag(condition)} is in both 'when' and 'unless'."
        if condition.who == "self" and _suits_only_others(condition, holder):
            yield f'{_tag(condition)} is never true of the {holder.owner}. Add who = "other".'
    for condition in (*rule.when, *rule.unless):
        if isinstance(condition, conditions.Apart) and condition.steps[0] > condition.steps[1]:
            yield "steps must be [least, most]."


def _in_effect(rules: Rules, effect: Effect, trigger: Trigger, holder: Holder) -> Iterator[str]:
    name, moment = _tag(effect), trigger.on
    has_cells = moment in WITH_CELLS and holder is not TONIC
    has_other = moment not in WITH_NO_OTHER and holder is not TONIC
    has_aim = moment == "act" or holder is ACTION
    if _suits_only_others(effect, holder):
        yield f"{name} does nothing in {holder.name}, which belongs to the {holder.owner}."
    if isinstance(effect, Area) and effect.at == "cells" and not has_cells:
        yield f'{name} cannot be at "cells", because {moment!r} has none here.'
    match effect:
        case triggers.Drain() if moment not in ("hit", "struck"):
            yield f"{name} needs a blow's damage, so it works only on 'hit' and 'struck'."
        case triggers.Leap(to="aim") if not has_aim:
            yield f'{name} has no aim to go to on {moment!r}. It can go to = "back".'
        case triggers.Swap() | triggers.Swing() | triggers.Leap(to="back") if not has_other:
            yield f"{name} needs a second actor, and {moment!r} has none here."
        case triggers.Lay(ground, None) if rules.grounds[ground].trap:
            yield f"{name} needs 'turns' for a trap, or it would never spring."


def _in_piece(piece: Piece) -> Iterator[str]:
    aim, is_art = piece.aim, piece.slot == "art"
    must_be_used = piece.slot in ("art", "spell", "basic", "move")
    yield from unmet(
        {
            f"a piece in the slot {piece.slot!r} must have an aim": aim or not must_be_used,
            "only a piece with an aim can cost focus": aim or not piece.focus,
            "a piece with an aim must have a trigger on 'use'": piece.triggers or not aim,
            "reach must be [least, most]": not aim or aim.reach[0] <= aim.reach[1],
            "an art is not worn, so it cannot have 'prevents' or 'unharmed_by'": not (
                is_art and (piece.prevents or piece.unharmed_by)
            ),
        }
    )
    if aim:
        yield from _in_conditions(aim, ACTION)


def _suits_only_others(part: Struct, holder: Holder) -> bool:
    others = (kinds for owner, kinds in ONLY_FOR.items() if holder.owner not in (None, owner))
    return any(isinstance(part, kinds) for kinds in others)


def _tag(part: Struct) -> str:
    return repr(part.__struct_config__.tag)
