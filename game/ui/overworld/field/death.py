"""YOU DIED, in the Journey: by what, how to meet it next time, and where the runes lie."""

from game.content.wording import has, line, name_of, say, say_or
from game.engine.records import Continue
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.graphics.sprites import sprite_or
from game.ui.overworld.death import DeathView, Report
from game.ui.overworld.field.play import FieldPlay
from game.ui.overworld.log import bearing
from game.ui.widgets.text import ASIDE, paragraph


class FieldDeathView(DeathView):
    play: FieldPlay
    advice_room = 24

    def rise(self) -> None:
        self.play.order(Continue())
        self.services.games.show_scene()

    def _report(self) -> Report:
        death, journey, report = self.death, self.play.journey, super()._report()
        species = journey.world.rules.creatures.get(death.killer)
        killer, blow = report.killer, report.blow
        if death.killer in journey.world.rules.grounds:
            killer = say("wilds.death.ground", name=name_of(death.killer).lower())
            blow = line("wilds.death.burn", damage=death.damage, hp=death.hp_before)
        elif species is None or species.boss or death.killer[0] in "aeiou":
            killer = say("wilds.death.killer", name=name_of(death.killer))
        if death.killer in journey.campaign.catacomb.enemies.species:
            tell = say_or(f"catacomb.tell.{death.weapon}.name", name_of(death.weapon or ""))
            blow = line("death.blow", means=tell, damage=death.damage, hp=death.hp_before)
        sprite = "spill_fire_0" if death.killer == "fire" else sprite_or(death.killer, "icon_skull")
        return Report(sprite, killer, blow, self._where())

    def _where(self) -> str:
        journey, left = self.play.journey, self.death.left
        region, grace = journey.sites[journey.state.grace]
        if region is not journey.region:
            key = "wilds.death.left_far" if left.value else "wilds.death.fell_far"
            return say(key, place=self.play.presenter.place)
        walk = self.play.presenter.compass.steps(grace.cell, left.cell)
        origin = say(f"site.{grace.id}.name")
        key = "death.left" if left.value else "death.fell"
        return say(key, where=bearing(grace.cell, left.cell, len(walk)), origin=origin)

    def _paint_advice(self, canvas: Canvas, box: Box) -> None:
        keys = (
            f"counsel.{self.death.killer}",
            f"wilds.advice.{self.death.killer}",
            "wilds.advice.default",
        )
        paragraph(canvas, box[:2], say(next(filter(has, keys))), ASIDE, box.w, height=box.h)
