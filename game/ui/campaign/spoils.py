"""What a boss's fall has won: runes, EXP and levels, goods, and the ways that it opens."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.content.wording import Line, line, name_of, say
from game.engine.campaign.events import Found, LevelGained
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.goals import open_goals
from game.engine.campaign.sites import Road
from game.engine.overworld.events import ExpWon, RunesWon
from game.engine.session import Event
from game.ui.campaign.dialogue import LEFT, STEP_SECONDS, TEXT, WordsView
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, Point
from game.ui.play.run import Run
from game.ui.screen import Screen
from game.ui.widgets.frames import MIDDLE, row_art, rule
from game.ui.widgets.hero import portrait
from game.ui.widgets.text import BODY, FIGURE, SMALL

FIGURES, ROW = 80, 30  # high


class Figure(NamedTuple):
    icon: str | Picture
    value: str
    caption: str
    zoom: float = 1.5


class SpoilsView(WordsView):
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
            style, room = FIGURE._replace(size=24, colour="gold"), box.w - 74
            canvas.text((box.x + 68, box.y + 23), figure, style, room=room)
            canvas.text((box.x + 68, box.y + 50), caption, SMALL.coloured("soft"), room=room)
        y = super()._paint_body(canvas, y + FIGURES)
        rule(canvas, (LEFT + TEXT / 2, y - 8), TEXT)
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
