"""The class screen of an Expedition, which also chooses its rank and its kind of seed."""

from dataclasses import replace
from functools import partial
from math import inf

from game.content.content import Content
from game.content.new_game import Choices, random_seed
from game.content.wording import Line, line, name_of, say, say_or
from game.engine.achievements.feats import Feat
from game.storage.history import DAILY_SEED
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box
from game.ui.graphics.hotspots import Action
from game.ui.menus.class_select import LOW_CARD, NOTE, ClassSelectView
from game.ui.menus.summaries import rank_name
from game.ui.play.earnings import feat_icon, feat_name, feat_task
from game.ui.screen import Overlay, Screen
from game.ui.widgets.buttons import BACK_BUTTON, button, key_button
from game.ui.widgets.frames import MIDDLE, divider, gem, page_title, panel, panel_art, row_art
from game.ui.widgets.pieces import paint_fitted
from game.ui.widgets.text import ASIDE, BODY, NAME, paragraph

SETTLE_SECONDS = 0.3  # A run is prepared once the choices have stood for this long.
RANKS, RANK_PITCH = Box(140, 100, 1000, 540), 46


def class_screen_for(previous: Screen, choices: Choices) -> ClassSelectView:
    view = ExpeditionSelectView if choices.mode == "expedition" else ClassSelectView
    return view(previous, choices)


def rank_title(content: Content, rank: int) -> str:
    rule = content.expedition.ranks[rank - 1].id if rank else "none"
    return say_or(f"rank.{rule}.name", name_of(rule))


def rank_rule(content: Content, rank: int) -> str:
    if not rank:
        return say("rank.none.rule", embers=content.expedition.tuning.embers)
    own = content.expedition.ranks[rank - 1]
    return say_or(f"rank.{own.id}.rule", own=own)


class ExpeditionSelectView(ClassSelectView):
    """With no seed in the field, the run is a random one, and has the player's locks and haunt."""

    def __init__(self, previous: Screen, choices: Choices) -> None:
        super().__init__(previous, choices)
        self.seed.text, self.seed.placeholder = choices.seed or "", say("setting_out.random")
        highest = self.services.earnings.highest_rank
        self.rank = highest if choices.rank is None else min(choices.rank, highest)
        self._random_seed = random_seed()
        self._standing: Choices | None = None  # These choices have not changed for a while.
        self._prepare_at = inf

    @property
    def is_random(self) -> bool:
        return not self.seed.text.strip()

    @property
    def locks(self) -> dict[str, Feat]:
        return self.services.earnings.locks if self.is_random else {}

    def wanted(self) -> Choices:
        return replace(
            self.choices,
            hero_class=self.classes[self.chosen].id,
            seed=self.seed.text.strip() or self._random_seed,
            rank=self.rank,
            withheld=tuple(thing for thing in self.locks if thing in self.rules.pieces),
            haunt=self.services.earnings.profile.haunt if self.is_random else None,
        )

    def update(self, seconds: float) -> None:
        wanted = replace(self.wanted(), hero_class=Choices.hero_class)
        if wanted != self._standing:
            self._standing, self._prepare_at = wanted, self.age + SETTLE_SECONDS
        elif self.age >= self._prepare_at:
            self._prepare_at = inf
            self.services.games.prepare(wanted)

    def use_daily_seed(self) -> None:
        """The same button leads back to a random seed."""
        if self.is_random:
            super().use_daily_seed()
        else:
            self.seed.text = ""

    def daily_label(self) -> str:
        return super().daily_label() if self.is_random else say("setting_out.random")

    def can_begin(self) -> bool:
        return self.classes[self.chosen].id not in self.locks

    def begin(self) -> None:
        if self.can_begin():
            self.services.games.begin(self.wanted())

    def paint_mode_option(self, canvas: Canvas) -> None:
        content, label = self.services.content, rank_name(self.rank)
        label = say("setting_out.rank", rank=label, name=rank_title(content, self.rank))
        choose = partial(self.window.show_view, RanksView(self))
        key_button(canvas, Box(916, 8, 340, 40), label, choose, "other")
        paragraph(canvas, (1256, 60), rank_rule(content, self.rank), NOTE, 340, "right", height=44)
        paragraph(canvas, (24, 20), self._about_seed(), NOTE, 340, height=82)

    def _about_seed(self) -> Line:
        wanted = self.wanted()
        if not self.is_random:
            is_daily = DAILY_SEED.fullmatch(self.seed.text.strip())
            return line("setting_out.daily" if is_daily else "setting_out.given")
        if wanted.haunt:
            return line("setting_out.haunted", name=name_of(wanted.haunt.kind))
        if wanted.withheld:
            return line("setting_out.withheld", count=len(wanted.withheld))
        return line("setting_out.all_open")

    def paint_low_card(self, canvas: Canvas, index: int, intent: str) -> None:
        hero, chosen = self.classes[index], index == self.chosen
        if not (feat := self.locks.get(hero.id)):
            super().paint_low_card(canvas, index, intent)
            return
        canvas.spots.add(
            hero.id, LOW_CARD, partial(self.pick, index), intent=intent, focusable=False
        )
        panel_art(canvas, LOW_CARD, chosen, solid=True)
        canvas.sprite(f"{hero.id}_bare", (56, 52), 3, MIDDLE, tint="stone1")
        canvas.text((112, 36), name_of(hero.id), Style(24, "dim", "title", 2), room=250)
        canvas.text((112, 62), say_or(f"motto.{hero.id}"), ASIDE, room=280)
        divider(canvas, (LOW_CARD.w / 2, 116), LOW_CARD.w - 40, "earth2")
        paint_fitted(canvas, feat_icon(feat), (56, 176), 64)
        canvas.text((112, 144), say("setting_out.opened_by"), ASIDE, room=280)
        canvas.text((112, 169), feat_name(feat.id), NAME.coloured("gold"), room=280)
        paragraph(canvas, (112, 194), feat_task(feat.id), BODY, 280, height=46)


