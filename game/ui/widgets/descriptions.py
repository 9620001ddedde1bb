"""Says in plain words what weapons, skills, supplies, pieces, statuses and grounds do.

Every sentence is made from the thing's modifiers and triggers, so new content needs no wording.
`effect_words.py` can say any effect. The commonest ones have shorter sentences here.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import asdict

from game.content.wording import Line, Span, has, line, name_of, say
from game.engine.campaign.state import Campaign
from game.engine.campaign.tower_rules import TowerArt, TowerWeapon
from game.engine.effects import conditions, triggers
from game.engine.effects.conditions import Conditional
from game.engine.effects.pieces import Aim, Piece
from game.engine.effects.stats import Modifier
from game.engine.effects.triggers import Effect, Moment, Powers
from game.engine.overworld.attacks import PLAIN, AttackEffects, Skill, Weapon, blow_with
from game.engine.overworld.rules import Ground, Rules, Species
from game.engine.tower.rules import WeaponEffects
from game.ui.widgets import effect_words
from game.ui.widgets.effect_words import Setting, counted, say_of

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
HALF_CIRCLE = 180
BLOW_MOMENTS = ("hit", "strike")
# At these moments there is no second actor, unless the hero has aimed at one.
LONE_MOMENTS = ("turn", "use", "strike", "enter")


class Parties(NamedTuple):
    """What the sentences call the owner of some powers, and the actor that it fights."""

    owner: str
    other: str


HERO, CREATURE, GROUND = Parties("you", "foe"), Parties("it", "you"), Parties("anyone", "anyone")
AIMING = Parties("you", "target")


def first_said(*keys: str, **values: object) -> str:
    """Say the first entry that exists and needs no other values. With none, say nothing."""
    for key in keys:
        with suppress(KeyError):
            return say(key, **values)
    return ""


def turns(count: int) -> str:
    return counted("turn", count)


def reach_of(effects: AttackEffects) -> str:
    least, most = effects.reach
    return str(most) if least == most else f"{least}–{most}"


def weapon_effects(rules: Rules, weapon: Weapon) -> str:
    sentences = attack_sentences(rules, weapon.effects)
    if weapon.thrown:
        sentences.insert(0, say("effect.thrown", damage=weapon.damage))
    elif weapon.accuracy == 100 and rules.have_misses():
        sentences.insert(0, say("effect.sure"))
    if warning := weapon.warning:
        sentences.insert(0, say("effect.slow", count=warning))
    if weapon.lends < 100:
        sentences.append(say("effect.lends", percent=weapon.lends))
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
    key = "effect.blow" if rules.have_misses() else "effect.damage"
    strength = say(key, damage=damage, accuracy=blow.accuracy)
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
        gains |= {"more_health": keepsake.max_hp, "more_focus": keepsake.max_focus}
        return " ".join(say(f"effect.{key}", amount=gain) for key, gain in gains.items() if gain)
    return say("effect.gear" if good in campaign.catacomb.gear else "effect.seal")


def piece_text(piece: Piece) -> Line:
    """Return a piece's own wording, or else make some from its data."""
    if has(f"piece.{piece.id}"):
        return line(f"piece.{piece.id}")
    parties = AIMING if piece.aim and piece.aim.at != "self" else HERO
    sentences = [*_aim_sentences(piece.aim, parties)] if piece.aim else []
    sentences += _modifier_sentences(piece, HERO)
    for effect, setting, clauses in _effects_of(piece, parties, ("use",)):
        sentences.append(_joined(effect_words.effect_sentence(effect, setting), clauses))
    sentences += [say("effect.prevents", name=name_of(status)) for status in piece.prevents]
    sentences += [say_of("effect.unharmed", "you", name=name_of(one)) for one in piece.unharmed_by]
    return (Span(" ".join(sentences)),)


def _aim_sentences(aim: Aim, parties: Parties) -> Iterator[str]:
    if aim.at != "self":
        yield say(f"effect.aim.{aim.at}", steps=effect_words.steps_range(*aim.reach))
    if aim.straight:
        yield say("effect.aim.straight")
    if clauses := _clauses(aim, parties):
        yield say("effect.usable", when=", ".join(clauses))


