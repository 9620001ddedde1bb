"""The effects that change a creature's announced attack: when it falls, and where."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from game.engine.effects import triggers as effects
from game.engine.effects.areas import Area
from game.engine.grid import beside, moved
from game.engine.overworld import attack_patterns
from game.engine.overworld.events import AnnouncementChanged
from game.engine.overworld.state import Creature, Windup
from game.engine.overworld.triggers import actors_in, cells_at
from game.engine.overworld.turn import Occasion, Turn
from game.engine.records import Cell


def delay(turn: Turn, effect: effects.Delay, occasion: Occasion, _source: str) -> None:
    for creature, windup in _winding_up(turn, effect, occasion):
        if not windup.altered:
            spread = (other for cell in windup.cells for other in beside(cell))
            later = replace(windup, left=windup.left + effect.turns, altered=True)
            _reannounce(turn, creature, later, spread if effect.grows else ())


def hasten(turn: Turn, effect: effects.Hasten, occasion: Occasion, _source: str) -> None:
    for creature, windup in _winding_up(turn, effect, occasion):
        turn.acted_early.add(creature.id)
        attack_patterns.let_windup_fall(turn, creature, windup)


def echo(turn: Turn, effect: effects.Echo, occasion: Occasion, _source: str) -> None:
    for creature, windup in _winding_up(turn, effect, occasion):
        creature.delayed += (replace(windup, left=windup.left + effect.turns, altered=True),)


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
        if hero.trail:
            _reannounce(turn, creature, windup, [moved(hero.cell, hero.trail[-1], hero.cell)])


def provoke(turn: Turn, effect: effects.Provoke, occasion: Occasion, _source: str) -> None:
    world = turn.world
    aims = cells_at(world, effect.towards, occasion) if effect.towards else [world.hero.cell]
    for creature in actors_in(turn, effect, occasion):
        can_answer = isinstance(creature, Creature) and aims and creature.id not in turn.acted_early
        if can_answer and isinstance(creature, Creature):
            attack_patterns.announce_at(turn, creature, aims[0])


def _winding_up(turn: Turn, area: Area, occasion: Occasion) -> Iterator[tuple[Creature, Windup]]:
    for actor in actors_in(turn, area, occasion):
        if isinstance(actor, Creature) and turn.world.holds(actor) and actor.windup:
            yield actor, actor.windup


def _reannounce(turn: Turn, creature: Creature, windup: Windup, more: Iterable[Cell]) -> None:
    """New cells come last, so that a charge still finds its course at the start."""
    is_new = (cell for cell in more if turn.world.is_clear(cell) and cell not in creature.cells)
    cells = tuple(dict.fromkeys((*windup.cells, *is_new)))
    creature.windup = replace(windup, cells=cells)
    turn.events.append(AnnouncementChanged(creature.id, windup.attack, cells, windup.left))
