"""D2, J7: what an enemy means to do, which anyone can work out from its bars or its tell."""

from game.engine.catacomb.commands import Attack, Choice, Defend, Rest
from game.engine.catacomb.enemy_kinds import WINDED, Cue, Manner, Nature, Tell
from game.engine.catacomb.rules import Temperament, Tuning, part_of
from game.engine.catacomb.state import Bars, Enemy, Fighter, Round
from game.engine.dice import Dice


class Blow(Attack, frozen=True):
    """An enemy's attack that follows a tell."""

    manner: Manner


class Parry(Defend, frozen=True):
    """An enemy's guard that turns an attack back on the hero."""

    misses: int  # any attack up to this, which lands in full


def intentions(tuning: Tuning, enemy: Enemy) -> list[Choice]:
    """The choices that the enemy picks from, all equally likely; attacks from weakest up."""
    if enemy.tell:
        return _as_told(tuning.tells[enemy.tell], enemy)
    return _by_bars(tuning.temperament, enemy)


def show_tell(tuning: Tuning, enemy: Enemy, last: Round | None, dice: Dice) -> None:
    """Settle what an enemy with a nature shows for its next round."""
    nature = tuning.natures.get(enemy.kind)
    if nature is None:
        return
    enemy.echo = last.hero_spent if last else 0
    stale = enemy.tell if last and last.foe_manner == "parries" else None  # never twice running
    if last and was_roused_in(nature, last):
        enemy.step = 0
    if is_winded(tuning, enemy.stamina, enemy):
        enemy.tell = WINDED
    elif last and (answer := _answer(tuning, nature, last)) and answer != stale:
        enemy.tell = answer
    else:
        _take_step(nature, enemy, dice)
        if enemy.tell == stale:
            _take_step(nature, enemy, dice)


def spent_under(tuning: Tuning, hero: Fighter, enemy: Enemy) -> int:
    """The least stamina that does not draw the enemy's answer to a spent hero."""
    if "spent" not in tuning.natures[enemy.kind].answers:
        return 0
    return -(-hero.max_stamina * tuning.temperament.rests_under // 100)  # rounded up


def is_winded(tuning: Tuning, stamina: int, enemy: Enemy) -> bool:
    """Whether it must rest, if it is left with this stamina."""
    return _under(stamina, enemy.max_stamina, tuning.temperament.rests_under)


def is_roused(nature: Nature, enemy: Enemy | Bars) -> bool:
    return bool(nature.wounded) and enemy.hp * 2 <= enemy.max_hp


def was_roused_in(nature: Nature, last: Round) -> bool:
    return is_roused(nature, last.foe_after) and not is_roused(nature, last.foe_before)


def _take_step(nature: Nature, enemy: Enemy, dice: Dice) -> None:
    pattern = nature.wounded if is_roused(nature, enemy) else nature.pattern
    enemy.tell = dice.pick(pattern[enemy.step % len(pattern)])
    enemy.step += 1


def _answer(tuning: Tuning, nature: Nature, last: Round) -> str | None:
    hero = last.hero_after
    cues: dict[Cue, bool] = {
        "spent": _under(hero.stamina, hero.max_stamina, tuning.temperament.rests_under),
        "refilled": last.hero_regained > 0 and hero.stamina == hero.max_stamina,
        last.hero_action: True,
    }
    return next((nature.answers[cue] for cue in cues if cues[cue] and cue in nature.answers), None)


def _as_told(tell: Tell, enemy: Enemy) -> list[Choice]:
    if tell.manner == "parries":
        return [Parry(part_of(enemy.max_stamina, tell.misses))]
    if tell.action != "attack":
        return [Defend() if tell.action == "defend" else Rest()]
    echo, full = part_of(enemy.echo, tell.echoes), enemy.max_stamina
    forces = {
        min(max(force + echo, 1), enemy.stamina)
        for least, most in tell.forces
        for force in range(part_of(full, least), part_of(full, most) + 1)
    }
    return [Blow(force, tell.manner) for force in sorted(forces)]


def _by_bars(temperament: Temperament, enemy: Enemy) -> list[Choice]:
    wounded = _under(enemy.hp, enemy.max_hp, temperament.defends_under)
    if wounded and _under(enemy.stamina, enemy.max_stamina, temperament.defends_under):
        return [Defend()]
    if _under(enemy.stamina, enemy.max_stamina, temperament.rests_under):
        return [Rest()]
    least = -(-enemy.max_stamina * temperament.least_attack // 100)  # rounded up
    return [Attack(stamina) for stamina in range(least, enemy.stamina + 1)]


def _under(value: int, maximum: int, percent: int) -> bool:
    return value * 100 < maximum * percent
