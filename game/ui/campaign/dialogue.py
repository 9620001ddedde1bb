"""The panel for what someone says or a chest holds, and the one for a boss's spoils."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.content.wording import Line, has, line, name_of, say, say_or
from game.engine.campaign.events import Found, LevelGained
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.goals import open_goals
from game.engine.campaign.sites import Road
from game.engine.overworld.events import ExpWon, RunesWon
from game.engine.session import Event
from game.ui.campaign.item_cards import blow_of, counted_name, icon_of, kind_of, title_of
from game.ui.campaign.overlay import (
    IGNORE_KEYS_SECONDS,
    CampaignOverlay,
    goal_line,
    region_name,
    site_name,
)
from game.ui.campaign.reward import go_on
from game.ui.campaign.site_words import words_at
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box, Point, clamp
from game.ui.graphics.sprites import sprite_image
from game.ui.play.run import Run
from game.ui.screen import ARROWS, Screen
from game.ui.widgets.buttons import BUTTON_HEIGHT, button
from game.ui.widgets.descriptions import purpose_of
from game.ui.widgets.frames import MIDDLE, divider, idle_sprite, panel_art, row_art, slot
from game.ui.widgets.hero import portrait
from game.ui.widgets.text import BODY, NAME, SMALL, VALUE, line_height, paragraph, wrapped

WIDTH, LEFT, TEXT_WIDTH = 960, 212, 716
SPEECH = Style(19, "text")
PORTRAIT = 196  # A speaker's picture is enlarged for as long as it fits in this.
GAP, GIFT_HEIGHT, GAINS_HEIGHT, NEWS_HEIGHT = 12, 80, 80, 30


class GiftRow(NamedTuple):
    """What the panel shows of one thing that was found."""

    icon: str
    name: str
    purpose: str
    comparison: Line = ()  # A weapon is compared with the one in hand.


class Gain(NamedTuple):
    """A number that a boss's fall has raised, such as runes."""

    icon: str | Picture
    value: str
    caption: str
    zoom: float = 1.5


def show_find(under: Screen, run: Run, found: Found) -> None:
    """A coffer that holds only a choice of pieces opens on that choice."""
    dialogue = DialogueView(under, run, found)
    if dialogue.is_empty and dialogue.game.state.offers:
        go_on(under, run)
    else:
        under.window.show_view(dialogue)


