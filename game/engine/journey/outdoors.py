"""The one hero in the overworld: its turns, with what they earn, and the Journey's own commands."""

from collections.abc import Sequence

from game.engine.dice import Dice
from game.engine.journey import events, keepsakes, lands, uses
from game.engine.journey.commands import Command, Raise, SetDifficulty, Travel, Upgrade, Use, Wield
from game.engine.journey.offers import outdoor_objection, outdoor_offers, upgrade_price
from game.engine.journey.parts import PartCommand, PartEvent
from game.engine.journey.tale import Tale
from game.engine.overworld.commands import Buy
from game.engine.overworld.events import Event as OverworldEvent
from game.engine.overworld.events import ExpWon, Felled, Sold, WorldReset
from game.engine.overworld.state import Death
from game.engine.records import Continue, Refusal


def commands(tale: Tale) -> list[PartCommand]:
    offered = tale.overworld.commands()
    if tale.state.world.death:
        return [*offered]
    return [*(one for one in offered if not outdoor_objection(tale, one)), *outdoor_offers(tale)]


def apply(tale: Tale, command: object, dice: Dice) -> list[PartEvent] | Refusal:
    if tale.state.world.death:
        return _return_to_grace(tale, command, dice)
    if reason := outdoor_objection(tale, command):
        return Refusal(reason)
    if isinstance(command, Command):
        dice.shake()
        return _perform(tale, command, dice)
    if isinstance(command, Buy) and command.weapon in keepsakes.prices(tale):
        dice.shake()
        return [keepsakes.buy(tale, command.weapon)]
    outcome = tale.overworld.apply(command, dice)
    return outcome if isinstance(outcome, Refusal) else _settle(tale, outcome, dice)


def _return_to_grace(tale: Tale, command: object, dice: Dice) -> list[PartEvent] | Refusal:
    if not isinstance(command, Continue):
        return Refusal("dead")
    dice.shake()
    tale.state.world.death = None
    return [*lands.go_to(tale, tale.state.grace, dice)]


def _perform(tale: Tale, command: Command, dice: Dice) -> list[PartEvent]:
    pilgrim = tale.pilgrim
    match command:
        case Use(target):
            return [*uses.use(tale, tale.world.creatures[target], dice)]
        case Travel(grace):
            tale.state.grace = grace
            return [*lands.refresh(tale, dice), *lands.go_to(tale, grace, dice)]
        case Raise(trait):
            return [tale.raise_trait(trait)]
        case Wield(weapon):
            pilgrim.wielded = weapon
            return [events.Wielded(weapon)]
        case Upgrade(weapon):
            price = upgrade_price(tale, weapon) or 0
            tale.hero.runes -= price
            pilgrim.upgrades[weapon] = pilgrim.upgrades.get(weapon, 0) + 1
            tale.refit()
            return [events.Upgraded(weapon, pilgrim.upgrades[weapon], price)]
        case SetDifficulty(difficulty):
            tale.state.difficulty = difficulty
            tale.refit()
            return [events.DifficultySet(difficulty)]
    raise ValueError(f"{command} cannot be done outdoors")


def _settle(tale: Tale, turn: Sequence[OverworldEvent], dice: Dice) -> list[PartEvent]:
    """An overworld turn's events, each followed by what it means for the Journey."""
    told: list[PartEvent] = []
    for event in turn:
        told.append(lands.forfeit_far_runes(tale, event) if isinstance(event, Death) else event)
        match event:
            case ExpWon(amount):
                told += tale.gain_exp(amount)
            case Felled(kind=kind) if tale.world.rules.creatures[kind].boss:
                told += uses.beat_boss(tale, kind)
            case Sold(weapon) if weapon == tale.pilgrim.wielded:
                tale.pilgrim.wielded = tale.hero.weapons[0]
            case WorldReset() if not tale.state.world.death:
                lands.populate(tale, dice)
    return told if tale.state.world.death else [*told, *lands.find_graces(tale)]
