"""What the tooltips say about creatures, cells and actions."""

from fractions import Fraction
from math import ceil

from game.content.wording import has, name_of, say
from game.engine.overworld.commands import Strike
from game.engine.overworld.hero_actions import blow_of
from game.engine.overworld.state import Creature
from game.engine.overworld.stats import damage_of
from game.engine.overworld.threats import turns_to_rise
from game.engine.overworld.world import World
from game.engine.records import Cell
from game.ui.overworld.log import grace_name
from game.ui.overworld.orders import Order, Preview, strike_name, strikes_at
from game.ui.widgets.items import damage_and_accuracy, skill_summary
from game.ui.widgets.text import percent
from game.ui.widgets.tooltip import DIVIDER, Row, Tip


def death_row(chance: Fraction) -> Row:
    return Row(say("tip.death"), percent(chance), "bad" if chance else "text")


def strike_outlook(world: World, creature: Creature, strike: Strike) -> tuple[str, str]:
    """Such as "80% · kills", and its colour."""
    blow = blow_of(world.rules, strike)
    hits = ceil(creature.hp / max(damage_of(world, world.hero, creature, blow).value, 1))
    if hits > 1:
        return say("tip.hits", accuracy=blow.accuracy, hits=hits), "text"
    key = "tip.fells" if world.species(creature).falls_to else "tip.kills"
    return say(key, accuracy=blow.accuracy), "good"


def creature_tip(world: World, creature: Creature, held: str, doing: list[Row], far: bool) -> Tip:
    species, name = world.species(creature), name_of(creature.kind)
    if species.merchant:
        return Tip(name, doing, remark=say("tip.merchant"))
    rows = [
        Row(strike_name(world, strike), *strike_outlook(world, creature, strike))
        for strike in strikes_at(world, creature, held)
    ]
    rows.append(DIVIDER)
    remarks = []
    if arm := world.rules.weapon_of(species):
        verb = say(f"verb.{arm.id}" if has(f"verb.{arm.id}") else "verb.default")
        rows.append(Row(say("tip.reply", verb=verb), damage_and_accuracy(arm), "bad"))
        if (skill := world.rules.skill_of(arm)) and skill.area:
            chance = world.rules.tuning.area_attack_chance
            rows.append(
                Row(
                    say("tip.area", name=name_of(skill.id)),
                    say("tip.area_share", chance=chance),
                    "bad",
                )
            )
        if far:
            remarks.append(say("tip.strikes_first"))
    if (turns := turns_to_rise(world, creature)) is not None:
        rows.append(
            Row(
                say("tip.rises"), say("tip.turn" if turns == 1 else "tip.turns", turns=turns), "bad"
            )
        )
    if species.falls_to:
        remarks.append(say("tip.skeleton"))
    if creature.following and world.is_threat(creature):
        remarks.append(say("tip.following"))
    least, most = world.rules.creatures[creature.remains_of or creature.kind].runes
    rows += [
        Row(say("tip.worth"), f"{least:,}–{most:,}", "gold"),
        DIVIDER,
        *doing,
    ]
    return Tip(name, rows, f"{creature.hp}/{species.hp}", " ".join(remarks))


def cell_tip(world: World, cell: Cell, rows: list[Row]) -> Tip | None:
    """Only for a cell with something on it; plain ground gets a caption instead."""
    if (value := world.runes_at(cell)) is not None:
        return Tip(say("tip.lost_runes"), rows, f"{value:,}", say("tip.lost_runes_remark"))
    if weapons := world.weapons_at(cell):
        weapon = world.rules.weapons[weapons[0]]
        figures = [
            Row(say("figure.damage"), damage_and_accuracy(weapon)),
            Row(say("tip.resale"), f"{weapon.resale:,}", "gold"),
        ]
        remark = skill_summary(world.rules, weapon) if weapon.skill else ""
        return Tip(name_of(weapon.id), [*figures, DIVIDER, *rows], remark=remark)
    if world.is_grace(cell):
        return Tip(grace_name(world, cell), rows, remark=say("tip.grace"))
    return None


def ground_summary(world: World, cell: Cell) -> str:
    ground = world.ground_at(cell)
    if ground is None:
        return say("ground.beyond")
    if spawn := world.spawn_at(cell):
        return say(
            "ground.spawns",
            ground=name_of(ground.id),
            name=name_of(spawn.kind),
            chance=spawn.chance,
        )
    return say(f"ground.open_to_{ground.open_to}", ground=name_of(ground.id))


def steps_away(plan: Preview) -> str:
    return say("tip.step" if len(plan.route) == 1 else "tip.steps", steps=len(plan.route))


def doing_rows(how: str, order: Order, plan: Preview | None) -> list[Row]:
    if plan is None:
        return [Row(how, say("tip.no_way"), "dim")]
    label = f"{steps_away(plan)}, {order.label}" if plan.route else order.label
    return [Row(how, label, "gold"), death_row(plan.death)]
