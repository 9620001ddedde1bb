"""A campaign's hero in a catacomb: going in, what is won and lost there, and coming out.

The catacomb has its own record of the hero. Every change is copied out after each command, so the
campaign's record is never out of date.
"""

from collections.abc import Sequence

from game.engine.campaign import builds, catacomb_rules, hero_stats, regions
from game.engine.campaign.commands import Leave, Raise
from game.engine.campaign.events import Arrived, Event, SealWon
from game.engine.campaign.parts import PartCommand, PartEvent
from game.engine.campaign.playthrough import Playthrough
from game.engine.campaign.rules import TRAITS
from game.engine.campaign.state import CatacombVisit
from game.engine.catacomb import commands as catacomb_commands
from game.engine.catacomb.events import Ended, Killed
from game.engine.catacomb.game import Catacomb
from game.engine.catacomb.generator import roll_catacomb, roll_hero, roll_walls
from game.engine.catacomb.rules import Rules, Wall, percent_of
from game.engine.catacomb.state import CatacombSetup, ChestOpened
from game.engine.dice import Dice
from game.engine.overworld.events import ExpWon
from game.engine.records import Refusal


def begin(game: Playthrough, place: str, dice: Dice) -> list[Event]:
    seals = tuple(game.seals)
    rules = _rules(game, place, seals, walls=())
    hero = roll_hero(rules.tuning, dice)
    hero.hp, hero.potions = _scaled_hp(game, hero.max_hp), game.hero.flasks
    hero.gear = list(game.progress.gear)
    state = roll_catacomb(rules, hero, dice)
    walls = roll_walls(rules.tuning, state, game.campaign.catacomb.wall_percent, dice)
    game.state.catacomb_visit = CatacombVisit(place, state, seals, walls)
    resume(game, game.state.catacomb_visit, dice)
    return [Arrived(place)]


def resume(game: Playthrough, visit: CatacombVisit, dice: Dice) -> None:
    setup = CatacombSetup(_rules(game, visit.catacomb, visit.seals, visit.walls), game.hero_class)
    game.indoors = Catacomb(setup, dice, visit.state)


def commands(game: Playthrough, catacomb: Catacomb) -> Sequence[PartCommand]:
    if game.progress.unspent and catacomb.scene == "catacomb":
        return [*catacomb.commands(), *map(Raise, TRAITS)]
    return catacomb.commands()


def apply(
    game: Playthrough, catacomb: Catacomb, command: object, dice: Dice
) -> list[PartEvent] | Refusal:
    visit = game.state.catacomb_visit
    assert visit, "the hero is in a catacomb"
    if isinstance(command, Raise):
        return _raise_trait(game, catacomb, visit, command, dice)
    if isinstance(command, Leave):
        command = catacomb_commands.Leave()
    outcome = catacomb.apply(command, dice)
    if isinstance(outcome, Refusal):
        return outcome
    events: list[PartEvent] = []
    for event in outcome:
        if not isinstance(event, Ended):  # The end of a visit is not the end of the game.
            events.append(event)
        if isinstance(event, ChestOpened):
            _keep_loot(game, catacomb, visit, event)
        elif isinstance(event, Killed):
            events += _reward_kill(game, catacomb, visit, event)
    _copy_health_out(game, catacomb)
    if catacomb.over:
        events += _come_out(game, catacomb, dice)
    return events


