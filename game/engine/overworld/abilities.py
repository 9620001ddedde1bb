"""The pieces that are actions: which the hero has, what they cost, and where they can be aimed."""

from game.engine.effects.pieces import Aim, Piece
from game.engine.effects.stats import Stat
from game.engine.effects.triggers import Delay, Lay, Swap
from game.engine.grid import square, steps_between
from game.engine.overworld.conditions import applies
from game.engine.overworld.ground import can_be_closed
from game.engine.overworld.hero_effects import can_swap_with
from game.engine.overworld.stats import stat
from game.engine.overworld.world import World
from game.engine.records import Cell


def abilities_of(world: World) -> list[Piece]:
    """List the shove, the class's move and the spells, and then the arts of the weapons held."""
    arts = (art_on(world, weapon) for weapon in dict.fromkeys(world.hero.weapons))
    return [*(piece for piece in world.worn() if piece.aim), *filter(None, arts)]


def art_on(world: World, weapon: str) -> Piece | None:
    return next((world.rules.pieces[art] for on, art in world.hero.arts if on == weapon), None)


def weapon_for(world: World, piece: Piece) -> str | None:
    return next((weapon for weapon, art in world.hero.arts if art == piece.id), None)


def focus_price(world: World, focus: int) -> Stat:
    return stat(world, world.hero, "focus_cost", Stat(focus)) if focus else Stat(0)


def focus_cost(world: World, focus: int) -> int:
    return focus_price(world, focus).value


def aims_for(world: World, piece: Piece) -> list[Cell]:
    """List the cells at which a piece can be used now, whatever it costs."""
    aim, hero = piece.aim, world.hero.cell
    if aim is None:
        return []
    if aim.at == "self":
        cells = [hero]
    elif aim.at == "creature":
        near = (one for one in world.creatures.values() if one.steps_to(hero) <= aim.reach[1])
        cells = [one.face(hero) for one in near]
    else:
        cells = square(hero, aim.reach[1])
    return [cell for cell in cells if can_aim(world, piece, cell)]


def can_aim(world: World, piece: Piece, cell: Cell) -> bool:
    aim, hero = piece.aim, world.hero
    if aim is None:
        return False
    if aim.at == "self":
        return cell == hero.cell and applies(world, aim, hero, hero)
    if not _is_in_reach(world, aim, cell):
        return False
    creature = world.creature_at(cell)
    if aim.at == "creature":
        is_target = creature and world.can_be_hit(creature, world.state.turn + 1)
        if not (creature and is_target and creature.face(hero.cell) == cell):
            return False
    elif aim.at == "empty" and (creature or not world.hero_may_enter(cell)):
        return False
    return applies(world, aim, hero, creature or hero) and _would_work(world, piece, cell)


def _is_in_reach(world: World, aim: Aim, cell: Cell) -> bool:
    hero = world.hero.cell
    dx, dy = abs(cell[0] - hero[0]), abs(cell[1] - hero[1])
    return (
        aim.reach[0] <= steps_between(hero, cell) <= aim.reach[1]
        and (not aim.straight or dx == dy or not dx or not dy)
        and world.is_clear(cell)
        and world.in_sight(hero, cell)
    )


def _would_work(world: World, piece: Piece, cell: Cell) -> bool:
    """No focus is taken for a swap, a pit or a delay that the rules would not allow."""
    creature, grounds = world.creature_at(cell), world.rules.grounds
    for effect in piece.all_effects():
        if isinstance(effect, Swap):
            return creature is not None and can_swap_with(world, creature)
        if isinstance(effect, Delay) and effect.shape == "one" and creature and creature.windup:
            return not creature.windup.altered
        if isinstance(effect, Lay) and grounds[effect.ground].open_to == "nobody":
            ground = world.ground_at(cell)
            return ground is not None and ground.open_to == "anyone" and can_be_closed(world, cell)
    return True
