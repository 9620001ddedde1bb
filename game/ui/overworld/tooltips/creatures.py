"""The tooltips of foes, objects and fixtures. `doing` is the rows on what a click would do."""

from msgspec.structs import asdict

from game.content.wording import has, name_of, say, say_or
from game.engine.effects.statuses import BARED, DAZED
from game.engine.effects.triggers import Damage
from game.engine.overworld import threats
from game.engine.overworld.attacks import TelegraphedAttack, Weapon
from game.engine.overworld.rules import Rules, Species
from game.engine.overworld.state import Creature
from game.engine.overworld.stats import guard_of
from game.engine.overworld.statuses import turns_steady
from game.engine.overworld.world import World
from game.ui.overworld import carriers, sites
from game.ui.overworld.intents import sequel_of
from game.ui.overworld.knowledge import Knowledge
from game.ui.overworld.tooltips.blows import attack_row, steps_words
from game.ui.widgets import descriptions
from game.ui.widgets.campaign_wording import own
from game.ui.widgets.descriptions import CREATURE, first_said, turns
from game.ui.widgets.effect_words import say_of
from game.ui.widgets.tooltip import DIVIDER, Row, Tip


def foe_tip(known: Knowledge, foe: Creature, strikes: list[Row], doing: list[Row]) -> Tip:
    world, species, rows = known.world, known.world.species(foe), [*strikes]
    if species.role:
        return _object_tip(world, foe, [*rows, *doing])
    attack = threats.next_attack(world, foe) or world.rules.weapon_of(species)
    if isinstance(attack, TelegraphedAttack) and not foe.windup:
        then = threats.when_due(world, threats.actions_until_next(foe) + attack.warning)
        rows.append(attack_row(then, foe, attack, 0))
    elif attack:
        rows.append(attack_row(world, foe, attack, foe.windup.left if foe.windup else 0))
    if isinstance(attack, Weapon) and (skill := world.rules.skill_of(attack)) and skill.area:
        share = say("tip.area_share", chance=world.rules.tuning.area_attack_chance)
        rows.append(Row(say("tip.area", name=name_of(skill.id)), share, "bad"))
    if launched := next((one for one in foe.delayed if world.hero.cell in one.cells), None):
        rows.append(attack_row(world, foe, world.rules.attacks[launched.attack], launched.left))
    rows += [*_state_rows(known, foe), DIVIDER, *doing] if doing else _state_rows(known, foe)
    remark = " ".join(filter(None, dict.fromkeys(_remarks(known, foe, attack))))
    name = name_of(foe.kind)
    if foe.champion:
        name = say("wilds.tip.champion", champion=name_of(foe.champion), name=name)
    return Tip(name, rows, f"{foe.hp:,}/{world.max_hp(foe):,}", remark)


def _object_tip(world: World, thing: Creature, rows: list[Row]) -> Tip:
    remark = object_sentences(world.rules, world.species(thing))
    return Tip(name_of(thing.kind), rows, f"{thing.hp:,}/{world.max_hp(thing):,}", remark)


def object_sentences(rules: Rules, species: Species) -> str:
    """Tell of a ward, a decoy or another object. One with no words of its own goes by its role."""
    _role, *powers = descriptions.power_sentences(rules, species, CREATURE)
    by_role = " ".join([say(f"wilds.role.{species.role}"), *powers])
    blast = next((asdict(one) for one in species.all_effects() if isinstance(one, Damage)), {})
    return first_said(f"wilds.about.{species.id}", **blast) or by_role


