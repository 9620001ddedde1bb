"""One round of a duel, and the exact odds of each choice in it.

Both fighters choose at the same time. The round and the odds use the same functions for damage, so
the odds that the player sees cannot differ from what happens.
"""

from fractions import Fraction

from msgspec.structs import replace

from game.engine.catacomb.commands import Attack, Choice, Defend, Drink, Rest, WeaponMove
from game.engine.catacomb.enemy_ai import Parry, TellAttack, possible_choices
from game.engine.catacomb.rules import (
    Action,
    DefendTuning,
    DuelMove,
    TellEffect,
    Tuning,
    percent_of,
)
from game.engine.catacomb.state import Enemy, Fighter, Hero, Round
from game.engine.records import Record


class MoveAttack(Attack, frozen=True):
    """The weapon's move, worked out for one round. Its `stamina` is its force, not its cost."""

    move: DuelMove
    cost: int
    percent: int  # This share of an attack's damage is dealt.


ACTIONS: dict[type[Choice], Action] = {
    Attack: "attack",
    TellAttack: "attack",
    MoveAttack: "attack",
    WeaponMove: "attack",
    Defend: "defend",
    Parry: "defend",
    Rest: "rest",
    Drink: "potion",
}


class Odds(Record, frozen=True):
    """The chances that the hero's attack lands, that the foe dies, and that the hero dies."""

    hit: Fraction
    kill: Fraction
    death: Fraction


def worked_out(tuning: Tuning, hero: Fighter, foe: Enemy, choice: Choice) -> Choice:
    """Turn the weapon's move into the attack that it is now. Any other choice stays as it is."""
    if not (isinstance(choice, WeaponMove) and (move := tuning.hero.move)):
        return choice
    percent = move.damage_percent
    if foe.bars().has_half_health_or_less:
        percent = percent_of(percent, move.wounded_percent)
    if isinstance(possible_choices(tuning, foe)[0], Rest):
        percent = percent_of(percent, move.resting_percent)
    force, cost = (percent_of(hero.max_stamina, share) for share in (move.force, move.spends))
    return MoveAttack(max(force, 1), move, cost, percent)


def fight_round(
    tuning: Tuning, hero: Hero, choice: Choice, foe: Enemy, foe_choice: Choice, foe_heals: int = 0
) -> Round:
    """Change both fighters by their choices, and return the record of the round."""
    choice = worked_out(tuning, hero, foe, choice)
    hero_before, foe_before = hero.bars(), foe.bars()
    hero_took = damage_taken(tuning, foe, choice, foe_choice)
    foe_took = damage_dealt(tuning, choice, foe_choice)
    healed = healing(tuning, hero, choice, foe_choice)
    hero_regained = stamina_gain(tuning, hero, choice)
    foe_regained = stamina_gain(tuning, foe, foe_choice)
    hero.hp, foe.hp = max(hero.hp + healed - hero_took, 0), max(foe.hp - foe_took, 0)
    # A foe that has been brought to half health stays there, or its shown tells would be undone.
    most_hp = foe.max_hp // 2 if foe.bars().has_half_health_or_less else foe.max_hp
    foe_healed = min(foe_heals, most_hp - foe.hp) if foe.hp else 0
    foe.hp += foe_healed
    hero.stamina += hero_regained - stamina_cost(choice)
    foe.stamina = stamina_after(tuning, foe, foe_choice)
    hero.move_ready_in = max(hero.move_ready_in - 1, 0)
    if isinstance(choice, Drink):
        hero.potions -= 1
    if move := _move_of(choice):
        hero.move_ready_in = move.rounds
        drained = percent_of(foe.max_stamina, move.drains_percent) if foe_took else 0
        foe.stamina = max(foe.stamina - drained, 0)
    return Round(
        foe=foe.id,
        foe_kind=foe.kind,
        hero_action=ACTIONS[type(choice)],
        foe_action=ACTIONS[type(foe_choice)],
        hero_spent=stamina_spent(choice),
        foe_spent=stamina_spent(foe_choice),
        hero_took=hero_took,
        foe_took=foe_took,
        hero_healed=healed,
        hero_regained=hero_regained,
        foe_regained=foe_regained,
        hero_before=hero_before,
        foe_before=foe_before,
        hero_after=hero.bars(),
        foe_after=foe.bars(),
        foe_manner=effect_of(foe_choice),
        hero_move=move.id if move else None,
        foe_healed=foe_healed,
    )


