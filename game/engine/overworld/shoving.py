"""Pushing and pulling actors across the ground."""

from game.engine.grid import sign_toward
from game.engine.overworld.events import Shoved
from game.engine.overworld.state import HERO_ID, Actor, Creature, Hero
from game.engine.overworld.turn import Turn
from game.engine.records import Cell


def shove(turn: Turn, actor: Actor, source: Cell, cells: int) -> None:
    """Push an actor away from a cell, or pull it for a negative number of cells.

    The hero moves only at the end of the turn, so that no shove leads into a second blow.
    """
    if isinstance(actor, Hero):
        turn.shove = source, cells
    elif not turn.world.species(actor).boss:
        _shove_creature(turn, actor, source, cells)


def shove_hero(turn: Turn, source: Cell, cells: int) -> None:
    """The hero stops at anything in the way, and is never pushed over a drop."""
    world, hero = turn.world, turn.world.hero
    start = hero.cell
    for _ in range(abs(cells)):
        ahead = _next_cell(hero.cell, source, cells)
        if world.hero_may_enter(ahead) and world.is_empty(ahead):
            hero.cell = ahead
    if hero.cell != start:
        turn.events.append(Shoved(HERO_ID, *hero.cell))


def _shove_creature(turn: Turn, creature: Creature, source: Cell, cells: int) -> None:
    """It stops at a wall or a body, and dies if it goes over a drop."""
    world, species, at = turn.world, turn.world.species(creature), creature.cell
    for _ in range(abs(cells)):
        ahead = _next_cell(at, source, cells)
        if not (
            world.is_empty(ahead) and (world.can_stand(species, ahead) or world.is_drop(ahead))
        ):
            break
        at = ahead
        if not world.can_stand(species, at):
            creature.hp = 0
            break
    if at != creature.cell:
        world.move(creature, at)
        creature.windup = None
        turn.events.append(Shoved(creature.id, *at))


def _next_cell(cell: Cell, source: Cell, cells: int) -> Cell:
    """One that has been pulled onto the source itself has no way to go, and stays."""
    if cell == source:
        return cell
    dx, dy = sign_toward(source, cell) if cells > 0 else sign_toward(cell, source)
    return cell[0] + dx, cell[1] + dy
