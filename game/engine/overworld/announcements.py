"""The effects that change a creature's announced attack: when it falls, and where."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from game.engine.effects import triggers as effects
from game.engine.effects.areas import MOST_STEPS, Area
from game.engine.grid import around, beside, moved, sign_toward, squared_distance
from game.engine.overworld import attack_patterns
from game.engine.overworld.events import AnnouncementChanged, Launched
from game.engine.overworld.state import Creature, Windup
from game.engine.overworld.triggers import actors_in, cells_at, cells_of
from game.engine.overworld.turn import Occasion, Turn
from game.engine.overworld.world import World
from game.engine.records import Cell


def delay(turn: Turn, effect: effects.Delay, occasion: Occasion, _source: str) -> None:
    for creature, windup in _winding_up(turn, effect, occasion):
        if not windup.altered:
            spread = (other for cell in windup.cells for other in beside(cell))
            later = replace(windup, left=windup.left + effect.turns, altered=True)
            _reannounce(turn, creature, later, spread if effect.grows else ())


def hasten(turn: Turn, effect: effects.Hasten, occasion: Occasion, _source: str) -> None:
    for creature, windup in _winding_up(turn, effect, occasion):
        if creature.id not in turn.acted_early:
            turn.acted_early.add(creature.id)
            spared = turn.world.hero.cell if effect.spares else None
            cells = tuple(cell for cell in windup.cells if cell != spared)
            attack_patterns.let_windup_fall(turn, creature, replace(windup, cells=cells))


def echo(turn: Turn, effect: effects.Echo, occasion: Occasion, _source: str) -> None:
    for creature, windup in _winding_up(turn, effect, occasion):
        creature.delayed += (replace(windup, left=windup.left + effect.turns, altered=True),)
        turn.events.append(Launched(creature.id, windup.attack))


def mirror(turn: Turn, effect: effects.Mirror, occasion: Occasion, _source: str) -> None:
    for creature, windup in _winding_up(turn, effect, occasion):
        x, y = (2 * corner + creature.size - 1 for corner in creature.cell)
        opposite = [(x - cell[0], y - cell[1]) for cell in windup.cells]
        if not effect.both:
            target = x - windup.target[0], y - windup.target[1]
            windup = replace(
                windup, cells=(), target=target if turn.world.is_clear(target) else creature.cell
            )
        in_view = (cell for cell in opposite if turn.world.in_sight(creature.face(cell), cell))
        _reannounce(turn, creature, windup, in_view)


def lead(turn: Turn, effect: effects.Lead, occasion: Occasion, _source: str) -> None:
    hero = turn.world.hero
    for creature, windup in _winding_up(turn, effect, occasion):
        behind = moved(hero.cell, (0, 0), sign_toward(creature.face(hero.cell), hero.cell))
        ahead = [moved(hero.cell, left, hero.cell) for left in hero.trail[-1:]]
        _reannounce(turn, creature, windup, [*ahead, behind])


def extend(turn: Turn, effect: effects.Extend, occasion: Occasion, _source: str) -> None:
    owner = occasion.owner
    if isinstance(owner, Creature) and turn.world.holds(owner) and owner.windup:
        _reannounce(turn, owner, owner.windup, cells_of(turn.world, effect, occasion))


def retarget(turn: Turn, effect: effects.Retarget, occasion: Occasion, _source: str) -> None:
    world = turn.world
    for aim in cells_at(world, effect.towards, occasion)[:1]:
        for creature, windup in _winding_up(turn, effect, occasion):
            attack = world.rules.attacks[windup.attack]
            if aim not in creature.cells and not world.species(creature).boss:
                cells = attack_patterns.cells_of(world, creature, attack, aim)
                _reannounce(turn, creature, replace(windup, cells=cells, target=aim), ())


def provoke(turn: Turn, effect: effects.Provoke, occasion: Occasion, _source: str) -> None:
    world = turn.world
    aims = cells_at(world, effect.towards, occasion) if effect.towards else [world.hero.cell]
    for creature in actors_in(turn, effect, occasion):
        if isinstance(creature, Creature) and aims and creature.id not in turn.acted_early:
            attack_patterns.announce_at(turn, creature, aims[0])


def _winding_up(turn: Turn, area: Area, occasion: Occasion) -> Iterator[tuple[Creature, Windup]]:
    for actor in actors_in(turn, area, occasion):
        if isinstance(actor, Creature) and turn.world.holds(actor) and actor.windup:
            yield actor, actor.windup


def _reannounce(turn: Turn, creature: Creature, windup: Windup, more: Iterable[Cell]) -> None:
    """New cells come last, so that a charge still finds its course at the start."""
    world = turn.world
    added = [cell for cell in more if world.is_clear(cell) and cell not in creature.cells]
    ways_out = _ways_out(world, windup) if added else set()
    if ways_out and ways_out.issubset(added):  # No effect takes the last way out (rule A6).
        spared = min(sorted(ways_out), key=lambda cell: squared_distance(cell, world.hero.cell))
        added = [cell for cell in added if cell != spared]
    cells = tuple(dict.fromkeys((*windup.cells, *added)))
    creature.windup = replace(windup, cells=cells)
    turn.events.append(AnnouncementChanged(creature.id, windup.attack, cells, windup.left))


def _ways_out(world: World, windup: Windup) -> set[Cell]:
    """Find the cells outside an attack that the hero can walk to before it falls."""
    reached = {world.hero.cell}
    for _ in range(min(windup.left, MOST_STEPS)):
        steps = {step for cell in reached for step in around(cell)} - reached
        reached |= {step for step in steps if world.hero_may_enter(step) and world.is_empty(step)}
    return reached.difference(windup.cells)
