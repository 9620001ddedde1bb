"""What one of the hero's blows would do. Nothing here changes the world, so the odds share it."""

from msgspec.structs import replace

from game.engine.grid import around, sign_toward, squared_distance, steps_between
from game.engine.overworld.attacks import Blow
from game.engine.overworld.shapes import covered
from game.engine.overworld.state import Creature, Hero
from game.engine.overworld.world import World
from game.engine.records import Cell


def victims(world: World, target: Creature, blow: Blow, turn: int) -> list[Creature]:
    """All whom an aimed blow rolls against, its target first."""
    cells = covered(world, blow.effects, world.hero.cell, target.cell)
    others = [other for cell in cells if (other := world.creature_at(cell)) and other is not target]
    return [target, *(other for other in others if world.can_be_hit(other, turn))]


def accuracy_on(world: World, target: Creature, blow: Blow) -> int:
    """In the wilds no blow misses a pile of bones, or a thing that a boss has set down."""
    species = world.species(target)
    is_still = species.conjured or (species.remains and world.rules.tuning.wilds)
    return 100 if is_still else blow.accuracy


def force_on(world: World, target: Creature, blow: Blow) -> int:
    """The damage of a hit, after every weakness and guard."""
    wilds, species, effects = world.rules.tuning.wilds, world.species(target), blow.effects
    if wilds is None:
        return blow.damage
    damage = blow.damage
    for applies, percent in (
        (not target.following, effects.sneak),
        (target.is_open, effects.opening),
        (target.hp * 2 < species.hp, effects.finish),
        (species.family in effects.bane_of, effects.bane),
        (target.exposed or target.bared, wilds.exposed_percent),
        (world.hero.keen, wilds.keen_percent),
        (True, 100 - guard_of(world, target, effects.pierces)),
    ):
        damage = damage * percent // 100 if applies else damage
    return max(damage, 1)


def guard_of(world: World, target: Creature, pierced: bool = False) -> int:
    """The share of a blow that its armour, its shield or another's banner turns now."""
    if pierced:
        return armour_of(world, target)
    braced = target.following and not target.is_open
    banners = [world.species(other).banner for other in world.allies_near(target)]
    return max([armour_of(world, target), world.species(target).shield * braced, *banners])


def armour_of(world: World, creature: Creature) -> int:
    return 0 if creature.bared else world.species(creature).armour


def after_blow(world: World, target: Creature, blow: Blow, hit: bool) -> Creature:
    """A copy of the target as the blow would leave it: with no health, if it is felled."""
    species, effects, after = world.species(target), blow.effects, replace(target)
    if "follow" in species.behaviours:
        after.following = True  # C1
    if species.sight:
        after.following, after.unseen, after.lurking = True, 0, False
        after.stung = world.wilds.patience
        after.rest = max(after.rest, int(target.lurking))  # found out, it loses a turn
    if not hit:
        return after
    after.hp = max(target.hp - force_on(world, target, blow), 0)
    after.poison = max(after.poison, effects.poisons)
    after.exposed = max(after.exposed, effects.exposes)
    if not after.hp or species.boss:
        return after
    if effects.dazes:
        after.rest, after.windup = max(after.rest, effects.dazes), None
    if effects.shoves and (cell := _shoved(world, target, effects.shoves)) != target.cell:
        after.cell, after.windup = cell, None
        after.hp = after.hp if world.bears(species, cell) else 0
    return after


def _shoved(world: World, target: Creature, cells: int) -> Cell:
    """It stops at a wall or a body, and goes over a drop."""
    hero, species, at = world.hero.cell, world.species(target), target.cell
    for _ in range(abs(cells)):
        dx, dy = sign_toward(hero, at) if cells > 0 else sign_toward(at, hero)
        ahead = at[0] + dx, at[1] + dy
        ground = world.ground_at(ahead)
        if not (ground and world.is_empty(ahead)):
            break
        if not world.bears(species, ahead):
            return ahead if ground.drop else at
        at = ahead
    return at


def drained(world: World, target: Creature, blow: Blow) -> int:
    """The health that a hit gives the hero."""
    taken = min(force_on(world, target, blow), target.hp) * blow.effects.drains // 100
    return min(taken, world.hero.max_hp - world.hero.hp)


def harm_to(hero: Hero, damage: int) -> int:
    return damage * hero.takes // 100


def cell_after(world: World, target: Creature, blow: Blow, felled: bool) -> Cell:
    """Where the hero will stand after striking `target` (W3). Ask before the blow falls."""
    if blow.skill and blow.skill.closes_in:
        return _closed_in(world, target)
    if blow.skill and blow.skill.springs_back:
        return _sprung_back(world, target)
    if not (blow.skill and blow.skill.steps_away):
        return world.hero.cell
    vacated = target.cell if felled and world.species(target).falls_to is None else None
    free = [
        cell
        for cell in around(world.hero.cell)
        if world.hero_may_enter(cell) and (world.is_empty(cell) or cell == vacated)
    ]

    def danger(cell: Cell) -> tuple[bool, int, int]:
        neighbours = [c for c in world.creatures_around(cell) if not (felled and c.id == target.id)]
        crowd = sum(world.is_threat(creature) for creature in neighbours)
        in_reach = steps_between(cell, target.cell) <= 1
        return in_reach, crowd, -squared_distance(cell, target.cell)

    return min(free, key=danger, default=world.hero.cell)


def _sprung_back(world: World, target: Creature) -> Cell:
    (x, y), (dx, dy) = world.hero.cell, sign_toward(target.cell, world.hero.cell)
    behind = x + dx, y + dy
    return behind if world.hero_may_enter(behind) and world.is_empty(behind) else (x, y)


def _closed_in(world: World, target: Creature) -> Cell:
    hero = world.hero.cell
    free = [
        cell
        for cell in around(target.cell)
        if cell == hero
        or (world.hero_may_enter(cell) and world.is_empty(cell) and world.in_sight(hero, cell))
    ]
    announced = world.announced()
    return min(
        free, key=lambda cell: (cell in announced, squared_distance(cell, hero)), default=hero
    )
