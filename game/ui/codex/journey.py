"""The Journey's creatures and weapons."""

from collections.abc import Iterator

from game.engine.journey.game import Journey
from game.ui.codex import Page, classic


def pages() -> Iterator[Page]:
    yield from ()


def met_in(game: Journey) -> Iterator[str]:
    return classic.met_in(game.overworld)
