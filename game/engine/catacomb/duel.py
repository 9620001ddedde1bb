"""A round of a duel: what each choice costs, gives and lets through."""

from game.engine.catacomb.commands import Attack, Choice, Defend, Drink, Rest
from game.engine.catacomb.enemy_ai import Blow, Parry
from game.engine.catacomb.enemy_kinds import Action, Manner
from game.engine.catacomb.rules import Guard, Tuning, part_of
from game.engine.catacomb.state import Enemy, Fighter, Hero, Round

ACTIONS: dict[type[Choice], Action] = {
    Attack: "attack",
    Blow: "attack",
    Defend: "defend",
    Parry: "defend",
    Rest: "rest",
    Drink: "potion",
}


def force(choice: Choice) -> int:
    return choice.stamina if isinstance(choice, Attack) else 0


def manner_of(choice: Choice) -> Manner:
    if isinstance(choice, Parry):
        return "parries"
    return choice.manner if isinstance(choice, Blow) else "plain"


def lands(choice: Choice, against: Choice) -> bool:
    """D1: an attack lands unless it meets one that is at least as large."""
    if isinstance(against, Parry):
        return 0 < force(choice) <= against.misses
    return force(choice) > force(against) or manner_of(choice) == "slips"


def dealt(tuning: Tuning, choice: Choice, answer: Choice) -> int:
    """What the hero's choice does to an enemy that gives this answer."""
    return _damage(choice, tuning.hero.bonus, answer, tuning.defend)


def taken(tuning: Tuning, foe: Enemy, choice: Choice, answer: Choice) -> int:
    """What the enemy's answer does to a hero who made this choice."""
    if dealt(tuning, choice, answer) >= foe.hp:
        return 0  # a killing blow stops even one that slips
    if isinstance(answer, Parry) and not lands(choice, answer):
        return dealt(tuning, choice, Rest())  # the whole blow, weapon and all
    return _damage(answer, 0, choice, tuning.hero_guard)


def stamina_gain(tuning: Tuning, fighter: Fighter, choice: Choice) -> int:
    missing = fighter.max_stamina - fighter.stamina
    if isinstance(choice, Defend):
        guard = tuning.hero_guard if isinstance(fighter, Hero) else tuning.defend
        return min(missing, part_of(fighter.max_stamina, guard.regains))
    return missing if isinstance(choice, Rest) else 0


def potion_gain(tuning: Tuning, hero: Fighter) -> int:
    return min(hero.max_hp - hero.hp, part_of(hero.max_hp, tuning.hero.potion_heals))  # B6


def drink(tuning: Tuning, hero: Hero) -> int:
    gain = potion_gain(tuning, hero)
    hero.hp += gain
    hero.potions -= 1
    return gain


def fight_round(tuning: Tuning, hero: Hero, choice: Choice, foe: Enemy, answer: Choice) -> Round:
    hero_before, foe_before = hero.bars(), foe.bars()
    healed = drink(tuning, hero) if isinstance(choice, Drink) else 0
    hero_took, foe_took = taken(tuning, foe, choice, answer), dealt(tuning, choice, answer)
    hero_regained = _settle(tuning, hero, choice, hero_took)
    foe_regained = _settle(tuning, foe, answer, foe_took)
    return Round(
        foe=foe.id,
        foe_kind=foe.kind,
        hero_action=ACTIONS[type(choice)],
        foe_action=ACTIONS[type(answer)],
        hero_spent=force(choice),
        foe_spent=force(answer),
        hero_took=hero_took,
        foe_took=foe_took,
        hero_healed=healed,
        hero_regained=hero_regained,
        foe_regained=foe_regained,
        hero_before=hero_before,
        foe_before=foe_before,
        hero_after=hero.bars(),
        foe_after=foe.bars(),
        foe_manner=manner_of(answer),
    )


def _damage(choice: Choice, bonus: int, against: Choice, guard: Guard) -> int:
    whole = force(choice) + bonus if lands(choice, against) else 0
    softened = type(against) is Defend and manner_of(choice) != "crushes"
    return part_of(whole, guard.takes) if softened else whole


def _settle(tuning: Tuning, fighter: Fighter, own: Choice, took: int) -> int:
    """One fighter's side of a round. Gives the stamina regained."""
    regained = stamina_gain(tuning, fighter, own)
    fighter.stamina += regained - force(own)
    fighter.hp = max(0, fighter.hp - took)
    return regained
