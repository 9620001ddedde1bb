"""The overworld on screen: the land, and the interface over it."""

from math import inf

from game.content.wording import Line, line
from game.engine.grid import steps_between
from game.engine.records import Cell
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.graphics.pixel_layer import NO_TINT, Tint
from game.ui.input.controls import key_label
from game.ui.overworld import action_bar, guidance, hud
from game.ui.overworld.aim import Aim, paint_tip
from game.ui.overworld.death import DeathView
from game.ui.overworld.input import SteeredView
from game.ui.overworld.orders import chosen_target
from game.ui.overworld.scene.scene import Marks
from game.ui.overworld.turn_cache import TurnCache
from game.ui.play.run import Run
from game.ui.services import Services
from game.ui.widgets.tooltip import Tip, tooltip


class WorldView(SteeredView):
    scene_moves_for = inf
    DEATH = DeathView
    CLEAR_FROM = 186  # the height below which the interface leaves the left edge free
    PACK = "pack"  # what the hints call that screen

    def __init__(self, services: Services, run: Run) -> None:
        super().__init__(services, run)
        self._ways_out = Box(0, 0, 1, 1)  # where the keys to other screens were last painted
        self.turn_cache = TurnCache(lambda: self.play.moment)
        self._greet()

    def _greet(self) -> None:
        guidance.greet(self.play)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.turn_cache.begin_frame()
        if self.world.state.death:
            self.window.show_view(self.DEATH(self, self.play))

    def lay_out(self) -> None:
        self._painted &= not self.turn_cache.catch_up()
        super().lay_out()

    def draw_scene(self, tint: Tint = NO_TINT) -> None:
        if self.window.current_view is self:
            self.scene.marks = self._marks()
        self.scene.draw(tint)

    def paint(self, canvas: Canvas) -> None:
        play, aim = self.play, self.aim()
        guidance.paint_rune_pointer(canvas, self.scene, self.CLEAR_FROM, self._steps_to_runes)
        guidance.paint_deadly_steps(canvas, self.scene, play.deadly_steps)
        play.presenter.paint(canvas)
        canvas.cut()
        for intent, box in self._panels(canvas).items():
            canvas.spots.add(intent, box, self._keys[intent], focusable=False)
        self._paint_guidance(canvas)
        canvas.cut()
        self._ways_out = guidance.paint_ways_out(
            canvas, self._keys, self.PACK, self._bar_box(canvas)
        )
        deed = None if self.looking else play.deed_at_hand()
        above = action_bar.deed_box(canvas) if deed else action_bar.bar_box(canvas)
        guidance.paint_caption(canvas, self._caption(aim), above)
        if tip := action_bar.paint_action_bar(canvas, play, self._slots(), deed):
            tooltip(canvas, tip, action_bar.bar_box(canvas), self._kept_clear(canvas))
        if aim and aim.tip:
            self._paint_tip(canvas, aim, aim.tip)

    def _kept_clear(self, canvas: Canvas) -> list[Box]:
        return guidance.kept_clear(canvas, self.play, self._bar_box(canvas), self._caption(None))

    def _panels(self, canvas: Canvas) -> dict[str, Box]:
        """By the intent that a click on each stands for."""
        minimap = self.play.presenter.charts.minimap_box(canvas)
        return {"pack": hud.VITALS, "map": minimap, "log": hud.log_box(canvas)}

    def _paint_guidance(self, canvas: Canvas) -> None:
        guidance.paint_goal(canvas, self.play, self.handle)

    def _paint_tip(self, canvas: Canvas, aim: Aim, tip: Tip) -> None:
        panels = self._panels(canvas)
        clear = [panels["pack"], panels["map"], action_bar.bar_box(canvas)]
        paint_tip(canvas, self.scene, aim, tip, clear)

    def _bar_box(self, canvas: Canvas) -> Box:
        """The part of the action bar that lies farthest to the right."""
        return action_bar.bar_box(canvas)

    def _caption(self, aim: Aim | None) -> Line:
        if aim and aim.caption:
            return aim.caption
        keys = {intent: key_label(intent) for intent in ("confirm", "options", "next", "back")}
        return line("caption.looking", **keys) if self.looking else ()

    def _slots(self) -> list[action_bar.Slot]:
        return self.turn_cache.recall(self._fill_slots)

    def _fill_slots(self) -> list[action_bar.Slot]:
        return action_bar.slots(self.play)

    def _steps_to_runes(self, cell: Cell) -> int:
        return steps_between(self.world.hero.cell, cell)

    def _marks(self) -> Marks:
        if travel := self.play.travel:
            return Marks(route=travel.ahead, outlined=travel.trip.creature)
        if aim := self.aim():
            return aim.marks
        target = chosen_target(self.world, self.play.target)
        return Marks(target.cell if target else None)
