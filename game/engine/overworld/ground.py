"""Laying and changing ground, and how it reacts to fire, frost and heavy blows (rule A10)."""

from collections.abc import Iterable
from functools import partial

from game.engine.grid import around, beside, square
from game.engine.overworld import events
from game.engine.overworld.health import suffer_from_ground
from game.engine.overworld.rules import Reaction
from game.engine.overworld.state import ChangedGround, Creature, LostRunes, PendingReaction, Spill
from game.engine.overworld.turn import Turn
from game.engine.overworld.world import World
from game.engine.records import Cell

BLOW, IMPACT = "blow", "impact"  # A heavy blow, and a charge or a shove that ends at a wall.
MOST_CELLS_SEARCHED = 600  # A way round that is longer than this does not count.


def lay(turn: Turn, ground: str, cells: Iterable[Cell], turns: int) -> None:
    """Spill a ground on those cells that can be walked on. Over a drop, it can only react."""
    world, fresh = turn.world, []
    for cell in cells:
        if world.hero_may_enter(cell):
            fresh.append(cell)
        else:
            turn.impacts.append((cell, ground))
    if fresh:
        kept = [old for old in world.state.spills if old.cell not in fresh]
        world.state.spills = (*kept, *(Spill(cell, ground, turn.number + turns) for cell in fresh))
        turn.events.append(events.Laid(ground, tuple(fresh)))


def change(turn: Turn, ground: str, cell: Cell) -> bool:
    """Replace a cell's ground until the next reset, and return whether that could be done."""
    world, new = turn.world, turn.world.rules.grounds[ground]
    if new.open_to == "nobody" and not can_be_closed(world, cell):
        return False
    others = (one for one in world.state.changed_grounds if one.cell != cell)
    world.set_changed_grounds((*others, ChangedGround(cell, ground)))
    turn.events.append(events.Laid(ground, (cell,)))
    if new.open_to == "nobody":
        _wipe(world, cell)
    creature = world.creature_at(cell)
    if creature and not world.can_stand(world.species(creature), cell):
        creature.hp = 0
        turn.dying.append(creature)
    return True


def can_be_closed(world: World, cell: Cell) -> bool:
    """Nothing that matters may fall in, and the cells around it must still be joined."""
    creature = world.creature_at(cell)
    if creature and (world.is_unmovable(creature) or world.species(creature).harmless):
        return False
    if cell == world.hero.cell or world.runes_at(cell) is not None:
        return False

    def is_way(other: Cell) -> bool:
        return other != cell and world.hero_may_enter(other) and world.is_clear(other)

    sides = set(filter(is_way, around(cell)))
    reached = [min(sides)] if sides else []
    seen = set(reached)
    for at in reached:
        if sides <= seen or len(seen) > MOST_CELLS_SEARCHED:
            break
        found = [other for other in around(at) if other not in seen and is_way(other)]
        seen.update(found)
        reached += found
    return sides <= seen


def react(turn: Turn) -> None:
    """Carry out the reactions that were warned of, and then warn of the next ones."""
    state, reactions = turn.world.state, turn.world.rules.reactions
    for pending in state.reactions:
        _carry_out(turn, reactions[pending.reaction], pending.cell)
    if reactions and (state.spills or turn.impacts or state.reactions):
        key = "reactions", *turn.impacts
        state.reactions = turn.world.recall(key, partial(_coming_reactions, turn))


def cells_hurt_by(world: World, pending: PendingReaction) -> tuple[Cell, ...]:
    has_damage = world.rules.reactions[pending.reaction].damage
    return (pending.cell, *beside(pending.cell)) if has_damage else ()


def restore(world: World) -> None:
    """Put the ground back as the map has it. Runes that lay on ice are moved to the bank."""
    state = world.state
    state.spills, state.reactions = (), ()
    if state.changed_grounds:
        world.set_changed_grounds(())
    if (lost := state.lost_runes) and not world.hero_may_enter(lost.cell):
        rings = (
            square(lost.cell, steps) for steps in range(1, max(world.map.width, world.map.height))
        )
        free = (cell for ring in rings for cell in ring if world.hero_may_enter(cell))
        state.lost_runes = LostRunes(next(free, world.hero.cell), lost.value)


def _carry_out(turn: Turn, reaction: Reaction, cell: Cell) -> None:
    world = turn.world
    if not any(
        one and one.id == reaction.ground for one in (world.ground_at(cell), world.spill_at(cell))
    ):
        return
    turn.events.append(events.Reacted(reaction.id, *cell))
    if reaction.becomes and not change(turn, reaction.becomes, cell):
        turn.events.pop()
        return
    _wipe(world, cell)
    if reaction.lays:
        lay(turn, reaction.lays, [cell], reaction.turns)
    cells = cells_hurt_by(world, PendingReaction(cell, reaction.id))
    for actor in world.actors_on(cells):
        is_boss = isinstance(actor, Creature) and world.species(actor).boss
        damage = reaction.damage * reaction.boss_percent // 100 if is_boss else reaction.damage
        suffer_from_ground(turn, actor, damage, reaction.id)


def _coming_reactions(turn: Turn) -> tuple[PendingReaction, ...]:
    world, coming = turn.world, {}
    by_cause = world.reactions_by_cause
    spilled = sorted((spill.cell, spill.ground) for spill in world.state.spills)
    for cell, cause in (*turn.impacts, *spilled):
        under = world.ground_at(cell)
        if under and (reaction := by_cause.get((under.id, cause))):
            coming[cell] = reaction.id
    for cell, cause in spilled:
        for other in beside(cell):
            surface = world.surface_at(other)
            reaction = by_cause.get((surface.id, cause)) if surface else None
            if reaction and reaction.spreads:
                coming.setdefault(other, reaction.id)
    return tuple(PendingReaction(*one) for one in sorted(coming.items()))


def _wipe(world: World, cell: Cell) -> None:
    if world.spill_at(cell):
        world.state.spills = tuple(spill for spill in world.state.spills if spill.cell != cell)
