"""The one hero in a catacomb: what goes in with it, and what it brings out.

What is won or spent is passed on after every command, so the hero outside is never out of date.
"""

from collections.abc import Sequence

from game.engine.campaign import catacomb_rules, hero_stats, regions
from game.engine.campaign.commands import Leave, Raise
from game.engine.campaign.events import Arrived, Event, SealWon
from game.engine.campaign.parts import PartCommand, PartEvent
from game.engine.campaign.playthrough import Playthrough
from game.engine.campaign.rules import TRAITS
from game.engine.campaign.state import CatacombVisit
from game.engine.catacomb import commands as catacomb_commands
from game.engine.catacomb.events import Ended, Felled
from game.engine.catacomb.game import Catacomb
from game.engine.catacomb.generator import deal, roll_hero
from game.engine.catacomb.rules import Rules, part_of
from game.engine.catacomb.state import CatacombSetup, Find
from game.engine.dice import Dice
from game.engine.overworld.events import ExpWon
from game.engine.records import Refusal


def begin(game: Playthrough, place: str, dice: Dice) -> list[Event]:
    seals = tuple(game.seals)
    rules = _rules(game, place, seals)
    hero = roll_hero(rules.tuning, dice)
    hero.hp, hero.potions = _health_within(game, hero.max_hp), game.hero.flasks
    hero.gear = list(game.progress.gear)
    game.state.catacomb_visit = CatacombVisit(place, deal(rules, hero, dice), seals)
    resume(game, game.state.catacomb_visit, dice)
    return [Arrived(place)]


def resume(game: Playthrough, visit: CatacombVisit, dice: Dice) -> None:
    setup = CatacombSetup(_rules(game, visit.catacomb, visit.seals), game.hero_class)
    game.indoors = Catacomb(setup, dice, visit.state)


def commands(game: Playthrough, catacomb: Catacomb) -> Sequence[PartCommand]:
    may_raise = game.progress.unspent and catacomb.scene == "catacomb"
    return [*catacomb.commands(), *map(Raise, TRAITS if may_raise else ())]


def apply(
    game: Playthrough, catacomb: Catacomb, command: object, dice: Dice
) -> list[PartEvent] | Refusal:
    visit = game.state.catacomb_visit
    assert visit, "the hero is in a catacomb"
    if isinstance(command, Raise):
        return _raise(game, catacomb, visit, command, dice)
    outcome = catacomb.apply(
        catacomb_commands.Leave() if isinstance(command, Leave) else command, dice
    )
    if isinstance(outcome, Refusal):
        return outcome
    told: list[PartEvent] = []
    for event in outcome:
        if not isinstance(event, Ended):  # a visit's end is not the game's
            told += [event, *_earnings(game, catacomb, visit, event)]
    _pass_on_wounds(game, catacomb)
    return [*told, *_come_out(game, catacomb, dice)] if catacomb.over else told


def visitor(game: Playthrough) -> catacomb_rules.Visitor:
    progress, flask = game.progress, game.world.rules.tuning
    return catacomb_rules.Visitor(
        health=progress.traits["health"],
        strength=progress.traits["strength"],
        defence=progress.traits["defence"],
        speed=progress.traits["speed"],
        weapon_damage=hero_stats.upgraded(game.campaign, progress, progress.wielded).damage,
        flask_uses=flask.flask_uses,
        flask_heals=min(flask.flask_heals * 100 // game.hero.max_hp, 100),
        gear=tuple(progress.gear),
        seals=tuple(game.seals),
        difficulty=game.state.difficulty,
        cycle_percent=hero_stats.cycle_percent(game.setup),
    )


def _rules(game: Playthrough, place: str, seals: tuple[str, ...]) -> Rules:
    """`seals` are those held on entering: winning one does not change the visit."""
    seal, hero = game.tuning.seals[place], visitor(game)._replace(seals=seals)
    return catacomb_rules.rules_for(game.campaign.catacomb, place, seal, hero)


def _earnings(
    game: Playthrough, catacomb: Catacomb, visit: CatacombVisit, event: object
) -> list[PartEvent]:
    if isinstance(event, Find):
        game.hero.runes += event.gold
        game.progress.gear.append(event.gear)
        game.refit()
        catacomb.amend(_rules(game, visit.catacomb, visit.seals))
    if not isinstance(event, Felled):
        return []
    worth = game.campaign.catacomb.depth(len(visit.seals)).exp * hero_stats.cycle_percent(
        game.setup
    )
    exp = part_of(worth, catacomb.tuning.natures[event.kind].exp) // 100
    earned: list[PartEvent] = [ExpWon(exp), *game.gain_exp(exp)]
    if catacomb.state.seal and game.mark(catacomb.state.seal):
        earned.append(SealWon(catacomb.state.seal))
    return earned


def _raise(
    game: Playthrough, catacomb: Catacomb, visit: CatacombVisit, command: Raise, dice: Dice
) -> list[PartEvent] | Refusal:
    """J1. It uses no move, and what it adds to a maximum is also added to what is left."""
    if command not in commands(game, catacomb):
        return Refusal("not_now" if game.progress.unspent else "no_level_to_spend")
    dice.advance()
    raised, hero, before = (
        game.raise_trait(command.trait),
        catacomb.state.hero,
        catacomb.tuning.hero,
    )
    catacomb.amend(_rules(game, visit.catacomb, visit.seals))
    after = catacomb.tuning.hero
    hero.hp += after.health[0] - before.health[0]
    hero.stamina += after.stamina[0] - before.stamina[0]
    hero.max_hp, hero.max_stamina, hero.agility = after.health[0], after.stamina[0], after.agility
    catacomb.state.last_round = None
    _pass_on_wounds(game, catacomb)
    return [raised]


def _health_within(game: Playthrough, max_hp: int) -> int:
    return max(game.hero.hp * max_hp // game.hero.max_hp, 1)


def _pass_on_wounds(game: Playthrough, catacomb: Catacomb) -> None:
    """Health that comes to the same share is left alone, so a door neither heals nor hurts."""
    inside, outside = catacomb.state.hero, game.hero
    outside.flasks = inside.potions
    if inside.hp != _health_within(game, inside.max_hp):
        outside.hp = -(-inside.hp * outside.max_hp // inside.max_hp)  # rounded up


def _come_out(game: Playthrough, catacomb: Catacomb, dice: Dice) -> list[PartEvent]:
    game.state.catacomb_visit = game.indoors = None
    last = catacomb.state.last_round
    if last is None:
        return [Arrived(game.state.region)]
    hp_before = last.hero_before.hp + last.hero_healed
    blow = catacomb.state.enemies[last.foe].tell
    return [*regions.die_at_the_door(game, dice, last.foe_kind, blow, last.hero_took, hp_before)]
