"""The cell or the action that the player points at, and what would come of it."""

from dataclasses import dataclass
from typing import NamedTuple

from game.content.wording import line, name_of, say
from game.engine.grid import direction_to, shifted, steps_between
from game.engine.overworld.commands import Command, Move, Strike
from game.engine.overworld.hero_actions import blow_of
from game.engine.overworld.legal_commands import why_illegal
from game.engine.overworld.outcomes import outcomes_of
from game.engine.overworld.stats import damage_of
from game.engine.overworld.threats import Harm, aiming_at, cells_struck, harm_of, opponent
from game.engine.overworld.world import World
from game.engine.records import Cell
from game.ui.graphics.geometry import Point
from game.ui.input.controls import key_label
from game.ui.overworld import aim as classic
from game.ui.overworld import tooltips as classic_tips
from game.ui.overworld.field import tooltips
from game.ui.overworld.field.orders import is_foe, name_at, seeming, target_of
from game.ui.overworld.field.play import FieldPlay
from game.ui.overworld.orders import Order, Preview
from game.ui.overworld.scene.scene import Marks
from game.ui.widgets.text import percent
from game.ui.widgets.tooltip import Row, Tip


class Forecast(NamedTuple):
    """The hero's next command, as it is marked on the land."""

    cell: Cell  # where it leaves the hero
    harm: Harm
    covered: list[Cell]
    blows: dict[Cell, int]  # the damage of a hit on each that it covers


@dataclass(frozen=True)
class FieldAim(classic.Aim):
    forecast: Forecast | None = None


def forecast_of(world: World, command: Command | None) -> Forecast | None:
    if command is None or why_illegal(world, command):
        return None
    hero, harm = world.hero.cell, harm_of(world, command)
    if isinstance(command, Move):
        return Forecast(shifted(hero, command.direction), harm, [], {})
    target = target_of(world, command)
    if not (target and isinstance(command, Strike)):
        return Forecast(hero, harm, [], {})
    blow, cells = blow_of(world.rules, command), cells_struck(world, command, hero)
    foes = [one for one in filter(None, map(world.creature_at, cells)) if is_foe(world, one)]
    blows = {foe.cell: damage_of(world, world.hero, foe, blow).value for foe in foes}
    *_, (_, worst_roll) = outcomes_of(world, command)
    landing = worst_roll.world.hero.cell
    return Forecast(landing, harm, cells, blows)


def cell_under(play: FieldPlay, point: Point) -> Cell:
    """A cell to dodge to, or a hoofprint, is never taken for the head of what stands below it."""
    world, cell = play.world, play.scene.camera.cell_at(point)
    is_step = steps_between(cell, world.hero.cell) == 1 and world.hero_may_enter(cell)
    if is_step or cell in play.scene.animator.lures:
        return cell
    meant = classic.cell_under(play, point)
    return meant if seeming(world.creature_at(meant)) else cell


def aim_at(play: FieldPlay, cell: Cell, by_keys: bool) -> FieldAim:
    world, orders = play.world, play.orders_at(cell)
    if cell in play.scene.animator.secret:
        rock = say("ground.open_to_nobody", ground=name_of(play.scene.land.ground_at(cell)))
        return FieldAim(cell, orders, Marks(cell), None, line("caption.plain", ground=rock))
    ground = tooltips.ground_summary(world, cell)
    if not orders:
        plain = name_at(play.journey, cell) if world.creature_at(cell) else ground
        return FieldAim(cell, orders, Marks(cell), None, line("caption.plain", ground=plain))
    trip, plan = orders[0].trip, play.preview(orders[0].trip)
    route = plan.route if plan else []
    first = Move(direction_to(world.hero.cell, route[0])) if route else trip.then
    forecast, fighting = forecast_of(world, first), opponent(world) is not None
    pick = plan is not None and play.must_pick(trip, plan)
    forecast = None if pick else forecast
    marks = Marks(cell, () if pick else route, covered=forecast.covered if forecast else ())
    how = key_label("confirm") if by_keys else say("tip.click")
    deed = _deed(plan, fighting, pick, world.hero.has_free_step)
    doing = [Row(how, deed, "gold")] if deed else classic_tips.doing_rows(how, orders[0], plan)[:1]
    if forecast and (fighting or any(forecast.harm)):
        doing.append(tooltips.harm_row(forecast.harm))
    doing += tooltips.recoil_rows(play.journey, forecast.cell) if forecast else []
    if plan and plan.death and not pick:
        doing.append(classic_tips.death_row(plan.death))
    creature = world.creature_at(cell)
    picked = (
        [creature]
        if creature and seeming(creature)
        else [maker for maker, _ in aiming_at(world, cell)]
    )
    marks.outlined = picked[0].id if picked else None
    if tip := _tip(play, cell, orders[0], doing):
        return FieldAim(cell, orders, marks, tip, (), forecast)
    if plan is None:
        return FieldAim(cell, orders, marks, None, line("caption.no_route", ground=ground))
    deed = deed or (classic_tips.steps_away(plan) if route else orders[0].label)
    key = "caption.deadly" if plan.death and not pick else "wilds.caption"
    caption = line(key, ground=ground, deed=deed, chance=percent(plan.death))
    return FieldAim(cell, orders, marks, None, caption, forecast)


def _deed(plan: Preview | None, fighting: bool, pick: bool, free: bool) -> str:
    """What a click does, where a fight makes that less than the whole trip."""
    if pick:
        return say("wilds.tip.pick")
    if not (fighting and plan and plan.route):
        return ""
    if free:
        return say("wilds.tip.free_step")
    steps = len(plan.route)
    return say("wilds.tip.first_step" if steps > 1 else "wilds.tip.one_step", steps=steps)


def _tip(play: FieldPlay, cell: Cell, order: Order, doing: list[Row]) -> Tip | None:
    world, creature = play.world, play.world.creature_at(cell)
    if creature and isinstance(order.trip.then, Strike):
        return tooltips.creature_tip(play.journey, creature, order.trip.then, doing)
    if creature and seeming(creature):
        return tooltips.fixture_tip(play.journey, creature, doing)
    if telegraph := tooltips.omen_tip(world, cell, doing):
        return telegraph
    if lure := play.scene.animator.lures.get(cell):
        return tooltips.lure_tip(lure, doing)
    if play.journey.boss and cell != world.hero.cell:  # it has no caption
        return Tip(name_at(play.journey, cell), doing)
    if world.is_grace(cell) and world.runes_at(cell) is None:
        return Tip(name_at(play.journey, cell), doing, remark=say("wilds.about.grace"))
    if cell == world.hero.cell and (
        own := tooltips.hero_tip(world, play.scene.animator.hero.marks, doing)
    ):
        return own
    return classic_tips.cell_tip(world, cell, doing)
