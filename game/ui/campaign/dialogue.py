"""What someone says, a stone bears or a coffer holds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.content.wording import Line, line, name_of, paragraphs, say
from game.engine.campaign.events import Found, LevelGained
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.goals import open_goals
from game.engine.campaign.sites import Road
from game.engine.overworld.events import ExpWon, RunesWon
from game.engine.session import Event
from game.ui.campaign.goods import icon_of, is_weapon, title_of
from game.ui.campaign.overlay import CampaignOverlay, site_name
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box, Point
from game.ui.graphics.sprites import sprite_image, sprite_or
from game.ui.play.run import Run
from game.ui.screen import ARROWS, Screen
from game.ui.widgets.buttons import BUTTON_HEIGHT, button
from game.ui.widgets.descriptions import purpose_of
from game.ui.widgets.frames import MIDDLE, divider, panel_art, row_art, slot
from game.ui.widgets.hero import portrait
from game.ui.widgets.items import damage_and_accuracy
from game.ui.widgets.text import BODY, NAME, SMALL, VALUE, line_height, paragraph, wrapped

WIDTH, LEFT, TEXT = 960, 212, 716
SPEECH = Style(19, "text")
GAP, GIFT = 12, 80
STEP_SECONDS = 0.6


class DialogueView(CampaignOverlay):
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
        new, old = (
            damage_and_accuracy(self.appraise(weapon).weapon),
            damage_and_accuracy(self.appraise(held).weapon),
        )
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
            divider(canvas, (LEFT + TEXT / 2, 64), TEXT)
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


FIGURES, ROW = 80, 30  # high


class Figure(NamedTuple):
    icon: str | Picture
    value: str
    caption: str
    zoom: float = 1.5


class SpoilsView(DialogueView):
    def __init__(self, under: Screen, run: Run, events: Sequence[Event]) -> None:
        """`events` are those of the turn in which the boss fell."""
        found = next(event for event in events if isinstance(event, Found))
        super().__init__(under, run, found)
        self.title = say("spoils.heading", name=name_of(found.kind))
        self.lines, self.gifts = [], self.gifts[: len(set(found.goods))]  # runes are a figure
        self.figures = list(_figures(self.game, events, found.runes))
        self.opened = list(_opened_by(self.game, found.kind))

    def handle(self, intent: str) -> bool:
        """The last of the blows that led here does not dismiss it."""
        if intent == "back" or self.age > STEP_SECONDS:
            self.back()
        return True

    def click_scene(self, point: Point, button: int) -> None:
        self.handle("confirm")

    def _body_height(self) -> int:
        return FIGURES + super()._body_height() + ROW * len(self.opened)

    def _paint_body(self, canvas: Canvas, y: float) -> float:
        pitch = (TEXT + 10) // len(self.figures)
        for index, (icon, figure, caption, zoom) in enumerate(self.figures):
            box = Box(LEFT + index * pitch, y - 14, pitch - 10, FIGURES - 12)
            row_art(canvas, box, lit=False)
            canvas.sprite(icon, (box.x + 34, box.centre[1]), zoom, MIDDLE)
            style, room = VALUE._replace(size=24, colour="gold"), box.w - 74
            canvas.text((box.x + 68, box.y + 23), figure, style, room=room)
            canvas.text((box.x + 68, box.y + 50), caption, SMALL.coloured("soft"), room=room)
        y = super()._paint_body(canvas, y + FIGURES)
        divider(canvas, (LEFT + TEXT / 2, y - 8), TEXT)
        for words in self.opened:
            canvas.sprite("icon_travel", (LEFT + 16, y + 14), 0.75, MIDDLE)
            canvas.text((LEFT + 40, y + 14), words, BODY.coloured("text"), room=TEXT - 40)
            y += ROW
        return y


def _figures(game: CampaignGame, events: Sequence[Event], runes: int) -> Iterator[Figure]:
    runes += sum(event.amount for event in events if isinstance(event, RunesWon))
    exp = sum(event.amount for event in events if isinstance(event, ExpWon))
    yield Figure("icon_runes", f"+{runes:,}", say("figure.runes"))
    yield Figure(portrait(game.hero_class), f"+{exp:,}", say("spoils.exp"), 3)
    if levels := [event.level for event in events if isinstance(event, LevelGained)]:
        change = say("sheet.from_to", before=levels[0] - 1, after=levels[-1])
        yield Figure("icon_level", change, say("figure.level"))
    else:
        level = game.progress.level
        to_go = say("sheet.to_go", exp=game.exp_for(level + 1) - game.progress.exp)
        yield Figure("icon_level", say("sheet.level", level=level), to_go)


def _opened_by(game: CampaignGame, boss: str) -> Iterator[Line]:
    yield line("spoils.fog")
    for _, site in game.sites.values():
        if isinstance(site, Road) and boss in site.needs and all(map(game.has, site.needs)):
            place = say(f"region.{game.sites[site.to][0].id}.name")
            yield line("spoils.road", place=place)
    for goal in open_goals(game):
        if boss in goal.after:
            yield line("spoils.goal") + line(f"goal.{goal.id}")
