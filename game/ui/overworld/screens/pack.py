"""The pack: choose the weapon in hand, or drop one."""

from collections import Counter
from functools import partial

from game.content.wording import Line, line, name_of, say
from game.engine.overworld.commands import Command, Drop
from game.ui.graphics import poses
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.graphics.sprites import sprite_or
from game.ui.input.controls import keys_label
from game.ui.overworld.hero_control import HeroControl
from game.ui.overworld.hud.vitals import flask_uses
from game.ui.overworld.presenter import OverworldPresenter
from game.ui.overworld.previews import death_chance
from game.ui.screen import Overlay, Screen
from game.ui.widgets.buttons import BUTTON_HEIGHT, Hint, button, footer
from game.ui.widgets.frames import bar, page_title, panel
from game.ui.widgets.hero import hero_name
from game.ui.widgets.items import comparison
from game.ui.widgets.lists import ItemList
from game.ui.widgets.text import ASIDE, SMALL, percent, value_row

TOP = 132


class TurnTakingView(Overlay):
    """The base of the pack and the trader. Turns pass behind it, so it closes when a blow lands."""

    is_play = True

    def __init__(self, under: Screen, presenter: OverworldPresenter, control: HeroControl) -> None:
        super().__init__(under)
        self.presenter, self.control, self.world = presenter, control, control.world

    def update(self, seconds: float) -> None:
        self.presenter.update(seconds)

    def order(self, command: Command) -> None:
        hp = self.world.hero.hp
        self.control.order(command)
        if self.world.state.death or self.world.hero.hp < hp:
            self.back()

    def risk_of(self, command: Command) -> Line:
        chance = death_chance(self.world, command)
        return line("risk.deadly" if chance else "risk.safe", chance=percent(chance))


class PackView(TurnTakingView):
    opened_by = "pack"

    def __init__(self, under: Screen, presenter: OverworldPresenter, control: HeroControl) -> None:
        super().__init__(under, presenter, control)
        self.items = ItemList(Box(456, TOP + 68, 368, 384))
        self._list_weapons()
        self.items.step(list(self.items.counts).index(control.held))

    def _list_weapons(self) -> None:
        self.items.counts = Counter([*self.world.hero.weapons, self.world.rules.tuning.unarmed])

    def handle(self, intent: str) -> bool:
        if intent not in ("up", "down"):
            return super().handle(intent)
        self.items.step(1 if intent == "down" else -1)
        return True

    def scroll(self, notches: int) -> None:
        self.items.step(-notches)

    def drop(self, weapon: str) -> None:
        self.order(Drop(weapon))
        self._list_weapons()

    def _choose(self, items: ItemList, index: int) -> None:
        items.index = index

    def paint(self, canvas: Canvas) -> None:
        with canvas.page():
            page_title(canvas, say("pack.heading"))
            with canvas.shifted(24, TOP):
                self._paint_hero(canvas)
            panel(canvas, Box(440, TOP, 400, 472), say("pack.weapons"))
            rows = self.items.paint(canvas, self.world.rules.weapons, True, self._choose)
            for weapon, box in rows:
                if weapon.id == self.control.held:
                    at = box.right - 12, box.y + 24
                    canvas.text(at, say("pack.held"), ASIDE.coloured("good"), "right")
            with canvas.shifted(856, TOP):
                self._paint_choice(canvas, self.items.chosen or self.control.held)
            keys = (Hint(keys_label("up", "down"), say("hint.choose")),)
            footer(canvas, keys, say("hint.close"), self.back)

    def _paint_hero(self, canvas: Canvas) -> None:
        world, hero = self.world, self.world.hero
        panel(canvas, Box(0, 0, 400, 472), hero_name(world.hero_class))
        canvas.sprite("niche_0_lit", (68, 66))
        canvas.sprite("plinth_lit", (98, 228), 6)
        pose, held = poses.IDLE[int(self.age * 2) % 2], sprite_or(f"held_{self.control.held}", "")
        figure = poses.posed(f"{world.hero_class}_bare", pose, held)
        canvas.sprite(figure, (104 - poses.PAD * 6, 72 - poses.PAD * 6), 6)
        bar(canvas, Box(34, 300, 332, 20), hero.hp / hero.max_hp, label=f"{hero.hp}/{hero.max_hp}")
        rows = (
            (say("figure.runes"), f"{hero.runes:,}", "gold"),
            (name_of("flask"), flask_uses(world), "text"),
            (say("figure.kills"), f"{world.state.kills:,}", "text"),
            (say("figure.deaths"), f"{world.state.deaths:,}", "text"),
        )
        for index, row in enumerate(rows):
            value_row(canvas, Box(32, 336 + index * 29, 336, 28), *row)

    def _paint_choice(self, canvas: Canvas, chosen: str) -> None:
        rules, held = self.world.rules, self.control.held
        comparison(canvas, rules, rules.weapons[held], rules.weapons[chosen], say("pack.chosen"))
        hold = partial(self.control.hold, chosen) if chosen != held else None
        drop = partial(self.drop, chosen) if chosen in self.world.hero.weapons else None
        left, right = Box(24, 406, 184, BUTTON_HEIGHT), Box(216, 406, 160, BUTTON_HEIGHT)
        button(canvas, left, say("pack.hold"), hold, "confirm", focusable=False, primary=True)
        pointed = button(canvas, right, say("pack.drop"), drop, "remove", focusable=False)
        note = self.risk_of(Drop(chosen)) if drop and (pointed or not hold) else say("pack.free")
        canvas.text((200, 384), note, SMALL, "centre", room=372)
