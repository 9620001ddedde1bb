"""A campaign's commands in the overworld, and what each overworld turn earns the hero."""

from collections.abc import Sequence

from game.engine.campaign import (
    arenas,
    builds,
    camps,
    discovery,
    embers,
    events,
    hunts,
    keepsakes,
    regions,
    site_actions,
    talking,
)
from game.engine.campaign.commands import (
    Choose,
    Command,
    Decline,
    Fit,
    Raise,
    SetDifficulty,
    Stow,
    Travel,
    Upgrade,
    Use,
    Wear,
    Wield,
)
from game.engine.campaign.legal_commands import legal_commands, upgrade_price, why_illegal
from game.engine.campaign.parts import PartCommand, PartEvent
from game.engine.campaign.playthrough import Playthrough
from game.engine.dice import Dice
from game.engine.overworld.commands import Buy
from game.engine.overworld.events import Event as OverworldEvent
from game.engine.overworld.events import ExpWon, Killed, RunesRecovered, Sold, WorldReset
from game.engine.overworld.state import Death
from game.engine.records import Continue, Refusal


def commands(game: Playthrough) -> list[PartCommand]:
    if game.state.offers:
        return [*map(Choose, game.state.offers), Decline()]
    offered = game.overworld.commands()
    if game.state.world.death:
        return [*offered]
    return [*(one for one in offered if not why_illegal(game, one)), *legal_commands(game)]


def apply(game: Playthrough, command: object, dice: Dice) -> list[PartEvent] | Refusal:
    if game.state.world.death:
        return _return_to_grace(game, command, dice)
    if game.state.offers:
        return _answer_offer(game, command)
    if reason := why_illegal(game, command):
        return Refusal(reason)
    if isinstance(command, Command):
        dice.advance()
        return _perform(game, command, dice)
    if isinstance(command, Buy) and command.weapon in keepsakes.prices(game):
        dice.advance()
        return [keepsakes.buy(game, command.weapon)]
    return _play_turn(game, command, dice)


def _play_turn(game: Playthrough, command: object, dice: Dice) -> list[PartEvent] | Refusal:
    """Let the overworld play a command, and compare what follows with what stood before it."""
    contested, boss = camps.contested(game), game.boss
    turn_before, cell_before = game.state.world.turn, game.hero.cell
    nemeses = embers.living_nemeses(game)
    outcome = game.overworld.apply(command, dice)
    if isinstance(outcome, Refusal):
        return outcome
    happened = _follow_up(game, outcome, dice)
    if not any(isinstance(event, WorldReset) for event in outcome):
        took_time = game.state.world.turn > turn_before
        happened += camps.settle(game, contested, outcome, took_time)
        hunts.settle(game)
        if boss and took_time and game.hero.hp:
            happened += arenas.pass_turn(game, boss, dice)
        killed = {event.actor for event in outcome if isinstance(event, Killed)}
        if runes := embers.recover_runes(game, nemeses, killed):
            happened.append(RunesRecovered(runes))
    if game.state.world.death:
        if boss:
            discovery.note_defeat(game, boss.kind)
    elif game.hero.cell != cell_before:
        discovery.look_around(game)
        happened += talking.call_out(game)
    builds.tidy_weapons(game)
    return happened


def _answer_offer(game: Playthrough, command: object) -> list[PartEvent] | Refusal:
    if isinstance(command, Choose) and command.piece not in game.state.offers:
        return Refusal("journey.not_offered")
    if not isinstance(command, Choose | Decline):
        return Refusal("journey.choose_first")
    return [builds.answer(game, command)]


def _return_to_grace(game: Playthrough, command: object, dice: Dice) -> list[PartEvent] | Refusal:
    if not isinstance(command, Continue):
        return Refusal("dead")
    dice.advance()
    game.state.world.death = None
    return [*regions.go_to(game, game.state.grace, dice)]


def _perform(game: Playthrough, command: Command, dice: Dice) -> list[PartEvent]:
    progress = game.progress
    match command:
        case Use(target):
            return [*site_actions.use(game, game.world.creatures[target], dice)]
        case Travel(grace):
            game.state.grace = grace
            return [*regions.refresh(game, dice), *regions.go_to(game, grace, dice)]
        case Raise(trait):
            return [game.raise_trait(trait)]
        case Wield(weapon):
            progress.wielded = weapon
            if game.tuning.builds:  # Pieces strike with the first weapon.
                game.hero.weapons.sort(key=lambda held: held != weapon)
                game.update_stats()
            return [events.Wielded(weapon)]
        case Upgrade(weapon):
            price = upgrade_price(game, weapon) or 0
            game.hero.runes -= price
            game.upgrade(weapon, progress.upgrades.get(weapon, 0) + 1)
            return [events.Upgraded(weapon, progress.upgrades[weapon], price)]
        case SetDifficulty(difficulty):
            game.state.difficulty = difficulty
            game.update_stats()
            return [events.DifficultySet(difficulty)]
        case Wear() | Stow() | Fit():
            return [builds.change(game, command)]
    raise ValueError(f"{command} cannot be done outdoors")


def _follow_up(game: Playthrough, turn: Sequence[OverworldEvent], dice: Dice) -> list[PartEvent]:
    """Follow each event of an overworld turn with what it means for the campaign."""
    happened: list[PartEvent] = []
    for event in turn:
        happened.append(
            regions.forfeit_far_runes(game, event) if isinstance(event, Death) else event
        )
        match event:
            case ExpWon(amount):
                happened += game.gain_exp(amount)
            case Killed(kind=kind) if game.world.rules.creatures[kind].boss:
                happened += site_actions.beat_boss(game, kind)
            case Sold(weapon) if weapon == game.progress.wielded:
                game.progress.wielded = game.hero.weapons[0]
            case WorldReset() if not game.state.world.death:
                regions.populate(game, dice)
    return happened if game.state.world.death else [*happened, *regions.find_graces(game)]
