"""The end screen of an Expedition, which tells the story of the run (rule N11)."""

from functools import partial

from game.content.new_game import Choices
from game.content.wording import line, name_of, say
from game.engine.achievements.feats import Feat
from game.engine.achievements.score import bosses_beaten, score_of, score_parts
from game.engine.achievements.story import Moment
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.state import ExpeditionSetup
from game.storage.replay import Replay
from game.ui.campaign.build_slots import paint_build
from game.ui.campaign.overlay import IGNORE_KEYS_SECONDS, region_name
from game.ui.campaign.run_route import LandCard
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style, width_of
from game.ui.graphics.geometry import Box
from game.ui.graphics.pixel_layer import NO_TINT, PAINTING, Tint
from game.ui.graphics.sprites import sprite_or
from game.ui.menus.expedition_select import class_screen_for
from game.ui.menus.feats import FeatsView
from game.ui.menus.ranks import rank_title
from game.ui.menus.summaries import rank_name
from game.ui.play.earnings import feat_icon, feat_name, feat_task, opened_by
from game.ui.screen import Screen
from game.ui.services import Services
from game.ui.widgets.buttons import BUTTON_HEIGHT, button
from game.ui.widgets.frames import divider, frame, panel, panel_art
from game.ui.widgets.pieces import paint_fitted
from game.ui.widgets.text import (
    ASIDE,
    BODY,
    NAME,
    PAGE_TITLE,
    SMALL,
    clock,
    joined,
    listed,
    paragraph,
    shortened,
    value_row,
)

ROUTE, GAP = Box(24, 100, 1232, 234), 10
BUILD, SCORE = Box(24, 344, 520, 266), Box(554, 344, 252, 266)
TURN, FEATS = Box(816, 344, 440, 66), Box(816, 492, 440, 118)
WON_TINT, LOST_TINT = Tint(0.5, 0.46, 0.42), Tint(0.42, 0.3, 0.33, 0.7)
FEAT_PITCH, MOST_FEATS = 44, 9


