"""The effects by which the hero strikes, moves and puts things down."""

from msgspec.structs import replace

from game.engine.effects import triggers as effects
from game.engine.grid import moved, sign_toward
from game.engine.overworld import events, shoving
from game.engine.overworld.attacks import PLAIN, Blow
from game.engine.overworld.combat import finish_blow, strike_for_hero
from game.engine.overworld.state import FULL_STRIDE, HERO_ID, Creature, OwnBlow
from game.engine.overworld.triggers import cells_of
from game.engine.overworld.turn import Occasion, Turn
from game.engine.overworld.world import World
from game.engine.records import Cell

MOST_PUT = 30  # A thing that puts more of its own kind would otherwise double in every turn.


def move_hero(turn: Turn, cell: Cell) -> None:
    """Move the hero, by a step or in any other way, and note whether that was a dodge."""
    world, hero, left = turn.world, turn.world.hero, turn.world.hero.cell
    hero.cell = cell
    turn.events.append(events.Moved(HERO_ID, *cell))
    if world.is_grace(cell) and cell != hero.home:  # The hero will return here (rule R3).
        hero.home = cell
        turn.events.append(events.GraceTouched(*cell))
    if world.rules.tuning.picks_up_runes and world.runes_at(cell) is not None:
        recover_runes(turn)
    if not world.born_with:
        return
    hero.trail = (*hero.trail[-1:], left)
    if hero.windups:
        hero.windups = tuple(_followed(world, blow, left) for blow in hero.windups)
    for maker, windup in world.warnings():
        if windup.left == 1 and left in windup.cells and cell not in windup.cells:
            turn.note(Occasion("dodge", hero, maker, windup.cells, origin=left))
            break


def recover_runes(turn: Turn) -> None:
    world = turn.world
    amount = world.runes_at(world.hero.cell) or 0
    world.hero.runes += amount
    world.state.lost_runes = None
    turn.events.append(events.RunesRecovered(amount))


def weapon_in_hand(world: World) -> str:
    return world.hero.weapons[0] if world.hero.weapons else world.rules.tuning.unarmed


def blow_from(world: World, source: str, weapon: str, percent: int) -> Blow:
    """A piece takes only the damage of the weapon. The weapon's own slow swing has its effects."""
    arm = world.rules.weapons[weapon]
    if source == weapon:
        return Blow(source, arm.damage * percent // 100, 100, None, arm.effects)
    return Blow(source, arm.damage * arm.lends * percent // 100**2, 100, None, PLAIN)


def announce_own(turn: Turn, blow: OwnBlow) -> None:
    turn.world.hero.windups += (blow,)
    turn.events.append(events.Announced(HERO_ID, blow.source, blow.cells, blow.left))


def count_down_own(world: World) -> None:
    """This is called before the hero's action, so that a new blow keeps its whole warning."""
    if world.hero.windups:
        world.hero.windups = tuple(replace(one, left=one.left - 1) for one in world.hero.windups)


def let_own_fall(turn: Turn) -> None:
    world, hero = turn.world, turn.world.hero
    due = [one for one in hero.windups if not one.left]
    hero.windups = tuple(one for one in hero.windups if one.left)
    for one in due:
        blow = blow_from(world, one.source, one.weapon, one.percent)
        turn.events.append(events.AttackFell(HERO_ID, one.source, one.cells))
        _strike_cells(turn, blow, one.cells)
        finish_blow(turn, hero, blow, one.cells)


def strike(turn: Turn, effect: effects.Strike, occasion: Occasion, source: str) -> None:
    world = turn.world
    blow = blow_from(world, source, occasion.weapon or weapon_in_hand(world), effect.percent)
    cells = tuple(cells_of(world, effect, occasion))
    # With its effects, a weapon whose hit strikes again would never stop (rule A9).
    _strike_cells(turn, blow._replace(effects=PLAIN), cells)


def announce(turn: Turn, effect: effects.Announce, occasion: Occasion, source: str) -> None:
    world = turn.world
    weapon, cells = occasion.weapon or weapon_in_hand(world), cells_of(world, effect, occasion)
    if cells:
        blow = OwnBlow(source, weapon, effect.percent, tuple(cells), effect.turns, effect.follows)
        announce_own(turn, blow)


def leap(turn: Turn, effect: effects.Leap, occasion: Occasion, _source: str) -> None:
    world, here = turn.world, turn.world.hero.cell
    cell = occasion.aim or here
    if effect.to == "back" and (threat := occasion.other.face(here)) != here:
        dx, dy = sign_toward(threat, here)
        cell = here[0] + dx, here[1] + dy
    if world.hero_may_enter(cell) and world.is_empty(cell):
        move_hero(turn, cell)


def swap(turn: Turn, _effect: effects.Swap, occasion: Occasion, _source: str) -> None:
    world, other = turn.world, _movable_other(turn, occasion)
    if other and can_swap_with(world, other):
        here, there = world.hero.cell, other.cell
        move_hero(turn, there)
        shoving.displace(turn, other, here, carries=False)


def can_swap_with(world: World, other: Creature) -> bool:
    fits = world.can_stand(world.species(other), world.hero.cell)
    return fits and world.hero_may_enter(other.cell)


def swing(turn: Turn, effect: effects.Swing, occasion: Occasion, _source: str) -> None:
    if (other := _movable_other(turn, occasion)) is None:
        return
    x, y = turn.world.hero.cell
    dx, dy = other.cell[0] - x, other.cell[1] - y
    for _ in range(effect.quarters):
        dx, dy = -dy, dx
    if shoving.can_be_put_on(turn, other, (x + dx, y + dy)):
        shoving.displace(turn, other, (x + dx, y + dy))
    else:
        shoving.collide(turn, other, (x + dx, y + dy))


def free_step(turn: Turn, _effect: effects.FreeStep, _occasion: Occasion, _source: str) -> None:
    if not turn.is_free_step:
        turn.world.hero.stride = max(turn.world.hero.stride, FULL_STRIDE)


def put(turn: Turn, effect: effects.Put, occasion: Occasion, _source: str) -> None:
    world, species = turn.world, turn.world.rules.creatures[effect.kind]
    if (
        sum(one.kind == effect.kind and not one.home for one in world.creatures.values())
        >= MOST_PUT
    ):
        return
    for cell in cells_of(world, effect, occasion):
        if world.room_for(species, cell, within=0):
            turn.events.append(events.Spawned(world.add(effect.kind, cell).id, effect.kind, *cell))
            return


def _strike_cells(turn: Turn, blow: Blow, cells: tuple[Cell, ...]) -> None:
    world = turn.world
    found = [one for one in world.creatures_on(cells) if world.holds(one)]
    if (piece := world.rules.pieces.get(blow.weapon)) and piece.aim is None:
        # Only the player's own aim may break what a charge would crash into.
        found = [one for one in found if not world.species(one).obstacle]
    if targets := [one for one in found if world.hero_can_hit(one, turn.number)]:
        strike_for_hero(turn, targets, blow)


def _movable_other(turn: Turn, occasion: Occasion) -> Creature | None:
    world, other = turn.world, occasion.other
    if isinstance(other, Creature) and world.holds(other) and not world.is_unmovable(other):
        return other
    return None


def _followed(world: World, blow: OwnBlow, left: Cell) -> OwnBlow:
    if not blow.follows:
        return blow
    cells = (moved(cell, left, world.hero.cell) for cell in blow.cells)
    return replace(blow, cells=tuple(filter(world.is_clear, cells)))
