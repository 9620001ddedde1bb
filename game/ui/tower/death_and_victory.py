"""The screens that end an attempt: a death with its cause, and the top of the tower."""

from game.content.wording import Line, has, line, name_of, say
from game.engine.campaign import tower_visit
from game.engine.campaign.game import CampaignGame
from game.engine.records import Continue
from game.engine.tower.geometry import SECOND
from game.engine.tower.state import Death
from game.ui.campaign.embers_spent import paint_embers_spent
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box, Point, clamp
from game.ui.graphics.pixel_layer import DEAD, NO_TINT, Tint
from game.ui.graphics.sprites import sprite_image, sprite_or
from game.ui.input.controls import intents_of, is_button, on_pad
from game.ui.menus.after_death import paint_assists, paint_death_buttons, side_by_side
from game.ui.menus.pause import PauseView
from game.ui.screen import Screen
from game.ui.tower.input import is_fighting_key
from game.ui.tower.play import Play
from game.ui.widgets.banner import paint_outcome
from game.ui.widgets.buttons import BUTTON_HEIGHT, button
from game.ui.widgets.frames import divider, panel, slot
from game.ui.widgets.text import ASIDE, BODY, DIM, clock, shortened

DEATH_REPORT, VICTORY_REPORT = Box(300, 448, 680, 148), Box(300, 432, 680, 160)
BUTTON_ROW = Box(300, 608, 680, BUTTON_HEIGHT)


class FadingView(Screen):
    """Fades the scene to a tint. Buttons come last, so a click meant for the fight hits none."""

    scene_moves_for = 1.6
    fade_from, fade_seconds, fade_tint = 0.0, 1.0, NO_TINT

    def __init__(self, climb: Screen, play: Play) -> None:
        super().__init__(climb.services)
        self.climb, self.play = climb, play

    @property
    def faded(self) -> float:
        return clamp((self.age - self.fade_from) / self.fade_seconds, 0, 1)

    def update(self, seconds: float) -> None:
        self.play.presenter.update(seconds)

    def draw_scene(self, tint: Tint = NO_TINT) -> None:
        own = NO_TINT.toward(self.fade_tint, self.faded)
        self.play.presenter.draw_scene(own if tint == NO_TINT else tint)


class DeathView(FadingView):
    """Says what killed the hero and how to meet it, and then offers the floor again (rule P5)."""

    fade_from, fade_seconds, fade_tint = 0.5, 0.6, DEAD

    def __init__(self, climb: Screen, play: Play, death: Death) -> None:
        super().__init__(climb, play)
        self.death = death

    def try_again(self) -> None:
        self.play.send(Continue())
        self.window.show_view(self.climb)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if not is_button(symbol) and "leave_tower" in intents_of(symbol, "tower"):
            self.lay_out()
            self.handle("leave_tower")
        elif not is_fighting_key(symbol):
            super().on_key_press(symbol, modifiers)

    def back(self) -> None:
        """In Tower mode, the button for the title screen has this key instead."""
        if self.play.campaign and self.faded == 1:
            self.window.show_view(PauseView(self, self.play.run))

    def click_scene(self, point: Point, button: int) -> None:
        """Ignore a right click, which was meant as a block."""

    def paint(self, canvas: Canvas) -> None:
        with canvas.page():
            if self.faded > 0:
                paint_outcome(canvas, say("death.heading"), self.faded)
            if self.faded == 1:
                paint_embers_spent(canvas, self.play.campaign)
                self._paint_report(canvas)
                self._paint_buttons(canvas)

    def _paint_buttons(self, canvas: Canvas) -> None:
        game = self.play.game
        boss_waits = game.state.met_boss and any(boss.hp for boss in game.world.bosses())
        again = say("ascent.hall.again" if boss_waits else "tower.death.again")
        if not self.play.campaign:
            paint_death_buttons(canvas, self, again, self.try_again)
            return
        if self.play.campaign.state.lost:
            paint_death_buttons(canvas, self, say("fallen.see_end"), self.services.games.show_scene)
            return
        left, right = side_by_side(BUTTON_ROW)
        button(canvas, left, again, self.try_again, "confirm")
        intent = "other" if on_pad() else "leave_tower"  # On a pad, that is the confirm button.
        button(canvas, right, say("ascent.leave"), self.play.leave, intent)
        paint_assists(canvas, self, BUTTON_ROW._replace(y=664, h=42))

    def _paint_report(self, canvas: Canvas) -> None:
        death, presenter, (x, y, width, _) = self.death, self.play.presenter, DEATH_REPORT
        sprite = presenter.scene.art.trap_sprites.get(death.killer, f"tower_{death.killer}")
        sprite = sprite_or(sprite, "icon_skull")
        panel(canvas, DEATH_REPORT)
        slot(canvas, (x + 20, y + 18), sprite, zoom=64 / max(sprite_image(sprite).size))
        name, species = name_of(death.killer), presenter.game.world.rules.monsters.get(death.killer)
        if species and not species.boss:
            name = say("tower.death.monster", name=name)
        if has(move := f"tower.move.{death.move}.name"):
            name = say("tower.death.move", name=name, move=say(move))
        heading = say("tower.death.slain", name=name)
        canvas.text((x + 108, y + 32), heading, Style(20, "text", "title"), room=width - 128)
        key = "tower.death.crushed" if death.killer == "ceiling" else "tower.death.blow"
        canvas.text((x + 108, y + 58), line(key, damage=death.damage, hp=death.hp_before), DIM)
        keys = f"tower.move.{death.move}.advice", f"tower.advice.{death.killer}"
        advice = say(next(filter(has, keys), "tower.advice.default"))
        canvas.text((x + 108, y + 81), advice, ASIDE, room=width - 128)
        divider(canvas, (640, y + 103), width - 40, "stone0")
        keeps = say("tower.death.keeps", floor=shortened(presenter.floor_name, BODY, 220))
        words = _lost_runes_line(self.play.campaign) if self.play.campaign else keeps
        canvas.text((640, y + 123), words, BODY, "centre", room=width - 32)


