"""The cell that the player points at, by mouse or by keys, and all that is shown about it."""

from typing import NamedTuple

from game.content.wording import Line, line, name_of, say
from game.engine.grid import around, steps_between
from game.engine.overworld import threats
from game.engine.overworld.commands import Act, Command, Strike
from game.engine.overworld.world import World
from game.engine.records import Cell
from game.ui.graphics.geometry import Point
from game.ui.input.controls import key_label
from game.ui.overworld import collapse_facts
from game.ui.overworld.hero_control import HeroControl
from game.ui.overworld.orders import Order, orders_on
from game.ui.overworld.previews import Forecast, Plan
from game.ui.overworld.results import Result, result_of
from game.ui.overworld.scene.board import Highlights
from game.ui.overworld.tooltips.blows import is_game_of_odds, risk_rows, steps_words, strike_rows
from game.ui.overworld.tooltips.cells import (
    ground_summary,
    ground_tip,
    hero_tip,
    item_tip,
    lure_tip,
    telegraph_tip,
)
from game.ui.overworld.tooltips.creatures import fixture_tip, foe_tip, strikes_at_once
from game.ui.widgets.text import percent
from game.ui.widgets.tooltip import Row, Tip


class Pointed(NamedTuple):
    """A cell with something on it gets a tooltip, and any other gets a caption."""

    cell: Cell
    highlights: Highlights
    tip: Tip | None = None
    caption: Line = ()
    command: Command | None = None  # A click would give this command first.
    result: Result | None = None  # Where nothing misses, this is what would come of it.


def cell_under(control: HeroControl, point: Point) -> Cell:
    """A creature's picture means the creature, unless the player has a use for the cell behind."""
    world, cell = control.world, control.scene.camera.cell_at(point)
    creature = control.scene.creature_at(point)
    if creature is None or cell in creature.cells or cell in control.aims(control.readied):
        return cell
    is_step = steps_between(cell, world.hero.cell) == 1 and world.hero_may_enter(cell)
    is_of_use = is_step or cell in control.board.lures or orders_on(world, cell)
    return cell if is_of_use else creature.face(cell)


def result_for(
    control: HeroControl, command: Command | None, title: str, icon: str
) -> Result | None:
    """Outside a fight, an action that touches nobody needs no card."""
    turn = control.outlook.result(command)
    if turn is None or command is None:
        return None
    is_telling = isinstance(command, Strike | Act) or threats.damage_to_hero_in(turn) > 0
    if not (is_telling or control.fighting or control.world.warnings()):
        return None
    return result_of(control.known, command, turn, title, icon)


def pointed_at(control: HeroControl, cell: Cell, by_keys: bool) -> Pointed:
    world, known, orders = control.world, control.known, control.orders_at(cell)
    if not orders:
        return _without_an_order(control, cell)
    creature, ground = world.creature_at(cell), ground_summary(world, cell)
    ground = collapse_facts.with_its_fall(world, cell, ground)
    order, plan = orders[0], control.plan(orders[0].trip)
    must_pick = plan is not None and control.must_pick(order.trip, plan)
    how, deed = key_label("confirm") if by_keys else say("tip.click"), _in_a_fight(control, plan)
    command = plan.first if plan and not must_pick else None
    forecast, result = control.outlook.forecast(command), None
    if plan is None:
        doing = [Row(how, say("tip.no_way"), "dim")]
        caption = line("caption.no_route", ground=ground)
    elif must_pick:
        doing = [Row(how, say("wilds.tip.pick"), "gold")]
        caption = line("wilds.caption", ground=ground, deed=say("wilds.tip.pick"))
    elif result := result_for(control, command, *_heading(order, plan, deed)):
        doing = _recoil_rows(control, forecast)
        caption = line("caption.plain", ground=ground) if _is_special(world, cell) else ()
    else:
        steps = steps_words(len(plan.route))
        doing = [
            Row(how, deed or (f"{steps}, {order.label}" if plan.route else order.label), "gold")
        ]
        doing += risk_rows(world, forecast and forecast.harm, plan.death)
        doing += _recoil_rows(control, forecast)
        key = "caption.safe" if is_game_of_odds(world) else "wilds.caption"
        deed = deed or (steps if plan.route else order.label)
        key = "caption.deadly" if plan.death else key
        caption = line(key, ground=ground, deed=deed, chance=percent(plan.death))
    makers = [maker for maker, _ in threats.aiming_at(world, cell)]
    outlined = creature if known.apparent_kind(creature) else next(iter(makers), None)
    reach = around(cell) if creature and strikes_at_once(world, creature) else ()
    highlights = Highlights(
        cursor=cell,
        route=plan.route if plan and not must_pick else (),
        reach=list(filter(world.hero_may_enter, reach)),
        covered=forecast.covered if forecast else (),
        outlined=outlined.id if outlined else None,
    )
    tip = None if control.chosen else _tip(control, cell, order, doing, result is not None)
    return Pointed(cell, highlights, tip, () if tip else caption, command, result)


