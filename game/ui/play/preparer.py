"""Generates a new game on another thread, while the player is still choosing a class."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace

from msgspec import structs

from game.content.content import Content
from game.content.new_game import Choices, opening_for
from game.engine.session import Opening


class Preparer:
    """Keeps the opening that was last asked for. It serves every class, since none changes it."""

    def __init__(self, content: Callable[[], Content]) -> None:
        """The content changes when a pack is turned on or off."""
        self._content = content
        self._worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="preparer")
        self._latest: tuple[Choices, Content, Future[Opening]] | None = None

    def prepare(self, choices: Choices) -> Future[Opening]:
        """Return at once. The choices must have their seed."""
        wanted = replace(choices, hero_class=Choices.hero_class)
        content = self._content()
        if self._latest and self._latest[:2] == (wanted, content):
            return self._latest[2]
        if self._latest:
            self._latest[2].cancel()
        self._latest = wanted, content, self._worker.submit(opening_for, wanted, content)
        return self._latest[2]

    def warm_up(self, load: Callable[[], object]) -> None:
        """Load something that keeps itself once it is loaded. A failure comes again on its use."""
        self._worker.submit(load)

    def opening_for(self, choices: Choices) -> Opening:
        """Return a game's opening, which may have been prepared, or raise BadFileError."""
        if self._latest is None or self._latest[0].mode != choices.mode:
            return opening_for(choices, self._content())
        opening, self._latest = self.prepare(choices).result(), None
        setup = structs.replace(opening.setup, hero_class=choices.hero_class)
        return structs.replace(opening, setup=setup)
