"""The headless protocol. Each mode has a module here, named after it, that is a `Dialect`."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any, Protocol, cast

import msgspec

from game.engine.session import Command, Event, Session


class Dialect(Protocol):
    def parse(self, words: list[str]) -> Command | None:
        """The command that a line's words spell, whether or not it is on offer."""

    def describe(self, game: Any) -> dict[str, object]:
        """The mode's own fields of a state line: `hero`, `actors`, `actions`, `odds` ..."""


def parse_action(session: Session, line: str) -> Command | None:
    """In the Journey, what is not one of its own commands is one of the part in play."""
    words, part = line.removeprefix("\ufeff").split(), type(session.part).__name__.lower()
    return _dialect(session.mode).parse(words) or _dialect(part).parse(words)


def state_line(session: Session, events: Sequence[Event] = (), error: str | None = None) -> str:
    state = {
        "turn": session.turn,
        "scene": session.scene,
        "hash": session.digest(),
        "error": error,
        "seed": session.opening.seed,
        **_dialect(session.mode).describe(session.game),
        "events": events,
    }
    return msgspec.json.encode(state).decode()


def _dialect(name: str) -> Dialect:
    return cast(Dialect, import_module(f"{__name__}.{name}"))
