"""What the tooltips say in the Journey: true damage both ways, and what each thing does."""

from game.content.wording import has, name_of, say
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.sites import Barrier, CatacombDoor, Fog
from game.engine.effects.triggers import Damage, Give, SapFocus
from game.engine.overworld.attack_patterns import first_in_reach
from game.engine.overworld.attacks import TelegraphedAttack, Weapon
from game.engine.overworld.commands import Strike
from game.engine.overworld.hero_actions import blow_of
from game.engine.overworld.odds import chance_to_kill
from game.engine.overworld.state import Creature
from game.engine.overworld.stats import accuracy_of, damage_of, guard_of, harm_to
from game.engine.overworld.threats import (
    Harm,
    Lure,
    aiming_at,
    next_attack,
    recoil_after,
    turns_to_rise,
)
from game.engine.overworld.triggers import damage_from
from game.engine.overworld.world import World
from game.engine.records import Cell
from game.ui.overworld.field.gates import caution_at, hindrance
from game.ui.overworld.field.guards import guards_of, post_rows, watch_rows
from game.ui.overworld.field.intent import sequel_of
from game.ui.overworld.field.orders import name_at, seeming
from game.ui.overworld.orders import skill_strike
from game.ui.widgets.descriptions import turns
from game.ui.widgets.hero import hero_name
from game.ui.widgets.tooltip import DIVIDER, Row, Tip


def harm_words(harm: Harm) -> str:
    if harm.to_stay:
        return say("wilds.tip.to_stay", amount=harm.to_stay)
    if harm.then:
        key = "and_trapped" if harm.most else "if_missed" if harm.rests_on_roll else "trapped"
        return say(f"wilds.tip.{key}", now=harm_words(Harm(harm.least, harm.most)), then=harm.then)
    if harm.least == harm.most:
        return say("float.damage", amount=harm.most) if harm.most else say("wilds.tip.unharmed")
    return say("wilds.tip.between" if harm.least else "wilds.tip.up_to", **harm._asdict())


def harm_tag(harm: Harm) -> str:
    """For a cell, where a second line would hide the hero."""
    is_span = 0 < harm.least < harm.most and not (harm.then or harm.to_stay)
    return say("wilds.tip.short_between", **harm._asdict()) if is_span else harm_words(harm)


def harm_row(harm: Harm) -> Row:
    return Row(say("wilds.tip.harm"), harm_words(harm), "bad" if any(harm) else "good")


def blow_row(world: World, creature: Creature, strike: Strike) -> Row:
    blow = blow_of(world.rules, strike)
    kills = chance_to_kill(world, creature, blow) > 0
    figures = {
        "damage": damage_of(world, world.hero, creature, blow).value,
        "accuracy": accuracy_of(world, world.hero, creature, blow),
    }
    words = say("wilds.tip.kills" if kills else "figure.blow", **figures)
    return Row(
        name_of(blow.skill.id if blow.skill else blow.weapon), words, "good" if kills else "text"
    )


def creature_tip(
    journey: CampaignGame, creature: Creature, strike: Strike, doing: list[Row]
) -> Tip:
    world = journey.world
    species = world.species(creature)
    strikes = dict.fromkeys(filter(None, (strike, skill_strike(world, creature, strike.weapon))))
    rows = [*(blow_row(world, creature, one) for one in strikes), DIVIDER]
    if attack := next_attack(world, creature):
        rows.append(_attack_row(world, creature, attack))
    rows += [
        _heavy_row(world, world.rules.attacks[windup.attack], windup.left)
        for windup in creature.delayed
        if world.hero.cell in windup.cells
    ][:1]
    states = {
        "rises": turns_to_rise(world, creature),
        "open": creature.dazed_for * (not species.conjured),
        "bared": creature.statuses.get("bared", 0),
        "exposed": creature.statuses.get("exposed", 0),
        "poisoned": creature.statuses.get("poisoned", 0),
    }
    rows += [Row(say(f"wilds.tip.{name}"), turns(n), "gold") for name, n in states.items() if n]
    if guard := guard_of(world, creature)[0]:
        rows.append(Row(say("wilds.tip.guarded"), say("chance.percent", value=guard), "bad"))
    if species.heals and species.conjured:
        rows.append(Row(say("wilds.tip.mends"), str(species.heals), "bad"))
    if species.backlash:
        rows.append(Row(say("wilds.tip.backlash"), str(species.backlash), "good"))
    rows += post_rows(journey, creature)
    if creature.loot:
        rows.append(Row(say("wilds.tip.loot"), f"{creature.loot:,}", "gold"))
    if world.is_threat(creature) and not creature.following:
        rows.append(Row(say("wilds.tip.unaware"), say("tip.steps", steps=species.sight), "good"))
    counsels = [f"counsel.{creature.kind}_enraged"] * creature.enraged + [
        f"counsel.{creature.kind}"
    ]
    remark = next(map(say, filter(has, counsels)), "")
    if isinstance(attack, TelegraphedAttack) and not (
        species.boss or species.conjured
    ):  # a boss's bar says it
        sequel = sequel_of(world, creature, attack)
        then = say("wilds.tip.then", name=name_of(attack.id), sequel=sequel)
        remark = f"{then} {remark}" if sequel else remark
    return Tip(
        name_of(creature.kind), [*rows, DIVIDER, *doing], f"{creature.hp:,}/{species.hp:,}", remark
    )


