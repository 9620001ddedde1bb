"""Checks a game that came from a file, since a save or a replay can hold anything."""

from game.content.journey_checks import faults_of
from game.engine.journey.state import JourneySetup
from game.engine.session import Opening, Session, State


class InvalidGameError(Exception):
    """A stored game that cannot be played. Its text is the cause, as a sentence."""


def check_opening(opening: Opening) -> None:
    """Raise InvalidGameError unless the rules and maps pass the checks of the game's own."""
    if isinstance(opening.setup, JourneySetup):
        for file, cause in faults_of(opening.setup.campaign):
            raise InvalidGameError(f"Its copy of {file} is wrong: {cause}")


def check_state(opening: Opening, state: State) -> None:
    """Raise InvalidGameError unless the state fits an opening that has passed its check."""
    try:
        Session(opening, state).commands()
    except (LookupError, ValueError) as error:
        raise InvalidGameError("Its state does not fit its rules.") from error
