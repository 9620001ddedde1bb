"""What weapons, skills, supplies and keepsakes do, in plain words made from their data."""

from collections.abc import Iterator

from msgspec.structs import asdict

from game.content.wording import name_of, say
from game.engine.campaign.state import Campaign
from game.engine.campaign.tower_rules import TowerWeapon
from game.engine.effects import triggers
from game.engine.effects.conditions import HpBelow, OfFamily, Open, Unaware
from game.engine.overworld.attacks import PLAIN, AttackEffects, Skill, Weapon, blow_with
from game.engine.overworld.rules import Rules
from game.engine.tower.rules import WeaponEffects

CONDITION_KEYS = {Unaware: "sneak", Open: "opening", HpBelow: "finish", OfFamily: "bane"}
STATUS_KEYS = {"dazed": "dazes", "poisoned": "poisons", "exposed": "exposes", "warded": "wards"}


def reach_of(edge: AttackEffects) -> str:
    least, most = edge.reach
    return str(most) if least == most else f"{least}–{most}"


def edge_effects(edge: AttackEffects) -> Iterator[str]:
    """A short sentence for each way in which it differs from a plain blow."""
    if edge.reach != PLAIN.reach:
        least, most = edge.reach
        yield say("effect.reach" if least == 1 else "effect.range", least=least, most=most)
    if edge.shape != PLAIN.shape:
        yield say(f"effect.shape.{edge.shape}")
    for modifier in edge.modifiers:
        for condition in modifier.when:
            names = map(name_of, condition.families) if isinstance(condition, OfFamily) else ()
            key, times = CONDITION_KEYS[type(condition)], f"{modifier.percent / 100:g}"
            yield say(f"effect.{key}", times=times, families=", ".join(names))
    yield from (say(f"effect.{name}") for name in ("pierces", "crushes") if getattr(edge, name))
    yield from filter(None, map(_effect_words, edge.all_effects()))


def _effect_words(effect: triggers.Effect) -> str:
    match effect:
        case triggers.Give(status, count):
            return say(f"effect.{STATUS_KEYS[status]}", turns=turns(count))
        case triggers.Drain(amount):
            return say("effect.drains", amount=amount)
        case triggers.GainFocus(amount):
            return say("effect.gathers", amount=amount)
        case triggers.SapFocus(amount):
            return say("effect.saps", amount=amount)
        case triggers.Shove(cells):
            return say("effect.shoves" if cells > 0 else "effect.pulls")
        case triggers.Lay(ground):
            return say(f"effect.leaves.{ground}")
    return ""


def _tonic_words(rules: Rules, effect: triggers.Effect) -> str:
    if isinstance(effect, triggers.GainFocus):
        return say("effect.focus", amount=effect.amount)
    if isinstance(effect, triggers.Give) and (modifiers := rules.statuses[effect.status].modifiers):
        return say("effect.keen", percent=modifiers[0].percent - 100, turns=turns(effect.turns))
    return _effect_words(effect)


def turns(count: int) -> str:
    return say("effect.turn" if count == 1 else "effect.turns", count=count)


def weapon_effects(weapon: Weapon) -> str:
    sure = [say("effect.sure")] if weapon.accuracy == 100 else []
    return " ".join([*sure, *edge_effects(weapon.effects)]) or say("effect.plain")


def skill_effects(rules: Rules, weapon: Weapon, before: Weapon | None = None) -> str:
    """`before` is the same weapon, with an upgrade less."""
    skill = rules.skill_of(weapon)
    if skill is None:
        return say("skill.none")
    blow = blow_with(weapon, skill)
    damage = str(blow.damage)
    if before:
        damage = say("sheet.from_to", before=blow_with(before, skill).damage, after=damage)
    strength = say("effect.blow", damage=damage, accuracy=blow.accuracy)
    return " ".join([strength, *skill_tricks(skill)])


def skill_tricks(skill: Skill) -> list[str]:
    """All that it does besides its damage."""
    ways = ("area", "steps_away", "springs_back", "closes_in")
    moves = [say(f"effect.{way}") for way in ways if getattr(skill, way)]
    return [*moves, *edge_effects(skill.effects or PLAIN)]


def purpose_of(campaign: Campaign, rules: Rules, good: str) -> str:
    """Of anything that the hero can carry. `rules` are the overworld's, as they stand."""
    if weapon := rules.weapons.get(good):
        if not weapon.thrown:
            return weapon_effects(weapon)
        return " ".join([say("effect.thrown", damage=weapon.damage), *edge_effects(weapon.effects)])
    if tonic := rules.tonics.get(good):
        return " ".join(_tonic_words(rules, effect) for effect in tonic.all_effects())
    if keepsake := campaign.keepsakes.get(good):
        return _sentences(keepsake, ("flask_uses", "flask_heals"))
    return say("effect.gear" if good in campaign.catacomb.gear else "effect.seal")


def _sentences(record: object, fields: tuple[str, ...], **more: object) -> str:
    amounts = {field: getattr(record, field) for field in fields}
    return " ".join(
        say(f"effect.{field}", amount=amount, turns=turns(amount), **more)
        for field, amount in amounts.items()
        if amount
    )


def edge_notes(arm: TowerWeapon) -> list[str]:
    edge, none = arm.effects or WeaponEffects(), WeaponEffects()
    values = asdict(edge) | {"bane_of": ", ".join(map(name_of, edge.bane_of))}
    own = (name for name, value in asdict(edge).items() if value != getattr(none, name))
    return [say(f"ascent.arm.{name}", **values) for name in own if name != "bane_of"]
