"""Ways to fight a duel. The blind ones never read a tell, and the others do so very simply."""

from functools import partial
from itertools import product

from game.engine.catacomb.commands import Attack, Defend, Drink, Rest
from game.engine.catacomb.duel import damage_dealt, stamina_spent
from game.engine.catacomb.enemy_ai import possible_choices
from game.engine.catacomb.rules import percent_of
from game.ui.catacomb.advice import Advice


def save_up(game, recover, until, spend):
    """Recover stamina up to one share of the maximum, and then spend another share."""
    hero = game.state.hero
    if hero.stamina < percent_of(hero.max_stamina, until):
        return recover
    return Attack(min(percent_of(hero.max_stamina, spend), hero.stamina))


def alternate(game, recover, spend, beat):
    if game.state.turn % 2 == beat or not game.state.hero.stamina:
        return recover
    return save_up(game, recover, 0, spend)


def tab_and_attack(game, recover):
    """Attack with the amount that Tab suggests, or with half the stamina if it suggests none."""
    stamina = game.state.hero.stamina
    if not stamina:
        return recover
    return Attack([*Advice(game, game.state.current_foe()).good_amounts(), (stamina + 1) // 2][0])


def follow_the_advice(game):
    """Attack as Tab suggests. Otherwise defend, or rest when that is safe and stamina is low."""
    foe, hero = game.state.current_foe(), game.state.hero
    strongest, amounts = possible_choices(game.tuning, foe)[-1], Advice(game, foe).good_amounts()
    may_rest = not stamina_spent(strongest) and hero.stamina * 5 < hero.max_stamina * 2
    if amounts and (
        not may_rest or damage_dealt(game.tuning, Attack(amounts[0]), strongest) >= foe.hp
    ):
        return Attack(amounts[0])
    return Rest() if may_rest else Defend()


def wait_until_winded(game):
    foe = game.state.current_foe()
    amounts = Advice(game, foe).good_amounts() if foe.tell == "winded" else []
    return Attack(amounts[0]) if amounts else Defend()


def with_flask(strategy):
    def choose(game):
        hero = game.state.hero
        return Drink() if hero.potions and hero.hp * 5 < hero.max_hp * 2 else strategy(game)

    return choose


def _blind_strategies():
    for name, recover in (("defend", Defend()), ("rest", Rest())):
        for until, spend in ((100, 100), (75, 100), (100, 75), (35, 35), (50, 50), (65, 65)):
            strategy = partial(save_up, recover=recover, until=until, spend=spend)
            yield f"{name} to {until}, spend {spend}", strategy
        for spend, beat in product((100, 65, 50), (0, 1)):
            strategy = partial(alternate, recover=recover, spend=spend, beat=beat)
            yield f"{name} on beat {beat}, spend {spend}", strategy
        yield f"tab, or else {name}", partial(tab_and_attack, recover=recover)


BLIND_STRATEGIES = dict(_blind_strategies())
