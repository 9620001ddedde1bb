"""Where a charge runs, how it can be drawn into an obstacle, and what can slide into a boss."""

from game.engine.grid import between, footprint, moved, sign_toward, steps_between
from game.engine.overworld.attacks import Crash, Daze, TelegraphedAttack
from game.engine.overworld.shapes import covered
from game.engine.overworld.state import Creature
from game.engine.overworld.turn import trap_for
from game.engine.overworld.world import World
from game.engine.records import Cell


def course(
    world: World, attack: TelegraphedAttack, charger: Creature, hero: Cell
) -> tuple[Cell, ...]:
    """A charge runs straight through the hero. It stops before a drop, or at an obstacle.

    It is as wide as the charger. The line of its front cell comes first, and then its flanks.
    """
    start = charger.face(hero)
    lines = lines_to_obstacles(world, attack, start)
    aimed = next((line for line in lines if hero in line[:-1]), None)
    line: list[Cell] = []
    flanks: list[Cell] = []
    for cell in aimed or covered(world, attack.effects, start, hero):
        body = footprint(moved(charger.cell, start, cell), charger.size)
        if any(map(world.is_drop, body)):
            break
        line.append(cell)
        flanks += (one for one in body if world.is_clear(one) and one not in charger.cells)
        if obstacle_in(world, body) or not all(map(world.is_clear, body)):
            break
    return tuple(dict.fromkeys((*line, *flanks)))


def lines_to_obstacles(world: World, attack: TelegraphedAttack, start: Cell) -> list[list[Cell]]:
    """List the clear lines to each obstacle that a charger could break, the nearest first."""
    if not attack.crash:
        return []
    obstacles = (one.cell for one in world.creatures.values() if world.species(one).obstacle)
    lines = sorted(([*between(start, cell), cell] for cell in obstacles), key=len)
    return [
        line
        for line in lines
        if len(line) <= attack.effects.size and all(map(world.is_clear, line))
    ]


def obstacle_in(world: World, charge: tuple[Cell, ...]) -> Creature | None:
    """Return the obstacle at which a charge ends, if there is one."""
    return next((one for one in world.creatures_on(charge) if world.species(one).obstacle), None)


def end_of(world: World, charger: Creature, charge: tuple[Cell, ...], dodged: bool = False) -> Cell:
    """Find where a charger stops: before anybody in its way, but not a hero who has `dodged`."""
    at, species = charger.cell, world.species(charger)
    front = before = charger.face(charge[0]) if charge else at
    for cell in charge:
        corner = moved(charger.cell, front, cell)
        is_free = all(
            (
                world.is_empty(one)
                or world.creature_at(one) is charger
                or (dodged and one == world.hero.cell)
            )
            and world.can_stand(species, one)
            for one in footprint(corner, charger.size)
        )
        # Cells that an effect has added to a charge need not lie on its course.
        if (
            not is_free
            or steps_between(cell, before) != 1
            or steps_between(cell, front) <= steps_between(before, front)
        ):
            break
        at, before = corner, cell
        if trap_for(world, charger, at):
            break
    return at


def daze_after(crash: Crash, start: Cell, obstacle: Cell) -> Daze:
    return crash.long if steps_between(start, obstacle) >= crash.long_run else crash.short


def place_to_shove_from(world: World, thing: Cell, slides: int, target: Creature) -> Cell | None:
    """Find where the hero must stand to send a thing into a target with one shove."""
    face = target.face(thing)
    across, down = abs(face[0] - thing[0]), abs(face[1] - thing[1])
    is_straight = across == down or not across or not down
    if not is_straight or max(across, down) > slides + 1:
        return None
    behind = moved(thing, sign_toward(thing, face), (0, 0))
    is_open = all(
        world.is_clear(one) and not world.creature_at(one) for one in between(thing, face)
    )
    return behind if is_open and world.hero_may_enter(behind) else None
