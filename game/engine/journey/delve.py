"""The one hero in a catacomb."""

from collections.abc import Sequence

from game.engine.catacomb.dealing import deal, roll_hero
from game.engine.catacomb.game import Catacomb
from game.engine.catacomb.state import CatacombSetup
from game.engine.dice import Dice
from game.engine.journey import lands
from game.engine.journey.events import Arrived, Event, SealWon
from game.engine.journey.parts import PartCommand, PartEvent
from game.engine.journey.state import Delve
from game.engine.journey.tale import Tale
from game.engine.records import Refusal


def begin(tale: Tale, catacomb: str, dice: Dice) -> list[Event]:
    rules = tale.campaign.catacomb
    tale.state.delve = Delve(catacomb, deal(rules, roll_hero(rules.figures, dice), dice))
    resume(tale, tale.state.delve, dice)
    return [Arrived(catacomb)]


def resume(tale: Tale, delve: Delve, dice: Dice) -> None:
    setup = CatacombSetup(tale.campaign.catacomb, tale.hero_class)
    tale.indoors = Catacomb(setup, dice, delve.state)


def commands(tale: Tale, game: Catacomb) -> Sequence[PartCommand]:
    return game.commands()


def apply(tale: Tale, game: Catacomb, command: object, dice: Dice) -> list[PartEvent] | Refusal:
    outcome, delve = game.apply(command, dice), tale.state.delve
    if isinstance(outcome, Refusal):
        return outcome
    if not (game.over and delve):
        return [*outcome]
    tale.state.delve = tale.indoors = None
    if (last := game.state.last_round) and game.scene == "defeat":
        blow = last.foe_kind, last.foe_action, last.hero_took, last.hero_before.hp
        return [*outcome, *lands.die_at_the_door(tale, dice, *blow)]
    seal = tale.figures.seals[delve.catacomb]
    return [*outcome, *[SealWon(seal)] * tale.mark(seal), Arrived(tale.state.region)]
