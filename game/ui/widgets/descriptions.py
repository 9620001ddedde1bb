"""Says in plain words what weapons, skills, supplies, statuses and grounds do.

Every sentence is made from the thing's modifiers and triggers, so new content needs no wording.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import asdict

from game.content.wording import name_of, say
from game.engine.campaign.state import Campaign
from game.engine.campaign.tower_rules import TowerWeapon
from game.engine.effects import conditions, triggers
from game.engine.effects.conditions import Condition, Conditional
from game.engine.effects.stats import Modifier
from game.engine.effects.triggers import Effect, Powers
from game.engine.overworld.attacks import PLAIN, AttackEffects, Skill, Weapon, blow_with
from game.engine.overworld.rules import Rules
from game.engine.tower.rules import WeaponEffects

# Translations know these sentences by keys that do not follow from an id. Each is for one status
# that is given to one party. Any other status gets a sentence that is made from its data.
GIVING_KEYS = {
    ("dazed", "foe"): "dazes",
    ("poisoned", "foe"): "poisons",
    ("exposed", "foe"): "exposes",
    ("warded", "you"): "wards",
    ("keen", "you"): "keen",
    ("poisoned", "anyone"): "poisons",
}
# These are the short forms of "more damage, if the foe is ...".
BONUS_KEYS = {"unaware": "sneak", "open": "opening", "hp_below": "finish", "family": "bane"}
BLOW_MOMENTS = ("hit", "strike")


class Parties(NamedTuple):
    """What the sentences call the owner of some powers, and the actor that it fights."""

    owner: str
    other: str


HERO, CREATURE, GROUND = Parties("you", "foe"), Parties("it", "you"), Parties("anyone", "anyone")


def first_said(*keys: str, **values: object) -> str:
    """Say the first entry that exists and needs no other values. With none, say nothing."""
    for key in keys:
        with suppress(KeyError):
            return say(key, **values)
    return ""


def turns(count: int) -> str:
    return say("effect.turn" if count == 1 else "effect.turns", count=count)


def reach_of(effects: AttackEffects) -> str:
    least, most = effects.reach
    return str(most) if least == most else f"{least}–{most}"


def weapon_effects(rules: Rules, weapon: Weapon) -> str:
    sentences = attack_sentences(rules, weapon.effects)
    if weapon.thrown:
        sentences.insert(0, say("effect.thrown", damage=weapon.damage))
    elif weapon.accuracy == 100:
        sentences.insert(0, say("effect.sure"))
    return " ".join(sentences) or say("effect.plain")


def skill_effects(rules: Rules, weapon: Weapon, before: Weapon | None = None) -> str:
    """`before` is the same weapon with one upgrade less."""
    skill = rules.skill_of(weapon)
    if skill is None:
        return say("skill.none")
    blow = blow_with(weapon, skill)
    damage = str(blow.damage)
    if before:
        damage = say("sheet.from_to", before=blow_with(before, skill).damage, after=damage)
    strength = say("effect.blow", damage=damage, accuracy=blow.accuracy)
    return " ".join([strength, *skill_sentences(rules, skill)])


def skill_sentences(rules: Rules, skill: Skill) -> list[str]:
    """Say all that a skill does besides its damage."""
    ways = ("area", "steps_away", "springs_back", "closes_in")
    moves = [say(f"effect.{way}") for way in ways if getattr(skill, way)]
    return [*moves, *attack_sentences(rules, skill.effects or PLAIN)]


def supply_effects(rules: Rules, supply: str) -> str:
    if supply in rules.tonics:
        return " ".join(power_sentences(rules, rules.tonics[supply], HERO, implied=("use",)))
    return weapon_effects(rules, rules.weapons[supply])


def purpose_of(campaign: Campaign, rules: Rules, good: str) -> str:
    """Describe anything that the hero can carry. `rules` are the overworld's, as they stand."""
    if good in rules.weapons or good in rules.tonics:
        return supply_effects(rules, good)
    if keepsake := campaign.keepsakes.get(good):
        gains = {"flask_uses": keepsake.flask_uses, "flask_heals": keepsake.flask_heals}
        return " ".join(say(f"effect.{key}", amount=gain) for key, gain in gains.items() if gain)
    return say("effect.gear" if good in campaign.catacomb.gear else "effect.seal")


