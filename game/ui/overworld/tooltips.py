"""What the tooltips say about creatures, cells and actions, and why each number is what it is."""

from fractions import Fraction
from math import ceil

from msgspec.structs import asdict

from game.content.wording import has, name_of, say, say_or
from game.engine.campaign.hero_stats import weapon_damage
from game.engine.effects.stats import Stat
from game.engine.effects.statuses import BARED, DAZED
from game.engine.effects.triggers import Damage, Give, Powers, SapFocus
from game.engine.overworld import threats
from game.engine.overworld.attack_patterns import first_in_reach
from game.engine.overworld.attacks import TelegraphedAttack, Weapon, blow_with
from game.engine.overworld.commands import Strike
from game.engine.overworld.conditions import applies
from game.engine.overworld.hero_actions import blow_of
from game.engine.overworld.odds import chance_to_kill
from game.engine.overworld.rules import Reaction, Rules, Species
from game.engine.overworld.state import Creature
from game.engine.overworld.stats import accuracy_of, damage_of, guard_of
from game.engine.overworld.statuses import turns_steady
from game.engine.overworld.threats import Harm
from game.engine.overworld.triggers import damage_from
from game.engine.overworld.world import World
from game.engine.records import Cell
from game.ui.overworld import carriers, orders, sites
from game.ui.overworld.collapse_facts import rest_cost
from game.ui.overworld.intents import sequel_of
from game.ui.overworld.knowledge import Knowledge
from game.ui.overworld.log import verb_for
from game.ui.overworld.scene.board import marks_of
from game.ui.widgets import descriptions
from game.ui.widgets.campaign_wording import own
from game.ui.widgets.descriptions import CREATURE, first_said, turns
from game.ui.widgets.effect_words import say_of
from game.ui.widgets.hero import hero_name
from game.ui.widgets.items import blow_summary, skill_summary
from game.ui.widgets.text import percent
from game.ui.widgets.tooltip import DIVIDER, Row, Tip

LASTING = 50  # A spill with this many turns left is as good as lasting.


def is_game_of_odds(world: World) -> bool:
    """Where no attack is announced, the player goes by the odds, so those are always shown."""
    return not world.rules.attacks


# These tell what the hero risks.


def harm_words(harm: Harm) -> str:
    if harm.to_stay:
        return say("wilds.tip.to_stay", amount=harm.to_stay)
    if harm.then:
        key = "and_trapped" if harm.most else "if_missed" if harm.rests_on_roll else "trapped"
        return say(f"wilds.tip.{key}", now=harm_words(Harm(harm.least, harm.most)), then=harm.then)
    if harm.least == harm.most:
        return say("float.damage", amount=harm.most) if harm.most else say("wilds.tip.unharmed")
    return say("wilds.tip.between" if harm.least else "wilds.tip.up_to", **harm._asdict())


def risk_rows(world: World, harm: Harm | None, death: Fraction) -> list[Row]:
    rows = []
    if harm and (any(harm) or threats.opponent(world)):
        rows.append(Row(say("wilds.tip.harm"), harm_words(harm), "bad" if any(harm) else "good"))
    if world.has_misses and (death or is_game_of_odds(world)):
        rows.append(Row(say("tip.death"), percent(death), "bad" if death else "text"))
    return rows


# These tell of blows.


def strike_damage(world: World, target: Creature, strike: Strike) -> int:
    return damage_of(world, world.hero, target, blow_of(world.rules, strike)).value


def strike_outlook(world: World, target: Creature, strike: Strike) -> tuple[str, str]:
    """Return words such as "80% · kills", and their colour."""
    blow = blow_of(world.rules, strike)
    accuracy = accuracy_of(world, world.hero, target, blow)
    hits = ceil(target.hp / max(strike_damage(world, target, strike), 1))
    if hits > 1:
        return say("tip.hits", accuracy=accuracy, hits=hits), "text"
    return say(
        "tip.fells" if world.species(target).falls_to else "tip.kills", accuracy=accuracy
    ), "good"


def strike_row(known: Knowledge, target: Creature, strike: Strike) -> Row:
    """The row's note traces the damage from the bare weapon to this target."""
    world, game, name = known.world, known.campaign, orders.strike_name(known.world, strike)
    if is_game_of_odds(world):
        return Row(name, *strike_outlook(world, target, strike))
    blow, base = blow_of(world.rules, strike), world.rules.weapons[strike.weapon].damage
    damage, in_hand = damage_of(world, world.hero, target, blow), Stat(base)
    if game:
        base = game.campaign.overworld.weapons[strike.weapon].damage
        in_hand = weapon_damage(game.campaign, game.progress, game.stats, strike.weapon)
    if blow.skill:
        in_hand = in_hand.changed(blow.skill.id, percent=blow.skill.damage_percent)
    if not world.has_misses:
        return Row(name, str(damage.value), note=_reasons(base, in_hand, damage))
    kills, accuracy = (
        chance_to_kill(world, target, blow),
        accuracy_of(world, world.hero, target, blow),
    )
    words = say(
        "wilds.tip.kills" if kills else "figure.blow", damage=damage.value, accuracy=accuracy
    )
    return Row(name, words, "good" if kills else "text", _reasons(base, in_hand, damage))


