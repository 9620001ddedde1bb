"""D2, J7: what an enemy means to do, which anyone can work out from its bars or its tell."""

from game.engine.catacomb.commands import Attack, Choice, Defend, Rest
from game.engine.catacomb.natures import WINDED, Manner, Nature, Tell
from game.engine.catacomb.rules import Figures, Temperament, part_of
from game.engine.catacomb.state import Enemy, Round
from game.engine.dice import Dice


class Blow(Attack, frozen=True):
    """An enemy's attack that follows a tell."""

    manner: Manner


def intentions(figures: Figures, enemy: Enemy) -> list[Choice]:
    """The choices that the enemy picks from, all equally likely; attacks from weakest up."""
    if enemy.tell:
        return _as_told(figures.tells[enemy.tell], enemy)
    return _by_bars(figures.temperament, enemy)


def show_tell(figures: Figures, enemy: Enemy, last: Round | None, dice: Dice) -> None:
    """Settle what an enemy with a nature shows for its next round."""
    nature = figures.natures.get(enemy.kind)
    if nature is None:
        return
    enemy.echo = last.hero_spent if last else 0
    if _under(enemy.stamina, enemy.max_stamina, figures.temperament.rests_under):
        enemy.tell = WINDED
    elif last and (answer := _answer(figures, nature, last)):
        enemy.tell = answer
    else:
        pattern = nature.wounded if is_roused(nature, enemy) else nature.pattern
        enemy.tell = dice.pick(pattern[enemy.step % len(pattern)])
        enemy.step += 1


def is_roused(nature: Nature, enemy: Enemy) -> bool:
    return bool(nature.wounded) and enemy.hp * 2 <= enemy.max_hp


def _answer(figures: Figures, nature: Nature, last: Round) -> str | None:
    hero = last.hero_after
    spent = _under(hero.stamina, hero.max_stamina, figures.temperament.rests_under)
    return nature.answers.get("spent" if spent and "spent" in nature.answers else last.hero_action)


def _as_told(tell: Tell, enemy: Enemy) -> list[Choice]:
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