def tower_weapon_notes(weapon: TowerWeapon) -> list[str]:
    effects, plain = weapon.effects or WeaponEffects(), WeaponEffects()
    values = asdict(effects) | {"bane_of": ", ".join(map(name_of, effects.bane_of))}
    own = (name for name, value in asdict(effects).items() if value != getattr(plain, name))
    return [say(f"ascent.arm.{name}", **values) for name in own if name != "bane_of"]


def attack_sentences(rules: Rules, effects: AttackEffects, parties: Parties = HERO) -> list[str]:
    """Say each way in which an attack differs from a plain blow."""
    (least, most), sentences = effects.reach, []
    if effects.reach != PLAIN.reach:
        sentences.append(
            say("effect.reach" if least == 1 else "effect.range", least=least, most=most)
        )
    if effects.shape != PLAIN.shape:
        sentences.append(say(f"effect.shape.{effects.shape}"))
    sentences += _modifier_sentences(effects, parties)
    sentences += [
        say(f"effect.{name}") for name in ("pierces", "crushes") if getattr(effects, name)
    ]
    return [*sentences, *_trigger_sentences(rules, effects, parties, BLOW_MOMENTS)]


def power_sentences(
    rules: Rules, powers: Powers, parties: Parties, implied: tuple[str, ...] = ()
) -> list[str]:
    """Say what some modifiers and triggers do. The `implied` moments go without saying."""
    modifiers = _modifier_sentences(powers, parties)
    return [*modifiers, *_trigger_sentences(rules, powers, parties, implied)]


def status_effects(rules: Rules, name: str, parties: Parties) -> str:
    """Say what a status does to the owner. The statuses that it gives in turn are only named."""
    status = rules.statuses[name]
    sentences = [*_modifier_sentences(status, parties)]
    sentences += [sentence for sentence, _ in _effect_sentences(rules, status, parties, ())]
    sentences += [say("effect.prevents", name=name_of(other)) for other in status.prevents]
    does = " ".join(sentences)
    return say("effect.status", name=name_of(name), does=does) if does else ""


def _trigger_sentences(
    rules: Rules, powers: Powers, parties: Parties, implied: tuple[str, ...]
) -> list[str]:
    """A sentence that only names a status is followed by what the status does."""
    said = list(_effect_sentences(rules, powers, parties, implied))
    named = dict.fromkeys(given for _, given in said if given)
    statuses = (
        status_effects(rules, name, HERO if party == "you" else Parties(party, "you"))
        for name, party in named
    )
    return [*(sentence for sentence, _ in said), *filter(None, statuses)]


def _effect_sentences(
    rules: Rules, powers: Powers, parties: Parties, implied: tuple[str, ...]
) -> Iterator[tuple[str, tuple[str, str] | None]]:
    """Yield each effect's sentence, with any status that it names and the party that gets it."""
    for trigger in powers.triggers:
        is_alone = trigger.on not in ("hit", "struck")
        those = Parties(parties.owner, parties.owner) if is_alone else parties
        if (clauses := _clauses(trigger, those)) is None:
            continue
        if trigger.on not in implied:
            clauses.insert(0, _say_of(f"effect.on.{trigger.on}", parties.owner))
        for effect in trigger.do:
            party = those.owner if getattr(effect, "at", "self") == "self" else those.other
            given = (effect.status, party) if isinstance(effect, triggers.Give) else None
            sentence = _effect_sentence(rules, effect, party, trigger.on in implied, is_alone)
            yield _joined(sentence, clauses), None if given in GIVING_KEYS else given