def odds_of(tuning: Tuning, hero: Fighter, foe: Enemy, choice: Choice) -> Odds:
    """Count the outcomes over every choice that the foe may make (rule D5)."""
    options, choice = possible_choices(tuning, foe), worked_out(tuning, hero, foe, choice)
    hits = [option for option in options if lands(choice, option)]
    kills = [option for option in options if damage_dealt(tuning, choice, option) >= foe.hp]
    deaths = [
        option
        for option in options
        if damage_taken(tuning, foe, choice, option)
        >= hero.hp + healing(tuning, hero, choice, option)
    ]
    return Odds(*(Fraction(len(cases), len(options)) for cases in (hits, kills, deaths)))


def stamina_spent(choice: Choice) -> int:
    return choice.stamina if isinstance(choice, Attack) else 0


def stamina_cost(choice: Choice) -> int:
    return choice.cost if isinstance(choice, MoveAttack) else stamina_spent(choice)


def _move_of(choice: Choice) -> DuelMove | None:
    return choice.move if isinstance(choice, MoveAttack) else None


def healing(tuning: Tuning, hero: Fighter, choice: Choice, foe_choice: Choice) -> int:
    """Return the health that the hero gets back in a round, before any damage."""
    if move := _move_of(choice):
        healed = percent_of(damage_dealt(tuning, choice, foe_choice), move.heals_percent)
        return min(healed, hero.max_hp - hero.hp)
    return potion_gain(tuning, hero) if isinstance(choice, Drink) else 0


def effect_of(choice: Choice) -> TellEffect:
    if isinstance(choice, Parry):
        return "parries"
    return choice.effect if isinstance(choice, TellAttack) else "plain"


def lands(choice: Choice, against: Choice) -> bool:
    """An attack lands unless it meets a parry, or an attack that is at least as large (rule D1)."""
    if (move := _move_of(choice)) and (move.feints if isinstance(against, Parry) else move.slips):
        return True
    if isinstance(against, Parry):
        return 0 < stamina_spent(choice) <= against.misses_up_to
    return stamina_spent(choice) > stamina_spent(against) or effect_of(choice) == "slips"


def damage_dealt(tuning: Tuning, choice: Choice, foe_choice: Choice) -> int:
    """Return the damage that the hero deals to the foe."""
    return _damage(choice, tuning.hero.weapon_bonus, foe_choice, tuning.defend)


def damage_taken(tuning: Tuning, foe: Enemy, choice: Choice, foe_choice: Choice) -> int:
    """Return the damage that the hero takes from the foe."""
    if damage_dealt(tuning, choice, foe_choice) >= foe.hp:
        return 0  # A kill stops even an attack that slips.
    if isinstance(foe_choice, Parry) and not lands(choice, foe_choice):
        damage = damage_dealt(tuning, choice, Rest())  # It comes back with its weapon bonus.
    else:
        damage = _damage(foe_choice, 0, choice, tuning.hero_defend)
    return percent_of(damage, move.takes_percent) if (move := _move_of(choice)) else damage


def stamina_gain(tuning: Tuning, fighter: Fighter, choice: Choice) -> int:
    missing = fighter.max_stamina - fighter.stamina
    if isinstance(choice, Defend):
        defend = tuning.hero_defend if isinstance(fighter, Hero) else tuning.defend
        return min(missing, percent_of(fighter.max_stamina, defend.regains))
    return missing if isinstance(choice, Rest) else 0


def stamina_after(tuning: Tuning, foe: Enemy, choice: Choice) -> int:
    """Return the stamina that the foe's own choice leaves it with."""
    return foe.stamina - stamina_spent(choice) + stamina_gain(tuning, foe, choice)


def at_next_tell(tuning: Tuning, foe: Enemy) -> Enemy:
    """Return the foe at its second tell, with the most stamina that it can then have."""
    stamina = stamina_after(tuning, foe, possible_choices(tuning, foe)[0])
    return replace(foe, tell=foe.next_tell or "", stamina=stamina, hero_last_attack=0)


def potion_gain(tuning: Tuning, hero: Fighter) -> int:
    """Return the health that a potion would give back (rule B6)."""
    return min(hero.max_hp - hero.hp, percent_of(hero.max_hp, tuning.hero.potion_heals))


def drink(tuning: Tuning, hero: Hero) -> int:
    gain = potion_gain(tuning, hero)
    hero.hp += gain
    hero.potions -= 1
    return gain


def _damage(choice: Choice, bonus: int, against: Choice, defend: DefendTuning) -> int:
    if not lands(choice, against):
        return 0
    damage, crushes = stamina_spent(choice) + bonus, effect_of(choice) == "crushes"
    if isinstance(choice, MoveAttack):
        damage, crushes = percent_of(damage, choice.percent), choice.move.crushes
    # The exact type matters, because an attack that a parry misses lands in full.
    if type(against) is Defend and not crushes:
        return percent_of(damage, defend.takes)
    return damage