def tower_art_text(art: TowerArt) -> str:
    features = {
        "far": art.reach_percent > 100,
        "all_round": art.arc == HALF_CIRCLE,
        "slow": art.windup_percent > 100,
        "throws": art.knock,
        "springs_back" if art.springs_back else "lunges": art.lunge,
        "shields": art.shields,
    }
    values = asdict(art) | {"name": name_of(art.id), "times": art.reach_percent / 100}
    own = (say(f"ascent.art.{key}", **values) for key, holds in features.items() if holds)
    return " ".join((say("ascent.art.whole", **values), *own, *tower_weapon_notes(art)))


def tower_weapon_notes(weapon: TowerWeapon | TowerArt) -> list[str]:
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
    triggered = _trigger_sentences(rules, powers, parties, implied)
    return [*_trait_sentences(powers), *modifiers, *triggered]


def ground_sentences(rules: Rules, ground: Ground) -> list[str]:
    """A trap's first sentence tells who sets it off, so the others need not say that again."""
    if ground.trap:
        return power_sentences(rules, ground, Parties("foe", "foe"), ("enter",))
    return power_sentences(rules, ground, GROUND)


def _trait_sentences(powers: Powers) -> list[str]:
    """Say what a creature or a ground is for, where no modifier or trigger tells it."""
    if isinstance(powers, Species) and powers.role:
        return [say(f"effect.role.{powers.role}")]
    if isinstance(powers, Ground):
        return [say(f"effect.{trait}") for trait in ("slippery", "trap") if getattr(powers, trait)]
    return []


def status_effects(rules: Rules, name: str, parties: Parties) -> str:
    """Say what a status does to the owner. The statuses that it gives in turn are only named."""
    status = rules.statuses[name]
    sentences = [*_modifier_sentences(status, parties)]
    sentences += _effect_sentences(rules, status, parties, ())
    sentences += [say("effect.prevents", name=name_of(other)) for other in status.prevents]
    traits = (trait for trait in ("outcast", "lures", "misleads") if getattr(status, trait))
    sentences += [say_of(f"effect.{trait}", parties.owner) for trait in traits]
    if status.ends_on:
        moment = say_of(f"effect.on.{status.ends_on}", parties.owner)
        sentences.append(say("effect.ends", when=moment))
    if status.respite:
        sentences.append(say("effect.respite"))
    # The status of a respite does nothing but keep other statuses off.
    kept_off = (
        one for one in rules.statuses.values() if one.respite and one.respite.status == name
    )
    if names := ", ".join(name_of(one.id) for one in kept_off):
        sentences.append(say("effect.keeps_off", names=names))
    does = " ".join(sentences)
    return say("effect.status", name=name_of(name), does=does) if does else ""


def _trigger_sentences(
    rules: Rules, powers: Powers, parties: Parties, implied: tuple[str, ...]
) -> list[str]:
    """A sentence that only names a status is followed by what the status does."""
    given = dict.fromkeys(
        (effect.status, effect_words.party_reached(effect, setting) or parties.other)
        for effect, setting, _ in _effects_of(powers, parties, implied)
        if isinstance(effect, triggers.Give)
    )
    statuses = (
        status_effects(rules, name, HERO if party == "you" else Parties(party, "you"))
        for name, party in given
        if (name, party) not in GIVING_KEYS
    )
    return [*_effect_sentences(rules, powers, parties, implied), *filter(None, statuses)]


def _effects_of(
    powers: Powers, parties: Parties, implied: tuple[str, ...]
) -> Iterator[tuple[Effect, Setting, list[str]]]:
    """Yield each effect that can happen to these parties, with the clauses that say when."""
    for trigger in powers.triggers:
        those = _parties_at(trigger.on, parties)
        if (clauses := _clauses(trigger, those)) is None:
            continue
        if trigger.on not in implied:
            clauses.insert(0, say_of(f"effect.on.{trigger.on}", parties.owner))
        for effect in trigger.do:
            yield effect, Setting(trigger.on, *those), clauses


