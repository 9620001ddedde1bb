"""The cell that the player points at, by mouse or by keys, and all that is shown about it."""

from dataclasses import dataclass

from game.content.wording import Line, line, say
from game.engine.grid import around
from game.engine.records import Cell
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, Point
from game.ui.graphics.sprites import sprite_image
from game.ui.input.controls import key_label
from game.ui.overworld import tooltips
from game.ui.overworld.orders import Order, preview
from game.ui.overworld.play import Play
from game.ui.overworld.scene.scene import Marks, Scene
from game.ui.terrain.land import LIFT
from game.ui.terrain.sizes import TILE
from game.ui.widgets.text import percent
from game.ui.widgets.tooltip import Tip, tooltip


@dataclass(frozen=True)
class Aim:
    cell: Cell
    orders: list[Order]
    marks: Marks
    tip: Tip | None
    caption: Line


def cell_under(play: Play, point: Point) -> Cell:
    """A giant overlaps the cell behind it; pointing at its head means the giant."""
    camera, world = play.scene.camera, play.world
    x, y = cell = camera.cell_at(point)
    below = world.creature_at((x, y + 1))
    if below and len(play.orders_at(cell)) <= 1 and world.is_empty(cell):
        box = camera.box_of(below.cell)
        if point[1] >= box.y - height_above_cell(below.kind) * camera.units:
            return below.cell
    return cell


def aim_at(play: Play, cell: Cell, by_keys: bool = False) -> Aim:
    world = play.world
    orders = play.orders_at(cell)
    ground = tooltips.ground_summary(world, cell)
    if not orders:
        return Aim(cell, orders, Marks(cell), None, line("caption.plain", ground=ground))
    plan = preview(world, orders[0].trip)
    marks = Marks(cell, plan.route if plan else ())
    how = key_label("confirm") if by_keys else say("tip.click")
    doing = tooltips.doing_rows(how, orders[0], plan)
    if creature := world.creature_at(cell):
        marks.outlined = creature.id
        if world.is_threat(creature):
            marks.reach = [near for near in around(cell) if world.hero_may_enter(near)]
        tip = tooltips.creature_tip(world, creature, play.held, doing, far=bool(marks.route))
        return Aim(cell, orders, marks, tip, ())
    if found := tooltips.cell_tip(world, cell, doing):
        return Aim(cell, orders, marks, found, ())
    if plan is None:
        return Aim(cell, orders, marks, None, line("caption.no_route", ground=ground))
    deed = tooltips.steps_away(plan) if plan.route else orders[0].label
    key = "caption.deadly" if plan.death else "caption.safe"
    return Aim(
        cell, orders, marks, None, line(key, ground=ground, deed=deed, chance=percent(plan.death))
    )


def paint_tip(canvas: Canvas, scene: Scene, aim: Aim, tip: Tip, panels: list[Box]) -> None:
    box_of, marks = scene.camera.box_of, aim.marks
    target = box_of(aim.cell)
    x, y, w, h = box_of(scene.world.hero.cell).inset(-8)
    hero = Box(x, y - 40, w, h + 40)  # with the numbers that rise from it
    others = [box_of(actor_sprite.cell) for actor_sprite in scene.animator.actor_sprites.values()]
    reach = target.inset(-target.w if marks.reach or marks.covered[1:] else -8)
    tooltip(canvas, tip, reach, [hero, *panels], others)


def height_above_cell(kind: str) -> int:
    """In art pixels."""
    art = sprite_image(kind)
    top = (art.getbbox() or (0, 0))[1]
    return art.height - top + LIFT - TILE
