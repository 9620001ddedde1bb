"""Checks a game that came from a file, since a save or a replay can hold anything.

The limits of single fields are stated in the records' types, so decoding has enforced those, and
its ValidationError names the field. What is left is how the fields fit together. The rules and maps
of an opening go through the checks that the game's own data does.
"""

from collections.abc import Container, Iterable, Iterator

from game.content.checks.campaign import faults_of
from game.content.checks.campaign_state import faults_in_campaign_state, faults_in_legacy
from game.content.checks.catacomb import faults_in_catacomb_rules, faults_in_catacomb_state
from game.content.checks.overworld import faults_in_map, faults_in_rules, faults_in_world
from game.content.checks.references import Fault
from game.content.checks.tower import faults_in_floors, faults_in_tower_rules, faults_in_tower_state
from game.engine.campaign.state import CampaignSetup, CampaignState
from game.engine.catacomb.state import CatacombSetup, CatacombState
from game.engine.overworld.state import OverworldSetup, WorldState
from game.engine.session import Opening, State
from game.engine.tower.state import TowerSetup, TowerState
from game.files import quoted


class InvalidGameError(Exception):
    """A stored game cannot be played. The text is the cause, as a sentence."""


def check_opening(opening: Opening) -> None:
    """Raise InvalidGameError unless the rules and maps pass the checks of the game's own."""
    match setup := opening.setup:
        case OverworldSetup():
            _refuse_data(faults_in_rules(setup.rules))
            _refuse("map", faults_in_map(setup.map, setup.rules))
            _refuse("hero", _unknown_class(setup.hero_class, setup.rules.classes))
        case CatacombSetup():
            _refuse_data(faults_in_catacomb_rules(setup.rules))
        case TowerSetup():
            _refuse_data(faults_in_tower_rules(setup.rules))
            _refuse("floors", faults_in_floors(setup.floors, setup.rules))
        case CampaignSetup():
            _refuse_data(faults_of(setup.campaign))
            _refuse("hero", _unknown_class(setup.hero_class, setup.campaign.overworld.classes))
            _refuse("hero", faults_in_legacy(setup))


def check_state(opening: Opening, state: State) -> None:
    """Raise InvalidGameError unless the state fits an opening that has passed its check."""
    setup = opening.setup
    match setup, state:
        case OverworldSetup(), WorldState():
            _refuse("state", faults_in_world(state, setup.rules, setup.map))
        case CatacombSetup(), CatacombState():
            _refuse("state", faults_in_catacomb_state(state, setup.rules))
        case TowerSetup(), TowerState():
            _refuse("state", faults_in_tower_state(state, setup.rules, setup.floors))
        case CampaignSetup(), CampaignState():
            _refuse("state", faults_in_campaign_state(state, setup))
        case _:
            _refuse("state", ["it is of another mode than the rules."])


def _unknown_class(name: str, classes: Container[str]) -> Iterator[str]:
    if name not in classes:
        yield f"{quoted(name)} is none of the classes."


def _refuse_data(faults: Iterable[Fault]) -> None:
    for file, cause in faults:
        _refuse(f"copy of {file}", [cause])


def _refuse(part: str, causes: Iterable[str]) -> None:
    for cause in causes:
        raise InvalidGameError(f"There is a fault in its {part}: {cause}")
