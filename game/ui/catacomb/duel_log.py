"""A duel in words: what each side chose, why the blow fell as it did, and what comes next."""

from game.content.wording import Line, has, line, name_of, say
from game.engine.catacomb.commands import Defend, Rest
from game.engine.catacomb.duel import stamina_spent
from game.engine.catacomb.enemy_ai import Parry, is_roused, possible_choices
from game.engine.catacomb.rules import PatternStep, TellEffect, Tuning
from game.engine.catacomb.state import Enemy, Round
from game.ui.catacomb.scene.round_animation import Side, sides_of


def account_of(last: Round) -> tuple[Line, Line, Line]:
    """D3: the hero's choice, the enemy's, and the outcome."""
    hero, foe = sides_of(last)
    name, parried = name_of(last.foe_kind), last.foe_manner == "parries"
    return (
        _choice("you", hero, ""),
        line("catacomb.round.parries", name=name) if parried else _choice("foe", foe, name),
        _outcome(hero, foe, last.foe_manner),
    )


def forecast_of(figures: Tuning, foe: Enemy) -> tuple[Line, str]:
    """D2, J7: what the enemy's bars or its tell give away, and what follows from that."""
    if foe.tell:
        key, forces = f"catacomb.tell.{foe.tell}", forces_of(figures, foe)
        takes = figures.defend.takes
        why, answer = (
            say(f"{key}.why", takes=takes),
            figures.species[foe.kind].reactions.get("rest"),
        )
        if answer and figures.tells[answer].action == "attack" and has(f"{key}.wary"):
            why = say(f"{key}.wary", answer=say(f"catacomb.tell.{answer}.name"), takes=takes)
        return line(f"{key}.what", forces=forces), why
    choices, temperament = possible_choices(figures, foe), figures.thresholds
    least, most = stamina_spent(choices[0]), stamina_spent(choices[-1])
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


def forces_of(figures: Tuning, foe: Enemy) -> str:
    """Such as "4–12 or 62–70". For a parry, they are the attacks that get under it."""
    if isinstance(parry := possible_choices(figures, foe)[0], Parry):
        return say("catacomb.up_to", most=parry.misses_up_to)
    spans = (
        str(least) if least == most else say("catacomb.span", least=least, most=most)
        for least, most in spans_of(figures, foe)
    )
    return say("catacomb.or").join(spans)


def spans_of(figures: Tuning, foe: Enemy) -> list[tuple[int, int]]:
    """The unbroken runs of force with which the enemy may attack."""
    forces = {stamina_spent(choice) for choice in possible_choices(figures, foe)} - {0}
    firsts, lasts = ([n for n in sorted(forces) if n + way not in forces] for way in (-1, 1))
    return list(zip(firsts, lasts, strict=True))


def temperament_of(figures: Tuning, foe: Enemy) -> tuple[str, Line]:
    """J7: a word for how the enemy fights, and a line on what to do about it."""
    nature = figures.species[foe.kind]
    key = "duel.roused" if is_roused(nature, foe) else f"temperament.{nature.temperament}"
    return say(f"catacomb.{key}"), line(f"counsel.{foe.kind}")


def rousing_of(figures: Tuning, foe: Enemy) -> str:
    """J7: the tells of an enemy at half health, or nothing if it has not changed."""
    nature = figures.species.get(foe.kind)
    return steps_in_words(nature.second_pattern) if nature and is_roused(nature, foe) else ""


def steps_in_words(pattern: tuple[PatternStep, ...]) -> str:
    """Such as "Swing, then Crush or Feint"."""
    names = ([say(f"catacomb.tell.{tell}.name") for tell in step] for step in pattern)
    return say("codex.tells.then").join(map(say("catacomb.or").join, names))


def _choice(who: str, side: Side, name: str) -> Line:
    amount = side.spent or side.healed or side.regained
    action: str = side.action
    if action in ("defend", "rest") and not amount:
        action += "_fresh" if side.after.hp else "_slain"
    return line(f"catacomb.round.{who}.{action}", name=name, amount=amount)


def _outcome(hero: Side, foe: Side, manner: TellEffect) -> Line:
    if manner == "parries" and hero.spent:
        key = "catacomb.round." + ("under_parry" if hero.lands else "parried")
        return line(key, damage=hero.took or foe.took)
    if foe.lands and foe.spent <= hero.spent:
        return line("catacomb.round.slipped", dealt=foe.took, damage=hero.took)
    if manner == "crushes" and hero.action == "defend":
        return line("catacomb.round.crushed", damage=hero.took)
    if hero.spent == foe.spent:
        return line("catacomb.round.tie" if hero.spent else "catacomb.round.lull")
    who, striker, struck = ("you", hero, foe) if hero.spent > foe.spent else ("foe", foe, hero)
    how = {"attack": "overpowers", "defend": "blocked"}.get(struck.action, "unguarded")
    key = f"catacomb.round.{who}.{how}"
    return line(key, force=striker.spent, against=struck.spent, damage=struck.took)
