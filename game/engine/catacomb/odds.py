"""D5: exact chances for a choice in a duel, by counting the enemy's possible answers."""

from fractions import Fraction

from game.engine.catacomb.commands import Choice, Drink
from game.engine.catacomb.duel import dealt, lands, potion_gain, taken
from game.engine.catacomb.enemy_ai import intentions
from game.engine.catacomb.rules import Tuning
from game.engine.catacomb.state import Enemy, Fighter
from game.engine.records import Record


class Odds(Record, frozen=True):
    hit: Fraction  # the hero's blow lands: it wins the clash, or meets no attack
    kill: Fraction
    death: Fraction


def odds_of(tuning: Tuning, hero: Fighter, foe: Enemy, choice: Choice) -> Odds:
    answers = intentions(tuning, foe)
    hp = hero.hp + (potion_gain(tuning, hero) if isinstance(choice, Drink) else 0)
    hits = sum(lands(choice, answer) for answer in answers)
    kills = sum(dealt(tuning, choice, answer) >= foe.hp for answer in answers)
    deaths = sum(taken(tuning, foe, choice, answer) >= hp for answer in answers)
    return Odds(*(Fraction(count, len(answers)) for count in (hits, kills, deaths)))
