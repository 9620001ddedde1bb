"""J3: what a creature means to do and when, in words made from its data."""

from collections import Counter
from collections.abc import Iterator

from game.content.wording import Line, line, name_of, say
from game.engine.overworld.arms import Heavy
from game.engine.overworld.charges import daze_after, obstacle_in
from game.engine.overworld.foresight import actions_until_next, lures, next_attack
from game.engine.overworld.state import Creature
from game.engine.overworld.tactics import first_in_reach
from game.engine.overworld.world import World
from game.ui.codex.effects import turns


def intent_of(world: World, boss: Creature) -> Line:
    attack, count = next_attack(world, boss), actions_until_next(boss)
    if not isinstance(attack, Heavy):
        return ()
    if boss.windup:
        sequel = sequel_of(world, boss, attack)
        key = "then" if sequel else "under_way"
        return line(f"wilds.intent.{key}", name=name_of(attack.id), sequel=sequel)
    if boss.bared:
        return line("wilds.intent.open", turns=turns(boss.bared), name=name_of(attack.id))
    if not boss.rest and first_in_reach(world, boss, world.hero.cell) is None:
        return line("wilds.intent.closing")
    key = "aims_next" if count == 1 else "aims_later"
    lured = line("wilds.intent.lured") if world.hero.cell in lures(world) else ()
    return line(f"wilds.intent.{key}", name=name_of(attack.id), count=count) + lured


def sequel_of(world: World, creature: Creature, heavy: Heavy) -> str:
    """All that it does once the attack has fallen."""
    met = obstacle_in(world, creature.windup.cells) if creature.windup else None
    if heavy.crash and met:
        dazes = daze_after(heavy.crash, creature.cell, met.cell)
        return say("wilds.intent.crashes", turns=turns(dazes))
    return ", ".join(_deeds_after(heavy))


def _deeds_after(heavy: Heavy) -> Iterator[str]:
    for kind, count in Counter(heavy.summons).items():
        key = "summons_one" if count == 1 else "summons"
        yield say(f"wilds.intent.{key}", name=name_of(kind), count=count)
    if heavy.retreats:
        yield say("wilds.intent.retreats")
    if heavy.advances:
        yield say("wilds.intent.advances")
    if heavy.bares:
        yield say("wilds.intent.shuts")
    if heavy.then:
        yield say("wilds.intent.follows", name=name_of(heavy.then))
    elif heavy.recover and heavy.ends != "spent" and not heavy.crash:
        yield say("wilds.intent.rests", turns=turns(heavy.recover))
