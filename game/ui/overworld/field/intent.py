"""J3: what a creature means to do and when, in words made from its data."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from game.content.wording import Line, line, name_of, say
from game.engine.grid import square, steps_between
from game.engine.overworld.attack_patterns import first_in_reach, pattern_of
from game.engine.overworld.attacks import TelegraphedAttack
from game.engine.overworld.charges import daze_after, obstacle_in
from game.engine.overworld.state import Creature
from game.engine.overworld.threats import actions_until_next, lures, next_attack, recoil_on
from game.engine.overworld.world import World
from game.ui.widgets.descriptions import turns


def intent_of(world: World, boss: Creature) -> Line:
    attack, hero = next_attack(world, boss), world.hero.cell
    if not isinstance(attack, TelegraphedAttack):
        return ()
    if own := recoil_on(world, boss.delayed, boss.cell):
        key = "under_way" if boss.windup else "next"
        recoil = line("wilds.intent.recoil", name=name_of(own.id), amount=own.recoil)
        return line(f"wilds.intent.{key}", name=name_of(attack.id)) + recoil
    if boss.windup:
        return _under_way(world, boss, attack)
    if boss.statuses.get("bared", 0):
        left = {"turns": turns(boss.statuses.get("bared", 0)), "damage": boss.hp - boss.rallies_at}
        enrages = not boss.enraged and boss.rallies_at * 2 <= world.species(boss).hp
        key = "open_until_rage" if enrages else "open"
        return line(f"wilds.intent.{key}", name=name_of(attack.id), **left)
    if not boss.dazed_for and first_in_reach(world, boss, hero) is None:
        return line("wilds.intent.closing")
    count, lure = actions_until_next(boss), lures(world).get(hero)
    return (
        line("wilds.intent.next", name=name_of(attack.id))
        + (() if attack.crash else _alternatives(world, boss, attack))
        + line("wilds.intent.soon" if count == 1 else "wilds.intent.later", count=count)
        + (line("wilds.intent.lured") if lure and lure.is_usable else ())
    )


def _under_way(world: World, boss: Creature, heavy: TelegraphedAttack) -> Line:
    aloft = [name for name in heavy.launches if any(one.attack == name for one in boss.delayed)]
    names = say("wilds.intent.and").join(map(name_of, (heavy.id, *aloft[:1])))
    misses = heavy.crash and not _obstacle_met(world, boss)
    sequel = sequel_of(world, boss, heavy)
    words = line("wilds.intent.misses" if misses else "wilds.intent.under_way", name=names)
    return words + (line("wilds.intent.then", sequel=sequel) if sequel else ())


def _alternatives(world: World, boss: Creature, attack: TelegraphedAttack) -> Line:
    """It skips what cannot reach, so a step may change its mind."""
    hero, pattern = world.hero.cell, pattern_of(world, boss)
    ways: dict[str, str] = {}
    for cell in square(hero, actions_until_next(boss) + world.hero.has_free_step):
        is_open = cell != boss.cell and world.hero_may_enter(cell)
        place = first_in_reach(world, boss, cell) if is_open else None
        if place is not None and (other := world.rules.attacks[pattern[place]]) != attack:
            nearer = steps_between(cell, boss.cell) < steps_between(hero, boss.cell)
            ways[other.id] = "unhidden" if other.crash else "nearer" if nearer else "farther"
    told = (line(f"wilds.intent.{way}", other=name_of(other)) for other, way in ways.items())
    return tuple(chain.from_iterable(told))


def _obstacle_met(world: World, charger: Creature) -> Creature | None:
    return obstacle_in(world, charger.windup.cells) if charger.windup else None


def sequel_of(world: World, creature: Creature, heavy: TelegraphedAttack) -> str:
    """All that it does once the attack has fallen."""
    if heavy.crash and (met := _obstacle_met(world, creature)):
        daze = daze_after(heavy.crash, creature.cell, met.cell)
        return say("wilds.intent.crashes", turns=turns(daze.turns))
    return ", ".join(_deeds_after(heavy))


def _deeds_after(heavy: TelegraphedAttack) -> Iterator[str]:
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
