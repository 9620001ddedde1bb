"""The list that a right click opens: all that can be done at a cell, with what comes of it."""

from functools import partial
from math import inf

from game.content.wording import say
from game.engine.overworld.commands import Strike
from game.engine.overworld.threats import Harm
from game.engine.records import Cell
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, Point
from game.ui.graphics.pixel_layer import NO_TINT, Tint
from game.ui.overworld.hero_control import HeroControl
from game.ui.overworld.hud.result_card import clear_place, paint_result_card
from game.ui.overworld.orders import Order
from game.ui.overworld.pointing import result_for
from game.ui.overworld.presenter import OverworldPresenter
from game.ui.overworld.previews import Plan
from game.ui.overworld.tooltips.blows import harm_words, steps_words, strike_outlook
from game.ui.screen import Overlay, Screen
from game.ui.widgets.frames import divider, panel, row_art
from game.ui.widgets.text import BODY, NAME, SMALL, VALUE, percent
from game.ui.widgets.tooltip import beside

WIDTH, NARROW, ROW = 460, 328, 34  # It is narrow where it has no odds to show.


class ContextMenuView(Overlay):
    is_play = True
    scene_moves_for = inf
    opened_by = "options"

    def __init__(
        self,
        under: Screen,
        shown: OverworldPresenter,
        control: HeroControl,
        cell: Cell,
        orders: list[Order],
    ) -> None:
        super().__init__(under)
        self.presenter, self.control, self.cell = shown, control, cell
        self.context = under.context  # This gives it the overworld's interface size.
        self.orders = [(order, control.plan(order.trip)) for order in orders]
        self._box: Box | None = None

    def on_resize(self, width: int, height: int) -> None:
        super().on_resize(width, height)
        self._box = None

    def update(self, seconds: float) -> None:
        self.presenter.update(seconds)

    def draw_scene(self, tint: Tint = NO_TINT) -> None:
        self.under.draw_scene()

    def click_scene(self, point: Point, button: int) -> None:
        self.back()

    def choose(self, order: Order) -> None:
        self.back()
        self.control.set_out(order.trip)

    def paint(self, canvas: Canvas) -> None:
        world, camera = self.presenter.world, self.presenter.camera
        focus = canvas.spots.focus if isinstance(canvas.spots.focus, int) else 0
        outlook, (chosen, plan) = self.control.outlook, self.orders[focus]
        command = plan.first if plan else None
        self.presenter.scene.preview = outlook.result(command)
        self.presenter.paint(canvas, outlook.forecast(command) if not world.has_misses else None)
        creature, title = world.creature_at(self.cell), self.control.known.name_at(self.cell)
        size = (WIDTH if world.has_misses else NARROW, 58 + ROW * len(self.orders))
        target, taken = camera.box_of(self.cell), self.presenter.scene.taken()
        if self._box is None:  # It must not move from under the pointer as the preview changes.
            hero = camera.box_of(world.hero.cell)
            if self.presenter.in_fight:
                self._box = clear_place(canvas.whole, size, target, (hero, *taken, *camera.panels))
            else:
                self._box = beside(canvas, target, size, [hero])
        box = self._box
        is_direct = plan is not None and not plan.route
        asked = self.control, command if is_direct else None, chosen.label, chosen.icon
        if result := self.control.cache.get(result_for, *asked):
            figures = [box, *self.presenter.scene.figure_boxes()]
            paint_result_card(canvas, result, target, [box, *taken, *camera.panels], figures)
        panel(canvas, box, solid=True)
        canvas.text((box.x + 16, box.y + 24), title, NAME.coloured("gold"), room=box.w / 2)
        heading = say("options.death" if world.has_misses else "wilds.tip.harm")
        canvas.text((box.right - 18, box.y + 24), heading, SMALL, "right", room=box.w / 2 - 40)
        divider(canvas, (box.centre[0], box.y + 41), box.w - 16)
        for index, (order, plan) in enumerate(self.orders):
            row = Box(box.x + 10, box.y + 48 + index * ROW, box.w - 20, ROW)
            y = row.centre[1]
            if canvas.spots.add(index, row, partial(self.choose, order)):
                row_art(canvas, row, True)
            room = None if world.has_misses else row.w - (190 if plan and plan.route else 130)
            canvas.sprite(order.icon, (row.x + 6, row.y + 1), 1)
            canvas.text((row.x + 46, y), order.label, BODY.coloured("text"), room=room)
            if creature and world.has_misses and isinstance(order.trip.then, Strike):
                odds, colour = strike_outlook(world, creature, order.trip.then)
                canvas.text((row.right - 84, y), odds, VALUE.coloured(colour), "right")
            elif plan and plan.route:
                canvas.text((row.right - 84, y), steps_words(len(plan.route)), SMALL, "right")
            if plan:
                risk, colour = self._risk(plan)
                canvas.text((row.right - 10, y), risk, VALUE.coloured(colour), "right", room=70)

    def _risk(self, plan: Plan) -> tuple[str, str]:
        """Return the chance of death, or else the health that the hero would lose, and a colour."""
        if self.presenter.world.has_misses:
            return percent(plan.death), "bad" if plan.death else "text"
        forecast = self.control.outlook.forecast(plan.first)
        harm = forecast.harm if forecast else Harm()
        return say("options.fatal") if plan.death else harm_words(harm), "bad" if any(
            harm
        ) else "good"