def _reasons(base: int, *stats: Stat) -> str:
    reasons = [
        f"{first_said(f'tip.reason.{part.source}') or name_of(part.source)} "
        + descriptions.change_words(part.add, part.percent)
        for stat in stats
        for part in stat.parts
    ]
    return ", ".join([say("tip.base", damage=base), *reasons]) if reasons else ""


def _attack_row(
    world: World, maker: Creature, attack: TelegraphedAttack | Weapon, left: int
) -> Row:
    """`left` is the number of turns until it falls, or 0 if it has not been announced."""
    blow = blow_with(attack)
    then = threats.when_due(world, left or 1)
    dealt = damage_of(then, maker, then.hero, blow)
    damage, name, note = dealt.value, name_of(attack.id), _reasons(attack.damage, dealt)
    if isinstance(attack, Weapon):
        has_pattern = world.species(maker).pattern
        label = say("wilds.tip.plain" if has_pattern else "tip.reply", verb=verb_for(attack.id))
        accuracy = accuracy_of(world, maker, world.hero, blow)
        odds = say("figure.blow", damage=damage, accuracy=accuracy)
        return Row(label, odds if world.has_misses else str(damage), "bad", note)
    is_far = not left and first_in_reach(world, maker, world.hero.cell) is None
    label = say(
        "wilds.tip.far" if is_far else f"wilds.tip.heavy.{min(left, 2)}", name=name, count=left
    )
    saps = sum(one.amount for one in attack.effects.all_effects() if isinstance(one, SapFocus))
    value = say("wilds.tip.saps", damage=damage, focus=saps) if saps else str(damage)
    return Row(label, value, "bad", note)


# These tell of what stands or lies on a cell. `doing` is the rows on what a click would do.


def strike_rows(known: Knowledge, foe: Creature, strike: Strike, held: str) -> list[Row]:
    world = known.world
    strikes = [strike, *filter(None, [orders.skill_strike(world, foe, strike.weapon)])]
    if is_game_of_odds(world):
        strikes = orders.strikes_at(world, foe, held)
    first, *others = (strike_row(known, foe, one) for one in dict.fromkeys(strikes))
    return [first, *(row._replace(note="") for row in others), DIVIDER]


def foe_tip(known: Knowledge, foe: Creature, strikes: list[Row], doing: list[Row]) -> Tip:
    world, species, rows = known.world, known.world.species(foe), [*strikes]
    if species.role:
        return _object_tip(world, foe, [*rows, *doing])
    attack = threats.next_attack(world, foe) or world.rules.weapon_of(species)
    if isinstance(attack, TelegraphedAttack) and not foe.windup:
        then = threats.when_due(world, threats.actions_until_next(foe) + attack.warning)
        rows.append(_attack_row(then, foe, attack, 0))
    elif attack:
        rows.append(_attack_row(world, foe, attack, foe.windup.left if foe.windup else 0))
    if isinstance(attack, Weapon) and (skill := world.rules.skill_of(attack)) and skill.area:
        share = say("tip.area_share", chance=world.rules.tuning.area_attack_chance)
        rows.append(Row(say("tip.area", name=name_of(skill.id)), share, "bad"))
    if launched := next((one for one in foe.delayed if world.hero.cell in one.cells), None):
        rows.append(_attack_row(world, foe, world.rules.attacks[launched.attack], launched.left))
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


def telegraph_tip(world: World, cell: Cell, doing: list[Row]) -> Tip | None:
    if not (aimed := threats.aiming_at(world, cell)):
        return None
    rows = [
        _attack_row(world, who, world.rules.attacks[one.attack], one.left) for who, one in aimed
    ]
    return Tip(say("wilds.tip.marked"), [*rows, DIVIDER, *doing], name_of(aimed[0][0].kind))


def ground_tip(world: World, cell: Cell, doing: list[Row]) -> Tip | None:
    """Tell of a ground that is about to react, or that has been laid or changed in play."""
    surface, reactions = world.surface_at(cell), world.rules.reactions
    coming = [reactions[one.reaction] for one in world.state.reactions if one.cell == cell]
    spill = next((one for one in world.state.spills if one.cell == cell), None)
    is_changed = any(one.cell == cell for one in world.state.changed_grounds)
    is_fragile = any(
        surface and one.ground == surface.id and one.by not in world.rules.grounds
        for one in reactions.values()
    )
    if world.has_misses or not (surface and (coming or spill or is_changed or is_fragile)):
        return None
    rows = [Row(name_of(one.id), say("result.next_turn"), "bad") for one in coming]
    if spill and (left := spill.until - world.state.turn) < LASTING:
        rows.append(Row(say("wilds.tip.lasts"), turns(left), "gold"))
    if threats.wounds_at(world, cell) and (toll := _toll_on_hero(world, surface)):
        rows.append(Row(say("wilds.tip.harm"), say("float.damage", amount=toll), "bad"))
    possible = coming or [one for one in reactions.values() if one.ground == surface.id]
    remarks = descriptions.power_sentences(world.rules, surface, descriptions.GROUND)
    facts = {"hides": surface.hides, "drop": surface.drop}
    remarks += [say(f"wilds.surface.{key}") for key, holds in facts.items() if holds]
    remarks += [_reaction_words(one, bool(coming)) for one in possible]
    return Tip(name_of(surface.id), [*rows, *doing], remark=" ".join(remarks))


