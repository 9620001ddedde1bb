"""Says what a creature means to do and when, in words made from its data (rule J3)."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from game.content.wording import Line, line, name_of, say
from game.engine.effects.pieces import Piece
from game.engine.effects.statuses import BARED
from game.engine.effects.triggers import Leap
from game.engine.grid import square, steps_between
from game.engine.overworld import threats
from game.engine.overworld.abilities import abilities_of, aims_for
from game.engine.overworld.attack_patterns import first_in_reach, pattern_of
from game.engine.overworld.attacks import TelegraphedAttack
from game.engine.overworld.charges import daze_after, obstacle_in
from game.engine.overworld.state import Creature
from game.engine.overworld.statuses import turns_steady
from game.engine.overworld.world import World
from game.ui.widgets.descriptions import turns


def intent_of(world: World, boss: Creature) -> Line:
    attack, hero = threats.next_attack(world, boss), world.hero.cell
    if not isinstance(attack, TelegraphedAttack):
        return ()
    if own := threats.recoil_on(world, boss.delayed, boss.cell):
        key = "under_way" if boss.windup else "next"
        recoil = line("wilds.intent.recoil", name=name_of(own.id), amount=own.recoil)
        return line(f"wilds.intent.{key}", name=name_of(attack.id)) + recoil
    if boss.windup and not turns_steady(world, boss):
        return _under_way(world, boss, attack)
    if BARED in boss.statuses:
        damage = max(boss.hp - boss.rallies_at, 1)
        left = {"turns": turns(boss.statuses[BARED]), "damage": damage}
        enrages = 0 < boss.rallies_at <= world.enrages_at(boss)
        key = "open_until_rage" if enrages else "open"
        return line(f"wilds.intent.{key}", name=name_of(attack.id), **left)
    if steady := turns_steady(world, boss):
        return line("wilds.intent.steady", turns=turns(steady))
    if not boss.dazed_for and first_in_reach(world, boss, hero) is None:
        return line("wilds.intent.closing")
    count, lure = threats.actions_until_next(boss), threats.lures(world).get(hero)
    return (
        line("wilds.intent.next", name=name_of(attack.id))
        + (() if attack.crash else _alternatives(world, boss, attack))
        + line("wilds.intent.aimed", count=count)
        + (line("wilds.intent.lured") if lure and lure.is_usable else ())
    )


def _under_way(world: World, boss: Creature, attack: TelegraphedAttack) -> Line:
    launched = [name for name in attack.launches if any(one.attack == name for one in boss.delayed)]
    names = say("wilds.intent.and").join(map(name_of, (attack.id, *launched[:1])))
    misses = attack.crash and not _obstacle_met(world, boss)
    sequel = sequel_of(world, boss, attack)
    words = line("wilds.intent.misses" if misses else "wilds.intent.under_way", name=names)
    return words + (line("wilds.intent.then", sequel=sequel) if sequel else ())


def _alternatives(world: World, boss: Creature, attack: TelegraphedAttack) -> Line:
    """A boss skips an attack that cannot reach, so a step or a leap may change its mind."""
    hero, pattern = world.hero.cell, pattern_of(world, boss)
    ways: dict[str, str] = {}
    leaps = (aims_for(world, piece) for piece in abilities_of(world) if _moves_hero(piece))
    steps = square(hero, threats.steps_in(world, threats.actions_until_next(boss)))
    for cell in chain(steps, *leaps):
        is_open = cell != boss.cell and world.hero_may_enter(cell)
        place = first_in_reach(world, boss, cell) if is_open else None
        if place is not None and (other := world.rules.attacks[pattern[place]]) != attack:
            nearer = steps_between(cell, boss.cell) < steps_between(hero, boss.cell)
            ways[other.id] = "unhidden" if other.crash else "nearer" if nearer else "farther"
    told = (line(f"wilds.intent.{way}", other=name_of(other)) for other, way in ways.items())
    return tuple(chain.from_iterable(told))


def _moves_hero(piece: Piece) -> bool:
    return any(isinstance(effect, Leap) for effect in piece.all_effects())


def _obstacle_met(world: World, charger: Creature) -> Creature | None:
    return obstacle_in(world, charger.windup.cells) if charger.windup else None


def sequel_of(world: World, creature: Creature, attack: TelegraphedAttack) -> str:
    """Say all that it does once the attack has fallen."""
    if attack.crash and (met := _obstacle_met(world, creature)):
        daze = daze_after(attack.crash, creature.cell, met.cell)
        return say("wilds.intent.crashes", turns=turns(daze.turns))
    return ", ".join(_sequels(attack))


def _sequels(attack: TelegraphedAttack) -> Iterator[str]:
    for kind, count in Counter(attack.summons).items():
        yield say("wilds.intent.summons", name=name_of(kind), count=count)
    if attack.retreats:
        yield say("wilds.intent.retreats")
    if attack.advances:
        yield say("wilds.intent.advances")
    if attack.bares:
        yield say("wilds.intent.shuts")
    if attack.then:
        yield say("wilds.intent.follows", name=name_of(attack.then))
    elif attack.recover and attack.ends != "spent" and not attack.crash:
        yield say("wilds.intent.rests", turns=turns(attack.recover))
