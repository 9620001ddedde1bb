"""Finished runs, with their figures and replays."""

from functools import partial

from game.content.new_game import MODES, Choices
from game.content.wording import has, say
from game.storage import history
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.graphics.sprites import sprite_or
from game.ui.menus import summaries
from game.ui.menus.browser import DETAIL, BrowserView, Choice, Row
from game.ui.menus.class_select import ClassSelectView
from game.ui.screen import Screen
from game.ui.widgets.frames import MIDDLE, divider
from game.ui.widgets.text import BODY, PAGE_TITLE


class HistoryView(BrowserView[history.Run]):
    topic = "history"

    def __init__(self, previous: Screen) -> None:
        self.latest_first = history.list_runs()
        self.by_score = False
        super().__init__(previous, self.latest_first)

    def sort(self) -> None:
        self.by_score = not self.by_score
        self.entries = history.best_first(self.latest_first) if self.by_score else self.latest_first
        self.topic = "history.scores" if self.by_score else "history"
        self.choose(0)

    def row_of(self, entry: history.Run) -> Row:
        summary = entry.summary
        figures = [
            f"{name} {value}" for name, value in list(summaries.named(entry.statistics).items())[:1]
        ]
        lines = ("  ·  ".join([*figures, summaries.progress(summary)]), summaries.moment(summary))
        if attained := summaries.attainments(summary):
            played = "  ·  ".join([*summaries.terms(summary)[:1], summaries.progress(summary)])
            lines = (played, f"{attained}  ·  {summaries.moment(summary)}")
        title = f"{_outcome(entry)}: {summaries.headline(summary)}"
        return Row(title, lines, _emblem(entry))

    def paint_detail(self, canvas: Canvas, entry: history.Run) -> None:
        x, summary = DETAIL.centre[0], entry.summary
        canvas.text((x, DETAIL.y + 48), _outcome(entry), PAGE_TITLE, "centre")
        canvas.sprite(_emblem(entry), (x, DETAIL.y + 146), 4, MIDDLE)
        game = "  ·  ".join([summaries.headline(summary), *summaries.terms(summary)])
        canvas.text((x, DETAIL.y + 228), game, BODY, "centre", room=DETAIL.w - 48)
        divider(canvas, (x, DETAIL.y + 252), DETAIL.w - 80, set_gem=True)
        assisted = {
            say("summary.assists"): say("summary.yes" if summary.assisted else "summary.no"),
        }
        row = Box(DETAIL.x + 60, DETAIL.y + 266, DETAIL.w - 120, 28)
        summaries.paint_facts(
            canvas,
            row,
            summary,
            dict(list(summaries.named(entry.statistics).items())[:6]) | assisted,
        )

    def choices_for(self, entry: history.Run | None) -> list[Choice]:
        order = Choice(
            say("history.latest" if self.by_score else "history.best"), self.sort, "next"
        )
        if entry is None:
            return [order]
        again = (
            partial(self._again, entry)
            if entry.summary.mode in MODES and not entry.summary.origin.custom_map
            else None
        )
        return [
            order,
            Choice(say("history.again"), again, "other"),
            Choice(
                say("saves.watch"), partial(self.services.games.watch_file, entry.replay), "confirm"
            ),
        ]

    def _again(self, entry: history.Run) -> None:
        self.window.show_view(
            ClassSelectView(
                self,
                Choices(
                    entry.summary.mode,
                    seed=entry.summary.seed,
                    generated=entry.summary.origin.generated,
                ),
            )
        )


def _outcome(run: history.Run) -> str:
    return say(f"outcome.{run.outcome}") if has(f"outcome.{run.outcome}") else run.outcome


def _emblem(run: history.Run) -> str:
    return (
        "gravestone_cross"
        if run.outcome == "defeat"
        else sprite_or(run.summary.hero_class, "grace")
    )
