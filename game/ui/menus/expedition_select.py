"""The class screen of an Expedition, which also chooses its rank and its kind of seed."""

from dataclasses import replace
from functools import partial
from math import inf

from game.content.new_game import Choices, random_seed
from game.content.wording import Line, line, name_of, say, say_or
from game.engine.achievements.feats import Feat
from game.storage.history import DAILY_SEED
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box
from game.ui.menus.class_select import LOW_CARD, NOTE, ClassSelectView
from game.ui.menus.ranks import RanksView, rank_rule, rank_title
from game.ui.menus.summaries import rank_name
from game.ui.play.earnings import feat_icon, feat_name, feat_task
from game.ui.screen import Screen
from game.ui.widgets.buttons import key_button
from game.ui.widgets.frames import MIDDLE, divider, panel_art
from game.ui.widgets.pieces import paint_fitted
from game.ui.widgets.text import ASIDE, BODY, NAME, paragraph

SETTLE_SECONDS = 0.3  # A run is prepared once the choices have stood for this long.


def class_screen_for(previous: Screen, choices: Choices) -> ClassSelectView:
    view = ExpeditionSelectView if choices.mode == "expedition" else ClassSelectView
    return view(previous, choices)


class ExpeditionSelectView(ClassSelectView):
    """Chooses an Expedition's class, rank and seed, and prepares the run while the player decides.

    With no seed in the field, the run is a random one, and has the player's locks and haunt.
    """

    def __init__(self, previous: Screen, choices: Choices) -> None:
        super().__init__(previous, choices)
        self.seed.text, self.seed.placeholder = choices.seed or "", say("setting_out.random")
        earned, highest = self.services.earnings.earned_rank, self.services.earnings.highest_rank
        self.rank = earned if choices.rank is None else min(choices.rank, highest)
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

    def show_ranks(self) -> None:
        self.window.show_view(RanksView(self, self.rank, self.set_rank))

    def set_rank(self, rank: int) -> None:
        self.rank = rank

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
        key_button(canvas, Box(916, 8, 340, 40), label, self.show_ranks, "other")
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
        pick = partial(self.pick, index)
        canvas.spots.add(hero.id, LOW_CARD, pick, intent=intent, focusable=False)
        panel_art(canvas, LOW_CARD, chosen, solid=True)
        canvas.sprite(f"{hero.id}_bare", (56, 52), 3, MIDDLE, tint="stone1")
        canvas.text((112, 36), name_of(hero.id), Style(24, "dim", "title", 2), room=250)
        canvas.text((112, 62), say_or(f"motto.{hero.id}"), ASIDE, room=280)
        divider(canvas, (LOW_CARD.w / 2, 116), LOW_CARD.w - 40, "earth2")
        paint_fitted(canvas, feat_icon(feat), (56, 176), 64)
        canvas.text((112, 144), say("setting_out.opened_by"), ASIDE, room=280)
        canvas.text((112, 169), feat_name(feat.id), NAME.coloured("gold"), room=280)
        paragraph(canvas, (112, 194), feat_task(feat.id), BODY, 280, height=46)
