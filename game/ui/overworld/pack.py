"""The pack: choose the weapon in hand, or drop one."""

from collections import Counter
from functools import partial

from game.content.wording import name_of, say
from game.engine.overworld.commands import Drop
from game.ui.graphics import poses
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.graphics.sprites import sprite_or
from game.ui.input.controls import keys_label
from game.ui.overworld.hud import flask_uses
from game.ui.overworld.play import Play
from game.ui.overworld.turn_taking import TurnTakingView
from game.ui.screen import Screen
from game.ui.widgets.buttons import BUTTON_HEIGHT, Hint, button, footer
from game.ui.widgets.frames import bar, page_title, panel
from game.ui.widgets.hero import hero_name
from game.ui.widgets.items import comparison
from game.ui.widgets.lists import ItemList
from game.ui.widgets.text import ASIDE, SMALL, value_row

TOP = 132


class PackView(TurnTakingView):
    opened_by = "pack"

    def __init__(self, under: Screen, play: Play) -> None:
        super().__init__(under, play)
        self.shelf = ItemList(Box(456, TOP + 68, 368, 384))
        self._take_stock()
        self.shelf.step(list(self.shelf.counts).index(play.held))

    def _take_stock(self) -> None:
        self.shelf.counts = Counter([*self.world.hero.weapons, self.world.rules.tuning.unarmed])

    def handle(self, intent: str) -> bool:
        if intent not in ("up", "down"):
            return super().handle(intent)
        self.shelf.step(1 if intent == "down" else -1)
        return True

    def scroll(self, notches: int) -> None:
        self.shelf.step(-notches)

    def drop(self, weapon: str) -> None:
        self.order(Drop(weapon))
        self._take_stock()

    def _choose(self, shelf: ItemList, index: int) -> None:
        shelf.index = index

    def paint(self, canvas: Canvas) -> None:
        with canvas.page():
            page_title(canvas, say("pack.heading"))
            with canvas.shifted(24, TOP):
                self._paint_hero(canvas)
            panel(canvas, Box(440, TOP, 400, 472), say("pack.weapons"))
            for weapon, box in self.shelf.paint(
                canvas, self.world.rules.weapons, True, self._choose
            ):
                if weapon.id == self.play.held:
                    canvas.text(
                        (box.right - 12, box.y + 24),
                        say("pack.held"),
                        ASIDE.coloured("good"),
                        "right",
                    )
            with canvas.shifted(856, TOP):
                self._paint_choice(canvas, self.shelf.chosen or self.play.held)
            keys = (Hint(keys_label("up", "down"), say("hint.choose")),)
            footer(canvas, keys, say("hint.close"), self.back)

    def _paint_hero(self, canvas: Canvas) -> None:
        world, hero = self.world, self.world.hero
        panel(canvas, Box(0, 0, 400, 472), hero_name(world.hero_class))
        canvas.sprite("niche_0_lit", (68, 66))
        canvas.sprite("plinth_lit", (98, 228), 6)
        pose, held = poses.IDLE[int(self.age * 2) % 2], sprite_or(f"held_{self.play.held}", "")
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
        rules, play = self.world.rules, self.play
        comparison(
            canvas, rules, rules.weapons[play.held], rules.weapons[chosen], say("pack.chosen")
        )
        hold = partial(play.hold, chosen) if chosen != play.held else None
        drop = partial(self.drop, chosen) if chosen in self.world.hero.weapons else None
        box = Box(24, 406, 184, BUTTON_HEIGHT)
        button(canvas, box, say("pack.hold"), hold, "confirm", focusable=False, primary=True)
        pointed = button(
            canvas,
            Box(216, 406, 160, BUTTON_HEIGHT),
            say("pack.drop"),
            drop,
            "remove",
            focusable=False,
        )
        note = self.risk_of(Drop(chosen)) if drop and (pointed or not hold) else say("pack.free")
        canvas.text((200, 384), note, SMALL, "centre", room=372)
