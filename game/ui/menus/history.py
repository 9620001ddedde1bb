"""The list of finished runs, with their stats and replays."""

from dataclasses import replace
from functools import partial

from game.content.new_game import MODES, Choices
from game.content.wording import name_of, say, say_or
from game.storage import history
from game.storage.summary import Summary
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.graphics.sprites import sprite_or
from game.ui.menus import summaries
from game.ui.menus.browser import DETAIL, BrowserView, Choice, Row
from game.ui.menus.expedition_select import class_screen_for
from game.ui.screen import Screen
from game.ui.widgets.frames import MIDDLE, divider
from game.ui.widgets.lists import next_in
from game.ui.widgets.text import BODY, PAGE_TITLE, VALUE, joined, shortened


class HistoryView(BrowserView[history.Run]):
    """Shows one list of runs at a time: all of them, or the best of one kind."""

    topic = "history"

    def __init__(self, previous: Screen) -> None:
        runs = history.list_runs()
        plain = [run for run in runs if not run.summary.packs]
        self.lists = {  # Each is named by its table in the wording.
            "history": runs,
            "history.expeditions": history.best_first(_of_mode(plain, "expedition")),
            "history.scores": history.best_first(_of_mode(plain, "catacomb")),
            "history.climbs": history.best_climbs(plain, time_waits=False),
            "history.waiting_climbs": history.best_climbs(plain, time_waits=True),
            "history.daily": history.daily_results(plain),
        }
        if with_packs := history.best_first(run for run in runs if run.summary.packs):
            self.lists["history.with_packs"] = with_packs
        super().__init__(previous, runs)

    def show_next_list(self) -> None:
        self.topic = next_in(self.lists, self.topic)
        self.entries = self.lists[self.topic]
        self.choose(0)

    def row_of(self, entry: history.Run) -> Row:
        summary, lead = entry.summary, summaries.main_stat(entry.statistics)
        if journey := summary.progress.journey:
            lead = name_of(journey.difficulty)
        lower = joined(summaries.campaign_progress(summary), summaries.date(summary))
        if expedition := summary.progress.expedition:
            lower = joined(summaries.rank_name(expedition.rank), summaries.date(summary))
        if self.topic == "history.daily":
            lower = joined(summaries.rank_name(expedition.rank) if expedition else "", summary.seed)
        lines = (joined(lead, summaries.place_and_time(summary)), lower)
        return Row(f"{_outcome(entry)}: {summaries.title(summary)}", lines, _sprite(entry))

    def paint_detail(self, canvas: Canvas, entry: history.Run) -> None:
        x, summary = DETAIL.centre[0], entry.summary
        canvas.text((x, DETAIL.y + 48), _outcome(entry), PAGE_TITLE, "centre")
        canvas.sprite(_sprite(entry), (x, DETAIL.y + 146), 4, MIDDLE)
        game = summaries.title(summary)
        if journey := summary.progress.journey:
            cycle = say("summary.journey.cycle", value=journey.cycle)
            game = joined(game, name_of(journey.difficulty), cycle)
        if expedition := summary.progress.expedition:
            game = joined(game, summaries.rank_name(expedition.rank))
        canvas.text((x, DETAIL.y + 228), game, BODY, "centre", room=DETAIL.w - 48)
        divider(canvas, (x, DETAIL.y + 252), DETAIL.w - 80, set_gem=True)
        assisted = say("summary.yes" if summary.assisted else "summary.no")
        facts = [*summaries.named_stats(entry.statistics)[:6], (say("summary.assists"), assisted)]
        if summary.packs:
            packs = say("packs.heading"), shortened(", ".join(summary.packs), VALUE, 360)
            facts = [*facts[:-1][:5], facts[-1], packs]
        row = Box(DETAIL.x + 60, DETAIL.y + 266, DETAIL.w - 120, 28)
        summaries.paint_facts(canvas, row, summary, facts)

    def choices_for(self, entry: history.Run | None) -> list[Choice]:
        label = say(f"{next_in(self.lists, self.topic)}.label")
        order = Choice(label, self.show_next_list, "next")
        if entry is None:
            return [order]
        can_repeat = entry.summary.mode in MODES and not entry.summary.origin.custom_map
        again = partial(self._play_again, entry.summary) if can_repeat else None
        games = self.services.games
        main = Choice(say("saves.watch"), partial(games.watch_file, entry.replay), "confirm")
        if entry.summary.progress.expedition:
            story = partial(games.show_results, entry.replay, entry.summary.play_time)
            main = Choice(say("history.story"), story, "confirm")
        return [order, Choice(say("history.again"), again, "other"), main]

    def _play_again(self, summary: Summary) -> None:
        choices = Choices(summary.mode, seed=summary.seed, generated=summary.origin.generated)
        choices = replace(choices, time_waits=summary.progress.time_waits)
        if expedition := summary.progress.expedition:
            choices = replace(choices, hero_class=summary.hero_class, rank=max(expedition.rank, 0))
        self.window.show_view(class_screen_for(self, choices))


def _of_mode(runs: list[history.Run], mode: str) -> list[history.Run]:
    return [run for run in runs if run.summary.mode == mode]


def _outcome(run: history.Run) -> str:
    return say_or(f"outcome.{run.outcome}", run.outcome)


def _sprite(run: history.Run) -> str:
    hero = sprite_or(run.summary.hero_class, "grace")
    return "gravestone_cross" if run.outcome == "defeat" else hero
