"""The one hero in a catacomb: what goes in with it, and what it brings out.

What is won or spent is passed on after every command, so the hero outside is never out of date.
"""

from collections.abc import Sequence

from game.engine.catacomb import commands as catacomb
from game.engine.catacomb.dealing import deal, roll_hero
from game.engine.catacomb.events import Ended, Felled
from game.engine.catacomb.game import Catacomb
from game.engine.catacomb.rules import Rules, part_of
from game.engine.catacomb.state import CatacombSetup, Find
from game.engine.dice import Dice
from game.engine.journey import lands, outfit, tombs
from game.engine.journey.commands import Leave, Raise
from game.engine.journey.events import Arrived, Event, SealWon
from game.engine.journey.parts import PartCommand, PartEvent
from game.engine.journey.rules import TRAITS
from game.engine.journey.state import Delve
from game.engine.journey.tale import Tale
from game.engine.overworld.events import ExpWon
from game.engine.records import Refusal


def begin(tale: Tale, place: str, dice: Dice) -> list[Event]:
    seals = tuple(tale.seals)
    rules = _rules(tale, place, seals)
    hero = roll_hero(rules.figures, dice)
    hero.hp, hero.potions = _health_within(tale, hero.max_hp), tale.hero.flasks
    hero.gear = list(tale.pilgrim.gear)
    tale.state.delve = Delve(place, deal(rules, hero, dice), seals)
    resume(tale, tale.state.delve, dice)
    return [Arrived(place)]


def resume(tale: Tale, delve: Delve, dice: Dice) -> None:
    setup = CatacombSetup(_rules(tale, delve.catacomb, delve.seals), tale.hero_class)
    tale.indoors = Catacomb(setup, dice, delve.state)


def commands(tale: Tale, game: Catacomb) -> Sequence[PartCommand]:
    may_raise = tale.pilgrim.unspent and game.scene == "catacomb"
    return [*game.commands(), *map(Raise, TRAITS if may_raise else ())]


def apply(tale: Tale, game: Catacomb, command: object, dice: Dice) -> list[PartEvent] | Refusal:
    delve = tale.state.delve
    assert delve, "the hero is in a catacomb"
    if isinstance(command, Raise):
        return _raise(tale, game, delve, command, dice)
    outcome = game.apply(catacomb.Leave() if isinstance(command, Leave) else command, dice)
    if isinstance(outcome, Refusal):
        return outcome
    told: list[PartEvent] = []
    for event in outcome:
        if not isinstance(event, Ended):  # a visit's end is not the game's
            told += [event, *_earnings(tale, game, delve, event)]
    _pass_on_wounds(tale, game)
    return [*told, *_come_out(tale, game, dice)] if game.over else told


def visitor(tale: Tale) -> tombs.Visitor:
    pilgrim, flask = tale.pilgrim, tale.world.rules.figures
    return tombs.Visitor(
        health=pilgrim.traits["health"],
        strength=pilgrim.traits["strength"],
        defence=pilgrim.traits["defence"],
        speed=pilgrim.traits["speed"],
        weapon_damage=outfit.upgraded(tale.campaign, pilgrim, pilgrim.wielded).damage,
        flask_uses=flask.flask_uses,
        flask_heals=min(flask.flask_heals * 100 // tale.hero.max_hp, 100),
        gear=tuple(pilgrim.gear),
        seals=tuple(tale.seals),
        difficulty=tale.state.difficulty,
        cycle_percent=outfit.cycle_percent(tale.setup),
    )


def _rules(tale: Tale, place: str, seals: tuple[str, ...]) -> Rules:
    """`seals` are those held on entering: winning one does not change the visit."""
    seal, hero = tale.figures.seals[place], visitor(tale)._replace(seals=seals)
    return tombs.rules_for(tale.campaign.catacomb, place, seal, hero)


def _earnings(tale: Tale, game: Catacomb, delve: Delve, event: object) -> list[PartEvent]:
    if isinstance(event, Find):
        tale.hero.runes += event.gold
        tale.pilgrim.gear.append(event.gear)
        tale.refit()
        game.amend(_rules(tale, delve.catacomb, delve.seals))
    if not isinstance(event, Felled):
        return []
    worth = tale.campaign.catacomb.depth(len(delve.seals)).exp * outfit.cycle_percent(tale.setup)
    exp = part_of(worth, game.figures.natures[event.kind].exp) // 100
    earned: list[PartEvent] = [ExpWon(exp), *tale.gain_exp(exp)]
    if game.state.seal and tale.mark(game.state.seal):
        earned.append(SealWon(game.state.seal))
    return earned


def _raise(
    tale: Tale, game: Catacomb, delve: Delve, command: Raise, dice: Dice
) -> list[PartEvent] | Refusal:
    """J1. It uses no move, and what it adds to a maximum is also added to what is left."""
    if command not in commands(tale, game):
        return Refusal("not_now" if tale.pilgrim.unspent else "no_level_to_spend")
    dice.shake()
    raised, hero, before = tale.raise_trait(command.trait), game.state.hero, game.figures.hero
    game.amend(_rules(tale, delve.catacomb, delve.seals))
    after = game.figures.hero
    hero.hp += after.health[0] - before.health[0]
    hero.stamina += after.stamina[0] - before.stamina[0]
    hero.max_hp, hero.max_stamina, hero.agility = after.health[0], after.stamina[0], after.agility
    game.state.last_round = None
    _pass_on_wounds(tale, game)
    return [raised]


def _health_within(tale: Tale, max_hp: int) -> int:
    return max(tale.hero.hp * max_hp // tale.hero.max_hp, 1)


def _pass_on_wounds(tale: Tale, game: Catacomb) -> None:
    """Health that comes to the same share is left alone, so a door neither heals nor hurts."""
    inside, outside = game.state.hero, tale.hero
    outside.flasks = inside.potions
    if inside.hp != _health_within(tale, inside.max_hp):
        outside.hp = -(-inside.hp * outside.max_hp // inside.max_hp)  # rounded up


def _come_out(tale: Tale, game: Catacomb, dice: Dice) -> list[PartEvent]:
    tale.state.delve = tale.indoors = None
    last = game.state.last_round
    if last is None:
        return [Arrived(tale.state.region)]
    hp_before = last.hero_before.hp + last.hero_healed
    blow = game.state.enemies[last.foe].tell
    return [*lands.die_at_the_door(tale, dice, last.foe_kind, blow, last.hero_took, hp_before)]
