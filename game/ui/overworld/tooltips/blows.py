"""The rows that tell of a blow or a risk, and of why each number is what it is."""

from fractions import Fraction
from math import ceil

from game.content.wording import name_of, say
from game.engine.campaign.hero_stats import weapon_damage
from game.engine.effects.stats import Stat
from game.engine.effects.statuses import DAZED
from game.engine.effects.triggers import SapFocus
from game.engine.overworld import threats
from game.engine.overworld.attack_patterns import first_in_reach
from game.engine.overworld.attacks import TelegraphedAttack, Weapon, blow_with
from game.engine.overworld.commands import Strike
from game.engine.overworld.hero_actions import blow_of
from game.engine.overworld.odds import chance_to_kill
from game.engine.overworld.state import Creature
from game.engine.overworld.stats import accuracy_of, damage_of
from game.engine.overworld.threats import Harm
from game.engine.overworld.world import World
from game.ui.overworld import orders
from game.ui.overworld.knowledge import Knowledge
from game.ui.overworld.log import verb_for
from game.ui.widgets import descriptions
from game.ui.widgets.descriptions import first_said
from game.ui.widgets.text import percent
from game.ui.widgets.tooltip import DIVIDER, Row


def is_game_of_odds(world: World) -> bool:
    """Where no attack is announced, the player goes by the odds, so those are always shown."""
    return not world.rules.attacks


def harm_words(harm: Harm) -> str:
    if harm.to_stay:
        return say("wilds.tip.to_stay", amount=harm.to_stay)
    if harm.then:
        key = "and_trapped" if harm.most else "if_missed" if harm.rests_on_roll else "trapped"
        return say(f"wilds.tip.{key}", now=harm_words(Harm(harm.least, harm.most)), then=harm.then)
    if harm.least == harm.most:
        return say("float.damage", amount=harm.most) if harm.most else say("wilds.tip.unharmed")
    return say("wilds.tip.between" if harm.least else "wilds.tip.up_to", **harm._asdict())


def risk_rows(world: World, harm: Harm | None, death: Fraction) -> list[Row]:
    rows = []
    if harm and (any(harm) or threats.opponent(world)):
        rows.append(Row(say("wilds.tip.harm"), harm_words(harm), "bad" if any(harm) else "good"))
    if world.has_misses and (death or is_game_of_odds(world)):
        rows.append(Row(say("tip.death"), percent(death), "bad" if death else "text"))
    return rows


def strike_damage(world: World, target: Creature, strike: Strike) -> int:
    return damage_of(world, world.hero, target, blow_of(world.rules, strike)).value


def strike_outlook(world: World, target: Creature, strike: Strike) -> tuple[str, str]:
    """Return words such as "80% · kills", and their colour."""
    blow = blow_of(world.rules, strike)
    accuracy = accuracy_of(world, world.hero, target, blow)
    hits = ceil(target.hp / max(strike_damage(world, target, strike), 1))
    if hits > 1:
        return say("tip.hits", accuracy=accuracy, hits=hits), "text"
    return say(
        "tip.fells" if world.species(target).falls_to else "tip.kills", accuracy=accuracy
    ), "good"


def strike_row(known: Knowledge, target: Creature, strike: Strike) -> Row:
    """The row's note traces the damage from the bare weapon to this target."""
    world, game, name = known.world, known.campaign, orders.strike_name(known.world, strike)
    if is_game_of_odds(world):
        return Row(name, *strike_outlook(world, target, strike))
    blow, base = blow_of(world.rules, strike), world.rules.weapons[strike.weapon].damage
    damage, in_hand = damage_of(world, world.hero, target, blow), Stat(base)
    if game:
        base = game.campaign.overworld.weapons[strike.weapon].damage
        in_hand = weapon_damage(game.campaign, game.progress, game.stats, strike.weapon)
    if blow.skill:
        in_hand = in_hand.changed(blow.skill.id, percent=blow.skill.damage_percent)
    if not world.has_misses:
        return Row(name, str(damage.value), note=_reasons(base, in_hand, damage))
    kills, accuracy = (
        chance_to_kill(world, target, blow),
        accuracy_of(world, world.hero, target, blow),
    )
    words = say(
        "wilds.tip.kills" if kills else "figure.blow", damage=damage.value, accuracy=accuracy
    )
    return Row(name, words, "good" if kills else "text", _reasons(base, in_hand, damage))


def _reasons(base: int, *stats: Stat) -> str:
    reasons = [
        f"{first_said(f'tip.reason.{part.source}') or name_of(part.source)} "
        + descriptions.change_words(part.add, part.percent)
        for stat in stats
        for part in stat.parts
    ]
    return ", ".join([say("tip.base", damage=base), *reasons]) if reasons else ""


def attack_row(world: World, maker: Creature, attack: TelegraphedAttack | Weapon, left: int) -> Row:
    """`left` is the number of turns until it falls, or 0 if it has not been announced."""
    blow = blow_with(attack)
    then = threats.when_due(world, left or 1)
    dealt = damage_of(then, maker, then.hero, blow)
    damage, name, note = dealt.value, name_of(attack.id), _reasons(attack.damage, dealt)
    if isinstance(attack, Weapon):
        has_pattern = world.species(maker).pattern
        label = say("wilds.tip.plain" if has_pattern else "tip.reply", verb=verb_for(attack.id))
        accuracy = accuracy_of(world, maker, world.hero, blow)
        odds = say("figure.blow", damage=damage, accuracy=accuracy)
        return Row(label, odds if world.has_misses else str(damage), "bad", note)
    label = say(f"wilds.tip.{_timing_of(world, maker, left)}", name=name, count=left)
    saps = sum(one.amount for one in attack.effects.all_effects() if isinstance(one, SapFocus))
    value = say("wilds.tip.saps", damage=damage, focus=saps) if saps else str(damage)
    return Row(label, value, "bad", note)


def _timing_of(world: World, maker: Creature, left: int) -> str:
    if not left and DAZED in maker.statuses:
        return "after_daze"
    if not left and first_in_reach(world, maker, world.hero.cell) is None:
        return "far"
    return f"heavy.{min(left, 2)}"


def strike_rows(known: Knowledge, foe: Creature, strike: Strike, held: str) -> list[Row]:
    world = known.world
    strikes = [strike, *filter(None, [orders.skill_strike(world, foe, strike.weapon)])]
    if is_game_of_odds(world):
        strikes = orders.strikes_at(world, foe, held)
    first, *others = (strike_row(known, foe, one) for one in dict.fromkeys(strikes))
    return [first, *(row._replace(note="") for row in others), DIVIDER]


def steps_words(steps: int) -> str:
    return say("tip.steps", steps=steps)
