"""The tooltips of stripes, grounds, things that lie about, and the hero."""

from game.content.wording import name_of, say
from game.engine.effects.triggers import Damage, Give, Powers, SapFocus
from game.engine.overworld import threats
from game.engine.overworld.conditions import applies
from game.engine.overworld.rules import Reaction
from game.engine.overworld.triggers import damage_from
from game.engine.overworld.world import World
from game.engine.records import Cell
from game.ui.overworld.collapse_facts import rest_cost
from game.ui.overworld.knowledge import Knowledge
from game.ui.overworld.scene.board import marks_of
from game.ui.overworld.tooltips.blows import attack_row
from game.ui.widgets import descriptions
from game.ui.widgets.descriptions import first_said, turns
from game.ui.widgets.hero import hero_name
from game.ui.widgets.items import blow_summary, skill_summary
from game.ui.widgets.tooltip import DIVIDER, Row, Tip

LASTING = 50  # A spill with this many turns left is as good as lasting.


def telegraph_tip(world: World, cell: Cell, doing: list[Row]) -> Tip | None:
    if not (aimed := threats.aiming_at(world, cell)):
        return None
    rows = [attack_row(world, who, world.rules.attacks[one.attack], one.left) for who, one in aimed]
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
    remarks = descriptions.ground_sentences(world.rules, surface)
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
    if does := descriptions.ground_sentences(world.rules, ground):
        return say("effect.status", name=name, does=" ".join(does))
    if ground.slippery:
        return say("wilds.ground.slippery", ground=name)
    if ground.hides or ground.drop:
        return say("wilds.ground.hides" if ground.hides else "wilds.ground.drop", ground=name)
    return say(f"ground.open_to_{ground.open_to}", ground=name)
