"""J3: fighting by a pattern, with heavy attacks announced ahead.

What a creature will do to the hero depends only on itself and on where the hero stands, never on
what others did earlier in the turn. That is what keeps the odds exact (O1).
"""

from itertools import takewhile

from game.engine.grid import squared_distance, steps_between
from game.engine.overworld import events
from game.engine.overworld.arms import Blow, Heavy, blow_with
from game.engine.overworld.combat import spill, strike
from game.engine.overworld.roaming import back_away
from game.engine.overworld.rules import STRIKE
from game.engine.overworld.shapes import covered
from game.engine.overworld.state import Creature, Windup
from game.engine.overworld.turn import Turn
from game.engine.overworld.world import World
from game.engine.records import Cell


def pattern_of(world: World, creature: Creature) -> tuple[str, ...]:
    species = world.species(creature)
    return species.second_pattern if creature.enraged else species.pattern


def next_place(world: World, creature: Creature, hero: Cell) -> int | None:
    """The place in its pattern of the attack that it would begin: the next that can reach."""
    if creature.is_open or creature.lurking or creature.loot:
        return None
    distance = steps_between(creature.cell, hero)
    aware = creature.following or (distance == 1 and not world.hides(hero))
    if not (aware and world.sees(creature, hero)):
        return None
    pattern = pattern_of(world, creature)
    for offset in range(len(pattern)):
        place = (creature.place + offset) % len(pattern)
        name = pattern[place]
        if distance == 1 if name == STRIKE else _can_reach(world, creature, name, hero):
            return place
    return None


def _can_reach(world: World, creature: Creature, name: str, hero: Cell) -> bool:
    heavy = world.rules.heavies[name]
    least, most = heavy.edge.reach
    if not least <= steps_between(creature.cell, hero) <= most:
        return False
    return heavy.ends != "at_far_end" or hero in _cells_of(world, creature, heavy, hero)


def _cells_of(world: World, creature: Creature, heavy: Heavy, hero: Cell) -> tuple[Cell, ...]:
    """A charge stops short of a drop."""
    cells = covered(world, heavy.edge, creature.cell, hero)
    if heavy.ends == "at_far_end":
        return tuple(takewhile(lambda cell: not world.is_drop(cell), cells))
    return tuple(cells)


def coming_blow(world: World, creature: Creature, hero: Cell) -> Blow | None:
    """What any creature would strike a hero on that cell with, in the coming turn."""
    species = world.species(creature)
    if windup := creature.windup:
        falls = windup.left == 1 and hero in windup.cells
        return blow_with(world.rules.heavies[windup.heavy]) if falls else None
    if steps_between(creature.cell, hero) != 1 or not (weapon := world.rules.arm_of(species)):
        return None
    if "fight" not in species.behaviours:
        return blow_with(weapon) if "attack_hero" in species.behaviours else None
    place = next_place(world, creature, hero)
    plain = place is not None and pattern_of(world, creature)[place] == STRIKE
    return blow_with(weapon) if plain else None


def fight(turn: Turn, creature: Creature) -> bool:
    if creature.windup:
        _count_down(turn, creature, creature.windup)
    elif creature.rest:
        creature.rest -= 1
    elif creature.lurking:
        _lurk(turn, creature)
    else:
        return _begin_attack(turn, creature)
    return True


def _begin_attack(turn: Turn, creature: Creature) -> bool:
    world = turn.world
    place = next_place(world, creature, world.hero.cell)
    if place is None:
        return False
    pattern = pattern_of(world, creature)
    creature.place, creature.following, creature.unseen = (place + 1) % len(pattern), True, 0
    if pattern[place] != STRIKE:
        _announce(turn, creature, world.rules.heavies[pattern[place]])
    elif weapon := world.rules.arm_of(world.species(creature)):
        strike(turn, creature, world.hero, blow_with(weapon))
    return True


def _lurk(turn: Turn, creature: Creature) -> None:
    """It springs with a warning or not at all, so that nothing unseen ever strikes."""
    world, hero = turn.world, turn.world.hero.cell
    near = steps_between(creature.cell, hero) <= world.wilds.ambush
    if near and world.in_sight(creature.cell, hero):
        creature.lurking, creature.following = False, True
        turn.events.append(events.Sprang(creature.id))
        place = next_place(world, creature, hero)
        if place is not None and pattern_of(world, creature)[place] != STRIKE:
            _begin_attack(turn, creature)


def _announce(turn: Turn, creature: Creature, heavy: Heavy) -> None:
    world, hero = turn.world, turn.world.hero.cell
    cells = _cells_of(world, creature, heavy, hero)
    creature.windup = Windup(heavy.id, cells, hero, heavy.warning)
    turn.events.append(events.Announced(creature.id, heavy.id, cells, heavy.warning))


def _count_down(turn: Turn, creature: Creature, windup: Windup) -> None:
    if windup.left > 1:
        creature.windup = Windup(windup.heavy, windup.cells, windup.target, windup.left - 1)
        return
    heavy = turn.world.rules.heavies[windup.heavy]
    creature.windup = None
    turn.events.append(events.Unleashed(creature.id, heavy.id, windup.cells))
    _strike_cells(turn, creature, blow_with(heavy), windup.cells)
    turn.births += [(kind, windup.target) for kind in _summoned(turn.world, heavy)]
    if heavy.ends == "spent":
        turn.world.remove(creature)
        turn.events.append(events.Vanished(creature.id))
    else:
        _follow_through(turn, creature, heavy, windup)
    spill(turn, heavy.edge.leaves, windup.cells)


def _strike_cells(turn: Turn, creature: Creature, blow: Blow, cells: tuple[Cell, ...]) -> None:
    """It spares its own family. Any other that it strikes bears it a grudge."""
    world = turn.world
    for other in filter(None, map(world.creature_at, cells)):
        if world.are_rivals(creature, other) and world.can_be_hit(other, turn.number):
            other.grudge = creature.id
            strike(turn, creature, other, blow)
    if world.hero.cell in cells:  # last, so that a death drops the runes just won as well
        strike(turn, creature, world.hero, blow)


def _summoned(world: World, heavy: Heavy) -> tuple[str, ...]:
    if not heavy.summons:
        return ()
    about = sum(other.is_summoned for other in world.creatures.values())
    return heavy.summons[: max(world.wilds.most_summoned - about, 0)]


def _follow_through(turn: Turn, creature: Creature, heavy: Heavy, windup: Windup) -> None:
    world = turn.world
    landing = _landing(world, creature, heavy, windup)
    if landing != creature.cell:
        turn.step(creature, landing)
    back_away(turn, creature, heavy.retreats)
    if heavy.then:
        _announce(turn, creature, world.rules.heavies[heavy.then])
    else:
        creature.rest = heavy.recover


def _landing(world: World, creature: Creature, heavy: Heavy, windup: Windup) -> Cell:
    species, at = world.species(creature), creature.cell
    if heavy.ends == "at_far_end":
        for cell in windup.cells:
            if not (world.is_empty(cell) and world.bears(species, cell)):
                break
            at = cell
    elif heavy.ends == "at_target":
        free = world.room_for(species, windup.target, within=1)
        at = min(free, key=lambda cell: squared_distance(cell, windup.target), default=at)
    return at
