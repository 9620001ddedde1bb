"""The cell that the player points at, by mouse or by keys, and all that is shown about it."""

from typing import NamedTuple

from game.content.wording import Line, line, name_of, say
from game.engine.grid import around, steps_between
from game.engine.overworld import threats
from game.engine.overworld.commands import Strike
from game.engine.records import Cell
from game.ui.graphics.geometry import Point
from game.ui.input.controls import key_label
from game.ui.overworld import tooltips
from game.ui.overworld.hero_control import HeroControl
from game.ui.overworld.orders import Order
from game.ui.overworld.previews import Forecast, Plan, forecast_of
from game.ui.overworld.scene.board import Highlights
from game.ui.overworld.scene.figures import size_of
from game.ui.terrain.sizes import LIFT, TILE
from game.ui.widgets.text import percent
from game.ui.widgets.tooltip import Row, Tip


class Pointed(NamedTuple):
    """A cell with something on it gets a tooltip, and any other gets a caption."""

    cell: Cell
    highlights: Highlights
    tip: Tip | None = None
    caption: Line = ()
    forecast: Forecast | None = None


def cell_under(control: HeroControl, point: Point) -> Cell:
    """A giant's head means the giant, unless the cell behind it is of use to the player."""
    world, camera = control.world, control.scene.camera
    x, y = cell = camera.cell_at(point)
    is_step = steps_between(cell, world.hero.cell) == 1 and world.hero_may_enter(cell)
    is_bare = world.is_empty(cell) and cell not in control.board.lures
    below = world.creature_at((x, y + 1))
    if below and control.known.apparent_kind(below) and is_bare and not is_step:
        overhang = (size_of(below.kind)[1] + LIFT - TILE) * camera.units
        if point[1] >= camera.box_of(below.cell).y - overhang and len(control.orders_at(cell)) <= 1:
            return below.cell
    return cell


def pointed_at(control: HeroControl, cell: Cell, by_keys: bool) -> Pointed:
    world, known, orders = control.world, control.known, control.orders_at(cell)
    creature, ground = world.creature_at(cell), tooltips.ground_summary(world, cell)
    if not orders:
        if cell in known.secret:
            ground = name_of(control.scene.land.look_at(cell).id)
        elif creature:
            ground = known.name_at(cell)
        return Pointed(cell, Highlights(cell), caption=line("caption.plain", ground=ground))
    order, plan = orders[0], control.plan(orders[0].trip)
    must_pick = plan is not None and control.must_pick(order.trip, plan)
    how, deed = key_label("confirm") if by_keys else say("tip.click"), _in_a_fight(control, plan)
    if plan is None:
        doing, forecast = [Row(how, say("tip.no_way"), "dim")], None
        caption = line("caption.no_route", ground=ground)
    elif must_pick:
        doing, forecast = [Row(how, say("wilds.tip.pick"), "gold")], None
        caption = line("wilds.caption", ground=ground, deed=say("wilds.tip.pick"))
    else:
        steps, forecast = tooltips.steps_words(len(plan.route)), forecast_of(known, plan.first)
        doing = [
            Row(how, deed or (f"{steps}, {order.label}" if plan.route else order.label), "gold")
        ]
        doing += tooltips.risk_rows(world, forecast and forecast.harm, plan.death)
        doing += _recoil_rows(control, forecast)
        key = "caption.safe" if tooltips.is_game_of_odds(world) else "wilds.caption"
        deed = deed or (steps if plan.route else order.label)
        key = "caption.deadly" if plan.death else key
        caption = line(key, ground=ground, deed=deed, chance=percent(plan.death))
    makers = [maker for maker, _ in threats.aiming_at(world, cell)]
    outlined = creature if known.apparent_kind(creature) else next(iter(makers), None)
    reach = around(cell) if creature and tooltips.strikes_at_once(world, creature) else ()
    highlights = Highlights(
        cursor=cell,
        route=plan.route if plan and not must_pick else (),
        reach=list(filter(world.hero_may_enter, reach)),
        covered=forecast.covered if forecast else (),
        outlined=outlined.id if outlined else None,
    )
    tip = _tip(control, cell, order, doing)
    return Pointed(cell, highlights, tip, () if tip else caption, forecast)


def _in_a_fight(control: HeroControl, plan: Plan | None) -> str:
    """Say what a click does where a fight makes that less than the whole trip."""
    if not (plan and plan.route and control.fighting):
        return ""
    if control.world.hero.has_free_step:
        return say("wilds.tip.free_step")
    steps = len(plan.route)
    return say("wilds.tip.first_step" if steps > 1 else "wilds.tip.one_step", steps=steps)


def _recoil_rows(control: HeroControl, forecast: Forecast | None) -> list[Row]:
    boss = control.known.boss
    if boss and forecast and (own := threats.recoil_after(control.world, boss, forecast.cell)):
        return [Row(say("wilds.tip.recoil", name=name_of(own.id)), str(own.recoil), "good")]
    return []


def _tip(control: HeroControl, cell: Cell, order: Order, doing: list[Row]) -> Tip | None:
    world, known, creature = control.world, control.known, control.world.creature_at(cell)
    if creature and isinstance(order.trip.then, Strike):
        return tooltips.foe_tip(known, creature, order.trip.then, control.held, doing)
    if creature and known.apparent_kind(creature):
        return tooltips.fixture_tip(known, creature, doing)
    if telegraph := tooltips.telegraph_tip(world, cell, doing):
        return telegraph
    if lure := control.board.lures.get(cell):
        return tooltips.lure_tip(lure, doing)
    if cell == world.hero.cell:
        return tooltips.item_tip(known, cell, doing) or tooltips.hero_tip(world, doing)
    if known.boss:  # A boss's fight has no captions, because they would hide a row.
        return Tip(known.name_at(cell), doing)
    return tooltips.item_tip(known, cell, doing)
