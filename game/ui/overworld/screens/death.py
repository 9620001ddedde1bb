"""YOU DIED: what killed the hero, how to meet it next time, and where the runes lie (rule R3)."""

from game.content.wording import Line, line, name_of, say, say_or
from game.engine.campaign.embers import makes_nemesis
from game.engine.campaign.state import Nemesis
from game.engine.overworld.collapse import COLLAPSE
from game.engine.overworld.state import Death
from game.engine.records import Continue
from game.ui.campaign.embers_spent import paint_embers_spent
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box, clamp
from game.ui.graphics.pixel_layer import DEAD, NO_TINT, Tint
from game.ui.graphics.sprites import sprite_image, sprite_or
from game.ui.menus.after_death import paint_death_buttons
from game.ui.overworld.knowledge import bearing
from game.ui.overworld.presenter import OverworldPresenter
from game.ui.screen import Screen
from game.ui.widgets.banner import paint_outcome
from game.ui.widgets.campaign_wording import own
from game.ui.widgets.descriptions import first_said
from game.ui.widgets.frames import divider, panel, slot
from game.ui.widgets.text import ASIDE, BODY, DIM, paragraph, runes

FALL_SECONDS, FADE_SECONDS = 0.6, 0.7
REPORT = Box(300, 404, 680, 192)
# Rewind lies where the bar was and cannot be taken back, so it waits for the last click to pass.
ASSISTS_AFTER = FALL_SECONDS + FADE_SECONDS + 1