def _attack_row(world: World, creature: Creature, attack: TelegraphedAttack | Weapon) -> Row:
    if isinstance(attack, Weapon):
        damage = harm_to(world, attack.damage)
        figures = say("figure.blow", damage=damage, accuracy=attack.accuracy)
        return Row(say("wilds.tip.plain"), figures, "bad")
    row = _heavy_row(world, attack, creature.windup.left if creature.windup else 0)
    is_far = not creature.windup and first_in_reach(world, creature, world.hero.cell) is None
    return row._replace(label=say("wilds.tip.far", name=name_of(attack.id))) if is_far else row


def _heavy_row(world: World, heavy: TelegraphedAttack, left: int) -> Row:
    when = say(f"wilds.tip.heavy.{min(left, 2)}", name=name_of(heavy.id), count=left)
    damage, saps = (
        harm_to(world, heavy.damage),
        sum(e.amount for e in heavy.effects.all_effects() if isinstance(e, SapFocus)),
    )
    return Row(
        when, say("wilds.tip.saps", damage=damage, focus=saps) if saps else str(damage), "bad"
    )


def fixture_tip(journey: CampaignGame, fixture: Creature, doing: list[Row]) -> Tip:
    site, kind = journey.site_of(fixture), seeming(fixture)
    key = "merchant" if journey.world.species(fixture).merchant else kind
    remark = say(f"wilds.about.{key}") if has(f"wilds.about.{key}") else ""
    if isinstance(site, Fog):
        remark = say("wilds.about.fog", name=name_of(site.boss))
    elif isinstance(site, CatacombDoor) and journey.has(journey.tuning.seals[site.id]):
        remark = say("wilds.about.emptied")
    elif site and guards_of(journey, site):
        remark = f"{say('wilds.about.guarded')} {remark}".strip()
    elif isinstance(site, Barrier) and site.opens_from:
        remark = say("wilds.about.one_way", way=say(f"way.{site.opens_from}"))
    if why := hindrance(journey, fixture):
        remark, doing = why, []
    if (caution := caution_at(journey, fixture.cell)) not in remark:
        remark = f"{remark} {caution}".strip()
    rows = [*watch_rows(journey, site), *doing] if site else doing
    return Tip(name_at(journey, fixture.cell), rows, remark=remark)


def hero_tip(world: World, marks: tuple[str, ...], doing: list[Row]) -> Tip | None:
    remark = " ".join(say(f"wilds.state.{mark}") for mark in marks)
    return Tip(hero_name(world.hero_class), doing, remark=remark) if marks else None


def omen_tip(world: World, cell: Cell, doing: list[Row]) -> Tip | None:
    """J3: whose attacks will strike a cell."""
    aimed, attacks = aiming_at(world, cell), world.rules.attacks
    rows = [_heavy_row(world, attacks[windup.attack], windup.left) for _, windup in aimed]
    if not aimed:
        return None
    return Tip(say("wilds.tip.marked"), [*rows, DIVIDER, *doing], name_of(aimed[0][0].kind))


def recoil_rows(journey: CampaignGame, hero: Cell) -> list[Row]:
    own = journey.boss and recoil_after(journey.world, journey.boss, hero)
    if not own:
        return []
    return [Row(say("wilds.tip.recoil", name=name_of(own.id)), str(own.recoil), "good")]


def lure_tip(lure: Lure, doing: list[Row]) -> Tip:
    rows = [Row(say("wilds.tip.lure_dazes"), turns(lure.dazes), "gold"), DIVIDER, *doing]
    remark = say("wilds.tip.lure_near" if lure.is_usable else "wilds.tip.lure_far")
    return Tip(say("wilds.tip.lure"), rows, remark=remark)


def ground_summary(world: World, cell: Cell) -> str:
    ground = world.hazard_at(cell) or world.ground_at(cell)
    if ground is None:
        return say("ground.beyond")
    name, hero = name_of(ground.id), world.hero
    if spawn := world.spawn_at(cell) if ground is world.ground_at(cell) else None:
        return say("wilds.ground.breeds", ground=name, name=name_of(spawn.kind))
    does = ground.all_effects()
    effects = {
        "burns": sum(damage_from(world, one, hero) for one in does if isinstance(one, Damage)),
        "poisons": sum(one.turns for one in does if isinstance(one, Give)),
        "saps": sum(one.amount for one in does if isinstance(one, SapFocus)),
        "hides": ground.hides,
        "drop": ground.drop,
    }
    told = (say(f"wilds.ground.{key}", ground=name, amount=n) for key, n in effects.items() if n)
    return next(told, say(f"ground.open_to_{ground.open_to}", ground=name))
