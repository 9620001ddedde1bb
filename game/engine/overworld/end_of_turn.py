"""The end of a turn in the wilds.

All that one creature does to the state of another waits until here, when every blow has fallen,
so that it cannot upset the odds (O1).
"""

from game.engine.grid import sign_toward, steps_between
from game.engine.overworld import events
from game.engine.overworld.ailments import POISON
from game.engine.overworld.combat import fell
from game.engine.overworld.damage import armour_of
from game.engine.overworld.rules import Species
from game.engine.overworld.state import HERO_ID, Creature
from game.engine.overworld.summons import bear
from game.engine.overworld.turn import Turn
from game.engine.overworld.world import World
from game.engine.records import Cell

BACKLASH = "backlash"


def disperse(turn: Turn) -> None:
    """What a boss has summoned goes the moment that the boss falls."""
    world = turn.world
    if any(kind.boss for kind in _fallen(turn)):
        turn.births.clear()
        for creature in [one for one in world.creatures.values() if one.is_summoned]:
            world.remove(creature)
            turn.events.append(events.Vanished(creature.id))


def close(turn: Turn) -> None:
    world = turn.world
    if turn.shove:
        _shove_hero(turn, *turn.shove)
    for creature in list(world.creatures.values()):
        if world.is_threat(creature) and not _succumbs(turn, creature):
            _change(turn, creature)
            _keep_watch(turn, creature)
    disperse(turn)
    for birth in turn.births:
        bear(turn, birth)
    world.state.spills = [spill for spill in world.state.spills if spill.until > turn.number]


def _fallen(turn: Turn) -> list[Species]:
    kinds = turn.world.rules.creatures
    return [kinds[event.kind] for event in turn.events if isinstance(event, events.Felled)]


def _shove_hero(turn: Turn, source: Cell, cells: int) -> None:
    world, hero = turn.world, turn.world.hero
    start = hero.cell
    for _ in range(abs(cells)):
        if hero.cell == source:  # the hero was pulled to where the attacker no longer stands
            break
        dx, dy = sign_toward(source, hero.cell) if cells > 0 else sign_toward(hero.cell, source)
        ahead = hero.cell[0] + dx, hero.cell[1] + dy
        if world.hero_may_enter(ahead) and world.is_empty(ahead):
            hero.cell = ahead
    if hero.cell != start:
        turn.events.append(events.Shoved(HERO_ID, *hero.cell))


def _succumbs(turn: Turn, creature: Creature) -> bool:
    """Fire, poison, backlash and recoil, or else any healing of its own. True if it falls."""
    world, species = turn.world, turn.world.species(creature)
    harms: dict[str, int] = {}
    if (ground := world.hazard_to(species, creature.cell)) is not None:
        creature.poison = max(creature.poison, ground.poisons)
        harms[ground.id] = ground.burns
    if creature.poison:
        creature.poison -= 1
        harms[POISON] = world.wilds.venom * (100 - armour_of(world, creature)) // 100
    if species.boss and (backlash := sum(kind.backlash for kind in _fallen(turn))):
        harms[BACKLASH] = backlash
    harms |= turn.recoils.get(creature.id, {})
    turn.events += [events.Suffered(creature.id, *harm) for harm in harms.items() if harm[1]]
    creature.hp = max(creature.hp - sum(harms.values()), 0)
    if not creature.hp:
        fell(turn, creature, HERO_ID, paid=creature.following)
        return True
    if species.regenerates and not harms:
        _mend(turn, creature, creature, species.regenerates)
    return False


def _change(turn: Turn, creature: Creature) -> None:
    world, species = turn.world, turn.world.species(creature)
    creature.exposed, creature.stung = max(creature.exposed - 1, 0), max(creature.stung - 1, 0)
    creature.bared = max(creature.bared - 1, 0)
    if creature.bared and creature.hp <= creature.rallies_at:
        creature.bared = creature.rest = 0
    if species.mends and creature.following and (species.conjured or not creature.rest):
        wounded = [(one.hp - world.species(one).hp, one) for one in _patients(world, creature)]
        if wounded:
            _mend(turn, creature, min(wounded, key=lambda pair: pair[0])[1], species.mends)
    halved = species.second_pattern and creature.hp * 2 <= species.hp
    if halved and not (creature.enraged or creature.bared):  # an opening lasts as it was promised
        _enrage(turn, creature)
    if species.grows and creature.following:
        creature.age += 1
        if creature.age >= species.grows.turns:
            creature.kind, creature.age, creature.place = species.grows.into, 0, 0
            creature.hp, creature.windup = world.species(creature).hp // 2, None
            turn.events.append(events.Revived(creature.id, creature.kind))


def _enrage(turn: Turn, creature: Creature) -> None:
    """It breaks off all that it had begun. One that draws its attacks begins with the last."""
    species = turn.world.species(creature)
    creature.enraged, creature.rest = True, 0
    creature.windup, creature.delayed, creature.order = None, (), ()
    creature.place = len(species.second_pattern) - 1 if species.draws else 0
    turn.events.append(events.Enraged(creature.id))


def _patients(world: World, healer: Creature) -> list[Creature]:
    if not world.species(healer).conjured:
        return world.allies_near(healer)
    return [one for one in world.creatures.values() if world.species(one).boss]


def _mend(turn: Turn, healer: Creature, patient: Creature, most: int) -> None:
    if gain := min(most, turn.world.species(patient).hp - patient.hp):
        patient.hp += gain
        turn.events.append(events.Mended(healer.id, patient.id, gain))


def _keep_watch(turn: Turn, creature: Creature) -> None:
    world, species = turn.world, turn.world.species(creature)
    if not creature.following:
        if _notices(world, creature):
            _rouse(turn, creature)
        return
    if species.boss or species.conjured:
        return
    strayed = creature.home and steps_between(creature.cell, creature.home) > world.wilds.leash
    in_view = steps_between(creature.cell, world.hero.cell) <= world.wilds.leash
    keen = not strayed and in_view and world.sees(creature, world.hero.cell)
    creature.unseen = 0 if keen else creature.unseen + 1
    if creature.unseen >= world.wilds.patience and not creature.windup:  # J5
        creature.following, creature.unseen, creature.hp = False, 0, species.hp
        turn.events.append(events.GaveUp(creature.id))


def _notices(world: World, creature: Creature) -> bool:
    hero = world.hero.cell
    return (
        steps_between(creature.cell, hero) <= world.species(creature).sight
        and not (creature.lurking or world.hides(hero) or world.is_astray(creature))
        and world.in_sight(creature.cell, hero)
    )


def _rouse(turn: Turn, creature: Creature) -> None:
    world, calls = turn.world, turn.world.species(creature).calls
    pack = [
        other
        for other in (world.creatures.values() if calls else ())
        if steps_between(other.cell, creature.cell) <= calls
        and world.is_threat(other)
        and not (other is creature or other.following or other.lurking)
        and not (world.are_rivals(creature, other) or world.species(other).boss)
    ]
    for roused in (creature, *pack):
        roused.following = True
        turn.events.append(events.Noticed(roused.id))
