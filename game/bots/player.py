"""What every bot can be asked, and which bot plays each mode."""

from typing import Any, Protocol

from game.bots import catacomb, classic
from game.bots.campaign import player as campaign
from game.bots.tower import player as tower
from game.engine.session import Command


class Player(Protocol):
    """Every method is given the mode's game (`Session.game`), and so never sees the dice."""

    turn_limit: int  # A run stops after this many turns, unless it is told otherwise.

    def choose(self, game: Any) -> Command:
        """Choose the next command. This is called only while the game offers some."""

    def won(self, game: Any) -> bool:
        """Say whether a run that has stopped was won."""

    def deaths(self, game: Any) -> int:
        """Count the deaths in a run that has stopped."""


PLAYERS: dict[str, type[Player]] = {
    "classic": classic.Bot,
    "catacomb": catacomb.Bot,
    "tower": tower.Bot,
    "journey": campaign.Bot,
    "expedition": campaign.Bot,
}
