"""What someone says, a stone bears or a coffer holds."""

from collections import Counter

from game.content.wording import Line, line, name_of, paragraphs, say
from game.engine.campaign.events import Found
from game.ui.campaign.base import JourneyOverlay, site_name
from game.ui.campaign.goods import icon_of, is_weapon, title_of
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box, Point
from game.ui.graphics.sprites import sprite_image, sprite_or
from game.ui.play.run import Run
from game.ui.screen import ARROWS, Screen
from game.ui.widgets.buttons import BUTTON_HEIGHT, button
from game.ui.widgets.descriptions import purpose_of
from game.ui.widgets.frames import MIDDLE, panel_art, rule, slot
from game.ui.widgets.text import BODY, NAME, line_height, paragraph, wrapped
from game.ui.widgets.weapon_list import facts

WIDTH, LEFT, TEXT = 960, 212, 716
SPEECH = Style(19, "text")
GAP, GIFT = 12, 80
STEP_SECONDS = 0.6


class WordsView(JourneyOverlay):
    opened_by = "use"
    repeats = False

    def __init__(self, under: Screen, run: Run, found: Found) -> None:
        super().__init__(under, run)
        self.found = found
        game = self.game
        self.gifts = [
            (
                icon_of(good),
                say("words.several", name=name_of(good), count=count)
                if count > 1
                else name_of(good),
                purpose_of(game.campaign, game.world.rules, good),
            )
            for good, count in Counter(found.goods).items()
        ]
        self._blows = {
            name_of(good): self._beside_the_wielded(good)
            for good in found.goods
            if is_weapon(game, good)
        }
        if found.runes:
            self.gifts.append(
                ("icon_runes", say("words.runes", runes=found.runes), say("words.spend"))
            )
        self.title = site_name(found.site, found.kind)
        again = paragraphs(f"site.{found.site}.again") if game.setup.cycle > 1 else []
        lines = again or paragraphs(f"site.{found.site}.lines")
        self.lines = lines or [say("words.empty")] * (not self.gifts)

    def _beside_the_wielded(self, weapon: str) -> Line:
        """What the weapon will do once it is in hand, and what the one there now does."""
        held = self.game.progress.wielded
        new, old = facts(self.appraise(weapon).weapon), facts(self.appraise(held).weapon)
        return line("words.blow", new=new, held=title_of(self.game, held), old=old)

    def handle(self, intent: str) -> bool:
        """Walking on dismisses it too, but not the last of the steps that led here."""
        if intent not in ARROWS or self.age > STEP_SECONDS:
            self.back()
        return True

    def click_scene(self, point: Point, button: int) -> None:
        self.back()

    def paint(self, canvas: Canvas) -> None:
        height = max(152 + self._body_height(), 236)
        with canvas.page(), canvas.shifted(160, max((720 - height) * 2 // 3, 8)):
            panel_art(canvas, Box(0, 0, WIDTH, height), lit=True)
            self._paint_portrait(canvas)
            canvas.text((LEFT, 38), self.title, Style(26, "gold", "title", 2), room=TEXT)
            rule(canvas, (LEFT + TEXT / 2, 64), TEXT)
            self._paint_body(canvas, 92)
            label = say("words.take" if self.gifts else "words.go_on")
            box = Box(WIDTH - 252, height - 68, 220, BUTTON_HEIGHT)
            button(canvas, box, label, self.back, "confirm", primary=True)

    def _body_height(self) -> int:
        spoken = sum(
            len(wrapped(part, SPEECH, TEXT)) * line_height(SPEECH) + GAP for part in self.lines
        )
        return spoken + GIFT * len(self.gifts)

    def _paint_body(self, canvas: Canvas, y: float) -> float:
        """Returns where it ends."""
        for part in self.lines:
            y = paragraph(canvas, (LEFT, y), part, SPEECH, TEXT) + GAP
        for icon, name, purpose in self.gifts:
            slot(canvas, (LEFT, y - 12), icon, lit=True)
            end = canvas.text((LEFT + 86, y + 4), name, NAME.coloured("bright"), room=TEXT - 86)
            if blow := self._blows.get(name):
                x = round(end) + 16
                canvas.text((x, y + 4), blow, BODY, room=LEFT + TEXT - x)
            paragraph(canvas, (LEFT + 86, y + 30), purpose, BODY, TEXT - 86, height=44)
            y += GIFT
        return y

    def _paint_portrait(self, canvas: Canvas) -> None:
        kind = self.game.tuning.opened_as.get(self.found.kind, self.found.kind)
        sprite = sprite_or(f"{kind}_idle", kind) if int(self.age / 0.6) % 2 else kind
        canvas.glow((108, 118), 100, "gold1", 0.45)
        canvas.sprite(sprite, (108, 118), min(176 // max(sprite_image(kind).size), 4), MIDDLE)
