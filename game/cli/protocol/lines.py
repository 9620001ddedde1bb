"""Turns a line of the protocol into a command, and a game into a state line."""

from collections.abc import Sequence
from typing import Any, Protocol

import msgspec

from game.cli.protocol import campaign, catacomb, overworld, tower
from game.cli.protocol.spelling import Fields
from game.engine.session import Command, Event, Session


class ModeProtocol(Protocol):
    """What the module of each mode offers."""

    def parse(self, words: list[str]) -> Command | None:
        """Return the command that a line's words spell, whether or not it is legal now."""

    def describe(self, game: Any) -> Fields:
        """Return the mode's own fields of a state line, such as `hero` and `actions`."""


PROTOCOLS: dict[str, ModeProtocol] = {
    "classic": overworld,
    "catacomb": catacomb,
    "tower": tower,
    "journey": campaign,
    "expedition": campaign,
}


def parse_action(session: Session, line: str) -> Command | None:
    """Try the mode's own commands, and then those of the part of a campaign that is in play."""
    words = line.removeprefix("\ufeff").split()
    return PROTOCOLS[session.mode].parse(words) or PROTOCOLS[session.part_mode].parse(words)


def state_line(
    session: Session, events: Sequence[Event] = (), error: str | None = None, digest: str = ""
) -> str:
    """A caller that already has the game's `digest` spares the work of a second one."""
    state = {
        "turn": session.turn,
        "scene": session.scene,
        "hash": digest or session.digest(),
        "error": error,
        "seed": session.opening.seed,
        **PROTOCOLS[session.mode].describe(session.game),
        "events": events,
    }
    return msgspec.json.encode(state).decode()
