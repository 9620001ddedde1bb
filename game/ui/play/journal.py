"""Remembers what the player has met, for the bestiary, and learnt, so that hints come once."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor

from game.engine.session import Session
from game.storage.history import add_to_journal, read_journal
from game.ui.codex_pages import met_in

LOOK_SECONDS = 0.4


class Learning:
    def __init__(self) -> None:
        self.known = read_journal()
        self._writer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="journal")
        self._until_look = 0.0

    def note(self, entries: Iterable[str]) -> None:
        if fresh := set(entries) - self.known:
            self.known |= fresh
            # A failure is left unsaid: a save that fails for the same cause will say it.
            self._writer.submit(add_to_journal, frozenset(self.known))

    def update(self, seconds: float, session: Session) -> None:
        self._until_look -= seconds
        if self._until_look <= 0:
            self._until_look = LOOK_SECONDS
            self.note(f"{session.mode}.{thing}" for thing in met_in(session))

    def flush(self) -> None:
        self._writer.submit(bool).result()