def _parties_at(moment: Moment, parties: Parties) -> Parties:
    if parties == AIMING:
        return AIMING if moment == "use" else _parties_at(moment, HERO)
    return Parties(parties.owner, parties.owner) if moment in LONE_MOMENTS else parties


def _effect_sentences(
    rules: Rules, powers: Powers, parties: Parties, implied: tuple[str, ...]
) -> Iterator[str]:
    for effect, setting, clauses in _effects_of(powers, parties, implied):
        short = _short_sentence(rules, effect, setting, setting.moment in implied)
        yield _joined(short or effect_words.effect_sentence(effect, setting), clauses)
        is_for_you = effect_words.party_reached(effect, setting) == "you"
        if isinstance(effect, triggers.Damage) and effect.share and not is_for_you:
            yield say("effect.and_share", share=effect.share)


def _short_sentence(rules: Rules, effect: Effect, setting: Setting, is_implied: bool) -> str:
    """Say one of the commonest effects in few words. For any other, say nothing."""
    party = effect_words.party_reached(effect, setting)
    match effect:
        case triggers.Give(status, count) if key := GIVING_KEYS.get((status, party or "")):
            bonus = sum(one.percent - 100 for one in rules.statuses[status].modifiers)
            return say(f"effect.{key}", turns=turns(count), percent=bonus)
        case triggers.Shove(cells, "self") if party:
            key = "effect.shoves" if cells > 0 else "effect.pulls"
            if abs(cells) > 1:
                return say_of(f"{key}_far", party, cells=counted("cell", abs(cells)))
            return say(key) if party == "foe" else say_of(f"{key}_party", party)
        case triggers.GainFocus(amount) if is_implied and setting.moment == "hit":
            return say("effect.gathers", amount=amount)
        case triggers.Drain(amount) if party == "you":
            return say("effect.drains", amount=amount)
        case triggers.Lay(ground) if is_implied and setting.moment in BLOW_MOMENTS:
            name = name_of(ground).lower()
            return first_said(f"effect.leaves.{ground}", "effect.lays", name=name)
    return ""


def _modifier_sentences(powers: Powers, parties: Parties) -> Iterator[str]:
    for modifier in powers.modifiers:
        times, change = f"{modifier.percent / 100:g}", change_words(modifier.add, modifier.percent)
        if parties == HERO and (key := _bonus_key(modifier)):
            families = map(name_of, getattr(modifier.when[0], "families", ()))
            yield say(f"effect.{key}", times=times, families=", ".join(families))
        elif modifier.stat == "damage_taken" and _is_for_creatures(modifier, parties):
            yield say("effect.from_creatures", change=change)
        elif (clauses := _clauses(modifier, parties)) is not None:
            holds = modifier.stat == "pace" and not modifier.percent
            key = "effect.holds" if holds else f"effect.stat.{modifier.stat}"
            yield _joined(say_of(key, parties.owner, change=change), clauses)


def _is_for_creatures(modifier: Modifier, parties: Parties) -> bool:
    """Whether it changes every blow at a creature, except the hero's."""
    spares_hero = modifier.unless == (conditions.IsHero(who="other"),) and not modifier.when
    return spares_hero and parties.other == "you"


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
            party, second = parties if condition.who == "self" else reversed(parties)
            if not isinstance(condition, conditions.IsHero) or party == "anyone":
                states.append(effect_words.condition_clause(condition, party, second))
            elif (word, condition.who, party) == ("unless", "other", "you"):
                states.append(say("effect.state.yours"))  # Creatures strike one another too.
            elif (party == "you") != (word == "if"):
                return None
        if states:
            clauses.append(say(f"effect.{word}", states=say(f"effect.{word}_joint").join(states)))
    return clauses


def _joined(sentence: str, clauses: list[str]) -> str:
    if not clauses:
        return sentence
    return say("effect.joined", does=sentence.rstrip("."), when=", ".join(clauses))