class DialogueView(CampaignOverlay):
    """Shows a site's words and what it gave. It needs no reply, unlike the screen in `talk.py`."""

    opened_by = "use"
    repeats = False

    def __init__(self, under: Screen, run: Run, found: Found) -> None:
        super().__init__(under, run)
        self.sprite = self.game.tuning.opened_as.get(found.kind, found.kind)
        self.title = site_name(found.site, found.kind)
        self._goods = found.goods
        self.gifts = [self._gift(item, count) for item, count in Counter(found.goods).items()]
        if has(key := f"site.{found.site}.holds.name"):
            purpose = say_or(f"site.{found.site}.holds.purpose")
            self.gifts.insert(0, GiftRow("icon_journal", say(key), purpose))
        if found.runes:
            runes = say("words.runes", runes=found.runes)
            self.gifts.append(GiftRow("icon_runes", runes, say("words.spend")))
        self.lines = words_at(self.game, found.site)
        self.is_empty = not self.lines and not self.gifts
        if self.is_empty:
            self.lines = [say("words.empty")]

    def _gift(self, item: str, count: int) -> GiftRow:
        game, held = self.game, self.game.progress.wielded
        purpose = purpose_of(game.campaign, game.world.rules, item)
        gift = GiftRow(icon_of(item), counted_name(item, count), purpose)
        if kind_of(game, item) != "weapon":
            return gift
        new, old = (blow_of(game, self.preview(one).weapon) for one in (item, held))
        comparison = line("words.blow", new=new, held=title_of(game, held), old=old)
        if item in game.progress.stowed:
            gift = gift._replace(purpose=f"{gift.purpose} {say('words.stowed')}")
        return gift._replace(comparison=comparison)

    def back(self) -> None:
        stowed = (item for item in self._goods if item in self.game.progress.stowed)
        go_on(self.under, self.run, next(stowed, ""))

    def handle(self, intent: str) -> bool:
        """Any key dismisses it, except the last of the steps that led here."""
        if intent not in ARROWS or self.age > IGNORE_KEYS_SECONDS:
            self.back()
        return True

    def click_scene(self, point: Point, button: int) -> None:
        self.handle("confirm")

    def paint(self, canvas: Canvas) -> None:
        height = max(152 + self._body_height(), 236)
        with canvas.page(), canvas.shifted(160, max((720 - height) * 2 // 3, 8)):
            panel_art(canvas, Box(0, 0, WIDTH, height), lit=True)
            paint_speaker(canvas, self.sprite, self.title, self.age)
            self._paint_body(canvas, 92)
            label = say("words.take" if self.gifts else "words.go_on")
            box = Box(WIDTH - 252, height - 68, 220, BUTTON_HEIGHT)
            button(canvas, box, label, self.back, "confirm", primary=True)

    def _body_height(self) -> int:
        rows = sum(len(wrapped(part, SPEECH, TEXT_WIDTH)) for part in self.lines)
        return rows * line_height(SPEECH) + GAP * len(self.lines) + GIFT_HEIGHT * len(self.gifts)

    def _paint_body(self, canvas: Canvas, y: float) -> float:
        """Paint from `y` downward, and return where it ends."""
        for part in self.lines:
            y = paragraph(canvas, (LEFT, y), part, SPEECH, TEXT_WIDTH) + GAP
        x, room = LEFT + 86, TEXT_WIDTH - 86
        for icon, name, purpose, comparison in self.gifts:
            slot(canvas, (LEFT, y - 12), icon, lit=True)
            after = round(canvas.text((x, y + 4), name, NAME.coloured("bright"), room=room)) + 16
            canvas.text((after, y + 4), comparison, BODY, room=x + room - after)
            paragraph(canvas, (x, y + 30), purpose, BODY, room, height=44)
            y += GIFT_HEIGHT
        return y


class SpoilsView(DialogueView):
    """Shows what a boss's fall has won. `events` are those of the turn in which it fell."""

    def __init__(self, under: Screen, run: Run, events: Sequence[Event]) -> None:
        found = next(event for event in events if isinstance(event, Found))
        super().__init__(under, run, found)
        self.title = say("spoils.heading", name=name_of(found.kind))
        self.lines, self.gifts = [], self.gifts[: len(set(found.goods))]  # Runes count as a gain.
        self.gains = list(_gains(self.game, events, found.runes))
        self.news = list(_opened_by(self.game, found.kind))

    def handle(self, intent: str) -> bool:
        """The last of the blows that led here does not dismiss it."""
        if intent == "back" or self.age > IGNORE_KEYS_SECONDS:
            self.back()
        return True

    def _body_height(self) -> int:
        return GAINS_HEIGHT + super()._body_height() + NEWS_HEIGHT * len(self.news)

    def _paint_body(self, canvas: Canvas, y: float) -> float:
        pitch = (TEXT_WIDTH + 10) // len(self.gains)
        for index, (icon, value, caption, zoom) in enumerate(self.gains):
            box = Box(LEFT + index * pitch, y - 14, pitch - 10, GAINS_HEIGHT - 12)
            row_art(canvas, box, lit=False)
            canvas.sprite(icon, (box.x + 34, box.centre[1]), zoom, MIDDLE)
            style, room = VALUE._replace(size=24, colour="gold"), box.w - 74
            canvas.text((box.x + 68, box.y + 23), value, style, room=room)
            canvas.text((box.x + 68, box.y + 50), caption, SMALL.coloured("soft"), room=room)
        y = super()._paint_body(canvas, y + GAINS_HEIGHT)
        divider(canvas, (LEFT + TEXT_WIDTH / 2, y - 8), TEXT_WIDTH)
        for words in self.news:
            canvas.sprite("icon_travel", (LEFT + 16, y + 14), 0.75, MIDDLE)
            canvas.text((LEFT + 40, y + 14), words, BODY.coloured("text"), room=TEXT_WIDTH - 40)
            y += NEWS_HEIGHT
        return y


def paint_speaker(canvas: Canvas, sprite: str, title: str, age: float) -> None:
    """Paint the picture and the heading of a panel that is at the origin."""
    image = sprite_image(sprite)
    left, top, right, bottom = image.getbbox() or (0, 0, 1, 1)
    zoom = clamp(PORTRAIT // max(right - left, bottom - top), 1, 4)
    canvas.glow((108, 118), 100, "gold1", 0.45)
    # A figure with a long weapon is not in the middle of its sprite.
    x = 108 + zoom * (image.width - left - right) // 2
    canvas.sprite(idle_sprite(sprite, age), (x, 118), zoom, MIDDLE)
    canvas.text((LEFT, 38), title, Style(26, "gold", "title", 2), room=TEXT_WIDTH)
    divider(canvas, (LEFT + TEXT_WIDTH / 2, 64), TEXT_WIDTH)


def _gains(game: CampaignGame, events: Sequence[Event], runes: int) -> Iterator[Gain]:
    runes += sum(event.amount for event in events if isinstance(event, RunesWon))
    exp = sum(event.amount for event in events if isinstance(event, ExpWon))
    yield Gain("icon_runes", f"+{runes:,}", say("figure.runes"))
    yield Gain(portrait(game.hero_class), f"+{exp:,}", say("spoils.exp"), 3)
    if levels := [event.level for event in events if isinstance(event, LevelGained)]:
        change = say("sheet.from_to", before=levels[0] - 1, after=levels[-1])
        yield Gain("icon_level", change, say("figure.level"))
    else:
        level = game.progress.level
        to_go = say("sheet.to_go", exp=game.exp_for(level + 1) - game.progress.exp)
        yield Gain("icon_level", say("sheet.level", level=level), to_go)


def _opened_by(game: CampaignGame, boss: str) -> Iterator[Line]:
    """Yield a line for the fog, and for each road and goal that the boss's fall has opened."""
    yield line("spoils.fog")
    for _, site in game.sites.values():
        if isinstance(site, Road) and boss in site.needs and all(map(game.has, site.needs)):
            yield line("spoils.road", place=region_name(game.sites[site.to][0].id))
    for goal in open_goals(game):
        if boss in goal.after and not isinstance(game.sites[goal.site][1], Road):
            yield line("spoils.goal") + goal_line(game, goal.id)