def _lost_runes_line(campaign: CampaignGame) -> Line:
    visit, left = campaign.state.tower_visit, tower_visit.lost_runes(campaign)
    assert visit
    if campaign.state.lost:
        return line("fallen.in_tower")
    if left:
        key = "left_and_lost" if visit.forfeited else "left"
    else:
        key = "lost" if visit.forfeited else "nothing"
    place = say("ascent.hall.door" if visit.state.met_boss else "ascent.death.start")
    return line(f"ascent.death.{key}", runes=left, lost=visit.forfeited, place=place)


class VictoryView(FadingView):
    """Shows the time, level, deaths and kills of a finished climb in Tower mode (rule P4)."""

    fade_tint = Tint(1.25, 0.95, 0.5, 0.55)

    def watch(self) -> None:
        self.services.games.watch(self.play.run.recorder.replay())

    def paint(self, canvas: Canvas) -> None:
        ending = "" if len(self.play.game.setup.floors) > 1 else "_one"
        with canvas.page():
            paint_outcome(canvas, say(f"tower.victory.heading{ending}"), self.faded, won=True)
            if self.faded < 1:
                return
            self._paint_stats(canvas)
            key = "assisted" if self.play.run.recorder.assisted else f"closing{ending}"
            words, style = say(f"tower.victory.{key}"), ASIDE.coloured("soft")
            canvas.text((640, VICTORY_REPORT.y + 128), words, style, "centre", room=640)
            box = BUTTON_ROW._replace(w=332)
            button(canvas, box, say("death.title"), self.services.games.show_title, "back")
            button(canvas, box.moved(348, 0), say("tower.victory.watch"), self.watch, "watch")

    def _paint_stats(self, canvas: Canvas) -> None:
        state = self.play.game.state
        stats = {
            "tower.victory.time": clock(state.turn / SECOND),
            "figure.level": state.attempt.hero.level,
            "figure.deaths": state.deaths,
            "figure.kills": state.kills,
        }
        panel(canvas, VICTORY_REPORT, lit=True)
        for index, (key, value) in enumerate(stats.items()):
            x, y = VICTORY_REPORT.x + 100 + index * 160, VICTORY_REPORT.y
            canvas.text((x, y + 48), str(value), Style(38, "bright", "bold"), "centre")
            canvas.text((x, y + 90), say(key), BODY, "centre", room=150)
