"""The books of the codex, which fill as things are met. `codex_page.py` paints a page."""

from functools import partial

from game.content.wording import name_of, say
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.menus.browser import DETAIL, BrowserView, Choice, Row
from game.ui.menus.codex_page import attack_sheets, paint_page
from game.ui.menus.summaries import mode_name
from game.ui.play.codex_pages import BOOKS, Book, Page
from game.ui.screen import Screen
from game.ui.widgets.buttons import key_button
from game.ui.widgets.lists import SIDE_STEPS, next_in
from game.ui.widgets.text import BODY, joined


class CodexView(BrowserView[Page]):
    """Lists the pages of every mode, one book at a time."""

    def __init__(self, previous: Screen) -> None:
        super().__init__(previous, [])
        run = self.services.games.run
        self._mode_in_play = run.session.base_mode if run else None
        self.pages: list[Page] = []
        for mode in dict.fromkeys(load() for load in self.services.modes.values()):
            game = run.session.game if run and mode is self.services.mode_of(run.session) else None
            self.pages += mode.codex_pages(self.services.content, game)
        self._open("bestiary")

    def _open(self, book: Book) -> None:
        """Open a book at the first page that has been met, in the mode in play if there is one."""
        self.book, self.topic = book, f"codex.{book}"
        self.entries = [page for page in self.pages if page.book == book]
        met = [index for index, page in enumerate(self.entries) if self._is_met(page)]
        in_play = [index for index in met if self.entries[index].mode == self._mode_in_play]
        self.choose(min(in_play or met, default=0))

    def choose(self, index: int) -> None:
        super().choose(index)
        self.attack_sheet = 0

    def turn_attack_sheet(self) -> None:
        self.attack_sheet += 1

    def turn_chapter(self, step: int = 1) -> None:
        chapters = [_chapter(page) for page in self.entries]
        self.choose(chapters.index(next_in(dict.fromkeys(chapters), chapters[self.index], step)))
        self.rows.first = self.index

    def handle(self, intent: str) -> bool:
        if intent not in SIDE_STEPS:
            return super().handle(intent)
        self.turn_chapter(SIDE_STEPS[intent])
        return True

    def _is_met(self, page: Page) -> bool:
        return page.is_rule or f"{page.mode}.{page.id}" in self.services.journal.known

    def row_of(self, entry: Page) -> Row:
        if not self._is_met(entry):
            return Row(say("codex.unmet"), (_chapter(entry), ""), entry.sprite, "dim", "stone1")
        stats = (
            value if name == "kind" else f"{say(f'codex.figure.{name}')} {value}"
            for name, value in entry.stats.items()
        )
        return Row(name_of(entry.id), (_chapter(entry), next(stats, "")), entry.sprite)

    def paint_detail(self, canvas: Canvas, entry: Page) -> None:
        with canvas.shifted(DETAIL.x, DETAIL.y):
            sheets = attack_sheets(entry.attacks) if self._is_met(entry) else [()]
            sheet = self.attack_sheet % len(sheets)
            shown = entry._replace(attacks=sheets[sheet])
            has_legend = len(sheets) == 1 and len(entry.attacks) <= 7
            paint_page(canvas, shown, self._is_met(entry), has_legend)
            if len(sheets) > 1:
                label = say("codex.more_attacks", sheet=sheet + 1, sheets=len(sheets))
                key_button(canvas, Box(332, 480, 308, 36), label, self.turn_attack_sheet, "other")
        tally = say("codex.tally", met=sum(map(self._is_met, self.entries)), all=len(self.entries))
        shows_damage = self._is_met(entry) and (entry.attacks or "plain_blow" in entry.stats)
        canvas.text((220, 666 if shows_damage else 676), tally, BODY)
        if shows_damage:
            canvas.text((220, 688), say("codex.raw"), BODY.coloured("dim"), room=440)

    def choices_for(self, entry: Page | None) -> list[Choice]:
        filled = {page.book for page in self.pages}
        other = next_in((book for book in BOOKS if book in filled), self.book)
        return [
            Choice(say("codex.next_chapter"), self.turn_chapter, "right"),
            Choice(say(f"codex.{other}.heading"), partial(self._open, other), "next"),
        ]


def _chapter(page: Page) -> str:
    return joined(mode_name(page.mode), page.chapter)
