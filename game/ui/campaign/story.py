"""The Journey's opening and its endings. Each has a picture of the tower."""

from collections.abc import Iterator
from math import inf, sin

from game.content.wording import Line, line, name_of, paragraphs, say
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.goals import outcome_of
from game.engine.records import Record
from game.ui.campaign.build_slots import paint_build
from game.ui.campaign.item_cards import paint_seals, title_of
from game.ui.campaign.overlay import CampaignOverlay
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box, Point, cell_hash, clamp
from game.ui.graphics.hotspots import Action
from game.ui.graphics.pixel_layer import NO_TINT, Tint
from game.ui.play.run import Run
from game.ui.screen import Screen
from game.ui.services import Services
from game.ui.widgets.buttons import BUTTON_HEIGHT, button
from game.ui.widgets.frames import divider, panel
from game.ui.widgets.hero import hero_name
from game.ui.widgets.text import BODY, PAGE_TITLE, paragraph, value_row

PAINTING, FLAME = (320, 180), (236, 30)
WIDTH, CENTRE = 560, 344  # The words stand in this column, to the left of the tower.
BUILD = Box(700, 436, 520, 266)
STORY = Style(20, "text")
SECONDS_A_PART = 2.5
CATCHES, BLAZES = 0.9, 2.4  # The fire catches, and then blazes, so many seconds after it is lit.


class Ending(Record, frozen=True):
    """One entry of journey/endings.toml."""

    id: str
    picture: str
    title: str
    words: str
    has_fire: bool = False


def _draw_tower(
    screen: Screen, tint: Tint, ending: Ending | None = None, seconds: float = 0
) -> None:
    """An ending's picture takes the place of the dark one, in the `seconds` since it began."""
    canvas = screen.window.layer.begin(PAINTING)
    lit = clamp((seconds - CATCHES) / (BLAZES - CATCHES), 0, 1)
    if lit < 1:
        canvas.sprite("beacon_dark", (0, 0), 1)
    if ending and lit:
        canvas.sprite(ending.picture, (0, 0), 1, alpha=round(lit**0.5 * 51) * 5)
    if ending and ending.has_fire:
        _paint_fire(canvas, screen, seconds, lit)
    screen.window.layer.present_whole(tint)


def _paint_fire(canvas: Canvas, screen: Screen, seconds: float, lit: float) -> None:
    """A spark grows until it catches, and then its light spreads."""
    settings, grown = screen.services.settings, min(seconds / CATCHES, 1)
    age = 0 if settings.reduced_motion else screen.age
    canvas.glow(FLAME, 8 + 22 * grown**2 + sin(age * 5) * 2, "gold3", 0.9 - 0.55 * lit)
    if 0 < lit < 1 and not settings.reduced_flashing:
        canvas.glow(FLAME, 30 + 300 * lit, "gold3", 0.9 * (1 - lit))
    for spark in range(24 if lit and age else 0):
        roll = cell_hash(spark, 3)
        life = (age / (3 + roll % 4) + (roll >> 8) % 100 / 100) % 1
        x = FLAME[0] + ((roll >> 16) % 90 - 55) * life + sin(age * 2 + spark) * 2
        canvas.fill(Box(x, FLAME[1] - life * 34, 1, 1), "gold4", round((1 - life) * 15) * 17)


