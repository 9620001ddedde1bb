"""Players that use only what a person could see and do.

Each mode has a module here, named after it, with a class `Bot` that is a `Player`. A new one
is made for each run, so it may remember what it has seen.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import Any, ClassVar, Protocol

from game.engine.session import Command


class Player(Protocol):
    """Every method is given the mode's game (`Session.game`), and so never sees the dice."""

    turn_limit: ClassVar[int]  # a run stops after this many turns, unless told otherwise

    def choose(self, game: Any) -> Command:
        """The next command. It is asked only while the game offers some."""

    def won(self, game: Any) -> bool:
        """Asked when the run has stopped."""

    def deaths(self, game: Any) -> int:
        """Asked when the run has stopped."""


def player_for(mode: str) -> type[Player] | None:
    module = f"{__name__}.{mode}"
    return import_module(module).Bot if find_spec(module) else None
