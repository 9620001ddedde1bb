"""YOU DIED: what did it, how to meet it next time, and then the floor again (P5)."""

from game.content.wording import Line, has, line, name_of, say
from game.engine.campaign import tower_visit
from game.engine.campaign.game import CampaignGame
from game.engine.records import Continue
from game.engine.tower.state import Death
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box, clamp
from game.ui.graphics.pixel_layer import DEAD, NO_TINT, Tint
from game.ui.graphics.sprites import sprite_image, sprite_or
from game.ui.input.controls import intents_of, is_button, on_pad
from game.ui.menus.after_death import paint_assists, paint_death_buttons, side_by_side
from game.ui.menus.pause import PauseView
from game.ui.screen import Screen
from game.ui.tower.campaign_hud import boss_lives
from game.ui.tower.interlude import is_fighting_key
from game.ui.tower.play import Play
from game.ui.widgets.banner import paint_outcome
from game.ui.widgets.buttons import BUTTON_HEIGHT, button
from game.ui.widgets.frames import divider, panel, slot
from game.ui.widgets.text import ASIDE, BODY, DIM, shortened

FALL_SECONDS, FADE_SECONDS = 0.5, 0.6
REPORT = Box(300, 448, 680, 148)
TRAP_ART = {
    "ceiling": "fallen_block",
    "spikes": "spikes",
    "dart": "wall_darts",
    "swing": "tower_weight",
    "roll": "tower_roller_0",
    "stone": "tower_stone",
}


class DeathView(Screen):
    scene_moves_for = FALL_SECONDS + FADE_SECONDS + 0.5

    def __init__(self, climb: Screen, play: Play) -> None:
        super().__init__(climb.services)
        assert play.game.state.attempt.death
        self.death: Death = play.game.state.attempt.death
        self.climb = climb
        self.play = play

    @property
    def faded(self) -> float:
        return clamp((self.age - FALL_SECONDS) / FADE_SECONDS, 0, 1)

    def rise(self) -> None:
        self.play.send(Continue())
        self.window.show_view(self.climb)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if not is_button(symbol) and "leave_tower" in intents_of(symbol, "tower"):
            self.lay_out()
            self.handle("leave_tower")
        elif not is_fighting_key(symbol):
            super().on_key_press(symbol, modifiers)

    def update(self, seconds: float) -> None:
        self.play.presenter.update(seconds)

    def draw_scene(self, tint: Tint = NO_TINT) -> None:
        self.play.presenter.draw_scene(
            NO_TINT.toward(DEAD, self.faded) if tint == NO_TINT else tint
        )

    def paint(self, canvas: Canvas) -> None:
        if self.faded == 0:
            return
        with canvas.page():
            paint_outcome(canvas, say("death.heading"), self.faded)
            # The buttons come last, so that a click meant for the fight cannot skip all this.
            if self.faded == 1:
                self._paint_report(canvas)
                self._paint_ways_on(canvas)

    def _paint_ways_on(self, canvas: Canvas) -> None:
        again = say("ascent.hall.again" if self._warden_waits() else "tower.death.again")
        if not self.play.journey:
            paint_death_buttons(canvas, self, again, self.rise)
            return
        left, right = side_by_side(Box(REPORT.x, 608, REPORT.w, BUTTON_HEIGHT))
        button(canvas, left, again, self.rise, "confirm")
        intent = "other" if on_pad() else "leave_tower"  # which on a pad is also "confirm"
        button(canvas, right, say("ascent.leave"), self.play.leave, intent)
        paint_assists(canvas, self, Box(REPORT.x, 664, REPORT.w, 42))

    def _warden_waits(self) -> bool:
        return self.play.game.state.met_boss and boss_lives(self.play.game.world)

    def back(self) -> None:
        """Elsewhere a button has this key."""
        if self.play.journey and self.faded == 1:
            self.window.show_view(PauseView(self, self.play.run))

    def click_scene(self, point: tuple[float, float], button: int) -> None:
        """A right click was meant as a block."""

    def _paint_report(self, canvas: Canvas) -> None:
        death, (x, y, _, _) = self.death, REPORT
        species = self.play.game.world.rules.monsters.get(death.killer)
        art = sprite_or(TRAP_ART.get(death.killer, f"tower_{death.killer}"), "icon_skull")
        panel(canvas, REPORT)
        slot(canvas, (x + 20, y + 18), art, zoom=64 / max(sprite_image(art).size))
        name = name_of(death.killer)
        if species and not species.boss:
            name = say("tower.death.monster", name=name)
        if death.move and has(move := f"tower.move.{death.move}.name"):
            name = say("tower.death.move", name=name, move=say(move))
        canvas.text(
            (x + 108, y + 32),
            say("tower.death.slain", name=name),
            Style(20, "text", "title"),
            room=REPORT.w - 128,
        )
        key = "tower.death.crushed" if death.killer == "ceiling" else "tower.death.blow"
        canvas.text((x + 108, y + 58), line(key, damage=death.damage, hp=death.hp_before), DIM)
        keys = f"tower.move.{death.move}.advice", f"tower.advice.{death.killer}"
        advice = say(next(filter(has, keys), "tower.advice.default"))
        canvas.text((x + 108, y + 81), advice, ASIDE, room=REPORT.w - 128)
        divider(canvas, (640, y + 103), REPORT.w - 40, "stone0")
        keeps = say("tower.death.keeps", floor=shortened(self.play.presenter.floor_name, BODY, 220))
        words = _fate_of_runes(self.play.journey) if self.play.journey else keeps
        canvas.text((640, y + 123), words, BODY, "centre", room=REPORT.w - 32)


def _fate_of_runes(journey: CampaignGame) -> Line:
    assert journey.state.tower_visit
    left, lost = tower_visit.lost_runes(journey), journey.state.tower_visit.forfeited
    fate = ("left_and_lost" if lost else "left") if left else "lost" if lost else "nothing"
    place = say(
        "ascent.hall.door" if journey.state.tower_visit.state.met_boss else "ascent.death.start"
    )
    return line(f"ascent.death.{fate}", runes=left, lost=lost, place=place)