class RanksView(Overlay):
    """Lists every rank with its rule. A gem marks each rule that the pointed rank brings."""

    def __init__(self, under: ExpeditionSelectView) -> None:
        super().__init__(under)
        self.choosing = under
        self.spots.focus = ("rank", under.rank)

    def choose(self, rank: int) -> None:
        self.choosing.rank = rank
        self.back()

    def paint(self, canvas: Canvas) -> None:
        count = len(self.services.content.expedition.ranks) + 1
        pitch = min(RANK_PITCH, (RANKS.h - 32) // count)
        pointed = next((n for n in range(count) if self.spots.focus == ("rank", n)), -1)
        with canvas.page():
            page_title(canvas, say("ranks.heading"))
            panel(canvas, RANKS)
            for rank in range(count):
                row = Box(RANKS.x + 16, RANKS.y + 18 + rank * pitch, RANKS.w - 32, pitch - 2)
                self._paint_row(canvas, row, rank, applies=rank <= pointed)
            button(canvas, BACK_BUTTON, say("hint.back"), self.back, "back")
            canvas.text((680, 676), say("ranks.how"), BODY, "centre", room=900)

    def _paint_row(self, canvas: Canvas, row: Box, rank: int, applies: bool) -> None:
        content, y = self.services.content, row.centre[1]
        highest = self.services.earnings.highest_rank
        is_open = rank <= highest
        choose: Action | None = partial(self.choose, rank) if is_open else None
        lit = canvas.spots.add(("rank", rank), row, choose, focusable=is_open) and is_open
        if is_open:
            row_art(canvas, row, lit)
        if applies:
            gem(canvas, (row.x + 22, y), large=True)
        title = NAME.coloured("bright" if lit else "gold" if is_open else "dim")
        canvas.text((row.x + 66, y), str(rank), title, "right")
        canvas.text((row.x + 84, y), rank_title(content, rank), title, room=200)
        style = BODY.coloured("text" if is_open else "dim")
        canvas.text((row.x + 296, y), rank_rule(content, rank), style, room=540)
        if rank == highest + 1:
            words = say("ranks.shut", rank=highest)
            canvas.text((row.right - 12, y), words, ASIDE.coloured("gold"), "right", room=112)