def _without_an_order(control: HeroControl, cell: Cell) -> Pointed:
    world, known, creature = control.world, control.known, control.world.creature_at(cell)
    ground, tip = ground_summary(world, cell), None
    if cell in known.secret:
        ground = name_of(control.scene.land.look_at(cell).id)
    elif creature and known.is_foe(creature) and not control.chosen:
        tip = foe_tip(known, creature, [], [])
    elif creature:
        ground = known.name_at(cell)
    elif not control.chosen:
        tip = ground_tip(world, cell, [])
    return Pointed(cell, Highlights(cell), tip, () if tip else line("caption.plain", ground=ground))


def _heading(order: Order, plan: Plan, deed: str) -> tuple[str, str]:
    """Return the title and the icon of a card. It tells only of the first step of a longer way."""
    if plan.route:
        return deed or say("wilds.tip.first_step", steps=1), "icon_quickstep"
    return order.label, order.icon


def _is_special(world: World, cell: Cell) -> bool:
    ground = world.surface_at(cell)
    return ground is not None and bool(ground.triggers or ground.hides or ground.slippery)


def _in_a_fight(control: HeroControl, plan: Plan | None) -> str:
    """Say what a click does where a fight makes that less than the whole trip."""
    if not (plan and plan.route and control.fighting):
        return ""
    if control.world.hero.has_free_step:
        return say("wilds.tip.free_step")
    steps = len(plan.route)
    return say("wilds.tip.first_step", steps=steps)


def _recoil_rows(control: HeroControl, forecast: Forecast | None) -> list[Row]:
    boss = control.known.boss
    if boss and forecast and (own := threats.recoil_after(control.world, boss, forecast.cell)):
        return [Row(say("wilds.tip.recoil", name=name_of(own.id)), str(own.recoil), "good")]
    return []


def _tip(
    control: HeroControl, cell: Cell, order: Order, doing: list[Row], has_card: bool
) -> Tip | None:
    """Where there is a result card, the tooltip leaves out all that the card says."""
    world, known, creature = control.world, control.known, control.world.creature_at(cell)
    bare_doing, doing = doing, [*collapse_facts.fall_rows(world, cell), *doing]
    if creature and isinstance(strike := order.trip.then, Strike):
        strikes = [] if has_card else strike_rows(known, creature, strike, control.held)
        return foe_tip(known, creature, strikes, doing)
    if creature and known.apparent_kind(creature):
        return fixture_tip(known, creature, doing)
    if ground := ground_tip(world, cell, doing):
        return ground
    if not has_card and (telegraph := telegraph_tip(world, cell, doing)):
        return telegraph
    if lure := control.board.lures.get(cell):
        return lure_tip(lure, doing)
    band = None if has_card else collapse_facts.band_tip(world, cell, bare_doing)
    if cell == world.hero.cell:
        return item_tip(known, cell, doing) or hero_tip(world, doing) or band
    if known.boss and doing:  # A boss's fight has no captions, because they would hide a row.
        return Tip(known.name_at(cell), doing)
    return item_tip(known, cell, doing) or band