def _effect_sentence(
    rules: Rules, effect: Effect, party: str, is_implied: bool, alone: bool
) -> str:
    match effect:
        case triggers.Give(status, count):
            bonus = sum(one.percent - 100 for one in rules.statuses[status].modifiers)
            key = f"effect.{GIVING_KEYS.get((status, party), 'gives')}"
            return _say_of(key, party, name=name_of(status), turns=turns(count), percent=bonus)
        case triggers.Damage(amount):
            key = "effect.hurts" if effect.kills else "effect.hurts_not_fatally"
            return _say_of(key, party, amount=amount)
        case triggers.Heal(amount):
            return _say_of("effect.heals", party, amount=amount)
        case triggers.Shove(cells):
            key = "effect.shoves" if cells > 0 else "effect.pulls"
            return say(key) if party == "foe" else _say_of(f"{key}_party", party)
        case triggers.SapFocus(amount):
            return say("effect.saps", amount=amount)
        case triggers.GainFocus(amount):
            return say(
                "effect.gathers" if is_implied and not alone else "effect.focus", amount=amount
            )
        case triggers.Drain(amount):
            return _say_of(
                "effect.drains" if party == "you" else "effect.feeds", party, amount=amount
            )
        case triggers.Steal(runes):
            return say("effect.steals", amount=runes)
        case triggers.Lay(ground):
            return first_said(
                f"effect.leaves.{ground}", "effect.lays", name=name_of(ground).lower()
            )
    return ""


def _modifier_sentences(powers: Powers, parties: Parties) -> Iterator[str]:
    for modifier in powers.modifiers:
        times = f"{modifier.percent / 100:g}"
        if parties == HERO and (key := _bonus_key(modifier)):
            families = map(name_of, getattr(modifier.when[0], "families", ()))
            yield say(f"effect.{key}", times=times, families=", ".join(families))
        elif (clauses := _clauses(modifier, parties)) is not None:
            change = change_words(modifier.add, modifier.percent)
            yield _joined(
                _say_of(f"effect.stat.{modifier.stat}", parties.owner, change=change), clauses
            )


def change_words(add: int, percent: int) -> str:
    """Say how a number is changed, such as "+10" or "×1.5"."""
    changes = [f"{add:+}".replace("-", "−")] if add else []
    return " ".join(changes if add and percent == 100 else [*changes, f"×{percent / 100:g}"])


def _bonus_key(modifier: Modifier) -> str | None:
    match modifier:
        case Modifier(when=[conditions.HpBelow(percent)]) if percent != 50:
            return None
        case Modifier(stat="damage", add=0, when=[only], unless=[]) if only.who == "other":
            return BONUS_KEYS.get(str(only.__struct_config__.tag))
    return None


def _clauses(rule: Conditional, parties: Parties) -> list[str] | None:
    """Say a rule's conditions, or give None if they can never be met by these parties."""
    clauses = []
    for word, asked in (("if", rule.when), ("unless", rule.unless)):
        states = []
        for condition in asked:
            party = parties.owner if condition.who == "self" else parties.other
            if not isinstance(condition, conditions.IsHero) or party == "anyone":
                states.append(_state(condition, party))
            elif (party == "you") != (word == "if"):
                return None
        if states:
            clauses.append(say(f"effect.{word}", states=say(f"effect.{word}_joint").join(states)))
    return clauses


def _state(condition: Condition, party: str) -> str:
    ids = [*getattr(condition, "families", ()), *filter(None, [getattr(condition, "status", "")])]
    values = {"names": ", ".join(map(name_of, ids)), "percent": getattr(condition, "percent", 0)}
    return _say_of(f"effect.state.{condition.__struct_config__.tag}", party, **values)


def _say_of(key: str, party: str, **values: object) -> str:
    """Say an entry that may name a party, as in "you", "your" and "you are"."""
    forms = {form: say(f"effect.party.{party}.{form}") for form in ("whom", "whose", "who_is")}
    return say(key, **forms, **values)


def _joined(sentence: str, clauses: list[str]) -> str:
    if not clauses:
        return sentence
    return say("effect.joined", does=sentence.rstrip("."), when=", ".join(clauses))