def _duration(played: float) -> str:
    minutes, seconds = divmod(int(played), 60)
    if minutes < 60:
        return say("ascent.played.minutes", minutes=minutes, seconds=seconds)
    return say("ascent.played.hours", hours=minutes // 60, minutes=minutes % 60)


def _paint_heading(canvas: Canvas, y: int, words: str) -> None:
    canvas.text((CENTRE, y), words, PAGE_TITLE, "centre", room=WIDTH)
    divider(canvas, (CENTRE, y + 36), WIDTH, set_gem=True)


def _paint_button(canvas: Canvas, y: int, width: int, key: str, action: Action) -> None:
    box = Box(CENTRE - width / 2, y, width, BUTTON_HEIGHT)
    button(canvas, box, say(key), action, "confirm", name="onward", primary=True)


class OpeningView(CampaignOverlay):
    """Tells the story at the start of a cycle, with any rule that the cycle adds."""

    def draw_scene(self, tint: Tint = NO_TINT) -> None:
        _draw_tower(self, tint)

    def click_scene(self, point: Point, button: int) -> None:
        self.back()

    def paint(self, canvas: Canvas) -> None:
        cycle, style = self.game.setup.cycle, STORY._replace(size=22)
        heading = "tale.dark" if cycle == 1 else "tale.cycle"
        story = "story.opening" if cycle == 1 else "tale.again"
        with canvas.page():
            _paint_heading(canvas, 190, say(heading, cycle=cycle))
            paragraph(canvas, (CENTRE, 272), say(story), style, WIDTH, "centre", height=190)
            if rule := self._new_rule():
                paragraph(canvas, (CENTRE, 468), rule, BODY, WIDTH, "centre", height=44)
            _paint_button(canvas, 520, 260, "tale.wake", self.back)

    def _new_rule(self) -> Line:
        content, cycle = self.services.content, self.game.setup.cycle
        now, before = (
            content.dealing.ranks_of(one, content.expedition) for one in (cycle, max(cycle - 1, 1))
        )
        if now == before or not self.game.tuning.discovery:
            return ()
        key = f"rank.{now[-1].id}"
        return line("tale.new_rule", name=say(f"{key}.name"), rule=say(f"{key}.rule", own=now[-1]))


def _epilogues(game: CampaignGame) -> Iterator[str]:
    for quest in game.campaign.quests.values():
        if (outcome := outcome_of(game, quest)) is not None:
            yield from paragraphs(f"quest.{quest.id}.epilogues")[outcome : outcome + 1]


class EndingView(Screen):
    """Tells the ending and what came of each quest, and then shows the run's results."""

    scene_moves_for, has_room_for_awards = inf, False

    def __init__(self, services: Services, run: Run) -> None:
        super().__init__(services)
        assert isinstance(run.session.game, CampaignGame)
        self.run = run
        self.game = run.session.game
        self.ending = self.find_ending()
        self.title, self.parts = say(self.ending.title), paragraphs(self.ending.words)
        self.epilogues = list(_epilogues(self.game))
        # The ending began this many seconds ago. It is None while a fire waits to be lit.
        self.elapsed: float | None = None if self.ending.has_fire else 0
        self.shows_results = False
        self.spots.focus = "onward"

    def find_ending(self) -> Ending:
        endings = self.services.content.table("journey/endings", Ending)
        return endings.get(self.game.state.ending or "", next(iter(endings.values())))

    def update(self, seconds: float) -> None:
        if self.elapsed is not None:
            self.elapsed += seconds

    def light_beacon(self) -> None:
        self.elapsed = 0
        self.services.sound.play("kindle")

    def go_on(self) -> None:
        """The first press only shows all the lines, so that a double click cannot skip them."""
        elapsed, whole = self.elapsed or 0, BLAZES + SECONDS_A_PART * len(self.parts)
        if elapsed >= whole and self.epilogues:
            self.title, self.parts, self.epilogues = say("tale.afterwards"), self.epilogues, []
            self.elapsed = BLAZES
        else:
            self.shows_results, self.elapsed = elapsed >= whole, max(elapsed, whole)

    def back(self) -> None:
        self.elapsed = max(self.elapsed or 0, BLAZES)
        self.shows_results, self.spots.focus = not self.shows_results, "onward"

    def draw_scene(self, tint: Tint = NO_TINT) -> None:
        _draw_tower(self, tint, None if self.elapsed is None else self.ending, self.elapsed or 0)

    def paint(self, canvas: Canvas) -> None:
        with canvas.page():
            if self.elapsed is None:
                _paint_heading(canvas, 190, say("tale.summit"))
                words = say("tale.cold")
                paragraph(canvas, (CENTRE, 272), words, STORY, WIDTH, "centre", height=140)
                _paint_button(canvas, 420, 300, "tale.kindle", self.light_beacon)
            elif self.shows_results:
                self._paint_results(canvas)
            elif self.elapsed >= BLAZES:
                _paint_heading(canvas, 76, self.title)
                y = 156.0
                for part in self.parts[: int((self.elapsed - BLAZES) / SECONDS_A_PART) + 1]:
                    y = paragraph(canvas, (CENTRE, y), part, STORY, WIDTH, "centre", height=110)
                    y += 20
                _paint_button(canvas, 644, 260, "words.go_on", self.go_on)

    def results(self) -> dict[str, str]:
        """Return each result by the key of its label."""
        game, recorder, own = self.game, self.run.recorder, "ascent.reckoning"
        hero = say(f"{own}.levelled", name=hero_name(game.hero_class), level=game.progress.level)
        difficulty, bosses = name_of(game.state.difficulty), game.campaign.bosses
        felled = sum(map(game.has, bosses))
        belongings = {
            f"{own}.weapon": title_of(game, game.progress.wielded),
            f"{own}.purse": f"{game.hero.runes:,}",
        }
        return {
            f"{own}.hero": hero,
            **(self._story_results() or belongings),
            f"{own}.bosses": say(f"{own}.felled", felled=felled, count=len(bosses)),
            "figure.kills": f"{game.state.world.kills:,}",
            "figure.deaths": f"{game.state.world.deaths:,}",
            "summary.play_time": _duration(recorder.play_time),
            "figure.difficulty": say(f"{own}.cycle", difficulty=difficulty, cycle=game.setup.cycle),
            "summary.assists": say(f"{own}.rewound" if recorder.assisted else "summary.no"),
        }

    def _story_results(self) -> dict[str, str]:
        """A campaign with quests says how much of its story is left to find."""
        quests, own = self.game.campaign.quests.values(), "ascent.reckoning"
        if not quests:
            return {}
        ended = sum(outcome_of(self.game, quest) is not None for quest in quests)
        endings = self.services.content.table("journey/endings", Ending)
        return {
            f"{own}.ending": say(f"{own}.one_of", count=len(endings)),
            f"{own}.quests": say(f"{own}.felled", felled=ended, count=len(quests)),
        }

    def _paint_results(self, canvas: Canvas) -> None:
        box = Box(104, 136, 480, 344)
        _paint_heading(canvas, 76, say(self.ending.title))
        panel(canvas, box)
        self.paint_emblem(canvas, box)
        for index, (key, value) in enumerate(self.results().items()):
            row = Box(box.x + 36, box.y + 98 + index * 26, box.w - 72, 26)
            value_row(canvas, row, say(key), value)
        if self.game.tuning.builds:
            paint_build(canvas, self.game, BUILD)
        self.paint_ways_on(canvas)

    def paint_emblem(self, canvas: Canvas, box: Box) -> None:
        paint_seals(canvas, self.game, (CENTRE, box.y + 20))

    def paint_ways_on(self, canvas: Canvas) -> None:
        games = self.services.games
        paragraph(canvas, (CENTRE, 504), say("tale.next"), BODY, WIDTH, "centre", height=68)
        # Neither button has the place or the key of "Go on", so one press too many skips nothing.
        label = say("tale.begin", cycle=self.game.setup.cycle + 1)
        button(canvas, Box(64, 580, 330, BUTTON_HEIGHT), label, games.begin_next_cycle, "pick_1")
        title = Box(410, 580, 214, BUTTON_HEIGHT)
        button(canvas, title, say("death.title"), games.show_title, "pick_2")
