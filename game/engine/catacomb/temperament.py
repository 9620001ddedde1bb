"""D2: what an enemy means to do, which anyone can work out from its bars."""

from game.engine.catacomb.commands import Attack, Choice, Defend, Rest
from game.engine.catacomb.rules import Temperament
from game.engine.catacomb.state import Fighter


def intentions(temperament: Temperament, enemy: Fighter) -> list[Choice]:
    """The choices that the enemy picks from, all equally likely; attacks from weakest up."""
    wounded = _under(enemy.hp, enemy.max_hp, temperament.defends_under)
    if wounded and _under(enemy.stamina, enemy.max_stamina, temperament.defends_under):
        return [Defend()]
    if _under(enemy.stamina, enemy.max_stamina, temperament.rests_under):
        return [Rest()]
    least = -(-enemy.max_stamina * temperament.least_attack // 100)  # rounded up
    return [Attack(stamina) for stamina in range(least, enemy.stamina + 1)]


def _under(value: int, maximum: int, percent: int) -> bool:
    return value * 100 < maximum * percent
