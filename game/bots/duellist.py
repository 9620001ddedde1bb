"""Chooses in a duel against an enemy that shows tells, by reading one of them or both."""

from statistics import fmean

from msgspec.structs import replace

from game.engine.catacomb import duel
from game.engine.catacomb.commands import (
    Attack,
    Choice,
    Defend,
    Drink,
    Rest,
    WeaponMove,
    why_no_move,
)
from game.engine.catacomb.enemy_ai import Parry, possible_choices, spent_under
from game.engine.catacomb.rules import Tuning, percent_of
from game.engine.catacomb.state import Enemy, Hero

# These say what each thing is worth, when one point of damage to the foe is worth 1.
HEALTH, RESERVE_STAMINA, SPARE_STAMINA, KILL, DEATH = 6.0, 0.9, 0.6, 150, 5000
POTION = 0.85  # A potion is worth this share of the health that it can give.
READY_MOVE = 8
SOONER = 0.2  # What the first round gains counts this much more, so that it is not put off.
STEPS = 6  # Besides the amounts that matter, it tries this many shares of its stamina.
SAMPLES = 4  # It tries about this many of the amounts with which a foe may attack.


def choose(tuning: Tuning, hero: Hero, foe: Enemy, reads_both: bool = True) -> Choice:
    """Make the choice that is worth most on average."""
    ahead = foe.next_tell if reads_both else None
    return max(_choices(tuning, hero, foe), key=lambda one: _worth(tuning, hero, foe, one, ahead))


def _worth(tuning: Tuning, hero: Hero, foe: Enemy, choice: Choice, ahead: str | None) -> float:
    options = possible_choices(tuning, foe)
    outcomes = []
    for option in options[:: -max(len(options) // SAMPLES, 1)]:
        hero_after, foe_after = replace(hero), replace(foe)
        fought = duel.fight_round(tuning, hero_after, choice, foe_after, option)
        worth = _worth_of_position(tuning, hero_after, foe_after)
        if ahead and hero_after.hp and foe_after.hp:
            foe_after.tell, foe_after.hero_last_attack = ahead, fought.hero_spent
            replies = _choices(tuning, hero_after, foe_after)
            later = max(_worth(tuning, hero_after, foe_after, one, None) for one in replies)
            worth = SOONER * worth + later
        elif ahead:
            worth += SOONER * worth
        outcomes.append(worth)
    return fmean(outcomes)


def _worth_of_position(tuning: Tuning, hero: Hero, foe: Enemy) -> float:
    """A reserve of stamina can beat an attack that crushes."""
    if not hero.hp:
        return -DEATH
    in_flask = POTION * hero.potions * percent_of(hero.max_hp, tuning.hero.potion_heals)
    reserve = min(hero.stamina, foe.max_stamina // 2)
    worth = HEALTH * (hero.hp + in_flask) - READY_MOVE * hero.move_ready_in
    worth += RESERVE_STAMINA * reserve + SPARE_STAMINA * (hero.stamina - reserve)
    if not foe.hp:
        return worth + KILL
    if hero.stamina < spent_under(tuning, hero, foe):
        worth -= HEALTH * foe.max_stamina / 4  # Its reaction will cost about this.
    return worth - foe.hp


def _choices(tuning: Tuning, hero: Hero, foe: Enemy) -> list[Choice]:
    strongest = possible_choices(tuning, foe)[-1]
    amounts = {hero.stamina * step // STEPS for step in range(1, STEPS + 1)}
    amounts |= {foe.hp - tuning.hero.weapon_bonus, hero.stamina - spent_under(tuning, hero, foe)}
    amounts.add(hero.stamina - foe.max_stamina // 2)
    if isinstance(strongest, Parry):
        amounts.add(strongest.misses_up_to)
    else:
        amounts.add(duel.stamina_spent(strongest) + 1)
    choices: list[Choice] = [Attack(one) for one in sorted(amounts) if 1 <= one <= hero.stamina]
    if hero.potions:
        choices.append(Drink())
    if why_no_move(tuning, hero) is None:
        choices.append(WeaponMove())
    return [Defend(), Rest(), *choices]
