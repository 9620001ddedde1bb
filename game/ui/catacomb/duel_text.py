"""Puts a duel into words: what each side chose, what came of it, and what the foe will do next."""

from msgspec.structs import asdict

from game.content.wording import Line, has, line, name_of, say, say_or
from game.engine.catacomb.duel import ACTIONS, at_next_tell, stamina_spent
from game.engine.catacomb.enemy_ai import Parry, is_roused, possible_choices
from game.engine.catacomb.rules import DuelMove, PatternStep, Species, TellEffect, Tuning
from game.engine.catacomb.state import Enemy, Round
from game.ui.catacomb.scene.animation import Side, sides_of


def round_lines(last: Round) -> list[Line]:
    """Tell the hero's choice, the foe's choice and the outcome (rule D3)."""
    (hero, foe), name, effect = sides_of(last), name_of(last.foe_kind), last.foe_manner
    foe_line = _choice("foe", foe, name)
    if effect == "parries":
        foe_line = line("catacomb.round.parries", name=name)
    hero_line, outcome = _choice("you", hero, ""), _outcome(hero, foe, effect)
    if last.hero_move:
        hero_line = line("catacomb.move.used", name=move_name(last.hero_move), force=hero.spent)
        outcome = line("catacomb.move.outcome", dealt=foe.took, damage=hero.took)
    if last.foe_healed:
        foe_line += line("catacomb.feature.tide.healed", amount=last.foe_healed)
    return [hero_line, foe_line, outcome]


def move_name(weapon: str) -> str:
    return say_or(f"catacomb.move.names.{weapon}", name_of(weapon))


def move_text(move: DuelMove) -> str:
    """Say each way in which a weapon's move differs from a plain attack of its force."""
    plain, values = DuelMove(move.id, move.spends, move.force, move.rounds), asdict(move)
    own = [name for name, value in values.items() if value != getattr(plain, name)]
    return " ".join(say(f"catacomb.move.does.{name}", **values) for name in own or ["plain"])


def next_forecast(foe: Enemy) -> Line:
    if not foe.next_tell:
        return ()
    return line("catacomb.duel.then_why", tell=tell_name(foe.next_tell))


def next_card(tuning: Tuning, foe: Enemy) -> str:
    """The amounts of a second tell depend on what both fighters do first."""
    after, tell = at_next_tell(tuning, foe), tuning.tells[foe.next_tell or ""]
    if tell.echo_percent:
        most = stamina_spent(possible_choices(tuning, after)[-1])
        return say("catacomb.duel.echo_plus" if most > 1 else "catacomb.duel.echo", most=most)
    return say(tell_key(tuning, after.tell, "card"), forces=amounts_text(tuning, after))


def span_text(least: int, most: int) -> str:
    return str(least) if least == most else say("catacomb.span", least=least, most=most)


def forecast(tuning: Tuning, foe: Enemy) -> tuple[Line, str]:
    """Tell what the foe will do, and what follows from that (rules D2 and J7)."""
    takes = tuning.defend.takes
    if foe.tell:
        why = say(tell_key(tuning, foe.tell, "why"), takes=takes)
        reaction = tuning.species[foe.kind].reactions.get("rest")
        if reaction and tuning.tells[reaction].action == "attack":
            key = f"catacomb.tell.{foe.tell}.wary"
            why = say_or(key, why, answer=tell_name(reaction), takes=takes)
        return line(tell_key(tuning, foe.tell, "what"), forces=amounts_text(tuning, foe)), why
    choices, thresholds = possible_choices(tuning, foe), tuning.thresholds
    least, most = stamina_spent(choices[0]), stamina_spent(choices[-1])
    key = "attack_exactly" if least == most > 0 else ACTIONS[type(choices[0])]
    values = {"least": least, "most": most, "takes": takes}
    values |= {"defends_under": thresholds.defends_under, "rests_under": thresholds.rests_under}
    what = line(f"catacomb.forecast.{key}.what", **values)
    return what, say(f"catacomb.forecast.{key}.why", **values)


def tell_name(tell: str) -> str:
    return say_or(f"catacomb.tell.{tell}.name", name_of(tell))


def tell_key(tuning: Tuning, tell: str, part: str) -> str:
    """A tell that has no wording of its own is described by what it does."""
    own, rule = f"catacomb.tell.{tell}.{part}", tuning.tells[tell]
    kind = rule.action if rule.effect == "plain" else rule.effect
    return own if has(own) else f"catacomb.any_tell.{kind}.{part}"


def amounts_text(tuning: Tuning, foe: Enemy) -> str:
    """Write the foe's attacks, such as "4–12 or 62–70". For a parry, write those that get past."""
    if isinstance(parry := possible_choices(tuning, foe)[0], Parry):
        return say("catacomb.up_to", most=parry.misses_up_to)
    return say("catacomb.or").join(span_text(*span) for span in attack_spans(tuning, foe))


def attack_spans(tuning: Tuning, foe: Enemy) -> list[tuple[int, int]]:
    """Group the amounts with which the foe may attack into unbroken spans."""
    amounts = {stamina_spent(choice) for choice in possible_choices(tuning, foe)} - {0}
    firsts = [amount for amount in sorted(amounts) if amount - 1 not in amounts]
    lasts = [amount for amount in sorted(amounts) if amount + 1 not in amounts]
    return list(zip(firsts, lasts, strict=True))


def temperament_name(species: Species) -> str:
    return say_or(f"catacomb.temperament.{species.temperament}", name_of(species.temperament))


def temperament(tuning: Tuning, foe: Enemy) -> str:
    """Name the way in which the foe fights now. It is empty for a foe that shows no tells."""
    if (species := tuning.species.get(foe.kind)) is None:
        return ""
    return (
        say("catacomb.duel.roused") if is_roused(species, foe.bars()) else temperament_name(species)
    )


def tactics(foe: Enemy) -> Line:
    """Explain how to fight this kind of enemy."""
    return line(key if has(key := f"counsel.{foe.kind}") else "catacomb.any_tell.tactics")


def pattern_text(pattern: tuple[PatternStep, ...]) -> str:
    """Write a pattern of tells, such as "Swing, then Crush or Feint"."""
    steps = (say("catacomb.or").join(map(tell_name, step)) for step in pattern)
    return say("codex.tells.then").join(steps)


def _choice(who: str, side: Side, name: str) -> Line:
    key, amount = f"catacomb.round.{who}.{side.action}", side.spent or side.healed or side.regained
    if side.action in ("defend", "rest") and not amount:
        key += "_fresh" if side.after.hp else "_slain"
    return line(key, name=name, amount=amount)


def _outcome(hero: Side, foe: Side, effect: TellEffect) -> Line:
    if effect == "parries" and hero.spent:
        key = "catacomb.round.under_parry" if hero.lands else "catacomb.round.parried"
        return line(key, damage=hero.took or foe.took)
    if foe.lands and foe.spent <= hero.spent:
        return line("catacomb.round.slipped", dealt=foe.took, damage=hero.took)
    if effect == "crushes" and hero.action == "defend":
        return line("catacomb.round.crushed", damage=hero.took)
    if hero.spent == foe.spent:
        return line("catacomb.round.tie" if hero.spent else "catacomb.round.lull")
    who, winner, loser = ("you", hero, foe) if hero.spent > foe.spent else ("foe", foe, hero)
    how = {"attack": "overpowers", "defend": "blocked"}.get(loser.action, "unguarded")
    key = f"catacomb.round.{who}.{how}"
    return line(key, force=winner.spent, against=loser.spent, damage=loser.took)
