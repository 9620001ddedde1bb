"""How an enemy chooses in a duel.

An enemy with a species does what its tell shows (rule J7). Any other enemy goes by its own health
and stamina (rule D2). In both cases the player can work out every choice that it may make.
"""

from game.engine.catacomb.commands import Attack, Choice, Defend, Rest
from game.engine.catacomb.rules import (
    WINDED,
    ReactionCause,
    Species,
    Tell,
    TellEffect,
    Tuning,
    percent_of,
)
from game.engine.catacomb.state import Bars, Enemy, Fighter, Round
from game.engine.dice import Dice


class TellAttack(Attack, frozen=True):
    """An enemy's attack that follows a tell."""

    effect: TellEffect


class Parry(Defend, frozen=True):
    """An enemy's defence that turns an attack back on the hero, unless the attack is light."""

    misses_up_to: int


def possible_choices(tuning: Tuning, enemy: Enemy) -> list[Choice]:
    """List what the enemy may do. All are equally likely, and the weakest attack comes first."""
    if enemy.tell:
        return _choices_for_tell(tuning.tells[enemy.tell], enemy)
    defends_under = tuning.thresholds.defends_under
    is_wounded = enemy.hp < _threshold(enemy.max_hp, defends_under)
    if is_wounded and enemy.stamina < _threshold(enemy.max_stamina, defends_under):
        return [Defend()]
    if is_winded(tuning, enemy.stamina, enemy):
        return [Rest()]
    least = _threshold(enemy.max_stamina, tuning.thresholds.least_attack)
    return [Attack(stamina) for stamina in range(least, enemy.stamina + 1)]


def choose_tell(tuning: Tuning, enemy: Enemy, last: Round | None, dice: Dice) -> None:
    """Set the tell for the next round. Where two are shown, only the second is new (rule J17)."""
    species = tuning.species.get(enemy.kind)
    if species is None:
        return
    enemy.hero_last_attack = last.hero_spent if last else 0
    if last and was_roused_in(species, last):
        enemy.pattern_step = 0
    enemy.tell = enemy.next_tell or _new_tell(tuning, enemy, enemy.stamina, last, dice)
    if tuning.shows_two_tells:
        enemy.next_tell = _new_tell(tuning, enemy, _least_left(tuning, enemy), last, dice)


def _new_tell(tuning: Tuning, enemy: Enemy, stamina: int, last: Round | None, dice: Dice) -> str:
    """Resting comes first, then a reaction, then the pattern. No parry follows a parry."""
    species = tuning.species[enemy.kind]
    is_parrying = enemy.tell and tuning.tells[enemy.tell].effect == "parries"
    forbidden = enemy.tell if is_parrying else None
    reaction = _reaction(tuning, species, last) if last else None
    if is_winded(tuning, stamina, enemy):
        return WINDED
    if reaction and reaction != forbidden:
        return reaction
    tell = _follow_pattern(species, enemy, dice)
    return _follow_pattern(species, enemy, dice) if tell == forbidden else tell


def _least_left(tuning: Tuning, enemy: Enemy) -> int:
    """Return the least stamina that an enemy can have after it has done what its tell shows."""
    match possible_choices(tuning, enemy)[-1]:
        case Attack(stamina):
            return enemy.stamina - stamina
        case Defend():
            return enemy.stamina + percent_of(enemy.max_stamina, tuning.defend.regains)
    return enemy.max_stamina


def spent_under(tuning: Tuning, hero: Fighter, enemy: Enemy) -> int:
    """Return the stamina under which this enemy reacts to the hero as spent, or 0 if never."""
    if "spent" not in tuning.species[enemy.kind].reactions:
        return 0
    return _threshold(hero.max_stamina, tuning.thresholds.rests_under)


def is_winded(tuning: Tuning, stamina: int, enemy: Enemy) -> bool:
    """Say whether the enemy must rest, if it is left with this much stamina."""
    return stamina < _threshold(enemy.max_stamina, tuning.thresholds.rests_under)


def is_roused(species: Species, bars: Bars) -> bool:
    """Say whether an enemy is hurt enough to use its second pattern."""
    return bool(species.second_pattern) and bars.has_half_health_or_less


def was_roused_in(species: Species, last: Round) -> bool:
    return is_roused(species, last.foe_after) and not is_roused(species, last.foe_before)


def _follow_pattern(species: Species, enemy: Enemy, dice: Dice) -> str:
    pattern = species.second_pattern if is_roused(species, enemy.bars()) else species.pattern
    step = pattern[enemy.pattern_step % len(pattern)]
    enemy.pattern_step += 1
    return dice.pick(step)


def _reaction(tuning: Tuning, species: Species, last: Round) -> str | None:
    """Return the tell for the first cause that the species reacts to, if there is one."""
    hero = last.hero_after
    causes: list[ReactionCause] = []
    if hero.stamina < _threshold(hero.max_stamina, tuning.thresholds.rests_under):
        causes.append("spent")
    if last.hero_regained and hero.stamina == hero.max_stamina:
        causes.append("refilled")
    causes.append(last.hero_action)
    return next((species.reactions[cause] for cause in causes if cause in species.reactions), None)


def _choices_for_tell(tell: Tell, enemy: Enemy) -> list[Choice]:
    if tell.effect == "parries":
        return [Parry(percent_of(enemy.max_stamina, tell.misses_up_to))]
    if tell.action != "attack":
        return [Defend() if tell.action == "defend" else Rest()]
    echo, maximum = percent_of(enemy.hero_last_attack, tell.echo_percent), enemy.max_stamina
    amounts = {
        min(max(amount + echo, 1), enemy.stamina)
        for least, most in tell.spends
        for amount in range(percent_of(maximum, least), percent_of(maximum, most) + 1)
    }
    return [TellAttack(amount, tell.effect) for amount in sorted(amounts)]


def _threshold(maximum: int, percent: int) -> int:
    """Round a share up, so that a whole number is under it only if it is under the exact share."""
    return (maximum * percent + 99) // 100
