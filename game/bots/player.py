"""What every bot can be asked, and which bot plays each mode."""

from typing import Any, Protocol

from game.bots import catacomb, classic
from game.bots.campaign import player as campaign
from game.bots.tower import player as tower
from game.engine.session import Command


class Player(Protocol):
    """Every method is given the mode's game (`Session.game`), and so never sees the dice."""

    turn_limit: int  # a run stops after this many turns, unless told otherwise

    def choose(self, game: Any) -> Command:
        """The next command. It is asked only while the game offers some."""

    def won(self, game: Any) -> bool:
        """Asked when the run has stopped."""

    def deaths(self, game: Any) -> int:
        """Asked when the run has stopped."""


PLAYERS: dict[str, type[Player]] = {
    "classic": classic.Bot,
    "catacomb": catacomb.Bot,
    "tower": tower.Bot,
    "journey": campaign.Bot,
}
