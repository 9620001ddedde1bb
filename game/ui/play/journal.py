"""Remembers what the player has met, for the bestiary, and learnt, so that hints come once."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor

from game.engine.session import Game, Session
from game.storage.history import add_to_journal, read_journal

LOOK_SECONDS = 0.4


class Journal:
    def __init__(self) -> None:
        self.known = read_journal()
        self._writer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="journal")
        self._until_look = 0.0

    def note(self, entries: Iterable[str]) -> None:
        if fresh := set(entries) - self.known:
            self.known |= fresh
            # A failure is left unsaid: a save that fails for the same cause will say it.
            self._writer.submit(add_to_journal, frozenset(self.known))

    def update(
        self, seconds: float, session: Session, met_in: Callable[[Game], Iterable[str]]
    ) -> None:
        self._until_look -= seconds
        if self._until_look <= 0:
            self._until_look = LOOK_SECONDS
            self.note(f"{session.mode}.{thing}" for thing in met_in(session.game))

    def flush(self) -> None:
        self._writer.submit(bool).result()
