"""A round of a duel: what each choice costs, gives and lets through."""

from game.engine.catacomb.commands import Attack, Choice, Defend, Drink, Rest
from game.engine.catacomb.rules import Figures, part_of
from game.engine.catacomb.state import Action, Enemy, Fighter, Hero, Round

ACTIONS: dict[type[Choice], Action] = {
    Attack: "attack",
    Defend: "defend",
    Rest: "rest",
    Drink: "potion",
}


def force(choice: Choice) -> int:
    return choice.stamina if isinstance(choice, Attack) else 0


def lands(choice: Choice, against: Choice) -> bool:
    """D1: an attack lands unless it meets one that is at least as large."""
    return force(choice) > force(against)


def damage(figures: Figures, choice: Choice, against: Choice) -> int:
    """What `choice` deals to a fighter who chose `against`."""
    dealt = force(choice) if lands(choice, against) else 0
    return part_of(dealt, figures.defend.takes) if isinstance(against, Defend) else dealt


def stamina_gain(figures: Figures, fighter: Fighter, choice: Choice) -> int:
    missing = fighter.max_stamina - fighter.stamina
    if isinstance(choice, Defend):
        return min(missing, part_of(fighter.max_stamina, figures.defend.regains))
    return missing if isinstance(choice, Rest) else 0


def potion_gain(figures: Figures, hero: Fighter) -> int:
    return min(hero.max_hp - hero.hp, part_of(hero.max_hp, figures.hero.potion_heals))  # B6


def drink(figures: Figures, hero: Hero) -> int:
    gain = potion_gain(figures, hero)
    hero.hp += gain
    hero.potions -= 1
    return gain


def fight_round(figures: Figures, hero: Hero, choice: Choice, foe: Enemy, answer: Choice) -> Round:
    hero_before, foe_before = hero.bars(), foe.bars()
    healed = drink(figures, hero) if isinstance(choice, Drink) else 0
    hero_took, hero_regained = _settle(figures, hero, choice, answer)
    foe_took, foe_regained = _settle(figures, foe, answer, choice)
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
    )


def _settle(figures: Figures, fighter: Fighter, own: Choice, other: Choice) -> tuple[int, int]:
    """One fighter's side of a round: the damage taken and the stamina regained."""
    took, regained = damage(figures, other, own), stamina_gain(figures, fighter, own)
    fighter.stamina += regained - force(own)
    fighter.hp = max(0, fighter.hp - took)
    return took, regained
