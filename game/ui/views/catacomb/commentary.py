"""A duel in words: what each side chose, why the blow fell as it did, and what comes next."""

from game.content.wording import Line, line, name_of, say
from game.engine.catacomb.commands import Defend, Rest
from game.engine.catacomb.duel import force
from game.engine.catacomb.rules import Figures
from game.engine.catacomb.state import Enemy, Round
from game.engine.catacomb.temperament import intentions
from game.ui.views.catacomb.clash import Side, sides_of


def account_of(last: Round) -> tuple[Line, Line, Line]:
    """D3: the hero's choice, the enemy's, and the outcome."""
    hero, foe = sides_of(last)
    return (
        _choice("you", hero, ""),
        _choice("foe", foe, name_of(last.foe_kind)),
        _outcome(hero, foe),
    )


def forecast_of(figures: Figures, foe: Enemy) -> tuple[Line, str]:
    """D2: what the enemy's bars give away, and what follows from that."""
    choices, temperament = intentions(figures, foe), figures.temperament
    least, most = force(choices[0]), force(choices[-1])
    match choices[0]:
        case Defend():
            key = "defend"
        case Rest():
            key = "rest"
        case _:
            key = "attack" if least < most else "attack_exactly"
    values = {
        "least": least,
        "most": most,
        "defends_under": temperament.defends_under,
        "rests_under": temperament.rests_under,
        "takes": figures.defend.takes,
    }
    key = f"catacomb.forecast.{key}"
    return line(f"{key}.what", **values), say(f"{key}.why", **values)


def _choice(who: str, side: Side, name: str) -> Line:
    amount = side.spent or side.healed or side.regained
    return line(f"catacomb.round.{who}.{side.action}", name=name, amount=amount)


def _outcome(hero: Side, foe: Side) -> Line:
    if hero.spent == foe.spent:
        return line("catacomb.round.tie" if hero.spent else "catacomb.round.lull")
    who, striker, struck = ("you", hero, foe) if hero.spent > foe.spent else ("foe", foe, hero)
    how = {"attack": "overpowers", "defend": "blocked"}.get(struck.action, "unguarded")
    key = f"catacomb.round.{who}.{how}"
    return line(key, force=striker.spent, against=struck.spent, damage=struck.took)
