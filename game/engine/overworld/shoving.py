"""Pushing and pulling actors across the ground, and what they run into (rule A3)."""

from itertools import takewhile

from msgspec.structs import replace

from game.engine.grid import moved, sign_toward
from game.engine.overworld import events
from game.engine.overworld.awareness import provoke
from game.engine.overworld.ground import IMPACT
from game.engine.overworld.health import gain_focus, suffer
from game.engine.overworld.state import HERO_ID, Actor, Creature, Hero
from game.engine.overworld.statuses import wear_poise
from game.engine.overworld.turn import Occasion, Turn, trap_for
from game.engine.records import Cell

COLLISION = "collision"
LONGEST_SLIDE = 12


def shove(turn: Turn, actor: Actor, source: Cell, cells: int) -> None:
    """Push an actor away from a cell, or pull it towards one for a negative number of cells.

    The hero moves only at the end of the turn, so that no shove leads into a second blow.
    """
    if isinstance(actor, Hero):
        turn.shove = source, cells
    elif not turn.world.is_unmovable(actor):
        _shove_creature(turn, actor, source, cells)


def shove_hero(turn: Turn, source: Cell, cells: int) -> None:
    """The hero stops at anything in the way, and is never pushed over a drop."""
    world, hero = turn.world, turn.world.hero
    start, blocked_at = hero.cell, None
    for _ in range(abs(cells)):
        ahead = _next_cell(hero.cell, source, cells)
        if world.hero_may_enter(ahead) and world.is_empty(ahead):
            hero.cell = ahead
        else:
            blocked_at = ahead
    if hero.cell != start:
        hero.trail = ()
        turn.events.append(events.Shoved(HERO_ID, *hero.cell))
    damage = world.rules.tuning.collision_to_hero * hero.damage_taken // 100
    if damage and blocked_at and cells > 0 and not world.is_drop(blocked_at):
        turn.events.append(events.Collided(HERO_ID, *blocked_at))
        suffer(turn, hero, damage, COLLISION)
        _hurt_by_collision(turn, world.creature_at(blocked_at))


def displace(turn: Turn, creature: Creature, cell: Cell, carries: bool = True) -> None:
    """Move a creature against its will. Its announced cells go with it, if it `carries` them."""
    world, start, windup = turn.world, creature.cell, creature.windup
    world.move(creature, cell)
    turn.events.append(events.Shoved(creature.id, *cell))
    if not world.can_stand(world.species(creature), cell):
        creature.hp = 0
        turn.dying.append(creature)
    if world.rules.tuning.shoves_interrupt:
        creature.windup = None
    elif windup and carries and creature.hp:
        shifted = [moved(one, start, cell) for one in windup.cells]
        is_line = world.rules.attacks[windup.attack].effects.shape == "line"
        cells = tuple((takewhile if is_line else filter)(world.is_clear, shifted))
        target = moved(windup.target, start, cell)
        creature.windup = replace(
            windup, cells=cells, target=target if world.is_clear(target) else cell
        )
        turn.events.append(
            events.AnnouncementChanged(creature.id, windup.attack, cells, windup.left)
        )
    turn.spring_trap(creature)


def can_be_put_on(turn: Turn, creature: Creature, cell: Cell) -> bool:
    """Whether a shove could bring it there. It can be shoved over a drop, and then it dies."""
    world = turn.world
    is_open = world.can_stand(world.species(creature), cell) or world.is_drop(cell)
    return is_open and world.is_empty(cell)


def collide(turn: Turn, creature: Creature, cell: Cell) -> None:
    """Hurt a creature that was shoved into a cell, and whoever stands there."""
    world, tuning = turn.world, turn.world.rules.tuning
    other = world.creature_at(cell)
    if not tuning.collision_damage or cell == world.hero.cell or other is creature:
        return
    if not (other or world.is_wall(cell)):  # It has only stopped at ground that is barred to it.
        return
    turn.events.append(events.Collided(creature.id, *cell))
    turn.impacts.append((cell, IMPACT))
    # Only one collision in a turn gives focus, so that no spell pays for itself (rule A9).
    has_paid = any(isinstance(e, events.FocusGained) and e.cause == COLLISION for e in turn.events)
    if not has_paid and (world.is_threat(creature) or (other and world.is_threat(other))):
        gain_focus(turn, tuning.focus_per_collision, COLLISION)
    _hurt_by_collision(turn, creature)
    _hurt_by_collision(turn, other)
    for owner in (world.hero, creature):
        turn.note(Occasion("collide", owner, creature, [cell]))


def _shove_creature(turn: Turn, creature: Creature, source: Cell, cells: int) -> None:
    world, species, at = turn.world, turn.world.species(creature), creature.cell
    left, blocked_at = abs(cells) + species.slides, None
    for _ in range(left + LONGEST_SLIDE):
        ahead = _next_cell(at, source, cells)
        if not can_be_put_on(turn, creature, ahead):
            blocked_at = ahead if ahead != at else None
            break
        at, left, surface = ahead, left - 1, world.surface_at(ahead)
        slides = surface and surface.slippery and species.gait == "walks"
        if not world.can_stand(species, at) or trap_for(world, creature, at):
            break
        if left <= 0 and not slides:
            break
    if at != creature.cell:
        displace(turn, creature, at)
    if blocked_at:
        collide(turn, creature, blocked_at)


def _hurt_by_collision(turn: Turn, creature: Creature | None) -> None:
    world = turn.world
    if creature and world.can_be_hit(creature, turn.number):
        suffer(turn, creature, world.rules.tuning.collision_damage, COLLISION)
        wear_poise(turn, creature)
        provoke(turn, creature)


def _next_cell(cell: Cell, source: Cell, cells: int) -> Cell:
    """One that has been pulled onto the source itself has no way to go, and stays."""
    if cell == source:
        return cell
    dx, dy = sign_toward(source, cell) if cells > 0 else sign_toward(cell, source)
    return cell[0] + dx, cell[1] + dy