class ResultsView(Screen):
    """Shows a run from its recording. With a `previous` screen, it was opened from the history."""

    def __init__(
        self, services: Services, replay: Replay, play_time: float, previous: Screen | None = None
    ) -> None:
        super().__init__(services)
        game = replay.end.restore(replay.opening).game
        assert isinstance(game, CampaignGame)
        assert isinstance(game.setup, ExpeditionSetup)
        self.game, self.setup = game, game.setup
        self.replay, self.play_time, self.previous = replay, play_time, previous
        regions, feats = game.campaign.regions.values(), services.content.feats
        self.lands = [LandCard(services.content, game, one, replay.story) for one in regions]
        self.feats = [feats[name] for name in replay.view.feats if name in feats]
        self.spots.focus = "again"
        services.notices.awards.clear()  # They would cover the build, and are listed here.

    @property
    def outcome(self) -> str:
        return "victory" if self.game.state.won else "defeat" if self.game.state.lost else "retired"

    @property
    def next_rank(self) -> int | None:
        """This is the rank above the one that has just been won, if it is open."""
        above = self.setup.rank + 1
        is_open = above <= self.services.earnings.highest_rank
        return above if self.game.state.won and is_open else None

    def short_result(self) -> str:
        """Return a few lines to share. They hold all that is needed to play the same run."""
        game = self.game
        lands = [region_name(one.region.id) for one in self.lands if one.is_reached]
        heading = say("results.copy.heading", outcome=say(f"outcome.{self.outcome}"))
        bosses = say("results.copy.bosses", beaten=bosses_beaten(game), count=len(self.lands))
        lines = (
            joined(heading, say("results.copy.score", score=score_of(game))),
            self._about_run(),
            joined(" → ".join(lands), bosses),
            ", ".join(map(name_of, (*game.hero.weapons, *game.worn))),
            say("pause.seed", seed=self.replay.opening.seed),
            "" if self.setup.follows_from_seed else say("results.copy.differs"),
        )
        return "\n".join(filter(None, lines))

    def copy_result(self) -> None:
        self.services.copy(self.short_result())

    def begin_again(self) -> None:
        choices = Choices(
            "expedition", self.game.hero_class, rank=self.next_rank or self.setup.rank
        )
        self.window.show_view(class_screen_for(self, choices))

    def back(self) -> None:
        if self.previous:
            self.window.show_view(self.previous)
        else:
            self.services.games.show_title()

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if self.previous or self.age > IGNORE_KEYS_SECONDS:
            super().on_key_press(symbol, modifiers)

    def draw_scene(self, tint: Tint = NO_TINT) -> None:
        self.window.layer.begin(PAINTING).sprite("backdrop_title", (0, 0), 1)
        self.window.layer.present_whole(WON_TINT if self.game.state.won else LOST_TINT)

    def paint(self, canvas: Canvas) -> None:
        with canvas.page():
            self._paint_heading(canvas)
            width = (ROUTE.w + GAP) // len(self.lands)
            for index, land in enumerate(self.lands):
                land.paint(canvas, ROUTE._replace(x=ROUTE.x + index * width, w=width - GAP))
            if self.game.tuning.builds:
                paint_build(canvas, self.game, BUILD)
            self._paint_score(canvas)
            self._paint_turns(canvas)
            self._paint_feats(canvas)
            self._paint_what_next(canvas)
            self._paint_buttons(canvas)

    def _about_run(self) -> str:
        return joined(
            name_of(self.game.hero_class),
            rank_name(self.setup.rank),
            say("summary.journey.level", value=self.game.progress.level),
            say("summary.played", time=clock(self.play_time)),
            say("summary.assisted") if self.replay.assisted else "",
        )

    def _paint_heading(self, canvas: Canvas) -> None:
        style = PAGE_TITLE.coloured("bad" if self.game.state.lost else "gold")
        canvas.text((640, 36), say(f"results.heading.{self.outcome}"), style, "centre", room=1000)
        seed = say("pause.seed", seed=self.replay.opening.seed)
        about = shortened(joined(self._about_run(), seed), BODY, 1100)
        canvas.text((640, 76), about, BODY.coloured("text"), "centre")

    def _paint_score(self, canvas: Canvas) -> None:
        (x, _), inner = SCORE.centre, SCORE.inset(20)
        panel(canvas, SCORE)
        canvas.text((x, SCORE.y + 26), say("figure.score"), NAME.coloured("soft"), "centre")
        total = Style(44, "bright", "title", 1)
        canvas.text((x, SCORE.y + 64), f"{score_of(self.game):,}", total, "centre", room=inner.w)
        divider(canvas, (x, SCORE.y + 98), inner.w, set_gem=True)
        for index, part in enumerate(score_parts(self.game)):
            row = Box(inner.x, SCORE.y + 108 + index * 24, inner.w, 24)
            label = say(f"results.points.{part.name}", times=part.times)
            value_row(canvas, row, label, f"{part.points:,}", "text" if part.points else "dim")

    def _paint_turns(self, canvas: Canvas) -> None:
        story, lower = self.replay.story, TURN.moved(0, TURN.h + 8)
        if best := story.last("turn"):
            key = "results.best.kills" if best.kills > 1 else "results.best.damage"
            words = say(key, kills=best.kills, damage=best.damage)
            words = joined(words, region_name(best.region))
            self._paint_turn(canvas, TURN, "best", "icon_strength", words, best)
        else:
            panel_art(canvas, TURN)
            canvas.text(TURN.centre, say("results.best.none"), ASIDE, "centre", room=TURN.w - 32)
        last = Moment("turn", self.replay.end.index, self.game.state.region, self.game.hero.cell)
        if self.game.state.lost and (death := story.last("death")):
            name, icon = name_of(death.name), sprite_or(death.name, "icon_skull")
            words = say("results.slain", name=name, damage=death.damage)
            self._paint_turn(canvas, lower, "defeat", icon, words, death)
        elif self.game.state.won:
            boss = self.lands[-1].boss
            words, icon = say("results.fell", name=name_of(boss)), sprite_or(boss, "icon_skull")
            self._paint_turn(canvas, lower, "victory", icon, words, last)
        else:
            self._paint_turn(canvas, lower, "retired", "grace", region_name(last.region), last)

    def _paint_turn(
        self, canvas: Canvas, box: Box, kind: str, icon: str, words: str, moment: Moment
    ) -> None:
        panel_art(canvas, box)
        paint_fitted(canvas, icon, (box.x + 40, box.centre[1]), box.h - 2)
        left, room = box.x + 78, box.w - 78 - 118
        canvas.text(
            (left, box.y + 22), say(f"results.turn.{kind}"), NAME.coloured("gold"), room=room
        )
        canvas.text((left, box.y + 45), shortened(words, SMALL.tightest, room), BODY, room=room)
        watch = partial(self.services.games.watch_turn, self.replay, moment.index)
        button(
            canvas, Box(box.right - 112, box.y + 13, 100, 40), say("saves.watch"), watch, name=kind
        )

    def _paint_feats(self, canvas: Canvas) -> None:
        first = self.feats[0] if self.feats else self._feat_to_try()
        page = partial(self._show_feats, first.id if first else "")
        lit = canvas.spots.add("feats", FEATS, page)
        panel_art(canvas, FEATS, lit=lit)
        left, room = FEATS.x + 18, FEATS.w - 36
        if not self.feats:
            key = "results.feats.assisted" if self.replay.assisted else "results.feats.none"
            canvas.text((left, FEATS.y + 24), say("feats.heading"), NAME.coloured("gold"))
            paragraph(canvas, (left, FEATS.y + 54), say(key), ASIDE, room, height=56)
            return
        heading = say("results.feats.earned", count=len(self.feats))
        canvas.text((left, FEATS.y + 22), heading, NAME.coloured("gold"), room=room)
        for index, feat in enumerate(self.feats[:MOST_FEATS]):
            box = Box(left + index * FEAT_PITCH, FEATS.y + 38, 40, 40)
            canvas.spots.add(feat.id, box, partial(self._show_feats, feat.id), focusable=False)
            canvas.fill(box.inset(2), "gold0")
            frame(canvas, box, "gold2")
            paint_fitted(canvas, feat_icon(feat), box.centre, 36)
        words = shortened(self._about_feats(room), SMALL, room)
        canvas.text((left, FEATS.y + 96), words, SMALL.coloured("soft"))

    def _about_feats(self, room: float) -> str:
        """Name the feat that is pointed at, or else all that the run's feats have opened."""
        if pointed := next((one for one in self.feats if one.id == self.spots.hovered), None):
            return joined(feat_name(pointed.id), opened_by(pointed))
        classes = self.game.world.rules.classes
        opened = [thing for feat in self.feats for thing in feat.opens]
        opened.sort(key=lambda thing: thing not in classes)  # Only the first may be named.
        if opened:
            lead = width_of(say("results.feats.opened", things=""), SMALL)
            things = listed([*map(name_of, opened)], SMALL, room - lead)
            return say("results.feats.opened", things=things)
        return listed([feat_name(feat.id) for feat in self.feats], SMALL, room)

    def _show_feats(self, chosen: str) -> None:
        self.window.show_view(FeatsView(self, chosen))

    def _feat_to_try(self) -> Feat | None:
        """Suggest a feat that opens a class, or else a piece. Each run suggests another."""
        locks, classes = self.services.earnings.locks, self.game.campaign.overworld.classes
        feats = [locks[name] for name in classes if name in locks] or list(locks.values())
        return feats[self.replay.end.index % len(feats)] if feats else None

    def _paint_what_next(self, canvas: Canvas) -> None:
        if rank := self.next_rank:
            name = rank_title(self.services.content, rank)
            words = line("results.next.rank", rank=rank_name(rank), name=name)
        elif feat := self._feat_to_try():
            words = line("results.next.feat", task=feat_task(feat.id), things=opened_by(feat))
        else:
            return
        canvas.text((640, 633), words, BODY.coloured("text"), "centre", room=ROUTE.w)

    def _paint_buttons(self, canvas: Canvas) -> None:
        box = Box(ROUTE.x, 658, 240, BUTTON_HEIGHT)
        button(canvas, box, say("hint.back" if self.previous else "death.title"), self.back, "back")
        watch = partial(self.services.games.watch, self.replay)
        button(canvas, box._replace(x=box.right + GAP, w=270), say("results.watch"), watch, "watch")
        copy = box._replace(x=SCORE.x, w=SCORE.w)
        button(canvas, copy, say("results.copy.label"), self.copy_result, "other")
        again = box._replace(x=TURN.x, w=TURN.w)
        button(canvas, again, say("results.again"), self.begin_again, "confirm", name="again")