def visitor(game: Playthrough) -> catacomb_rules.Visitor:
    progress, overworld = game.progress, game.world.rules.tuning
    return catacomb_rules.Visitor(
        perks=tuple(school.catacomb for school in game.perks),
        health=progress.traits["health"],
        strength=progress.traits["strength"],
        defence=progress.traits["defence"],
        speed=progress.traits["speed"],
        weapon_damage=hero_stats.upgraded(game.campaign, progress, progress.wielded).damage,
        weapon=progress.wielded,
        flask_uses=overworld.flask_uses,
        flask_heals=min(overworld.flask_heals * 100 // game.hero.max_hp, 100),
        gear=tuple(progress.gear),
        seals=tuple(game.seals),
        difficulty=game.state.difficulty,
        cycle_percent=hero_stats.cycle_percent(game.setup),
    )


def _rules(game: Playthrough, place: str, seals: tuple[str, ...], walls: tuple[Wall, ...]) -> Rules:
    """Use the seals that were held on entering, so that winning one does not change the visit."""
    seal, hero = game.tuning.seals[place], visitor(game)._replace(seals=seals)
    return catacomb_rules.rules_for(game.campaign.catacomb, place, seal, hero, walls)


def _keep_loot(
    game: Playthrough, catacomb: Catacomb, visit: CatacombVisit, chest: ChestOpened
) -> None:
    game.hero.runes += chest.gold
    game.progress.gear.append(chest.gear)
    game.update_stats()
    catacomb.rules = _rules(game, visit.catacomb, visit.seals, visit.walls)


def _reward_kill(
    game: Playthrough, catacomb: Catacomb, visit: CatacombVisit, felled: Killed
) -> list[PartEvent]:
    tier = game.campaign.catacomb.tier(visit.catacomb, len(visit.seals))
    base = tier.exp * hero_stats.cycle_percent(game.setup)
    exp = percent_of(base, catacomb.tuning.species[felled.kind].exp) // 100
    events: list[PartEvent] = [ExpWon(exp), *game.gain_exp(exp)]
    if catacomb.state.seal and game.mark(catacomb.state.seal):
        events.append(SealWon(catacomb.state.seal))
        builds.earn_reward(game)
    return events


def _raise_trait(
    game: Playthrough, catacomb: Catacomb, visit: CatacombVisit, command: Raise, dice: Dice
) -> list[PartEvent] | Refusal:
    """Spend a level, but no move. What a maximum gains, the current value gains too (rule J1)."""
    if command not in commands(game, catacomb):
        return Refusal("not_now" if game.progress.unspent else "no_level_to_spend")
    dice.advance()
    raised = game.raise_trait(command.trait)
    before = catacomb.tuning.hero
    catacomb.rules = _rules(game, visit.catacomb, visit.seals, visit.walls)
    after, hero = catacomb.tuning.hero, catacomb.state.hero
    hero.hp += after.health[0] - before.health[0]
    hero.max_hp = after.health[0]
    hero.stamina += after.stamina[0] - before.stamina[0]
    hero.max_stamina += after.stamina[0] - before.stamina[0]
    hero.agility += after.agility - before.agility
    catacomb.state.last_round = None
    _copy_health_out(game, catacomb)
    return [raised]


def _scaled_hp(game: Playthrough, max_hp: int) -> int:
    """Return the hero's health outside, as the same share of another maximum."""
    return max(game.hero.hp * max_hp // game.hero.max_hp, 1)


def _copy_health_out(game: Playthrough, catacomb: Catacomb) -> None:
    """Leave health alone if its share has not changed, so that rounding never heals or hurts."""
    inside, outside = catacomb.state.hero, game.hero
    outside.flasks = inside.potions
    if inside.hp != _scaled_hp(game, inside.max_hp):
        outside.hp = (inside.hp * outside.max_hp + inside.max_hp - 1) // inside.max_hp


def _come_out(game: Playthrough, catacomb: Catacomb, dice: Dice) -> list[PartEvent]:
    game.state.catacomb_visit = game.indoors = None
    last = catacomb.state.last_round
    if last is None:  # Only a death ends a visit with a round.
        return [Arrived(game.state.region)]
    hp_before = last.hero_before.hp + last.hero_healed
    tell = catacomb.state.enemies[last.foe].tell
    return [*regions.die_at_the_door(game, dice, last.foe_kind, tell, last.hero_took, hp_before)]
