"""F6: the choice of a trait at each new level of Tower mode. Time stands still."""

from functools import partial

from game.content.wording import line, say
from game.engine.tower.commands import Raise
from game.engine.tower.rules import TRAITS, Trait
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.input.controls import key_label
from game.ui.menus.pause import PauseView
from game.ui.screen import Overlay, Screen
from game.ui.tower.interlude import is_fighting_key, is_item_key
from game.ui.tower.play import Play
from game.ui.widgets.buttons import keycap
from game.ui.widgets.frames import MIDDLE, divider, panel_art
from game.ui.widgets.hero import TOWER_TRAIT_ICONS, tower_trait_text
from game.ui.widgets.text import ASIDE, BODY, HEADING, PAGE_TITLE, VALUE, paragraph

CARD = Box(140, 216, 232, 336)
CARD_PITCH = 256
DEAF_SECONDS = 0.45  # so that a blow meant for the monster chooses nothing
KEYS_DEAF_SECONDS = 1.0  # the cards' keys are the items' keys, and a hand may be on its way to one


class LevelView(Overlay):
    is_play = True

    def __init__(self, under: Screen, play: Play) -> None:
        super().__init__(under)
        self.play = play
        self.hero = play.game.world.hero
        self._changes = self._reckon()

    def choose(self, trait: Trait) -> None:
        if self.age < DEAF_SECONDS:
            return
        self.play.send(Raise(trait))
        self._changes = self._reckon()
        if not self.hero.unspent:
            self.window.show_view(self.under)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if not (is_fighting_key(symbol) or (is_item_key(symbol) and self.age < KEYS_DEAF_SECONDS)):
            super().on_key_press(symbol, modifiers)

    def back(self) -> None:
        self.window.show_view(PauseView(self, self.play.run))

    def click_scene(self, point: tuple[float, float], button: int) -> None:
        """A right click was meant as a block."""

    def paint(self, canvas: Canvas) -> None:
        level = self.hero.level - max(self.hero.unspent - 1, 0)
        with canvas.page():
            canvas.glow((640, 116), 170, "gold1", 0.5)
            heading = say("tower.level.heading", level=level)
            canvas.text((640, 112), heading, PAGE_TITLE._replace(size=52), "centre")
            divider(canvas, (640, 152), 520, set_gem=True)
            canvas.text(
                (640, 180),
                say("tower.level.choose"),
                ASIDE._replace(size=18, colour="soft"),
                "centre",
            )
            rising = round(40 * max(1 - self.age / DEAF_SECONDS, 0) ** 2)
            for index, trait in enumerate(TRAITS):
                box = CARD.moved(index * CARD_PITCH, rising)
                self._paint_card(canvas, box, trait, f"pick_{index + 1}")

    def _reckon(self) -> dict[Trait, tuple[str, str]]:
        """Each trait's figure, as it is and as it would be."""
        gains = self.play.game.world.tuning.hero.gains
        now = {trait: getattr(self.hero.traits, trait) for trait in TRAITS}
        return {
            trait: (
                tower_trait_text(trait, old),
                tower_trait_text(trait, old + getattr(gains, trait)),
            )
            for trait, old in now.items()
        }

    def _paint_card(self, canvas: Canvas, box: Box, trait: Trait, intent: str) -> None:
        lit = canvas.spots.add(trait, box, partial(self.choose, trait), intent=intent)
        x, y = box.centre[0], box.y
        panel_art(canvas, box, lit)
        if self.age >= KEYS_DEAF_SECONDS:
            keycap(canvas, (box.x + 18, y + 28), key_label(intent))
        canvas.glow((x, y + 96), 100, "gold1", 0.6 if lit else 0.2)
        canvas.sprite(TOWER_TRAIT_ICONS[trait], (x, y + 96), 4, MIDDLE)
        name = say(f"tower.level.{trait}.name")
        canvas.text((x, y + 190), name, HEADING.coloured("bright" if lit else "gold"), "centre")
        old, new = self._changes[trait]
        change = line("tower.level.change", old=old, new=new)
        canvas.text((x, y + 226), change, VALUE._replace(size=22), "centre")
        paragraph(
            canvas,
            (x, y + 268),
            say(f"tower.level.{trait}.text"),
            BODY,
            box.w - 36,
            "centre",
            height=70,
        )
