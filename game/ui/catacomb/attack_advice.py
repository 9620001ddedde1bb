"""J7: which attacks are worth making against a tell, and which choices nobody means to make."""

from game.engine.catacomb.commands import Attack, Choice, Defend, Rest
from game.engine.catacomb.duel import (
    damage_dealt,
    damage_taken,
    effect_of,
    lands,
    odds_of,
    stamina_gain,
    stamina_spent,
)
from game.engine.catacomb.enemy_ai import Parry, is_winded, possible_choices, spent_under
from game.engine.catacomb.game import Catacomb
from game.engine.catacomb.state import Enemy


def sound_attacks(game: Catacomb, foe: Enemy) -> list[int]:
    """Amounts of stamina that are sure to do good and take no harm, the best first."""
    figures, hero = game.tuning, game.state.hero
    strongest, amounts = possible_choices(figures, foe)[-1], range(1, hero.stamina + 1)
    lethal = [least] if (least := _least_to_kill(game, foe, strongest)) else []
    spare = hero.stamina - spent_under(figures, hero, foe)
    if isinstance(strongest, Rest):
        return lethal or ([spare] if spare > 0 else [])
    if isinstance(strongest, Parry):
        # With less than half the stamina left, a rest is better.
        light = min(hero.stamina - hero.max_stamina // 2, strongest.misses_up_to)
        return lethal or ([light] if light > 0 else [])
    if isinstance(strongest, Defend) or effect_of(strongest) == "slips":
        return lethal
    enough = amounts[stamina_spent(strongest) :][:1]
    if effect_of(strongest) == "plain":  # a guard will do, where outspending would be punished
        return list(dict.fromkeys(lethal + [n for n in enough if not punishment(game, foe, n)]))
    return list(dict.fromkeys([*lethal, *enough]))


def least_to_land(game: Catacomb, foe: Enemy) -> int | None:
    """What outspends its attack, if it attacks and the hero has that much. It may be unsound."""
    least = stamina_spent(possible_choices(game.tuning, foe)[-1]) + 1
    return least if 1 < least <= game.state.hero.stamina else None


def punishment(game: Catacomb, foe: Enemy, amount: int) -> str | None:
    """The tell that an attack may draw by leaving the hero spent. The winded draw none."""
    figures, hero, attack = game.tuning, game.state.hero, Attack(amount)
    if hero.stamina - amount >= spent_under(figures, hero, foe):
        return None
    for answer in possible_choices(figures, foe):
        left = foe.stamina - stamina_spent(answer) + stamina_gain(figures, foe, answer)
        if damage_dealt(figures, attack, answer) < foe.hp and not is_winded(figures, left, foe):
            return figures.species[foe.kind].reactions["spent"]
    return None


def favoured(game: Catacomb, foe: Enemy, amount: int) -> Choice:
    """This attack, if it lands in full, unhurt and unpunished, or else the better way to wait."""
    figures, hero, attack = game.tuning, game.state.hero, Attack(amount)
    strongest = possible_choices(figures, foe)[-1]
    damage = damage_dealt(figures, attack, strongest)
    wins = damage >= min(foe.hp, amount) > 0 and not damage_taken(figures, foe, attack, strongest)
    if isinstance(strongest, Parry) and not sound_attacks(game, foe):
        wins = False  # the stamina is worth more than a light blow
    if wins and (effect_of(strongest) == "crushes" or not punishment(game, foe, amount)):
        return attack
    softens = damage_taken(figures, foe, Defend(), strongest) < damage_taken(
        figures, foe, Rest(), strongest
    )
    return Defend() if softens or hero.stamina == hero.max_stamina else Rest()


def opening_amount(game: Catacomb, foe: Enemy, carried: int) -> int:
    """What kills, or else wins or at least lands. The amount `carried` over is kept if it wins."""
    amounts, answers = sound_attacks(game, foe), possible_choices(game.tuning, foe)
    if amounts and kills(game, foe, amounts[0]):
        return amounts[0]
    if favoured(game, foe, carried) == Attack(carried):
        return carried
    if amounts:
        return amounts[-1]
    if isinstance(answers[-1], Parry):
        return min(carried, answers[-1].misses_up_to)
    return least_to_land(game, foe) or _least_to_kill(game, foe, answers[0]) or carried


def _least_to_kill(game: Catacomb, foe: Enemy, answer: Choice) -> int | None:
    amounts = range(1, game.state.hero.stamina + 1)
    return next(
        (n for n in amounts if damage_dealt(game.tuning, Attack(n), answer) >= foe.hp), None
    )


def cheapest_sure_kill(game: Catacomb, foe: Enemy) -> int | None:
    """The least stamina that kills whatever the enemy chooses, if the hero has that much."""
    least = _least_to_kill(game, foe, possible_choices(game.tuning, foe)[-1])
    return least if least and kills(game, foe, least) else None


def kills(game: Catacomb, foe: Enemy, amount: int) -> bool:
    return odds_of(game.tuning, game.state.hero, foe, Attack(amount)).kill == 1


def why_no_attack(game: Catacomb, foe: Enemy) -> str:
    """A key under `catacomb.duel.no_attack`, for when none is sound."""
    strongest = possible_choices(game.tuning, foe)[-1]
    if isinstance(strongest, Rest):
        return "spent"
    if isinstance(strongest, Defend):
        return "parries" if isinstance(strongest, Parry) else "guards"
    if effect_of(strongest) == "plain" and game.state.hero.stamina > stamina_spent(strongest):
        return "drains"
    return effect_of(strongest)


def is_futile(game: Catacomb, foe: Enemy, choice: Choice) -> bool:
    """Whether it is an attack that cannot land, and is sure to be hurt."""
    if not isinstance(choice, Attack) or choice not in game.commands():
        return False
    return all(
        not lands(choice, answer) and damage_taken(game.tuning, foe, choice, answer)
        for answer in possible_choices(game.tuning, foe)
    )


def is_needless_death(game: Catacomb, foe: Enemy, choice: Choice) -> bool:
    """Whether it is sure to kill the hero, though another choice is not."""

    def is_fatal(one: Choice) -> bool:
        return odds_of(game.tuning, game.state.hero, foe, one).death == 1

    offered = [one for one in game.commands() if isinstance(one, Choice)]
    return choice in offered and is_fatal(choice) and not all(map(is_fatal, offered))