def _reaction_words(reaction: Reaction, is_coming: bool) -> str:
    cause = first_said(f"reaction.{reaction.by}") or name_of(reaction.by)
    result = name_of(reaction.lays or reaction.becomes or reaction.ground)
    later = "spreads" if cause == result else "reacts"
    words = say(f"wilds.surface.{'turns' if is_coming else later}", cause=cause, result=result)
    return f"{words} {say('reaction.damage', damage=reaction.damage)}" if reaction.damage else words


def lure_tip(lure: threats.Lure, doing: list[Row]) -> Tip:
    rows = [Row(say("wilds.tip.lure_dazes"), turns(lure.dazes), "gold"), DIVIDER, *doing]
    remark = say("wilds.tip.lure_near" if lure.is_usable else "wilds.tip.lure_far")
    return Tip(say("wilds.tip.lure"), rows, remark=remark)


def hero_tip(world: World, doing: list[Row]) -> Tip | None:
    if not (marks := marks_of(world, world.hero)):
        return None
    statuses = world.hero.statuses.items()
    rows = [
        Row(say("tip.status", name=name_of(name)), turns(left), "gold") for name, left in statuses
    ]
    remarks = (
        first_said(
            f"wilds.state.{mark}", damage=_toll_on_hero(world, world.rules.statuses.get(mark))
        )
        or descriptions.status_effects(world.rules, mark, descriptions.HERO)
        for mark in marks
    )
    rows += [DIVIDER, *doing] if rows else doing
    return Tip(hero_name(world.hero_class), rows, remark=" ".join(remarks))


def _toll_on_hero(world: World, powers: Powers | None) -> int:
    """Return what a status or a ground takes from the hero in a turn, after their defence."""
    hero, triggers = world.hero, powers.triggers if powers else ()
    due = (one for one in triggers if one.on == "turn" and applies(world, one, hero, hero))
    effects = (effect for trigger in due for effect in trigger.do)
    return sum(damage_from(world, one, hero) for one in effects if isinstance(one, Damage))


def item_tip(known: Knowledge, cell: Cell, doing: list[Row]) -> Tip | None:
    """Tell of runes, a weapon or a grace. Plain ground gets a caption instead."""
    world = known.world
    if (value := world.runes_at(cell)) is not None:
        return Tip(say("tip.lost_runes"), doing, f"{value:,}", say("tip.lost_runes_remark"))
    if weapons := world.weapons_at(cell):
        weapon = world.rules.weapons[weapons[0]]
        damage = Row(say("figure.damage"), blow_summary(weapon, world.has_misses))
        rows = [damage, Row(say("tip.resale"), f"{weapon.resale:,}", "gold"), DIVIDER, *doing]
        describe = skill_summary if world.has_misses else descriptions.skill_effects
        return Tip(
            name_of(weapon.id), rows, "", describe(world.rules, weapon) if weapon.skill else ""
        )
    if world.is_grace(cell):
        remark = say("wilds.about.grace" if known.campaign else "tip.grace")
        return Tip(known.grace_name(cell), doing, remark=f"{remark} {rest_cost(world)}".strip())
    return None


def ground_summary(world: World, cell: Cell) -> str:
    ground = world.surface_at(cell)
    if ground is None:
        return say("ground.beyond")
    name = name_of(ground.id)
    if ground is world.ground_at(cell) and (spawn := world.spawn_at(cell)):
        key = "wilds.ground.breeds" if spawn.most else "ground.spawns"
        return say(key, ground=name, name=name_of(spawn.kind), chance=spawn.chance)
    is_always = not any(trigger.when or trigger.unless for trigger in ground.triggers)
    match ground.all_effects() if is_always else None:
        case [Damage() as damage]:
            return say(
                "wilds.ground.burns", ground=name, amount=damage_from(world, damage, world.hero)
            )
        case [SapFocus(amount)]:
            return say("wilds.ground.saps", ground=name, amount=amount)
        case [Give(status, count)] if key := descriptions.GIVING_KEYS.get((status, "anyone"), ""):
            return say(f"wilds.ground.{key}", ground=name, amount=count)
    if does := descriptions.power_sentences(world.rules, ground, descriptions.GROUND):
        return say("effect.status", name=name, does=" ".join(does))
    if ground.slippery:
        return say("wilds.ground.slippery", ground=name)
    if ground.hides or ground.drop:
        return say("wilds.ground.hides" if ground.hides else "wilds.ground.drop", ground=name)
    return say(f"ground.open_to_{ground.open_to}", ground=name)


def steps_words(steps: int) -> str:
    return say("tip.steps", steps=steps)
