"""The one hero in the tower."""

from collections.abc import Sequence

from game.engine.dice import Dice
from game.engine.journey.events import Arrived, Event
from game.engine.journey.parts import PartCommand, PartEvent
from game.engine.journey.state import Ascent
from game.engine.journey.tale import Tale
from game.engine.records import Refusal
from game.engine.tower.game import Tower
from game.engine.tower.state import TowerSetup


def begin(tale: Tale, door: str, dice: Dice) -> list[Event]:
    tale.indoors = tower = Tower(_setup(tale))
    tale.state.ascent = Ascent(tower.state)
    return [Arrived(door)]


def resume(tale: Tale, ascent: Ascent) -> None:
    tale.indoors = Tower(_setup(tale), ascent.state)


def commands(tale: Tale, game: Tower) -> Sequence[PartCommand]:
    return game.commands()


def apply(tale: Tale, game: Tower, command: object, dice: Dice) -> list[PartEvent] | Refusal:
    outcome = game.apply(command, dice)
    tale.state.won = game.state.won
    return outcome if isinstance(outcome, Refusal) else [*outcome]


def _setup(tale: Tale) -> TowerSetup:
    return TowerSetup(tale.campaign.tower, tale.campaign.floors, tale.hero_class)
