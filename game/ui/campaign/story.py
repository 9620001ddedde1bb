"""How the Journey begins and how it ends: the same tower, dark and then alight."""

from math import inf, sin

from game.content.wording import name_of, paragraphs, say
from game.engine.campaign.game import CampaignGame
from game.ui.campaign.goods import title_of
from game.ui.campaign.hero_panel import paint_seals
from game.ui.campaign.overlay import CampaignOverlay
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box, Point, cell_hash, clamp
from game.ui.graphics.pixel_layer import NO_TINT, Tint
from game.ui.play.run import Run
from game.ui.screen import Screen
from game.ui.services import Services
from game.ui.widgets.buttons import BUTTON_HEIGHT, button
from game.ui.widgets.frames import divider, panel
from game.ui.widgets.hero import hero_name
from game.ui.widgets.text import BODY, PAGE_TITLE, paragraph, value_row

PAINTING, FLAME = (320, 180), (236, 30)
COLUMN = Box(64, 0, 560, 720)
TELLING = Style(20, "text")
SECONDS_A_PART = 2.5
CATCHES, BLAZES = 0.9, 2.4  # seconds after the spark is struck


def _draw_tower(screen: Screen, burning: float | None, tint: Tint) -> None:
    """`burning` is in seconds: a spark grows until it catches, and then its light spreads."""
    canvas, settings = screen.window.layer.begin(PAINTING), screen.services.settings
    lit = clamp(((burning or 0) - CATCHES) / (BLAZES - CATCHES), 0, 1)
    if lit < 1:
        canvas.sprite("beacon_dark", (0, 0), 1)
    if lit:
        canvas.sprite("beacon_lit", (0, 0), 1, alpha=round(lit**0.5 * 51) * 5)
    age = 0 if settings.reduced_motion else screen.age
    if burning is not None:
        grown = min(burning / CATCHES, 1)
        canvas.glow(FLAME, 8 + 22 * grown**2 + sin(age * 5) * 2, "gold3", 0.9 - 0.55 * lit)
    if 0 < lit < 1 and not settings.reduced_flashing:
        canvas.glow(FLAME, 30 + 300 * lit, "gold3", 0.9 * (1 - lit))
    for spark in range(24 * (lit > 0 and age > 0)):
        roll = cell_hash(spark, 3)
        life = (age / (3 + roll % 4) + (roll >> 8) % 100 / 100) % 1
        x = FLAME[0] + ((roll >> 16) % 90 - 55) * life + sin(age * 2 + spark) * 2
        canvas.fill(Box(x, FLAME[1] - life * 34, 1, 1), "gold4", round((1 - life) * 15) * 17)
    screen.window.layer.present_whole(tint)


