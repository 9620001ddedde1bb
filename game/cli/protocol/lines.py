"""Turns a line of the protocol into a command, and a game into a state line."""

from collections.abc import Sequence
from typing import Any, Protocol

import msgspec

from game.cli.protocol import campaign, catacomb, overworld, tower
from game.engine.session import Command, Event, Session


class Dialect(Protocol):
    def parse(self, words: list[str]) -> Command | None:
        """The command that a line's words spell, whether or not it is on offer."""

    def describe(self, game: Any) -> dict[str, object]:
        """The mode's own fields of a state line: `hero`, `actors`, `actions`, `odds` ..."""


DIALECTS: dict[str, Dialect] = {
    "classic": overworld,
    "catacomb": catacomb,
    "tower": tower,
    "journey": campaign,
}


def parse_action(session: Session, line: str) -> Command | None:
    """In the Journey, what is not one of its own commands is one of the part in play."""
    words = line.removeprefix("\ufeff").split()
    return DIALECTS[session.mode].parse(words) or DIALECTS[session.part_mode].parse(words)


def state_line(session: Session, events: Sequence[Event] = (), error: str | None = None) -> str:
    state = {
        "turn": session.turn,
        "scene": session.scene,
        "hash": session.digest(),
        "error": error,
        "seed": session.opening.seed,
        **DIALECTS[session.mode].describe(session.game),
        "events": events,
    }
    return msgspec.json.encode(state).decode()
