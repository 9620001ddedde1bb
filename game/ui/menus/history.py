"""The list of finished runs, with their stats and replays."""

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
from game.ui.menus.class_select import ClassSelectView
from game.ui.screen import Screen
from game.ui.widgets.frames import MIDDLE, divider
from game.ui.widgets.text import BODY, PAGE_TITLE, joined


class HistoryView(BrowserView[history.Run]):
    topic = "history"

    def __init__(self, previous: Screen) -> None:
        self.latest_first = history.list_runs()
        self.by_score = False
        super().__init__(previous, self.latest_first)

    def switch_order(self) -> None:
        self.by_score = not self.by_score
        self.entries = history.best_first(self.latest_first) if self.by_score else self.latest_first
        self.topic = "history.scores" if self.by_score else "history"
        self.choose(0)

    def row_of(self, entry: history.Run) -> Row:
        summary, lead = entry.summary, summaries.main_stat(entry.statistics)
        if journey := summary.progress.journey:
            lead = name_of(journey.difficulty)
        lower = joined(summaries.campaign_progress(summary), summaries.date(summary))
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
        canvas.text((x, DETAIL.y + 228), game, BODY, "centre", room=DETAIL.w - 48)
        divider(canvas, (x, DETAIL.y + 252), DETAIL.w - 80, set_gem=True)
        assisted = say("summary.yes" if summary.assisted else "summary.no")
        facts = [*summaries.named_stats(entry.statistics)[:6], (say("summary.assists"), assisted)]
        row = Box(DETAIL.x + 60, DETAIL.y + 266, DETAIL.w - 120, 28)
        summaries.paint_facts(canvas, row, summary, facts)

    def choices_for(self, entry: history.Run | None) -> list[Choice]:
        label = say("history.latest" if self.by_score else "history.best")
        order = Choice(label, self.switch_order, "next")
        if entry is None:
            return [order]
        can_repeat = entry.summary.mode in MODES and not entry.summary.origin.custom_map
        again = partial(self._play_again, entry.summary) if can_repeat else None
        watch = partial(self.services.games.watch_file, entry.replay)
        return [
            order,
            Choice(say("history.again"), again, "other"),
            Choice(say("saves.watch"), watch, "confirm"),
        ]

    def _play_again(self, summary: Summary) -> None:
        choices = Choices(summary.mode, seed=summary.seed, generated=summary.origin.generated)
        self.window.show_view(ClassSelectView(self, choices))


def _outcome(run: history.Run) -> str:
    return say_or(f"outcome.{run.outcome}", run.outcome)


def _sprite(run: history.Run) -> str:
    hero = sprite_or(run.summary.hero_class, "grace")
    return "gravestone_cross" if run.outcome == "defeat" else hero