class DeathView(Screen):
    scene_moves_for = FALL_SECONDS + FADE_SECONDS + 0.2

    def __init__(self, under: Screen, presenter: OverworldPresenter) -> None:
        super().__init__(under.services)
        assert presenter.world.state.death
        self.death: Death = presenter.world.state.death
        self.presenter, self.campaign = presenter, presenter.campaign
        self.is_last = self.campaign is not None and self.campaign.state.lost
        self.nemesis = self._nemesis()

    def _nemesis(self) -> Nemesis | None:
        """Return the champion that this death has made, if any."""
        game = self.campaign
        if game is None or self.is_last or not game.state.nemeses:
            return None
        return game.state.nemeses[-1] if makes_nemesis(game, self.death) else None

    @property
    def faded(self) -> float:
        return clamp((self.age - FALL_SECONDS) / FADE_SECONDS, 0, 1)

    def rise(self) -> None:
        if run := self.services.games.run:
            if not self.is_last:
                run.send(Continue())
            self.services.games.show_scene()

    def update(self, seconds: float) -> None:
        self.presenter.camera.watched = self.death.cell
        self.presenter.update(seconds)

    def draw_scene(self, tint: Tint = NO_TINT) -> None:
        self.presenter.draw_scene(NO_TINT.toward(DEAD, self.faded) if tint == NO_TINT else tint)

    def paint(self, canvas: Canvas) -> None:
        if self.faded < 1:
            self.presenter.labels.paint(canvas)
        if self.faded == 0:
            return
        if not (self.nemesis or self.is_last):
            heap = self.presenter.camera.box_of(self.death.left.cell)
            canvas.glow(heap.centre, 130, strength=0.6 * self.faded)
            canvas.sprite("dropped_runes", (heap.x, heap.y - heap.h / 8), heap.w / 32)
        with canvas.page():
            paint_outcome(canvas, say("death.heading"), self.faded)
            # The buttons come last, so that a click meant for the fight cannot skip all this.
            if self.faded == 1:
                paint_embers_spent(canvas, self.campaign)
                self._paint_report(canvas)
                label = say("fallen.see_end" if self.is_last else "death.rise")
                paint_death_buttons(canvas, self, label, self.rise, self.age > ASSISTS_AFTER)

    def _paint_report(self, canvas: Canvas) -> None:
        death, (x, y, width, _), (sprite, killer, blow) = self.death, REPORT, self._cause()
        panel(canvas, REPORT._replace(h=128) if self.is_last else REPORT)
        slot(
            canvas, (x + 20, y + 18), sprite, zoom=2 if max(sprite_image(sprite).size) <= 32 else 1
        )
        canvas.text((x + 108, y + 32), killer, Style(20, "text", "title"), room=width - 128)
        canvas.text((x + 108, y + 58), blow, DIM)
        topics = ("counsel", "wilds.advice") if self.campaign else ("advice",)
        usual = own(self.campaign, f"{topics[-1]}.default")
        advice = first_said(*(f"{topic}.{death.killer}" for topic in topics), usual)
        paragraph(canvas, (x + 108, y + 81), advice, ASIDE, width - 128, height=44)
        if not self.is_last:
            self._paint_runes(canvas)

    def _paint_runes(self, canvas: Canvas) -> None:
        death, (x, y, width, _) = self.death, REPORT
        divider(canvas, (640, y + 125), width - 40, "stone0")
        canvas.text((x + 22, y + 144), self._where(), BODY, room=width - 150)
        runes(canvas, (REPORT.right - 22, y + 144), death.left.value)
        key = "forfeited" if death.forfeited else "warning" if death.left.value else "nothing"
        key = own(self.campaign, f"death.{key}")
        if self.nemesis and not death.forfeited:
            key = "fallen.nemesis_holds" if self.nemesis.runes else "fallen.nemesis_waits"
        canvas.text((x + 22, y + 168), line(key, amount=death.forfeited), DIM, room=width - 44)

    def _cause(self) -> tuple[str, str, Line]:
        """Return a sprite of the killer, a heading that names it, and a line on the last blow."""
        death, rules, name = self.death, self.presenter.world.rules, name_of(self.death.killer)
        sprite, species = sprite_or(death.killer, "icon_skull"), rules.creatures.get(death.killer)
        numbers = {"damage": death.damage, "hp": death.hp_before}
        if death.killer == COLLAPSE:
            return "icon_collapse", say("fallen.collapse"), line("fallen.gave_way")
        is_duel = self.campaign and death.killer in self.campaign.campaign.catacomb.enemies.species
        if species is None and not is_duel:  # It was a ground or a status.
            looks, heading = (
                self.presenter.known.looks,
                say("wilds.death.ground", name=name.lower()),
            )
            if death.killer in rules.grounds and (spill := looks.ground(death.killer).spill):
                sprite = f"{spill.sprite}_0"
            return sprite, heading, line("wilds.death.burn", **numbers)
        means = say_or(f"catacomb.tell.{death.weapon}.name") if is_duel else ""
        means = means or name_of(death.skill or death.weapon).lower()
        blow = line("death.blow", means=means, **numbers)
        takes_the = species is None or species.boss or death.killer[0] in "aeiou"
        return sprite, say("wilds.death.killer" if takes_the else "death.killer", name=name), blow

    def _where(self) -> str | Line:
        shown, left, home, walk = (
            self.presenter,
            self.death.left,
            self.presenter.world.hero.home,
            None,
        )
        cell = self.nemesis.home if self.nemesis else left.cell
        if self.campaign and shown.compass:
            region, grace = self.campaign.sites[self.campaign.state.grace]
            if region is not self.campaign.region:
                key = "wilds.death.left_far" if left.value else "wilds.death.fell_far"
                return say(key, place=shown.place)
            home, walk = grace.cell, len(shown.compass.steps(grace.cell, cell))
        origin = shown.known.grace_name(home) if shown.world.is_grace(home) else say("death.start")
        place = {"where": bearing(home, cell, walk), "origin": origin}
        if self.nemesis:
            name, champion = name_of(self.nemesis.kind), name_of(self.nemesis.champion)
            return line("fallen.nemesis", name=name, champion=champion, **place)
        return say("death.left" if left.value else "death.fell", **place)
