"""Remembers, over all games, what the player has met and has been told."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor

from game.engine.session import Game, Session
from game.storage.history import add_to_journal, read_journal

LOOK_SECONDS = 0.4


class Journal:
    """The codex shows the things that are `known`, and a known lesson does not come again."""

    def __init__(self) -> None:
        self.known = read_journal()
        self._writer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="journal")
        self._until_look = 0.0

    def note(self, entries: Iterable[str]) -> None:
        if new := set(entries) - self.known:
            self.known |= new
            # A failure is not reported, because a save will fail for the same cause and report it.
            self._writer.submit(add_to_journal, frozenset(self.known))

    def update(
        self, seconds: float, session: Session, met_in: Callable[[Game], Iterable[str]]
    ) -> None:
        """Note what the hero has met, a few times a second."""
        self._until_look -= seconds
        if self._until_look <= 0:
            self._until_look = LOOK_SECONDS
            self.note(f"{session.base_mode}.{thing}" for thing in met_in(session.game))

    def flush(self) -> None:
        """Wait until all is written."""
        self._writer.submit(lambda: None).result()
