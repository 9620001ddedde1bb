"""The choice of a trait at each new level in Tower mode. Time stands still for it (rule F6)."""

from functools import partial

from game.content.wording import line, say
from game.engine.tower.commands import Raise
from game.engine.tower.rules import TRAITS, Trait
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, Point
from game.ui.input.controls import intents_of, key_label
from game.ui.menus.pause import PauseView
from game.ui.screen import Overlay, Screen
from game.ui.tower.input import is_fighting_key
from game.ui.tower.play import Play
from game.ui.widgets.buttons import keycap
from game.ui.widgets.frames import MIDDLE, divider, panel_art
from game.ui.widgets.hero import TOWER_TRAIT_ICONS, tower_trait_text
from game.ui.widgets.text import ASIDE, BODY, HEADING, PAGE_TITLE, VALUE, paragraph

CARD, CARD_PITCH = Box(140, 216, 232, 336), 256
CLICK_DELAY = 0.45  # An earlier click was meant for the monster.
KEY_DELAY = 1.0  # An earlier key was meant for an item, since items and cards share their keys.


class LevelUpView(Overlay):
    is_play = True

    def __init__(self, under: Screen, play: Play) -> None:
        super().__init__(under)
        self.play, self.hero = play, play.game.world.hero

    def choose(self, trait: Trait) -> None:
        if self.age >= CLICK_DELAY:
            self.play.send(Raise(trait))
            if not self.hero.unspent:
                self.window.show_view(self.under)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        is_item_key = any(intent.startswith("use_") for intent in intents_of(symbol, "tower"))
        if not (is_fighting_key(symbol) or (is_item_key and self.age < KEY_DELAY)):
            super().on_key_press(symbol, modifiers)

    def back(self) -> None:
        self.window.show_view(PauseView(self, self.play.run))

    def click_scene(self, point: Point, button: int) -> None:
        """Ignore a right click, which was meant as a block."""

    def paint(self, canvas: Canvas) -> None:
        heading = say("tower.level.heading", level=self.hero.level - max(self.hero.unspent - 1, 0))
        slide = round(40 * max(1 - self.age / CLICK_DELAY, 0) ** 2)
        with canvas.page():
            canvas.glow((640, 116), 170, "gold1", 0.5)
            canvas.text((640, 112), heading, PAGE_TITLE._replace(size=52), "centre")
            divider(canvas, (640, 152), 520, set_gem=True)
            style = ASIDE._replace(size=18, colour="soft")
            canvas.text((640, 180), say("tower.level.choose"), style, "centre")
            for index, trait in enumerate(TRAITS):
                box = CARD.moved(index * CARD_PITCH, slide)
                self._paint_card(canvas, box, trait, f"pick_{index + 1}")

    def _paint_card(self, canvas: Canvas, box: Box, trait: Trait, intent: str) -> None:
        lit = canvas.spots.add(trait, box, partial(self.choose, trait), intent=intent)
        x, y, key = box.centre[0], box.y, f"tower.level.{trait}"
        panel_art(canvas, box, lit)
        if self.age >= KEY_DELAY:
            keycap(canvas, (box.x + 18, y + 28), key_label(intent))
        canvas.glow((x, y + 96), 100, "gold1", 0.6 if lit else 0.2)
        canvas.sprite(TOWER_TRAIT_ICONS[trait], (x, y + 96), 4, MIDDLE)
        style = HEADING.coloured("bright" if lit else "gold")
        canvas.text((x, y + 190), say(f"{key}.name"), style, "centre")
        amount = getattr(self.hero.traits, trait)
        gain = getattr(self.play.game.world.tuning.hero.gains, trait)
        old, new = tower_trait_text(trait, amount), tower_trait_text(trait, amount + gain)
        change = line("tower.level.change", old=old, new=new)
        canvas.text((x, y + 226), change, VALUE._replace(size=22), "centre")
        paragraph(canvas, (x, y + 268), say(f"{key}.text"), BODY, box.w - 36, "centre", height=70)
