"""The bestiary and the armoury, which fill as things are met."""

from collections.abc import Iterable

from game.content.wording import has, name_of, say
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.graphics.sprites import sprite_image
from game.ui.menus.browser import DETAIL, BrowserView, Choice, Row
from game.ui.menus.codex_spread import paint_spread
from game.ui.menus.summaries import mode_name
from game.ui.play.codex_pages import Book, Page
from game.ui.screen import Screen
from game.ui.widgets.frames import MIDDLE, divider
from game.ui.widgets.text import ASIDE, BODY, HEADING, paragraph, value_row

PORTRAIT = 192


class CodexView(BrowserView[Page]):
    def __init__(self, previous: Screen) -> None:
        super().__init__(previous, [])
        self.pages = [page for mode in self.services.modes for page in self._pages_of(mode)]
        self._open("bestiary")

    def _pages_of(self, mode: str) -> Iterable[Page]:
        run = self.services.games.run
        in_play = run.session.game if run and run.session.mode == mode else None
        return self.services.modes[mode]().codex_pages(self.services.content, in_play)

    def _open(self, book: Book) -> None:
        self.book, self.topic = book, f"codex.{book}"
        self.entries = [page for page in self.pages if page.book == book]
        met = [at for at, page in enumerate(self.entries) if self._is_met(page)]
        run = self.services.games.run
        at_hand = [at for at in met if run and self.entries[at].mode == run.session.mode]
        self.choose([*at_hand, *met, 0][0])

    def turn_chapter(self, way: int = 1) -> None:
        """To the first page of the next chapter, or of the one before."""
        chapters = list(map(_chapter, self.entries))
        order = list(dict.fromkeys(chapters))
        self.choose(chapters.index(order[(order.index(chapters[self.index]) + way) % len(order)]))
        self.rows.first = self.index

    def handle(self, intent: str) -> bool:
        if intent not in ("left", "right"):
            return super().handle(intent)
        self.turn_chapter(1 if intent == "right" else -1)
        return True

    def _is_met(self, page: Page) -> bool:
        return f"{page.mode}.{page.id}" in self.services.journal.known

    def row_of(self, entry: Page) -> Row:
        if not self._is_met(entry):
            lines = (_chapter(entry), "")
            return Row(say("codex.unmet"), lines, entry.sprite, "dim", tint="stone1")
        name, value = next(iter(entry.figures.items()))
        lines = (_chapter(entry), f"{say(f'codex.figure.{name}')} {value}")
        return Row(name_of(entry.id), lines, entry.sprite)

    def paint_detail(self, canvas: Canvas, entry: Page) -> None:
        if self._is_met(entry) and has(f"counsel.{entry.id}") and entry.chapter:
            paint_spread(canvas, entry)
        else:
            self._paint_plate(canvas, entry)
        tally = say("codex.tally", met=sum(map(self._is_met, self.entries)), all=len(self.entries))
        raw = self._is_met(entry) and bool(entry.attacks or "plain_blow" in entry.figures)
        canvas.text((220, 666 if raw else 676), tally, BODY)
        if raw:
            canvas.text((220, 688), say("codex.raw"), BODY.coloured("dim"), room=440)

    def _paint_plate(self, canvas: Canvas, entry: Page) -> None:
        x, met = DETAIL.centre[0], self._is_met(entry)
        zoom = max(min(PORTRAIT // sprite_image(entry.sprite).height, 5), 1)
        canvas.glow((x, DETAIL.y + 160), 130, "gold1", 0.35)
        canvas.sprite(
            entry.sprite, (x, DETAIL.y + 156), zoom, MIDDLE, tint="plain" if met else "void"
        )
        title = name_of(entry.id) if met else say("codex.unmet")
        canvas.text(
            (x, DETAIL.y + 34), title, HEADING._replace(size=26), "centre", room=DETAIL.w - 48
        )
        lore = f"lore.{entry.id}" if met else "codex.seek"
        if has(lore):
            words = say(lore, mode=mode_name(entry.mode))
            paragraph(
                canvas,
                (x, DETAIL.y + 274),
                words,
                ASIDE.coloured("soft"),
                DETAIL.w - 70,
                "centre",
                height=54,
            )
        divider(canvas, (x, DETAIL.y + 324), DETAIL.w - 80, set_gem=True)
        for index, (name, value) in enumerate(entry.figures.items() if met else ()):
            row = Box(DETAIL.x + 50, DETAIL.y + 340 + index * 29, DETAIL.w - 100, 28)
            value_row(canvas, row, say(f"codex.figure.{name}"), value)

    def choices_for(self, entry: Page | None) -> list[Choice]:
        other: Book = "armoury" if self.book == "bestiary" else "bestiary"
        return [
            Choice(say("codex.next_chapter"), self.turn_chapter, "right"),
            Choice(say(f"codex.{other}.heading"), lambda: self._open(other), "next"),
        ]


def _chapter(page: Page) -> str:
    return "  ·  ".join(filter(None, (mode_name(page.mode), page.chapter)))
