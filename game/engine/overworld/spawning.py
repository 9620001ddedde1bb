"""How creatures come into the world: from the ground, by a summons, or by splitting."""

from collections import Counter

from game.engine.dice import Dice
from game.engine.effects.statuses import DAZED
from game.engine.grid import around, between, squared_distance, steps_between
from game.engine.overworld.attacks import TelegraphedAttack
from game.engine.overworld.charges import place_to_shove_from
from game.engine.overworld.delayed_attacks import launch
from game.engine.overworld.events import Spawned, Vanished
from game.engine.overworld.state import Creature
from game.engine.overworld.turn import Birth, Turn
from game.engine.overworld.world import World
from game.engine.records import Cell

MOST_CREATURES = 60_000  # Nothing spawns past this many, so that the game can always be saved.
BIRTH_ROOM = 2  # A newcomer is put within this many steps of its origin.
LURE_RANGE = 2  # The line from a charger to a new obstacle passes this near to the hero.


def spawn(turn: Turn) -> None:
    """Roll once for each patch below its cap (rule J5), and each cell with no cap (rule G2)."""
    world = turn.world
    if world.patches:
        _spawn_in_patches(turn)
    chances = world.spawn_chances.copy()
    for cell in chances.keys() & world.occupied():
        del chances[cell]
    for cell in turn.dice.lucky(chances.items()):
        if _has_room(world, kind := world.spawn_points[cell].kind, cell):
            turn.events.append(Spawned(world.add(kind, cell).id, kind, *cell))


def _spawn_in_patches(turn: Turn) -> None:
    world = turn.world
    alive = Counter(one.patch for one in world.creatures.values())
    for number, (source, _) in enumerate(world.patches):
        is_wanted = alive[number] < (source.most or 0) and turn.dice.chance(source.chance)
        if is_wanted and (born := _spawn_in_patch(world, turn.dice, number)):
            turn.events.append(Spawned(born.id, born.kind, *born.cell))


def _has_room(world: World, kind: str, cell: Cell) -> bool:
    """The ground that spawns a creature may since have fallen in."""
    is_full = len(world.creatures) >= MOST_CREATURES
    return not is_full and world.can_stand(world.rules.creatures[kind], cell)


def fill_patches(world: World, dice: Dice) -> None:
    for number, (source, _) in enumerate(world.patches):
        for _ in range(source.most or 0):
            _spawn_in_patch(world, dice, number)


def _spawn_in_patch(world: World, dice: Dice, number: int) -> Creature | None:
    (source, cells), gap = world.patches[number], world.rules.tuning.spawn_gap
    free = [c for c in cells if world.is_empty(c) and steps_between(c, world.hero.cell) >= gap]
    free = [cell for cell in free if _has_room(world, source.kind, cell)]
    if not free:
        return None
    born = world.add_at_home(source.kind, dice.pick(free))
    born.patch = number
    return born


def summon(turn: Turn, summoner: Creature, attack: TelegraphedAttack, target: Cell) -> None:
    """Call creatures for the end of the turn. New obstacles replace any that still stand."""
    world = turn.world
    if any(world.rules.creatures[kind].obstacle for kind in attack.summons):
        for old in [one for one in world.creatures.values() if world.species(one).obstacle]:
            world.remove(old)
            turn.events.append(Vanished(old.id))
            launch(turn, summoner, attack.topples, old.cell)
    origin = summoner.cell if attack.scatters else target
    summoned = (one.kind for one in world.creatures.values() if one.is_summoned)
    counts = Counter(_counted_with(world, kind) for kind in summoned)
    for kind in attack.summons:
        counts[_counted_with(world, kind)] += 1
        if counts[_counted_with(world, kind)] <= world.rules.tuning.most_summoned:
            turn.births.append(Birth(kind, origin, attack.scatters))


def _counted_with(world: World, kind: str) -> str:
    """Things are counted apart from fighters, so that neither can crowd the other out."""
    species = world.rules.creatures[kind]
    if species.obstacle or species.role is not None:
        return "things"
    return "conjured" if species.conjured and world.rules.tuning.conjured_apart else "fighters"


def bring_in(turn: Turn, birth: Birth) -> None:
    """Put a summoned or split-off creature on the map. It has no home, and loses its first turn."""
    if cell := _birthplace(turn, birth):
        born = turn.world.add(birth.kind, cell)
        born.following = True
        if turn.world.species(born).role is None:
            born.statuses = {DAZED: 1}
        turn.events.append(Spawned(born.id, birth.kind, *cell))


def _birthplace(turn: Turn, birth: Birth) -> Cell | None:
    """A scattered creature stands clear of all others, so that it walls nobody in."""
    world, hero = turn.world, turn.world.hero.cell
    species = world.rules.creatures[birth.kind]
    if birth.apart is None:
        free = world.room_for(species, birth.near, BIRTH_ROOM)
        return min(free, key=lambda cell: squared_distance(cell, birth.near), default=None)
    least, most = birth.apart
    taken = world.occupied() - {hero}
    free = [
        cell
        for cell in world.room_for(species, hero, most)
        if steps_between(cell, hero) >= least and taken.isdisjoint(around(cell))
    ]
    summoner = world.creature_at(birth.near)
    if species.obstacle:
        start = summoner.face(hero) if summoner else birth.near
        free = [cell for cell in free if _can_be_lured_to(world, start, cell)] or free
    elif species.slides and summoner:  # It comes to rest where a shove would send it back.
        apart = [cell for cell in free if summoner.steps_to(cell) > 1]
        free = [c for c in apart if place_to_shove_from(world, c, species.slides, summoner)] or free
    return free[turn.dice.below(len(free))] if free else None


def _can_be_lured_to(world: World, charger: Cell, obstacle: Cell) -> bool:
    line = between(charger, obstacle)
    is_clear = all(world.is_clear(cell) and not world.creature_at(cell) for cell in line)
    return is_clear and any(steps_between(cell, world.hero.cell) <= LURE_RANGE for cell in line)