def _duration(played: float) -> str:
    minutes, seconds = divmod(int(played), 60)
    if minutes < 60:
        return say("ascent.played.minutes", minutes=minutes, seconds=seconds)
    return say("ascent.played.hours", hours=minutes // 60, minutes=minutes % 60)


def _bosses_felled(game: CampaignGame) -> str:
    bosses = [kind.id for kind in game.world.rules.creatures.values() if kind.boss]
    bosses += [kind.id for kind in game.campaign.tower.monsters.values() if kind.boss]
    felled = sum(boss in game.state.marks for boss in bosses)
    return say("ascent.reckoning.felled", felled=felled, count=len(bosses))


def _paint_heading(canvas: Canvas, y: int, words: str) -> None:
    canvas.text((COLUMN.centre[0], y), words, PAGE_TITLE, "centre", room=COLUMN.w)
    divider(canvas, (COLUMN.centre[0], y + 36), COLUMN.w, set_gem=True)


class OpeningView(CampaignOverlay):
    def draw_scene(self, tint: Tint = NO_TINT) -> None:
        _draw_tower(self, None, tint)

    def click_scene(self, point: Point, button: int) -> None:
        self.back()

    def paint(self, canvas: Canvas) -> None:
        cycle, x = self.game.setup.cycle, COLUMN.centre[0]
        with canvas.page():
            _paint_heading(
                canvas, 190, say("tale.dark" if cycle == 1 else "tale.cycle", cycle=cycle)
            )
            words = say("story.opening" if cycle == 1 else "tale.again")
            paragraph(
                canvas, (x, 272), words, TELLING._replace(size=22), COLUMN.w, "centre", height=240
            )
            box = Box(x - 130, 520, 260, BUTTON_HEIGHT)
            button(canvas, box, say("tale.wake"), self.back, "confirm", primary=True)


class EndingView(Screen):
    """The beacon for the player to light, the ending's lines, and then the run's figures."""

    scene_moves_for = inf

    def __init__(self, services: Services, run: Run) -> None:
        super().__init__(services)
        assert isinstance(run.session.game, CampaignGame)
        self.run = run
        self.game = run.session.game
        self.parts = paragraphs("story.ending")
        self.burning: float | None = None  # seconds since the player lit it
        self.told = False
        self.spots.focus = "onward"

    def update(self, seconds: float) -> None:
        if self.burning is not None:
            self.burning += seconds

    def kindle(self) -> None:
        self.burning = 0
        self.services.sound.play("kindle")

    def go_on(self) -> None:
        """The first press hurries the lines, so that a double click cannot skip them."""
        burning, whole = self.burning or 0, BLAZES + SECONDS_A_PART * len(self.parts)
        self.told, self.burning = burning >= whole, max(burning, whole)

    def back(self) -> None:
        self.burning = max(self.burning or 0, BLAZES)
        self.told, self.spots.focus = not self.told, "onward"

    def draw_scene(self, tint: Tint = NO_TINT) -> None:
        _draw_tower(self, self.burning, tint)

    def paint(self, canvas: Canvas) -> None:
        with canvas.page():
            if self.burning is None:
                self._paint_cold(canvas)
            elif self.told:
                self._paint_reckoning(canvas)
            elif self.burning >= BLAZES:
                self._paint_lines(canvas, self.burning - BLAZES)

    def _paint_cold(self, canvas: Canvas) -> None:
        x = COLUMN.centre[0]
        _paint_heading(canvas, 190, say("tale.summit"))
        paragraph(canvas, (x, 272), say("tale.cold"), TELLING, COLUMN.w, "centre", height=140)
        box = Box(x - 150, 420, 300, BUTTON_HEIGHT)
        button(canvas, box, say("tale.kindle"), self.kindle, "confirm", name="onward", primary=True)

    def _paint_lines(self, canvas: Canvas, seconds: float) -> None:
        x, y = COLUMN.centre[0], 156.0
        _paint_heading(canvas, 76, say("tale.lit"))
        for index, part in enumerate(self.parts):
            if seconds >= SECONDS_A_PART * index:
                y = paragraph(canvas, (x, y), part, TELLING, COLUMN.w, "centre", height=110) + 20
        box = Box(x - 130, 644, 260, BUTTON_HEIGHT)
        button(canvas, box, say("words.go_on"), self.go_on, "confirm", name="onward", primary=True)

    def _figures(self) -> dict[str, str]:
        """By the keys of their names."""
        game, recorder, own = self.game, self.run.recorder, "ascent.reckoning"
        hero = say(f"{own}.levelled", name=hero_name(game.hero_class), level=game.progress.level)
        difficulty = name_of(game.state.difficulty)
        return {
            f"{own}.hero": hero,
            f"{own}.weapon": title_of(game, game.progress.wielded),
            f"{own}.bosses": _bosses_felled(game),
            "figure.kills": f"{game.state.world.kills:,}",
            "figure.deaths": f"{game.state.world.deaths:,}",
            f"{own}.purse": f"{game.hero.runes:,}",
            "summary.play_time": _duration(recorder.play_time),
            "figure.difficulty": say(f"{own}.cycle", difficulty=difficulty, cycle=game.setup.cycle),
            "summary.assists": say(f"{own}.rewound" if recorder.assisted else "summary.no"),
        }

    def _paint_reckoning(self, canvas: Canvas) -> None:
        game, x = self.game, COLUMN.centre[0]
        _paint_heading(canvas, 76, say("tale.lit"))
        box = Box(COLUMN.x + 40, 136, COLUMN.w - 80, 344)
        panel(canvas, box)
        paint_seals(canvas, game, (x, box.y + 20))
        for index, (key, figure) in enumerate(self._figures().items()):
            row = Box(box.x + 36, box.y + 98 + index * 26, box.w - 72, 26)
            value_row(canvas, row, say(key), figure)
        paragraph(canvas, (x, 504), say("tale.next"), BODY, COLUMN.w, "centre", height=68)
        onward = self.services.games.begin_next_cycle
        label = say("tale.begin", cycle=game.setup.cycle + 1)
        # Neither lies where "Go on" did, nor has its key: one press too many skips nothing.
        begin = Box(COLUMN.x, 580, 330, BUTTON_HEIGHT)
        button(canvas, begin, label, onward, "pick_1")
        title = Box(begin.right + 16, begin.y, COLUMN.w - begin.w - 16, begin.h)
        button(canvas, title, say("death.title"), self.services.games.show_title, "pick_2")
