"""YOU DIED: what killed the hero, and what was left where (R3)."""

from typing import NamedTuple

from game.content.wording import Line, has, line, name_of, say
from game.engine.overworld.state import Death
from game.engine.records import Continue
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box, clamp
from game.ui.graphics.pixel_layer import DEAD, NO_TINT, Tint
from game.ui.graphics.sprites import sprite_image
from game.ui.menus.after_death import paint_death_buttons
from game.ui.overworld.hud import paint_over_figures
from game.ui.overworld.log import bearing, grace_name
from game.ui.overworld.play import Play
from game.ui.screen import Screen
from game.ui.widgets.banner import paint_outcome
from game.ui.widgets.frames import divider, panel, slot
from game.ui.widgets.text import ASIDE, BODY, DIM, runes

FALL_SECONDS, FADE_SECONDS = 0.6, 0.7
REPORT = Box(300, 428, 680, 168)


class Report(NamedTuple):
    sprite: str
    killer: str
    blow: Line
    where: str


class DeathView(Screen):
    advice_room = 0  # more height for the report, which grows upward
    scene_moves_for = FALL_SECONDS + FADE_SECONDS + 0.2

    def __init__(self, world_view: Screen, play: Play) -> None:
        super().__init__(world_view.services)
        assert play.world.state.death
        self.death: Death = play.world.state.death
        self.world_view = world_view
        self.play = play

    @property
    def faded(self) -> float:
        return clamp((self.age - FALL_SECONDS) / FADE_SECONDS, 0, 1)

    def rise(self) -> None:
        self.play.order(Continue())
        self.play.scene.watched = None
        self.play.scene.camera.jump_to(self.play.world.hero.cell)
        self.window.show_view(self.world_view)

    def update(self, seconds: float) -> None:
        self.play.scene.watched = self.death.cell
        self.play.presenter.update(seconds)

    def draw_scene(self, tint: Tint = NO_TINT) -> None:
        self.play.presenter.draw_scene(
            NO_TINT.toward(DEAD, self.faded) if tint == NO_TINT else tint
        )

    def paint(self, canvas: Canvas) -> None:
        if self.faded < 1:
            paint_over_figures(canvas, self.play.scene)
        if self.faded == 0:
            return
        heap = self.play.scene.camera.box_of(self.death.left.cell)
        canvas.glow(heap.centre, 130, strength=0.6 * self.faded)
        canvas.sprite("dropped_runes", (heap.x, heap.y - heap.h / 8), heap.w / 32)
        with canvas.page():
            paint_outcome(canvas, say("death.heading"), self.faded)
            # The buttons come last, so that a click meant for the fight cannot skip all this.
            if self.faded == 1:
                self._paint_report(canvas)
                paint_death_buttons(canvas, self, say("death.rise"), self.rise)

    def _report(self) -> Report:
        death, world = self.death, self.play.world
        home, means = world.hero.home, name_of(death.skill or death.weapon).lower()
        origin = grace_name(world, home) if world.is_grace(home) else say("death.start")
        key = "death.left" if death.left.value else "death.fell"
        return Report(
            death.killer,
            say("death.killer", name=name_of(death.killer)),
            line("death.blow", means=means, damage=death.damage, hp=death.hp_before),
            say(key, where=bearing(home, death.left.cell), origin=origin),
        )

    def _paint_advice(self, canvas: Canvas, box: Box) -> None:
        key = f"advice.{self.death.killer}"
        canvas.text(box[:2], say(key if has(key) else "advice.default"), ASIDE, room=box.w)

    def _paint_report(self, canvas: Canvas) -> None:
        death, (x, y, _, _), report = self.death, REPORT.moved(0, -self.advice_room), self._report()
        panel(canvas, REPORT._replace(y=y, h=REPORT.h + self.advice_room))
        zoom = 2 if max(sprite_image(report.sprite).size) <= 32 else 1
        slot(canvas, (x + 20, y + 18), report.sprite, zoom=zoom)
        canvas.text(
            (x + 108, y + 32),
            report.killer,
            Style(20, "text", "title"),
            room=REPORT.w - 128,
        )
        canvas.text((x + 108, y + 58), report.blow, DIM)
        self._paint_advice(canvas, Box(x + 108, y + 81, REPORT.w - 128, 20 + self.advice_room))
        y += self.advice_room
        divider(canvas, (640, y + 101), REPORT.w - 40, "stone0")
        canvas.text((x + 22, y + 120), report.where, BODY, room=REPORT.w - 150)
        runes(canvas, (REPORT.right - 22, y + 120), death.left.value)
        key = (
            "death.forfeited"
            if death.forfeited
            else "death.warning"
            if death.left.value
            else "death.nothing"
        )
        canvas.text((x + 22, y + 144), line(key, amount=death.forfeited), DIM)