def _state_rows(known: Knowledge, foe: Creature) -> list[Row]:
    world, species, rows = known.world, known.world.species(foe), []
    if rises := threats.turns_to_rise(world, foe):
        rows.append(Row(say("wilds.tip.rises"), turns(rises), "gold"))
    for name in world.rules.statuses:
        if name in foe.statuses and not (name == DAZED and species.conjured):
            own = f"wilds.tip.{'open' if name == DAZED else name}"
            label = first_said(own) or say("tip.status", name=name_of(name))
            rows.append(Row(label, turns(foe.statuses[name]), "gold"))
    guard, is_unaware = guard_of(world, foe)[0], world.is_threat(foe) and not foe.following
    post = sites.guard_posts(known.campaign).get(foe.id) if known.campaign else None
    least, most = world.rules.creatures[foe.remains_of or foe.kind].runes
    load = carriers.loads(known.campaign).get(foe.id)
    rows += load.rows() if load else []
    poise = world.max_poise(foe)
    poise_left = say("wilds.tip.so_many_of", count=poise - foe.poise_lost, all=poise)
    facts = {
        "hud.poise": (poise and BARED not in foe.statuses, poise_left, "steel2"),
        "wilds.tip.guarded": (guard, say("chance.percent", value=guard), "bad"),
        "wilds.tip.mends": (species.conjured and species.heals, str(species.heals), "bad"),
        "wilds.tip.backlash": (species.backlash, str(species.backlash), "good"),
        "wilds.tip.guard_of": (post, known.name_at(post.cell) if post else "", "gold"),
        "wilds.tip.loot": (foe.loot and not load, f"{foe.loot:,}", "gold"),
        "wilds.tip.unaware": (is_unaware and species.sight, steps_words(species.sight), "good"),
        "tip.worth": (not known.campaign, f"{least:,}–{most:,}", "gold"),
    }
    return rows + [
        Row(say(key), value, colour) for key, (holds, value, colour) in facts.items() if holds
    ]


def _remarks(
    known: Knowledge, foe: Creature, attack: TelegraphedAttack | Weapon | None
) -> list[str]:
    """A creature with no advice of its own is described from its data, and so is a new status."""
    world, rules, species, remarks = known.world, known.world.rules, known.world.species(foe), []
    if isinstance(attack, TelegraphedAttack) and not (species.boss or species.conjured):
        sequel = sequel_of(world, foe, attack)  # A boss's bar says this already.
        remarks.append(sequel and say("wilds.tip.then", name=name_of(attack.id), sequel=sequel))
    if load := carriers.loads(known.campaign).get(foe.id):
        remarks.insert(0, say(f"carrier.{load.role}.remark"))
    if foe.champion:
        remarks.append(say_or(f"champion.{foe.champion}"))
    if steady := turns_steady(world, foe):
        remarks.append(say("wilds.tip.steady", turns=turns(steady)))
    elif world.max_poise(foe):
        remarks.append(say("wilds.tip.poise"))
    for ground in species.unharmed_by:
        remarks.append(say_of("effect.unharmed", CREATURE.owner, name=name_of(ground)))
    key = f"counsel.{foe.kind}"
    if known.campaign and has(key) and known.may_advise_on(foe.kind):
        remarks.append(first_said(f"{key}_enraged", key) if foe.enraged else say(key))
    else:
        remarks += descriptions.attack_sentences(rules, attack.effects, CREATURE) if attack else []
        remarks += descriptions.power_sentences(rules, species, CREATURE)
        is_apart = foe not in world.creatures_around(world.hero.cell)
        facts = {
            "tip.strikes_first": strikes_at_once(world, foe) and is_apart,
            "tip.skeleton": species.falls_to,
            "tip.following": strikes_at_once(world, foe) and foe.following,
        }
        remarks += [say(key) for key, holds in facts.items() if holds]
    unworded = (name for name in foe.statuses if not first_said(f"wilds.tip.{name}"))
    return remarks + [descriptions.status_effects(rules, name, CREATURE) for name in unworded]


def strikes_at_once(world: World, creature: Creature) -> bool:
    """Whether it strikes any neighbour with no warning, and without first noticing it."""
    return "attack_hero" in world.species(creature).behaviours


def fixture_tip(known: Knowledge, fixture: Creature, doing: list[Row]) -> Tip:
    game, site, rows = known.campaign, known.site_at(fixture.cell), []
    remark = say_or(own(game, f"wilds.about.{known.apparent_kind(fixture)}"))
    if known.world.species(fixture).merchant:
        remark = say("wilds.about.merchant" if game else "tip.merchant")
    if game and site and game.site_of(fixture):
        refusal, warning = sites.why_refused(game, fixture), sites.warning_at(game, site)
        remark, doing = (refusal, []) if refusal else (sites.about(game, site, remark), doing)
        remark = remark if warning in remark else f"{remark} {warning}".strip()
        if guards := sites.guards_of(game, site):
            hunting = sum(one.following for one in guards)
            count = say("wilds.tip.so_many_of", count=hunting, all=len(guards))
            rows.append(Row(say("wilds.tip.guards_hunting"), count, "bad" if hunting else "good"))
    return Tip(known.name_at(fixture.cell), [*rows, *doing], remark=remark)
