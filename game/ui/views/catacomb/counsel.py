"""J7: which attacks are worth making against a tell, and which choices nobody means to make."""

from game.engine.catacomb.commands import Attack, Choice, Defend, Rest
from game.engine.catacomb.duel import dealt, force, manner_of
from game.engine.catacomb.game import Catacomb
from game.engine.catacomb.odds import odds_of
from game.engine.catacomb.state import Enemy
from game.engine.catacomb.temperament import Parry, intentions, spent_under


def sound_attacks(game: Catacomb, foe: Enemy) -> list[int]:
    """Amounts of stamina that are sure to do good and take no harm, the best first."""
    figures, hero = game.figures, game.state.hero
    strongest, amounts = intentions(figures, foe)[-1], range(1, hero.stamina + 1)
    lethal = [n for n in amounts if dealt(figures, Attack(n), strongest) >= foe.hp][:1]
    spare = hero.stamina - spent_under(figures, hero, foe)
    if isinstance(strongest, Rest):
        return lethal or ([spare] if spare > 0 else [])
    if isinstance(strongest, Defend) or manner_of(strongest) == "slips":
        return lethal
    if manner_of(strongest) == "plain":  # a guard will do, where outspending would leave too little
        amounts = range(1, spare + 1)
    return list(dict.fromkeys([*lethal, *amounts[force(strongest) :][:1]]))


def why_no_attack(game: Catacomb, foe: Enemy) -> str:
    """A key under `catacomb.duel.no_attack`, for when none is sound."""
    strongest = intentions(game.figures, foe)[-1]
    if isinstance(strongest, Defend):
        return "parries" if isinstance(strongest, Parry) else "guards"
    if isinstance(strongest, Rest):
        return "spent"
    if manner_of(strongest) == "plain" and game.state.hero.stamina > force(strongest):
        return "drains"
    return manner_of(strongest)


def is_needless_death(game: Catacomb, foe: Enemy, choice: Choice) -> bool:
    """Whether it is sure to kill the hero, though another choice is not."""

    def is_fatal(one: Choice) -> bool:
        return odds_of(game.figures, game.state.hero, foe, one).death == 1

    offered = [one for one in game.commands() if isinstance(one, Choice)]
    return choice in offered and is_fatal(choice) and not all(map(is_fatal, offered))
